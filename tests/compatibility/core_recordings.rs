use keyloom as api;

has_traits!(api::Key: std::str::FromStr<Err = api::LookupError>);
has_traits!(api::ControlKind: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn control_kind_variants(it: &api::ControlKind) {
    use api::ControlKind as It;
    let _ = matches!(it, It::Button | It::Axis | It::Vector | It::Displacement | It::Position);
}
fn rebind_error_variants(reason: String) -> api::RebindError { api::RebindError::TooMany(reason) }
fn input_name_kind(it: &api::InputName) -> api::ControlKind { api::InputName::kind(it) }
fn slot_device(it: &api::Slot) -> Option<api::Device> { api::Slot::device(it) }
fn callback_begin_capture(it: &mut api::CallbackEvent<'_, bool>, options: api::Capture) { api::CallbackEvent::begin_capture(it, options) }

struct Input(api::Input);
impl Input {
    fn triggered(&self, action: impl Into<api::AnyAction>) -> bool { api::Input::triggered(&self.0, action) }
    fn try_reload(&mut self, mapping: &api::Mapping) -> Result<(), api::LoadError> { api::Input::try_reload(&mut self.0, mapping) }
    fn is_recording(&self) -> bool { api::Input::is_recording(&self.0) }
}

struct Players(api::Players);
impl Players {
    fn try_reload(&mut self, mapping: &api::Mapping) -> Result<(), api::LoadError> { api::Players::try_reload(&mut self.0, mapping) }
    fn start_recording(&mut self) { api::Players::start_recording(&mut self.0) }
    fn is_recording(&self) -> bool { api::Players::is_recording(&self.0) }
    fn stop_recording(&mut self) -> Option<api::Script> { api::Players::stop_recording(&mut self.0) }
}

struct Script(api::Script);
impl Script {
    fn is_cut(&self) -> bool { api::Script::is_cut(&self.0) }
    fn player_count(&self) -> usize { api::Script::player_count(&self.0) }
}

struct Playback(api::Playback);
impl Playback {
    fn player(self, index: usize) -> api::Playback { api::Playback::player(self.0, index) }
    fn step_players(&mut self, players: &mut api::Players) -> Option<api::Frame> { api::Playback::step_players(&mut self.0, players) }
    fn write_trace(self, input: &mut api::Input, out: impl std::io::Write) -> std::io::Result<()> { api::Playback::write_trace(self.0, input, out) }
}
