//! A player's settings for one action: sensitivity, inversion, dead zone, and hold or toggle.

use crate::base::value::ValueKind;
use crate::base::vector::Vector;
use crate::definition::{ActionDef, BindingDef};
use crate::device::Device;
use crate::modifier::{DeadZone, ModifierOp, Scale, Zone};
use crate::text::Problem;
use crate::trigger::{PressTrigger, Switch, TriggerRule, is_explicit};

/// A player's settings for one action, on one device or on all. Get them with
/// [`Input::tuning`](crate::Input::tuning), change the fields, and give them to
/// [`Input::set_tuning`](crate::Input::set_tuning).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuning {
    /// A factor on an axis action's value, more than 0.
    pub sensitivity: f32,
    /// Which of an axis action's x, y and z are reversed.
    pub invert: [bool; 3],
    /// Where the dead zone of its sticks ends, from 0 to 0.95, in place of the mapping's.
    pub dead_zone: Option<f32>,
    /// For a bool action, on all devices: whether it is held or toggled, in place of what the mapping says.
    pub mode: Option<PressMode>,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { sensitivity: 1.0, invert: [false; 3], dead_zone: None, mode: None }
    }
}

/// How a player keeps a bool action on.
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

impl Tuning {
    /// Says why these settings do not fit the action, if they do not.
    pub(super) fn check(&self, action: &ActionDef, device: Option<Device>) -> Result<(), Problem> {
        let is_switch = |rule: &TriggerRule| rule.as_press().is_some_and(PressTrigger::is_switch);
        let can_toggle = action.triggers.iter().all(|rule| !rule.can_fire() || is_switch(rule));
        Err(Problem::new(if !(self.sensitivity > 0.0 && self.sensitivity.is_finite()) {
            "`sensitivity` must be more than 0"
        } else if self.dead_zone.is_some_and(|size| !(0.0..=0.95).contains(&size)) {
            "`dead_zone` must be from 0 to 0.95"
        } else if action.kind == ValueKind::Bool && self.factors() != Vector([1.0; 3]) {
            "a bool action has no sensitivity or inversion"
        } else if self.mode.is_some() && (action.kind != ValueKind::Bool || device.is_some()) {
            "`mode` is for a bool action, on all devices"
        } else if self.mode == Some(PressMode::Toggle) && !can_toggle {
            "this action has triggers of its own that a toggle cannot replace"
        } else {
            return Ok(());
        }))
    }

    fn factors(&self) -> Vector {
        Vector(self.invert.map(|is_inverted| if is_inverted { -self.sensitivity } else { self.sensitivity }))
    }

    /// `bindings` are the action's, in every context.
    pub(super) fn apply(&self, action: &mut ActionDef, bindings: &mut [&mut BindingDef], device: Option<Device>) {
        let is_tuned = |binding: &BindingDef| {
            device.is_none_or(|device| binding.parts.iter().any(|part| part.input.device() == device))
        };
        let scale = Some(self.factors())
            .filter(|&factors| factors != Vector([1.0; 3]))
            .map(|by| ModifierOp::Scale(Scale { by }));
        for binding in bindings.iter_mut().filter(|binding| is_tuned(binding)) {
            let has_stick = binding.parts.iter().any(|part| part.input.last.is_stick());
            if let Some(lower) = self.dead_zone.filter(|_| has_stick)
                && !resize_dead_zone(&mut binding.modifiers, lower)
                && !resize_dead_zone(&mut action.modifiers, lower)
            {
                binding.modifiers.insert(0, ModifierOp::DeadZone(DeadZone::On(Zone::DEFAULT.resized(lower))));
            }
            binding.modifiers.extend(scale.clone().filter(|_| device.is_some()));
            if self.mode.is_some() {
                set_switches(&mut binding.triggers, Switch::Down);
            }
        }
        action.modifiers.extend(scale.filter(|_| device.is_none()));
        match self.mode {
            Some(PressMode::Hold) => set_switches(&mut action.triggers, Switch::Down),
            Some(PressMode::Toggle) if !is_explicit(&action.triggers) => {
                action.triggers.push(TriggerRule::Press(PressTrigger::new(Switch::Toggle)));
            }
            Some(PressMode::Toggle) => set_switches(&mut action.triggers, Switch::Toggle),
            None => {}
        }
    }
}

/// Says whether there was one.
fn resize_dead_zone(ops: &mut [ModifierOp], lower: f32) -> bool {
    for op in ops {
        if let ModifierOp::DeadZone(DeadZone::On(zone)) = op {
            *zone = zone.resized(lower);
            return true;
        }
    }
    false
}

fn set_switches(rules: &mut [TriggerRule], to: Switch) {
    for rule in rules {
        if let TriggerRule::Press(trigger) = rule
            && trigger.is_switch()
        {
            trigger.set_switch(to);
        }
    }
}
