//! A source's own words, made safe to show.

/// In backticks, and cut short if it is very long.
pub fn quoted(text: &str) -> String {
    const MOST_CHARACTERS: usize = 100;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("`{}...`", &text[..end]),
        None => format!("`{text}`"),
    }
}

/// Escapes whatever would end a comment, steer a terminal or reorder the text around it.
pub fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            line.extend(character.escape_default());
        } else {
            line.push(character);
        }
    }
    line
}

/// With six digits at most, which hides the noise of arithmetic: 0.175, not 0.17500001.
pub fn number(value: f32) -> String {
    let rounded: f32 = format!("{value:.5e}").parse().unwrap_or(value);
    if rounded.fract() == 0.0 && rounded.abs() < 1e9 { (rounded as i32).to_string() } else { format!("{rounded:?}") }
}

/// Finds a name in a table, in any letter case.
pub fn look_up<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, value)| value)
}
