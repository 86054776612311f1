//! Input names: the notation that mappings, scripts and overrides share.

mod declared;
mod facts;
mod kind;
mod lookup;
mod named_pad;
mod several;
mod source;

use std::fmt;
use std::str::FromStr;

pub(crate) use declared::Declared;
pub(crate) use facts::{Facts, InputKind, Range};
pub use kind::ControlKind;
pub(crate) use lookup::{find_source, lowercase, only_character, unknown_source, us_key};
pub(crate) use several::Several;
pub(crate) use source::{ActionSource, Component, SidedKey, Source};

use super::{Button, Device, Key, MouseButton, PadButton, PadModel};
use crate::base::limits;
use crate::text::{LookupError, Problem};

/// One input or shortcut, as a mapping names it: `space`, `pad.left_stick.x`, `ctrl+s`.
///
/// It parses from any accepted spelling and displays as Keyloom's own.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct InputName {
    /// A shortcut's buttons before the last.
    pub(crate) held: Vec<Source>,
    pub(crate) last: Source,
}

impl InputName {
    /// Every built-in input, except the numbered ones (`pad.axis_0`, `pad.hat_1`, `mouse.button_6`) and `char:` names.
    pub fn all() -> impl Iterator<Item = InputName> {
        lookup::NAMED.iter().map(|(_, source)| Self::single(source.clone()))
    }

    /// The device; for a shortcut, that of its last button.
    pub fn device(&self) -> Device {
        self.last.device()
    }

    /// A shortcut's buttons in the order written, or else the input itself.
    pub fn parts(&self) -> impl Iterator<Item = InputName> + '_ {
        self.sources().cloned().map(Self::single)
    }

    /// The keys involved: both sides for `shift`, and for `char:z` the key that types it on a US keyboard.
    pub fn keys(&self) -> impl Iterator<Item = Key> + '_ {
        let keys = |source: &Source| match *source {
            Source::Key(key) => [Some(key), None],
            Source::EitherSide(sided) => sided.keys().map(Some),
            Source::Character(character) => [us_key(character), None],
            _ => [None, None],
        };
        self.sources().flat_map(keys).flatten()
    }

    pub(crate) fn single(source: Source) -> Self {
        Self { held: Vec::new(), last: source }
    }

    pub(crate) fn sources(&self) -> impl Iterator<Item = &Source> {
        self.held.iter().chain([&self.last])
    }

    /// Whether it names this button alone, or either side of it. `model` is that of the button's pad.
    pub(crate) fn is_button(&self, button: Button, model: Option<PadModel>) -> bool {
        let is_on_its_pad = self.last.named_pad().is_none_or(|pad| Some(pad.model) == model);
        self.held.is_empty()
            && is_on_its_pad
            && (*self.last.plain() == Source::from(button) || self.keys().any(|key| button == Button::Key(key)))
    }

    /// Whether both are the same input, whatever the order of a shortcut's first buttons.
    pub(crate) fn means(&self, other: &Self) -> bool {
        (&self.last, self.held.len()) == (&other.last, other.held.len())
            && self.held.iter().all(|held| other.held.contains(held))
    }

    /// Whether it can be one direction of a composite.
    pub(crate) fn is_one_number(&self) -> bool {
        self.last.input_kind() == InputKind::Steady && self.last.component() != Some(Component::Whole)
    }

    /// The problem comes as a closure, since finding a suggestion is slow and a full report needs none.
    pub(crate) fn parse<'a>(text: &'a str, declared: &'a Declared) -> Result<Self, Box<dyn FnOnce() -> Problem + 'a>> {
        let refuse = |problem: Problem| -> Box<dyn FnOnce() -> Problem> { Box::new(|| problem) };
        let mut held = Vec::new();
        let mut members = shortcut_members(text).peekable();
        while let Some(name) = members.next() {
            let Some(source) = find_source(name, declared) else {
                return Err(Box::new(move || match Several::find(text, declared) {
                    Some(several) => several.problem(text),
                    None => unknown_source(name, declared),
                }));
            };
            if members.peek().is_some() && !source.is_button() {
                let problem = Problem::new(format!("`{source}` is no button, so it can only end a shortcut"));
                return Err(refuse(problem.help(format!("put the buttons first, as in `ctrl+{source}`"))));
            }
            if held.contains(&source) {
                return Err(refuse(Problem::new(format!("`{source}` is in this shortcut twice"))));
            }
            if members.peek().is_none() {
                return Ok(Self { held, last: source });
            }
            held.push(source);
            if held.len() == limits::SHORTCUT_BUTTONS {
                break;
            }
        }
        Err(refuse(Problem::new(format!("a shortcut has at most {} buttons", limits::SHORTCUT_BUTTONS))))
    }
}

/// The names that `+` joins; at least one. The plus of `char:+` joins nothing.
pub(crate) fn shortcut_members(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?.trim();
        let is_plus_key = lookup::strip_character_prefix(text).is_some_and(|typed| typed.starts_with('+'));
        let skip = if is_plus_key { "char:+".len() } else { 0 };
        let plus = text[skip..].find('+').map(|offset| offset + skip);
        rest = plus.map(|plus| &text[plus + 1..]);
        Some(text[..plus.unwrap_or(text.len())].trim_end())
    })
}

impl FromStr for InputName {
    type Err = LookupError;

    fn from_str(text: &str) -> Result<Self, LookupError> {
        Self::parse(text, Declared::NOTHING).map_err(|problem| LookupError(problem()))
    }
}

impl From<Key> for InputName {
    fn from(key: Key) -> Self {
        Self::single(Source::Key(key))
    }
}

impl From<MouseButton> for InputName {
    fn from(button: MouseButton) -> Self {
        Self::single(Source::MouseButton(button))
    }
}

impl From<PadButton> for InputName {
    fn from(button: PadButton) -> Self {
        Self::single(Source::PadButton(button))
    }
}

impl fmt::Display for InputName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.sources().map(Source::to_string).collect::<Vec<_>>().join("+"))
    }
}

impl fmt::Debug for InputName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "InputName({self})")
    }
}
