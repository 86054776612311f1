//! Feeds a winit window's keys, mouse and focus to Keyloom, each event at the time when it happened.
//!
//! ```no_run
//! use std::time::Instant;
//!
//! use keyloom::Input;
//! use keyloom_winit::WindowDevices;
//! use winit::application::ApplicationHandler;
//! use winit::event::{DeviceEvent, DeviceId, WindowEvent};
//! use winit::event_loop::ActiveEventLoop;
//! use winit::window::WindowId;
//!
//! struct Game {
//!     devices: WindowDevices, // from `WindowDevices::new(event_loop.owned_display_handle())`
//!     input: Input,
//!     start: Instant,
//! }
//!
//! impl ApplicationHandler for Game {
//!     fn resumed(&mut self, _: &ActiveEventLoop) { /* create the window */ }
//!
//!     fn window_event(&mut self, _: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
//!         self.devices.window_event(window, &event);
//!     }
//!
//!     fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
//!         self.devices.device_event(&event);
//!     }
//!
//!     fn about_to_wait(&mut self, _: &ActiveEventLoop) {
//!         let now = self.start.elapsed();
//!         self.devices.poll_at(now, &mut self.input);
//!         self.input.update(now - self.input.now());
//!     }
//! }
//! ```
//!
//! [`WinitAdapter`] is the part of [`WindowDevices`] that only translates, and asks the system nothing. It serves
//! tests, and with [`stamping_channel`] a game that runs on another thread.

mod absolute;
mod adapter;
mod channel;
mod cursor;
mod devices;
mod echo;
mod key_codes;
mod key_input;
mod modifiers;
mod mouse_buttons;
mod platform;
#[cfg(test)]
mod platform_tests;
mod system;
mod touch;
mod wheel;

pub use adapter::WinitAdapter;
pub use channel::{EventReceiver, EventSender, stamping_channel};
pub use devices::WindowDevices;
pub use key_input::KeyInput;
pub use system::TimeSource;
