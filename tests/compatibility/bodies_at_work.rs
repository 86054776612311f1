//! Solids that move, and what the controllers do with them.

use std::time::Duration;

use keyloom_character::{Character, CharacterIntent, CharacterSettings, Event};
use keyloom_drone::{Drone, DroneIntent, DroneSettings};
use keyloom_motion::{EmptyWorld, ParryWorld, Pose, Shape, Solid, Stepper, World};

const FRAME: Duration = Duration::from_millis(100);

fn floor() -> Solid {
    Solid::cuboid([0.0, -0.5, 0.0], [200.0, 1.0, 200.0])
}

fn character(settings: &str) -> Character {
    let settings: CharacterSettings = toml::from_str(settings).unwrap();
    Character::new(settings, Pose::at([0.0, 0.9, 0.0])).unwrap()
}

#[test]
fn a_body_sees_the_other_moving_solids() {
    let level = ParryWorld::new([floor()], []).unwrap();
    let ball = |x| Solid::from_shape([x, 1.0, 0.0], Shape::sphere(0.5));
    let solids = [ball(0.0), ball(3.0).climbable().velocity([0.0, 2.0, 0.0])];
    let world = level.with_moving(&solids).without(0);

    let ahead = world.cast_ray([0.0, 1.0, 0.0], [1.0, 0.0, 0.0], 10.0).unwrap();
    assert_eq!(world.moving_index(ahead.solid), Some(1));
    assert_eq!(world.solid_velocity(ahead.solid, ahead.point), [0.0, 2.0, 0.0]);
    assert!(world.is_marked_climbable(&ahead));

    let below = world.cast_ray([0.0, 1.0, 0.0], [0.0, -1.0, 0.0], 10.0).unwrap();
    assert_eq!(world.moving_index(below.solid), None);
    assert!(!world.is_marked_climbable(&below));
}

#[test]
fn a_conveyor_carries_a_character() {
    let world = ParryWorld::new([floor().velocity([2.0, 0.0, 0.0])], []).unwrap();
    let mut character = character("");
    for _ in 0..10 {
        character.update(FRAME, &mut CharacterIntent::default(), &world);
    }
    assert!((character.body().position()[0] - 2.0).abs() < 0.2);
}

#[test]
fn a_character_crouches_only_if_its_settings_allow() {
    let world = ParryWorld::new([floor()], []).unwrap();
    for (settings, height) in
        [("height = 1.5", 1.5), ("height = 1.5\ncrouch = { enabled = true, height_factor = 0.5 }", 0.75)]
    {
        let mut character = character(settings);
        let mut intent = CharacterIntent::default();
        intent.crouch = true;
        character.update(FRAME, &mut intent, &world);
        assert_eq!((character.body().height(), character.body().is_crouched()), (height, height < 1.5));
    }
}

#[test]
fn an_attack_strikes_what_is_in_reach() {
    let world = ParryWorld::new([floor(), Solid::sphere([0.0, 0.9, -1.25], 0.5)], []).unwrap();
    let mut character = character("combat = { attack_reach = 1.5, attack_damage = 7 }");
    let mut intent = CharacterIntent::default();
    let mut blows = Vec::new();
    for frame in 0..15 {
        intent.attack = frame == 3;
        character.update(FRAME, &mut intent, &world);
        for event in character.events() {
            if let Event::Struck { hit, damage } = event {
                blows.push((hit.solid, *damage));
            }
        }
    }
    assert_eq!(blows, [(1, 7.0)]);
}

#[test]
fn an_update_in_two_parts_is_the_same_as_in_one() {
    let mut intent = DroneIntent::default();
    intent.since(Duration::from_millis(80)).movement = [1.0, 0.0, 0.0];
    intent.since(Duration::from_millis(20)).movement = [0.0, 1.0, 0.0];
    let mut whole = Drone::new(DroneSettings::default(), Pose::default()).unwrap();
    let mut parted = whole.clone();

    whole.update(FRAME, &mut intent.clone(), &EmptyWorld);
    parted.update(FRAME / 2, &mut intent.take_until(FRAME / 2), &EmptyWorld);
    parted.update(FRAME / 2, &mut intent, &EmptyWorld);
    assert_ne!(whole.position(), [0.0; 3]);
    for (whole, parted) in whole.position().into_iter().zip(parted.position()) {
        assert!((whole - parted).abs() < 1e-5);
    }
}

#[test]
fn a_stepper_says_when_its_next_step_is() {
    let mut stepper = Stepper::default();
    stepper.advance(Duration::from_millis(1));
    let wait = stepper.until_step();
    assert_eq!(stepper.advance(wait - Duration::from_micros(1)), 0);
    assert_eq!(stepper.advance(Duration::from_micros(1)), 1);
}
