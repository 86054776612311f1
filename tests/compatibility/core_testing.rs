use keyloom as api;

has_traits!(api::BindingExplanation: Clone, PartialEq, Send, Sync, std::fmt::Debug);
fn binding_explanation_fields(it: &api::BindingExplanation) {
    let _: &String = &it.context;
    let _: &Vec<api::InputName> = &it.inputs;
    let _: &[f32; 3] = &it.raw;
    let _: &Vec<api::ValueStep> = &it.steps;
    let _: &Vec<String> = &it.triggers;
    let _: &Option<api::Obstacle> = &it.obstacle;
}

has_traits!(api::Explanation: Clone, PartialEq, Send, Sync, std::fmt::Debug, std::fmt::Display);
fn explanation_fields(it: &api::Explanation) {
    let _: &String = &it.action;
    let _: &api::ValueKind = &it.kind;
    let _: &std::time::Duration = &it.time;
    let _: &api::ActionState = &it.state;
    let _: &[f32; 3] = &it.value;
    let _: &Option<api::Obstacle> = &it.obstacle;
    let _: &Vec<api::BindingExplanation> = &it.bindings;
    let _: &Vec<api::ValueStep> = &it.steps;
    let _: &Vec<String> = &it.triggers;
}

has_traits!(api::Obstacle: Clone, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::fmt::Display);
struct Obstacle(api::Obstacle);
impl Obstacle {
    fn kind(&self) -> api::ObstacleKind { api::Obstacle::kind(&self.0) }
}

has_traits!(api::ObstacleKind: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn obstacle_kind_variants(it: &api::ObstacleKind) {
    use api::ObstacleKind as It;
    match it {
        It::Unbound | It::ContextInactive | It::NoFocus | It::DeviceTaken | It::Paused | It::HiddenByContext => {}
        It::HiddenByChord | It::GateClosed | It::NoInput | It::ShortcutNotMatched | It::HiddenByShortcut => {}
        It::WaitingForFreshPress | It::InsideDeadZone | It::ValueIsZero | It::BelowThreshold | It::TriggerNotMet => {}
        _ => {}
    }
}

has_traits!(api::ValueStep: Clone, PartialEq, Send, Sync, std::fmt::Debug);
fn value_step_fields(it: &api::ValueStep) {
    let _: &String = &it.label;
    let _: &[f32; 3] = &it.value;
}

has_traits!(api::Harness: Clone, Send, Sync, std::fmt::Debug);
struct Harness(api::Harness);
impl Harness {
    fn new(mapping: &api::Mapping) -> api::Harness { api::Harness::new(mapping) }
    fn with_input(input: api::Input) -> api::Harness { api::Harness::with_input(input) }
    fn script(self, text: &str) -> api::Harness { api::Harness::script(self.0, text) }
    fn then(self, line: &str) -> api::Harness { api::Harness::then(self.0, line) }
    fn press(self, button: &str) -> api::Harness { api::Harness::press(self.0, button) }
    fn release(self, button: &str) -> api::Harness { api::Harness::release(self.0, button) }
    fn tap(self, button: &str) -> api::Harness { api::Harness::tap(self.0, button) }
    fn wait(self, time: std::time::Duration) -> api::Harness { api::Harness::wait(self.0, time) }
    fn wait_ms(self, milliseconds: u64) -> api::Harness { api::Harness::wait_ms(self.0, milliseconds) }
    fn end(self) -> api::Harness { api::Harness::end(self.0) }
    fn fps(self, rate: u32) -> api::Harness { api::Harness::fps(self.0, rate) }
    fn trace(&self) -> api::Trace { api::Harness::trace(&self.0) }
    fn run<S: ?Sized>(&self, callbacks: &mut api::Callbacks<S>, state: &mut S) -> api::Trace { api::Harness::run::<S>(&self.0, callbacks, state) }
    fn run_with(&self, after_frame: impl FnMut(&mut api::Input, std::time::Duration)) -> api::Trace { api::Harness::run_with(&self.0, after_frame) }
    fn assert_same_edges_at_any_frame_rate(&self) { api::Harness::assert_same_edges_at_any_frame_rate(&self.0) }
}

has_traits!(api::Script: Clone, Send, Sync, std::fmt::Debug, std::fmt::Display);
struct Script(api::Script);
impl Script {
    fn parse(text: &str, mapping: &api::Mapping) -> Result<api::Script, api::LoadError> { api::Script::parse(text, mapping) }
    fn from_file(path: impl AsRef<std::path::Path>, mapping: &api::Mapping) -> Result<api::Script, api::LoadError> { api::Script::from_file(path, mapping) }
    fn duration(&self) -> std::time::Duration { api::Script::duration(&self.0) }
}

fn parse_duration(text: &str) -> Result<std::time::Duration, api::LookupError> { api::parse_duration(text) }

has_traits!(api::Frame: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug);
struct Frame(api::Frame);
impl Frame {
    fn number(&self) -> u64 { api::Frame::number(&self.0) }
    fn dt(&self) -> std::time::Duration { api::Frame::dt(&self.0) }
    fn end(&self) -> std::time::Duration { api::Frame::end(&self.0) }
}

has_traits!(api::FrameRate: Clone, Copy, Default, Eq, Ord, PartialEq, PartialOrd, Send, Sync, std::fmt::Debug, std::fmt::Display, std::hash::Hash, std::str::FromStr);
struct FrameRate(api::FrameRate);
impl FrameRate {
    const fn new(frames_a_second: u32) -> Option<api::FrameRate> { api::FrameRate::new(frames_a_second) }
    const fn get(self) -> u32 { api::FrameRate::get(self.0) }
}

has_traits!(api::Playback: Clone, Send, Sync, std::fmt::Debug);
struct Playback(api::Playback);
impl Playback {
    fn new(script: &api::Script, rate: Option<api::FrameRate>) -> api::Playback { api::Playback::new(script, rate) }
    fn until(self, end: std::time::Duration) -> api::Playback { api::Playback::until(self.0, end) }
    fn step(&mut self, input: &mut api::Input) -> Option<api::Frame> { api::Playback::step(&mut self.0, input) }
}

has_traits!(api::Trace: Clone, Default, Send, Sync, std::fmt::Debug, std::fmt::Display);
struct Trace(api::Trace);
impl Trace {
    fn new() -> api::Trace { api::Trace::new() }
    fn record(&mut self, input: &api::Input) { api::Trace::record(&mut self.0, input) }
    fn edges(&self) -> String { api::Trace::edges(&self.0) }
}
