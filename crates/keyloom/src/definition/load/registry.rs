//! The modifiers, triggers and inputs that a game has registered.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::value::UnitDeserializer;
use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeValue, Error};

use crate::device::CustomInputKind;
use crate::modifier::ModifierObject;
use crate::text::fold;
use crate::trigger::TriggerObject;

pub(crate) type Factory<T> = Arc<dyn Fn(Spanned<DeValue<'_>>) -> Result<Box<T>, Error> + Send + Sync>;
pub(crate) type SettingsCheck = fn(Spanned<DeValue<'_>>) -> Result<(), Error>;

pub(crate) struct Factories<T: ?Sized> {
    pub named: Vec<(String, Factory<T>)>,
    /// For any other dotted name.
    pub fallback: Option<Factory<T>>,
}

impl<T: ?Sized> Factories<T> {
    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.named.iter().map(|(name, _)| name.as_str())
    }

    pub fn get(&self, name: &str) -> Option<&Factory<T>> {
        let named = self.named.iter().rfind(|(known, _)| known == name).map(|(_, factory)| factory);
        named.or(self.fallback.as_ref().filter(|_| is_custom_name(name)))
    }
}

impl<T: ?Sized> Clone for Factories<T> {
    fn clone(&self) -> Self {
        Self { named: self.named.clone(), fallback: self.fallback.clone() }
    }
}

impl<T: ?Sized> Default for Factories<T> {
    fn default() -> Self {
        Self { named: Vec::new(), fallback: None }
    }
}

/// Whether a game may have this name: dotted, plain, and with a prefix that no built-in has.
pub(crate) fn is_custom_name(name: &str) -> bool {
    let is_reserved = |prefix: &str| {
        ["", "pad", "gamepad", "mouse"].contains(&fold(prefix).trim_end_matches(|c: char| c.is_ascii_digit()))
    };
    name.chars().all(|c| c.is_alphanumeric() || matches!(c, '.' | '_' | '-'))
        && name.split_once('.').is_some_and(|(prefix, rest)| !is_reserved(prefix) && !rest.is_empty())
}

#[derive(Clone, Default)]
pub(crate) struct Registry {
    pub modifiers: Factories<dyn ModifierObject>,
    pub triggers: Factories<dyn TriggerObject>,
    pub inputs: Vec<(String, CustomInputKind, Option<SettingsCheck>)>,
    pub assumes_inputs: bool,
    /// Unregistered inputs whose kinds a script has shown.
    pub stand_ins: Vec<(String, CustomInputKind)>,
}

impl Registry {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.modifiers.names().chain(self.triggers.names()).chain(self.inputs.iter().map(|(name, ..)| name.as_str()))
    }
}

/// An empty table also makes a unit struct, which TOML has no way to write.
pub(crate) fn deserialize<T: DeserializeOwned>(value: Spanned<DeValue<'_>>) -> Result<T, Error> {
    let is_empty = value.get_ref().as_table().is_some_and(|table| table.is_empty());
    T::deserialize(value.into_deserializer()).or_else(|error| {
        let unit = is_empty.then(|| Deserialize::deserialize(UnitDeserializer::<Error>::new()).ok());
        unit.flatten().ok_or(error)
    })
}
