//! `AxisConfig`: what the engine does to an analog key before any mapping sees it.

use std::collections::HashMap;

use super::keys::Key;
use crate::draft::{Modifier, Notes};
use crate::text::number;

#[derive(Clone, Copy, Debug)]
pub struct AxisProperties {
    pub dead_zone: f32,
    pub exponent: f32,
    pub sensitivity: f32,
    pub is_inverted: bool,
}

impl AxisProperties {
    pub const NEUTRAL: Self = Self { dead_zone: 0.0, exponent: 1.0, sensitivity: 1.0, is_inverted: false };
    const STICK: Self = Self { dead_zone: 0.25, ..Self::NEUTRAL };
    const MOUSE: Self = Self { sensitivity: 0.07, ..Self::NEUTRAL };

    /// What the engine's own settings have, under those of a project.
    pub const ENGINE_DEFAULTS: [(&str, Self); 7] = [
        ("gamepad_leftx", Self::STICK),
        ("gamepad_lefty", Self::STICK),
        ("gamepad_rightx", Self::STICK),
        ("gamepad_righty", Self::STICK),
        ("mousex", Self::MOUSE),
        ("mousey", Self::MOUSE),
        ("mouse2d", Self::MOUSE),
    ];

    pub fn modifiers(self, key: &Key, notes: &mut Notes) -> Vec<Modifier> {
        let mut modifiers = Vec::new();
        if self.dead_zone > 0.0 && key.input.is_displacement() {
            let what = format!("the dead zone of {} on `{}`", number(self.dead_zone), key.input);
            notes.left_out(&what, "Keyloom's would also cap the motion at 1.");
        } else if self.dead_zone > 0.0 {
            modifiers.push(Modifier::axial_dead_zone(self.dead_zone, 1.0));
        }
        if self.exponent != 1.0 {
            modifiers.push(Modifier::Exponent([self.exponent; 3]));
        }
        modifiers.push(Modifier::scale(if self.is_inverted { -self.sensitivity } else { self.sensitivity }));
        modifiers
    }
}

/// By the key's name, in lower case.
pub struct AxisConfig(HashMap<String, AxisProperties>);

impl AxisConfig {
    pub fn of(&self, key_name: &str) -> AxisProperties {
        self.0.get(&key_name.to_lowercase()).copied().unwrap_or(AxisProperties::NEUTRAL)
    }
}

/// The last entry for a key counts.
impl FromIterator<(String, AxisProperties)> for AxisConfig {
    fn from_iter<T: IntoIterator<Item = (String, AxisProperties)>>(entries: T) -> Self {
        Self(entries.into_iter().collect())
    }
}

impl Default for AxisConfig {
    fn default() -> Self {
        AxisProperties::ENGINE_DEFAULTS.into_iter().map(|(key, properties)| (key.to_owned(), properties)).collect()
    }
}
