//! Where one bound control stands.
//!
//! Its value reaches its binding only while it is passing. Each transition is one method:
//!
//! | From | Transition | To | When |
//! |---|---|---|---|
//! | not live | `plan(Live)` | opening | it is visible, no chord has its input, and its gates are open |
//! | opening | `commit` | passing | |
//! | opening | `set_waiting(true)`, `commit` | waiting | it is held already, and its action waits for a fresh press |
//! | passing | `set_waiting(true)` | waiting | it is found held, or its action is reset |
//! | waiting | `set_waiting(false)`, or a button's release | passing | the player lets go |
//! | passing | `silence` | silenced | a longer shortcut takes this press |
//! | silenced | `set_level` at rest, or a button's release | passing | the player lets go |
//! | passing | `set_outranked(true)` | outranked | a longer shortcut that ends in its axis matches |
//! | outranked | `set_outranked(false)` | passing | none does any more |
//! | passing | `set_matched(false)` | unmatched | one of its shortcut's buttons is let go |
//! | unmatched | `set_matched(true)` | passing | its shortcut is pressed in order |
//! | passing | `interrupt` | ending | its device is unplugged, or its input is taken away |
//! | passing, waiting | `plan(Gated)` or `plan(Unreachable)` | ending | it is hidden, or a gate closes |
//! | ending | `commit` | passing, or not live | as planned; what it was doing is ended by force |

use bitflags::bitflags;

bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    struct Flags: u16 {
        const IN_CONTEXT = 1;
        const VISIBLE = 1 << 1;
        const REACHABLE = 1 << 2;
        const LIVE = 1 << 3;
        const PLANNED_REACHABLE = 1 << 4;
        const PLANNED_LIVE = 1 << 5;
        const DOWN = 1 << 6;
        const NON_ZERO = 1 << 7;
        /// Always set for one that has no condition.
        const MATCHED = 1 << 8;
        const WAITING = 1 << 9;
        const SILENCED = 1 << 10;
        const INTERRUPTED = 1 << 11;
        const OUTRANKED = 1 << 12;
    }
}

/// What the contexts, the UI, a pause and the focus make of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exposure {
    OutOfContext,
    Hidden,
    Visible,
}

/// What chords and gates make of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Liveness {
    /// It is not visible, or a chord has taken its input.
    Unreachable,
    Gated,
    Live,
}

/// What its control's value comes to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Level {
    pub is_down: bool,
    pub is_non_zero: bool,
    pub is_at_rest: bool,
}

