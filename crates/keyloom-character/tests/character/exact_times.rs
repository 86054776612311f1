//! Stamped input, through the binder, gives the same path at any frame rate.

use glam::Vec3;
use keyloom::{Callbacks, Harness, Mapping};
use keyloom_character::{CharacterActions, MAPPING};
use proptest::prelude::*;

use crate::inside_frames::*;
use crate::rig::*;
use crate::seeded::seeded;

fn path(mapping: &str, script: &str, rate: u32) -> Vec<(f64, Vec3)> {
    let map = Mapping::from_toml(mapping).unwrap();
    let mut callbacks = Callbacks::<Rig>::new();
    CharacterActions::new(&map).unwrap().bind(&mut callbacks, |rig| &mut rig.intent);
    let mut rig = Rig::on_floor();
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
        assert_same_path(name, |rate| path(MAPPING, &script, rate));
    }
}

#[test]
fn opposite_keys_at_one_instant_move_nothing() {
    for script in OPPOSITE_KEYS {
        for rate in RATES {
            assert_eq!(path(MAPPING, script, rate).last().unwrap().1.with_y(0.0), Vec3::ZERO, "{script} at {rate}");
        }
    }
}

#[test]
fn a_roll_between_two_flicks_goes_where_the_first_one_looked() {
    let script = "0ms press w\n1ms release w\n503ms move mouse.motion 900 0\n505ms press left_alt\n507ms move mouse.motion 900 0\n2s end";
    for rate in RATES {
        near3(path(MAPPING, script, rate).last().unwrap().1, [3.6, STANDING, 0.0], 0.05);
    }
}

#[test]
fn a_stick_that_springs_back_inside_a_frame_does_not_turn_the_roll() {
    let script = "0ms set pad.left_stick 0 1\n505ms set pad.left_stick 0 -0.2\n515ms set pad.left_stick 0 0\n700ms press pad.east\n2s end";
    for rate in RATES {
        assert!(path(MAPPING, script, rate).last().unwrap().1.z < -4.5);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(6, 8) })]

    #[test]
    fn so_does_any_mix_of_them(script in random_script()) {
        assert_same_path("a mix", |rate| path(MAPPING, &script, rate));
    }
}
