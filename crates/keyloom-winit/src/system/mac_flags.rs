//! The keys behind those of macOS's `flagsChanged` events that winit drops.

use winit::keyboard::KeyCode;

use crate::KeyInput;

const CAPS_LOCK: u16 = 0x39;
const FN: u16 = 0x3f;

pub(super) fn dropped_keys(key_code: u16, is_fn_down: bool) -> Vec<KeyInput> {
    match key_code {
        // The event comes as the light goes on or off. Nothing tells when the key is let go.
        CAPS_LOCK => vec![KeyInput::press(KeyCode::CapsLock), KeyInput::release(KeyCode::CapsLock)],
        FN if is_fn_down => vec![KeyInput::press(KeyCode::Fn)],
        FN => vec![KeyInput::release(KeyCode::Fn)],
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use keyloom::{DeviceEvent, Key};

    use super::*;
    use crate::WinitAdapter;

    #[test]
    fn caps_lock_is_a_tap_and_fn_is_held_and_shift_is_left_to_winit() {
        let mut adapter = WinitAdapter::new();
        let mut seen = Vec::new();
        for (key_code, is_fn_down) in [(0x3f, true), (0x39, true), (0x38, true), (0x3f, false)] {
            for input in dropped_keys(key_code, is_fn_down) {
                adapter.key_input(input, &mut |event| seen.push(event));
            }
        }
        let caps_lock = [DeviceEvent::press(Key::CapsLock), DeviceEvent::release(Key::CapsLock)];
        assert_eq!(seen, [DeviceEvent::press(Key::Fn), caps_lock[0], caps_lock[1], DeviceEvent::release(Key::Fn)]);
    }
}
