//! What a kind is given to read itself from.

use super::KindInfo;
use crate::base::handle::ActionId;
use crate::text::{Document, Fields, Node, Place, Problem};

/// Looks up an action's name, and reports it at that place if no action has it.
pub(crate) type FindAction<'a> = dyn FnMut(&mut Document<'_>, &str, Place) -> Option<ActionId> + 'a;

/// One entry of a `modifiers` or `triggers` list that names a built-in kind.
pub(crate) struct Call<'a, 'text> {
    pub info: &'static KindInfo,
    pub doc: &'a mut Document<'text>,
    /// The whole entry.
    pub node: Node<'a>,
    /// The parameters that it gives.
    pub fields: Fields<'a>,
    pub find_action: &'a mut FindAction<'a>,
}

impl Call<'_, '_> {
    /// Reports a mistake of the entry as a whole.
    pub fn fail<T>(&mut self, problem: Problem) -> Option<T> {
        self.doc.fail(self.node, problem)
    }

    /// Whether it is `{ name = false }`.
    pub fn is_false(&self) -> bool {
        let is_main = |key| self.info.parameter_names().next() == Some(key);
        matches!(self.fields.0[..], [only] if is_main(only.key) && only.node.get_ref().as_bool() == Some(false))
    }

    pub fn action(&mut self, node: Node<'_>) -> Option<ActionId> {
        let name = self.doc.text(node)?;
        let place = self.doc.place(node);
        (self.find_action)(self.doc, name, place)
    }
}
