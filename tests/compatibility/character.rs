use keyloom_character as api;

has_traits!(api::CharacterActions: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug);
struct CharacterActions(api::CharacterActions);
impl CharacterActions {
    fn new(mapping: &keyloom::Mapping) -> Result<api::CharacterActions, keyloom::LookupError> { api::CharacterActions::new(mapping) }
    fn bind<S: ?Sized + 'static>(&self, callbacks: &mut keyloom::Callbacks<S>, intent: impl Fn(&mut S) -> &mut api::CharacterIntent + Clone + Send + 'static) -> Vec<keyloom::CallbackId> { api::CharacterActions::bind::<S>(&self.0, callbacks, intent) }
    fn sync_context(&self, character: &api::Character, input: &mut keyloom::Input) { api::CharacterActions::sync_context(&self.0, character, input) }
}
fn character_actions_fields(it: &api::CharacterActions) {
    let _: &keyloom::Action<[f32; 3]> = &it.movement;
    let _: &keyloom::Action<[f32; 2]> = &it.look;
    let _: &keyloom::Action<bool> = &it.jump;
    let _: &keyloom::Action<bool> = &it.dash;
    let _: &keyloom::Action<bool> = &it.roll;
    let _: &keyloom::Action<bool> = &it.attack;
    let _: &keyloom::Action<bool> = &it.special;
    let _: &keyloom::Action<bool> = &it.climb;
    let _: &keyloom::Action<bool> = &it.let_go;
    let _: &keyloom::Action<bool> = &it.fly;
    let _: &keyloom::Context = &it.climbing;
}

const MAPPING: &str = api::MAPPING;

has_traits!(api::Body: Clone, Send, Sync, std::fmt::Debug);
struct Body(api::Body);
impl Body {
    fn position(&self) -> [f32; 3] { api::Body::position(&self.0) }
    fn velocity(&self) -> [f32; 3] { api::Body::velocity(&self.0) }
    fn set_velocity(&mut self, velocity: [f32; 3]) { api::Body::set_velocity(&mut self.0, velocity) }
    fn yaw(&self) -> f32 { api::Body::yaw(&self.0) }
    fn set_yaw(&mut self, yaw: f32) { api::Body::set_yaw(&mut self.0, yaw) }
    fn shape(&self) -> keyloom_motion::Shape { api::Body::shape(&self.0) }
    fn settings(&self) -> &api::CharacterSettings { api::Body::settings(&self.0) }
    fn advance(&mut self, seconds: f32, world: &dyn keyloom_motion::World) { api::Body::advance(&mut self.0, seconds, world) }
    fn shift(&mut self, offset: [f32; 3], world: &dyn keyloom_motion::World) { api::Body::shift(&mut self.0, offset, world) }
}

