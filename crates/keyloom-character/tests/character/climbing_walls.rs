use keyloom_character::{Climbing, Launch, Mode, OnRootMotion, State};
use keyloom_motion::{Pose, Solid};

use crate::climbing_from_outside;
use crate::rig::*;

fn climb(rig: &mut Rig) -> &mut Rig {
    rig.ask(|intent| intent.climb = true)
}

/// On the solids, a metre and a half up.
fn climber(solids: impl IntoIterator<Item = Solid>) -> Rig {
    let mut rig = Rig::with(solids);
    climb(rig.go(FORWARD, 1.0)).go(FORWARD, 1.0).go(IDLE, 0.5);
    assert_eq!(rig.modes(), ["climbing"]);
    rig
}

#[test]
fn it_starts_only_on_request_at_a_near_steep_surface_that_reaches_the_eyes() {
    for (solid, starts) in [
        (block(0.7, 5.0), true),
        (block(0.9, 5.0), false),
        (block(0.4, 1.3), false),
        (between([-9.0, 1.45, -0.4], [9.0, 5.0, -9.0]), false),
        (ramp(0.22, 62.0), true),
        (ramp(0.22, 58.0), false),
    ] {
        let mut rig = Rig::with([solid]);
        assert_eq!(rig.go(IDLE, 0.1).mode(), Mode::Walking);
        assert_eq!(climb(&mut rig).go(IDLE, 0.5).mode() == Climbing::MODE, starts, "{solid:?}");
    }
}

#[test]
fn forward_goes_up_and_right_goes_along_whatever_the_camera_does() {
    let mut rig = climber([block(1.0, 20.0)]);
    assert_eq!(rig.ask(|intent| intent.look = [120.0, 0.0]).go(IDLE, 1.0).wander(), 0.0);
    near3(rig.go(FORWARD, 0.1).velocity(), [0.0, 1.0, 0.0], 1e-3);
    near3(rig.go(FORWARD, 0.5).velocity(), [0.0, 1.5, 0.0], 1e-3);
    near3(rig.go(RIGHT, 0.5).velocity(), [1.5, 0.0, 0.0], 1e-3);
    near3(climber([ramp(1.0, 70.0)]).go(FORWARD, 1.0).velocity(), [0.0, 1.41, -0.513], 0.01);
}

#[test]
fn it_eases_to_face_the_surface_and_is_drawn_onto_it() {
    let mut rig = Rig::with([block(0.65, 9.0)]);
    rig.character.teleport(Pose { yaw: 30.0, ..Pose::at([0.0, STANDING, 0.0]) }).unwrap();
    assert!((5.0..25.0).contains(&climb(&mut rig).go(IDLE, 0.1).yaw()));
    near(rig.go(IDLE, 1.0).yaw(), 0.0, 0.01);
    near(rig.position().z, -0.29, 0.002);
}

#[test]
fn it_goes_right_round_a_round_tower_and_a_square_one() {
    for tower in [Solid::cylinder([0.0, 5.0, -2.5], 1.5, 10.0), Solid::cuboid([0.0, 5.0, -2.5], [2.0, 10.0, 2.0])] {
        let mut rig = climber([tower]);
        let height = rig.feet();
        rig.go(RIGHT, 8.0);
        assert!(rig.path.iter().any(|place| place.z < -3.8) && rig.path.iter().any(|place| place.x < -1.3));
        near(rig.feet(), height, 0.01);
        assert_eq!(rig.modes(), ["climbing"]);
    }
}

#[test]
fn it_turns_an_inside_corner() {
    let mut rig = climber([block(1.0, 9.0), between([1.5, 0.0, -9.0], [9.0, 9.0, 20.0])]);
    near(rig.go(RIGHT, 4.0).yaw(), 90.0, 0.1);
    assert!(rig.position().z > 2.0 && rig.mode() == Climbing::MODE);
}

#[test]
fn it_lets_go_on_request_or_when_launched() {
    assert_eq!(climb(&mut climber([block(1.0, 9.0)])).mode(), Mode::Falling);
    assert_eq!(climber([block(1.0, 9.0)]).ask(|intent| intent.let_go = true).mode(), Mode::Falling);
    let mut rig = climber([block(1.0, 9.0)]);
    rig.character.launch([0.0, 1.0, 3.0], Launch::Set, OnRootMotion::Add);
    assert_eq!(rig.go(IDLE, 0.1).mode(), Mode::Falling);
}

#[test]
fn it_falls_when_the_surface_runs_out() {
    let mut rig = climber([block(1.0, 9.0)]);
    rig.world = Rig::on_floor().world;
    assert_eq!(rig.go(IDLE, 1.0).modes(), ["climbing", "falling", "walking"]);
}

