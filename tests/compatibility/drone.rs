use keyloom_drone as api;

has_traits!(api::DroneActions: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug);
struct DroneActions(api::DroneActions);
impl DroneActions {
    fn new(mapping: &keyloom::Mapping) -> Result<api::DroneActions, keyloom::LookupError> { api::DroneActions::new(mapping) }
    fn bind<S: ?Sized + 'static>(&self, callbacks: &mut keyloom::Callbacks<S>, intent: impl Fn(&mut S) -> &mut api::DroneIntent + Clone + Send + 'static) -> Vec<keyloom::CallbackId> { api::DroneActions::bind::<S>(&self.0, callbacks, intent) }
}
fn drone_actions_fields(it: &api::DroneActions) {
    let _: &keyloom::Action<[f32; 3]> = &it.movement;
    let _: &keyloom::Action<[f32; 2]> = &it.look;
    let _: &keyloom::Action<f32> = &it.roll;
}

const MAPPING: &str = api::MAPPING;

has_traits!(api::Drone: Clone, PartialEq, Send, Sync, std::fmt::Debug);
struct Drone(api::Drone);
impl Drone {
    fn new(settings: api::DroneSettings, pose: keyloom_motion::Pose) -> Result<api::Drone, keyloom_motion::SettingsError> { api::Drone::new(settings, pose) }
    fn update(&mut self, dt: std::time::Duration, intent: &mut api::DroneIntent, world: &(impl keyloom_motion::World + ?Sized)) { api::Drone::update(&mut self.0, dt, intent, world) }
    fn pose(&self) -> keyloom_motion::Pose { api::Drone::pose(&self.0) }
    fn camera_mount(&self) -> keyloom_motion::Pose { api::Drone::camera_mount(&self.0) }
    fn velocity(&self) -> [f32; 3] { api::Drone::velocity(&self.0) }
    fn is_grounded(&self) -> bool { api::Drone::is_grounded(&self.0) }
    fn settings(&self) -> &api::DroneSettings { api::Drone::settings(&self.0) }
    fn set_settings(&mut self, settings: api::DroneSettings) -> Result<(), keyloom_motion::SettingsError> { api::Drone::set_settings(&mut self.0, settings) }
    fn teleport(&mut self, pose: keyloom_motion::Pose) -> Result<(), keyloom_motion::SettingsError> { api::Drone::teleport(&mut self.0, pose) }
}

has_traits!(api::DroneIntent: Clone, Default, PartialEq, Send, Sync, std::fmt::Debug);
struct DroneIntent(api::DroneIntent);
impl DroneIntent {
    fn since(&mut self, ago: std::time::Duration) -> &mut api::DroneIntent { api::DroneIntent::since(&mut self.0, ago) }
}
fn drone_intent_fields(it: &api::DroneIntent) {
    let _: &[f32; 3] = &it.movement;
    let _: &[f32; 2] = &it.look;
    let _: &f32 = &it.roll;
}

has_traits!(api::DroneSettings: Clone, Copy, Default, PartialEq, Send, Sync, serde::Serialize, serde::de::DeserializeOwned, std::fmt::Debug);
struct DroneSettings(api::DroneSettings);
impl DroneSettings {
    fn validate(&self) -> Result<(), keyloom_motion::SettingsError> { api::DroneSettings::validate(&self.0) }
}
fn drone_settings_fields(it: &api::DroneSettings) {
    let _: &api::Style = &it.style;
    let _: &[f32; 3] = &it.size;
    let _: &f32 = &it.speed;
    let _: &f32 = &it.vertical_speed;
    let _: &f32 = &it.acceleration;
    let _: &f32 = &it.deceleration;
    let _: &f32 = &it.stop_speed;
    let _: &f32 = &it.roll_speed;
    let _: &f32 = &it.level_rate;
    let _: &f32 = &it.level_snap;
    let _: &api::Gravity = &it.gravity;
    let _: &f32 = &it.sink_speed;
    let _: &f32 = &it.ground_clearance;
    let _: &f32 = &it.ground_speed_factor;
    let _: &f32 = &it.tilt_angle;
    let _: &f32 = &it.tilt_rate;
    let _: &keyloom_motion::SpringArmSettings = &it.camera;
}

has_traits!(api::Gravity: Clone, Copy, Default, Eq, PartialEq, Send, Sync, serde::Serialize, serde::de::DeserializeOwned, std::fmt::Debug);
fn gravity_variants(it: &api::Gravity) {
    use api::Gravity as It;
    match it {
        It::WhenIdle | It::Always | It::Never => {}
        _ => {}
    }
}

has_traits!(api::Style: Clone, Copy, Default, Eq, PartialEq, Send, Sync, serde::Serialize, serde::de::DeserializeOwned, std::fmt::Debug);
fn style_variants(it: &api::Style) {
    use api::Style as It;
    match it {
        It::Free | It::Tilt => {}
        _ => {}
    }
}
