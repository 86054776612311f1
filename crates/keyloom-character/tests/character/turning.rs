use keyloom_character::{Facing, Focus};

use crate::rig::*;

fn facing(facing: Facing) -> Rig {
    let mut rig = Rig::on_floor();
    rig.character.set_facing(facing);
    rig
}

#[test]
fn it_turns_toward_its_movement_at_its_turn_speed_and_keeps_that() {
    let mut rig = Rig::on_floor();
    near(rig.go(RIGHT, 0.1).yaw(), 54.0, 2.3);
    near(rig.go(RIGHT, 0.2).ask(|intent| intent.look = [-40.0, 0.0]).go(IDLE, 1.0).yaw(), 90.0, 1e-3);
}

#[test]
fn it_can_face_the_control_rotation_and_strafe() {
    let mut rig = facing(Facing::Control);
    let pose = rig.ask(|intent| intent.look = [-40.0, 200.0]).go(RIGHT, 1.0).character.pose();
    assert_eq!((pose.yaw, pose.pitch, rig.character.camera_mount().pitch), (-40.0, 0.0, 89.0));
}

#[test]
fn it_pitches_toward_a_pawn_but_not_a_point() {
    let target = [-5.0, 5.0 + STANDING, 0.0];
    for (focus, pitch) in [(Focus::Pawn(target), 45.0), (Focus::Point(target), 0.0)] {
        let mut rig = facing(Facing::Focus(Some(focus)));
        let pose = rig.go(IDLE, 1.0).character.pose();
        near(pose.yaw, -90.0, 0.01);
        near(pose.pitch, pitch, 0.01);
        rig.character.set_facing(Facing::Focus(None));
        let later = rig.go(RIGHT, 1.0).character.pose();
        assert_eq!((later.yaw, later.pitch), (pose.yaw, pose.pitch));
    }
}

#[test]
fn a_yaw_set_by_hand_is_overwritten_by_nothing() {
    assert_eq!(facing(Facing::Yaw(135.0)).ask(|intent| intent.look = [30.0, 0.0]).go(FORWARD, 1.0).yaw(), 135.0);
}

#[test]
fn an_ai_can_walk_a_world_direction_wherever_it_looks() {
    let mut rig = Rig::on_floor();
    rig.character.set_control_rotation(123.0, -20.0);
    let movement = rig.character.movement_along([0.6, 0.0, 0.8]);
    near3(rig.go(movement, 1.0).velocity(), [1.8, 0.0, 2.4], 1e-3);
}
