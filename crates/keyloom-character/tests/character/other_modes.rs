//! None, nav walking, flying, swimming, custom modes and the plane constraint.

use std::sync::Arc;

use keyloom_character::{Body, CustomMode, Launch, Mode, ModeInput, OnRootMotion};
use keyloom_motion::{EmptyWorld, Pose, Solid, Water, World};

use crate::rig::*;

/// Afloat in water 4 deep with its surface at 0, and a bank 3 ahead.
fn pool(settings: &str, bank: f32) -> Rig {
    let solids = [between([-50.0, -5.0, 50.0], [50.0, -4.0, -50.0]), between([-50.0, -4.0, -3.0], [50.0, bank, -50.0])];
    let mut rig = Rig::new(settings, [0.0, -0.4, 0.0], solids, &[Water::new([0.0, -2.0, 0.0], [100.0, 4.0, 100.0])]);
    rig.go(IDLE, 0.5).events.clear();
    rig
}

#[test]
fn mode_none_stays_put_and_saves_up_no_push() {
    let mut rig = Rig::in_the_air();
    rig.character.set_mode(Mode::None);
    rig.character.launch([0.0, 9.0, 0.0], Launch::Set, OnRootMotion::Add);
    rig.ask(|intent| intent.fly = true).roll().jump().go(FORWARD, 1.0);
    assert_eq!((rig.character.pose(), rig.mode()), (Pose::default(), Mode::None));
    rig.character.set_mode(Mode::Flying);
    assert_eq!(rig.go(IDLE, 1.0).character.pose(), Pose::default());
}

#[test]
fn nav_walking_follows_the_games_surface_with_no_floor_and_stops_at_its_edge() {
    let mut rig = Rig::new("", [0.0, STANDING, 0.0], [], &[]);
    rig.character.start_nav_walking(Arc::new(|[_, _, z]: [f32; 3]| (z > -4.0).then_some(-z / 2.0)));
    near(rig.go(FORWARD, 1.0).feet(), -rig.position().z / 2.0, 0.002);
    near(rig.go([0.7, 0.7, 0.0], 2.0).position().z, -4.0, 0.01);
    assert!(rig.velocity().x > 2.0);
    assert_eq!(rig.modes(), ["nav_walking"]);
}

#[test]
fn a_nav_walker_meets_walls_and_returns_to_its_surface_after_a_jump() {
    let mut rig = Rig::with([block(2.0, 3.0)]);
    rig.character.start_nav_walking(Arc::new(|_| Some(0.0)));
    near(rig.go(FORWARD, 1.0).jump().go(FORWARD, 1.0).position().z, -1.66, 0.002);
    assert_eq!(rig.modes(), ["nav_walking", "falling", "nav_walking"]);
}

#[test]
fn flying_has_speed_six_and_no_gravity() {
    let mut rig = Rig::in_the_air();
    assert_eq!(rig.ask(|intent| intent.fly = true).go(IDLE, 1.0).position().y, 0.0);
    near3(rig.ask(|intent| intent.look = [0.0, 30.0]).go(FORWARD, 1.0).velocity(), [0.0, 3.0, -5.196], 1e-3);
    near3(rig.ask(|intent| intent.jump = true).go(IDLE, 1.0).velocity(), [0.0, 6.0, 0.0], 1e-3);
    assert_eq!(rig.ask(|intent| intent.fly = true).mode(), Mode::Falling);
}

#[test]
fn swimming_has_speed_three_every_way() {
    near(pool("", 9.0).go(RIGHT, 3.0).velocity().length(), 3.0, 0.01);
    near(pool("", 9.0).go([0.0, 0.0, -1.0], 1.0).velocity().y, -2.85, 0.02);
}

#[test]
fn buoyancy_floats_it_with_its_head_out_and_drag_stops_it() {
    let mut rig = pool("", 9.0);
    near(rig.go([0.0, 0.7, -0.7], 1.5).go(IDLE, 8.0).position().y, -0.424, 0.01);
    near3(rig.velocity(), [0.0; 3], 0.01);
    assert!(rig.go([0.0, 0.0, 1.0], 3.0).position().y < 0.0);
    assert_eq!(rig.modes(), NO_CHANGE);
    near(pool("buoyancy = 0.5", 9.0).go(IDLE, 5.0).feet(), -4.0, 0.002);
}

