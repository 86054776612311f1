//! Keyboard keys, by physical position.

use std::str::FromStr;

use super::{InputName, Source};
use crate::text::{LookupError, Problem};

macro_rules! keys {
    ($($key:ident $name:literal $code:literal,)*) => {
        /// A key by its physical position, named for what it types on a US keyboard.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Key {
            $(#[doc = concat!("`", $name, "`, the W3C code `", $code, "`.")] $key,)*
        }

        impl Key {
            /// Every key.
            pub const ALL: &[Key] = &[$(Key::$key,)*];

            /// The key's name in mapping files and scripts, such as `left_shift`.
            pub const fn name(self) -> &'static str {
                match self { $(Key::$key => $name,)* }
            }

            /// The key's W3C code, such as `ShiftLeft`.
            pub const fn code(self) -> &'static str {
                match self { $(Key::$key => $code,)* }
            }

            /// The key with exactly this W3C code.
            pub fn from_code(code: &str) -> Option<Key> {
                match code {
                    $($code => Some(Key::$key),)*
                    _ => None,
                }
            }
        }
    };
}

keys! {
    A "a" "KeyA", B "b" "KeyB", C "c" "KeyC", D "d" "KeyD", E "e" "KeyE", F "f" "KeyF", G "g" "KeyG", H "h" "KeyH",
    I "i" "KeyI", J "j" "KeyJ", K "k" "KeyK", L "l" "KeyL", M "m" "KeyM", N "n" "KeyN", O "o" "KeyO", P "p" "KeyP",
    Q "q" "KeyQ", R "r" "KeyR", S "s" "KeyS", T "t" "KeyT", U "u" "KeyU", V "v" "KeyV", W "w" "KeyW", X "x" "KeyX",
    Y "y" "KeyY", Z "z" "KeyZ", Digit0 "0" "Digit0", Digit1 "1" "Digit1", Digit2 "2" "Digit2", Digit3 "3" "Digit3",
    Digit4 "4" "Digit4", Digit5 "5" "Digit5", Digit6 "6" "Digit6", Digit7 "7" "Digit7", Digit8 "8" "Digit8",
    Digit9 "9" "Digit9", Space "space" "Space", Enter "enter" "Enter", Escape "escape" "Escape", Tab "tab" "Tab",
    Backspace "backspace" "Backspace", Up "up" "ArrowUp", Down "down" "ArrowDown", Left "left" "ArrowLeft",
    Right "right" "ArrowRight", LeftShift "left_shift" "ShiftLeft", RightShift "right_shift" "ShiftRight",
    LeftCtrl "left_ctrl" "ControlLeft", RightCtrl "right_ctrl" "ControlRight", LeftAlt "left_alt" "AltLeft",
    RightAlt "right_alt" "AltRight", LeftMeta "left_meta" "MetaLeft", RightMeta "right_meta" "MetaRight",
    Backquote "backquote" "Backquote", Minus "minus" "Minus", Equal "equal" "Equal",
    LeftBracket "left_bracket" "BracketLeft", RightBracket "right_bracket" "BracketRight",
    Backslash "backslash" "Backslash", Semicolon "semicolon" "Semicolon", Quote "quote" "Quote",
    Comma "comma" "Comma", Period "period" "Period", Slash "slash" "Slash", CapsLock "caps_lock" "CapsLock",
    ContextMenu "context_menu" "ContextMenu", Insert "insert" "Insert", Delete "delete" "Delete", Home "home" "Home",
    End "end" "End", PageUp "page_up" "PageUp", PageDown "page_down" "PageDown",
    PrintScreen "print_screen" "PrintScreen", ScrollLock "scroll_lock" "ScrollLock", Pause "pause" "Pause",
    Help "help" "Help", NumLock "num_lock" "NumLock", Numpad0 "numpad_0" "Numpad0", Numpad1 "numpad_1" "Numpad1",
    Numpad2 "numpad_2" "Numpad2", Numpad3 "numpad_3" "Numpad3", Numpad4 "numpad_4" "Numpad4",
    Numpad5 "numpad_5" "Numpad5", Numpad6 "numpad_6" "Numpad6", Numpad7 "numpad_7" "Numpad7",
    Numpad8 "numpad_8" "Numpad8", Numpad9 "numpad_9" "Numpad9", NumpadAdd "numpad_add" "NumpadAdd",
    NumpadSubtract "numpad_subtract" "NumpadSubtract", NumpadMultiply "numpad_multiply" "NumpadMultiply",
    NumpadDivide "numpad_divide" "NumpadDivide", NumpadDecimal "numpad_decimal" "NumpadDecimal",
    NumpadEnter "numpad_enter" "NumpadEnter", NumpadEqual "numpad_equal" "NumpadEqual",
    NumpadComma "numpad_comma" "NumpadComma", NumpadBackspace "numpad_backspace" "NumpadBackspace",
    NumpadClear "numpad_clear" "NumpadClear", NumpadClearEntry "numpad_clear_entry" "NumpadClearEntry",
    NumpadHash "numpad_hash" "NumpadHash", NumpadStar "numpad_star" "NumpadStar",
    NumpadParenLeft "numpad_paren_left" "NumpadParenLeft", NumpadParenRight "numpad_paren_right" "NumpadParenRight",
    NumpadMemoryAdd "numpad_memory_add" "NumpadMemoryAdd",
    NumpadMemoryClear "numpad_memory_clear" "NumpadMemoryClear",
    NumpadMemoryRecall "numpad_memory_recall" "NumpadMemoryRecall",
    NumpadMemoryStore "numpad_memory_store" "NumpadMemoryStore",
    NumpadMemorySubtract "numpad_memory_subtract" "NumpadMemorySubtract", F1 "f1" "F1", F2 "f2" "F2", F3 "f3" "F3",
    F4 "f4" "F4", F5 "f5" "F5", F6 "f6" "F6", F7 "f7" "F7", F8 "f8" "F8", F9 "f9" "F9", F10 "f10" "F10",
    F11 "f11" "F11", F12 "f12" "F12", F13 "f13" "F13", F14 "f14" "F14", F15 "f15" "F15", F16 "f16" "F16",
    F17 "f17" "F17", F18 "f18" "F18", F19 "f19" "F19", F20 "f20" "F20", F21 "f21" "F21", F22 "f22" "F22",
    F23 "f23" "F23", F24 "f24" "F24", F25 "f25" "F25", F26 "f26" "F26", F27 "f27" "F27", F28 "f28" "F28",
    F29 "f29" "F29", F30 "f30" "F30", F31 "f31" "F31", F32 "f32" "F32", F33 "f33" "F33", F34 "f34" "F34",
    F35 "f35" "F35", IntlBackslash "intl_backslash" "IntlBackslash", IntlRo "intl_ro" "IntlRo",
    IntlYen "intl_yen" "IntlYen", Convert "convert" "Convert", NonConvert "non_convert" "NonConvert",
    KanaMode "kana_mode" "KanaMode", Hiragana "hiragana" "Hiragana", Katakana "katakana" "Katakana",
    Lang1 "lang_1" "Lang1", Lang2 "lang_2" "Lang2", Lang3 "lang_3" "Lang3", Lang4 "lang_4" "Lang4",
    Lang5 "lang_5" "Lang5", Fn "fn" "Fn", FnLock "fn_lock" "FnLock", BrowserBack "browser_back" "BrowserBack",
    BrowserFavorites "browser_favorites" "BrowserFavorites", BrowserForward "browser_forward" "BrowserForward",
    BrowserHome "browser_home" "BrowserHome", BrowserRefresh "browser_refresh" "BrowserRefresh",
    BrowserSearch "browser_search" "BrowserSearch", BrowserStop "browser_stop" "BrowserStop", Eject "eject" "Eject",
    LaunchApp1 "launch_app_1" "LaunchApp1", LaunchApp2 "launch_app_2" "LaunchApp2",
    LaunchMail "launch_mail" "LaunchMail", MediaPlayPause "media_play_pause" "MediaPlayPause",
    MediaSelect "media_select" "MediaSelect", MediaStop "media_stop" "MediaStop",
    MediaTrackNext "media_track_next" "MediaTrackNext",
    MediaTrackPrevious "media_track_previous" "MediaTrackPrevious", Power "power" "Power", Sleep "sleep" "Sleep",
    WakeUp "wake_up" "WakeUp", AudioVolumeDown "audio_volume_down" "AudioVolumeDown",
    AudioVolumeMute "audio_volume_mute" "AudioVolumeMute", AudioVolumeUp "audio_volume_up" "AudioVolumeUp",
    Hyper "hyper" "Hyper", Super "super" "Super", Turbo "turbo" "Turbo", Abort "abort" "Abort",
    Resume "resume" "Resume", Suspend "suspend" "Suspend", Again "again" "Again", Copy "copy" "Copy", Cut "cut" "Cut",
    Find "find" "Find", Open "open" "Open", Paste "paste" "Paste", Props "props" "Props", Select "select" "Select",
    Undo "undo" "Undo",
}

