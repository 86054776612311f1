//! The events of the latest update.

use bitflags::bitflags;

use crate::base::clone::clone_by_field;
use crate::base::event::{ActionEvent, EventKind, NO_CURSOR};
use crate::base::time::Nanos;
use crate::base::vector::Vector;

bitflags! {
    /// Which events an action has sent in an update.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Seen: u8 {
        const STARTED = 1;
        const ONGOING = 1 << 1;
        const TRIGGERED = 1 << 2;
        const COMPLETED = 1 << 3;
        const CANCELED = 1 << 4;
        /// A Triggered that was no repeat.
        const FIRED = 1 << 5;
    }
}

impl From<EventKind> for Seen {
    #[inline]
    fn from(kind: EventKind) -> Self {
        match kind {
            EventKind::Started => Self::STARTED,
            EventKind::Ongoing => Self::ONGOING,
            EventKind::Triggered => Self::TRIGGERED,
            EventKind::Completed => Self::COMPLETED,
            EventKind::Canceled => Self::CANCELED,
        }
    }
}

/// Numbers the updates, so that nothing needs clearing between them. The default is no update.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct UpdateNumber(u32);

/// What one action has in the log.
#[derive(Clone, Copy)]
pub(crate) struct Sent {
    update: UpdateNumber,
    /// Where its latest Triggered event is.
    triggered: u32,
    seen: Seen,
}

impl Sent {
    pub const NOTHING: Self = Self { update: UpdateNumber(0), triggered: 0, seen: Seen::empty() };
}

/// Presses in a row, or releases in a row, by their places in the log.
#[derive(Clone, Copy, Default)]
struct ButtonRun {
    is_press: bool,
    start: u32,
    /// Where the events of the button being applied start, or 0 between buttons.
    current: u32,
}

pub(crate) struct EventLog {
    events: Vec<ActionEvent>,
    update: UpdateNumber,
    /// For the events that are yet to come.
    pub cursor: [f32; 2],
    button_run: ButtonRun,
}

clone_by_field!(EventLog { events, update, cursor, button_run });

impl EventLog {
    pub fn new() -> Self {
        Self { events: Vec::new(), update: UpdateNumber(1), cursor: NO_CURSOR, button_run: ButtonRun::default() }
    }

    /// Room for an ordinary update, so that only an unusual one allocates, and only once.
    pub fn make_room(&mut self, actions: usize) {
        self.events.reserve_exact((actions + 8).saturating_sub(self.events.len()));
    }

    #[inline]
    pub fn events(&self) -> &[ActionEvent] {
        &self.events
    }

    #[inline]
    pub fn update(&self) -> UpdateNumber {
        self.update
    }

    /// Says whether the numbers have started again. All that were kept must then be forgotten.
    #[inline]
    #[must_use]
    pub fn begin_update(&mut self) -> bool {
        self.events.clear();
        self.button_run = ButtonRun::default();
        let next = self.update.0.checked_add(1);
        self.update = UpdateNumber(next.unwrap_or(1));
        next.is_none()
    }

    #[inline]
    pub fn seen(&self, sent: &Sent) -> Seen {
        if sent.update == self.update { sent.seen } else { Seen::empty() }
    }

    #[inline(always)]
    pub fn push(&mut self, sent: &mut Sent, event: ActionEvent) {
        debug_assert!(self.events.last().is_none_or(|last| last.time <= event.time));
        sent.seen = self.seen(sent) | event.kind.into();
        sent.update = self.update;
        if event.kind == EventKind::Triggered {
            sent.triggered = self.events.len() as u32;
            sent.seen |= if event.is_repeat() { Seen::empty() } else { Seen::FIRED };
        }
        self.events.push(event);
    }

    /// The events up to `end_button` come from this press or release.
    #[inline(always)]
    pub fn begin_button(&mut self, is_press: bool) {
        let current = self.events.len() as u32;
        let start = if is_press == self.button_run.is_press { self.button_run.start } else { current };
        self.button_run = ButtonRun { is_press, start, current };
    }

    #[inline(always)]
    pub fn end_button(&mut self) {
        self.button_run.current = 0;
    }

    /// Whether the action fired at this instant, before the present button and with none going the other way since.
    #[inline]
    pub fn follows_like_button(&self, sent: &Sent, now: Nanos) -> bool {
        (self.button_run.start..self.button_run.current).contains(&sent.triggered)
            && self.seen(sent).contains(Seen::FIRED)
            && self.events[sent.triggered as usize].time == now
            && self.events[sent.triggered as usize].is_fired()
    }

    /// The value of the action's latest Triggered event. It must have sent one in this update.
    #[inline]
    pub fn triggered_value(&self, sent: &Sent) -> Vector {
        debug_assert!(self.seen(sent).contains(Seen::TRIGGERED));
        self.events[sent.triggered as usize].value
    }

    #[inline]
    pub fn set_triggered_value(&mut self, sent: &Sent, value: Vector) {
        debug_assert!(self.seen(sent).contains(Seen::TRIGGERED));
        self.events[sent.triggered as usize].value = value;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::event::Remark;
    use crate::base::handle::{ActionId, AnyAction};

    fn triggered(repeat: bool) -> ActionEvent {
        let action = AnyAction { family: 0, id: ActionId(0) };
        ActionEvent {
            time: 0,
            elapsed: 0,
            triggered_for: 0,
            value: Vector::ZERO,
            action,
            kind: EventKind::Triggered,
            remark: if repeat { Remark::Repeat } else { Remark::None },
            cursor: NO_CURSOR,
            moves_before: 0,
        }
    }

    #[test]
    fn what_was_seen_lasts_one_update() {
        let mut log = EventLog::new();
        let mut sent = Sent::NOTHING;
        log.push(&mut sent, triggered(false));
        assert_eq!(log.seen(&sent), Seen::TRIGGERED | Seen::FIRED);
        assert!(!log.begin_update());
        assert_eq!(log.seen(&sent), Seen::empty());
        log.push(&mut sent, triggered(true));
        assert_eq!(log.seen(&sent), Seen::TRIGGERED);
    }

    #[test]
    fn the_numbers_start_again_and_skip_that_of_no_update() {
        let mut log = EventLog { update: UpdateNumber(u32::MAX), ..EventLog::new() };
        assert!(log.begin_update());
        assert_ne!(log.update(), UpdateNumber::default());
    }
}
