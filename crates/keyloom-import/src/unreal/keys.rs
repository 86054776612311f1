//! Unreal's key names, and the value that each key has there.

use crate::draft::{Binding, Input, Kind, Modifier, Notes, Range, Source, Trigger};
use crate::text::{look_up, quoted};

/// Unreal names these keys by what they type. Its `Quote` is the double one.
const CHARACTERS: [(&str, char); 26] = [
    ("Semicolon", ';'),
    ("Equals", '='),
    ("Comma", ','),
    ("Underscore", '_'),
    ("Hyphen", '-'),
    ("Period", '.'),
    ("Slash", '/'),
    ("Tilde", '`'),
    ("LeftBracket", '['),
    ("RightBracket", ']'),
    ("Backslash", '\\'),
    ("Apostrophe", '\''),
    ("Quote", '"'),
    ("LeftParantheses", '('),
    ("RightParantheses", ')'),
    ("Asterix", '*'),
    ("Ampersand", '&'),
    ("Caret", '^'),
    ("Dollar", '$'),
    ("Exclamation", '!'),
    ("Colon", ':'),
    ("A_AccentGrave", 'à'),
    ("E_AccentGrave", 'è'),
    ("E_AccentAigu", 'é'),
    ("C_Cedille", 'ç'),
    ("Section", '§'),
];

/// Keys that stand for another, which depends on the platform. These are a PC's.
const VIRTUAL_KEYS: [(&str, &str); 4] = [
    ("Virtual_Accept", "pad.south"),
    ("Virtual_Back", "pad.east"),
    ("Virtual_Gamepad_Accept", "pad.south"),
    ("Virtual_Gamepad_Back", "pad.east"),
];

pub struct Key {
    pub input: Input,
    /// It is a button in Unreal, though the control is analog.
    is_thresholded: bool,
}

impl Key {
    /// `None` for no key, and with a note for one that Keyloom lacks.
    pub fn named(name: &str, notes: &mut Notes) -> Option<Self> {
        if name.is_empty() || name.eq_ignore_ascii_case("None") {
            return None;
        }
        let Some(input) = raw_input(name, notes).or_else(|| built_in(name)) else {
            notes.lacks_input(quoted(name));
            return None;
        };
        let is_thresholded = input.range() == Range::Half && !name.to_lowercase().ends_with("axis");
        if is_thresholded {
            notes.add(format!("{} is pressed from half way. In Unreal the platform sets that point.", quoted(name)));
        }
        Some(Self { input, is_thresholded })
    }

    pub fn is_button(&self) -> bool {
        self.is_thresholded || self.input.range() == Range::Button
    }

    /// A binding with the key's value in Unreal, cut to the action's type.
    pub fn binding(&self, kind: Kind) -> Binding {
        let mut binding = Binding::new(self.input.clone(), Vec::new());
        if self.input.range() == Range::Plane && kind < Kind::Axis2D {
            binding.source = Source::Input(self.input.with_child("x"));
        } else if self.input.name() == "pad.right_stick" {
            binding.modifiers.push(Modifier::negate([false, true, false]));
        } else if self.input.name() == "pad.right_stick.y" && kind != Kind::Bool {
            binding.modifiers.push(Modifier::scale(-1.0));
        } else if self.is_thresholded && kind != Kind::Bool {
            binding.modifiers.push(Modifier::step(Trigger::DEFAULT_THRESHOLD));
        }
        binding
    }
}

fn built_in(name: &str) -> Option<Input> {
    if let Some(character) = name.parse().ok().or_else(|| look_up(&CHARACTERS, name)) {
        return Input::character(character);
    }
    Input::parse(look_up(&VIRTUAL_KEYS, name).unwrap_or(name)).filter(|input| !input.is_cursor())
}

/// The Raw Input plugin numbers a joystick's controls from 1.
fn raw_input(name: &str, notes: &mut Notes) -> Option<Input> {
    let lower_case = name.to_lowercase();
    let control = lower_case.strip_prefix("genericusbcontroller_")?;
    let (family, number) = control.split_at(control.find(|character: char| character.is_ascii_digit())?);
    let input = Input::parse(&format!("pad.{family}_{}", number.parse::<u8>().ok()?.checked_sub(1)?))?;
    notes.add(format!("`{input}` is a guess at {}.", quoted(name)));
    Some(input)
}
