//! The composites that make a direction: `1DAxis`, `2DVector` and `3DVector`.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::bindings::{Length, Part};
use super::call::Call;
use super::controls::{Control, DEAD_ZONE, PRESS_POINT};
use crate::draft::{Binding, Input, Kind, Modifier, Notes, Range, Role, Sign};
use crate::text::{look_up, number, quoted};

const AXIS_ROLES: [(&str, (usize, Sign)); 2] = [("positive", (0, Sign::Plus)), ("negative", (0, Sign::Minus))];
const VECTOR_ROLES: [(&str, (usize, Sign)); 6] = [
    ("up", (1, Sign::Plus)),
    ("down", (1, Sign::Minus)),
    ("left", (0, Sign::Minus)),
    ("right", (0, Sign::Plus)),
    ("forward", (2, Sign::Plus)),
    ("backward", (2, Sign::Minus)),
];

#[derive(Clone, Copy)]
pub struct Directions {
    pub kind: Kind,
    reading: Reading,
}

/// How a composite reads each of its parts.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    /// On or off at the press point.
    Digital {
        is_normalized: bool,
    },
    Analog,
    /// By its size, times the value at that end of the axis.
    Size {
        min: f32,
        max: f32,
    },
}

/// One side of one control, pushing one way.
struct Push {
    control: Control,
    axis: usize,
    sign: Sign,
    /// They act on the value's size, so they can follow the composite in place of the part.
    modifiers: Vec<Modifier>,
}

impl Directions {
    pub fn of(call: &Call<'_>, notes: &mut Notes) -> Option<Self> {
        let digital = |is_normalized| Reading::Digital { is_normalized };
        let (kind, reading) = match (call.name.as_str(), call.choice("mode")) {
            ("1daxis" | "axis", _) => (Kind::Axis1D, axis_reading(call, notes)),
            ("2dvector" | "dpad", 0) => (Kind::Axis2D, digital(call.flag("normalize", true))),
            ("2dvector" | "dpad", 1) => (Kind::Axis2D, digital(false)),
            ("2dvector" | "dpad", _) => (Kind::Axis2D, Reading::Analog),
            ("3dvector", 0) => (Kind::Axis3D, Reading::Analog),
            ("3dvector", mode) => (Kind::Axis3D, digital(mode == 1)),
            _ => return None,
        };
        Some(Self { kind, reading })
    }

    pub fn reads_values(self) -> bool {
        !matches!(self.reading, Reading::Digital { .. })
    }

