//! The kernel's timestamps reach the input. The frames are an hour long, so a slow machine changes nothing.

use std::time::{Duration, SystemTime};

use keyloom::{DeviceEvent, EventSink, Input, Mapping, PadButton, PadId, Stick};
use keyloom_gilrs::gilrs::GilrsBuilder;
use keyloom_gilrs::{Gamepads, GilrsAdapter};

use crate::devices::*;

const FRAME: Duration = Duration::from_secs(3600);

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

fn mid_frame() -> SystemTime {
    SystemTime::now() - FRAME / 2
}

#[derive(Default)]
struct Log(Vec<(Duration, DeviceEvent)>);

impl Log {
    /// With times that count from the first event.
    fn relative(self) -> Vec<(Duration, DeviceEvent)> {
        self.0.iter().map(|&(time, event)| (time - self.0[0].0, event)).collect()
    }
}

impl EventSink for Log {
    fn handle(&mut self, _: DeviceEvent) {
        panic!("an event came with no time");
    }

    fn handle_at(&mut self, time: Duration, event: DeviceEvent) {
        self.0.push((time, event));
    }
}

fn frame(gamepads: &mut Gamepads) -> Log {
    let mut log = Log::default();
    gamepads.poll_at(FRAME, &mut log);
    log
}

#[test]
fn a_long_press_inside_one_update_is_a_hold_and_a_short_one_a_tap() {
    let mapping = Mapping::from_toml(
        "actions.tap = { type = 'bool', triggers = [{ tap = '200ms' }] }
         actions.hold = { type = 'bool', triggers = [{ hold = '220ms' }] }
         contexts.game = { active = true, bindings = { tap = 'pad.south', hold = 'pad.south' } }",
    )
    .unwrap();
    let actions = ["tap", "hold"].map(|name| mapping.action::<bool>(name).unwrap());
    for (length, expected) in [(ms(240), [false, true]), (ms(50), [true, false])] {
        let (_machine, mut pad, mut gamepads) = Machine::with(&XBOX);
        pad.time = mid_frame();
        pad.button(BTN_SOUTH, true);
        pad.time += length;
        pad.button(BTN_SOUTH, false);
        let mut input = Input::new(&mapping);
        gamepads.poll_at(FRAME, &mut input);
        input.update(FRAME);
        assert_eq!(actions.map(|action| input.fired(action)), expected);
    }
}

#[test]
fn a_sticks_axes_are_one_move_only_if_they_are_from_one_report() {
    let (_machine, mut pad, mut gamepads) = Machine::with(&XBOX);
    pad.time = mid_frame();
    pad.axis(ABS_X, 16383);
    pad.time += ms(40);
    pad.axis(ABS_Y, 16383);
    pad.time += ms(40);
    pad.axis(ABS_X, -1);
    pad.axis(ABS_Y, -16385);
    let stick = |time, position| (ms(time), DeviceEvent::Stick(PadId(0), Stick::Left, position));
    assert_eq!(frame(&mut gamepads).relative(), [stick(0, [0.5, 0.0]), stick(40, [0.5, -0.5]), stick(80, [0.0, 0.5])]);
}

#[test]
fn two_pads_come_in_the_order_of_their_times() {
    let machine = Machine::new();
    let mut pads = [0, 1].map(|node| machine.plug(node, &XBOX));
    let mut gamepads = Gamepads::new().unwrap();
    poll(&mut gamepads);
    let start = mid_frame();
    let steps = [(0, 0, true), (10, 1, true), (20, 0, false), (30, 1, false)];
    for (time, pad, is_down) in steps {
        pads[usize::from(pad)].time = start + ms(time);
        pads[usize::from(pad)].button(BTN_SOUTH, is_down);
    }
    let expected = steps.map(|(time, pad, is_down)| {
        let button = keyloom::Button::Pad(PadId(pad), PadButton::South);
        (ms(time), if is_down { DeviceEvent::Press(button) } else { DeviceEvent::Release(button) })
    });
    assert_eq!(frame(&mut gamepads).relative(), expected);
}

#[test]
fn a_wall_clock_that_is_set_back_delays_and_reorders_nothing() {
    let (_machine, mut pad, mut gamepads) = Machine::with(&XBOX);
    pad.time = SystemTime::now() + 24 * FRAME;
    pad.button(BTN_SOUTH, true);
    pad.time = mid_frame();
    pad.button(BTN_SOUTH, false);
    let south = PadButton::South;
    assert_eq!(frame(&mut gamepads).0, [(FRAME, DeviceEvent::press(south)), (FRAME, DeviceEvent::release(south))]);
}

#[test]
fn a_game_with_its_own_gilrs_gets_times_too() {
    let machine = Machine::new();
    let mut pad = machine.plug(0, &XBOX);
    let mut gilrs = GilrsBuilder::new().with_default_filters(false).build().unwrap();
    pad.time = mid_frame();
    pad.button(BTN_SOUTH, true);
    pad.time += ms(70);
    pad.button(BTN_SOUTH, false);
    let mut log = Log::default();
    GilrsAdapter::new().poll_at(FRAME, &mut gilrs, &mut log);
    assert_eq!(log.0[0], (Duration::ZERO, XBOX.connected_as(0)));
    assert_eq!(log.0[2].0 - log.0[1].0, ms(70));
}