#[test]
fn a_fall_into_water_is_a_swim() {
    let mut rig = pool("", 9.0);
    rig.character.teleport(Pose::at([0.0, 5.0, 0.0])).unwrap();
    near(rig.go(IDLE, 9.0).position().y, -0.424, 0.02);
    assert!(rig.modes().ends_with(&["falling", "swimming"]) && rig.modes().len() == 3, "{:?}", rig.modes());
}

#[test]
fn it_leaves_at_a_low_bank_but_not_a_high_one() {
    for bank in [-0.5, 0.0, 0.3, 0.6] {
        let mut rig = pool("", bank);
        near(rig.go(FORWARD, 4.0).feet(), bank, 0.002);
        assert_eq!(rig.modes(), ["falling", "walking"], "{bank}");
    }
    assert_eq!(pool("", 0.7).go(FORWARD, 4.0).modes(), NO_CHANGE);
}

#[test]
fn swimming_on_after_a_dive_brings_it_up_and_out() {
    near(pool("", 0.3).go([0.0, 0.0, -1.0], 1.0).go(FORWARD, 5.0).feet(), 0.3, 0.002);
}

#[test]
fn it_wades_in_and_out_over_a_beach() {
    let water = Water::new([0.0, -5.0, 0.0], [100.0, 10.0, 100.0]);
    let mut rig = Rig::new("", [0.0, 0.92, 0.0], [ramp(0.0, 20.0)], &[water]);
    assert!(rig.go(BACK, 3.0).go(FORWARD, 5.0).feet() > 0.0);
    assert_eq!(rig.modes(), ["swimming", "walking"]);
}

#[derive(Clone, Debug)]
struct Zip {
    steps_left: u32,
}

impl CustomMode for Zip {
    fn name(&self) -> &'static str {
        "zip"
    }

    fn step(&mut self, body: &mut Body, input: &ModeInput, world: &dyn World) -> Option<Mode> {
        body.set_velocity([0.0, 2.0, -10.0]);
        body.set_velocity([f32::NAN; 3]);
        body.shift([f32::INFINITY; 3], &EmptyWorld);
        body.advance(input.seconds, world);
        self.steps_left -= 1;
        (self.steps_left == 0).then_some(Mode::Walking)
    }
}

#[test]
fn a_games_own_mode_moves_collides_and_is_saved_with_the_character() {
    let mut rig = Rig::with([block(3.0, 9.0)]);
    rig.character.start_custom(Zip { steps_left: 120 });
    let saved = rig.go(IDLE, 0.5).character.clone();
    near3(rig.go(IDLE, 0.5).position(), [0.0, 2.88, -2.66], 0.01);
    assert_eq!(rig.modes(), ["zip", "falling"]);
    let first = rig.position();
    rig.character = saved;
    assert_eq!(rig.go(IDLE, 0.5).position(), first);
}

#[test]
fn a_plane_holds_against_input_pushes_and_slanting_walls() {
    let mut rig = Rig::with([Solid::cuboid([0.0, 2.0, -6.0], [9.0, 4.0, 1.0]).yaw(40.0), block(2.0, 0.3)]);
    rig.character.constrain_to_plane(Some([2.0, 0.0, 0.0])).unwrap();
    rig.character.launch([5.0, 2.0, 0.0], Launch::Add, OnRootMotion::Add);
    rig.go([0.8, 0.6, 0.0], 4.0);
    assert!(rig.path.iter().all(|place| place.x.abs() < 1e-4) && rig.position().z < -4.5);
    rig.character.constrain_to_plane(None).unwrap();
    assert!(rig.go(RIGHT, 1.0).position().x > 1.0);
}

#[test]
fn a_level_plane_leaves_no_jump_to_be_stuck_in() {
    let mut rig = Rig::on_floor();
    rig.character.constrain_to_plane(Some([0.0, 1.0, 0.0])).unwrap();
    near3(rig.jump().go(FORWARD, 1.0).velocity(), [0.0, 0.0, -3.0], 1e-3);
    assert_eq!(rig.modes(), NO_CHANGE);
}
