//! Draws a US keyboard with its bound keys marked.

use keyloom::Key;

use super::controls::Control;
use super::svg::{Anchor, BODY, Canvas, Font, UNBOUND};

/// Each row's keys as `name`, `name=legend` or either with `*width`; `_` is a gap. `|` begins the keypad.
const ROWS: [&str; 6] = [
    "escape=esc _ f1 f2 f3 f4 _*0.5 f5 f6 f7 f8 _*0.5 f9 f10 f11 f12 _*0.25 print_screen=print scroll_lock=scroll pause |",
    "backquote=` 1 2 3 4 5 6 7 8 9 0 minus=- equal== backspace*2 _*0.25 insert home page_up=pg_up | \
     num_lock=num numpad_divide=/ numpad_multiply=× numpad_subtract=-",
    "tab*1.5 q w e r t y u i o p left_bracket=[ right_bracket=] backslash=\\*1.5 _*0.25 delete end page_down=pg_dn | \
     numpad_7=7 numpad_8=8 numpad_9=9 numpad_add=+",
    "caps_lock*1.75 a s d f g h j k l semicolon=; quote=' enter*2.25 _*3.25 | numpad_4=4 numpad_5=5 numpad_6=6",
    "left_shift=shift*2.25 z x c v b n m comma=, period=. slash=/ right_shift=shift*2.75 _*1.25 up=↑ _ | \
     numpad_1=1 numpad_2=2 numpad_3=3 numpad_enter=enter",
    "left_ctrl=ctrl*1.25 left_meta=meta*1.25 left_alt=alt*1.25 space*6.25 right_alt=alt*1.25 right_meta=meta*1.25 \
     context_menu=menu*1.25 right_ctrl=ctrl*1.25 _*0.25 left=← down=↓ right=→ | numpad_0=0*2 numpad_decimal=.",
];
const MAIN_COLUMNS: f32 = 18.25;
const KEYPAD_GAP: f32 = 0.25;
const KEYPAD_COLUMNS: f32 = 4.0;
const ROW_HEIGHT: f32 = 58.0;
const BORDER: f32 = 6.0;
const CAPTIONS_PER_KEY: usize = 3;

struct Cap {
    name: &'static str,
    legend: &'static str,
    row: usize,
    column: f32,
    width: f32,
    on_keypad: bool,
}

fn caps() -> Vec<Cap> {
    let mut caps = Vec::new();
    for (row, keys) in ROWS.iter().enumerate() {
        let (mut column, mut on_keypad) = (0.0, false);
        for word in keys.split_whitespace() {
            let (key, width) = word.split_once('*').unwrap_or((word, "1"));
            let (name, legend) = key.split_once('=').unwrap_or((key, key));
            let width = width.parse().expect("the layout's widths are numbers");
            match name {
                "|" => (column, on_keypad) = (MAIN_COLUMNS + KEYPAD_GAP, true),
                "_" => column += width,
                _ => {
                    caps.push(Cap { name, legend, row, column, width, on_keypad });
                    column += width;
                }
            }
        }
    }
    caps
}

/// Returns the height drawn, which is zero if no key on it is bound. The keypad appears only where it is used.
pub fn draw(canvas: &mut Canvas, controls: &[Control], width: f32) -> f32 {
    let caps = caps();
    let uses: Vec<Vec<&Control>> = caps
        .iter()
        .map(|cap| controls.iter().filter(|control| has_key(control.last_input().keys(), cap)).collect())
        .collect();
    if uses.iter().all(Vec::is_empty) {
        return 0.0;
    }
    let has_keypad = caps.iter().zip(&uses).any(|(cap, uses)| cap.on_keypad && !uses.is_empty());
    let unit = (width - 2.0 * BORDER) / (MAIN_COLUMNS + if has_keypad { KEYPAD_GAP + KEYPAD_COLUMNS } else { 0.0 });
    let height = ROWS.len() as f32 * ROW_HEIGHT + 2.0 * BORDER;
    canvas.rounded((0.0, 0.0), (width, height), 10.0, BODY);
    for (cap, uses) in caps.iter().zip(&uses).filter(|(cap, _)| has_keypad || !cap.on_keypad) {
        let corner = (BORDER + cap.column * unit + 2.0, BORDER + cap.row as f32 * ROW_HEIGHT + 2.0);
        canvas.group(corner, &Control::tooltip(uses), |canvas| draw_cap(canvas, cap, uses, cap.width * unit - 4.0));
    }
    height
}

fn has_key(mut keys: impl Iterator<Item = Key>, cap: &Cap) -> bool {
    keys.any(|key| key.name() == cap.name)
}

fn draw_cap(canvas: &mut Canvas, cap: &Cap, uses: &[&Control], width: f32) {
    canvas.rounded((0.0, 0.0), (width, ROW_HEIGHT - 4.0), 5.0, uses.first().map_or(UNBOUND, |first| first.color()));
    let legend = cap.legend.replace('_', " ");
    let legend = legend.chars().take(1).flat_map(char::to_uppercase).chain(legend.chars().skip(1)).collect::<String>();
    let font = Font::new(10.0, Anchor::Start);
    canvas.text((5.0, 13.0), if uses.is_empty() { font.faint() } else { font }, width, &legend);

    let lines = captions(uses);
    for (index, line) in lines.iter().enumerate() {
        let baseline = 36.5 + (index as f32 - (lines.len() - 1) as f32 / 2.0) * 11.5;
        canvas.text((width / 2.0, baseline), Font::new(10.0, Anchor::Middle), width, line);
    }
}

/// The plain bindings, then the shortcuts, and a count of those that do not fit.
fn captions(uses: &[&Control]) -> Vec<String> {
    let mut groups: Vec<Vec<_>> = uses.iter().map(|control| control.key_captions().collect()).collect();
    groups.sort_by_key(Vec::len);
    if groups.iter().map(Vec::len).sum::<usize>() > CAPTIONS_PER_KEY {
        let mut lines = 0;
        groups.retain(|group| {
            lines += group.len();
            lines < CAPTIONS_PER_KEY
        });
        groups.push(vec![format!("+{} more", uses.len() - groups.len())]);
    }
    groups.concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_layout_has_the_104_keys_of_a_us_keyboard_under_their_real_names() {
        let caps = caps();
        let drawn = Key::ALL.iter().filter(|key| caps.iter().any(|cap| cap.name == key.name()));
        assert_eq!((caps.len(), drawn.count()), (104, 104));
    }
}
