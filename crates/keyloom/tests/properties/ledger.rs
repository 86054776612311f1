//! The rules that every update's events keep.

use std::collections::HashMap;
use std::time::Duration;

use keyloom::{ActionEvent, ActionState, AnyAction, EventKind, Input};

/// Checks events against the table of states, and knows which actions are active.
#[derive(Clone, Default)]
pub struct Ledger {
    /// For each active action: whether it has triggered.
    pub active: HashMap<AnyAction, bool>,
    latest: Duration,
}

impl Ledger {
    pub fn check(&mut self, input: &Input) {
        input.events().iter().for_each(|event| self.enter(event));
        for action in input.mapping().actions().map(|action| action.handle()) {
            let own = || input.events().iter().filter(move |event| event.action() == action);
            let is_active = self.active.contains_key(&action);
            assert!(!is_active || own().count() > 0, "an active action was silent for an update");
            assert!(own().skip(1).all(|event| event.is_edge()), "a repeat followed another event");
            assert_eq!(input.state(action) != ActionState::None, is_active || input.fired(action));
        }
    }

    pub fn enter(&mut self, event: &ActionEvent) {
        assert!(std::mem::replace(&mut self.latest, event.time()) <= event.time(), "time went back at {event:?}");
        assert!(event.triggered_for() <= event.elapsed());
        let before = self.active.remove(&event.action());
        let after = match (event.kind(), before) {
            (EventKind::Started, None) => Some(false),
            (EventKind::Ongoing, Some(_)) => before,
            (EventKind::Triggered, Some(has_triggered)) if has_triggered || !event.is_repeat() => Some(true),
            (EventKind::Completed, Some(true)) | (EventKind::Canceled, Some(false)) => None,
            _ => panic!("{event:?} cannot follow {before:?}"),
        };
        self.active.extend(after.map(|has_triggered| (event.action(), has_triggered)));
    }
}
