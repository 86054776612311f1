//! What the game tells an input, besides device events.

use std::cmp::Reverse;

use super::Input;
use crate::base::handle::{Action, ActionId, AnyAction, Context, ContextId, check_family};
use crate::base::value::ActionValue;
use crate::base::vector::Vector;
use crate::device::{Device, Devices};
use crate::engine::{Command, FOV_RANGE, Lasting, TIME_SCALE_RANGE};

/// # Contexts, injection and pause
impl Input {
    /// Makes a context active. It does nothing if the context is active already.
    ///
    /// ```
    /// # use keyloom::{DeviceEvent, Input, Key, Mapping};
    /// # use std::time::Duration;
    /// let map = Mapping::from_toml(r#"
    ///     actions = { jump = "bool", confirm = "bool" }
    ///     contexts.game = { active = true, bindings.jump = "space" }
    ///     contexts.menu = { priority = 1, bindings.confirm = "space" }
    /// "#)?;
    /// let mut input = Input::new(&map);
    ///
    /// input.add_context(map.context("menu")?);
    /// input.handle(DeviceEvent::press(Key::Space));
    /// input.update(Duration::from_millis(16));
    /// assert!(input.fired(map.action::<bool>("confirm")?));
    /// assert!(!input.fired(map.action::<bool>("jump")?)); // the higher context has the key
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[track_caller]
    pub fn add_context(&mut self, context: Context) {
        self.submit(Command::AddContext(self.context_id(context), None));
    }

    /// Like [`add_context`](Self::add_context), with another priority than the mapping's.
    #[track_caller]
    pub fn add_context_with_priority(&mut self, context: Context, priority: i32) {
        self.submit(Command::AddContext(self.context_id(context), Some(priority)));
    }

    /// Makes a context inactive. What only it was driving ends, and no release trigger fires.
    #[track_caller]
    pub fn remove_context(&mut self, context: Context) {
        self.submit(Command::RemoveContext(self.context_id(context)));
    }

    /// Whether a context was active as the latest update ended.
    #[track_caller]
    pub fn has_context(&self, context: Context) -> bool {
        self.engine.priority(self.setup.current(), self.context_id(context)).is_some()
    }

    /// The active contexts with their priorities, the highest first.
    pub fn contexts(&self) -> Vec<(Context, i32)> {
        let program = self.program();
        let active = |id| Some((Context { family: program.family, id }, self.engine.priority(program, id)?));
        let mut contexts: Vec<_> = program.def.contexts.iter().filter_map(|context| active(context.id)).collect();
        contexts.sort_by_key(|&(_, priority)| Reverse(priority));
        contexts
    }

    /// Gives an action this value for the next update, as if from one more binding that needs no context: for a bot
    /// or a UI of your own. The action's own modifiers, triggers and gates apply. Doing so in each update is a hold.
    ///
    /// ```
    /// # use keyloom::{Input, Mapping};
    /// # use std::time::Duration;
    /// let map = Mapping::from_toml(r#"
    ///     actions.steer = "axis1d"
    /// "#)?;
    /// let mut input = Input::new(&map);
    /// let steer = map.action::<f32>("steer")?;
    ///
    /// input.inject(steer, 0.5);
    /// input.update(Duration::from_millis(16));
    /// assert_eq!(input.value(steer), 0.5);
    ///
    /// input.update(Duration::from_millis(16));
    /// assert_eq!(input.value(steer), 0.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[track_caller]
    pub fn inject<T: ActionValue>(&mut self, action: Action<T>, value: T) {
        self.submit_injection(action.any, value.to_axes(), Lasting::OneUpdate);
    }

    /// Like [`inject`](Self::inject), until [`stop_injecting`](Self::stop_injecting) or another injection.
    #[track_caller]
    pub fn inject_held<T: ActionValue>(&mut self, action: Action<T>, value: T) {
        self.submit_injection(action.any, value.to_axes(), Lasting::UntilStopped);
    }

    /// Ends an injection, as a release.
    #[track_caller]
    pub fn stop_injecting(&mut self, action: impl Into<AnyAction>) {
        self.submit(Command::StopInjecting(self.action_id(action.into())));
    }

    /// Ends an action by force, and clears its toggles, cooldown and injection. What is held must be pressed again.
    #[track_caller]
    pub fn reset_action(&mut self, action: impl Into<AnyAction>) {
        self.submit(Command::Reset(self.action_id(action.into())));
    }

    /// While paused, only actions with `while_paused = true` work, and triggers with `scaled = true` stand still.
    /// The other actions end as if a context had covered them.
    pub fn set_paused(&mut self, paused: bool) {
        self.submit(Command::Pause(paused));
    }

    /// Whether it was paused as the latest update ended.
    pub fn is_paused(&self) -> bool {
        self.engine.world.switches.paused
    }

    /// Sets how fast time passes for triggers with `scaled = true`, from 0 to 1000. NaN is ignored.
    pub fn set_time_scale(&mut self, scale: f32) {
        if !scale.is_nan() {
            self.submit(Command::TimeScale(scale.clamp(*TIME_SCALE_RANGE.start(), *TIME_SCALE_RANGE.end())));
        }
    }

    /// Sets the field of view for `fov_scale`, from 0.01 to 179 degrees. It is 80 at first. NaN is ignored.
    pub fn set_fov(&mut self, degrees: f32) {
        if !degrees.is_nan() {
            self.submit(Command::Fov(degrees.clamp(*FOV_RANGE.start(), *FOV_RANGE.end())));
        }
    }

    /// Gives these devices to a UI, and takes the others back. Their bindings end as if covered. Keep passing their
    /// events in: they are still tracked, so no release is lost.
    pub fn set_ui_devices(&mut self, devices: &[Device]) {
        self.submit(Command::Ui(Devices::of(devices.iter().copied())));
    }

    #[track_caller]
    fn submit_injection(&mut self, action: AnyAction, value: [f32; 3], lasting: Lasting) {
        self.submit(Command::Inject(self.action_id(action), Vector::finite(value).unwrap_or_default(), lasting));
    }

    #[track_caller]
    pub(crate) fn action_id(&self, action: AnyAction) -> ActionId {
        check_family(action.family, self.program().family);
        action.id
    }

    #[track_caller]
    pub(crate) fn context_id(&self, context: Context) -> ContextId {
        check_family(context.family, self.program().family);
        context.id
    }
}
