//! One parameter of a kind. It is optional, has a default, or is required.

use std::fmt;

use super::{Call, CallText, Form, Shape};
use crate::base::handle::Names;
use crate::text::Problem;

/// A parameter, as the schema needs it.
pub struct ParameterInfo {
    /// As a mapping spells it.
    pub name: &'static str,
    /// What it means, for an editor to show.
    pub about: &'static str,
    /// The values that it takes.
    pub shape: Shape,
    /// Whether it must be given.
    pub is_required: bool,
    /// As TOML.
    pub default: Option<String>,
}

pub(crate) trait Described {
    fn name(&self) -> &'static str;
    fn info(&self) -> ParameterInfo;
}

/// A parameter that may be left out, and then has no value.
pub(crate) struct Parameter<T> {
    name: &'static str,
    about: &'static str,
    form: Form<T>,
    label: Option<&'static str>,
}

pub(crate) struct Defaulted<T> {
    parameter: Parameter<T>,
    pub default: T,
}

pub(crate) struct Required<T> {
    parameter: Parameter<T>,
    /// The call's argument as TOML, for the error that asks for it.
    example: &'static str,
}

/// What an error calls a parameter.
#[derive(Clone, Copy)]
pub(crate) struct Label {
    name: &'static str,
    phrase: Option<&'static str>,
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.phrase {
            Some(phrase) => f.write_str(phrase),
            None => write!(f, "`{}`", self.name),
        }
    }
}

impl<T> Parameter<T> {
    pub const fn new(name: &'static str, about: &'static str, form: Form<T>) -> Self {
        Self { name, about, form, label: None }
    }

    /// What errors call it, where its name alone would not be clear.
    pub const fn called(self, label: &'static str) -> Self {
        Self { label: Some(label), ..self }
    }

    pub const fn or(self, default: T) -> Defaulted<T> {
        Defaulted { parameter: self, default }
    }

    pub const fn required(self, example: &'static str) -> Required<T> {
        Required { parameter: self, example }
    }

    /// `None` if it is left out, or has an error.
    pub fn read(&self, call: &mut Call<'_, '_>) -> Option<T> {
        let node = call.fields.get(self.name)?;
        (self.form.read)(call, node, Label { name: self.name, phrase: self.label })
    }

    /// Reports a value that was read well, but does not go with the others.
    pub fn fail(&self, call: &mut Call<'_, '_>, problem: Problem) {
        call.doc.fail::<()>(call.fields.get(self.name).unwrap_or(call.node), problem);
    }

    pub fn write(&self, call: &mut CallText<'_>, value: Option<&T>) {
        if let Some(value) = value {
            call.push(self.name, (self.form.write)(value, call.actions));
        }
    }
}

impl<T: Copy + PartialEq> Defaulted<T> {
    /// After an error it is the default too, so that reading can go on.
    pub fn read(&self, call: &mut Call<'_, '_>) -> T {
        self.parameter.read(call).unwrap_or(self.default)
    }

    /// Leaves the default out.
    pub fn write(&self, call: &mut CallText<'_>, value: T) {
        if value != self.default {
            self.write_always(call, value);
        }
    }

    /// For the parameter that a reader most wants to see.
    pub fn write_always(&self, call: &mut CallText<'_>, value: T) {
        self.parameter.write(call, Some(&value));
    }
}

impl<T> Required<T> {
    /// `None` after an error.
    pub fn read(&self, call: &mut Call<'_, '_>) -> Option<T> {
        if call.fields.get(self.parameter.name).is_none() {
            let kind = call.info.name;
            let problem = Problem::new(format!("`{kind}` needs `{}`", self.parameter.name));
            return call.fail(problem.help(format!("write `{{ {kind} = {} }}`", self.example)));
        }
        self.parameter.read(call)
    }

    pub fn write(&self, call: &mut CallText<'_>, value: &T) {
        self.parameter.write(call, Some(value));
    }
}

impl<T> Described for Parameter<T> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn info(&self) -> ParameterInfo {
        ParameterInfo { name: self.name, about: self.about, shape: self.form.shape, is_required: false, default: None }
    }
}

impl<T> Described for Defaulted<T> {
    fn name(&self) -> &'static str {
        self.parameter.name
    }

    fn info(&self) -> ParameterInfo {
        let default = (self.parameter.form.write)(&self.default, &Names::default());
        ParameterInfo { default: Some(default), ..self.parameter.info() }
    }
}

impl<T> Described for Required<T> {
    fn name(&self) -> &'static str {
        self.parameter.name
    }

    fn info(&self) -> ParameterInfo {
        ParameterInfo { is_required: true, ..self.parameter.info() }
    }
}
