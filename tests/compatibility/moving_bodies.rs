use std::time::Duration;

use keyloom_character as character;
use keyloom_drone as drone;
use keyloom_motion as motion;

has_traits!(motion::MovingWorld<'static>: Clone, Copy, Send, Sync, motion::World, std::fmt::Debug);
fn with_moving<'a>(level: &'a motion::ParryWorld, solids: &'a [motion::Solid]) -> motion::MovingWorld<'a> { motion::ParryWorld::with_moving(level, solids) }
fn without(world: motion::MovingWorld<'_>, index: usize) -> motion::MovingWorld<'_> { motion::MovingWorld::without(world, index) }
fn moving_index(world: &motion::MovingWorld<'_>, solid: u64) -> Option<usize> { motion::MovingWorld::moving_index(world, solid) }

fn from_shape(center: [f32; 3], shape: motion::Shape) -> motion::Solid { motion::Solid::from_shape(center, shape) }
fn climbable(solid: motion::Solid) -> motion::Solid { motion::Solid::climbable(solid) }
fn velocity(solid: motion::Solid, velocity: [f32; 3]) -> motion::Solid { motion::Solid::velocity(solid, velocity) }
fn spin(solid: motion::Solid, spin: f32) -> motion::Solid { motion::Solid::spin(solid, spin) }

fn until_step(stepper: &motion::Stepper) -> Duration { motion::Stepper::until_step(stepper) }

struct WholeWorld;
impl motion::World for WholeWorld {
    fn cast_ray(&self, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<motion::Hit> { unreachable!() }
    fn sweep(&self, shape: &motion::Shape, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<motion::Hit> { unreachable!() }
    fn overlap(&self, shape: &motion::Shape, position: [f32; 3]) -> Option<motion::Overlap> { unreachable!() }
    fn solid_velocity(&self, solid: u64, point: [f32; 3]) -> [f32; 3] { unreachable!() }
    fn is_marked_climbable(&self, hit: &motion::Hit) -> bool { unreachable!() }
}

fn drone_position(it: &drone::Drone) -> [f32; 3] { drone::Drone::position(it) }
fn drone_shape(it: &drone::Drone) -> motion::Shape { drone::Drone::shape(it) }
fn drone_take_until(it: &mut drone::DroneIntent, ago: Duration) -> drone::DroneIntent { drone::DroneIntent::take_until(it, ago) }
fn drone_settings_fields(it: &drone::DroneSettings) {
    let _: [&Option<f32>; 4] = [&it.tilt_pitch_angle, &it.tilt_pitch_rate, &it.tilt_roll_angle, &it.tilt_roll_rate];
}

fn surface(it: &character::Character) -> Option<motion::Hit> { character::Character::surface(it) }
fn is_crouched(it: &character::Body) -> bool { character::Body::is_crouched(it) }
fn height(it: &character::Body) -> f32 { character::Body::height(it) }
fn character_take_until(it: &mut character::CharacterIntent, ago: Duration) -> character::CharacterIntent { character::CharacterIntent::take_until(it, ago) }
fn crouch_fields(actions: &character::CharacterActions, intent: &character::CharacterIntent) {
    let _: &Option<keyloom::Action<bool>> = &actions.crouch;
    let _: &bool = &intent.crouch;
}
fn struck(it: &character::Event) {
    if let character::Event::Struck { hit, damage } = it { let _: &motion::Hit = hit; let _: &f32 = damage; }
}

has_traits!(character::CrouchSettings: Clone, Copy, Default, PartialEq, Send, Sync, serde::Serialize, serde::de::DeserializeOwned, std::fmt::Debug);
fn validate_crouch(it: &character::CrouchSettings) -> Result<(), motion::SettingsError> { character::CrouchSettings::validate(it) }
fn character_settings_fields(it: &character::CharacterSettings) {
    let _: &character::CrouchSettings = &it.crouch;
    let _: [&bool; 2] = [&it.crouch.enabled, &it.climbing.marked_only];
    let _: [&f32; 5] = [&it.coyote_time, &it.jump_buffer, &it.crouch.height_factor, &it.crouch.speed, &it.climbing.jump_off_speed];
    let _: [&f32; 4] = [&it.combat.attack_reach, &it.combat.attack_damage, &it.combat.special_reach, &it.combat.special_damage];
}

#[derive(Clone, Debug)]
struct HoldingMode;
impl character::CustomMode for HoldingMode {
    fn name(&self) -> &'static str { unreachable!() }
    fn step(&mut self, body: &mut character::Body, input: &character::ModeInput, world: &dyn motion::World) -> Option<character::Mode> { unreachable!() }
    fn surface(&self) -> Option<motion::Hit> { unreachable!() }
}
