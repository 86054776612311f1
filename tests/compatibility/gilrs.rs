use keyloom_gilrs as api;

has_traits!(api::GilrsAdapter: Default, Send, Sync, std::fmt::Debug);
struct GilrsAdapter(api::GilrsAdapter);
impl GilrsAdapter {
    fn new() -> api::GilrsAdapter { api::GilrsAdapter::new() }
    fn poll(&mut self, gilrs: &mut api::gilrs::Gilrs, sink: &mut impl keyloom::EventSink) { api::GilrsAdapter::poll(&mut self.0, gilrs, sink) }
    fn gamepad_id(&self, pad: keyloom::PadId) -> Option<api::gilrs::GamepadId> { api::GilrsAdapter::gamepad_id(&self.0, pad) }
}

has_traits!(api::Error: Clone, Send, Sync, std::error::Error, std::fmt::Debug, std::fmt::Display);

has_traits!(api::Gamepads: Send, std::fmt::Debug);
struct Gamepads(api::Gamepads);
impl Gamepads {
    fn new() -> Result<api::Gamepads, api::Error> { api::Gamepads::new() }
    fn poll(&mut self, sink: &mut impl keyloom::EventSink) { api::Gamepads::poll(&mut self.0, sink) }
    fn name(&self, pad: keyloom::PadId) -> Option<String> { api::Gamepads::name(&self.0, pad) }
}
