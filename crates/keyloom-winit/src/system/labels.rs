//! Reads a whole layout, given a way to ask about one key.

use keyloom::Key;

use super::Discovery;

/// The rows of keys that type, each with the code of its first. evdev's codes and Windows' scan codes agree on these.
const ROWS: &[(u32, &[Key])] = {
    use Key::*;
    &[
        (2, &[Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, Minus, Equal]),
        (16, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
        (30, &[A, S, D, F, G, H, J, K, L, Semicolon, Quote, Backquote]),
        (43, &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
        (86, &[IntlBackslash]),
    ]
};

pub(super) fn of_layout(character_at: impl Fn(u32) -> Option<char>) -> Vec<Discovery> {
    let mut labels: Vec<(Key, char)> = Vec::new();
    for (code, &key) in ROWS.iter().flat_map(|&(first, keys)| (first..).zip(keys)) {
        let label = character_at(code).filter(|label| !label.is_control() && !label.is_whitespace());
        // Layouts often repeat a character on the last key, which many keyboards lack.
        if let Some(label) = label.filter(|&label| labels.iter().all(|&(_, known)| known != label)) {
            labels.push((key, label));
        }
    }
    labels.into_iter().map(|(key, label)| Discovery::Label(key, label)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_character_on_two_keys_stays_with_the_one_that_every_keyboard_has() {
        let labels = of_layout(|code| match code {
            17 => Some('z'),
            18 => Some('\0'),
            43 | 86 => Some('\\'),
            _ => None,
        });
        assert_eq!(labels, [Discovery::Label(Key::W, 'z'), Discovery::Label(Key::Backslash, '\\')]);
    }

    #[cfg(any(windows, all(target_os = "linux", feature = "x11")))]
    #[test]
    fn the_codes_are_those_that_winit_knows() {
        use winit::keyboard::PhysicalKey;
        use winit::platform::scancode::PhysicalKeyExtScancode;
        for (code, &key) in ROWS.iter().flat_map(|&(first, keys)| (first..).zip(keys)) {
            assert_eq!(crate::key_codes::key_at(PhysicalKey::from_scancode(code)), Some(key));
        }
    }
}
