//! Reads one of an action's `InputEvent` objects.

use super::Version;
use super::codes::{self, KeyMeaning};
use super::config::{Data, Value, field};
use crate::draft::{Input, Notes, Sign};
use crate::error::Fault;
use crate::text::quoted;

pub struct Event<'a> {
    pub class: &'a str,
    pub fields: &'a [(String, Value)],
    pub version: Version,
    /// The whole file, to give a fault its line.
    pub text: &'a str,
}

impl Event<'_> {
    /// `None`, with a note, if Keyloom has no such input.
    pub fn input(&self, notes: &mut Notes) -> Result<Option<Input>, Fault> {
        match self.class {
            "InputEventKey" => self.key(notes),
            "InputEventMouseButton" => {
                let index = self.integer("button_index")?;
                let button = codes::mouse_button(index);
                if button.is_none() {
                    notes.lacks_input(format!("mouse button {index}"));
                }
                self.with_modifiers(button)
            }
            "InputEventJoypadButton" => {
                let index = self.integer("button_index")?;
                let button = codes::pad_button(index, self.version);
                if button.is_none() {
                    notes.lacks_input(format!("pad button {index}"));
                }
                Ok(button)
            }
            "InputEventJoypadMotion" => self.half_axis(notes),
            other => {
                notes.lacks_input(quoted(other));
                Ok(None)
            }
        }
    }

    pub fn is_analog(&self) -> bool {
        self.class == "InputEventJoypadMotion"
    }

    /// The index of the one pad that it listens to.
    pub fn pad(&self) -> Result<Option<i64>, Fault> {
        let device = self.integer("device")?;
        Ok((self.class.starts_with("InputEventJoypad") && device >= 0).then_some(device))
    }

    /// Its number and what Godot 3 meant by it, if it is a pad button that has changed its meaning since.
    pub fn as_godot_3_button(&self) -> Result<Option<(i64, Input)>, Fault> {
        if self.class != "InputEventJoypadButton" || self.version == Version::Godot3 {
            return Ok(None);
        }
        let index = self.integer("button_index")?;
        let old = codes::pad_button(index, Version::Godot3);
        Ok(old.filter(|old| Some(old) != codes::pad_button(index, self.version).as_ref()).map(|old| (index, old)))
    }

    /// Whether the project was upgraded, and this key was not.
    pub fn has_godot_3_key(&self) -> bool {
        self.version == Version::Godot4 && matches!(self.key_code(), Ok(Some((code, _))) if code >> 24 == 1)
    }

    fn key_code(&self) -> Result<Option<(i64, KeyMeaning)>, Fault> {
        let fields: &[_] = match self.version {
            Version::Godot3 => &[("scancode", KeyMeaning::Logical), ("physical_scancode", KeyMeaning::Physical)],
            Version::Godot4 => &[
                ("keycode", KeyMeaning::Logical),
                ("physical_keycode", KeyMeaning::Physical),
                ("key_label", KeyMeaning::Logical),
            ],
        };
        for &(name, meaning) in fields {
            let code = self.integer(name)?;
            if code != 0 {
                return Ok(Some((code, meaning)));
            }
        }
        Ok(None)
    }

    fn key(&self, notes: &mut Notes) -> Result<Option<Input>, Fault> {
        let Some((code, meaning)) = self.key_code()? else {
            notes.left_out("a key event with no key", "It matches nothing in Godot either.");
            return Ok(None);
        };
        let Some(mut key) = codes::key(code, meaning, self.version) else {
            match codes::key(code, meaning, Version::Godot3).filter(|_| self.has_godot_3_key()) {
                Some(old) => notes.left_out(
                    &format!("key {code}"),
                    &format!("That is Godot 3's number for `{old}`, and matches nothing in Godot 4."),
                ),
                None => notes.lacks_input(format!("key {code}")),
            }
            return Ok(None);
        };
        if meaning == KeyMeaning::Physical && matches!(key.name(), "shift" | "ctrl" | "alt" | "meta") {
            match self.integer("location")? {
                1 => key = Input::new(format!("left_{key}")),
                2 => key = Input::new(format!("right_{key}")),
                _ => {}
            }
        }
        self.with_modifiers(Some(key))
    }

    fn half_axis(&self, notes: &mut Notes) -> Result<Option<Input>, Fault> {
        let axis = self.integer("axis")?;
        let sign = Sign::of(self.number("axis_value")? as f32);
        let half = codes::half_axis(axis, sign, self.version);
        if half.is_none() {
            let side = if sign == Sign::Plus { "positive" } else { "negative" };
            let what = format!("the {side} side of pad axis {axis}");
            match codes::half_axis(axis, sign, Version::Godot3) {
                Some(old) => {
                    notes.left_out(&what, &format!("That is Godot 3's number for `{old}`, but not Godot 4's."))
                }
                None => notes.lacks_input(what),
            }
        }
        Ok(half)
    }

    fn with_modifiers(&self, button: Option<Input>) -> Result<Option<Input>, Fault> {
        let is_primary = self.flag(&["command_or_control_autoremap", "command_pressed", "command"])?;
        // Godot 3 stores `command` together with whichever of these two it was on the author's computer.
        let modifiers = [
            ("primary", is_primary),
            ("ctrl", !is_primary && self.flag(&["ctrl_pressed", "control"])?),
            ("meta", !is_primary && self.flag(&["meta_pressed", "meta"])?),
            ("shift", self.flag(&["shift_pressed", "shift"])?),
            ("alt", self.flag(&["alt_pressed", "alt"])?),
        ];
        let held = modifiers.into_iter().filter(|&(_, is_held)| is_held).map(|(name, _)| name);
        Ok(button.map(|button| button.with_held(held)))
    }

    /// Under any of the names that it has had.
    fn flag(&self, names: &[&str]) -> Result<bool, Fault> {
        names.iter().try_fold(false, |is_set, name| Ok(is_set || self.number(name)? != 0.0))
    }

    fn integer(&self, name: &str) -> Result<i64, Fault> {
        Ok(self.number(name)? as i64)
    }

    /// Zero if it is missing.
    fn number(&self, name: &str) -> Result<f64, Fault> {
        match field(self.fields, name) {
            None => Ok(0.0),
            Some(Value { data: Data::Number(number), .. }) if number.is_finite() => Ok(*number),
            Some(Value { data: Data::Bool(flag), .. }) => Ok(f64::from(*flag)),
            Some(other) => {
                Err(Fault::new(format!("`{name}` must be a number, `true` or `false`"))
                    .at_offset(self.text, other.offset))
            }
        }
    }
}
