use keyloom_motion as api;

fn ease(rate: f32, seconds: f32) -> f32 { api::ease(rate, seconds) }

fn ease_angle(angle: f32, target: f32, rate: f32, seconds: f32) -> f32 { api::ease_angle(angle, target, rate, seconds) }

fn wrap_degrees(angle: f32) -> f32 { api::wrap_degrees(angle) }

has_traits!(api::ParryWorld: Clone, Send, Sync, api::World, std::fmt::Debug);
struct ParryWorld(api::ParryWorld);
impl ParryWorld {
    fn new(solids: impl IntoIterator<Item = api::Solid>, water: impl IntoIterator<Item = api::Water>) -> Result<api::ParryWorld, api::SettingsError> { api::ParryWorld::new(solids, water) }
}

has_traits!(api::Solid: Clone, Copy, PartialEq, Send, Sync, std::fmt::Debug);
struct Solid(api::Solid);
impl Solid {
    fn cuboid(center: [f32; 3], size: [f32; 3]) -> api::Solid { api::Solid::cuboid(center, size) }
    fn cylinder(center: [f32; 3], radius: f32, height: f32) -> api::Solid { api::Solid::cylinder(center, radius, height) }
    fn sphere(center: [f32; 3], radius: f32) -> api::Solid { api::Solid::sphere(center, radius) }
    fn yaw(self, yaw: f32) -> api::Solid { api::Solid::yaw(self.0, yaw) }
    fn pitch(self, pitch: f32) -> api::Solid { api::Solid::pitch(self.0, pitch) }
    fn roll(self, roll: f32) -> api::Solid { api::Solid::roll(self.0, roll) }
    fn validate(&self) -> Result<(), api::SettingsError> { api::Solid::validate(&self.0) }
}

has_traits!(api::Water: Clone, Copy, PartialEq, Send, Sync, std::fmt::Debug);
struct Water(api::Water);
impl Water {
    fn new(center: [f32; 3], size: [f32; 3]) -> api::Water { api::Water::new(center, size) }
    fn validate(&self) -> Result<(), api::SettingsError> { api::Water::validate(&self.0) }
}

has_traits!(api::Pose: Clone, Copy, Default, PartialEq, Send, Sync, serde::Serialize, serde::de::DeserializeOwned, std::fmt::Debug);
struct Pose(api::Pose);
impl Pose {
    fn at(position: [f32; 3]) -> api::Pose { api::Pose::at(position) }
    fn from_rotation(position: [f32; 3], rotation: [f32; 4]) -> api::Pose { api::Pose::from_rotation(position, rotation) }
    fn rotation(&self) -> [f32; 4] { api::Pose::rotation(&self.0) }
    fn forward(&self) -> [f32; 3] { api::Pose::forward(&self.0) }
    fn right(&self) -> [f32; 3] { api::Pose::right(&self.0) }
    fn up(&self) -> [f32; 3] { api::Pose::up(&self.0) }
    fn to_world(&self, argument_1: [f32; 3]) -> [f32; 3] { api::Pose::to_world(&self.0, argument_1) }
    fn is_finite(&self) -> bool { api::Pose::is_finite(&self.0) }
}
fn pose_fields(it: &api::Pose) {
    let _: &[f32; 3] = &it.position;
    let _: &f32 = &it.yaw;
    let _: &f32 = &it.pitch;
    let _: &f32 = &it.roll;
    let api::Pose { position: _, yaw: _, pitch: _, roll: _ } = it;
}

has_traits!(api::SettingsError: Clone, Eq, PartialEq, Send, Sync, std::error::Error, std::fmt::Debug, std::fmt::Display);
struct SettingsError(api::SettingsError);
impl SettingsError {
    fn new(field: impl Into<String>, problem: impl Into<String>) -> api::SettingsError { api::SettingsError::new(field, problem) }
    fn field(&self) -> &str { api::SettingsError::field(&self.0) }
    fn check_finite(field: &str, numbers: &[f32]) -> Result<(), api::SettingsError> { api::SettingsError::check_finite(field, numbers) }
}

const SKIN: f32 = api::SKIN;

has_traits!(api::Slide: Clone, Copy, PartialEq, Send, Sync, std::fmt::Debug);
fn slide_fields(it: &api::Slide) {
    let _: &[f32; 3] = &it.position;
    let _: &[f32; 3] = &it.velocity;
}

fn push_out(world: &(impl api::World + ?Sized), shape: &api::Shape, position: [f32; 3]) -> Option<[f32; 3]> { api::push_out(world, shape, position) }

fn rise_if_buried(world: &(impl api::World + ?Sized), shape: &api::Shape, position: [f32; 3]) -> [f32; 3] { api::rise_if_buried(world, shape, position) }

