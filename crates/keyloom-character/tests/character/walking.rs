use keyloom_character::Event;
use keyloom_motion::Solid;

use crate::rig::*;

#[test]
fn friction_costs_no_acceleration_and_no_top_speed() {
    let mut rig = Rig::on_floor();
    near(rig.go(FORWARD, 0.1).velocity().z, -2.048, 1e-3);
    near(rig.go(FORWARD, 0.1).velocity().z, -3.0, 1e-4);
}

#[test]
fn a_diagonal_is_no_faster_half_a_stick_is_half_and_up_takes_nothing() {
    for (movement, speed) in [([1.0, 1.0, 0.0], 3.0), ([0.5, 0.0, 0.0], 1.5), ([1.0, 0.0, 1.0], 3.0)] {
        near(Rig::on_floor().go(movement, 1.0).velocity().length(), speed, 1e-3);
    }
}

#[test]
fn braking_and_friction_both_stop_it() {
    // v' = -8 v - 20.48 from 3 m/s, and the same with no friction.
    for (settings, speed) in [("", 1.167), ("friction = 0", 1.976)] {
        let mut rig = Rig::new(settings, [0.0, STANDING, 0.0], [floor()], &[]);
        near(rig.go(FORWARD, 1.0).go(IDLE, 0.05).velocity().length(), speed, 0.035);
        assert_eq!(rig.go(IDLE, 0.1).velocity().length(), 0.0);
    }
}

#[test]
fn friction_tightens_a_turn() {
    let drift = |settings| {
        let mut rig = Rig::new(settings, [0.0, STANDING, 0.0], [floor()], &[]);
        rig.go(FORWARD, 1.0).position().z - rig.go(RIGHT, 1.0).position().z
    };
    assert!(drift("") < 0.6 * drift("friction = 0"));
}

#[test]
fn movement_follows_the_cameras_yaw_and_not_its_pitch() {
    near3(Rig::on_floor().ask(|intent| intent.look = [90.0, -60.0]).go(FORWARD, 1.0).velocity(), [3.0, 0.0, 0.0], 1e-3);
}

#[test]
fn it_steps_up_to_the_limit_at_any_speed_and_angle() {
    for height in [0.02, 0.2, 0.34, 0.45] {
        for (movement, dash) in [(FORWARD, false), (FORWARD, true), ([0.2, 0.0, 0.0], false), ([0.3, 0.9, 0.0], false)]
        {
            let mut rig = Rig::with([block(0.6, height)]);
            near(rig.dash(dash).go(movement, 2.0).feet(), height, 0.002);
            assert_eq!(rig.modes(), NO_CHANGE, "{height} {movement:?}");
        }
    }
}

#[test]
fn a_higher_step_is_a_wall() {
    let mut rig = Rig::with([block(1.0, 0.46)]);
    near3(rig.dash(true).go(FORWARD, 1.0).position(), [0.0, STANDING, -0.66], 0.002);
    assert!(matches!(rig.character.events(), [Event::Hit(hit)] if hit.solid == 1 && hit.normal[2] > 0.99));
}

#[test]
fn a_step_with_a_sloping_side_is_still_a_step() {
    let side = Solid::cuboid([0.0, 0.125, -1.1], [9.0, 0.05, 0.35]).pitch(60.0);
    let mut rig = Rig::with([side, block(1.17, 0.29)]);
    assert!((0.02..0.2).contains(&rig.go([0.2, 0.0, 0.0], 1.5).go(IDLE, 0.5).feet()));
    near(rig.go(FORWARD, 1.0).feet(), 0.29, 0.002);
    assert_eq!(rig.modes(), NO_CHANGE);
}

#[test]
fn stairs_cost_no_speed_and_no_footing_up_or_down() {
    for (rise, run) in [(0.18, 0.28), (0.3, 0.3), (0.45, 0.5)] {
        let mut rig = Rig::with((0..8).map(|step| block(1.0 + run * step as f32, rise * (step + 1) as f32)));
        near(rig.dash(true).go(FORWARD, 1.5).feet(), 8.0 * rise, 0.002);
        near(rig.position().z, Rig::on_floor().dash(true).go(FORWARD, 1.5).position().z, 0.15);
        near(rig.go(BACK, 2.0).feet(), 0.0, 0.002);
        assert_eq!(rig.modes(), NO_CHANGE, "{rise} by {run}");
    }
}

#[test]
fn it_walks_up_stands_on_and_follows_down_slopes_up_to_the_limit() {
    for degrees in [10.0f32, 30.0, 45.0] {
        let mut rig = Rig::with([ramp(1.0, degrees)]);
        near(rig.go(FORWARD, 2.0).position().z, -5.79, 0.05);
        assert!(rig.feet() > 4.7 * degrees.to_radians().tan());
        assert_eq!(rig.go(IDLE, 0.3).go(IDLE, 1.0).wander(), 0.0);
        near(rig.dash(true).go(BACK, 2.0).feet(), 0.0, 0.002);
        assert_eq!(rig.modes(), NO_CHANGE, "{degrees}");
    }
}

#[test]
fn it_slides_down_a_steeper_slope_even_when_pushing_up_it() {
    let mut rig = Rig::new("", [0.0, 4.5, -4.0], [floor(), ramp(1.0, 47.0)], &[]);
    near(rig.go(FORWARD, 4.0).feet(), 0.0, 0.012);
    assert_eq!(rig.modes(), ["falling", "walking"]);
}

#[test]
fn it_follows_a_step_down_but_falls_off_a_ledge() {
    for (height, modes) in [(0.45, &[][..]), (0.5, &["falling", "walking"]), (3.0, &["falling", "walking"])] {
        for movement in [BACK, [-0.1, 0.0, 0.0], [-0.3, 0.9, 0.0]] {
            let mut rig = Rig::new("", [0.0, height + STANDING, -0.2], [floor(), block(0.0, height)], &[]);
            near(rig.go(movement, 3.0).feet(), 0.0, 0.002);
            assert_eq!(rig.modes(), modes, "{height} {movement:?}");
        }
    }
}