#[test]
fn it_stops_on_reaching_the_floor_going_down() {
    let mut rig = climber([block(1.0, 9.0)]);
    near(rig.go(BACK, 1.5).feet(), 0.0, 0.002);
    assert_eq!(rig.modes(), ["climbing", "walking"]);
}

#[test]
fn it_stops_where_the_surface_is_within_sixty_degrees_of_up() {
    let mut rig = climber([Solid::sphere([0.0, 0.0, -21.0], 20.0)]);
    let mut last_held = 0.0;
    rig.go_while(FORWARD, 7.0, |character| {
        if character.mode() == Climbing::MODE {
            last_held = character.pose().position[1];
        }
    });
    near(last_held, 10.4, 0.3);
    assert_eq!(rig.modes()[..2], ["climbing", "falling"]);
}

#[test]
fn it_pulls_up_onto_a_ledge() {
    let terrace = vec![block(1.0, 4.0), block(1.9, 9.0)];
    let leaning = vec![Solid::cuboid([0.0, 1.93, -1.78], [9.0, 0.1, 4.3]).pitch(70.0), block(2.47, 4.0)];
    for solids in [vec![block(1.0, 4.0)], terrace, leaning, vec![Solid::cylinder([0.0, 2.0, -7.0], 6.0, 4.0)]] {
        let mut rig = climber(solids);
        near(rig.go(FORWARD, 2.5).feet(), 4.0, 0.002);
        assert_eq!(rig.modes(), ["climbing", "walking"]);
    }
}

#[test]
fn it_does_not_pull_up_where_there_is_no_room() {
    let mut rig = climber([block(1.0, 4.0), between([-9.0, 5.0, 9.0], [9.0, 6.0, -9.0])]);
    assert!(rig.go(FORWARD, 3.0).position().z > -0.7);
    assert_eq!(rig.modes(), ["climbing"]);
}

#[test]
fn a_climber_cannot_roll_attack_or_jump() {
    let mut rig = climber([block(1.0, 9.0)]);
    rig.roll().ask(|intent| intent.attack = true).jump();
    assert_eq!((rig.state(), rig.mode()), (State::Idle, Climbing::MODE));
}

#[test]
fn a_game_could_have_written_climbing() {
    let (mut built_in, mut outside) = (Rig::with([block(0.5, 3.0)]), Rig::with([block(0.5, 3.0)]));
    climb(&mut built_in);
    let mode = climbing_from_outside::Climbing::start(outside.ask(|_| {}).character.body(), &built_in.world);
    outside.character.start_custom(mode.unwrap());
    assert_eq!(outside.go(FORWARD, 3.0).path, built_in.go(FORWARD, 3.0).path);
    near(outside.feet(), 3.0, 0.002);
}

/// On a wall half a metre ahead, of which a panel 3 m wide and 4 m high is marked.
fn on_a_panel(settings: &str, x: f32) -> Rig {
    let panel = between([-1.5, 0.0, -0.48], [1.5, 4.0, -1.0]).climbable();
    let mut rig = Rig::new(settings, [x, STANDING, 0.0], [floor(), block(0.5, 20.0), panel], &[]);
    rig.ask(|intent| intent.climb = true);
    rig
}

#[test]
fn marks_count_only_if_the_settings_say_so() {
    for (marked_only, x, climbs) in [(false, 5.0, true), (true, 5.0, false), (true, 0.0, true)] {
        let rig = on_a_panel(&format!("climbing.marked_only = {marked_only}"), x);
        assert_eq!(rig.mode().name() == "climbing", climbs, "{marked_only} at {x}");
    }
}

#[test]
fn it_stops_where_the_marks_end_and_can_go_back() {
    let mut rig = on_a_panel("climbing.marked_only = true", 0.0);
    near(rig.go(FORWARD, 5.0).position().y + 0.65, 4.0, 0.15);
    near(rig.go(BACK, 1.0).go(RIGHT, 3.0).position().x, 1.5, 0.1);
    assert!(rig.go([0.0, -1.0, 0.0], 1.0).position().x < 0.7);
    assert_eq!(rig.modes(), ["climbing"]);
    let surface = rig.character.surface().unwrap();
    near3(surface.normal.into(), [0.0, 0.0, 1.0], 1e-3);
}

#[test]
fn it_jumps_off_a_wall_only_if_the_settings_say_so() {
    assert_eq!(on_a_panel("", 0.0).go(FORWARD, 1.0).jump().mode().name(), "climbing");
    let mut rig = on_a_panel("climbing.jump_off_speed = 3", 0.0);
    near3(rig.go(FORWARD, 1.0).jump().velocity(), [0.0, 4.2, 3.0], 1e-3);
    near(rig.yaw().abs(), 180.0, 0.1);
    assert!(rig.go(IDLE, 2.0).position().z > 3.0);
    assert_eq!(rig.modes(), ["climbing", "falling", "walking"]);
}
