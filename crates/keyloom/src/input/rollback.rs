//! Sending one update's actions to another machine.

use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Input;
use crate::base::event::{ActionState, EventKind};
use crate::base::handle::AnyAction;
use crate::base::time::nanos;
use crate::base::vector::Vector;

/// What one action did in one update, in 16 bytes: its value, its state and its latest 15 edges.
///
/// It is `Copy` and has a fixed size, and so has an array of them, as rollback libraries ask of an input. The
/// default is an idle action. Any value that comes off the wire is safe to [apply](Input::apply).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PackedAction {
    /// Two bits of state, and above them two bits an edge, the latest lowest.
    history: u32,
    value: [f32; 3],
}

const START: u32 = 1;
const FIRE: u32 = 2;
const END: u32 = 3;

impl PackedAction {
    /// The same state and value with no edges: a guess at the next update that repeats no firing.
    #[must_use]
    pub fn continued(self) -> Self {
        let state = self.history & 0b11;
        Self { history: state, value: if state == 0 { [0.0; 3] } else { self.value } }
    }

    /// The states to pass through. Each edge works from any state, so a lost or guessed update does no harm.
    fn steps(self) -> impl Iterator<Item = (ActionState, Vector)> {
        use ActionState::{None as Idle, Ongoing, Triggered};
        let value = Vector::sanitized(self.value);
        let edges = (1..u32::BITS / 2).rev().map(move |place| self.history >> (2 * place) & 0b11);
        let states = edges.flat_map(|edge| match edge {
            START => &[Idle, Ongoing][..],
            FIRE => &[Ongoing, Triggered],
            END => &[Idle],
            _ => &[],
        });
        let last = [Idle, Ongoing, Triggered, Idle][(self.history & 0b11) as usize];
        let has_fired = (1..u32::BITS / 2).any(|place| self.history >> (2 * place) & 0b11 == FIRE);
        let last_value = if has_fired && last == Idle { Vector::ZERO } else { value };
        states.map(move |&state| (state, if state == Idle { Vector::ZERO } else { value })).chain([(last, last_value)])
    }
}

impl Serialize for PackedAction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.history, self.value).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for PackedAction {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(deserializer).map(|(history, value)| Self { history, value })
    }
}

/// # Rollback and networking
impl Input {
    /// What an action did in the latest update, to send to another machine.
    ///
    /// Every update's packet must be sent, or its presses are lost. While a session is stalled and takes no input,
    /// [`skip`](Self::skip) in place of `update`: the events wait in the queue for the next packet.
    ///
    /// ```
    /// # use keyloom::{DeviceEvent, Input, Key, Mapping};
    /// # use std::time::Duration;
    /// let map = Mapping::from_toml(r#"
    ///     actions.jump = "bool"
    ///     contexts.game = { active = true, bindings.jump = "space" }
    /// "#)?;
    /// let mut input = Input::new(&map);
    /// let jump = map.action::<bool>("jump")?;
    ///
    /// input.handle(DeviceEvent::press(Key::Space));
    /// input.update(Duration::from_millis(16));
    /// let packed = input.pack(jump);
    ///
    /// // On the other machine:
    /// let mut remote = Input::new(&map);
    /// remote.apply(Duration::from_millis(16), [(jump.into(), packed)]);
    /// assert!(remote.fired(jump));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[track_caller]
    pub fn pack(&self, action: impl Into<AnyAction>) -> PackedAction {
        let action = action.into();
        let state = self.action_index(action).map_or(ActionState::None, |index| self.engine.actions[index].state());
        let events = self.events().iter().filter(|event| event.action == action && event.is_edge());
        let edges = events.fold(0, |edges, event| {
            edges << 2
                | match event.kind {
                    EventKind::Started => START,
                    EventKind::Triggered => FIRE,
                    EventKind::Ongoing | EventKind::Completed | EventKind::Canceled => END,
                }
        });
        PackedAction { history: edges << 2 | state as u32, value: self.axes(action) }
    }

    /// Takes the place of [`update`](Self::update) for a player on another machine: polling, events and callbacks
    /// then show what was packed there. The edges are timed at the start of `elapsed`.
    ///
    /// Bindings, triggers and the queue play no part, so keep an input for either this or `update`. An action that is
    /// left out stays as it was.
    #[track_caller]
    pub fn apply(&mut self, elapsed: Duration, actions: impl IntoIterator<Item = (AnyAction, PackedAction)>) {
        let end = self.engine.begin(nanos(elapsed));
        self.setup.switch(&mut self.engine);
        for (action, packed) in actions {
            if let Some(index) = self.action_index(action) {
                self.engine.impose(self.setup.current(), index, packed.steps());
            }
        }
        self.engine.finish_imposed(self.setup.current(), end);
    }
}
