//! A bare winit window that prints what the player does. Click to grab the mouse, and press Escape to free it.
//!
//! `cargo run --example window`

use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, Instant};

use keyloom::{Action, Input, Mapping};
use keyloom_gilrs::Gamepads;
use keyloom_winit::WindowDevices;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowId};

const MAPPING: &str = r#"
[actions]
move = "axis2d"
look = "axis2d"
grab = "bool"
free = "bool"

[contexts.game]
active = true

[contexts.game.bindings]
move = [{ up = "w", down = "s", left = "a", right = "d" }, "pad.left_stick"]
look = "mouse.motion"
grab = "mouse.left"
free = "escape"
"#;

const FRAME: Duration = Duration::from_millis(16);

struct Game {
    window: Option<Arc<Window>>,
    devices: WindowDevices,
    gamepads: Option<Gamepads>,
    input: Input,
    grab: Action<bool>,
    free: Action<bool>,
    start: Instant,
}

impl Game {
    fn frame(&mut self, now: Duration) {
        self.devices.poll_at(now, &mut self.input);
        if let Some(gamepads) = &mut self.gamepads {
            gamepads.poll_at(now, &mut self.input);
        }
        self.input.update(now - self.input.now());
        for event in self.input.events().iter().filter(|event| event.is_edge()) {
            let action = self.input.mapping().action_name(event.action());
            println!("{:.3?} {action} {:?} {:?}", event.time(), event.kind(), event.axes());
        }
        if self.input.fired(self.grab)
            && let Some(window) = &self.window
            && let Err(refusal) = self.devices.grab_cursor(window)
        {
            eprintln!("cannot grab the cursor: {refusal}");
        }
        if self.input.fired(self.free) {
            self.devices.release_cursor();
        }
    }
}

impl ApplicationHandler for Game {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let attributes = Window::default_attributes().with_title("Keyloom: WASD and the mouse");
        self.window = Some(Arc::new(event_loop.create_window(attributes).expect("the window opens")));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        self.devices.window_event(window, &event);
        if event == WindowEvent::CloseRequested {
            event_loop.exit();
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        self.devices.device_event(&event);
    }

    // A game that draws would run its frame on `RedrawRequested` instead.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = self.start.elapsed();
        if now >= self.input.now() + FRAME {
            self.frame(now);
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.start + self.input.now() + FRAME));
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let map = Mapping::from_toml(MAPPING)?;
    let event_loop = EventLoop::new()?;
    let mut game = Game {
        window: None,
        devices: WindowDevices::new(event_loop.owned_display_handle()),
        gamepads: Gamepads::new().inspect_err(|error| eprintln!("{error}")).ok(),
        input: Input::new(&map),
        grab: map.action("grab")?,
        free: map.action("free")?,
        start: Instant::now(),
    };
    Ok(event_loop.run_app(&mut game)?)
}
