//! Stamped input, through the binder, gives the same path at any frame rate.

use glam::Vec3;
use keyloom::{Callbacks, Harness, Mapping};
use keyloom_drone::{DroneActions, MAPPING};
use proptest::prelude::*;

use crate::inside_frames::*;
use crate::rig::*;
use crate::seeded::seeded;

fn path(settings: &str, mapping: &str, script: &str, rate: u32) -> Vec<(f64, Vec3)> {
    let map = Mapping::from_toml(mapping).unwrap();
    let mut callbacks = Callbacks::<Rig>::new();
    DroneActions::new(&map).unwrap().bind(&mut callbacks, |rig| &mut rig.intent);
    let mut rig = Rig::in_the_open(settings);
    let mut path = Vec::new();
    Harness::new(&map).script(script).fps(rate).run_with(|input, dt| {
        callbacks.dispatch(input, &mut rig);
        rig.update(dt);
        path.push((input.now().as_secs_f64(), rig.position()));
    });
    path
}

#[test]
fn taps_flicks_and_a_look_stick_give_the_same_path() {
    for (name, script) in scripts() {
        for settings in ["", TILT] {
            assert_same_path(name, |rate| path(settings, MAPPING, &script, rate));
        }
    }
}

#[test]
fn opposite_keys_at_one_instant_move_nothing() {
    for script in OPPOSITE_KEYS {
        for rate in RATES {
            assert_eq!(path(HOVER, MAPPING, script, rate).last().unwrap().1, Vec3::ZERO, "{script} at {rate}");
        }
    }
}

#[test]
fn a_tap_of_no_length_nudges() {
    for rate in RATES {
        let end = path(HOVER, MAPPING, "107ms press w\n107ms release w\n2s end", rate).last().unwrap().1;
        near3(end, [0.0, 0.0, -0.021], 0.002);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(6, 8) })]

    #[test]
    fn so_does_any_mix_of_them(script in random_script()) {
        for settings in ["", TILT] {
            assert_same_path("a mix", |rate| path(settings, MAPPING, &script, rate));
        }
    }
}

/// The yaw at the end, with `look` bound so. If `is_packed`, the drone is flown by a peer's copy of the actions.
fn yaw_after(binding: &str, script: &str, rate: u32, is_packed: bool) -> f32 {
    let actions = "actions = { move = 'axis3d', look = 'axis2d', roll = 'axis1d' }";
    let map = Mapping::from_toml(&format!("{actions}\ncontexts.game = {{ active = true, bindings.look = {binding} }}"))
        .unwrap();
    let actions = DroneActions::new(&map).unwrap();
    let mut callbacks = Callbacks::<Rig>::new();
    actions.bind(&mut callbacks, |rig| &mut rig.intent);
    let mut rig = Rig::in_the_open(HOVER);
    let mut peer = keyloom::Input::new(&map);
    Harness::new(&map).script(script).fps(rate).run_with(|input, dt| {
        peer.apply(dt, [(actions.look.into(), input.pack(actions.look))]);
        callbacks.dispatch(if is_packed { &mut peer } else { input }, &mut rig);
        rig.update(dt);
    });
    rig.pose().yaw
}

const STICK_AND_MOUSE: &str =
    "['mouse.motion', { input = 'pad.right_stick', modifiers = [{ scale = 100 }, 'delta_time'] }]";

#[test]
fn every_kind_of_look_counts_once() {
    let snap = |trigger: &str| format!("{{ input = 'e', modifiers = [{{ scale = 15 }}], triggers = [{trigger}] }}");
    let two_taps = "103ms press e\n103ms release e\n103ms press e\n300ms release e\n1s end";
    let with_motion = |lines: &str| format!("101ms move mouse.motion 7 0\n{lines}\n1s end");
    for (binding, script, yaw) in [
        (snap("'pressed'"), two_taps.to_owned(), 30.0),
        (snap("'released'"), two_taps.to_owned(), 30.0),
        (snap("{ pulse = { interval = '100ms' } }"), "100ms press e\n450ms release e\n1s end".to_owned(), 60.0),
        (STICK_AND_MOUSE.to_owned(), with_motion("150ms set pad.right_stick 1 0\n400ms set pad.right_stick 0 0"), 32.0),
        (STICK_AND_MOUSE.to_owned(), with_motion("102ms set pad.right_stick 1 0\n112ms focus lost"), 8.0),
        (
            STICK_AND_MOUSE.to_owned(),
            with_motion("102ms context remove game\n103ms context add game\n104ms move mouse.motion 2 0"),
            9.0,
        ),
    ] {
        for rate in RATES {
            let turned = yaw_after(&binding, &script, rate, false);
            assert!((turned - yaw).abs() < 0.01, "{turned} at {rate} for {binding}\n{script}");
        }
    }
}

#[test]
fn a_packed_look_turns_a_peers_drone_as_far() {
    let script = "101ms move mouse.motion 7 0\n201ms set pad.right_stick 1 0\n301ms move mouse.motion 3 0\n701ms set pad.right_stick 0 0\n1s end";
    near(yaw_after(STICK_AND_MOUSE, script, 60, true), 60.0, 0.1);
}

#[test]
fn a_look_that_the_game_scales_or_clears_after_dispatch_is_used_as_it_stands() {
    let map = Mapping::from_toml(MAPPING).unwrap();
    let mut callbacks = Callbacks::<Rig>::new();
    DroneActions::new(&map).unwrap().bind(&mut callbacks, |rig| &mut rig.intent);
    for scale in [0.0, 0.5] {
        let mut rig = Rig::in_the_open(HOVER);
        Harness::new(&map).script("7ms move mouse.motion 600 0\n1s end").run_with(|input, dt| {
            callbacks.dispatch(input, &mut rig);
            rig.intent.look = rig.intent.look.map(|degrees| degrees * scale);
            rig.update(dt);
        });
        near(rig.pose().yaw, 60.0 * scale, 1e-3);
    }
}
