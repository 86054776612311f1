use std::time::Duration;

use keyloom_drone::{Drone, DroneSettings};
use keyloom_motion::{Hit, Overlap, Pose, Shape, World};

use crate::rig::*;

#[test]
fn bad_numbers_never_reach_the_pose() {
    for bad in [f32::NAN, f32::INFINITY, f32::MIN] {
        let mut rig = Rig::new("", [0.0, 1.0, 0.0], [floor()]);
        rig.intent.roll = bad;
        rig.look(bad, bad).fly([bad; 3], 0.2).look(bad, bad).update(Duration::MAX);
        assert!(rig.pose().is_finite() && rig.velocity().length() <= 10.0, "{bad}");
    }
}

#[test]
fn bad_answers_from_the_world_are_ignored() {
    struct Broken;
    impl World for Broken {
        fn cast_ray(&self, _: [f32; 3], _: [f32; 3], _: f32) -> Option<Hit> {
            Some(Hit::new(f32::NAN, [0.0; 3], [f32::NAN; 3], 0))
        }
        fn sweep(&self, _: &Shape, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<Hit> {
            self.cast_ray(origin, direction, distance)
        }
        fn overlap(&self, _: &Shape, _: [f32; 3]) -> Option<Overlap> {
            Some(Overlap::new(f32::INFINITY, [0.0, 1.0, 0.0]))
        }
    }
    let mut rig = Rig::in_the_open("");
    rig.intent.movement = FORWARD;
    rig.drone.update(Duration::from_secs(1), &mut rig.intent, &Broken);
    near3(rig.position(), Rig::in_the_open("").fly(FORWARD, 1.0).pose().position, 1e-4);
}

#[test]
fn bad_settings_name_their_field() {
    for (text, message) in [
        ("speed = -1", "`speed` must be from 0 to 1000, but is -1"),
        ("acceleration = nan", "`acceleration` must be from 0.01 to 1000, but is NaN"),
        ("size = [1, 0, 1]", "`size` must be"),
        ("size = [1, 1]", "invalid length 2, expected a list of three numbers"),
        ("size = [1,5, 2, 3]", "invalid length 4, expected a list of three numbers"),
        ("sped = 3", "unknown field `sped`"),
        ("style = 'acro'", "expected `free` or `tilt`"),
        ("[camera]\nlag = -1", "`lag` must be"),
    ] {
        let error = toml::from_str::<DroneSettings>(text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn settings_and_poses_from_code_are_checked_too() {
    let mut settings = DroneSettings::default();
    settings.camera.length = -1.0;
    assert_eq!(Drone::new(settings, Pose::default()).unwrap_err().field(), "camera.length");
    let mut drone = Rig::in_the_open("").drone;
    let before = drone.clone();
    assert!(drone.set_settings(settings).is_err() && drone.teleport(Pose::at([f32::NAN; 3])).is_err());
    assert_eq!(drone, before);
}

#[test]
fn written_settings_load_again() {
    let settings: DroneSettings = toml::from_str("style = 'tilt'\ncamera.lag = 0.25").unwrap();
    assert_eq!(toml::from_str(&toml::to_string(&settings).unwrap()), Ok(settings));
}
