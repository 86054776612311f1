//! What each of winit's events becomes, in the orders that the platforms send them.

use std::time::Duration;

use keyloom::DeviceEvent::{FocusGained, FocusLost, Held, KeyLabel, MouseMotion, MousePosition, Scroll};
use keyloom::{DeviceEvent, Input, Key, Mapping, MouseButton};
use keyloom_winit::{KeyInput, WinitAdapter};
use winit::event::{self, DeviceId, ElementState, MouseScrollDelta, RawKeyEvent, TouchPhase, WindowEvent};
use winit::keyboard::{KeyCode, NativeKeyCode};

const DEVICE: DeviceId = DeviceId::dummy();

#[derive(Default)]
struct Rig {
    adapter: WinitAdapter,
    seen: Vec<DeviceEvent>,
}

impl Rig {
    fn key(&mut self, input: KeyInput) -> &mut Self {
        self.adapter.key_input(input, &mut |event| self.seen.push(event));
        self
    }

    fn window(&mut self, event: WindowEvent) -> &mut Self {
        self.adapter.window_event(&event, &mut |event| self.seen.push(event));
        self
    }

    fn device(&mut self, event: event::DeviceEvent) -> &mut Self {
        self.adapter.device_event(&event, &mut |event| self.seen.push(event));
        self
    }

    fn focus(&mut self, focused: bool) -> &mut Self {
        self.window(WindowEvent::Focused(focused))
    }

    fn button(&mut self, button: event::MouseButton, state: ElementState) -> &mut Self {
        self.window(WindowEvent::MouseInput { device_id: DEVICE, state, button })
    }

    fn wheel(&mut self, delta: MouseScrollDelta) -> &mut Self {
        self.window(WindowEvent::MouseWheel { device_id: DEVICE, delta, phase: TouchPhase::Moved })
    }

    fn cursor(&mut self, x: f64, y: f64) -> &mut Self {
        self.window(WindowEvent::CursorMoved { device_id: DEVICE, position: (x, y).into() })
    }

    fn motion(&mut self, x: f64, y: f64) -> &mut Self {
        self.device(event::DeviceEvent::MouseMotion { delta: (x, y) })
    }

    fn take(&mut self) -> Vec<DeviceEvent> {
        std::mem::take(&mut self.seen)
    }
}

fn w_down() -> KeyInput {
    KeyInput::press(KeyCode::KeyW)
}

fn w_up() -> KeyInput {
    KeyInput::release(KeyCode::KeyW)
}

#[test]
fn a_repeating_key_is_one_press_and_one_release() {
    let seen = Rig::default().key(w_down()).key(w_down().repeat()).key(w_up()).key(w_up()).take();
    assert_eq!(seen, [DeviceEvent::press(Key::W), DeviceEvent::release(Key::W)]);
}

#[test]
fn losing_focus_releases_nothing_and_forgets_what_was_held() {
    let click = |rig: &mut Rig| rig.key(w_down()).button(event::MouseButton::Left, ElementState::Pressed).take();
    let mut rig = Rig::default();
    let presses = click(&mut rig);
    assert_eq!(presses, [DeviceEvent::press(Key::W), DeviceEvent::press(MouseButton::Left)]);
    assert_eq!(rig.key(w_up().synthetic()).focus(false).focus(true).take(), [FocusLost, FocusGained]);
    assert_eq!(click(&mut rig), presses);
}

#[test]
fn a_key_found_down_is_held_and_its_first_repeat_is_no_press() {
    let x11 = Rig::default().focus(false).focus(true).key(w_down().synthetic()).key(w_down()).key(w_up()).take();
    let windows = Rig::default().focus(false).key(w_down().synthetic()).focus(true).key(w_down()).key(w_up()).take();
    let macos = Rig::default().focus(false).focus(true).key(w_down().repeat()).key(w_up()).take();
    for seen in [x11, windows, macos] {
        assert_eq!(seen, [FocusLost, FocusGained, Held(Key::W.into()), DeviceEvent::release(Key::W)]);
    }
}

#[test]
fn switching_away_and_back_throws_no_grenade_and_resumes_walking() {
    let mapping = Mapping::from_toml(
        "actions = { walk = 'axis1d', throw = { type = 'bool', triggers = ['released'] } }
         contexts.game = { active = true, bindings = { walk = 'w', throw = 'w' } }",
    )
    .unwrap();
    let (walk, throw) = (mapping.action::<f32>("walk").unwrap(), mapping.action::<bool>("throw").unwrap());
    let mut input = Input::new(&mapping);
    let mut frame = |rig: &mut Rig| {
        rig.take().into_iter().for_each(|event| input.handle(event));
        input.update(Duration::from_millis(10));
        (input.value(walk), input.fired(throw))
    };
    let mut rig = Rig::default();
    assert_eq!(frame(rig.key(w_down())), (1.0, false));
    assert_eq!(frame(rig.key(w_up().synthetic()).focus(false)), (0.0, false));
    assert_eq!(frame(rig.focus(true).key(w_down().synthetic()).key(w_down())), (1.0, false));
    assert_eq!(frame(rig.key(w_up())), (0.0, false));
    assert_eq!(frame(rig.key(w_down())), (1.0, false));
    assert_eq!(frame(rig.key(w_up())), (0.0, true));
}

