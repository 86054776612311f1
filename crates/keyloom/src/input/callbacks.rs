//! Runs a game's closures for the events of an update.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;
use std::time::Duration;

use super::Input;
use crate::base::event::{ActionEvent, EventKind};
use crate::base::handle::{Action, AnyAction, Context, check_family};
use crate::base::value::ActionValue;
use crate::rebind::Capture;

/// Which events a callback is for. The variants can be imported from the crate's root.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum On {
    /// The action left None.
    Started,
    /// An update ended with the action Ongoing.
    Ongoing,
    /// Once an update while the action is Triggered, and once for each further firing in that update.
    Triggered,
    /// Triggered, but not a repeat: once a firing, however long the key is held.
    Fired,
    /// The action ended, having triggered.
    Completed,
    /// The action ended without having triggered.
    Canceled,
    /// Completed or Canceled: exactly once for each Started.
    Ended,
}

impl On {
    #[inline]
    fn matches(self, event: &ActionEvent) -> bool {
        match event.kind {
            EventKind::Started => self == Self::Started,
            EventKind::Ongoing => self == Self::Ongoing,
            EventKind::Triggered => self == Self::Triggered || (self == Self::Fired && event.is_fired()),
            EventKind::Completed => matches!(self, Self::Completed | Self::Ended),
            EventKind::Canceled => matches!(self, Self::Canceled | Self::Ended),
        }
    }
}

/// What a callback is given: an [`ActionEvent`] with a typed value, and a way to change contexts.
///
/// # Panics
///
/// As on [`Input`], a method that takes a handle panics if the handle comes from an unrelated mapping.
pub struct CallbackEvent<'a, T> {
    event: ActionEvent,
    input: &'a mut Input,
    value: PhantomData<fn() -> T>,
}

impl<T: ActionValue> CallbackEvent<'_, T> {
    /// The event's value.
    #[inline]
    pub fn value(&self) -> T {
        T::from_axes(self.event.axes())
    }

    /// How long before the end of its update the event happened.
    pub fn age(&self) -> Duration {
        Duration::from_nanos(self.input.engine.now() - self.event.time)
    }

    /// How long before the end of the update the action's value, mouse motion aside, last changed. A change of
    /// direction sends no edge, so this is how a callback learns when in the update it came.
    pub fn value_age(&self) -> Duration {
        let engine = &self.input.engine;
        let changed_at = self
            .input
            .action_index(self.event.action)
            .map_or(self.event.time, |index| engine.actions[index].changed_at());
        Duration::from_nanos(engine.now() - changed_at)
    }

    /// The input, to poll other actions as of the update's end.
    pub fn input(&self) -> &Input {
        self.input
    }

    /// Queues [`Input::add_context`] for the next update.
    #[track_caller]
    pub fn add_context(&mut self, context: Context) {
        self.input.add_context(context);
    }

    /// Queues [`Input::add_context_with_priority`] for the next update.
    #[track_caller]
    pub fn add_context_with_priority(&mut self, context: Context, priority: i32) {
        self.input.add_context_with_priority(context, priority);
    }

    /// Queues [`Input::remove_context`] for the next update.
    #[track_caller]
    pub fn remove_context(&mut self, context: Context) {
        self.input.remove_context(context);
    }

    /// Queues [`Input::reset_action`] for the next update.
    #[track_caller]
    pub fn reset_action(&mut self, action: impl Into<AnyAction>) {
        self.input.reset_action(action);
    }

    /// Queues [`Input::set_paused`] for the next update.
    pub fn set_paused(&mut self, paused: bool) {
        self.input.set_paused(paused);
    }

    /// Calls [`Input::begin_capture`]. The press that led to this callback is not captured.
    pub fn begin_capture(&mut self, options: Capture) {
        self.input.begin_capture(options);
    }
}

impl<T> Deref for CallbackEvent<'_, T> {
    type Target = ActionEvent;

    fn deref(&self) -> &ActionEvent {
        &self.event
    }
}

impl<T> fmt::Debug for CallbackEvent<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.event.fmt(f)
    }
}

/// Names one callback, for [`Callbacks::remove`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CallbackId {
    action: AnyAction,
    serial: u64,
}

type Closure<S> = Box<dyn FnMut(&mut S, ActionEvent, &mut Input) + Send>;

struct Callback<S: ?Sized> {
    serial: u64,
    on: On,
    run: Closure<S>,
}

