//! XKB's symbols as characters.

use xkeysym::Keysym;

/// A dead key gives the accent that is printed on it.
pub(super) fn character(keysym: u32) -> Option<char> {
    match Keysym::new(keysym) {
        Keysym::dead_grave => Some('`'),
        Keysym::dead_acute => Some('´'),
        Keysym::dead_circumflex => Some('^'),
        Keysym::dead_tilde => Some('~'),
        Keysym::dead_diaeresis => Some('¨'),
        Keysym::dead_abovering => Some('°'),
        Keysym::dead_caron => Some('ˇ'),
        Keysym::dead_cedilla => Some('¸'),
        Keysym::dead_ogonek => Some('˛'),
        keysym => keysym.key_char(),
    }
}
