//! What breaks character controllers.

use std::time::Duration;

use keyloom_character::{Launch, Mode, OnRootMotion};
use keyloom_motion::{Pose, Solid};

use crate::rig::*;

#[track_caller]
fn assert_even_pace(rig: &Rig, speed: f32) {
    for pair in rig.path.windows(2) {
        near(pair[0].distance(pair[1]) * rig.rate as f32, speed, 0.02);
        assert_eq!(pair[0].y, pair[1].y);
    }
}

#[test]
fn no_stall_or_jitter_on_flat_ground_or_across_seams() {
    let tiles = (0..400).map(|index| Solid::cuboid([(index % 20) as f32, -0.5, -(index / 20) as f32], [1.0; 3]));
    for solids in [vec![floor()], tiles.collect()] {
        for (rate, start, movement) in [(60, 0.0, [0.8, 0.6, 0.0]), (144, 0.5, FORWARD)] {
            let mut rig = Rig::new("", [start, STANDING, 0.0], solids.clone(), &[]);
            rig.rate = rate;
            assert_even_pace(rig.go(movement, 0.5).go(movement, 5.0), 3.0);
            assert_eq!(rig.events, []);
        }
    }
}

#[test]
fn no_stall_far_from_the_origin() {
    let mut rig = Rig::new("", [900.0, 300.88, -900.0], [Solid::cuboid([0.0, 299.5, 0.0], [4000.0, 1.0, 4000.0])], &[]);
    assert_even_pace(rig.go(FORWARD, 0.5).go(FORWARD, 3.0), 3.0);
}

#[test]
fn seams_in_a_wall_do_not_catch_it() {
    let panels = (-2..30).map(|x| Solid::cuboid([x as f32, 1.5, -1.5], [1.0, 3.0, 1.0]));
    let mut rig = Rig::with(panels);
    let speed = rig.go([0.6, 0.8, 0.0], 2.0).velocity().x;
    assert!(speed >= 2.4);
    assert_even_pace(rig.go([0.6, 0.8, 0.0], 3.0), speed);
}

#[test]
fn it_rests_in_inside_corners_and_can_leave_them() {
    for half_angle in [10.0, 30.0, 45.0, 70.0] {
        let walls = [half_angle, -half_angle].map(|yaw| Solid::cuboid([0.0, 2.0, -4.0], [0.1, 4.0, 20.0]).yaw(yaw));
        let mut rig = Rig::with(walls);
        let wander = rig.dash(true).go([1.0, 0.05, 0.0], 2.0).go([1.0, 0.05, 0.0], 1.0).wander();
        assert!(wander < 0.001 && rig.position().z > -4.0, "{wander} at {half_angle}");
        near(rig.feet(), 0.0, 0.001);
        assert!(rig.go(BACK, 1.0).position().z > 0.0);
        assert_eq!(rig.modes(), NO_CHANGE);
    }
}

#[test]
fn a_low_ceiling_lets_it_walk_and_cuts_a_jump_short() {
    let mut rig = Rig::with([between([-9.0, 1.77, 9.0], [9.0, 2.0, -30.0])]);
    assert_even_pace(rig.go(FORWARD, 0.5).go(FORWARD, 1.0), 3.0);
    assert!(rig.jump().go(FORWARD, 0.2).highest_feet() <= 0.01);
    assert_eq!(rig.modes(), ["falling", "walking"]);
}

#[test]
fn it_takes_a_step_under_a_ceiling_only_if_it_fits() {
    for (ceiling, feet) in [(2.07, 0.3), (1.9, 0.0)] {
        let mut rig = Rig::with([block(1.0, 0.3), between([-9.0, ceiling, 9.0], [9.0, 3.0, -30.0])]);
        assert_eq!(rig.go(FORWARD, 2.0).position().z < -1.0, feet > 0.0);
        near(rig.feet(), feet, 0.14);
    }
}

#[test]
fn a_ceiling_that_comes_down_stops_it() {
    let mut rig = Rig::with([Solid::cuboid([0.0, 2.3, -3.0], [9.0, 0.2, 30.0]).pitch(-10.0)]);
    assert!(rig.dash(true).go(FORWARD, 2.0).go(FORWARD, 1.0).wander() < 0.001);
    near(rig.feet(), 0.0, 0.001);
    assert_eq!(rig.modes(), NO_CHANGE);
}

#[test]
fn the_foot_of_a_steep_slope_is_a_wall() {
    for degrees in [46.0, 60.0, 80.0] {
        let mut rig = Rig::with([ramp(1.0, degrees)]);
        assert!(rig.dash(true).go(FORWARD, 1.0).go(FORWARD, 1.0).wander() < 0.001, "{degrees}");
        assert!(rig.go([0.7, 0.7, 0.0], 2.0).highest_feet() < 0.002 && rig.position().x > 7.0);
        assert_eq!(rig.modes(), NO_CHANGE);
    }
}

#[test]
fn hopping_does_not_climb_a_steep_slope() {
    let mut rig = Rig::with([ramp(1.0, 50.0)]);
    for _ in 0..30 {
        assert!(rig.jump().go(FORWARD, 0.2).highest_feet() < 1.3);
    }
}