fn slide(world: &(impl api::World + ?Sized), shape: &api::Shape, position: [f32; 3], velocity: [f32; 3], seconds: f32, surface: impl FnMut(&api::Hit) -> [f32; 3]) -> api::Slide { api::slide(world, shape, position, velocity, seconds, surface) }

has_traits!(api::SpringArm: Clone, PartialEq, Send, Sync, std::fmt::Debug);
struct SpringArm(api::SpringArm);
impl SpringArm {
    fn new(settings: api::SpringArmSettings) -> Result<api::SpringArm, api::SettingsError> { api::SpringArm::new(settings) }
    fn reset(&mut self) { api::SpringArm::reset(&mut self.0) }
    fn follow(&mut self, dt: std::time::Duration, mount: api::Pose, world: &(impl api::World + ?Sized)) -> api::Pose { api::SpringArm::follow(&mut self.0, dt, mount, world) }
}

has_traits!(api::SpringArmSettings: Clone, Copy, Default, PartialEq, Send, Sync, serde::Serialize, serde::de::DeserializeOwned, std::fmt::Debug);
struct SpringArmSettings(api::SpringArmSettings);
impl SpringArmSettings {
    fn validate(&self) -> Result<(), api::SettingsError> { api::SpringArmSettings::validate(&self.0) }
}
fn spring_arm_settings_fields(it: &api::SpringArmSettings) {
    let _: &f32 = &it.length;
    let _: &f32 = &it.pitch;
    let _: &f32 = &it.lag;
    let _: &f32 = &it.radius;
    let _: &f32 = &it.return_rate;
}

has_traits!(api::Stepper: Clone, Copy, Default, Eq, PartialEq, Send, Sync, std::fmt::Debug);
struct Stepper(api::Stepper);
const _: u32 = api::Stepper::RATE;
const _: f32 = api::Stepper::SECONDS;
const _: std::time::Duration = api::Stepper::LONGEST_UPDATE;
impl Stepper {
    fn advance(&mut self, dt: std::time::Duration) -> u32 { api::Stepper::advance(&mut self.0, dt) }
    fn blend(&self) -> f32 { api::Stepper::blend(&self.0) }
}

has_traits!(api::EmptyWorld: Clone, Copy, Default, Send, Sync, api::World, std::fmt::Debug);
const _: api::EmptyWorld = api::EmptyWorld;

has_traits!(api::Hit: Clone, Copy, PartialEq, Send, Sync, std::fmt::Debug);
struct Hit(api::Hit);
impl Hit {
    fn new(distance: f32, point: [f32; 3], normal: [f32; 3], solid: u64) -> api::Hit { api::Hit::new(distance, point, normal, solid) }
    fn is_finite(&self) -> bool { api::Hit::is_finite(&self.0) }
}
fn hit_fields(it: &api::Hit) {
    let _: &f32 = &it.distance;
    let _: &[f32; 3] = &it.point;
    let _: &[f32; 3] = &it.normal;
    let _: &u64 = &it.solid;
}

has_traits!(api::Overlap: Clone, Copy, PartialEq, Send, Sync, std::fmt::Debug);
struct Overlap(api::Overlap);
impl Overlap {
    fn new(depth: f32, normal: [f32; 3]) -> api::Overlap { api::Overlap::new(depth, normal) }
}
fn overlap_fields(it: &api::Overlap) {
    let _: &f32 = &it.depth;
    let _: &[f32; 3] = &it.normal;
}

has_traits!(api::Shape: Clone, Copy, PartialEq, Send, Sync, std::fmt::Debug);
struct Shape(api::Shape);
impl Shape {
    fn sphere(radius: f32) -> api::Shape { api::Shape::sphere(radius) }
}
fn shape_variants(it: &api::Shape) {
    use api::Shape as It;
    match it {
        It::Capsule { radius, half_segment } => { let _: &f32 = radius; let _: &f32 = half_segment; }
        It::Cuboid { half_size, rotation } => { let _: &[f32; 3] = half_size; let _: &[f32; 4] = rotation; }
    }
}

#[derive(Clone, Debug)]
struct LeastWorld;
impl api::World for LeastWorld {
    fn cast_ray(&self, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<api::Hit> { unreachable!() }
    fn sweep(&self, shape: &api::Shape, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<api::Hit> { unreachable!() }
    fn overlap(&self, shape: &api::Shape, position: [f32; 3]) -> Option<api::Overlap> { unreachable!() }
}
#[derive(Clone, Debug)]
struct WholeWorld;
impl api::World for WholeWorld {
    fn cast_ray(&self, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<api::Hit> { unreachable!() }
    fn sweep(&self, shape: &api::Shape, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<api::Hit> { unreachable!() }
    fn overlap(&self, shape: &api::Shape, position: [f32; 3]) -> Option<api::Overlap> { unreachable!() }
    fn water_surface(&self, point: [f32; 3]) -> Option<f32> { unreachable!() }
}
