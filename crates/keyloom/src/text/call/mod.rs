//! The form that modifiers and triggers share: `"name"`, `{ name = main }` or `{ name = { parameter = value } }`.
//!
//! Each kind states its name, parameters and defaults once, in a [`KindInfo`]. The loader, the writer and the schema
//! all work from that.

mod family;
pub(crate) mod form;
mod parameter;
mod reader;
mod writer;

pub(crate) use family::{Listing, kinds, states};
pub use form::Shape;
pub(crate) use form::{Choice, Form};
pub use parameter::ParameterInfo;
pub(crate) use parameter::{Defaulted, Described, Parameter, Required};
pub(crate) use reader::Call;
pub(crate) use writer::{CallText, Written};

use super::Problem;

/// A built-in modifier or trigger, as mapping files know it.
pub(crate) trait Kind: Sized {
    const INFO: &'static KindInfo;

    /// Gives `None` only after reporting why.
    fn read(call: &mut Call<'_, '_>) -> Option<Self>;

    /// Writes what `read` reads.
    fn write(&self, call: &mut CallText<'_>);
}

/// What a list of modifiers or triggers belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Owner {
    Action,
    Binding,
}

pub(crate) type Parameters = &'static [&'static dyn Described];

/// One entry of the catalogue of modifiers and triggers.
pub struct KindInfo {
    /// As a mapping spells it.
    pub name: &'static str,
    /// What it does, for an editor to show.
    pub about: &'static str,
    /// What `{ name = false }` means, if anything.
    pub when_false: Option<&'static str>,
    /// The main parameter is the first.
    own: Parameters,
    shared: Parameters,
    /// The one place where it may stand, with help for one that stands in the other.
    only_on: Option<(Owner, &'static str)>,
}

impl KindInfo {
    pub(crate) const fn new(name: &'static str, about: &'static str, parameters: Parameters) -> Self {
        Self { name, about, when_false: None, own: parameters, shared: &[], only_on: None }
    }

    /// Adds parameters that many kinds have.
    pub(crate) const fn and(self, shared: Parameters) -> Self {
        Self { shared, ..self }
    }

    pub(crate) const fn or_false(self, meaning: &'static str) -> Self {
        Self { when_false: Some(meaning), ..self }
    }

    pub(crate) const fn only_on(self, owner: Owner, help: &'static str) -> Self {
        Self { only_on: Some((owner, help)), ..self }
    }

    /// The main one first.
    pub fn parameters(&self) -> impl Iterator<Item = ParameterInfo> {
        self.own.iter().chain(self.shared).map(|parameter| parameter.info())
    }

    pub(crate) fn parameter_names(&self) -> impl Iterator<Item = &'static str> {
        self.own.iter().chain(self.shared).map(|parameter| parameter.name())
    }

    /// What is wrong with putting it on `owner`, if anything.
    pub(crate) fn misplaced(&self, owner: Owner) -> Option<Problem> {
        let (home, help) = self.only_on.filter(|&(home, _)| home != owner)?;
        let places = match home {
            Owner::Action => "an action, not on a binding",
            Owner::Binding => "a binding, not on an action",
        };
        Some(Problem::new(format!("`{}` goes on {places}", self.name)).help(help))
    }
}
