//! Reading what the latest update found.

use std::time::Duration;

use super::Input;
use crate::base::event::{ActionEvent, ActionState, EventKind};
use crate::base::handle::{Action, AnyAction};
use crate::base::time::nanos;
use crate::base::value::ActionValue;
use crate::engine::Seen;
use crate::explain::Explanation;

/// # Reading actions
impl Input {
    /// Every event of the latest update, in order.
    ///
    /// ```
    /// # use keyloom::{DeviceEvent, EventKind, Input, Key, Mapping};
    /// # use std::time::Duration;
    /// let map = Mapping::from_toml(r#"
    ///     actions.jump = "bool"
    ///     contexts.game = { active = true, bindings.jump = "space" }
    /// "#)?;
    /// let mut input = Input::new(&map);
    ///
    /// // A tap that is over within one frame.
    /// input.handle(DeviceEvent::press(Key::Space));
    /// input.handle(DeviceEvent::release(Key::Space));
    /// input.update(Duration::from_millis(16));
    ///
    /// let kinds: Vec<_> = input.events().iter().map(|event| event.kind()).collect();
    /// assert_eq!(kinds, [EventKind::Started, EventKind::Triggered, EventKind::Completed]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn events(&self) -> &[ActionEvent] {
        self.engine.world.log.events()
    }

    /// The action's value as the update ended, with all the mouse motion of that update. After a firing that began
    /// and ended within the update, it is the value of that firing, so a quick tap is never missed.
    ///
    /// An action that is Ongoing has a value too; see [`state`](Self::state).
    ///
    /// ```
    /// # use keyloom::{DeviceEvent, Input, Mapping};
    /// # use std::time::Duration;
    /// let map = Mapping::from_toml(r#"
    ///     actions.look = "axis2d"
    ///     contexts.game = { active = true, bindings.look = "mouse.motion" }
    /// "#)?;
    /// let mut input = Input::new(&map);
    /// let look = map.action::<[f32; 2]>("look")?;
    ///
    /// input.handle(DeviceEvent::MouseMotion([3.0, 0.0]));
    /// input.handle(DeviceEvent::MouseMotion([4.0, -2.0]));
    /// input.update(Duration::from_millis(16));
    /// assert_eq!(input.value(look), [7.0, -2.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[track_caller]
    pub fn value<T: ActionValue>(&self, action: Action<T>) -> T {
        T::from_axes(self.axes(action))
    }

    /// The same as three numbers, for an action of any type. A bool is 1 or 0 on x.
    #[inline]
    #[track_caller]
    pub fn axes(&self, action: impl Into<AnyAction>) -> [f32; 3] {
        let value = self.action_index(action.into()).map(|index| self.engine.polled_value(self.setup.current(), index));
        value.unwrap_or_default().to_public()
    }

    /// The action's state as the update ended, or Triggered if it fired at any time in the update.
    #[inline]
    #[track_caller]
    pub fn state(&self, action: impl Into<AnyAction>) -> ActionState {
        self.action_index(action.into()).map_or(ActionState::None, |index| self.engine.polled_state(index))
    }

    #[track_caller]
    pub(crate) fn final_state(&self, action: AnyAction) -> ActionState {
        self.action_index(action).map_or(ActionState::None, |index| self.engine.actions[index].state())
    }

    /// Whether the action's [`state`](Self::state) is Triggered: in every update while it is on, and in one that had
    /// a whole tap. Unlike a bool's [`value`](Self::value), it is false while a hold is still Ongoing.
    #[inline]
    #[track_caller]
    pub fn triggered(&self, action: impl Into<AnyAction>) -> bool {
        self.state(action) == ActionState::Triggered
    }

    /// Whether the action entered Triggered in this update: once a firing, however long the key is held.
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
    /// assert!(input.fired(jump));
    ///
    /// input.update(Duration::from_millis(16)); // the key is still down
    /// assert!(!input.fired(jump));
    /// assert!(input.value(jump));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[track_caller]
    pub fn fired(&self, action: impl Into<AnyAction>) -> bool {
        self.seen(action.into()).contains(Seen::FIRED)
    }

    /// Whether an activation began in this update.
    #[inline]
    #[track_caller]
    pub fn started(&self, action: impl Into<AnyAction>) -> bool {
        self.seen(action.into()).contains(Seen::STARTED)
    }

    /// Whether an activation that had triggered ended in this update.
    #[inline]
    #[track_caller]
    pub fn completed(&self, action: impl Into<AnyAction>) -> bool {
        self.has_ended(action.into(), EventKind::Completed)
    }

    /// Whether an activation that had not triggered ended in this update.
    #[inline]
    #[track_caller]
    pub fn canceled(&self, action: impl Into<AnyAction>) -> bool {
        self.has_ended(action.into(), EventKind::Canceled)
    }

    #[inline]
    #[track_caller]
    fn seen(&self, action: AnyAction) -> Seen {
        self.action_index(action).map_or(Seen::empty(), |index| self.engine.seen(index))
    }

    #[inline]
    #[track_caller]
    fn has_ended(&self, action: AnyAction, kind: EventKind) -> bool {
        match self.action_index(action) {
            Some(index) => self.engine.seen(index).contains(kind.into()),
            // A reload has just removed it, and its end must still be seen.
            None => self.events().iter().any(|event| event.action == action && event.kind == kind),
        }
    }

    /// How far a trigger such as a hold, a drag or a combo has come, from 0 to 1, while under way: for a ring on screen.
    ///
    /// ```
    /// # use keyloom::{ActionState, DeviceEvent, Input, Key, Mapping};
    /// # use std::time::Duration;
    /// let map = Mapping::from_toml(r#"
    ///     actions.open = { type = "bool", triggers = [{ hold = "300ms" }] }
    ///     contexts.game = { active = true, bindings.open = "e" }
    /// "#)?;
    /// let mut input = Input::new(&map);
    /// let open = map.action::<bool>("open")?;
    ///
    /// input.handle(DeviceEvent::press(Key::E));
    /// input.update(Duration::from_millis(150));
    /// assert_eq!(input.state(open), ActionState::Ongoing);
    /// assert_eq!(input.progress(open), Some(0.5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[track_caller]
    pub fn progress(&self, action: impl Into<AnyAction>) -> Option<f32> {
        self.engine.progress(self.program(), self.action_index(action.into())?)
    }

    /// Follows an action from its raw inputs through each modifier and trigger, and names what stops it.
    ///
    /// ```
    /// # use keyloom::{DeviceEvent, Input, Key, Mapping};
    /// # use std::time::Duration;
    /// let map = Mapping::from_toml(r#"
    ///     actions.jump = "bool"
    ///     contexts.game.bindings.jump = "space" # `active = true` was forgotten
    /// "#)?;
    /// let mut input = Input::new(&map);
    /// let jump = map.action::<bool>("jump")?;
    ///
    /// input.handle(DeviceEvent::press(Key::Space));
    /// input.update(Duration::from_millis(16));
    /// assert!(input.explain(jump).to_string().contains("not active"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[track_caller]
    pub fn explain(&self, action: impl Into<AnyAction>) -> Explanation {
        Explanation::new(self.action_id(action.into()), self.mapping().def(), self.setup.current(), &self.engine)
    }

    /// The input buffer: whether the action fired at most `within` ago. A yes uses that firing up.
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
    /// input.handle(DeviceEvent::press(Key::Space)); // pressed in the air,
    /// input.update(Duration::from_millis(80)); // just before landing
    /// assert!(input.take_fired(jump, Duration::from_millis(100)));
    /// assert!(!input.take_fired(jump, Duration::from_millis(100)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[track_caller]
    pub fn take_fired(&mut self, action: impl Into<AnyAction>, within: Duration) -> bool {
        let now = self.horizon();
        self.action_index(action.into()).is_some_and(|index| self.engine.actions[index].take_firing(now, nanos(within)))
    }

    /// What the mouse motion and scrolling still in the queue will add to the action, as things stand. A camera that
    /// is drawn more often than the fixed step adds this to be up to date. `smooth` and custom modifiers are left out.
    #[track_caller]
    pub fn pending_motion<T: ActionValue>(&self, action: Action<T>) -> T {
        let pending =
            self.action_index(action.any).map(|index| self.engine.pending_displacement(self.program(), index));
        T::from_axes(pending.unwrap_or_default().to_public())
    }
}
