//! Real SDL with virtual pads. SDL belongs to one thread, so this is one test.
#![allow(unsafe_code)]

#[allow(dead_code)]
#[rustfmt::skip]
#[path = "../../compatibility/sdl3.rs"]
mod compatibility;

use std::ffi::c_void;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use keyloom::DeviceEvent::{self, Axis, PadConnected, PadDisconnected};
use keyloom::{Hat, Input, Mapping, Motors, PadAxis, PadButton, PadFamily, PadId, PadModel, Rumble, Stick};
use keyloom_sdl3::Gamepads;
use keyloom_sdl3::sdl3::sys::joystick::*;
use keyloom_sdl3::sdl3::sys::sensor::{SDL_SENSOR_ACCEL, SDL_SENSOR_GYRO, SDL_SensorType};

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
    the_touchpad_follows_one_finger(&mut gamepads);
    the_gyro_turns_by_its_rate_for_the_time_that_passes(&mut gamepads);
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
    let extras = [Misc, Paddle1, Paddle2, Paddle3, Paddle4, TouchpadPress];
    for (index, button) in (0..).zip(faces.into_iter().chain(others).chain(extras)) {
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
    stick.hat(0, SDL_HAT_LEFT);
    assert_eq!(poll(gamepads), [DeviceEvent::press(PadButton::DpadLeft)]);
    stick.hat(0, SDL_HAT_RIGHTUP);
    let presses = [PadButton::DpadUp, PadButton::DpadRight].map(DeviceEvent::press);
    assert_eq!(poll(gamepads), [DeviceEvent::release(PadButton::DpadLeft), presses[0], presses[1]]);
    stick.hat(1, SDL_HAT_DOWN);
    assert_eq!(poll(gamepads), [DeviceEvent::press(PadButton::HatDown(Hat::new(1).unwrap()))]);
    drop(stick);
    assert_eq!(poll(gamepads), [PadDisconnected(PAD)]);
}

fn the_touchpad_follows_one_finger(gamepads: &mut Gamepads) {
    let pad = Virtual::plug(PLAYSTATION, SDL_JOYSTICK_TYPE_GAMEPAD);
    poll(gamepads);
    let mut touch = |finger, is_down, position| {
        pad.finger(finger, is_down, position);
        let mut seen = poll(gamepads);
        seen.retain(|event| matches!(event, DeviceEvent::TouchpadMotion(..)));
        seen
    };
    assert_eq!(touch(0, true, [0.25, 0.75]), []);
    assert_eq!(touch(1, true, [0.5, 0.5]), []);
    assert_eq!(touch(1, true, [0.75, 0.5]), []);
    assert_eq!(touch(0, true, [0.5, 0.25]), [DeviceEvent::TouchpadMotion(PAD, [0.25, 0.25])]);
    assert_eq!(touch(0, false, [0.5, 0.25]), []);
    assert_eq!(touch(0, true, [1.0, 1.0]), []);
    drop(pad);
    poll(gamepads);
}

fn the_gyro_turns_by_its_rate_for_the_time_that_passes(gamepads: &mut Gamepads) {
    let pad = Virtual::plug(PLAYSTATION, SDL_JOYSTICK_TYPE_GAMEPAD);
    poll(gamepads);
    // To the right at 100 degrees a second, and nose up at half of that.
    let rate = [50.0_f32, -100.0, 0.0].map(f32::to_radians);
    let start = Instant::now();
    pad.sense(SDL_SENSOR_ACCEL, [0.0, 9.8, 0.0]);
    pad.sense(SDL_SENSOR_GYRO, rate);
    poll(gamepads);
    std::thread::sleep(Duration::from_millis(40));
    for _ in 0..4 {
        pad.sense(SDL_SENSOR_GYRO, rate);
    }
    let mut turn = [0.0; 3];
    for event in poll(gamepads) {
        if let DeviceEvent::Gyro(PAD, by) = event {
            turn = [0, 1, 2].map(|axis| turn[axis] + by[axis]);
        }
    }
    assert!((3.99..=start.elapsed().as_secs_f32() * 100.0).contains(&turn[0]), "{turn:?}");
    assert!((turn[1] / turn[0] - 0.5).abs() < 1e-3 && turn[2] == 0.0, "{turn:?}");
    drop(pad);
    poll(gamepads);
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
        description.nhats = 2;
        let touchpad = SDL_VirtualJoystickTouchpadDesc { nfingers: 2, ..Default::default() };
        description.ntouchpads = 1;
        description.touchpads = &touchpad;
        let sensors =
            [SDL_SENSOR_ACCEL, SDL_SENSOR_GYRO].map(|r#type| SDL_VirtualJoystickSensorDesc { r#type, rate: 250.0 });
        description.nsensors = 2;
        description.sensors = sensors.as_ptr();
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

    fn hat(&self, index: i32, directions: u8) {
        assert!(unsafe { SDL_SetJoystickVirtualHat(self.joystick, index, directions) });
    }

    fn finger(&self, finger: i32, is_down: bool, [x, y]: [f32; 2]) {
        assert!(unsafe { SDL_SetJoystickVirtualTouchpad(self.joystick, 0, finger, is_down, x, y, 1.0) });
    }

    fn sense(&self, sensor: SDL_SensorType, data: [f32; 3]) {
        assert!(unsafe { SDL_SendJoystickVirtualSensorData(self.joystick, sensor, 0, data.as_ptr(), 3) });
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
