//! From device events, through the shipped mapping and the callbacks, to modes and states.

use std::fmt::Write;

use keyloom::{Callbacks, Harness, Mapping};
use keyloom_character::{CharacterActions, MAPPING};
use keyloom_motion::Water;

use crate::rig::*;

/// Returns a line for each frame that changes the mode, the state or the context, and one for the end.
fn play(mapping: &str, rig: &mut Rig, script: &str) -> String {
    let map = Mapping::from_toml(mapping).unwrap();
    assert!(map.warnings().is_empty());
    let actions = CharacterActions::new(&map).unwrap();
    let mut callbacks = Callbacks::<Rig>::new();
    actions.bind(&mut callbacks, |rig| &mut rig.intent);

    let mut log = String::from("   ms  mode      state    stamina       x      y      z  context\n");
    let (mut last, mut line) = (None, String::new());
    Harness::new(&map).script(script).fps(rig.rate).run_with(|input, dt| {
        callbacks.dispatch(input, rig);
        rig.update(dt);
        actions.sync_context(&rig.character, input);

        let (mode, state) = (rig.mode(), rig.state());
        let context = if input.has_context(actions.climbing) { "climbing" } else { "-" };
        let [x, y, z] = rig.character.pose().position.map(|axis| (axis * 10.0).round() / 10.0 + 0.0);
        let (millis, stamina) = (input.now().as_millis(), rig.stamina());
        line = format!("{millis:5}  {mode:9} {state:8} {stamina:7.1}  {x:6.1} {y:6.1} {z:6.1}  {context}");
        if last.replace((mode, state, context)) != last {
            writeln!(log, "{line}").unwrap();
        }
    });
    log + &line
}

const FIGHT: &str = "
    0ms     press w
    503ms   press left_shift
    1510ms  press left_alt     # a roll out of a dash goes back to it
    1600ms  release left_alt
    1700ms  press space        # no jump in a roll
    1800ms  release space
    2507ms  press mouse.left
    2600ms  release mouse.left
    2700ms  release left_shift # takes effect when the attack ends
    3510ms  press mouse.right
    3600ms  press left_alt     # no roll in a special
    3700ms  release left_alt
    5003ms  press space
    5005ms  release space
    6s      press left_shift   # until the stamina runs out
    14s     focus lost
    15s     end";

#[test]
fn a_fight() {
    insta::assert_snapshot!(play(MAPPING, &mut Rig::on_floor(), FIGHT));
}

#[test]
fn a_climb_a_swim_and_a_flight_on_a_gamepad() {
    let solids = [floor(), between([-9.0, 0.0, -2.0], [9.0, 3.0, -5.0]), block(10.0, 2.3)];
    let mut rig = Rig::new("", [0.0, STANDING, 0.0], solids, &[Water::new([0.0, 1.0, -7.5], [18.0, 2.0, 5.0])]);
    let script = "
        0ms     set pad.left_stick 0 1
        1s      press pad.west     # held while the context comes: no letting go
        1500ms  release pad.west
        1600ms  press pad.west     # lets go, and held while the context goes: no new climb
        2400ms  release pad.west
        2500ms  press pad.west
        2600ms  release pad.west
        10s     set pad.left_stick 0 0
        10s     press pad.north
        10100ms release pad.north
        10100ms press pad.south
        11s     release pad.south
        11500ms press pad.north
        14s     end";
    insta::assert_snapshot!(play(MAPPING, &mut rig, script));
}

#[test]
fn presses_inside_frames_give_the_same_run_at_any_frame_rate() {
    let end = |rate| {
        let mut rig = Rig::on_floor();
        rig.rate = rate;
        play(MAPPING, &mut rig, FIGHT);
        rig
    };
    let reference = end(240);
    for rig in [30, 60, 144].map(end) {
        near3(rig.position(), reference.position().into(), 1e-3);
        assert_eq!((rig.stamina(), rig.events), (reference.stamina(), reference.events.clone()));
    }
}

#[test]
fn a_change_of_direction_keeps_its_place_among_the_presses_of_its_frame() {
    for (lines, yaw) in [
        ("503ms press d\n515ms press left_alt\n527ms press left_shift", 45.0),
        ("503ms press left_alt\n515ms press d\n527ms press left_shift", 0.0),
        ("515ms press d\n515ms press left_alt", 45.0),
        ("503ms press f\n515ms press d\n527ms press left_shift", 45.0),
    ] {
        let [reference, others @ ..] = [240, 30, 60, 144].map(|rate| {
            let mut rig = Rig::on_floor();
            rig.rate = rate;
            play(MAPPING, &mut rig, &format!("0ms press w\n{lines}\n1s end"));
            rig
        });
        near(reference.yaw(), yaw, 0.01);
        for rig in others {
            near3(rig.position(), reference.position().into(), 1e-3);
            assert_eq!(rig.events, reference.events);
        }
    }
}

#[test]
fn half_a_stick_is_half_the_speed() {
    let mut rig = Rig::on_floor();
    play(MAPPING, &mut rig, "0ms set pad.left_stick 0 0.5\n1s end");
    near3(rig.velocity(), [0.0, 0.0, -1.5], 0.01);
}

#[test]
fn a_jump_on_a_pulse_jumps_each_time() {
    let mut rig = Rig::on_floor();
    let mapping = MAPPING.replace(r#"["space", "pad.south"]"#, r#"{ input = "space", triggers = ["pulse"] }"#);
    play(&mapping, &mut rig, "0ms press space\n1500ms end");
    assert_eq!(rig.modes(), ["falling", "walking", "falling"]);
}
