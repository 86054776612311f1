//! Finds the buttons whose actions can be evaluated directly, one after another, with no agenda.
//!
//! That holds for most keys of most games: no shortcut uses them, and no action looks at the actions that they drive.

use super::{ActionIndex, BindingIndex, BoundIndex, EvaluationPath, Program, ValueIndex};
use crate::base::index::Span;
use crate::base::lists::Lists;
use crate::device::Control;

/// All that a press needs to know of one bound control and its binding, in half a cache line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DirectReader {
    pub action: ActionIndex,
    pub binding: BindingIndex,
    pub bound: BoundIndex,
    /// All of the binding's.
    pub buttons: Span<BoundIndex>,
    pub values: Span<ValueIndex>,
    pub part: u8,
    /// No later reader of this button belongs to its action.
    pub is_last_of_action: bool,
}

/// Each row is in the order of evaluation.
pub(super) fn direct_readers(program: &Program) -> Lists<Control, DirectReader> {
    let mut direct = Lists::default();
    for control in Control::keys().chain(Control::mouse_buttons()) {
        let all = program.readers.row(control);
        let readers = all.iter().enumerate().map(|(place, &index)| direct_reader(program, index, all.get(place + 1)));
        let readers: Option<Vec<_>> = readers.collect();
        let is_in_a_shortcut = !program.holders.row(control).is_empty();
        direct.push_row(control, readers.filter(|_| !is_in_a_shortcut).unwrap_or_default());
    }
    direct
}

fn direct_reader(program: &Program, index: BoundIndex, next: Option<&BoundIndex>) -> Option<DirectReader> {
    let bound = &program.bound[index];
    let binding = &program.bindings[bound.binding];
    let action = &program.actions[bound.action];
    let stands_alone = action.path == EvaluationPath::Steady && action.dependency.is_none();
    let values = binding.values.filter(|_| bound.is_plain_button && stands_alone)?;
    Some(DirectReader {
        action: bound.action,
        binding: bound.binding,
        bound: index,
        buttons: binding.bound,
        values,
        part: bound.part,
        is_last_of_action: next.is_none_or(|&next| program.bound[next].action != bound.action),
    })
}
