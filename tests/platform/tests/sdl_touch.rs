//! SDL's events for a finger, fed to the adapter. The window is real, but no touch screen can be had here.

use std::time::Duration;

use keyloom::{DeviceEvent, FingerId};
use keyloom_sdl3::sdl3::event::Event;
use keyloom_sdl3::sdl3::mouse::MouseButton;
use keyloom_sdl3::{SdlDevices, sdl3};

#[test]
fn a_finger_is_in_pixels_and_is_no_mouse() {
    sdl3::hint::set("SDL_VIDEO_DRIVER", "dummy");
    let sdl = sdl3::init().unwrap();
    let window = sdl.video().unwrap().window("Game", 800, 600).build().unwrap();
    let mut devices = SdlDevices::new(&sdl).unwrap();
    devices.poll_at(Duration::ZERO, &mut |_| {});

    let window_id = window.id();
    macro_rules! finger {
        ($kind:ident, $finger_id:expr, $x:expr) => {
            Event::$kind {
                timestamp: 0,
                touch_id: 1,
                finger_id: $finger_id,
                x: $x,
                y: 0.5,
                dx: 0.0,
                dy: 0.0,
                pressure: 1.0,
                window_id,
            }
        };
    }
    let mouse_btn = MouseButton::Left;
    for event in [
        Event::MouseButtonDown { timestamp: 0, window_id, which: u32::MAX, mouse_btn, clicks: 1, x: 200.0, y: 300.0 },
        finger!(FingerDown, 7, 0.25),
        finger!(FingerMotion, 7, 0.5),
        finger!(FingerDown, 8, 0.0),
        finger!(FingerUp, 7, 0.5),
        finger!(FingerCanceled, 8, 0.0),
    ] {
        devices.event(&event);
    }
    let mut seen = Vec::new();
    devices.poll_at(Duration::ZERO, &mut |event| seen.push(event));
    assert_eq!(
        seen,
        [
            DeviceEvent::WindowSize([800.0, 600.0]),
            DeviceEvent::Touch(FingerId(7), [200.0, 300.0]),
            DeviceEvent::Touch(FingerId(7), [400.0, 300.0]),
            DeviceEvent::Touch(FingerId(8), [0.0, 300.0]),
            DeviceEvent::Lift(FingerId(7)),
            DeviceEvent::TouchCanceled(FingerId(8)),
        ]
    );
}
