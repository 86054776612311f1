//! The modifiers, triggers and inputs that a game has registered.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::value::UnitDeserializer;
use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeValue, Error};

use crate::custom::{CustomInputKind, ModifierObject, TriggerObject};

pub(crate) type Factory<T> = Arc<dyn Fn(Spanned<DeValue<'_>>) -> Result<Box<T>, Error> + Send + Sync>;
pub(crate) type Factories<T> = Vec<(String, Factory<T>)>;
pub(crate) type SettingsCheck = fn(Spanned<DeValue<'_>>) -> Result<(), Error>;

#[derive(Clone, Default)]
pub(crate) struct Registry {
    pub modifiers: Factories<dyn ModifierObject>,
    pub triggers: Factories<dyn TriggerObject>,
    pub inputs: Vec<(String, CustomInputKind, Option<SettingsCheck>)>,
}

impl Registry {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let modifiers = self.modifiers.iter().map(|(name, _)| name);
        let triggers = self.triggers.iter().map(|(name, _)| name);
        modifiers.chain(triggers).chain(self.inputs.iter().map(|(name, ..)| name)).map(String::as_str)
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
