//! The recent edge events, and the stretches between them.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use keyloom::{ActionEvent, ActionState, AnyAction, EventKind, Input};

/// How far back the timeline reaches.
pub(crate) const WINDOW: Duration = Duration::from_secs(6);
const MOST_KEPT: usize = 2000;

/// A stretch that an action spent in one state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Span {
    pub action: AnyAction,
    pub state: ActionState,
    pub from: Duration,
    pub to: Duration,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    pub now: Duration,
    pub edges: VecDeque<ActionEvent>,
    ended: VecDeque<Span>,
    open: HashMap<AnyAction, (ActionState, Duration)>,
}

impl History {
    pub fn record(&mut self, input: &Input) {
        // A clock that goes back means a rollback or another input, and what was kept did not happen.
        if input.now() < self.now {
            *self = Self::default();
        }
        self.now = input.now();
        for event in input.events() {
            let state = match event.kind() {
                EventKind::Started | EventKind::Ongoing => ActionState::Ongoing,
                EventKind::Triggered => ActionState::Triggered,
                EventKind::Completed | EventKind::Canceled => ActionState::None,
            };
            self.enter(event.action(), state, event.time());
            if event.is_edge() {
                self.edges.push_back(*event);
            }
        }
        self.edges.drain(..self.edges.len().saturating_sub(MOST_KEPT));
        let gone = self.ended.iter().take_while(|span| span.to + WINDOW < self.now).count();
        self.ended.drain(..gone.max(self.ended.len().saturating_sub(MOST_KEPT)));
    }

    fn enter(&mut self, action: AnyAction, state: ActionState, time: Duration) {
        if self.open.get(&action).is_some_and(|&(current, _)| current == state) {
            return;
        }
        if let Some((before, from)) = self.open.remove(&action)
            // Started and Triggered at one instant is no time spent Ongoing.
            && (from < time || before != ActionState::Ongoing)
        {
            self.ended.push_back(Span { action, state: before, from, to: time });
        }
        if state != ActionState::None {
            self.open.insert(action, (state, time));
        }
    }

    /// The earliest first, for each action.
    pub fn spans(&self) -> impl Iterator<Item = Span> {
        let open = self.open.iter().map(|(&action, &(state, from))| Span { action, state, from, to: self.now });
        self.ended.iter().copied().chain(open)
    }
}
