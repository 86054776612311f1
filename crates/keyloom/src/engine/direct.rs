//! The short way from a key to its actions. It gives the same result as `controls` and the agenda would.

use super::Engine;
use super::actions::Conclusion;
use super::bindings::Summary;
use crate::program::{ActionIndex, DirectReader, Program, SteadyPath};

impl Engine {
    #[inline]
    pub(super) fn button_changed_directly(&mut self, program: &Program, readers: &[DirectReader], is_down: bool) {
        let mut has_changed = false;
        for reader in readers {
            let status = &mut self.bound[reader.bound];
            status.set_button(is_down);
            has_changed |= status.is_live() && self.refresh_directly(program, reader);
            if reader.is_last_of_action && std::mem::take(&mut has_changed) {
                self.resolve_directly(program, reader.action);
            }
        }
    }

    #[inline(always)]
    fn resolve_directly(&mut self, program: &Program, index: ActionIndex) {
        let action = &program.actions[index];
        let mut all = Summary::NOTHING;
        while self.conclude::<SteadyPath>(program, action, index, None, &mut all) == Conclusion::Momentary {}
    }

    /// Says whether the binding's value has changed.
    #[inline(always)]
    fn refresh_directly(&mut self, program: &Program, reader: &DirectReader) -> bool {
        let value = self.tabled_value(program, reader.values, reader.buttons);
        let status = &mut self.bindings[reader.binding];
        debug_assert!(!status.is_dirty && !status.is_involuntary);
        status.last_part = reader.part;
        let has_changed = std::mem::replace(&mut status.value, value) != value;
        if has_changed {
            self.actions[reader.action].driver = Some(reader.binding);
        }
        has_changed
    }
}
