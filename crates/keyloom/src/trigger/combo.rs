//! The `combo` trigger: other actions, fired in order.

use super::Outcome;
use crate::base::clone::clone_by_field;
use crate::base::event::ActionState;
use crate::base::handle::ActionId;
use crate::base::time::{NEVER, Nanos};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Combo {
    pub steps: Vec<ActionId>,
    pub gap: Nanos,
    pub within: Option<Nanos>,
    pub cancel: Vec<ActionId>,
    pub scaled: bool,
}

#[derive(Debug, Default)]
pub(crate) struct ComboState {
    /// Has room for every step; the first `matched` hold the times of the steps so far.
    times: Vec<Nanos>,
    pub matched: usize,
    /// Firings up to this serial number have been counted.
    pub seen: u64,
}

clone_by_field!(ComboState { times, matched, seen });

impl Combo {
    pub fn blank_state(&self) -> ComboState {
        ComboState { times: vec![0; self.steps.len()], ..ComboState::default() }
    }

    /// `fired` gives the serial number of an action's latest firing.
    pub fn step(&self, state: &mut ComboState, now: Nanos, fired: impl Fn(ActionId) -> u64) -> Outcome {
        if now >= self.deadline(state) {
            state.matched = 0;
        }
        let mut flash = false;
        // One event can fire several steps. The expected one then counts first; `counted` marks it by its first place.
        let (seen, mut counted) = (state.seen, 0u64);
        let bit = |action: ActionId| self.steps.iter().position(|&step| step == action).map_or(0, |place| 1 << place);
        loop {
            let is_fresh = |action: &ActionId| fired(*action) > seen && counted & bit(*action) == 0;
            let expected = Some(self.steps[state.matched]).filter(is_fresh);
            if expected.is_none() && self.cancel.iter().any(is_fresh) {
                state.matched = 0;
                break;
            }
            let earliest = || self.steps.iter().copied().filter(is_fresh).min_by_key(|&step| fired(step));
            let Some(action) = expected.or_else(earliest) else { break };
            counted |= bit(action);
            self.count(state, action, now);
            if state.matched == self.steps.len() {
                (flash, state.matched) = (true, 0);
                break;
            }
        }
        state.seen = self.steps.iter().chain(&self.cancel).map(|&action| fired(action)).fold(seen, u64::max);
        let settled = if state.matched > 0 { ActionState::Ongoing } else { ActionState::None };
        Outcome { state: settled, flash, deadline: self.deadline(state), ..Outcome::IDLE }
    }

    /// Keeps the longest start of the combo that ends with the steps so far and then `action`.
    fn count(&self, state: &mut ComboState, action: ActionId, now: Nanos) {
        let so_far = &self.steps[..state.matched];
        let fits = |&kept: &usize| self.steps[kept] == action && so_far.ends_with(&self.steps[..kept]);
        let Some(kept) = (0..=state.matched).rev().find(fits) else {
            state.matched = 0;
            return;
        };
        state.times.copy_within(state.matched - kept..state.matched, 0);
        state.times[kept] = now;
        state.matched = kept + 1;
    }

    fn deadline(&self, state: &ComboState) -> Nanos {
        let Some(latest) = state.matched.checked_sub(1) else { return NEVER };
        (state.times[latest] + self.gap).min(self.within.map_or(NEVER, |within| state.times[0] + within))
    }
}
