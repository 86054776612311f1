use keyloom_character::{CharacterIntent, Event};
use keyloom_motion::{Shape, Solid};

use crate::rig::*;

const ARMED: &str = "combat = { attack_reach = 1.5, special_reach = 2 }";

fn target(x: f32, z: f32) -> Solid {
    Solid::from_shape([x, STANDING, z], Shape::Capsule { radius: 0.34, half_segment: 0.54 })
}

/// The solids struck, counted from 1, with the damage, in two swings.
fn struck(settings: &str, swing: fn(&mut CharacterIntent), solids: &[Solid]) -> Vec<(u64, f32)> {
    let mut rig = Rig::new(settings, [0.0, STANDING, 0.0], [floor()].iter().chain(solids).copied(), &[]);
    rig.ask(swing).go(IDLE, 1.1).ask(swing).go(IDLE, 1.1);
    let blow =
        |event: &Event| if let Event::Struck { hit, damage } = event { Some((hit.solid, *damage)) } else { None };
    rig.events.iter().filter_map(blow).collect()
}

#[test]
fn an_attack_strikes_what_is_near_and_in_front_once_a_swing() {
    let targets = [target(1.0, -1.0), target(-0.5, -1.3), target(0.0, 1.0), target(0.4, -1.9)];
    assert_eq!(struck(ARMED, |intent| intent.attack = true, &targets), [(1, 20.0), (2, 20.0)].repeat(2));
    assert_eq!(struck("", |intent| intent.attack = true, &targets), []);
}

#[test]
fn the_special_strikes_all_round_even_if_it_takes_one_step() {
    for time in [1.0, 0.01] {
        let settings = format!("combat = {{ special_reach = 2, special_time = {time} }}");
        let blows =
            struck(&settings, |intent| intent.special = true, &[target(-2.2, 0.0), target(0.0, 1.0), target(2.4, 0.0)]);
        assert_eq!(blows, [(1, 35.0), (2, 35.0)].repeat(2));
    }
}

#[test]
fn a_wall_shields_what_is_behind_it() {
    let solids = [between([-9.0, 0.0, -0.5], [9.0, 3.0, -0.55]), target(0.0, -1.0)];
    assert_eq!(struck(ARMED, |intent| intent.attack = true, &solids), [(1, 20.0)].repeat(2));
}
