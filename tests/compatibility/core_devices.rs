use keyloom as api;

has_traits!(api::Button: Clone, Copy, Eq, From<api::Key>, From<api::MouseButton>, From<api::PadButton>, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn button_variants(it: &api::Button) {
    use api::Button as It;
    match it {
        It::Key(a) => { let _: &api::Key = a; }
        It::Mouse(a) => { let _: &api::MouseButton = a; }
        It::Pad(a, b) => { let _: &api::PadId = a; let _: &api::PadButton = b; }
        _ => {}
    }
}

has_traits!(api::CustomInput: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);

has_traits!(api::Device: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn device_variants(it: &api::Device) {
    use api::Device as It;
    match it {
        It::Keyboard | It::Mouse | It::Pad | It::Custom => {}
        _ => {}
    }
}

has_traits!(api::DeviceEvent: Clone, Copy, PartialEq, Send, Sync, std::fmt::Debug);
struct DeviceEvent(api::DeviceEvent);
impl DeviceEvent {
    fn press(button: impl Into<api::Button>) -> api::DeviceEvent { api::DeviceEvent::press(button) }
    fn release(button: impl Into<api::Button>) -> api::DeviceEvent { api::DeviceEvent::release(button) }
}
fn device_event_variants(it: &api::DeviceEvent) {
    use api::DeviceEvent as It;
    match it {
        It::Press(a) => { let _: &api::Button = a; }
        It::Release(a) => { let _: &api::Button = a; }
        It::Held(a) => { let _: &api::Button = a; }
        It::KeyLabel(a, b) => { let _: &api::Key = a; let _: &char = b; }
        It::MouseMotion(a) => { let _: &[f32; 2] = a; }
        It::Scroll(a) => { let _: &[f32; 2] = a; }
        It::MousePosition(a) => { let _: &[f32; 2] = a; }
        It::Stick(a, b, c) => { let _: &api::PadId = a; let _: &api::Stick = b; let _: &[f32; 2] = c; }
        It::Axis(a, b, c) => { let _: &api::PadId = a; let _: &api::PadAxis = b; let _: &f32 = c; }
        It::PadConnected(a, b) => { let _: &api::PadId = a; let _: &api::PadModel = b; }
        It::PadDisconnected(a) => { let _: &api::PadId = a; }
        It::Custom(a, b) => { let _: &api::CustomInput = a; let _: &[f32; 3] = b; }
        It::FocusLost | It::FocusGained => {}
        _ => {}
    }
}

#[derive(Clone, Debug)]
struct WholeEventSink;
impl api::EventSink for WholeEventSink {
    fn handle(&mut self, event: api::DeviceEvent) { unreachable!() }
}

has_traits!(api::MouseButton: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn mouse_button_variants(it: &api::MouseButton) {
    use api::MouseButton as It;
    match it {
        It::Left | It::Right | It::Middle | It::Back | It::Forward => {}
        _ => {}
    }
}

has_traits!(api::Key: Clone, Copy, Eq, Ord, PartialEq, PartialOrd, Send, Sync, std::fmt::Debug, std::hash::Hash);
struct Key(api::Key);
const _: &[api::Key] = api::Key::ALL;
impl Key {
    const fn name(self) -> &'static str { api::Key::name(self.0) }
    const fn code(self) -> &'static str { api::Key::code(self.0) }
    fn from_code(code: &str) -> Option<api::Key> { api::Key::from_code(code) }
}
fn key_variants(it: &api::Key) {
    use api::Key as It;
    match it {
        It::A | It::B | It::C | It::D | It::E | It::F | It::G | It::H | It::I | It::J | It::K | It::L | It::M => {}
        It::N | It::O | It::P | It::Q | It::R | It::S | It::T | It::U | It::V | It::W | It::X | It::Y | It::Z => {}
        It::Digit0 | It::Digit1 | It::Digit2 | It::Digit3 | It::Digit4 | It::Digit5 | It::Digit6 | It::Digit7 => {}
        It::Digit8 | It::Digit9 | It::Space | It::Enter | It::Escape | It::Tab | It::Backspace | It::Up => {}
        It::Down | It::Left | It::Right | It::LeftShift | It::RightShift | It::LeftCtrl | It::RightCtrl => {}
        It::LeftAlt | It::RightAlt | It::LeftMeta | It::RightMeta | It::Backquote | It::Minus | It::Equal => {}
        It::LeftBracket | It::RightBracket | It::Backslash | It::Semicolon | It::Quote | It::Comma | It::Period => {}
        It::Slash | It::CapsLock | It::ContextMenu | It::Insert | It::Delete | It::Home | It::End | It::PageUp => {}
        It::PageDown | It::PrintScreen | It::ScrollLock | It::Pause | It::Help | It::NumLock | It::Numpad0 => {}
        It::Numpad1 | It::Numpad2 | It::Numpad3 | It::Numpad4 | It::Numpad5 | It::Numpad6 | It::Numpad7 => {}
        It::Numpad8 | It::Numpad9 | It::NumpadAdd | It::NumpadSubtract | It::NumpadMultiply | It::NumpadDivide => {}
        It::NumpadDecimal | It::NumpadEnter | It::NumpadEqual | It::NumpadComma | It::NumpadBackspace => {}
        It::NumpadClear | It::NumpadClearEntry | It::NumpadHash | It::NumpadStar | It::NumpadParenLeft => {}
        It::NumpadParenRight | It::NumpadMemoryAdd | It::NumpadMemoryClear | It::NumpadMemoryRecall => {}
        It::NumpadMemoryStore | It::NumpadMemorySubtract | It::F1 | It::F2 | It::F3 | It::F4 | It::F5 | It::F6 => {}
        It::F7 | It::F8 | It::F9 | It::F10 | It::F11 | It::F12 | It::F13 | It::F14 | It::F15 | It::F16 | It::F17 => {}
        It::F18 | It::F19 | It::F20 | It::F21 | It::F22 | It::F23 | It::F24 | It::F25 | It::F26 | It::F27 => {}
        It::F28 | It::F29 | It::F30 | It::F31 | It::F32 | It::F33 | It::F34 | It::F35 | It::IntlBackslash => {}
        It::IntlRo | It::IntlYen | It::Convert | It::NonConvert | It::KanaMode | It::Hiragana | It::Katakana => {}
        It::Lang1 | It::Lang2 | It::Lang3 | It::Lang4 | It::Lang5 | It::Fn | It::FnLock | It::BrowserBack => {}
        It::BrowserFavorites | It::BrowserForward | It::BrowserHome | It::BrowserRefresh | It::BrowserSearch => {}
        It::BrowserStop | It::Eject | It::LaunchApp1 | It::LaunchApp2 | It::LaunchMail | It::MediaPlayPause => {}
        It::MediaSelect | It::MediaStop | It::MediaTrackNext | It::MediaTrackPrevious | It::Power | It::Sleep => {}
        It::WakeUp | It::AudioVolumeDown | It::AudioVolumeMute | It::AudioVolumeUp | It::Hyper | It::Super => {}
        It::Turbo | It::Abort | It::Resume | It::Suspend | It::Again | It::Copy | It::Cut | It::Find | It::Open => {}
        It::Paste | It::Props | It::Select | It::Undo => {}
        _ => {}
    }
}

has_traits!(api::PadAxis: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn pad_axis_variants(it: &api::PadAxis) {
    use api::PadAxis as It;
    match it {
        It::Numbered(a) => { let _: &u8 = a; }
        It::LeftTrigger | It::RightTrigger => {}
        _ => {}
    }
}

has_traits!(api::PadButton: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn pad_button_variants(it: &api::PadButton) {
    use api::PadButton as It;
    match it {
        It::Numbered(a) => { let _: &u8 = a; }
        It::South | It::East | It::West | It::North | It::DpadUp | It::DpadDown | It::DpadLeft | It::DpadRight => {}
        It::Start | It::Select | It::Home | It::LeftBumper | It::RightBumper | It::LeftStickPress => {}
        It::RightStickPress => {}
        _ => {}
    }
}

has_traits!(api::PadFamily: Clone, Copy, Default, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn pad_family_variants(it: &api::PadFamily) {
    use api::PadFamily as It;
    match it {
        It::Xbox | It::PlayStation | It::Nintendo => {}
        _ => {}
    }
}

has_traits!(api::PadId: Clone, Copy, Default, Eq, Ord, PartialEq, PartialOrd, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn pad_id_fields(it: &api::PadId) {
    let _: &u8 = &it.0;
}

has_traits!(api::PadModel: Clone, Copy, Default, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
struct PadModel(api::PadModel);
impl PadModel {
    const fn new(vendor: u16, product: u16) -> api::PadModel { api::PadModel::new(vendor, product) }
    const fn vendor(self) -> u16 { api::PadModel::vendor(self.0) }
    const fn product(self) -> u16 { api::PadModel::product(self.0) }
    const fn family(self) -> api::PadFamily { api::PadModel::family(self.0) }
}

has_traits!(api::Stick: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn stick_variants(it: &api::Stick) {
    use api::Stick as It;
    match it {
        It::Left | It::Right => {}
    }
}

has_traits!(api::InputName: Clone, Eq, From<api::Key>, From<api::MouseButton>, From<api::PadButton>, PartialEq, Send, Sync, std::fmt::Debug, std::fmt::Display, std::hash::Hash, std::str::FromStr);
struct InputName(api::InputName);
impl InputName {
    fn all() -> impl Iterator<Item = api::InputName> { api::InputName::all() }
    fn device(&self) -> api::Device { api::InputName::device(&self.0) }
    fn parts(&self) -> impl Iterator<Item = api::InputName> + '_ { api::InputName::parts(&self.0) }
    fn keys(&self) -> impl Iterator<Item = api::Key> + '_ { api::InputName::keys(&self.0) }
}
