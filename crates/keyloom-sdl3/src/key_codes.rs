//! SDL's scancodes as Keyloom's keys.

use keyloom::Key;
use sdl3::keyboard::Scancode;

/// The keys with one name in both crates, then `sdl=keyloom` for the rest.
macro_rules! key_table {
    ($($same:ident)*; $($code:ident=$key:ident)*) => {
        &[$((Scancode::$same, Key::$same),)* $((Scancode::$code, Key::$key),)*]
    };
}

/// Those that have labels. The ones that many keyboards lack come last.
pub(crate) const TYPING_KEYS: &[(Scancode, Key)] = key_table! {
    A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Minus LeftBracket RightBracket Backslash Semicolon Comma Period
    Slash;

    _1=Digit1 _2=Digit2 _3=Digit3 _4=Digit4 _5=Digit5 _6=Digit6 _7=Digit7 _8=Digit8 _9=Digit9 _0=Digit0 Equals=Equal
    Apostrophe=Quote Grave=Backquote NonUsBackslash=IntlBackslash International1=IntlRo International3=IntlYen
};

const OTHER_KEYS: &[(Scancode, Key)] = key_table! {
    Space Escape Backspace Tab CapsLock PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown Right Left
    Down Up F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 Power Help Select
    Again Undo Cut Copy Paste Find Lang1 Lang2 Lang3 Lang4 Lang5 Sleep MediaStop MediaPlayPause MediaSelect;

    Return=Enter NonUsHash=Backslash Application=ContextMenu LCtrl=LeftCtrl LShift=LeftShift LAlt=LeftAlt LGui=LeftMeta
    RCtrl=RightCtrl RShift=RightShift RAlt=RightAlt RGui=RightMeta NumLockClear=NumLock KpDivide=NumpadDivide
    KpMultiply=NumpadMultiply KpMinus=NumpadSubtract KpPlus=NumpadAdd KpEnter=NumpadEnter Kp0=Numpad0 Kp1=Numpad1
    Kp2=Numpad2 Kp3=Numpad3 Kp4=Numpad4 Kp5=Numpad5 Kp6=Numpad6 Kp7=Numpad7 Kp8=Numpad8 Kp9=Numpad9
    KpPeriod=NumpadDecimal KpEquals=NumpadEqual KpComma=NumpadComma KpLeftParen=NumpadParenLeft
    KpRightParen=NumpadParenRight KpBackspace=NumpadBackspace KpHash=NumpadHash KpClear=NumpadClear
    KpClearEntry=NumpadClearEntry KpMemStore=NumpadMemoryStore KpMemRecall=NumpadMemoryRecall
    KpMemClear=NumpadMemoryClear KpMemAdd=NumpadMemoryAdd KpMemSubtract=NumpadMemorySubtract International2=KanaMode
    International4=Convert International5=NonConvert Mute=AudioVolumeMute VolumeUp=AudioVolumeUp
    VolumeDown=AudioVolumeDown MediaNextTrack=MediaTrackNext MediaPreviousTrack=MediaTrackPrevious MediaEject=Eject
    Wake=WakeUp AcOpen=Open AcProperties=Props AcSearch=BrowserSearch AcHome=BrowserHome AcBack=BrowserBack
    AcForward=BrowserForward AcStop=BrowserStop AcRefresh=BrowserRefresh AcBookmarks=BrowserFavorites
};

pub(crate) fn key_at(position: Scancode) -> Option<Key> {
    TYPING_KEYS.iter().chain(OTHER_KEYS).find(|&&(known, _)| known == position).map(|&(_, key)| key)
}
