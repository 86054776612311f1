//! Saving and restoring a player, and sending one update's actions to another machine.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Input;
use crate::base::event::{ActionState, EventKind};
use crate::base::handle::{AnyAction, check_family};
use crate::base::time::nanos;
use crate::base::vector::Vector;
use crate::engine::Engine;
use crate::program::Program;
use crate::rebind::Capturing;

/// A player's whole input at one moment: the clock, the devices, the queue, the contexts and every timer.
/// The mapping and the overrides are not part of it.
///
/// It starts empty. Saving into one that was used before allocates nothing.
#[derive(Clone, Default)]
pub struct InputState(Option<Saved>);

#[derive(Clone)]
struct Saved {
    program: Arc<Program>,
    engine: Engine,
    capture: Option<Box<Capturing>>,
}

impl fmt::Debug for InputState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("InputState")
            .field(&self.0.as_ref().map(|saved| Duration::from_nanos(saved.engine.now())))
            .finish()
    }
}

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
    /// Copies the present state into `state`.
    ///
    /// ```
    /// # use keyloom::{DeviceEvent, Input, InputState, Key, Mapping};
    /// # use std::time::Duration;
    /// let map = Mapping::from_toml(r#"
    ///     actions.open = { type = "bool", triggers = [{ hold = "300ms" }] }
    ///     contexts.game = { active = true, bindings.open = "e" }
    /// "#)?;
    /// let mut input = Input::new(&map);
    /// let open = map.action::<bool>("open")?;
    /// let mut saved = InputState::default();
    ///
    /// input.handle(DeviceEvent::press(Key::E));
    /// input.update(Duration::from_millis(200));
    /// input.save_state(&mut saved);
    ///
    /// input.handle(DeviceEvent::release(Key::E)); // a wrong guess
    /// input.update(Duration::from_millis(200));
    /// assert!(input.canceled(open));
    ///
    /// input.restore_state(&saved); // the key is down again, and has been for 200 ms
    /// input.update(Duration::from_millis(200));
    /// assert!(input.fired(open));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn save_state(&self, state: &mut InputState) {
        match &mut state.0 {
            Some(saved) if Arc::ptr_eq(&saved.program, self.setup.current()) => {
                saved.engine.clone_from(&self.engine);
                saved.capture.clone_from(&self.observers.capture);
            }
            other => {
                *other = Some(Saved {
                    program: self.setup.current().clone(),
                    engine: self.engine.clone(),
                    capture: self.observers.capture.clone(),
                })
            }
        }
    }

    /// Goes back to a saved state, or to that of a new input if `state` is empty. Events queued since are dropped.
    /// A reload or rebind made since stays, and applies to that state in the next update.
    ///
    /// # Panics
    ///
    /// If the state was saved from an input with an unrelated mapping.
    #[track_caller]
    pub fn restore_state(&mut self, state: &InputState) {
        let Some(saved) = &state.0 else {
            let next = self.setup.next().clone();
            self.setup.restore(&next);
            self.engine = Engine::new(&next);
            self.observers.capture = None;
            return;
        };
        check_family(saved.program.family, self.program().family);
        self.setup.restore(&saved.program);
        self.engine.clone_from(&saved.engine);
        self.observers.capture.clone_from(&saved.capture);
    }

    /// What an action did in the latest update, to send to another machine.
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
                    _ => END,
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
