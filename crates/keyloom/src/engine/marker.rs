//! Finds the actions whose liveness a change can affect, and puts them on the agenda.

use super::Engine;
use super::state::{ActionStatus, Agenda, BoundStatus, Exposure, Pass, Rivalries};
use crate::base::index::Table;
use crate::program::{ActionIndex, BoundIndex, Program};

pub(super) struct LivenessMarker<'a> {
    pub actions: &'a mut Table<ActionIndex, ActionStatus>,
    pub bound: &'a mut Table<BoundIndex, BoundStatus>,
    pub agenda: &'a mut Agenda,
    pub rivalries: &'a mut Rivalries,
}

impl LivenessMarker<'_> {
    #[inline]
    fn mark(&mut self, action: ActionIndex, pass: Pass) {
        self.actions[action].must_update_liveness = true;
        self.agenda.mark(action, pass);
    }

    #[inline]
    pub fn expose(&mut self, program: &Program, index: BoundIndex, exposure: Exposure) {
        if !self.bound[index].expose(exposure) {
            return;
        }
        let bound = &program.bound[index];
        self.mark(bound.action, Pass::This);
        if program.bindings[bound.binding].has_chord {
            self.mark_rivals(program, index, None);
        }
    }

    /// `reached` is the action that this pass has come to. A rival that it has left behind waits for the next pass,
    /// or a chain of chords would revisit that rival at each link.
    fn mark_rivals(&mut self, program: &Program, chorded: BoundIndex, reached: Option<ActionIndex>) {
        for key in program.overlaps.contested(chorded) {
            if !self.rivalries.chord_changed(key) {
                continue;
            }
            for &plain in program.overlaps.plain(key) {
                // A binding in an inactive context has nothing to lose.
                if !self.bound[plain].is_in_context() {
                    continue;
                }
                let action = program.bound[plain].action;
                self.mark(action, if Some(action) <= reached { Pass::Next } else { Pass::This });
            }
        }
    }

    /// What depends on what has changed, and with it which actions a chord spares.
    pub fn mark_rivals_of_every_chord(&mut self, program: &Program) {
        for action in program.actions.indices() {
            self.mark_rivals_of_chords(program, action, None);
        }
    }

    /// A chord in an inactive context takes nothing, whatever its gates do.
    pub fn mark_rivals_of_chords(&mut self, program: &Program, action: ActionIndex, reached: Option<ActionIndex>) {
        for binding in program.bindings[program.actions[action].bindings].iter().filter(|binding| binding.has_chord) {
            for chorded in binding.bound.iter() {
                if self.bound[chorded].is_in_context() {
                    self.mark_rivals(program, chorded, reached);
                }
            }
        }
    }
}

impl Engine {
    #[inline]
    pub(super) fn liveness_marker(&mut self) -> LivenessMarker<'_> {
        let Self { actions, bound, agenda, rivalries, .. } = self;
        LivenessMarker { actions, bound, agenda, rivalries }
    }

    #[inline]
    pub(super) fn mark_liveness(&mut self, action: ActionIndex, pass: Pass) {
        self.liveness_marker().mark(action, pass);
    }

    /// `reached` is the action that this pass has come to, if one is under way.
    pub(super) fn gates_may_have_changed(
        &mut self,
        program: &Program,
        action: ActionIndex,
        reached: Option<ActionIndex>,
    ) {
        self.mark_liveness(action, Pass::This);
        self.liveness_marker().mark_rivals_of_chords(program, action, reached);
    }
}
