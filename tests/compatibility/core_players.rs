use keyloom as api;

has_traits!(api::PlayerDevice: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn player_device_variants(it: &api::PlayerDevice) {
    use api::PlayerDevice as It;
    match it {
        It::Pad(a) => { let _: &api::PadId = a; }
        It::Keyboard | It::Mouse => {}
        _ => {}
    }
}

has_traits!(api::PlayerEvent: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn player_event_variants(it: &api::PlayerEvent) {
    use api::PlayerEvent as It;
    match it {
        It::Joined(a, b) => { let _: &api::PlayerId = a; let _: &api::PlayerDevice = b; }
        It::PadLost(a, b) => { let _: &api::PlayerId = a; let _: &api::PadId = b; }
        It::PadReturned(a, b) => { let _: &api::PlayerId = a; let _: &api::PadId = b; }
        _ => {}
    }
}

has_traits!(api::PlayerId: Clone, Copy, Eq, Ord, PartialEq, PartialOrd, Send, Sync, std::fmt::Debug, std::hash::Hash);
struct PlayerId(api::PlayerId);
impl PlayerId {
    fn index(self) -> usize { api::PlayerId::index(self.0) }
}

has_traits!(api::Players: Clone, Send, Sync, api::EventSink, std::fmt::Debug, std::ops::Index<api::PlayerId>, std::ops::IndexMut<api::PlayerId>);
struct Players(api::Players);
impl Players {
    fn new(mapping: &api::Mapping) -> api::Players { api::Players::new(mapping) }
    fn add(&mut self) -> api::PlayerId { api::Players::add(&mut self.0) }
    fn remove(&mut self, player: api::PlayerId) -> Option<api::Input> { api::Players::remove(&mut self.0, player) }
    fn get(&self, player: api::PlayerId) -> Option<&api::Input> { api::Players::get(&self.0, player) }
    fn get_mut(&mut self, player: api::PlayerId) -> Option<&mut api::Input> { api::Players::get_mut(&mut self.0, player) }
    fn len(&self) -> usize { api::Players::len(&self.0) }
    fn is_empty(&self) -> bool { api::Players::is_empty(&self.0) }
    fn mapping(&self) -> &api::Mapping { api::Players::mapping(&self.0) }
    fn iter(&self) -> impl Iterator<Item = (api::PlayerId, &api::Input)> { api::Players::iter(&self.0) }
    fn iter_mut(&mut self) -> impl Iterator<Item = (api::PlayerId, &mut api::Input)> { api::Players::iter_mut(&mut self.0) }
    fn assign(&mut self, player: api::PlayerId, device: api::PlayerDevice) { api::Players::assign(&mut self.0, player, device) }
    fn unassign(&mut self, player: api::PlayerId, device: api::PlayerDevice) { api::Players::unassign(&mut self.0, player, device) }
    fn devices(&self, player: api::PlayerId) -> Vec<api::PlayerDevice> { api::Players::devices(&self.0, player) }
    fn open_joining(&mut self, most: usize, buttons: impl IntoIterator<Item = api::InputName>) { api::Players::open_joining(&mut self.0, most, buttons) }
    fn close_joining(&mut self) { api::Players::close_joining(&mut self.0) }
    fn set_fallback(&mut self, player: Option<api::PlayerId>) { api::Players::set_fallback(&mut self.0, player) }
    fn handle(&mut self, event: api::DeviceEvent) { api::Players::handle(&mut self.0, event) }
    fn handle_at(&mut self, time: std::time::Duration, event: api::DeviceEvent) { api::Players::handle_at(&mut self.0, time, event) }
    fn update(&mut self, elapsed: std::time::Duration) { api::Players::update(&mut self.0, elapsed) }
    fn skip(&mut self, elapsed: std::time::Duration) { api::Players::skip(&mut self.0, elapsed) }
    fn reload(&mut self, mapping: &api::Mapping) { api::Players::reload(&mut self.0, mapping) }
    fn now(&self) -> std::time::Duration { api::Players::now(&self.0) }
    fn events(&self) -> &[api::PlayerEvent] { api::Players::events(&self.0) }
}

has_traits!(api::Glyph: Clone, Eq, PartialEq, Send, Sync, std::fmt::Debug);
struct Glyph(api::Glyph);
impl Glyph {
    fn id(&self) -> &str { api::Glyph::id(&self.0) }
    fn label(&self) -> &str { api::Glyph::label(&self.0) }
}

has_traits!(api::Prompt: Clone, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::fmt::Display);
struct Prompt(api::Prompt);
impl Prompt {
    fn label(&self) -> &str { api::Prompt::label(&self.0) }
    fn glyphs(&self) -> &[api::Glyph] { api::Prompt::glyphs(&self.0) }
}

has_traits!(api::Capture: Clone, Default, Send, Sync, std::fmt::Debug);
struct Capture(api::Capture);
impl Capture {
    fn new() -> api::Capture { api::Capture::new() }
    fn for_slot(slot: &api::Slot) -> api::Capture { api::Capture::for_slot(slot) }
    fn devices(self, devices: &[api::Device]) -> api::Capture { api::Capture::devices(self.0, devices) }
    fn timeout(self, timeout: std::time::Duration) -> api::Capture { api::Capture::timeout(self.0, timeout) }
    fn cancel_on(self, buttons: impl IntoIterator<Item = api::InputName>) -> api::Capture { api::Capture::cancel_on(self.0, buttons) }
    fn shortcuts(self, shortcuts: bool) -> api::Capture { api::Capture::shortcuts(self.0, shortcuts) }
}

has_traits!(api::Captured: Clone, Eq, PartialEq, Send, Sync, std::fmt::Debug);
fn captured_variants(it: &api::Captured) {
    use api::Captured as It;
    match it {
        It::Input(a) => { let _: &api::InputName = a; }
        It::Canceled | It::TimedOut => {}
        _ => {}
    }
}

has_traits!(api::OnConflict: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn on_conflict_variants(it: &api::OnConflict) {
    use api::OnConflict as It;
    match it {
        It::Swap | It::Replace | It::Allow => {}
        _ => {}
    }
}

has_traits!(api::RebindError: Clone, Eq, PartialEq, Send, Sync, std::error::Error, std::fmt::Debug, std::fmt::Display);
fn rebind_error_variants(it: &api::RebindError) {
    use api::RebindError as It;
    match it {
        It::Unsuitable(a) => { let _: &String = a; }
        It::Locked | It::TakenByLocked | It::Gone => {}
        _ => {}
    }
}

has_traits!(api::Overrides: Clone, Default, PartialEq, Send, Sync, std::fmt::Debug, std::fmt::Display);
struct Overrides(api::Overrides);
impl Overrides {
    fn new() -> api::Overrides { api::Overrides::new() }
    fn from_toml(text: &str) -> Result<api::Overrides, api::LoadError> { api::Overrides::from_toml(text) }
    fn to_toml(&self) -> String { api::Overrides::to_toml(&self.0) }
    fn is_empty(&self) -> bool { api::Overrides::is_empty(&self.0) }
    fn from_file(path: impl AsRef<std::path::Path>) -> Result<api::Overrides, api::LoadError> { api::Overrides::from_file(path) }
    fn from_file_if_exists(path: impl AsRef<std::path::Path>) -> Result<api::Overrides, api::LoadError> { api::Overrides::from_file_if_exists(path) }
    fn save(&self, path: impl AsRef<std::path::Path>) -> std::io::Result<()> { api::Overrides::save(&self.0, path) }
}

has_traits!(api::Slot: Clone, PartialEq, Send, Sync, std::fmt::Debug);
struct Slot(api::Slot);
impl Slot {
    fn context(&self) -> api::Context { api::Slot::context(&self.0) }
    fn action(&self) -> api::AnyAction { api::Slot::action(&self.0) }
    fn label(&self) -> &str { api::Slot::label(&self.0) }
    fn name(&self) -> Option<&str> { api::Slot::name(&self.0) }
    fn part(&self) -> Option<&'static str> { api::Slot::part(&self.0) }
    fn direction(&self) -> [f32; 3] { api::Slot::direction(&self.0) }
    fn input(&self) -> Option<&api::InputName> { api::Slot::input(&self.0) }
    fn default_input(&self) -> Option<&api::InputName> { api::Slot::default_input(&self.0) }
    fn is_locked(&self) -> bool { api::Slot::is_locked(&self.0) }
    fn another(&self) -> api::Slot { api::Slot::another(&self.0) }
    fn accepts(&self, input: &api::InputName) -> bool { api::Slot::accepts(&self.0, input) }
}

has_traits!(api::PressMode: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn press_mode_variants(it: &api::PressMode) {
    use api::PressMode as It;
    match it {
        It::Hold | It::Toggle => {}
        _ => {}
    }
}

has_traits!(api::Tuning: Clone, Copy, Default, PartialEq, Send, Sync, std::fmt::Debug);
fn tuning_fields(it: &api::Tuning) {
    let _: &f32 = &it.sensitivity;
    let _: &[bool; 3] = &it.invert;
    let _: &Option<f32> = &it.dead_zone;
    let _: &Option<api::PressMode> = &it.mode;
}

has_traits!(api::InputState: Clone, Default, Send, Sync, std::fmt::Debug);

has_traits!(api::PackedAction: Clone, Copy, Default, PartialEq, Send, Sync, serde::Serialize, serde::de::DeserializeOwned, std::fmt::Debug);
struct PackedAction(api::PackedAction);
impl PackedAction {
    fn continued(self) -> api::PackedAction { api::PackedAction::continued(self.0) }
}