impl Level {
    pub fn of_button(is_down: bool) -> Self {
        Self { is_down, is_non_zero: is_down, is_at_rest: !is_down }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BoundStatus(Flags);

impl BoundStatus {
    pub fn at_rest(is_matched: bool) -> Self {
        Self(if is_matched { Flags::MATCHED } else { Flags::empty() })
    }

    #[inline]
    pub fn is_in_context(self) -> bool {
        self.0.contains(Flags::IN_CONTEXT)
    }

    #[inline]
    pub fn is_visible(self) -> bool {
        self.0.contains(Flags::VISIBLE)
    }

    #[inline]
    pub fn is_reachable(self) -> bool {
        self.0.contains(Flags::REACHABLE)
    }

    #[inline]
    pub fn is_live(self) -> bool {
        self.0.contains(Flags::LIVE)
    }

    #[inline]
    pub fn is_planned_live(self) -> bool {
        self.0.contains(Flags::PLANNED_LIVE)
    }

    #[inline]
    pub fn is_down(self) -> bool {
        self.0.contains(Flags::DOWN)
    }

    #[inline]
    pub fn is_non_zero(self) -> bool {
        self.0.contains(Flags::NON_ZERO)
    }

    #[inline]
    pub fn is_matched(self) -> bool {
        self.0.contains(Flags::MATCHED)
    }

    #[inline]
    pub fn is_waiting(self) -> bool {
        self.0.contains(Flags::WAITING)
    }

    #[inline]
    pub fn is_silenced(self) -> bool {
        self.0.contains(Flags::SILENCED)
    }

    #[inline]
    pub fn is_passing(self) -> bool {
        let open = Flags::LIVE | Flags::MATCHED;
        self.0 & (open | Flags::WAITING | Flags::SILENCED | Flags::OUTRANKED) == open
    }

    #[inline]
    pub fn is_opening(self) -> bool {
        self.is_planned_live() && !self.is_live()
    }

    #[inline]
    pub fn is_ending(self) -> bool {
        self.is_live() && (!self.is_planned_live() || self.0.contains(Flags::INTERRUPTED))
    }

    /// Says whether that is a change.
    #[inline]
    pub fn expose(&mut self, exposure: Exposure) -> bool {
        let before = *self;
        self.0.set(Flags::IN_CONTEXT, exposure != Exposure::OutOfContext);
        self.0.set(Flags::VISIBLE, exposure == Exposure::Visible);
        *self != before
    }

    /// The liveness that the next `commit` makes real.
    #[inline]
    pub fn plan(&mut self, liveness: Liveness) {
        debug_assert!(self.is_visible() || liveness == Liveness::Unreachable);
        self.0.set(Flags::PLANNED_REACHABLE, liveness != Liveness::Unreachable);
        self.0.set(Flags::PLANNED_LIVE, liveness == Liveness::Live);
    }

    #[inline]
    pub fn commit(&mut self) {
        self.0.set(Flags::REACHABLE, self.0.contains(Flags::PLANNED_REACHABLE));
        self.0.set(Flags::LIVE, self.is_planned_live());
        self.0.set(Flags::WAITING, self.is_waiting() && self.is_live());
        self.0.remove(Flags::INTERRUPTED);
    }

    #[inline]
    pub fn set_level(&mut self, level: Level) {
        debug_assert!(level.is_non_zero || level.is_at_rest);
        self.0.set(Flags::DOWN, level.is_down);
        self.0.set(Flags::NON_ZERO, level.is_non_zero);
        if level.is_at_rest {
            self.unsilence();
        }
    }

    /// All that a change comes to for a button that is no shortcut.
    #[inline]
    pub fn set_button(&mut self, is_down: bool) {
        self.0.set(Flags::DOWN | Flags::NON_ZERO, is_down);
        if !is_down {
            self.0.remove(Flags::WAITING | Flags::SILENCED);
        }
    }

    pub fn set_matched(&mut self, is_matched: bool) {
        self.0.set(Flags::MATCHED, is_matched);
    }

    pub fn set_waiting(&mut self, is_waiting: bool) {
        debug_assert!(!is_waiting || self.is_live() || self.is_opening());
        self.0.set(Flags::WAITING, is_waiting);
    }

    pub fn is_outranked(self) -> bool {
        self.0.contains(Flags::OUTRANKED)
    }

    pub fn set_outranked(&mut self, is_outranked: bool) {
        self.0.set(Flags::OUTRANKED, is_outranked);
    }

    pub fn silence(&mut self) {
        self.0.insert(Flags::SILENCED);
    }

    #[inline]
    pub fn unsilence(&mut self) {
        self.0.remove(Flags::SILENCED);
    }

    pub fn interrupt(&mut self) {
        self.0.insert(Flags::INTERRUPTED);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Copy, Debug, PartialEq)]
    enum State {
        NotLive,
        Opening,
        Passing,
        Waiting,
        Silenced,
        Outranked,
        Unmatched,
        Ending,
    }

    fn state(status: BoundStatus) -> State {
        match status {
            _ if status.is_opening() => State::Opening,
            _ if status.is_ending() => State::Ending,
            _ if status.is_passing() => State::Passing,
            _ if !status.is_live() => State::NotLive,
            _ if status.is_waiting() => State::Waiting,
            _ if status.is_silenced() => State::Silenced,
            _ if status.is_outranked() => State::Outranked,
            _ => State::Unmatched,
        }
    }

    type Transition = fn(&mut BoundStatus);

    /// One walk that takes every row of the table.
    const WALK: &[(Transition, State)] = &[
        (|status| status.plan(Liveness::Live), State::Opening),
        (BoundStatus::commit, State::Passing),
        (|status| status.set_waiting(true), State::Waiting),
        (|status| status.set_button(true), State::Waiting),
        (|status| status.set_button(false), State::Passing),
        (BoundStatus::silence, State::Silenced),
        (|status| status.set_level(Level::of_button(true)), State::Silenced),
        (|status| status.set_level(Level::of_button(false)), State::Passing),
        (|status| status.set_outranked(true), State::Outranked),
        (|status| status.set_outranked(false), State::Passing),
        (|status| status.set_matched(false), State::Unmatched),
        (|status| status.set_matched(true), State::Passing),
        (BoundStatus::interrupt, State::Ending),
        (BoundStatus::commit, State::Passing),
        (|status| status.plan(Liveness::Gated), State::Ending),
        (BoundStatus::commit, State::NotLive),
        (|status| status.plan(Liveness::Live), State::Opening),
        (|status| status.set_waiting(true), State::Opening),
        (BoundStatus::commit, State::Waiting),
        (|status| status.plan(Liveness::Unreachable), State::Ending),
        (BoundStatus::commit, State::NotLive),
        // Waiting does not outlast being live.
        (|status| status.plan(Liveness::Live), State::Opening),
        (BoundStatus::commit, State::Passing),
    ];

    #[test]
    fn it_follows_its_table() {
        let mut status = BoundStatus::at_rest(true);
        status.expose(Exposure::Visible);
        assert_eq!(state(status), State::NotLive);
        for (step, (transition, expected)) in WALK.iter().enumerate() {
            transition(&mut status);
            assert_eq!(state(status), *expected, "step {step}");
        }
    }
}
