//! The spring arm.

use std::time::Duration;

use keyloom_motion::{EmptyWorld, ParryWorld, Pose, Solid, SpringArm, SpringArmSettings};

const FRAME: Duration = Duration::from_millis(10);

fn arm(settings: &str) -> SpringArm {
    SpringArm::new(toml::from_str(settings).unwrap()).unwrap()
}

#[test]
fn it_sits_behind_and_above_looking_down() {
    let camera = arm("").follow(FRAME, Pose { yaw: 90.0, ..Pose::default() }, &EmptyWorld);
    assert_eq!((camera.yaw, camera.pitch), (90.0, -10.0));
    assert_eq!(camera.position.map(|axis| (axis * 100.0).round()), [-492.0, 87.0, 0.0]);
}

#[test]
fn it_pulls_in_at_once_and_eases_back_out() {
    let wall = ParryWorld::new([Solid::cuboid([0.0, 0.0, 2.5], [9.0, 9.0, 1.0])], []).unwrap();
    let mut arm = arm("");
    assert!((arm.follow(FRAME, Pose::default(), &wall).position[2] - 1.9).abs() < 1e-3);
    assert!((1.95..2.2).contains(&arm.follow(FRAME, Pose::default(), &EmptyWorld).position[2]));
    assert!(arm.follow(FRAME * 200, Pose::default(), &EmptyWorld).position[2] > 4.9);
}

#[test]
fn lag_trails_by_speed_times_lag_at_any_frame_rate() {
    for rate in [30, 60, 144, 240] {
        let mut arm = arm("lag = 0.2");
        let cameras = (0..=3 * rate).map(|frame| Pose::at([10.0 * frame as f32 / rate as f32, 0.0, 0.0]));
        let camera =
            cameras.fold(Pose::default(), |_, mount| arm.follow(Duration::from_secs(1) / rate, mount, &EmptyWorld));
        assert!((camera.position[0] - 28.0).abs() < 0.01, "{camera:?} at {rate}");
        arm.reset();
        assert_eq!(arm.follow(FRAME, Pose::default(), &EmptyWorld).position[0], 0.0);
    }
}

#[test]
fn a_bad_mount_leaves_the_camera_where_it_was() {
    let mut arm = arm("lag = 0.2");
    let before = arm.follow(FRAME, Pose::default(), &EmptyWorld);
    assert_eq!(arm.follow(FRAME, Pose::at([f32::NAN; 3]), &EmptyWorld), before);
}

#[test]
fn a_bad_setting_is_reported_on_its_line() {
    let error = toml::from_str::<SpringArmSettings>("pitch = 0\nlength = -1").unwrap_err().to_string();
    assert!(error.contains("line 2") && error.contains("`length` must be from 0 to 1000, but is -1"), "{error}");
}
