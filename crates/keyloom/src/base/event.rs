//! What an update says about actions.

use std::fmt;
use std::time::Duration;

use super::handle::AnyAction;
use super::time::Nanos;
use super::vector::Vector;

/// Where an action stands. An activation runs from leaving `None` to returning to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ActionState {
    /// Nothing is happening.
    #[default]
    None,
    /// A trigger is under way, such as a hold that has not reached its time.
    Ongoing,
    /// The action is happening.
    Triggered,
}

/// What happened to an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EventKind {
    /// It left None. Exactly one Completed or Canceled will follow.
    Started,
    /// An update ended with it Ongoing, and it had nothing else to say.
    Ongoing,
    /// It entered Triggered or, as a repeat, an update ended with it still there.
    Triggered,
    /// It returned to None, having triggered.
    Completed,
    /// It returned to None without having triggered.
    Canceled,
}

/// The name used in traces: `started`, `ongoing` and so on.
impl fmt::Display for EventKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["started", "ongoing", "triggered", "completed", "canceled"][*self as usize])
    }
}

/// What sets an event apart from others of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    None,
    /// A Triggered that only says that the action still is.
    Repeat,
    /// A Completed at the instant of the firing, as opposite keys went down, or up, together.
    CancelledOut,
}

/// One event of one action, from [`Input::events`](crate::Input::events).
///
/// ```
/// # use keyloom::{DeviceEvent, EventKind, Input, Key, Mapping};
/// # use std::time::Duration;
/// let map = Mapping::from_toml(r#"
///     actions.open = { type = "bool", triggers = [{ hold = "300ms" }] }
///     contexts.game = { active = true, bindings.open = "e" }
/// "#)?;
/// let mut input = Input::new(&map);
///
/// input.handle(DeviceEvent::press(Key::E));
/// input.handle_at(Duration::from_millis(450), DeviceEvent::release(Key::E));
/// input.update(Duration::from_millis(500));
///
/// let end = input.events().last().unwrap();
/// assert_eq!(end.kind(), EventKind::Completed);
/// assert_eq!(end.elapsed(), Duration::from_millis(450));
/// assert_eq!(end.triggered_for(), Duration::from_millis(150));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ActionEvent {
    pub(crate) time: Nanos,
    pub(crate) elapsed: Nanos,
    pub(crate) triggered_for: Nanos,
    pub(crate) value: Vector,
    pub(crate) action: AnyAction,
    pub(crate) kind: EventKind,
    pub(crate) remark: Remark,
    pub(crate) cursor: [f32; 2],
    /// How many displacements had arrived in this update, or `u16::MAX` for that many or more.
    pub(crate) moves_before: u16,
}

/// Stands for a cursor that has not reported. An `Option` would make each event larger.
pub(crate) const NO_CURSOR: [f32; 2] = [f32::INFINITY; 2];

/// Events are equal if they say the same of the same action at the same time, however the frames fell.
impl PartialEq for ActionEvent {
    fn eq(&self, other: &Self) -> bool {
        let facts = |event: &Self| {
            (event.time, event.elapsed, event.triggered_for, event.value, event.action, event.kind, event.is_repeat())
        };
        facts(self) == facts(other)
    }
}

impl ActionEvent {
    /// The action.
    pub fn action(&self) -> AnyAction {
        self.action
    }

    /// What happened.
    pub fn kind(&self) -> EventKind {
        self.kind
    }

    /// Whether this is a Triggered that only says that the action still is.
    pub fn is_repeat(&self) -> bool {
        self.remark == Remark::Repeat
    }

    /// Whether this is a Triggered that is no repeat: what callbacks and polling call Fired.
    pub fn is_fired(&self) -> bool {
        self.kind == EventKind::Triggered && !self.is_repeat()
    }

    /// Whether this marks a change of state. Edges and their times are the same at every frame rate.
    pub fn is_edge(&self) -> bool {
        !self.is_repeat() && self.kind != EventKind::Ongoing
    }

    /// The exact time, on the input's clock.
    pub fn time(&self) -> Duration {
        Duration::from_nanos(self.time)
    }

    /// The value as three numbers; a bool is 1 or 0 on x.
    pub fn axes(&self) -> [f32; 3] {
        self.value.to_public()
    }

    /// Where the cursor was at the event's own time, in window pixels from the top left: where a click landed, though
    /// the mouse has moved on since. A finger counts as the cursor while it is the latest to have landed, moved or
    /// lifted, so this is also where a tap was. It is `None` until either has reported.
    pub fn cursor(&self) -> Option<[f32; 2]> {
        (self.cursor != NO_CURSOR).then_some(self.cursor)
    }

    /// The time since this activation's Started.
    pub fn elapsed(&self) -> Duration {
        Duration::from_nanos(self.elapsed)
    }

    /// The time that this activation has spent Triggered.
    pub fn triggered_for(&self) -> Duration {
        Duration::from_nanos(self.triggered_for)
    }
}
