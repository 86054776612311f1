//! winit's physical keys as Keyloom's.

use keyloom::Key;
use winit::keyboard::{KeyCode, NativeKeyCode, PhysicalKey};

/// The key that only a Mac's ISO keyboard has, for which winit has no name.
const MAC_ISO_SECTION: NativeKeyCode = NativeKeyCode::MacOS(0x0a);

/// The keys with one name in both crates, then `winit=keyloom` for the rest.
macro_rules! key_table {
    ($($same:ident)*; $($code:ident=$key:ident)*) => {
        pub(crate) fn key_at(position: PhysicalKey) -> Option<Key> {
            let code = match position {
                PhysicalKey::Code(code) => code,
                PhysicalKey::Unidentified(MAC_ISO_SECTION) => KeyCode::IntlBackslash,
                PhysicalKey::Unidentified(_) => return None,
            };
            match code {
                $(KeyCode::$same => Some(Key::$same),)*
                $(KeyCode::$code => Some(Key::$key),)*
                _ => None,
            }
        }

        #[cfg(test)]
        const CODES: &[KeyCode] = &[$(KeyCode::$same,)* $(KeyCode::$code,)*];
    };
}

key_table! {
    Backquote Backslash Comma Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Equal
    IntlBackslash IntlRo IntlYen Minus Period Quote Semicolon Slash Backspace CapsLock ContextMenu Enter Space Tab
    Convert KanaMode Lang1 Lang2 Lang3 Lang4 Lang5 NonConvert Delete End Help Home Insert PageDown PageUp NumLock
    Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 NumpadAdd NumpadBackspace
    NumpadClear NumpadClearEntry NumpadComma NumpadDecimal NumpadDivide NumpadEnter NumpadEqual NumpadHash
    NumpadMemoryAdd NumpadMemoryClear NumpadMemoryRecall NumpadMemoryStore NumpadMemorySubtract NumpadMultiply
    NumpadParenLeft NumpadParenRight NumpadStar NumpadSubtract Escape Fn FnLock PrintScreen ScrollLock Pause
    BrowserBack BrowserFavorites BrowserForward BrowserHome BrowserRefresh BrowserSearch BrowserStop Eject LaunchApp1
    LaunchApp2 LaunchMail MediaPlayPause MediaSelect MediaStop MediaTrackNext MediaTrackPrevious Power Sleep
    AudioVolumeDown AudioVolumeMute AudioVolumeUp WakeUp Hyper Turbo Abort Resume Suspend Again Copy Cut Find Open
    Paste Props Select Undo Hiragana Katakana F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20
    F21 F22 F23 F24 F25 F26 F27 F28 F29 F30 F31 F32 F33 F34 F35;

    BracketLeft=LeftBracket BracketRight=RightBracket KeyA=A KeyB=B KeyC=C KeyD=D KeyE=E KeyF=F KeyG=G KeyH=H KeyI=I
    KeyJ=J KeyK=K KeyL=L KeyM=M KeyN=N KeyO=O KeyP=P KeyQ=Q KeyR=R KeyS=S KeyT=T KeyU=U KeyV=V KeyW=W KeyX=X KeyY=Y
    KeyZ=Z AltLeft=LeftAlt AltRight=RightAlt ControlLeft=LeftCtrl ControlRight=RightCtrl SuperLeft=LeftMeta
    SuperRight=RightMeta ShiftLeft=LeftShift ShiftRight=RightShift ArrowDown=Down ArrowLeft=Left ArrowRight=Right
    ArrowUp=Up Meta=Super
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_reached_from_the_winit_code_of_the_same_name() {
        assert_eq!(CODES.len(), Key::ALL.len());
        for &code in CODES {
            // winit swaps the W3C's words "Meta" and "Super".
            let name = match format!("{code:?}") {
                name if name == "Meta" => "Super".to_owned(),
                name => name.replace("Super", "Meta"),
            };
            assert_eq!(key_at(code.into()).map(Key::code), Some(name.as_str()));
        }
    }
}