#[test]
fn it_stands_walks_and_jumps_in_a_ditch_between_steep_slopes() {
    let mut rig = Rig::new("", [0.0, 3.0, 0.1], [ramp(0.0, 60.0), ramp(0.0, 60.0).yaw(180.0)], &[]);
    let bottom = rig.go(IDLE, 2.0).feet();
    assert!(rig.go(RIGHT, 1.0).position().x > 2.5);
    assert_eq!(rig.modes(), ["falling", "walking"]);
    near(rig.jump().go(IDLE, 1.0).highest_feet(), bottom + 0.9, 0.01);
}

#[test]
fn it_gets_out_of_a_wall_that_it_starts_in() {
    let wall = between([-9.0, 0.0, -1.0], [9.0, 4.0, 1.0]);
    let twin = between([-9.0, 0.0, 1.0], [9.0, 4.0, 3.0]);
    for (start, solids) in [
        ([0.0, STANDING, -1.2], vec![wall]),
        ([0.0, STANDING, 0.0], vec![wall]),
        ([0.0, STANDING, 0.9], vec![wall, twin]),
        ([0.0; 3], vec![]),
    ] {
        let mut rig = Rig::with(solids);
        rig.character.teleport(Pose::at(start)).unwrap();
        rig.update(Duration::from_secs(2));
        assert_eq!((rig.depth_in_solids(), rig.mode()), (0.0, Mode::Walking), "{start:?}");
        assert!(rig.feet() >= 0.0 && rig.velocity().length() == 0.0);
    }
}

#[test]
fn a_one_second_frame_at_full_speed_does_not_tunnel() {
    let sheet = between([-9.0, 0.0, -4.0], [9.0, 30.0, -4.01]);
    let mut rig = Rig::with([sheet]);
    rig.rate = 1;
    near(rig.dash(true).go(FORWARD, 1.0).position().z, -3.66, 0.002);

    let mut rig = Rig::with([sheet]);
    rig.rate = 1;
    rig.character.launch([0.0, 1.0, -5000.0], Launch::Set, OnRootMotion::Add);
    near(rig.go(IDLE, 1.0).position().z, -3.66, 0.002);
}

#[test]
fn a_step_with_no_room_on_it_is_a_wall() {
    let mut rig = Rig::with([block(1.0, 0.4), block(1.003, 5.0)]);
    assert!(rig.go(FORWARD, 1.0).go(FORWARD, 1.0).highest_feet() < 0.002);
}

#[test]
fn brushing_an_edge_at_waist_height_is_no_way_onto_it() {
    for yaw in 0..30 {
        let posts =
            [-0.6, 0.6].map(|x| Solid::cuboid([x, 0.0, -2.0], [0.5, 2.3, 3.0]).yaw(-x * yaw as f32).roll(x * 3.0));
        assert!(Rig::with(posts).dash(true).go([1.0, 0.1, 0.0], 0.7).highest_feet() < 0.002, "{yaw}");
    }
}

#[test]
fn starting_in_a_thick_wall_never_puts_it_under_the_floor() {
    for (bottom, top, half) in [(0.0, 4.0, 2.0), (-1.0, 7.0, 5.0), (0.8, 9.0, 3.0), (0.0, 30.0, 40.0)] {
        let mut rig = Rig::with([between([-half, bottom, -half], [half, top, half])]);
        rig.update(Duration::from_secs(3));
        assert!(rig.feet() > -0.001 && rig.character.is_grounded(), "{} from {bottom} to {top}", rig.position());
        assert!(rig.depth_in_solids() < 0.003);
    }
}

#[test]
fn it_steps_into_a_doorway_that_it_only_just_fits() {
    for (step, headroom) in [(0.2, 1.9), (0.2, 2.1), (0.05, 1.77), (0.2, 1.77), (0.33, 1.8), (0.44, 1.77)] {
        for (movement, dashes) in
            [(FORWARD, false), (FORWARD, true), ([0.8, 0.6, 0.0], false), ([0.2, 0.0, 0.0], false)]
        {
            let mut rig = Rig::with([block(1.0, step), between([-50.0, step + headroom, -1.0], [50.0, 9.0, -50.0])]);
            assert!(rig.dash(dashes).go(movement, 3.0).position().z < -1.5, "{step}, {headroom}, {movement:?}");
            near(rig.feet(), step, 0.002);
            assert!(rig.go(BACK, 7.0).position().z > 0.0);
        }
    }
}

#[test]
fn it_climbs_stairs_under_a_ceiling_that_steps_up_with_them() {
    let stairs = (1..8).flat_map(|step| {
        let (ahead, height) = (0.5 + step as f32 * 0.5, step as f32 * 0.18);
        [block(ahead, height), between([-9.0, height + 1.9, -ahead], [9.0, 9.0, -ahead - 0.1])]
    });
    near(Rig::with(stairs).go(FORWARD, 2.5).feet(), 7.0 * 0.18, 0.002);
}
