//! Finds the composites in a list of bindings, and the whole controls in composites.

use std::collections::HashMap;

use super::{Action, Binding, Combine, Entry, Input, Modifier, Range, Role, Sign, Source, Trigger};

/// What a button does to its action: it pushes it along one axis.
struct Push {
    input: Input,
    axis: usize,
    amount: f32,
}

impl Push {
    fn of(binding: &Binding, action: &Action) -> Option<Self> {
        let Source::Input(input) = &binding.source else { return None };
        let is_linear = |modifier: &Modifier| matches!(modifier, Modifier::Scale(_) | Modifier::Swizzle(_));
        let is_proportional = input.range() == Range::Half && binding.modifiers.iter().all(is_linear);
        if input.range() != Range::Button && !is_proportional {
            return None;
        }
        let value = Modifier::apply_all(&binding.modifiers, [1.0, 0.0, 0.0])?;
        let axis = (0..3).find(|&axis| value[axis] != 0.0 && action.kind.axes()[axis])?;
        Some(Self { input: input.clone(), axis, amount: value[axis] })
    }
}

/// What the parts of one composite have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Family {
    device: String,
    size_bits: u32,
    is_along_z: bool,
    gates: Vec<String>,
    /// A binding with a name or a trigger of its own stays by itself. This is its index.
    alone: Option<usize>,
}

/// Turns Unreal's way of binding WASD, with a swizzle and a negate for each key, into composites.
pub fn gather(entry: &mut Entry, action: &Action) {
    let mut composites: HashMap<Family, Vec<usize>> = HashMap::new();
    let mut role_counts: HashMap<(Family, Role), usize> = HashMap::new();
    let mut last_places: HashMap<(usize, Sign), usize> = HashMap::new();
    for (index, binding) in std::mem::take(&mut entry.bindings).into_iter().enumerate() {
        let Some(push) = Push::of(&binding, action) else {
            entry.bindings.push(binding);
            continue;
        };
        let sign = Sign::of(push.amount);
        let role = Role::toward(push.axis, sign, action.kind);
        let family = Family {
            device: push.input.device().to_owned(),
            size_bits: push.amount.abs().to_bits(),
            is_along_z: push.axis == 2,
            gates: binding.triggers.iter().map(Trigger::to_toml).collect(),
            alone: (binding.name.is_some() || !binding.triggers.iter().all(Trigger::is_gate)).then_some(index),
        };
        // The second key for a direction goes to the family's second composite.
        let count = role_counts.entry((family.clone(), role)).or_default();
        let places = composites.entry(family).or_default();
        if *count == places.len() {
            places.push(entry.bindings.len());
            let mut modifiers = vec![Modifier::scale(push.amount.abs())];
            modifiers.extend((push.axis == 2).then(|| Modifier::x_to(2)));
            entry.bindings.push(Binding {
                source: Source::Composite(Vec::new()),
                is_square: true,
                modifiers,
                ..binding
            });
        }
        let place = places[*count];
        *count += 1;
        if let Source::Composite(parts) = &mut entry.bindings[place].source {
            parts.push((role, push.input));
        }
        let has_overtaken = last_places.get(&(push.axis, sign * Sign::Minus)).is_some_and(|&opposite| opposite > place);
        if has_overtaken && action.combine == Combine::Highest {
            entry.notes.add("Of opposite keys in different composites, the later composite's wins.");
        }
        let last_place = last_places.entry((push.axis, sign)).or_default();
        *last_place = place.max(*last_place);
    }
}

/// Writes `"pad.left_stick"` for a composite of its four sides, and `"w"` for `{ positive = "w" }`.
pub fn name_whole_control(binding: &mut Binding) {
    let Source::Composite(parts) = &binding.source else { return };
    let Some((_, first)) = parts.first() else { return };
    let is_made_of = |sides: &[(Role, &str)]| {
        parts.len() == sides.len()
            && sides.iter().all(|&(role, child)| parts.contains(&(role, first.with_child(child))))
    };
    let all_sides = [(Role::Up, "up"), (Role::Down, "down"), (Role::Left, "left"), (Role::Right, "right")];
    let whole = if let [(Role::Positive, only)] = &parts[..] {
        only.clone()
    } else if is_made_of(&[(Role::Positive, "right"), (Role::Negative, "left")]) {
        first.with_child("x")
    } else if is_made_of(&[(Role::Positive, "up"), (Role::Negative, "down")]) {
        first.with_child("y")
    } else if is_made_of(&all_sides) {
        Input::new(first.control())
    } else {
        return;
    };
    binding.is_square &= whole.is_dpad();
    binding.source = Source::Input(whole);
}