/// Closures bound to actions. They get the game's state `S` as an argument, so they need not share it.
///
/// They run in the order of the events and, for one event, in the order in which they were bound. One set can serve
/// any number of players, and lasts through reloads.
///
/// ```
/// use keyloom::{Callbacks, DeviceEvent, Ended, Fired, Input, Key, Mapping, Triggered};
/// use std::time::Duration;
///
/// let map = Mapping::from_toml(r#"
///     actions = { steer = "axis1d", shoot = "bool" }
///
///     [contexts.game]
///     active = true
///     bindings.steer = { positive = "d", negative = "a" }
///     bindings.shoot = "space"
/// "#)?;
///
/// #[derive(Default)]
/// struct Ship {
///     rudder: f32,
///     shots: u32,
/// }
///
/// let mut callbacks = Callbacks::<Ship>::new();
/// callbacks.on(map.action::<f32>("steer")?, Triggered, |ship, event| ship.rudder = event.value());
/// callbacks.on(map.action::<f32>("steer")?, Ended, |ship, _| ship.rudder = 0.0);
/// callbacks.on(map.action::<bool>("shoot")?, Fired, |ship, _| ship.shots += 1);
///
/// let mut ship = Ship::default();
/// let mut input = Input::new(&map);
/// input.handle(DeviceEvent::press(Key::A));
/// input.handle(DeviceEvent::press(Key::Space));
/// for _ in 0..3 {
///     input.update(Duration::from_millis(16));
///     callbacks.dispatch(&mut input, &mut ship);
/// }
/// assert_eq!(ship.rudder, -1.0);
/// assert_eq!(ship.shots, 1); // once a press, not once a frame
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Callbacks<S: ?Sized> {
    /// By action id.
    bound: Vec<Vec<Callback<S>>>,
    family: Option<u32>,
    next_serial: u64,
}

impl<S: ?Sized> Callbacks<S> {
    /// An empty set.
    pub fn new() -> Self {
        Self { bound: Vec::new(), family: None, next_serial: 0 }
    }

    /// Binds a closure to some events of an action.
    ///
    /// ```
    /// # use keyloom::{Callbacks, DeviceEvent, Fired, Input, Key, Mapping};
    /// # use std::time::Duration;
    /// let map = Mapping::from_toml(r#"
    ///     actions.pause = "bool"
    ///     contexts.game = { active = true, bindings.pause = "escape" }
    ///     contexts.menu = { priority = 1, blocks = "all" }
    /// "#)?;
    /// let mut input = Input::new(&map);
    /// let menu = map.context("menu")?;
    ///
    /// let mut callbacks = Callbacks::<()>::new();
    /// callbacks.on(map.action::<bool>("pause")?, Fired, move |_, event| event.add_context(menu));
    ///
    /// input.handle(DeviceEvent::press(Key::Escape));
    /// input.update(Duration::from_millis(16));
    /// callbacks.dispatch(&mut input, &mut ());
    /// input.update(Duration::from_millis(16)); // what a callback changes takes effect here
    /// assert!(input.has_context(menu));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the action comes from a mapping that is unrelated to that of the earlier ones.
    #[track_caller]
    pub fn on<T: ActionValue>(
        &mut self,
        action: Action<T>,
        on: On,
        mut callback: impl FnMut(&mut S, &mut CallbackEvent<'_, T>) + Send + 'static,
    ) -> CallbackId {
        check_family(action.any.family, *self.family.get_or_insert(action.any.family));
        let index = action.any.id.0 as usize;
        let serial = self.next_serial;
        self.next_serial += 1;
        self.bound.resize_with(self.bound.len().max(index + 1), Vec::new);
        let run = move |state: &mut S, event, input: &mut Input| {
            callback(state, &mut CallbackEvent { event, input, value: PhantomData });
        };
        self.bound[index].push(Callback { serial, on, run: Box::new(run) });
        CallbackId { action: action.any, serial }
    }

    /// Unbinds a closure. Says whether it was still bound.
    pub fn remove(&mut self, id: CallbackId) -> bool {
        let bound = self.bound.get_mut(id.action.id.0 as usize).filter(|_| self.family == Some(id.action.family));
        bound.is_some_and(|bound| bound.extract_if(.., |callback| callback.serial == id.serial).count() > 0)
    }

    /// Runs the closures for the events of the latest update. Call it once after each update.
    ///
    /// # Panics
    ///
    /// If the input's mapping is unrelated to that of the bound actions.
    #[track_caller]
    pub fn dispatch(&mut self, input: &mut Input, state: &mut S) {
        let Some(family) = self.family else { return };
        check_family(family, input.program().family);
        for index in 0..input.events().len() {
            let event = input.events()[index];
            let bound = self.bound.get_mut(event.action.id.0 as usize).into_iter().flatten();
            for callback in bound.filter(|callback| callback.on.matches(&event)) {
                (callback.run)(state, event, input);
            }
        }
    }
}

impl<S: ?Sized> Default for Callbacks<S> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S: ?Sized> fmt::Debug for Callbacks<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Callbacks").field("bound", &self.bound.iter().map(Vec::len).sum::<usize>()).finish()
    }
}
