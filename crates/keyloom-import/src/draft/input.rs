//! An input by Keyloom's name for it, and what sort of control that is.

use std::fmt;
use std::ops::Mul;

use keyloom::InputName;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    /// A shortcut's buttons before the last.
    held: Vec<String>,
    name: String,
}

/// The values that an input can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Range {
    /// 0 or 1.
    Button,
    /// From 0 up, as a trigger has.
    Half,
    /// Either sign.
    Axis,
    /// Two axes.
    Plane,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Plus,
    Minus,
}

impl Sign {
    pub fn of(value: f32) -> Self {
        if value < 0.0 { Self::Minus } else { Self::Plus }
    }

    pub fn factor(self) -> f32 {
        if self == Self::Plus { 1.0 } else { -1.0 }
    }
}

impl Mul for Sign {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        if self == other { Self::Plus } else { Self::Minus }
    }
}

impl Input {
    /// From Keyloom's own spelling.
    pub fn new(name: impl Into<String>) -> Self {
        Self { held: Vec::new(), name: name.into() }
    }

    /// From any spelling that the loader accepts, if it is that of one input.
    pub fn parse(name: &str) -> Option<Self> {
        let parsed: InputName = name.parse().ok()?;
        (parsed.parts().count() == 1).then(|| Self::new(parsed.to_string()))
    }

    /// Whichever key types this character.
    pub fn character(character: char) -> Option<Self> {
        Self::parse(&format!("char:{character}"))
    }

    /// A shortcut that ends in this button. A modifier key is never asked to be held with itself.
    pub fn with_held<'a>(mut self, buttons: impl IntoIterator<Item = &'a str>) -> Self {
        let key = self.name.trim_start_matches("left_").trim_start_matches("right_");
        for button in buttons {
            let is_itself = button == self.name || button == key || (button, key) == ("primary", "ctrl");
            if !is_itself && !self.held.iter().any(|held| held == button) {
                self.held.push(button.to_owned());
            }
        }
        self
    }

    /// Without a shortcut's first buttons.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn held_count(&self) -> usize {
        self.held.len()
    }

    /// `pad`, `mouse` or `keyboard`.
    pub fn device(&self) -> &str {
        match self.name.split_once('.') {
            Some((device @ ("pad" | "mouse"), _)) => device,
            _ => "keyboard",
        }
    }

    /// The control that this is all or a part of: `pad.left_stick` for `pad.left_stick.up`.
    pub fn control(&self) -> &str {
        self.name.match_indices('.').nth(1).map_or(&self.name, |(dot, _)| &self.name[..dot])
    }

    /// What follows the control's name: `up`, `x` or nothing.
    pub fn child(&self) -> &str {
        self.name[self.control().len()..].trim_start_matches('.')
    }

    pub fn with_child(&self, child: &str) -> Self {
        Self::new(format!("{}.{child}", self.control()))
    }

    pub fn is_stick(&self) -> bool {
        matches!(self.control(), "pad.left_stick" | "pad.right_stick")
    }

    pub fn is_dpad(&self) -> bool {
        self.control() == "pad.dpad"
    }

    pub fn is_numbered_axis(&self) -> bool {
        self.name.starts_with("pad.axis_")
    }

    pub fn is_displacement(&self) -> bool {
        matches!(self.control(), "mouse.motion" | "mouse.scroll" | "mouse.wheel")
    }

    pub fn is_cursor(&self) -> bool {
        self.control() == "mouse.position"
    }

    pub fn range(&self) -> Range {
        let has_two_axes = self.is_stick() || self.is_dpad() || self.is_displacement() || self.is_cursor();
        match self.child() {
            "x" | "y" => Range::Axis,
            "" if self.name == "mouse.wheel" || self.is_numbered_axis() => Range::Axis,
            "" if has_two_axes => Range::Plane,
            _ if self.is_stick() || self.is_numbered_axis() || self.name.ends_with("_trigger") => Range::Half,
            _ => Range::Button,
        }
    }

    /// One side of a pad's axis. The mouse's sides have no names.
    pub fn half(&self, sign: Sign) -> Option<Self> {
        let [plus, minus] = match self.child() {
            "" if self.is_numbered_axis() => ["positive", "negative"],
            "x" if self.device() == "pad" => ["right", "left"],
            "y" if self.device() == "pad" => ["up", "down"],
            _ => return None,
        };
        Some(self.with_child(if sign == Sign::Plus { plus } else { minus }))
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for button in &self.held {
            write!(f, "{button}+")?;
        }
        f.write_str(&self.name)
    }
}