#[test]
fn a_key_let_go_before_focus_arrives_is_not_held() {
    let seen = Rig::default().focus(false).key(w_down().synthetic()).key(w_up().synthetic()).focus(true).take();
    assert_eq!(seen, [FocusLost, FocusGained]);
}

#[test]
fn an_unfocused_window_passes_nothing_but_keeps_the_cursors_place() {
    let mut rig = Rig::default();
    rig.focus(false).focus(false).key(w_down()).motion(3.0, 4.0).cursor(1.0, 2.0).cursor(5.0, 6.0);
    rig.wheel(MouseScrollDelta::LineDelta(0.0, 1.0)).button(event::MouseButton::Left, ElementState::Pressed);
    assert_eq!(rig.take(), [FocusLost]);
    assert_eq!(rig.focus(true).focus(true).take(), [FocusGained, MousePosition([5.0, 6.0])]);
}

#[test]
fn a_label_comes_before_its_press_and_plays_no_part_in_the_release() {
    let seen = Rig::default().key(w_down().label('z')).key(w_up().label('<')).take();
    assert_eq!(seen, [KeyLabel(Key::W, 'z'), DeviceEvent::press(Key::W), DeviceEvent::release(Key::W)]);
}

#[test]
fn the_keypad_teaches_no_labels() {
    let seen = Rig::default().key(KeyInput::press(KeyCode::NumpadSubtract).label('-')).take();
    assert_eq!(seen, [DeviceEvent::press(Key::NumpadSubtract)]);
}

#[test]
fn device_events_for_keys_buttons_and_the_wheel_are_ignored() {
    let mut rig = Rig::default();
    let state = ElementState::Pressed;
    rig.device(event::DeviceEvent::Key(RawKeyEvent { physical_key: KeyCode::KeyW.into(), state }));
    rig.device(event::DeviceEvent::Button { button: 1, state });
    rig.device(event::DeviceEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(0.0, 1.0) });
    assert_eq!(rig.take(), []);
}

#[test]
fn controls_with_no_name_are_ignored() {
    let mut rig = Rig::default();
    rig.key(KeyInput::press(NativeKeyCode::Xkb(250))).button(event::MouseButton::Other(200), ElementState::Pressed);
    assert_eq!(rig.take(), []);
}

#[test]
fn right_and_up_are_positive() {
    let seen = Rig::default().motion(3.0, -4.0).wheel(MouseScrollDelta::LineDelta(-1.0, 2.0)).take();
    assert_eq!(seen, [MouseMotion([3.0, 4.0]), Scroll([1.0, 2.0])]);
}

#[test]
fn pixels_of_scrolling_become_notches() {
    let pixels = |x, y| MouseScrollDelta::PixelDelta(winit::dpi::PhysicalPosition::new(x, y));
    assert_eq!(Rig::default().wheel(pixels(0.0, 0.0)).wheel(pixels(20.0, 80.0)).take(), [Scroll([-0.5, 2.0])]);
    let mut rig = Rig { adapter: WinitAdapter::new().with_pixels_per_notch(10.0), ..Rig::default() };
    assert_eq!(rig.wheel(pixels(0.0, 80.0)).take(), [Scroll([0.0, 8.0])]);
}

#[test]
fn equal_motions_are_paired_off_only_while_the_cursor_is_confined() {
    let mut rig = Rig::default();
    let count_of_four =
        |rig: &mut Rig| rig.motion(1.0, 0.0).motion(1.0, 0.0).motion(1.0, 0.0).motion(1.0, 0.0).take().len();
    assert_eq!(count_of_four(&mut rig), 4);
    rig.adapter.set_confined_on_x11(true);
    assert_eq!(count_of_four(&mut rig), 2);
    rig.adapter.set_confined_on_x11(false);
    assert_eq!(count_of_four(&mut rig), 2, "pairs that were queued before the grab ended");
    rig.motion(2.0, 0.0).cursor(2.0, 0.0).take();
    assert_eq!(count_of_four(&mut rig), 4);
}

#[test]
fn a_cursor_that_leaves_is_not_brought_back_by_the_focus() {
    let mut rig = Rig::default();
    rig.focus(false).cursor(1.0, 2.0).window(WindowEvent::CursorLeft { device_id: DEVICE }).focus(true);
    assert_eq!(rig.take(), [FocusLost, DeviceEvent::CursorLeft, FocusGained]);
}
