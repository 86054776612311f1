//! What reaches the kernel's force-feedback interface.

use std::time::Duration;

use keyloom::{DeviceEvent, Motors, PadId};

use crate::devices::*;
use crate::shim::{Effect, take_effects};

const PAD: PadId = PadId(0);
const LENGTH: Duration = Duration::from_millis(200);

#[test]
fn both_motors_run_for_the_length_and_stop_on_drop() {
    let (_machine, _pad, mut gamepads) = Machine::with(&XBOX);
    take_effects();
    gamepads.set_motors(PAD, [1.0, 0.25], LENGTH);
    assert_eq!(take_effects().last(), Some(&Effect::Set { heavy: 65535, light: 16384, milliseconds: 200 }));
    gamepads.set_motors(PAD, [1.0, 0.0], Duration::ZERO);
    assert_eq!(take_effects(), [Effect::Set { heavy: 65535, light: 0, milliseconds: 1 }]);
    drop(gamepads);
    assert_eq!(take_effects(), [Effect::Removed]);
}

#[test]
fn a_pad_that_is_plugged_in_again_rumbles_again() {
    let (machine, pad, mut gamepads) = Machine::with(&XBOX);
    gamepads.set_motors(PAD, [1.0; 2], LENGTH);
    pad.unplug();
    expect(&mut gamepads, &[DeviceEvent::PadDisconnected(PAD)]);
    take_effects();
    gamepads.set_motors(PAD, [1.0; 2], LENGTH);
    assert_eq!(take_effects(), []);

    let _pad = machine.plug(0, &XBOX);
    expect(&mut gamepads, &[XBOX.connected_as(0)]);
    gamepads.set_motors(PAD, [0.0, 1.0], LENGTH);
    assert_eq!(take_effects().last(), Some(&Effect::Set { heavy: 0, light: 65535, milliseconds: 200 }));
}

#[test]
fn a_device_with_no_motors_ignores_it() {
    let (_machine, _stick, mut gamepads) = Machine::with(&FLIGHT_STICK);
    gamepads.set_motors(PAD, [1.0; 2], LENGTH);
    assert_eq!(take_effects(), []);
}
