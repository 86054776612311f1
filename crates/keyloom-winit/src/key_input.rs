//! A key event as plain values.

use keyloom::{Button, Key};
use winit::event::KeyEvent;
use winit::keyboard::{Key as LogicalKey, PhysicalKey};

/// A key event as plain values, for [`WinitAdapter::key_input`](crate::WinitAdapter::key_input). Tests need it
/// because only winit can construct a `KeyEvent`.
///
/// ```
/// use keyloom::{DeviceEvent, Key};
/// use keyloom_winit::{KeyInput, WinitAdapter};
/// use winit::keyboard::KeyCode;
///
/// let mut seen = Vec::new();
/// WinitAdapter::new().key_input(KeyInput::press(KeyCode::KeyW), &mut |event| seen.push(event));
/// assert_eq!(seen, [DeviceEvent::press(Key::W)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct KeyInput {
    pub(crate) key: PhysicalKey,
    pub(crate) pressed: bool,
    pub(crate) repeat: bool,
    pub(crate) synthetic: bool,
    pub(crate) label: Option<char>,
}

impl KeyInput {
    /// The key went down.
    pub fn press(key: impl Into<PhysicalKey>) -> Self {
        Self { key: key.into(), pressed: true, repeat: false, synthetic: false, label: None }
    }

    /// The key went up.
    pub fn release(key: impl Into<PhysicalKey>) -> Self {
        Self { pressed: false, ..Self::press(key) }
    }

    /// Marks the event as an auto-repeat.
    pub fn repeat(self) -> Self {
        Self { repeat: true, ..self }
    }

    /// Marks the event as made up by winit around a change of focus.
    pub fn synthetic(self) -> Self {
        Self { synthetic: true, ..self }
    }

    /// Says what the key types, unshifted, in the player's layout.
    pub fn label(self, character: char) -> Self {
        Self { label: Some(character), ..self }
    }

    pub(crate) fn from_event(event: &KeyEvent, synthetic: bool, held: &[Button]) -> Self {
        let is_modified =
            [Key::LeftShift, Key::RightShift, Key::RightAlt].iter().any(|key| held.contains(&Button::Key(*key)));
        // Only the logical key names a dead key, and on the web and on phones there is nothing else.
        let logical_label = || character(&event.logical_key).filter(|_| !is_modified && !synthetic);
        Self {
            key: event.physical_key,
            pressed: event.state.is_pressed(),
            repeat: event.repeat,
            synthetic,
            label: unmodified_character(event).or_else(logical_label),
        }
    }
}

#[cfg(any(windows, target_os = "macos", all(unix, not(any(target_vendor = "apple", target_os = "android")))))]
fn unmodified_character(event: &KeyEvent) -> Option<char> {
    use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
    character(&event.key_without_modifiers())
}

#[cfg(not(any(windows, target_os = "macos", all(unix, not(any(target_vendor = "apple", target_os = "android"))))))]
fn unmodified_character(_: &KeyEvent) -> Option<char> {
    None
}

fn character(key: &LogicalKey) -> Option<char> {
    let character = match key {
        LogicalKey::Character(text) => text.parse().ok()?,
        LogicalKey::Dead(character) => (*character)?,
        _ => return None,
    };
    // Caps Lock reaches the logical key.
    character.to_lowercase().next().filter(|character| !character.is_control() && !character.is_whitespace())
}
