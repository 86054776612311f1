use std::time::Duration;

use keyloom_motion::{Pose, SpringArm};

use crate::rig::*;

fn camera(rig: &Rig) -> Pose {
    SpringArm::new(rig.drone.settings().camera).unwrap().follow(Duration::ZERO, rig.drone.camera_mount(), &rig.world)
}

#[test]
fn look_acts_at_once_and_only_once() {
    let mut rig = Rig::in_the_open(HOVER);
    let turned = rig.look(30.0, 10.0).pose();
    assert_eq!((turned.yaw, turned.pitch), (30.0, 10.0));
    assert_eq!(rig.fly(IDLE, 1.0).pose(), turned);
}

#[test]
fn pitch_stops_at_89_degrees_and_comes_straight_back() {
    let mut rig = Rig::in_the_open(HOVER);
    assert_eq!(rig.look(0.0, 500.0).pose().pitch, 89.0);
    assert_eq!(rig.look(0.0, -9.0).pose().pitch, 80.0);
    assert_eq!(rig.look(0.0, -500.0).pose().pitch, -89.0);
}

#[test]
fn a_rolled_drone_does_not_flip_over_the_pole() {
    for roll in [0.3, 179.8] {
        let mut rig = Rig::in_the_open(HOVER);
        rig.drone.teleport(Pose { roll, ..Pose::default() }).unwrap();
        let pose = rig.look(0.0, 170.0).pose();
        near(pose.pitch, if roll < 90.0 { 89.0 } else { -89.0 }, 0.02);
        assert!(pose.forward()[2] < 0.0, "{pose:?}");
    }
}

#[test]
fn yaw_is_about_the_worlds_up_and_pitch_about_the_bodys_right() {
    let mut rig = Rig::in_the_open(HOVER);
    rig.drone.teleport(Pose { roll: 90.0, ..Pose::default() }).unwrap();
    near3(rig.look(90.0, 0.0).pose().forward(), [1.0, 0.0, 0.0], 1e-4);
    near3(rig.look(0.0, 30.0).pose().forward(), [0.866, 0.0, 0.5], 1e-3);
}

#[test]
fn roll_turns_at_its_rate_then_eases_level_and_snaps() {
    let mut rig = Rig::in_the_open(HOVER);
    near(rig.roll(1.0, 0.5).pose().roll, 60.0, 0.6);
    assert!(rig.pose().right()[1] < -0.8, "the right side is down");
    near(rig.roll(0.0, 0.25).pose().roll, 22.07, 0.5);
    assert_eq!(rig.roll(0.0, 2.0).pose().roll, 0.0);
}

#[test]
fn the_free_camera_pitches_and_rolls_with_the_body() {
    let mut rig = Rig::in_the_open(HOVER);
    near(camera(rig.look(0.0, 30.0)).pitch, 20.0, 1e-3);
    let view = camera(rig.roll(1.0, 0.5));
    near3(view.right(), rig.pose().right(), 1e-4);
    near(rig.position().distance(view.position.into()), 5.0, 1e-3);
}

#[test]
fn in_tilt_style_look_pitches_the_camera_and_roll_is_unused() {
    let mut rig = Rig::in_the_open(TILT);
    assert_eq!(rig.look(0.0, 30.0).roll(1.0, 1.0).pose(), Pose::default());
    let view = camera(rig.fly([1.0, 1.0, 0.0], 1.0));
    assert_eq!((view.pitch, view.roll), (20.0, 0.0));
}

#[test]
fn pitch_and_roll_can_each_have_their_own_lean_and_rate() {
    let mut rig = Rig::in_the_open(&format!("{TILT}\ntilt_angle = 10\ntilt_roll_angle = 40\ntilt_pitch_rate = 1"));
    let pose = rig.fly([0.6, 0.8, 0.0], 1.0).pose();
    near(pose.pitch, -0.6 * 10.0 * (1.0 - (-1f32).exp()), 0.02);
    near(pose.roll, 0.8 * 40.0 * (1.0 - (-6f32).exp()), 0.02);
}
