use keyloom_character::{Event, Mode};

use crate::rig::*;

#[test]
fn gravity_traces_the_exact_parabola() {
    let mut rig = Rig::in_the_air();
    near(rig.go(IDLE, 1.0).velocity().y, -9.8, 1e-3);
    near(rig.character.body().position()[1], -4.9, 1e-3);
    near(rig.go(IDLE, 7.0).velocity().y, -60.0, 1e-3);
}

#[test]
fn a_jump_is_nine_tenths_of_a_metre_at_any_frame_rate() {
    for rate in [30, 60, 144, 240] {
        let mut rig = Rig::on_floor();
        rig.rate = rate;
        near(rig.jump().go(IDLE, 1.0).highest_feet(), 0.9, 0.002);
    }
}

#[test]
fn landing_is_reported_once_and_resets_vertical_speed() {
    let mut rig = Rig::on_floor();
    rig.ask(|intent| intent.jump = true).go(IDLE, 2.0);
    let [Event::ModeChanged { .. }, Event::Hit(_), Event::Landed { speed, floor }, Event::ModeChanged { from, to }] =
        rig.events[..]
    else {
        panic!("{:?}", rig.events)
    };
    near(speed, 4.2, 0.1);
    assert_eq!((floor.solid, from, to, rig.velocity().y), (0, Mode::Falling, Mode::Walking, 0.0));
}

#[test]
fn there_is_no_jump_in_the_air() {
    assert_eq!(Rig::in_the_air().jump().velocity().y, 0.0);
    near(Rig::on_floor().jump().go(IDLE, 0.2).jump().go(IDLE, 1.0).highest_feet(), 0.9, 0.002);
}

#[test]
fn input_alone_reaches_35_percent_of_the_ground_speed() {
    near(Rig::in_the_air().go(FORWARD, 2.0).velocity().z, -1.05, 1e-3);
    near(Rig::in_the_air().go(FORWARD, 1.0).go(RIGHT, 1.0).velocity().with_y(0.0).length(), 1.05, 1e-3);
}

#[test]
fn momentum_from_a_jump_is_kept_and_never_added_to() {
    for movement in [IDLE, FORWARD, RIGHT] {
        let mut rig = Rig::on_floor();
        rig.dash(true).go(FORWARD, 1.0).jump().dash(false);
        near(rig.go(movement, 0.7).velocity().with_y(0.0).length(), 6.0, 1e-3);
    }
}

#[test]
fn a_jump_works_while_running_up_a_slope_or_against_a_wall() {
    for solid in [ramp(1.0, 30.0), block(1.0, 5.0)] {
        let mut rig = Rig::with([solid]);
        let start = rig.go(FORWARD, 1.0).feet();
        assert!(rig.jump().go(FORWARD, 0.4).highest_feet() > start + 0.88);
        rig.go(FORWARD, 1.0);
        assert_eq!(rig.modes(), ["falling", "walking"]);
    }
}

#[test]
fn it_jumps_onto_a_block_but_not_one_out_of_reach() {
    for (height, feet) in [(0.85, 0.85), (1.2, 0.0)] {
        near(Rig::with([block(1.0, height)]).go(FORWARD, 1.0).jump().go(FORWARD, 2.0).feet(), feet, 0.002);
    }
}
