//! The calls that the `sdl3` crate does not wrap. Each takes an `Sdl`, which proves that this is SDL's thread.
#![allow(unsafe_code)]

use std::ffi::CStr;
use std::time::Duration;

use keyloom::PadModel;
use sdl3::joystick::Joystick;
use sdl3::keyboard::Scancode;
use sdl3::{Sdl, sys};

/// The clock of the events' timestamps.
pub(crate) fn now(_: &Sdl) -> Duration {
    // SAFETY: it has no requirements.
    Duration::from_nanos(unsafe { sys::timer::SDL_GetTicksNS() })
}

/// `None` until the game has started SDL's video.
pub(crate) fn video_driver(_: &Sdl) -> Option<&'static CStr> {
    // SAFETY: it gives null or the name of a driver, which is a literal inside SDL.
    unsafe {
        let name = sys::video::SDL_GetCurrentVideoDriver();
        (!name.is_null()).then(|| CStr::from_ptr(name))
    }
}

/// How many pixels there are to one of the units in which SDL gives the cursor's position.
pub(crate) fn pixel_density(_: &Sdl, window: u32) -> f32 {
    // SAFETY: an unknown id gives null, for which the density is 0.
    let density = unsafe {
        sys::video::SDL_GetWindowPixelDensity(sys::video::SDL_GetWindowFromID(sys::video::SDL_WindowID(window)))
    };
    if density > 0.0 { density } else { 1.0 }
}

/// In logical pixels. `None` if there is no such window.
pub(crate) fn window_size(_: &Sdl, window: u32) -> Option<[f32; 2]> {
    let [mut width, mut height] = [0; 2];
    // SAFETY: an unknown id gives null, for which the call fails.
    let is_known = unsafe {
        let window = sys::video::SDL_GetWindowFromID(sys::video::SDL_WindowID(window));
        sys::video::SDL_GetWindowSize(window, &mut width, &mut height)
    };
    is_known.then_some([width as f32, height as f32])
}

/// What a key types, unshifted, in the player's layout.
pub(crate) fn character_at(_: &Sdl, position: Scancode) -> Option<char> {
    let position = sys::scancode::SDL_Scancode(position as i32);
    // For a key event SDL would put Latin letters and digits in the place of the layout's own.
    let is_for_key_event = false;
    // SAFETY: any scancode is allowed.
    let code =
        unsafe { sys::keyboard::SDL_GetKeyFromScancode(position, sys::keycode::SDL_KMOD_NONE, is_for_key_event) };
    char::from_u32(code.0).filter(|character| !character.is_control() && !character.is_whitespace())
}

pub(crate) fn model(joystick: &Joystick) -> PadModel {
    // SAFETY: the joystick is open.
    unsafe {
        let vendor = sys::joystick::SDL_GetJoystickVendor(joystick.raw());
        PadModel::new(vendor, sys::joystick::SDL_GetJoystickProduct(joystick.raw()))
    }
}
