//! Real SDL with virtual pads. SDL belongs to one thread, so this is one test.
#![allow(unsafe_code)]

#[allow(dead_code)]
#[rustfmt::skip]
#[path = "../../compatibility/sdl3.rs"]
mod compatibility;

use std::ffi::c_void;
use std::sync::Mutex;
use std::time::Duration;

use keyloom::DeviceEvent::{self, Axis, PadConnected, PadDisconnected};
use keyloom::{Input, Mapping, Motors, PadAxis, PadButton, PadFamily, PadId, PadModel, Rumble, Stick};
use keyloom_sdl3::Gamepads;
use keyloom_sdl3::sdl3::sys::joystick::*;

const PAD: PadId = PadId(0);
const PLAYSTATION: PadModel = PadModel::new(0x054c, 0x0ce6);
const XBOX: PadModel = PadModel::new(0x045e, 0x028e);
const FLIGHT_STICK: PadModel = PadModel::new(0x1234, 2);

static MOTORS: Mutex<[u16; 2]> = Mutex::new([0; 2]);

#[test]
fn virtual_pads() {
    let mut gamepads = Gamepads::new().unwrap();
    assert!(Gamepads::new().is_err(), "two would take each other's events");
    a_gamepad_has_names(&mut gamepads);
    a_joystick_has_numbers_and_a_hat(&mut gamepads);
    unplugging_releases_nothing_and_a_pad_gets_its_number_back(&mut gamepads);
    rumble_reaches_the_motors_and_stops_on_drop(gamepads);
}

fn a_gamepad_has_names(gamepads: &mut Gamepads) {
    use PadButton::*;
    let pad = Virtual::plug(PLAYSTATION, SDL_JOYSTICK_TYPE_GAMEPAD);
    let seen = poll(gamepads);
    assert_eq!(seen[0], PadConnected(PAD, PLAYSTATION));
    assert_eq!(PLAYSTATION.family(), PadFamily::PlayStation);
    assert_eq!(gamepads.name(PAD).as_deref(), Some("Test pad"));

    let faces = [South, East, West, North, Select, Home, Start, LeftStickPress, RightStickPress];
    let others = [LeftBumper, RightBumper, DpadUp, DpadDown, DpadLeft, DpadRight];
    for (index, button) in (0..).zip(faces.into_iter().chain(others)) {
        pad.button(index, true);
        assert_eq!(poll(gamepads), [DeviceEvent::press(button)]);
        if button == Home {
            // SDL holds back this one's release until it has been down for 250 ms.
            std::thread::sleep(Duration::from_millis(300));
        }
        pad.button(index, false);
        assert_eq!(poll(gamepads), [DeviceEvent::release(button)]);
    }

    // SDL reports an axis's first move twice.
    for axis in [0, 1, 3, 5] {
        pad.axis(axis, 9000);
    }
    poll(gamepads);
    pad.axis(0, i16::MAX);
    pad.axis(1, i16::MIN);
    pad.axis(3, i16::MAX);
    pad.axis(5, i16::MAX);
    assert_eq!(
        poll(gamepads),
        [
            DeviceEvent::Stick(PAD, Stick::Left, [1.0, 1.0]),
            DeviceEvent::Stick(PAD, Stick::Right, [0.0, -1.0]),
            Axis(PAD, PadAxis::RightTrigger, 1.0),
        ]
    );
    drop(pad);
    assert_eq!(poll(gamepads), [PadDisconnected(PAD)]);
}

fn a_joystick_has_numbers_and_a_hat(gamepads: &mut Gamepads) {
    let stick = Virtual::plug(FLIGHT_STICK, SDL_JOYSTICK_TYPE_FLIGHT_STICK);
    assert_eq!(poll(gamepads)[0], PadConnected(PAD, FLIGHT_STICK));
    stick.axis(2, i16::MIN);
    assert!(poll(gamepads).contains(&Axis(PAD, PadAxis::Numbered(2), -1.0)));
    stick.button(7, true);
    assert_eq!(poll(gamepads), [DeviceEvent::press(PadButton::Numbered(7))]);
    stick.hat(SDL_HAT_LEFT);
    assert_eq!(poll(gamepads), [DeviceEvent::press(PadButton::DpadLeft)]);
    stick.hat(SDL_HAT_RIGHTUP);
    let presses = [PadButton::DpadUp, PadButton::DpadRight].map(DeviceEvent::press);
    assert_eq!(poll(gamepads), [DeviceEvent::release(PadButton::DpadLeft), presses[0], presses[1]]);
    drop(stick);
    assert_eq!(poll(gamepads), [PadDisconnected(PAD)]);
}

