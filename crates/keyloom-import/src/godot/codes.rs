//! Godot's numbers for keys, buttons and axes.

use super::Version;
use crate::draft::{Input, Sign};

/// Whether a key's code names what it types, or where it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyMeaning {
    Logical,
    Physical,
}

/// Runs of special keys, each with the number of its first.
type Runs = &'static [(i64, &'static str)];

const COMMON_KEYS: Runs = &[
    (0x01, "escape tab"),
    (0x04, "backspace enter numpad_enter insert delete pause print_screen"),
    (0x0c, "numpad_clear home end left up right down page_up page_down shift ctrl meta alt"),
    (0x19, "caps_lock num_lock scroll_lock"),
    (0x81, "numpad_multiply numpad_divide numpad_subtract numpad_decimal numpad_add"),
];
const GODOT_3_KEYS: Runs = &[
    (0x2c, "left_meta right_meta context_menu hyper hyper help"),
    (0x40, "browser_back browser_forward browser_stop browser_refresh"),
    (0x44, "audio_volume_down audio_volume_mute audio_volume_up"),
    (0x4c, "media_play_pause media_stop media_track_previous media_track_next"),
    (0x51, "browser_home browser_favorites browser_search sleep"),
    (0x56, "launch_mail media_select launch_app_1 launch_app_2"),
];
const GODOT_4_KEYS: Runs = &[
    (0x42, "context_menu hyper"),
    (0x45, "help"),
    (0x48, "browser_back browser_forward browser_stop browser_refresh"),
    (0x4c, "audio_volume_down audio_volume_mute audio_volume_up"),
    (0x54, "media_play_pause media_stop media_track_previous media_track_next"),
    (0x59, "browser_home browser_favorites browser_search sleep"),
    (0x5e, "launch_mail media_select launch_app_1 launch_app_2"),
];

const MOUSE_BUTTONS: &str = "left right middle wheel_up wheel_down wheel_left wheel_right back forward";
const GODOT_3_BUTTONS: &str = "south east west north left_bumper right_bumper left_trigger right_trigger \
    left_stick_press right_stick_press select start dpad.up dpad.down dpad.left dpad.right home";
const GODOT_4_BUTTONS: &str = "south east west north select home start left_stick_press right_stick_press \
    left_bumper right_bumper dpad.up dpad.down dpad.left dpad.right";

fn nth(names: &'static str, index: i64) -> Option<&'static str> {
    names.split(' ').nth(usize::try_from(index).ok()?)
}

pub fn key(code: i64, meaning: KeyMeaning, version: Version) -> Option<Input> {
    let first_special = if version == Version::Godot3 { 1 << 24 } else { 1 << 22 };
    if code >= first_special {
        return special_key(code - first_special, version);
    }
    match (char::from_u32(u32::try_from(code).ok()?)?, meaning) {
        (' ', _) => Some(Input::new("space")),
        (character, KeyMeaning::Logical) => Input::character(character),
        // Godot 3 names the bracket keys after their shifted characters.
        ('{', KeyMeaning::Physical) => Some(Input::new("left_bracket")),
        ('}', KeyMeaning::Physical) => Some(Input::new("right_bracket")),
        ('¥', KeyMeaning::Physical) => Some(Input::new("intl_yen")),
        (character, KeyMeaning::Physical) => Input::parse(&character.to_string()),
    }
}

fn special_key(number: i64, version: Version) -> Option<Input> {
    let (function_keys, own_keys) = match version {
        Version::Godot3 => (0x1c..=0x2b, GODOT_3_KEYS),
        Version::Godot4 => (0x1c..=0x3e, GODOT_4_KEYS),
    };
    if function_keys.contains(&number) {
        return Some(Input::new(format!("f{}", number - function_keys.start() + 1)));
    }
    if let keypad @ 0x86..=0x8f = number {
        return Some(Input::new(format!("numpad_{}", keypad - 0x86)));
    }
    COMMON_KEYS.iter().chain(own_keys).find_map(|&(first, names)| nth(names, number - first)).map(Input::new)
}

pub fn mouse_button(index: i64) -> Option<Input> {
    Some(Input::new(format!("mouse.{}", nth(MOUSE_BUTTONS, index.checked_sub(1)?)?)))
}

pub fn pad_button(index: i64, version: Version) -> Option<Input> {
    let names = if version == Version::Godot3 { GODOT_3_BUTTONS } else { GODOT_4_BUTTONS };
    Some(Input::new(format!("pad.{}", nth(names, index)?)))
}

/// Godot's y is negative for up.
pub fn half_axis(axis: i64, sign: Sign, version: Version) -> Option<Input> {
    let left_trigger = if version == Version::Godot3 { 6 } else { 4 };
    match axis {
        0 => Input::new("pad.left_stick.x").half(sign),
        1 => Input::new("pad.left_stick.y").half(sign * Sign::Minus),
        2 => Input::new("pad.right_stick.x").half(sign),
        3 => Input::new("pad.right_stick.y").half(sign * Sign::Minus),
        _ if sign == Sign::Minus => None,
        _ if axis == left_trigger => Some(Input::new("pad.left_trigger")),
        _ if axis == left_trigger + 1 => Some(Input::new("pad.right_trigger")),
        _ => None,
    }
}