has_traits!(api::Character: Clone, Send, Sync, std::fmt::Debug);
struct Character(api::Character);
impl Character {
    fn new(settings: api::CharacterSettings, pose: keyloom_motion::Pose) -> Result<api::Character, keyloom_motion::SettingsError> { api::Character::new(settings, pose) }
    fn update(&mut self, dt: std::time::Duration, intent: &mut api::CharacterIntent, world: &dyn keyloom_motion::World) { api::Character::update(&mut self.0, dt, intent, world) }
    fn events(&self) -> &[api::Event] { api::Character::events(&self.0) }
    fn pose(&self) -> keyloom_motion::Pose { api::Character::pose(&self.0) }
    fn camera_mount(&self) -> keyloom_motion::Pose { api::Character::camera_mount(&self.0) }
    fn velocity(&self) -> [f32; 3] { api::Character::velocity(&self.0) }
    fn body(&self) -> &api::Body { api::Character::body(&self.0) }
    fn is_grounded(&self) -> bool { api::Character::is_grounded(&self.0) }
    fn floor(&self) -> Option<keyloom_motion::Hit> { api::Character::floor(&self.0) }
    fn mode(&self) -> api::Mode { api::Character::mode(&self.0) }
    fn set_mode(&mut self, mode: api::Mode) { api::Character::set_mode(&mut self.0, mode) }
    fn start_nav_walking(&mut self, surface: std::sync::Arc<dyn api::NavSurface>) { api::Character::start_nav_walking(&mut self.0, surface) }
    fn start_custom(&mut self, mode: impl api::CustomMode + 'static) { api::Character::start_custom(&mut self.0, mode) }
    fn combat(&self) -> &api::Combat { api::Character::combat(&self.0) }
    fn combat_mut(&mut self) -> &mut api::Combat { api::Character::combat_mut(&mut self.0) }
    fn add_force(&mut self, force: [f32; 3]) { api::Character::add_force(&mut self.0, force) }
    fn add_impulse(&mut self, impulse: [f32; 3], on_root_motion: api::OnRootMotion) { api::Character::add_impulse(&mut self.0, impulse, on_root_motion) }
    fn launch(&mut self, velocity: [f32; 3], how: api::Launch, on_root_motion: api::OnRootMotion) { api::Character::launch(&mut self.0, velocity, how, on_root_motion) }
    fn add_root_motion(&mut self, displacement: [f32; 3]) { api::Character::add_root_motion(&mut self.0, displacement) }
    fn constrain_to_plane(&mut self, normal: Option<[f32; 3]>) -> Result<(), keyloom_motion::SettingsError> { api::Character::constrain_to_plane(&mut self.0, normal) }
    fn facing(&self) -> api::Facing { api::Character::facing(&self.0) }
    fn set_facing(&mut self, facing: api::Facing) { api::Character::set_facing(&mut self.0, facing) }
    fn set_control_rotation(&mut self, yaw: f32, pitch: f32) { api::Character::set_control_rotation(&mut self.0, yaw, pitch) }
    fn movement_along(&self, direction: [f32; 3]) -> [f32; 3] { api::Character::movement_along(&self.0, direction) }
    fn settings(&self) -> &api::CharacterSettings { api::Character::settings(&self.0) }
    fn set_settings(&mut self, settings: api::CharacterSettings) -> Result<(), keyloom_motion::SettingsError> { api::Character::set_settings(&mut self.0, settings) }
    fn teleport(&mut self, pose: keyloom_motion::Pose) -> Result<(), keyloom_motion::SettingsError> { api::Character::teleport(&mut self.0, pose) }
}

has_traits!(api::Climbing: Clone, Send, Sync, api::CustomMode, std::fmt::Debug);
struct Climbing(api::Climbing);
const _: api::Mode = api::Climbing::MODE;
impl Climbing {
    fn start(body: &api::Body, world: &dyn keyloom_motion::World) -> Option<api::Climbing> { api::Climbing::start(body, world) }
}

has_traits!(api::Combat: Clone, PartialEq, Send, Sync, std::fmt::Debug);
struct Combat(api::Combat);
impl Combat {
    fn new(settings: api::CombatSettings) -> Result<api::Combat, keyloom_motion::SettingsError> { api::Combat::new(settings) }
    fn state(&self) -> api::State { api::Combat::state(&self.0) }
    fn stamina(&self) -> f32 { api::Combat::stamina(&self.0) }
    fn health(&self) -> f32 { api::Combat::health(&self.0) }
    fn progress(&self) -> Option<f32> { api::Combat::progress(&self.0) }
    fn can_jump(&self) -> bool { api::Combat::can_jump(&self.0) }
    fn can_walk(&self) -> bool { api::Combat::can_walk(&self.0) }
    fn press_dash(&mut self) { api::Combat::press_dash(&mut self.0) }
    fn release_dash(&mut self) { api::Combat::release_dash(&mut self.0) }
    fn roll(&mut self) -> bool { api::Combat::roll(&mut self.0) }
    fn attack(&mut self) -> bool { api::Combat::attack(&mut self.0) }
    fn special(&mut self) -> bool { api::Combat::special(&mut self.0) }
    fn interrupt(&mut self) { api::Combat::interrupt(&mut self.0) }
    fn damage(&mut self, amount: f32) -> bool { api::Combat::damage(&mut self.0, amount) }
    fn heal(&mut self, amount: f32) { api::Combat::heal(&mut self.0, amount) }
    fn update(&mut self, dt: std::time::Duration) { api::Combat::update(&mut self.0, dt) }
}

has_traits!(api::State: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::fmt::Display, std::hash::Hash);
struct State(api::State);
impl State {
    fn name(self) -> &'static str { api::State::name(self.0) }
}
fn state_variants(it: &api::State) {
    use api::State as It;
    match it {
        It::Idle | It::Dash | It::Roll | It::Attack | It::Special => {}
        _ => {}
    }
}

has_traits!(api::Event: Clone, Copy, PartialEq, Send, Sync, std::fmt::Debug);
fn event_variants(it: &api::Event) {
    use api::Event as It;
    match it {
        It::ModeChanged { from, to } => { let _: &api::Mode = from; let _: &api::Mode = to; }
        It::StateChanged { from, to } => { let _: &api::State = from; let _: &api::State = to; }
        It::Landed { speed, floor } => { let _: &f32 = speed; let _: &keyloom_motion::Hit = floor; }
        It::Hit(a) => { let _: &keyloom_motion::Hit = a; }
        It::RootMotionInterrupted => {}
        _ => {}
    }
}

has_traits!(api::Facing: Clone, Copy, Default, PartialEq, Send, Sync, std::fmt::Debug);
fn facing_variants(it: &api::Facing) {
    use api::Facing as It;
    match it {
        It::Focus(a) => { let _: &Option<api::Focus> = a; }
        It::Yaw(a) => { let _: &f32 = a; }
        It::Movement | It::Control => {}
        _ => {}
    }
}

has_traits!(api::Focus: Clone, Copy, PartialEq, Send, Sync, std::fmt::Debug);
fn focus_variants(it: &api::Focus) {
    use api::Focus as It;
    match it {
        It::Point(a) => { let _: &[f32; 3] = a; }
        It::Pawn(a) => { let _: &[f32; 3] = a; }
        _ => {}
    }
}

has_traits!(api::CharacterIntent: Clone, Default, PartialEq, Send, Sync, std::fmt::Debug);
struct CharacterIntent(api::CharacterIntent);
impl CharacterIntent {
    fn since(&mut self, ago: std::time::Duration) -> &mut api::CharacterIntent { api::CharacterIntent::since(&mut self.0, ago) }
}
fn character_intent_fields(it: &api::CharacterIntent) {
    let _: &[f32; 3] = &it.movement;
    let _: &[f32; 2] = &it.look;
    let _: &bool = &it.dash;
    let _: &bool = &it.jump;
    let _: &bool = &it.roll;
    let _: &bool = &it.attack;
    let _: &bool = &it.special;
    let _: &bool = &it.climb;
    let _: &bool = &it.let_go;
    let _: &bool = &it.fly;
}

#[derive(Clone, Debug)]
struct LeastCustomMode;
impl api::CustomMode for LeastCustomMode {
    fn name(&self) -> &'static str { unreachable!() }
    fn step(&mut self, body: &mut api::Body, input: &api::ModeInput, world: &dyn keyloom_motion::World) -> Option<api::Mode> { unreachable!() }
}
#[derive(Clone, Debug)]
struct WholeCustomMode;
impl api::CustomMode for WholeCustomMode {
    fn name(&self) -> &'static str { unreachable!() }
    fn step(&mut self, body: &mut api::Body, input: &api::ModeInput, world: &dyn keyloom_motion::World) -> Option<api::Mode> { unreachable!() }
    fn controls_facing(&self) -> bool { unreachable!() }
}

has_traits!(api::Mode: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::fmt::Display, std::hash::Hash);
struct Mode(api::Mode);
impl Mode {
    fn name(self) -> &'static str { api::Mode::name(self.0) }
}
fn mode_variants(it: &api::Mode) {
    use api::Mode as It;
    match it {
        It::Custom(a) => { let _: &&'static str = a; }
        It::None | It::Walking | It::NavWalking | It::Falling | It::Flying | It::Swimming => {}
        _ => {}
    }
}

has_traits!(api::ModeInput: Clone, Copy, PartialEq, Send, Sync, std::fmt::Debug);
fn mode_input_fields(it: &api::ModeInput) {
    let _: &f32 = &it.seconds;
    let _: &[f32; 3] = &it.movement;
    let _: &[f32; 2] = &it.level_movement;
    let _: &keyloom_motion::Pose = &it.control;
    let _: &f32 = &it.ground_speed;
    let _: &Option<[f32; 3]> = &it.root_motion;
}

#[derive(Clone, Debug)]
struct WholeNavSurface;
impl api::NavSurface for WholeNavSurface {
    fn height(&self, feet: [f32; 3]) -> Option<f32> { unreachable!() }
}

has_traits!(api::Launch: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug);
fn launch_variants(it: &api::Launch) {
    use api::Launch as It;
    match it {
        It::Set | It::Add | It::SetVertical => {}
        _ => {}
    }
}

has_traits!(api::OnRootMotion: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug);
fn on_root_motion_variants(it: &api::OnRootMotion) {
    use api::OnRootMotion as It;
    match it {
        It::Interrupt | It::Add => {}
        _ => {}
    }
}

has_traits!(api::CharacterSettings: Clone, Copy, Default, PartialEq, Send, Sync, serde::Serialize, serde::de::DeserializeOwned, std::fmt::Debug);
struct CharacterSettings(api::CharacterSettings);
impl CharacterSettings {
    fn validate(&self) -> Result<(), keyloom_motion::SettingsError> { api::CharacterSettings::validate(&self.0) }
    fn is_walkable(&self, normal: [f32; 3]) -> bool { api::CharacterSettings::is_walkable(&self.0, normal) }
}
fn character_settings_fields(it: &api::CharacterSettings) {
    let _: &f32 = &it.radius;
    let _: &f32 = &it.height;
    let _: &f32 = &it.mass;
    let _: &f32 = &it.walk_speed;
    let _: &f32 = &it.dash_speed;
    let _: &f32 = &it.acceleration;
    let _: &f32 = &it.braking;
    let _: &f32 = &it.friction;
    let _: &f32 = &it.step_height;
    let _: &f32 = &it.max_slope;
    let _: &f32 = &it.gravity;
    let _: &f32 = &it.terminal_speed;
    let _: &f32 = &it.jump_speed;
    let _: &f32 = &it.air_control;
    let _: &f32 = &it.fly_speed;
    let _: &f32 = &it.swim_speed;
    let _: &f32 = &it.buoyancy;
    let _: &f32 = &it.water_drag;
    let _: &f32 = &it.bank_height;
    let _: &f32 = &it.turn_speed;
    let _: &f32 = &it.eye_height;
    let _: &api::CombatSettings = &it.combat;
    let _: &api::ClimbingSettings = &it.climbing;
    let _: &keyloom_motion::SpringArmSettings = &it.camera;
}

has_traits!(api::ClimbingSettings: Clone, Copy, Default, PartialEq, Send, Sync, serde::Serialize, serde::de::DeserializeOwned, std::fmt::Debug);
struct ClimbingSettings(api::ClimbingSettings);
impl ClimbingSettings {
    fn validate(&self) -> Result<(), keyloom_motion::SettingsError> { api::ClimbingSettings::validate(&self.0) }
}
fn climbing_settings_fields(it: &api::ClimbingSettings) {
    let _: &f32 = &it.speed;
    let _: &f32 = &it.acceleration;
    let _: &f32 = &it.min_slope;
    let _: &f32 = &it.probe_start;
    let _: &f32 = &it.reach;
    let _: &f32 = &it.hold_rate;
    let _: &f32 = &it.pull_up_speed;
}

has_traits!(api::CombatSettings: Clone, Copy, Default, PartialEq, Send, Sync, serde::Serialize, serde::de::DeserializeOwned, std::fmt::Debug);
struct CombatSettings(api::CombatSettings);
impl CombatSettings {
    fn validate(&self) -> Result<(), keyloom_motion::SettingsError> { api::CombatSettings::validate(&self.0) }
}
fn combat_settings_fields(it: &api::CombatSettings) {
    let _: &f32 = &it.max_stamina;
    let _: &f32 = &it.max_health;
    let _: &f32 = &it.dash_drain;
    let _: &f32 = &it.idle_restore;
    let _: &f32 = &it.roll_cost;
    let _: &f32 = &it.roll_time;
    let _: &f32 = &it.roll_distance;
    let _: &f32 = &it.dash_roll_rate;
    let _: &f32 = &it.attack_time;
    let _: &f32 = &it.special_time;
}
