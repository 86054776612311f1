use std::sync::Arc;
use std::time::Duration;

use keyloom::EventSink;

has_traits!(keyloom_winit::WindowDevices: std::fmt::Debug);
struct WindowDevices(keyloom_winit::WindowDevices);
impl WindowDevices {
    fn new(display: winit::event_loop::OwnedDisplayHandle) -> keyloom_winit::WindowDevices { keyloom_winit::WindowDevices::new(display) }
    fn with_pixels_per_notch(self, pixels: f32) -> keyloom_winit::WindowDevices { self.0.with_pixels_per_notch(pixels) }
    fn window_event(&mut self, window: winit::window::WindowId, event: &winit::event::WindowEvent) { self.0.window_event(window, event) }
    fn device_event(&mut self, event: &winit::event::DeviceEvent) { self.0.device_event(event) }
    fn poll_at(&mut self, now: Duration, sink: &mut impl EventSink) { self.0.poll_at(now, sink) }
    fn time_source(&self) -> Option<keyloom_winit::TimeSource> { self.0.time_source() }
    fn has_focus(&self) -> bool { self.0.has_focus() }
    fn grab_cursor(&mut self, window: &Arc<winit::window::Window>) -> Result<(), winit::error::ExternalError> { self.0.grab_cursor(window) }
    fn release_cursor(&mut self) { self.0.release_cursor() }
    fn is_cursor_grabbed(&self) -> bool { self.0.is_cursor_grabbed() }
    fn set_confined_on_x11(&mut self, confined: bool) { self.0.set_confined_on_x11(confined) }
}

has_traits!(keyloom_winit::TimeSource: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn time_source_variants(it: keyloom_winit::TimeSource) {
    use keyloom_winit::TimeSource as It;
    match it {
        It::X11 | It::Wayland | It::Windows | It::MacOs => {}
        _ => {}
    }
}

has_traits!(keyloom_winit::EventSender: Clone, Send, Sync, std::fmt::Debug, EventSink);
has_traits!(keyloom_winit::EventReceiver: Send, std::fmt::Debug);
fn stamping_channel() -> (keyloom_winit::EventSender, keyloom_winit::EventReceiver) { keyloom_winit::stamping_channel() }
fn receive(receiver: &mut keyloom_winit::EventReceiver, now: Duration, sink: &mut impl EventSink) { receiver.poll_at(now, sink) }

fn poll_gamepads(gamepads: &mut keyloom_gilrs::Gamepads, now: Duration, sink: &mut impl EventSink) { gamepads.poll_at(now, sink) }
fn poll_gilrs(adapter: &mut keyloom_gilrs::GilrsAdapter, now: Duration, gilrs: &mut keyloom_gilrs::gilrs::Gilrs, sink: &mut impl EventSink) { adapter.poll_at(now, gilrs, sink) }

fn deliver_to_any_sink(clock: &mut keyloom::EventClock, sink: &mut dyn EventSink) { clock.deliver(None, Duration::ZERO, sink) }
