//! A player's settings for one action: sensitivity, inversion, dead zone, and hold or toggle.

use std::cell::OnceCell;
use std::collections::HashSet;

use super::press_mode::{can_toggle_action, can_toggle_binding, presses};
use crate::base::handle::ActionId;
use crate::base::value::ValueKind;
use crate::definition::{ActionDef, BindingDef, Definition};
use crate::text::Problem;
use crate::trigger::PressTrigger;

/// A player's settings for one action, on one device or on all. Get them with
/// [`Input::tuning`](crate::Input::tuning), change the fields, and give them to
/// [`Input::set_tuning`](crate::Input::set_tuning).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuning {
    /// A factor on an axis action's value, more than 0.
    pub sensitivity: f32,
    /// Which of an axis action's x, y and z are reversed. A throttle or a pedal is turned round within its range.
    pub invert: [bool; 3],
    /// Where the dead zone of its sticks, triggers and other axes ends, from 0 to 0.95, in place of the mapping's.
    pub dead_zone: Option<f32>,
    /// Whether its buttons are held or toggled, in place of what the mapping says.
    pub mode: Option<PressMode>,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { sensitivity: 1.0, invert: [false; 3], dead_zone: None, mode: None }
    }
}

/// How a player keeps an action on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PressMode {
    /// On while the button is down.
    Hold,
    /// Each press turns it on or off.
    Toggle,
}

impl PressMode {
    pub(super) const NAMES: [(&str, Self); 2] = [("hold", Self::Hold), ("toggle", Self::Toggle)];
}

/// Tells whether settings fit the actions of a mapping.
pub(super) struct Checker<'a> {
    def: &'a Definition,
    /// The actions that have a binding which can be toggled by itself. Most settings never ask.
    toggled_by_binding: OnceCell<HashSet<ActionId>>,
    /// Those that have a binding which the mapping toggles.
    toggled_as_written: OnceCell<HashSet<ActionId>>,
}

impl<'a> Checker<'a> {
    pub fn new(def: &'a Definition) -> Self {
        Self { def, toggled_by_binding: OnceCell::new(), toggled_as_written: OnceCell::new() }
    }

    fn toggled_by_binding(&self) -> &HashSet<ActionId> {
        let can_toggle = |binding: &BindingDef| {
            self.def.action(binding.action).is_some_and(|action| can_toggle_binding(binding, action))
        };
        self.toggled_by_binding.get_or_init(|| self.actions_with(can_toggle))
    }

    fn toggled_as_written(&self) -> &HashSet<ActionId> {
        let is_toggled = |binding: &BindingDef| presses(&binding.triggers).any(PressTrigger::is_latched);
        self.toggled_as_written.get_or_init(|| self.actions_with(is_toggled))
    }

    fn actions_with(&self, is_picked: impl Fn(&BindingDef) -> bool) -> HashSet<ActionId> {
        let picked = self.def.bindings().filter(|(_, binding)| is_picked(binding));
        picked.map(|(_, binding)| binding.action).collect()
    }

    /// Says why they do not, if they do not.
    pub fn check(&self, tuning: &Tuning, action: &ActionDef) -> Result<(), Problem> {
        let is_bool = action.kind == ValueKind::Bool;
        let can_toggle = || can_toggle_action(action) || self.toggled_by_binding().contains(&action.id);
        let undoes_toggle = || tuning.mode == Some(PressMode::Hold) && self.toggled_as_written().contains(&action.id);
        Err(Problem::new(if !(tuning.sensitivity > 0.0 && tuning.sensitivity.is_finite()) {
            "`sensitivity` must be more than 0"
        } else if tuning.dead_zone.is_some_and(|size| !(0.0..=0.95).contains(&size)) {
            "`dead_zone` must be from 0 to 0.95"
        } else if is_bool && (tuning.sensitivity != 1.0 || tuning.invert.contains(&true)) {
            "a bool action has no sensitivity or inversion"
        } else if tuning.mode.is_some() && !is_bool && !can_toggle() && !undoes_toggle() {
            "`mode` needs a button that is held, and this action has none"
        } else if tuning.mode == Some(PressMode::Toggle) && !can_toggle() {
            "this action's triggers need no holding, so there is nothing to toggle"
        } else {
            return Ok(());
        }))
    }
}
