//! `unless`: an action gives way to others. It is neither a trigger nor a gate, but acts on what those come to.

use super::outcome::quoted_names;
use super::{Scene, Verdict};
use crate::base::event::ActionState;
use crate::base::handle::{ActionId, Names};
use crate::base::serial::Serial;
use crate::base::vector::Vector;
use crate::text::{Call, CallText, Form, Kind, KindInfo, Owner, Parameter, Problem, Required, Shape, form};

const ACTIONS: Required<Vec<ActionId>> =
    Parameter::new("actions", "The name of the action that comes first, or a list.", SOME_ACTIONS)
        .required("\"throw\"");

const SOME_ACTIONS: Form<Vec<ActionId>> = Form {
    shape: Shape::Actions(1),
    read: |call, node, label| {
        let actions = (form::ACTIONS.read)(call, node, label)?;
        if actions.is_empty() {
            call.doc.fail(node, Problem::new("`unless` needs at least one action"))
        } else {
            Some(actions)
        }
    },
    ..form::ACTIONS
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unless {
    pub(super) actions: Vec<ActionId>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct UnlessState {
    /// Firings up to this one have been given way to.
    seen: Serial,
    waiting: Option<Firing>,
    is_giving_way: bool,
    /// It gave way during an injection, which has to stop before it counts again.
    is_injection_spent: bool,
}

/// A firing that waits.
#[derive(Clone, Copy)]
struct Firing {
    value: Vector,
    displacement: Vector,
}

impl Kind for Unless {
    const INFO: &'static KindInfo = &KindInfo::new(
        "unless",
        "Gives way to other actions: it waits while one is Ongoing, and ends if one fires. It goes on an action.",
        &[&ACTIONS],
    )
    .only_on(Owner::Action, "move it to the action's `triggers` in `[actions]`, or use `blocked_by` for one binding");

    fn read(call: &mut Call<'_, '_>) -> Option<Self> {
        Some(Self { actions: ACTIONS.read(call)? })
    }

    fn write(&self, call: &mut CallText<'_>) {
        ACTIONS.write(call, &self.actions);
    }
}

impl UnlessState {
    /// As of its latest [`Unless::look`].
    pub fn is_giving_way(&self) -> bool {
        self.is_giving_way
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// A forced end.
    pub(super) fn interrupt(&mut self) {
        self.waiting = None;
    }

    /// Also forgets all firings up to `now`.
    pub(super) fn cancel(&mut self, now: Serial) {
        self.interrupt();
        self.seen = self.seen.max(now);
    }
}

impl Unless {
    /// The state once it has taken in what the listed actions have done. To call before the action's triggers step.
    pub fn look(&self, state: UnlessState, is_injected: bool, scene: &impl Scene) -> UnlessState {
        let seen = self.actions.iter().map(|&action| scene.latest_firing(action)).fold(state.seen, Serial::max);
        let is_giving_way = seen > state.seen
            || self.any_is(ActionState::Triggered, scene)
            || (is_injected && state.is_injection_spent);
        UnlessState {
            seen,
            waiting: state.waiting.filter(|_| !is_giving_way),
            is_giving_way,
            is_injection_spent: is_injected && is_giving_way,
        }
    }

    /// What becomes of the triggers' verdict. `before` is the action's state so far.
    pub fn overrule(&self, state: &mut UnlessState, own: Verdict, before: ActionState, scene: &impl Scene) -> Verdict {
        if state.is_giving_way {
            return Verdict { is_momentary: own.is_momentary, ..Verdict::NOTHING };
        }
        if !self.any_is(ActionState::Ongoing, scene) {
            let Some(Firing { value, displacement }) = state.waiting.take() else { return own };
            let displacement = (displacement + own.displacement).bounded();
            return Verdict { state: ActionState::Triggered, value, displacement, is_momentary: true, ..own };
        }
        if own.state == ActionState::Triggered && before != ActionState::Triggered {
            let firing = state.waiting.get_or_insert(Firing { value: own.value, displacement: Vector::ZERO });
            firing.displacement = (firing.displacement + own.displacement).bounded();
        }
        if state.waiting.is_none() {
            return own;
        }
        Verdict { state: ActionState::Ongoing, value: own.value_if_ongoing, displacement: Vector::ZERO, ..own }
    }

    /// Where it stands.
    pub fn describe(&self, state: &UnlessState, scene: &impl Scene, actions: &Names) -> String {
        let those = |wanted| quoted_names(self.those_in(wanted, scene), actions);
        if self.any_is(ActionState::Triggered, scene) {
            format!("it has given way to {}", those(ActionState::Triggered))
        } else if state.is_giving_way {
            "it has given way, and waits for a fresh injection".to_owned()
        } else if state.is_waiting() {
            format!("its firing waits to see what becomes of {}", those(ActionState::Ongoing))
        } else {
            format!("it would give way to {}", quoted_names(self.actions.iter().copied(), actions))
        }
    }

    fn those_in(&self, state: ActionState, scene: &impl Scene) -> impl Iterator<Item = ActionId> {
        self.actions.iter().copied().filter(move |&action| scene.state(action) == state)
    }

    fn any_is(&self, state: ActionState, scene: &impl Scene) -> bool {
        self.those_in(state, scene).next().is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trigger::scene::TestScene;
    use ActionState::{None, Ongoing, Triggered};

    /// Each step is the listed action's state, and the triggers' state and value. It gives what the action does.
    fn played(steps: &[(ActionState, ActionState, f32)]) -> Vec<(ActionState, f32)> {
        let unless = Unless { actions: vec![ActionId(0)] };
        let mut state = UnlessState::default();
        let mut scene = TestScene::new();
        let mut before = None;
        let step = |&(other, own, value): &(ActionState, ActionState, f32)| {
            scene.states[0] = other;
            state = unless.look(state, false, &scene);
            let own = Verdict { state: own, value: Vector::x(value), ..Verdict::NOTHING };
            let verdict = unless.overrule(&mut state, own, before, &scene);
            before = verdict.state;
            (verdict.state, verdict.value.0[0])
        };
        steps.iter().map(step).collect()
    }

    #[test]
    fn firings_that_wait_come_as_one_with_the_value_of_the_first() {
        let steps = [(Ongoing, Triggered, 0.7), (Ongoing, Triggered, 0.9), (None, None, 0.0), (None, None, 0.0)];
        assert_eq!(played(&steps), [(Ongoing, 0.0), (Ongoing, 0.0), (Triggered, 0.7), (None, 0.0)]);
    }

    #[test]
    fn a_firing_of_the_other_drops_one_that_waits() {
        let steps = [(Ongoing, Triggered, 1.0), (Triggered, None, 0.0), (None, None, 0.0)];
        assert_eq!(played(&steps), [(Ongoing, 0.0), (None, 0.0), (None, 0.0)]);
    }

    #[test]
    fn what_is_triggered_already_does_not_wait() {
        assert_eq!(played(&[(None, Triggered, 1.0), (Ongoing, Triggered, 1.0)]), [(Triggered, 1.0); 2]);
    }
}
