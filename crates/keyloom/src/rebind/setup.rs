//! A mapping as one player has it: with their overrides, on their keyboard layout.

use std::sync::Arc;

use super::Overrides;
use crate::device::{Key, Layout};
use crate::engine::Engine;
use crate::mapping::Mapping;
use crate::program::Program;
use crate::text::Diagnostic;

#[derive(Clone)]
pub(crate) struct Setup {
    pub(super) mapping: Mapping,
    pub(super) overrides: Overrides,
    pub(super) layout: Layout,
    /// The three above, compiled. The next update moves the engine over to it.
    next: Arc<Program>,
    current: Arc<Program>,
    /// `next` has a binding that the player has only just chosen, and may still be holding.
    has_rebound: bool,
}

impl Setup {
    pub fn new(mapping: &Mapping) -> Self {
        Self {
            mapping: mapping.clone(),
            overrides: Overrides::of_new_player(),
            layout: Layout::US,
            next: mapping.program().clone(),
            current: mapping.program().clone(),
            has_rebound: false,
        }
    }

    #[inline]
    pub fn mapping(&self) -> &Mapping {
        &self.mapping
    }

    pub fn overrides(&self) -> &Overrides {
        &self.overrides
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The program that the next update runs.
    #[inline]
    pub fn next(&self) -> &Arc<Program> {
        &self.next
    }

    /// The program that the engine was made for.
    #[inline]
    pub fn current(&self) -> &Arc<Program> {
        &self.current
    }

    #[inline]
    pub fn is_up_to_date(&self) -> bool {
        Arc::ptr_eq(&self.next, &self.current)
    }

    /// Moves the engine over to the next program, if there is one.
    #[inline]
    pub fn switch(&mut self, engine: &mut Engine) {
        if !self.is_up_to_date() {
            engine.migrate(&self.current, &self.next, std::mem::take(&mut self.has_rebound));
            self.current = self.next.clone();
        }
    }

    /// The engine has been replaced by one that was made for this program.
    pub fn restore(&mut self, program: &Arc<Program>) {
        if !Arc::ptr_eq(program, &self.current) {
            self.current = program.clone();
        }
    }

    pub fn reload(&mut self, mapping: &Mapping) {
        self.mapping = mapping.clone();
        self.recompile();
    }

    pub fn set_overrides(&mut self, overrides: Overrides) {
        self.overrides = overrides.succeeding(&self.overrides);
        self.recompile();
    }

    pub fn skipped_overrides(&self) -> Vec<Diagnostic> {
        self.overrides.skipped(self.mapping.def())
    }

    /// Says whether the label is news.
    pub fn learn_label(&mut self, key: Key, label: char) -> bool {
        if !self.layout.would_learn(key, label) {
            return false;
        }
        let before = self.layout.clone();
        self.layout.learn(key, label);
        if self.layout.moves_any(&self.next.characters, &before) {
            self.recompile();
        }
        true
    }

    /// As `set_overrides`, when the player has just changed a slot.
    pub fn set_rebound_overrides(&mut self, overrides: Overrides) {
        self.has_rebound = true;
        self.set_overrides(overrides);
    }

    /// Players with nothing of their own share the mapping's program.
    pub(super) fn recompile(&mut self) {
        let shared = self.mapping.program();
        self.next = if !self.overrides.is_empty() {
            Arc::new(Program::compile(Arc::new(self.overrides.applied_to(&shared.def)), shared.family, &self.layout))
        } else if self.layout.moves_any(&shared.characters, &Layout::US) {
            Arc::new(Program::compile(shared.def.clone(), shared.family, &self.layout))
        } else {
            shared.clone()
        };
        self.has_rebound &= !self.is_up_to_date();
    }
}
