use keyloom::DeviceEvent::{self, PadDisconnected, Press, Release};
use keyloom::{Button, PadButton, PadId, Stick};
use keyloom_gilrs::Gamepads;

use crate::devices::*;

fn south(pad: u8) -> Button {
    Button::Pad(PadId(pad), PadButton::South)
}

#[test]
fn pads_present_at_start_up_are_announced_once_in_the_systems_order() {
    let machine = Machine::new();
    let _pads = [machine.plug(10, &XBOX), machine.plug(9, &DUALSHOCK)];
    let mut gamepads = Gamepads::new().unwrap();
    assert_eq!(poll(&mut gamepads), [DUALSHOCK.connected_as(0), XBOX.connected_as(1)]);
    assert_eq!(poll(&mut gamepads), []);
    assert_eq!(gamepads.name(PadId(1)).as_deref(), Some("Xbox 360 Controller"));
}

#[test]
fn an_unplugged_pad_sends_no_release_and_returns_with_nothing_held() {
    let (machine, pad, mut gamepads) = Machine::with(&XBOX);
    pad.axis(ABS_Y, -32768);
    pad.button(BTN_SOUTH, true);
    assert_eq!(poll(&mut gamepads).len(), 2);
    pad.unplug();
    expect(&mut gamepads, &[PadDisconnected(PadId(0))]);
    assert_eq!(gamepads.name(PadId(0)), None);

    let pad = machine.plug(0, &XBOX);
    expect(&mut gamepads, &[XBOX.connected_as(0)]);
    pad.axis(ABS_X, 32767);
    pad.button(BTN_SOUTH, true);
    assert_eq!(poll(&mut gamepads), [DeviceEvent::Stick(PadId(0), Stick::Left, [1.0, 0.0]), Press(south(0))]);
}

#[test]
fn several_plugs_between_polls_all_arrive_and_leave_nothing_behind() {
    let machine = Machine::new();
    let mut gamepads = Gamepads::new().unwrap();
    assert_eq!(poll(&mut gamepads), []);
    let [first, second, third] = [machine.plug(0, &XBOX), machine.plug(1, &DUALSHOCK), machine.plug(2, &XBOX)];
    expect(&mut gamepads, &[XBOX.connected_as(0), DUALSHOCK.connected_as(1), XBOX.connected_as(2)]);

    first.unplug();
    second.unplug();
    expect(&mut gamepads, &[PadDisconnected(PadId(0)), PadDisconnected(PadId(1))]);
    third.button(BTN_SOUTH, true);
    assert_eq!(poll(&mut gamepads), [Press(south(2))]);
}

#[test]
fn a_held_button_is_undisturbed_by_another_pad_coming_and_going() {
    let (machine, pad, mut gamepads) = Machine::with(&XBOX);
    pad.button(BTN_SOUTH, true);
    assert_eq!(poll(&mut gamepads), [Press(south(0))]);
    let other = machine.plug(1, &XBOX);
    expect(&mut gamepads, &[XBOX.connected_as(1)]);
    other.unplug();
    expect(&mut gamepads, &[PadDisconnected(PadId(1))]);
    pad.button(BTN_SOUTH, false);
    assert_eq!(poll(&mut gamepads), [Release(south(0))]);
}

#[test]
fn a_replug_hidden_behind_another_event_is_still_seen() {
    let machine = Machine::new();
    let [first, second] = [machine.plug(0, &XBOX), machine.plug(1, &DUALSHOCK)];
    let mut gamepads = Gamepads::new().unwrap();
    assert_eq!(poll(&mut gamepads).len(), 2);
    first.unplug();
    second.unplug();
    let _second = machine.plug(1, &DUALSHOCK);
    expect(&mut gamepads, &[PadDisconnected(PadId(0)), PadDisconnected(PadId(1)), DUALSHOCK.connected_as(1)]);
}

#[test]
fn identical_pads_get_their_own_numbers_back_in_any_order() {
    let machine = Machine::new();
    let pads = [machine.plug_with_serial(0, &DUALSHOCK, "red"), machine.plug_with_serial(1, &DUALSHOCK, "blue")];
    let mut gamepads = Gamepads::new().unwrap();
    assert_eq!(poll(&mut gamepads).len(), 2);
    pads.into_iter().for_each(Device::unplug);
    expect(&mut gamepads, &[PadDisconnected(PadId(0)), PadDisconnected(PadId(1))]);

    let blue = machine.plug_with_serial(0, &DUALSHOCK, "blue");
    expect(&mut gamepads, &[DUALSHOCK.connected_as(1)]);
    let _red = machine.plug_with_serial(1, &DUALSHOCK, "red");
    expect(&mut gamepads, &[DUALSHOCK.connected_as(0)]);
    blue.button(BTN_SOUTH, true);
    assert_eq!(poll(&mut gamepads), [Press(south(1))]);
}