/// Takes any spelling that a mapping does: `left_shift`, `ShiftLeft`, `LeftShift`.
///
/// ```
/// # use keyloom::Key;
/// assert_eq!("esc".parse(), Ok(Key::Escape));
/// assert!("shift".parse::<Key>().is_err()); // that is two keys
/// ```
impl FromStr for Key {
    type Err = LookupError;

    fn from_str(text: &str) -> Result<Self, LookupError> {
        let name: InputName = text.parse()?;
        if let ([], &Source::Key(key)) = (&name.held[..], &name.last) {
            return Ok(key);
        }
        let keys: Vec<_> = name.keys().map(|key| format!("`{}`", key.name())).collect();
        let problem = Problem::new(format!("`{name}` is not one physical key"));
        Err(LookupError(if name.held.is_empty() && !keys.is_empty() {
            problem.help(format!("write {}", keys.join(" or ")))
        } else {
            problem.help("an `InputName` can be any input or shortcut")
        }))
    }
}

impl Key {
    /// What the key types, unshifted, on a US keyboard.
    pub(crate) fn us_character(self) -> Option<char> {
        Some(match self {
            Key::Backquote => '`',
            Key::Minus => '-',
            Key::Equal => '=',
            Key::LeftBracket => '[',
            Key::RightBracket => ']',
            Key::Backslash => '\\',
            Key::Semicolon => ';',
            Key::Quote => '\'',
            Key::Comma => ',',
            Key::Period => '.',
            Key::Slash => '/',
            _ => match self.name().as_bytes() {
                [only] => char::from(*only),
                _ => return None,
            },
        })
    }
}
