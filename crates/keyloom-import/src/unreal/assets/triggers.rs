//! Enhanced Input's triggers.

use super::properties::Object;
use super::{Failure, Importer};
use crate::draft::{Notes, Pattern, Trigger, seconds};
use crate::error::Fault;
use crate::limits;
use crate::text::quoted;

/// The bit of `ETriggerEvent::Triggered`.
const TRIGGERED: f32 = 1.0;

impl Importer<'_> {
    pub(super) fn triggers(&mut self, owner: &Object<'_>, notes: &mut Notes) -> Result<Vec<Trigger>, Failure> {
        let mut triggers = Vec::new();
        for object in owner.objects("Triggers")? {
            let class = object.class.strip_prefix("InputTrigger").unwrap_or_default();
            if let Some(pattern) = pattern(class, &object, notes)? {
                let threshold = object.number("ActuationThreshold", Trigger::DEFAULT_THRESHOLD)?;
                let is_scaled = object.flag("bAffectedByTimeDilation", false)?;
                triggers.push(Trigger::Input { pattern, threshold, is_scaled });
            } else if class == "ChordAction" {
                match object.reference("ChordAction")? {
                    Some(action) => triggers.push(Trigger::Chord(self.action_name(&action)?)),
                    None => notes.left_out("a chord with no action", "In Unreal it keeps this from ever firing."),
                }
            } else if class == "Combo" {
                triggers.extend(self.combo(&object, notes)?);
            } else {
                notes.left_out(&format!("the trigger {}", quoted(&object.class)), "It needs a `CustomTrigger`.");
            }
        }
        Ok(triggers)
    }

    fn combo(&mut self, object: &Object<'_>, notes: &mut Notes) -> Result<Option<Trigger>, Failure> {
        let mut steps = Vec::new();
        let mut gaps = Vec::new();
        let mut counts_other_events = false;
        for step in object.structures("ComboActions", limits::PARTS)? {
            let Some(action) = step.reference("ComboStepAction")? else { continue };
            steps.push(self.action_name(&action)?);
            gaps.push(seconds(step.number("TimeToPressKey", 0.5)?));
            counts_other_events |= step.number("ComboStepCompletionStates", TRIGGERED)? != TRIGGERED;
        }
        // Unreal 5.1 has a plain list.
        let mut cancelers = object.references("CancelActions")?;
        for canceler in object.structures("InputCancelActions", limits::PARTS)? {
            cancelers.extend(canceler.reference("CancelAction")?);
            counts_other_events |= canceler.number("CancellationStates", TRIGGERED)? != TRIGGERED;
        }
        limits::check_count(cancelers.len(), limits::PARTS, "actions that cancel a combo")?;
        let cancel = cancelers.iter().map(|action| self.action_name(action)).collect::<Result<_, _>>()?;

        // The first step has no time limit.
        let later_gaps = gaps.get(1..).unwrap_or_default();
        let Some(&gap) = later_gaps.iter().max().or(gaps.first()) else {
            notes.left_out("a combo with no steps", "It never fires in Unreal either.");
            return Ok(None);
        };
        notes.add("A step out of order does not reset this combo, as it does in Unreal.");
        if later_gaps.iter().any(|&other| other != gap) {
            notes.add("Every step of the combo now has the longest of their times.");
        }
        if counts_other_events {
            notes.add("The combo's actions count as they become Triggered, whichever event Unreal waited for.");
        }
        Ok(Some(Trigger::Combo { steps, gap, cancel }))
    }
}

fn pattern(class: &str, object: &Object<'_>, notes: &mut Notes) -> Result<Option<Pattern>, Fault> {
    let time = |name, default| object.number(name, default).map(seconds);
    Ok(Some(match class {
        "Down" => Pattern::Down,
        "Pressed" => Pattern::Pressed,
        "Released" => Pattern::Released,
        "Hold" => Pattern::Hold { time: time("HoldTimeThreshold", 1.0)?, once: object.flag("bIsOneShot", false)? },
        "HoldAndRelease" => Pattern::HoldAndRelease { time: time("HoldTimeThreshold", 0.5)? },
        "Tap" => Pattern::Tap { time: time("TapReleaseTimeThreshold", 0.2)? },
        "RepeatedTap" => {
            notes.add("The `gap` between taps ends at the next press, where Unreal's runs on to its release.");
            Pattern::MultiTap {
                count: object.number("NumberOfTapsWhichTriggerRepeat", 2.0)? as u16,
                time: time("TapReleaseTimeThreshold", 0.2)?,
                gap: time("RepeatDelay", 0.5)?,
            }
        }
        "Pulse" => Pattern::Pulse {
            interval: time("Interval", 1.0)?,
            on_start: object.flag("bTriggerOnStart", true)?,
            limit: object.number("TriggerLimit", 0.0)? as u16,
        },
        _ => return Ok(None),
    }))
}
