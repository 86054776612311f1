//! A bare winit window that prints what the player does. Click to grab the mouse, and press Escape to free it.
//!
//! `cargo run --example window`

use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, Instant};

use keyloom::{Action, Input, Mapping};
use keyloom_winit::WinitAdapter;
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
move = { up = "w", down = "s", left = "a", right = "d" }
look = "mouse.motion"
grab = "mouse.left"
free = "escape"
"#;

const FRAME: Duration = Duration::from_millis(16);

struct Game {
    window: Option<Arc<Window>>,
    adapter: WinitAdapter,
    input: Input,
    grab: Action<bool>,
    free: Action<bool>,
    last_frame: Instant,
}

impl Game {
    fn frame(&mut self, dt: Duration) {
        self.input.update(dt);
        for event in self.input.events().iter().filter(|event| event.is_edge()) {
            println!("{} {:?} {:?}", self.input.mapping().action_name(event.action()), event.kind(), event.axes());
        }
        if self.input.fired(self.grab)
            && let Some(window) = &self.window
            && let Err(refusal) = self.adapter.grab_cursor(window)
        {
            eprintln!("cannot grab the cursor: {refusal}");
        }
        if self.input.fired(self.free) {
            self.adapter.release_cursor();
        }
    }
}

impl ApplicationHandler for Game {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let attributes = Window::default_attributes().with_title("Keyloom: WASD and the mouse");
        self.window = Some(Arc::new(event_loop.create_window(attributes).expect("the window opens")));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.adapter.window_event(&event, &mut self.input);
        if event == WindowEvent::CloseRequested {
            event_loop.exit();
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        self.adapter.device_event(&event, &mut self.input);
    }

    // A game that draws would run its frame on `RedrawRequested` instead.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let dt = self.last_frame.elapsed();
        if dt >= FRAME {
            self.last_frame += dt;
            self.frame(dt);
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.last_frame + FRAME));
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let map = Mapping::from_toml(MAPPING)?;
    let mut game = Game {
        window: None,
        adapter: WinitAdapter::new(),
        input: Input::new(&map),
        grab: map.action("grab")?,
        free: map.action("free")?,
        last_frame: Instant::now(),
    };
    Ok(EventLoop::new()?.run_app(&mut game)?)
}
