//! Drives a real X11 window under Xvfb with xdotool. A process has one event loop, so this is one test.
#![cfg(all(target_os = "linux", feature = "x11"))]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use keyloom::DeviceEvent::{FocusGained, FocusLost, Held, KeyLabel, MouseMotion, MousePosition, Scroll};
use keyloom::{DeviceEvent, Key, MouseButton};
use keyloom_winit::WinitAdapter;
use winit::application::ApplicationHandler;
use winit::event::{DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::pump_events::EventLoopExtPumpEvents;
use winit::platform::x11::EventLoopBuilderExtX11;
use winit::window::{Window, WindowId};

// X key codes.
const W: u8 = 25;
const LEFT_BRACKET: u8 = 34;
const LEFT_SHIFT: u8 = 50;
const RIGHT_ALT: u8 = 108;

#[test]
fn a_real_window_reports_what_the_player_did() {
    let Some(_server) = Server::start() else { return };
    let mut desktop = Desktop::open();
    keys_and_buttons_arrive_once(&mut desktop);
    motion_is_exact_before_during_and_after_a_grab(&mut desktop);
    a_change_of_focus_makes_no_press_or_release(&mut desktop);
    labels_follow_the_layout_and_not_the_modifiers(&mut desktop);
}

fn keys_and_buttons_arrive_once(desktop: &mut Desktop) {
    xdotool(&format!("key {W} click 3 mousedown 4 mouseup 4"));
    desktop.expect(&[
        KeyLabel(Key::W, 'w'),
        DeviceEvent::press(Key::W),
        DeviceEvent::release(Key::W),
        DeviceEvent::press(MouseButton::Right),
        DeviceEvent::release(MouseButton::Right),
        Scroll([0.0, 1.0]),
    ]);
}

fn motion_is_exact_before_during_and_after_a_grab(desktop: &mut Desktop) {
    // Equal steps, all still queued when the grab begins or ends: the case that halving gets wrong.
    let three_steps = || xdotool(&"mousemove_relative 7 5 ".repeat(3));
    three_steps();
    desktop.grab();
    desktop.expect(&[MouseMotion([7.0, -5.0]); 3]);
    three_steps();
    desktop.expect(&[MouseMotion([7.0, -5.0]); 3]);

    xdotool("mousedown 1 mousemove_relative 900 0 mousemove_relative 900 0 mouseup 1 mousemove 100 100");
    let (far, button) = (MouseMotion([900.0, 0.0]), MouseButton::Left);
    let drag = [DeviceEvent::press(button), far, far, DeviceEvent::release(button)];
    desktop.expect(&drag);

    three_steps();
    desktop.app.adapter.release_cursor();
    three_steps();
    desktop.expect(&[MouseMotion([7.0, -5.0]); 6]);

    // A held button grabs the pointer too, but doubles nothing.
    xdotool("mousedown 1 mousemove_relative 900 0 mousemove_relative 900 0 mouseup 1 mousemove 100 100");
    desktop.expect(&drag);
    assert_eq!(desktop.app.position, [100.0, 100.0]);
}

fn a_change_of_focus_makes_no_press_or_release(desktop: &mut Desktop) {
    desktop.grab();
    xdotool(&format!("keydown {W} windowfocus {}", u64::from(desktop.app.windows[1].id())));
    desktop.expect(&[KeyLabel(Key::W, 'w'), DeviceEvent::press(Key::W), FocusLost]);
    assert!(!desktop.app.adapter.is_cursor_grabbed());
    assert!(xdotool("mousemove 1200 700 getmouselocation").starts_with("x:1200 y:700"), "the cursor is still confined");

    xdotool(&format!("mousemove 100 100 click 4 windowfocus {}", u64::from(desktop.app.windows[0].id())));
    desktop.expect(&[FocusGained, KeyLabel(Key::W, 'w'), Held(Key::W.into())]);
    // Long enough for the key to repeat.
    xdotool(&format!("sleep 0.3 keyup {W}"));
    desktop.expect(&[DeviceEvent::release(Key::W)]);
}

fn labels_follow_the_layout_and_not_the_modifiers(desktop: &mut Desktop) {
    assert!(Command::new("setxkbmap").arg("fr").status().unwrap().success());
    for (code, modifier) in [(LEFT_SHIFT, Key::LeftShift), (RIGHT_ALT, Key::RightAlt)] {
        xdotool(&format!("keydown {code} keydown {W} keyup {code} keyup {W}"));
        desktop.expect(&[
            DeviceEvent::press(modifier),
            KeyLabel(Key::W, 'z'),
            DeviceEvent::press(Key::W),
            DeviceEvent::release(modifier),
            DeviceEvent::release(Key::W),
        ]);
    }
    xdotool(&format!("key {LEFT_BRACKET}"));
    let dead_key = Key::LeftBracket;
    desktop.expect(&[KeyLabel(dead_key, '^'), DeviceEvent::press(dead_key), DeviceEvent::release(dead_key)]);
}

fn xdotool(commands: &str) -> String {
    let output = Command::new("xdotool").args(commands.split_whitespace()).output().unwrap();
    assert!(output.status.success(), "xdotool {commands}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

struct Server(Child);

impl Server {
    fn start() -> Option<Self> {
        let is_missing = |program: &&str| Command::new(program).arg("-help").output().is_err();
        if let Some(program) = ["Xvfb", "xdotool", "setxkbmap"].into_iter().find(is_missing) {
            assert!(std::env::var_os("CI").is_none(), "{program} is needed in CI");
            // Written directly, since the test harness hides `eprintln!`.
            let _ = writeln!(std::io::stderr(), "SKIPPED: the real-window test needs {program}");
            return None;
        }
        let arguments = "-displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset -ardelay 100".split(' ');
        let mut server = Self(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).spawn().unwrap());
        let display = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        // SAFETY: no other thread of this program uses the environment.
        #[allow(unsafe_code)]
        unsafe {
            std::env::set_var("DISPLAY", format!(":{display}"));
        }
        Some(server)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    app: App,
    event_loop: EventLoop<()>,
}

impl Desktop {
    fn open() -> Self {
        let event_loop = EventLoop::builder().with_x11().with_any_thread(true).build().unwrap();
        let mut desktop = Self { app: App::default(), event_loop };
        desktop.expect(&[FocusLost]);
        xdotool(&format!("mousemove 100 100 windowfocus {}", u64::from(desktop.app.windows[0].id())));
        desktop.expect(&[FocusGained]);
        desktop
    }

    fn grab(&mut self) {
        self.app.adapter.grab_cursor(&self.app.windows[0]).unwrap();
    }

    /// Asserts that exactly these events come, the cursor's position aside.
    #[track_caller]
    fn expect(&mut self, expected: &[DeviceEvent]) {
        let deadline = Instant::now() + Duration::from_secs(10);
        let mut pump = |app: &mut App| self.event_loop.pump_app_events(Some(Duration::from_millis(10)), app);
        while self.app.seen.len() < expected.len() && Instant::now() < deadline {
            pump(&mut self.app);
        }
        // A round trip, so that the server has also handled whatever the adapter asked of it.
        self.app.windows[0].inner_size();
        pump(&mut self.app);
        assert_eq!(std::mem::take(&mut self.app.seen), expected);
    }
}

#[derive(Default)]
struct App {
    /// The game's, then another for the focus to go to.
    windows: Vec<Arc<Window>>,
    adapter: WinitAdapter,
    seen: Vec<DeviceEvent>,
    position: [f32; 2],
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        for x in [0, 640] {
            let attributes = Window::default_attributes()
                .with_position(winit::dpi::PhysicalPosition::new(x, 0))
                .with_inner_size(winit::dpi::PhysicalSize::new(600, 400));
            self.windows.push(Arc::new(event_loop.create_window(attributes).unwrap()));
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        if window == self.windows[0].id() {
            self.adapter.window_event(&event, &mut |event| match event {
                MousePosition(position) => self.position = position,
                DeviceEvent::CursorLeft => {}
                event => self.seen.push(event),
            });
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: winit::event::DeviceEvent) {
        self.adapter.device_event(&event, &mut |event| self.seen.push(event));
    }
}
