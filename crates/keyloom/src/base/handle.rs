//! Handles: names resolved once, which stay good through reloads.

use std::collections::HashMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::sync::Arc;

use super::value::ValueKind;

/// An action's place in the name table that a mapping shares with its reloads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ActionId(pub u32);

/// A context's place in that table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ContextId(pub u32);

/// A handle to an action whose value is a `T`, from [`Mapping::action`](crate::Mapping::action).
///
/// It works with the mapping that made it and with every reload of that mapping. While a reload lacks the action,
/// it reads as idle. Using it with an unrelated mapping panics.
pub struct Action<T> {
    pub(crate) any: AnyAction,
    value: PhantomData<fn() -> T>,
}

impl<T> Action<T> {
    pub(crate) fn new(any: AnyAction) -> Self {
        Self { any, value: PhantomData }
    }
}

impl<T> Clone for Action<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Action<T> {}

impl<T> PartialEq for Action<T> {
    fn eq(&self, other: &Self) -> bool {
        self.any == other.any
    }
}

impl<T> Eq for Action<T> {}

impl<T> Hash for Action<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.any.hash(state);
    }
}

impl<T> fmt::Debug for Action<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Action").field(&self.any.id.0).finish()
    }
}

/// A handle to an action of any type. Every [`Action`] converts into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AnyAction {
    pub(crate) family: u32,
    pub(crate) id: ActionId,
}

impl<T> From<Action<T>> for AnyAction {
    fn from(action: Action<T>) -> Self {
        action.any
    }
}

impl<T> PartialEq<Action<T>> for AnyAction {
    fn eq(&self, other: &Action<T>) -> bool {
        *self == other.any
    }
}

/// A handle to a context, from [`Mapping::context`](crate::Mapping::context). It lasts as an [`Action`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Context {
    pub(crate) family: u32,
    pub(crate) id: ContextId,
}

#[inline]
#[track_caller]
pub(crate) fn check_family(handle: u32, mapping: u32) {
    assert!(
        handle == mapping,
        "this comes from an unrelated mapping; use the mapping that it was made with, or a reload of that one"
    );
}

/// Names in the order first seen. Nothing is ever removed, so an index means the same in every reload.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    names: Vec<Arc<str>>,
    ids: HashMap<Arc<str>, u32>,
}

impl Names {
    pub fn intern(&mut self, name: &str) -> u32 {
        self.id(name).unwrap_or_else(|| {
            let (name, id) = (Arc::<str>::from(name), self.names.len() as u32);
            self.names.push(name.clone());
            self.ids.insert(name, id);
            id
        })
    }

    pub fn id(&self, name: &str) -> Option<u32> {
        self.ids.get(name).copied()
    }

    pub fn name(&self, id: u32) -> &str {
        self.names.get(id as usize).map_or("", |name| name)
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }
}

/// All that a mapping and its reloads must agree on.
#[derive(Clone, Debug, Default)]
pub(crate) struct NameTable {
    pub actions: Names,
    /// By action id.
    pub kinds: Vec<ValueKind>,
    pub contexts: Names,
    pub inputs: Names,
}