    /// Keyloom's composite has one input a role and one list of modifiers, so Unity's may become several.
    pub fn bindings(self, parts: &[Part<'_>], notes: &mut Notes) -> (Vec<Binding>, Length) {
        let pushes: Vec<_> = parts.iter().flat_map(|part| self.pushes(part, notes)).collect();
        let mut role_counts = HashMap::new();
        let mut groups: IndexMap<_, Vec<Push>> = IndexMap::new();
        for push in pushes {
            let family = push.family();
            let count: &mut usize = role_counts.entry((family.clone(), push.axis, push.sign)).or_default();
            groups.entry((family, *count)).or_default().push(push);
            *count += 1;
        }
        let bindings: Vec<_> = groups.values().flat_map(|group| self.group_bindings(group)).collect();
        let length = match self.reading {
            Reading::Digital { is_normalized: true } if bindings.len() > 1 => Length::SharedCircle,
            Reading::Digital { is_normalized: true } => Length::Circle,
            _ => Length::Any,
        };
        (bindings, length)
    }

    fn pushes(self, part: &Part<'_>, notes: &mut Notes) -> Vec<Push> {
        let roles = match self.kind {
            Kind::Axis3D => &VECTOR_ROLES[..],
            Kind::Axis2D => &VECTOR_ROLES[..4],
            _ => &AXIS_ROLES[..],
        };
        let has_sides = part.control.side(Sign::Plus).is_some();
        let Some((axis, role_sign)) = look_up(roles, part.role).filter(|_| has_sides) else {
            let what = format!("{} as {}", quoted(part.path), quoted(part.role));
            notes.left_out(&what, "The composite has no such part, or cannot read that control.");
            return Vec::new();
        };
        let mut pushes = Vec::new();
        for side in [Sign::Plus, Sign::Minus] {
            let Some(control) = part.control.side(side) else { continue };
            let (sign, modifiers) = match self.reading {
                Reading::Digital { .. } if side == Sign::Minus => continue,
                Reading::Digital { .. } => (role_sign, Vec::from_iter(press(&control))),
                Reading::Analog => {
                    let (sign, modifiers) = on_size(&control, side, &part.processors, notes);
                    (sign * role_sign, modifiers)
                }
                Reading::Size { min, max } => {
                    let (_, mut modifiers) = on_size(&control, side, &part.processors, notes);
                    let end = if role_sign == Sign::Plus { max } else { min };
                    modifiers.push(Modifier::scale(end.abs()));
                    (Sign::of(end), modifiers)
                }
            };
            pushes.push(Push { control, axis, sign, modifiers });
        }
        pushes
    }

    fn group_bindings(self, group: &[Push]) -> Vec<Binding> {
        let displacement = |push: &Push, input: &Input, mut modifiers: Vec<Modifier>| {
            modifiers.extend(push.modifiers.iter().cloned());
            modifiers.extend([Modifier::scale(push.sign.factor()), Modifier::x_to(push.axis)]);
            Binding::new(input.clone(), modifiers)
        };
        if let [first, second] = group
            && let (Control::Side(input, side), Control::Side(_, other_side)) = (&first.control, &second.control)
            && side != other_side
            && first.axis == second.axis
        {
            return vec![displacement(first, input, vec![Modifier::scale(side.factor())])];
        }
        let mut bindings = Vec::new();
        let mut parts = Vec::new();
        for push in group {
            match &push.control {
                Control::Side(input, _) => bindings.push(displacement(push, input, push.control.binding().modifiers)),
                held => parts.extend(held.button().map(|input| (Role::toward(push.axis, push.sign, self.kind), input))),
            }
        }
        if let Some(first) = group.first().filter(|_| !parts.is_empty()) {
            let mut modifiers = first.modifiers.clone();
            modifiers.extend((first.axis == 2).then(|| Modifier::x_to(2)));
            bindings.push(Binding::composite(parts, modifiers));
        }
        bindings
    }
}

impl Push {
    /// Pushes of one family can share a binding: its modifiers suit them all, and each stick has its own.
    fn family(&self) -> (String, String, bool) {
        let control = match &self.control {
            Control::Side(input, _) => input.name(),
            Control::Plain(input) if input.is_stick() => input.control(),
            _ => "",
        };
        (control.to_owned(), format!("{:?}", self.modifiers), self.axis == 2)
    }
}

fn axis_reading(call: &Call<'_>, notes: &mut Notes) -> Reading {
    let min = call.number("minValue", -1.0);
    let max = call.number("maxValue", 1.0);
    if min != -max {
        notes.add(format!("This axis rests at 0, where Unity's rests at {}.", number(min.midpoint(max))));
    }
    if call.choice("whichSideWins") != 0 {
        notes.left_out("`whichSideWins`", "Opposite keys cancel; see the action's `combine`.");
    }
    Reading::Size { min, max }
}

/// The press point comes after a stick's dead zone.
fn press(control: &Control) -> Option<Modifier> {
    let [lower, upper] = if control.dead_zone().is_some() { DEAD_ZONE } else { [0.0, 1.0] };
    (control.range() != Range::Button).then(|| Modifier::step(lower + PRESS_POINT * (upper - lower)))
}

/// Splits what processors do to one side of a control into the sign that comes out, and what happens to the size.
fn on_size(control: &Control, mut sign: Sign, processors: &[Modifier], notes: &mut Notes) -> (Sign, Vec<Modifier>) {
    let mut modifiers = Vec::from_iter(control.dead_zone());
    for processor in processors {
        match *processor {
            Modifier::Scale([factor, ..]) => {
                sign = sign * Sign::of(factor);
                modifiers.push(Modifier::scale(factor.abs()));
            }
            Modifier::Clamp([low, high]) => {
                let most = if sign == Sign::Plus { high } else { -low };
                modifiers.push(Modifier::Clamp([-most, most]));
            }
            Modifier::Remap { .. } => {
                notes.left_out("`Normalize` on a composite's part", "It would move the part's zero.")
            }
            _ => modifiers.push(processor.clone()),
        }
    }
    match Modifier::apply_all(&modifiers, [1.0, 0.0, 0.0]) {
        Some([size, ..]) if control.range() == Range::Button => (sign, vec![Modifier::scale(size)]),
        _ => (sign, modifiers),
    }
}
