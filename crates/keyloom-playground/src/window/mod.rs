//! The real window: winit's event loop, and the pace of frames.

mod game_loop;
mod game_window;
#[cfg(feature = "gamepad")]
mod rumble;
mod saved;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use crate::session::Session;
use game_window::{Drawn, GameWindow};

const MOST_FRAMES_A_SECOND: u32 = 500;
/// Between frames while the window is out of sight, when no display paces them.
const HIDDEN_PACE: Duration = Duration::from_millis(50);

/// Why there can be no window.
pub struct Unavailable(pub String);

/// Plays until the window closes.
pub fn run(session: &mut Session) -> anyhow::Result<Option<Unavailable>> {
    let Ok(event_loop) = EventLoop::new() else {
        return Ok(Some(Unavailable("There is no display to open a window on.".to_owned())));
    };
    let mut app =
        App { session, game_window: None, next_frame: Instant::now(), interrupted: Arc::default(), outcome: Ok(None) };
    event_loop.run_app(&mut app)?;
    app.outcome
}

struct App<'a, 'b> {
    session: &'a mut Session<'b>,
    game_window: Option<GameWindow>,
    next_frame: Instant,
    interrupted: Arc<AtomicBool>,
    outcome: anyhow::Result<Option<Unavailable>>,
}

impl App<'_, '_> {
    fn frame(&mut self, event_loop: &ActiveEventLoop) {
        let Some(game_window) = &mut self.game_window else { return };
        let limit = self.session.options.fps.filter(|_| !self.session.is_scripted());
        self.next_frame = Instant::now() + Duration::from_secs(1) / limit.map_or(MOST_FRAMES_A_SECOND, |fps| fps.get());
        match game_window.frame(self.session) {
            Ok(Drawn::Shown) => {}
            Ok(Drawn::Hidden) => self.next_frame += HIDDEN_PACE,
            Ok(Drawn::Last) => event_loop.exit(),
            Err(error) => {
                self.outcome = Err(error);
                event_loop.exit();
            }
        }
    }
}

impl ApplicationHandler for App<'_, '_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.game_window.is_some() {
            return;
        }
        match GameWindow::open(event_loop, self.session) {
            Ok(game_window) => self.game_window = Some(game_window),
            Err(error) => {
                self.outcome = Ok(Some(Unavailable(format!("The window cannot be opened: {error:#}"))));
                return event_loop.exit();
            }
        }
        // So that Ctrl+C in the terminal still writes the recording. If this fails, it ends the program as usual.
        let interrupted = self.interrupted.clone();
        let _ = ctrlc::set_handler(move || {
            if interrupted.swap(true, Ordering::Relaxed) {
                std::process::exit(1);
            }
        });
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match (event, &mut self.game_window) {
            (WindowEvent::CloseRequested | WindowEvent::Destroyed, _) => event_loop.exit(),
            (WindowEvent::RedrawRequested, _) if !event_loop.exiting() => self.frame(event_loop),
            (event, Some(game_window)) => game_window.window_event(&event, self.session),
            (_, None) => {}
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let Some(game_window) = &mut self.game_window {
            game_window.device_event(&event);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.interrupted.load(Ordering::Relaxed) {
            return event_loop.exit();
        }
        let now = Instant::now();
        if let Some(game_window) = self.game_window.as_ref().filter(|_| now >= self.next_frame) {
            game_window.window.request_redraw();
            self.next_frame = now + HIDDEN_PACE;
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go before the display that it belongs to.
        self.game_window = None;
    }
}
