//! Feeds a winit window's keys, mouse and focus to Keyloom.
//!
//! ```no_run
//! use keyloom_winit::WinitAdapter;
//! use winit::application::ApplicationHandler;
//! use winit::event::{DeviceEvent, DeviceId, WindowEvent};
//! use winit::event_loop::ActiveEventLoop;
//! use winit::window::WindowId;
//!
//! struct Game<Input> {
//!     adapter: WinitAdapter,
//!     input: Input, // a `keyloom::Input`, or any other `EventSink`
//! }
//!
//! impl<Input: keyloom::EventSink> ApplicationHandler for Game<Input> {
//!     fn resumed(&mut self, _: &ActiveEventLoop) { /* create the window */ }
//!
//!     fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
//!         self.adapter.window_event(&event, &mut self.input);
//!     }
//!
//!     fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
//!         self.adapter.device_event(&event, &mut self.input);
//!     }
//! }
//! ```

mod adapter;
mod cursor;
mod echo;
mod key_codes;
mod key_input;

pub use adapter::WinitAdapter;
pub use key_input::KeyInput;
