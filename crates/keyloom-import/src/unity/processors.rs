//! Processors, as modifiers.

use super::call::Call;
use super::controls::DEAD_ZONE;
use crate::draft::{Kind, Modifier, Notes};
use crate::text::quoted;

/// Each with the type of value that it takes.
#[derive(Default)]
pub struct Processors(Vec<(Kind, Modifier)>);

impl Processors {
    pub fn new(calls: &[Call<'_>], notes: &mut Notes) -> Self {
        let mut processors = Vec::new();
        for call in calls {
            match translate(call, notes) {
                Some((kind, modifiers)) => processors.extend(modifiers.into_iter().map(|modifier| (kind, modifier))),
                None => notes.left_out(&format!("the processor {}", quoted(call.text)), "It needs a `CustomModifier`."),
            }
        }
        Self(processors)
    }

    /// Unity skips a processor that is for another type.
    pub fn for_kind(&self, kind: Kind) -> Vec<Modifier> {
        self.0.iter().filter(|(own, _)| *own == kind).map(|(_, modifier)| modifier.clone()).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn translate(call: &Call<'_>, notes: &mut Notes) -> Option<(Kind, Vec<Modifier>)> {
    let (name, kind) = match (call.name.strip_suffix("vector2"), call.name.strip_suffix("vector3")) {
        (Some(name), _) => (name, Kind::Axis2D),
        (_, Some(name)) => (name, Kind::Axis3D),
        _ if call.name == "stickdeadzone" => (&*call.name, Kind::Axis2D),
        _ => (&*call.name, Kind::Axis1D),
    };
    let lower = call.positive("min", DEAD_ZONE[0]);
    let upper = call.positive("max", DEAD_ZONE[1]);
    let modifier = match (name, kind) {
        ("invert", Kind::Axis1D) => Modifier::scale(-1.0),
        ("invert", _) => Modifier::negate(["invertX", "invertY", "invertZ"].map(|name| call.flag(name, true))),
        ("scale", Kind::Axis1D) => Modifier::scale(call.number("factor", 1.0)),
        ("scale", _) => Modifier::Scale(["x", "y", "z"].map(|name| call.number(name, 1.0))),
        ("normalize", Kind::Axis1D) => normalize(call, notes),
        ("normalize", _) => return Some((kind, vec![Modifier::scale(Modifier::HUGE), Modifier::LimitLength])),
        ("clamp", Kind::Axis1D) => clamp(call, notes),
        ("axisdeadzone", Kind::Axis1D) => Modifier::axial_dead_zone(lower, upper),
        ("stickdeadzone", Kind::Axis2D) => Modifier::radial_dead_zone(lower, upper),
        _ => return None,
    };
    Some((kind, vec![modifier]))
}

fn clamp(call: &Call<'_>, notes: &mut Notes) -> Modifier {
    let low = call.number("min", 0.0);
    let high = call.number("max", 0.0);
    if low > 0.0 || high < 0.0 {
        notes.add(format!("{} is widened to include 0, so that the action can end.", quoted(call.text)));
    }
    Modifier::Clamp([low.min(0.0), high.max(0.0)])
}

/// From `min` to `max` becomes 0 to 1, or -1 to 1 if `zero` is above `min`.
fn normalize(call: &Call<'_>, notes: &mut Notes) -> Modifier {
    let low = call.number("min", 0.0);
    let high = call.number("max", 0.0);
    let is_signed = call.number("zero", 0.0) > low;
    let keeps_zero = if is_signed { low == -high } else { low == 0.0 };
    if keeps_zero && low != high {
        return Modifier::scale(1.0 / high);
    }
    notes.add(format!(
        "{} is a `remap`, which stays inside its range and is 0 until the input reports.",
        quoted(call.text)
    ));
    Modifier::Remap { from: [low, high], to: [if is_signed { -1.0 } else { 0.0 }, 1.0] }
}