fn unplugging_releases_nothing_and_a_pad_gets_its_number_back(gamepads: &mut Gamepads) {
    let pads = [PLAYSTATION, XBOX].map(|model| Virtual::plug(model, SDL_JOYSTICK_TYPE_GAMEPAD));
    poll(gamepads);
    pads[0].button(0, true);
    assert_eq!(poll(gamepads), [DeviceEvent::press(PadButton::South)]);
    drop(pads);
    assert_eq!(poll(gamepads), [PadDisconnected(PadId(0)), PadDisconnected(PadId(1))]);
    assert_eq!(gamepads.name(PAD), None);
    gamepads.set_motors(PAD, [1.0; 2], Duration::from_secs(9));

    let second = Virtual::plug(XBOX, SDL_JOYSTICK_TYPE_GAMEPAD);
    assert_eq!(poll(gamepads)[0], PadConnected(PadId(1), XBOX));
    drop(second);
    poll(gamepads);
}

fn rumble_reaches_the_motors_and_stops_on_drop(mut gamepads: Gamepads) {
    // Keeps SDL running after the adapter has gone.
    let _joysticks = keyloom_sdl3::sdl3::init().unwrap().joystick().unwrap();
    let pad = Virtual::plug(PLAYSTATION, SDL_JOYSTICK_TYPE_GAMEPAD);
    poll(&mut gamepads);
    let mut input = Input::new(&Mapping::from_toml("").unwrap());
    let mut rumble = Rumble::new();
    let frame = Duration::from_millis(10);
    pad.button(0, true);
    gamepads.poll_at(frame, &mut input);
    input.update(frame);

    rumble.play(&input, [1.0, 0.25], Duration::from_secs(9));
    rumble.update(&input, &mut gamepads);
    assert_eq!(*MOTORS.lock().unwrap(), [65535, 16384]);
    input.set_paused(true);
    input.update(frame);
    rumble.update(&input, &mut gamepads);
    assert_eq!(*MOTORS.lock().unwrap(), [0, 0]);

    gamepads.set_motors(PAD, [0.0, 1.0], Duration::MAX);
    assert_eq!(*MOTORS.lock().unwrap(), [0, 65535]);
    drop(gamepads);
    assert_eq!(*MOTORS.lock().unwrap(), [0, 0]);
}

fn poll(gamepads: &mut Gamepads) -> Vec<DeviceEvent> {
    let mut seen = Vec::new();
    gamepads.poll_at(Duration::ZERO, &mut |event| seen.push(event));
    seen
}

/// It is unplugged as it is dropped.
struct Virtual {
    id: SDL_JoystickID,
    joystick: *mut SDL_Joystick,
}

// SAFETY, for all of these: SDL is running, and the joystick stays open until the drop.
impl Virtual {
    fn plug(model: PadModel, kind: SDL_JoystickType) -> Self {
        let mut description = SDL_VirtualJoystickDesc::new();
        description.r#type = kind.0 as u16;
        description.vendor_id = model.vendor();
        description.product_id = model.product();
        description.naxes = 6;
        description.nbuttons = 21;
        description.nhats = 1;
        description.name = c"Test pad".as_ptr();
        description.Rumble = Some(note_rumble);
        let id = unsafe { SDL_AttachVirtualJoystick(&description) };
        Self { id, joystick: unsafe { SDL_OpenJoystick(id) } }
    }

    fn button(&self, index: i32, is_down: bool) {
        assert!(unsafe { SDL_SetJoystickVirtualButton(self.joystick, index, is_down) });
    }

    fn axis(&self, index: i32, value: i16) {
        assert!(unsafe { SDL_SetJoystickVirtualAxis(self.joystick, index, value) });
    }

    fn hat(&self, directions: u8) {
        assert!(unsafe { SDL_SetJoystickVirtualHat(self.joystick, 0, directions) });
    }
}

impl Drop for Virtual {
    fn drop(&mut self) {
        unsafe {
            SDL_DetachVirtualJoystick(self.id);
            SDL_CloseJoystick(self.joystick);
        }
    }
}

extern "C" fn note_rumble(_: *mut c_void, heavy: u16, light: u16) -> bool {
    *MOTORS.lock().unwrap() = [heavy, light];
    true
}
