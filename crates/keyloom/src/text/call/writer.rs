//! Writes a call in its shortest form.

use std::sync::Arc;

use super::Kind;
use crate::base::handle::Names;
use crate::base::prototype::Prototype;
use crate::text::{quote, shortest, table};

pub(crate) struct CallText<'a> {
    name: &'a str,
    main: &'static str,
    fields: Vec<(&'static str, String)>,
    pub actions: &'a Names,
}

impl CallText<'_> {
    pub fn push(&mut self, parameter: &'static str, value: String) {
        self.fields.push((parameter, value));
    }

    /// Makes it `{ name = false }`.
    pub fn push_false(&mut self) {
        self.push(self.main, false.to_string());
    }

    pub fn finish(self) -> String {
        if self.fields.is_empty() { quote(self.name) } else { table([(self.name, shortest(self.main, self.fields))]) }
    }
}

/// A modifier or a trigger, built in or the game's own.
pub(crate) trait Written {
    fn name(&self) -> &str;
    fn to_call<'a>(&'a self, actions: &'a Names) -> CallText<'a>;
}

impl<K: Kind> Written for K {
    fn name(&self) -> &str {
        K::INFO.name
    }

    fn to_call<'a>(&'a self, actions: &'a Names) -> CallText<'a> {
        let main = K::INFO.parameter_names().next().unwrap_or_default();
        let mut call = CallText { name: K::INFO.name, main, fields: Vec::new(), actions };
        self.write(&mut call);
        call
    }
}

impl<T: ?Sized> Written for Arc<Prototype<T>> {
    fn name(&self) -> &str {
        &self.name
    }

    fn to_call<'a>(&'a self, actions: &'a Names) -> CallText<'a> {
        let fields = self.parameters.iter().map(|argument| ("", argument.clone())).collect();
        CallText { name: &self.name, main: "", fields, actions }
    }
}
