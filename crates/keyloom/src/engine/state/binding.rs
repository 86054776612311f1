//! Where one binding stands.

use crate::base::event::ActionState;
use crate::base::vector::Vector;
use crate::trigger::Closed;

#[derive(Clone, Copy)]
pub(crate) struct BindingStatus {
    /// After its modifiers, and truncated to the action's type. Zero for a displacement.
    pub value: Vector,
    /// Of its own triggers; None if it has none.
    pub state: ActionState,
    pub momentary: Momentary,
    pub closed: Closed,
    /// The part that changed last, whose easing or tap may still be running.
    pub last_part: u8,
    pub opens_as_press: bool,
    pub is_in_context: bool,
    pub is_dirty: bool,
    /// Its next change of value is not the player's doing.
    pub is_involuntary: bool,
}

/// A momentary firing that is in progress.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Momentary {
    None,
    Plain,
    OnRelease,
}

impl BindingStatus {
    pub const IDLE: Self = Self {
        value: Vector::ZERO,
        state: ActionState::None,
        momentary: Momentary::None,
        closed: Closed::empty(),
        last_part: 0,
        opens_as_press: false,
        is_in_context: false,
        is_dirty: false,
        is_involuntary: false,
    };

    #[inline]
    pub fn is_triggered(&self) -> bool {
        self.state == ActionState::Triggered || self.momentary != Momentary::None
    }

    pub fn set_closed(&mut self, closed: Closed) {
        self.opens_as_press = self.closed == Closed::UNTIL_PRESSED;
        self.closed = closed;
    }
}
