use keyloom_winit as api;

has_traits!(api::WinitAdapter: Default, Send, Sync, std::fmt::Debug);
struct WinitAdapter(api::WinitAdapter);
impl WinitAdapter {
    fn new() -> api::WinitAdapter { api::WinitAdapter::new() }
    fn with_pixels_per_notch(self, pixels: f32) -> api::WinitAdapter { api::WinitAdapter::with_pixels_per_notch(self.0, pixels) }
    fn window_event(&mut self, event: &winit::event::WindowEvent, sink: &mut impl keyloom::EventSink) { api::WinitAdapter::window_event(&mut self.0, event, sink) }
    fn device_event(&mut self, event: &winit::event::DeviceEvent, sink: &mut impl keyloom::EventSink) { api::WinitAdapter::device_event(&mut self.0, event, sink) }
    fn key_input(&mut self, input: api::KeyInput, sink: &mut impl keyloom::EventSink) { api::WinitAdapter::key_input(&mut self.0, input, sink) }
    fn has_focus(&self) -> bool { api::WinitAdapter::has_focus(&self.0) }
    fn grab_cursor(&mut self, window: &std::sync::Arc<winit::window::Window>) -> Result<(), winit::error::ExternalError> { api::WinitAdapter::grab_cursor(&mut self.0, window) }
    fn release_cursor(&mut self) { api::WinitAdapter::release_cursor(&mut self.0) }
    fn is_cursor_grabbed(&self) -> bool { api::WinitAdapter::is_cursor_grabbed(&self.0) }
    fn set_confined_on_x11(&mut self, confined: bool) { api::WinitAdapter::set_confined_on_x11(&mut self.0, confined) }
}

has_traits!(api::KeyInput: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug);
struct KeyInput(api::KeyInput);
impl KeyInput {
    fn press(key: impl Into<winit::keyboard::PhysicalKey>) -> api::KeyInput { api::KeyInput::press(key) }
    fn release(key: impl Into<winit::keyboard::PhysicalKey>) -> api::KeyInput { api::KeyInput::release(key) }
    fn repeat(self) -> api::KeyInput { api::KeyInput::repeat(self.0) }
    fn synthetic(self) -> api::KeyInput { api::KeyInput::synthetic(self.0) }
    fn label(self, character: char) -> api::KeyInput { api::KeyInput::label(self.0, character) }
}
