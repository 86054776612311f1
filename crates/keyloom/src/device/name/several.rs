//! Advice for text that names several inputs where one belongs.

use super::{Declared, InputName, Source};
use crate::device::{Key, PadButton};
use crate::text::{Problem, list, quote};

/// What several names in one text were meant as.
pub(crate) enum Several {
    /// Any of them should do, as in `w,up`.
    Alternatives(Vec<InputName>),
    /// They are pressed together, as in `ctrl-s`.
    Shortcut(InputName),
}

impl Several {
    pub fn find(text: &str, declared: &Declared) -> Option<Self> {
        const LONGEST: usize = 200;
        if text.len() > LONGEST {
            return None;
        }
        let split = |marks: &[&str]| {
            let marked = marks.iter().fold(text.to_owned(), |text, mark| text.replace(mark, "\n"));
            let names = marked.lines().filter(|name| !name.trim().is_empty());
            let names: Option<Vec<_>> = names.map(|name| InputName::parse(name, declared).ok()).collect();
            names.filter(|names| names.len() > 1)
        };
        let shortcut = |names: &[InputName]| {
            let joined = names.iter().map(InputName::to_string).collect::<Vec<_>>().join("+");
            InputName::parse(&joined, declared).ok().map(Self::Shortcut)
        };
        if let Some(names) = split(&[",", ";", "/", "|", " or "]) {
            return Some(Self::Alternatives(names));
        }
        if let Some(names) = split(&["-", "&", " and "]) {
            return shortcut(&names);
        }
        let names = split(&[" "])?;
        let (last, first) = names.split_last()?;
        let reads_as_shortcut = first.iter().all(is_modifier) && !is_modifier(last);
        shortcut(&names).filter(|_| reads_as_shortcut).or(Some(Self::Alternatives(names)))
    }

    /// For a mapping.
    pub fn problem(&self, text: &str) -> Problem {
        match self {
            Self::Shortcut(shortcut) => Problem::new(format!("unknown input `{text}`")).suggest(&shortcut.to_string()),
            Self::Alternatives(names) => {
                let list = list(names.iter().map(|name| quote(&name.to_string())));
                Problem::new(format!("`{text}` names several inputs"))
                    .help(format!("for any one of them, give the action a list: `{list}`"))
            }
        }
    }
}

fn is_modifier(name: &InputName) -> bool {
    use Key::{LeftAlt, LeftCtrl, LeftMeta, LeftShift, RightAlt, RightCtrl, RightMeta, RightShift};
    matches!(
        name.last,
        Source::EitherSide(_)
            | Source::Key(LeftShift | RightShift | LeftCtrl | RightCtrl | LeftAlt | RightAlt | LeftMeta | RightMeta)
            | Source::PadButton(PadButton::LeftBumper | PadButton::RightBumper)
    )
}
