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

/// A stretch that has not been seen to end.
#[derive(Clone, Copy, Debug)]
struct OpenSpan {
    state: ActionState,
    from: Duration,
    /// The time that the activation had spent Triggered by `from`.
    triggered_before: Duration,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    pub now: Duration,
    pub edges: VecDeque<ActionEvent>,
    ended: VecDeque<Span>,
    open: HashMap<AnyAction, OpenSpan>,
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
            self.catch_up(event);
            self.enter(event, state, event.time());
            if event.is_edge() {
                self.edges.push_back(*event);
            }
        }
        self.edges.drain(..self.edges.len().saturating_sub(MOST_KEPT));
        let gone = self.ended.iter().take_while(|span| span.to + WINDOW < self.now).count();
        self.ended.drain(..gone.max(self.ended.len().saturating_sub(MOST_KEPT)));
    }

    /// No event marks a fall from Triggered to Ongoing, as after a pulse. The next one's `triggered_for` tells of it.
    fn catch_up(&mut self, event: &ActionEvent) {
        let Some(open) = self.open.get(&event.action()).filter(|open| open.state == ActionState::Triggered) else {
            return;
        };
        let until = open.from + event.triggered_for().saturating_sub(open.triggered_before);
        if until < event.time() {
            self.enter(event, ActionState::Ongoing, until);
        }
    }

    fn enter(&mut self, event: &ActionEvent, state: ActionState, time: Duration) {
        let action = event.action();
        if self.open.get(&action).is_some_and(|open| open.state == state) {
            return;
        }
        if let Some(before) = self.open.remove(&action)
            // Started and Triggered at one instant is no time spent Ongoing.
            && (before.from < time || before.state != ActionState::Ongoing)
        {
            self.ended.push_back(Span { action, state: before.state, from: before.from, to: time });
        }
        if state != ActionState::None {
            self.open.insert(action, OpenSpan { state, from: time, triggered_before: event.triggered_for() });
        }
    }

    /// The earliest first, for each action.
    pub fn spans(&self) -> impl Iterator<Item = Span> {
        let open = self.open.iter();
        let open = open.map(|(&action, open)| Span { action, state: open.state, from: open.from, to: self.now });
        self.ended.iter().copied().chain(open)
    }
}

#[cfg(test)]
mod tests {
    use keyloom::{DeviceEvent, Key, Mapping};

    use super::*;

    const FRAMES: [u64; 4] = [1, 16, 100, 250];

    /// The spans, in milliseconds, of an action whose key is down from 0 to 250 ms.
    fn spans_of(triggers: &str, frame_ms: u64) -> Vec<(ActionState, u128, u128)> {
        let text = format!(
            "actions.act = {{ type = 'bool', triggers = [{triggers}] }}
            contexts.game = {{ active = true, bindings.act = 'e' }}"
        );
        let mut input = Input::new(&Mapping::from_toml(&text).unwrap());
        input.handle(DeviceEvent::press(Key::E));
        input.handle_at(Duration::from_millis(250), DeviceEvent::release(Key::E));
        let mut history = History::default();
        while input.now() < Duration::from_millis(300) {
            input.update(Duration::from_millis(frame_ms));
            history.record(&input);
        }
        history.spans().map(|span| (span.state, span.from.as_millis(), span.to.as_millis())).collect()
    }

    #[test]
    fn a_pulse_is_triggered_for_no_time_at_any_frame_rate() {
        use ActionState::{Ongoing, Triggered};
        let expected = [
            (Triggered, 0, 0),
            (Ongoing, 0, 100),
            (Triggered, 100, 100),
            (Ongoing, 100, 200),
            (Triggered, 200, 200),
            (Ongoing, 200, 250),
        ];
        for frame_ms in FRAMES {
            assert_eq!(spans_of("{ pulse = '100ms' }", frame_ms), expected, "{frame_ms} ms frames");
        }
    }

    #[test]
    fn a_hold_is_triggered_until_its_release_at_any_frame_rate() {
        use ActionState::{Ongoing, Triggered};
        let expected = [(Triggered, 0, 0), (Ongoing, 0, 120), (Triggered, 120, 250)];
        for frame_ms in FRAMES {
            assert_eq!(spans_of("'pressed', { hold = '120ms' }", frame_ms), expected, "{frame_ms} ms frames");
        }
    }
}
