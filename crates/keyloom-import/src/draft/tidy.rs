//! Rewrites a draft as a person would have written it, without changing what it does.

use std::collections::{HashMap, HashSet};

use super::{Action, Axes, Combine, DeadZoneShape, Draft, Entry, Kind, Modifier, Notes, Vector, composites};
use crate::text::quoted;

impl Draft {
    pub fn tidy(&mut self) {
        self.gather_general_notes();
        for action in self.actions.values_mut() {
            simplify(&mut action.modifiers, action.kind.axes(), &mut action.notes);
        }
        let mut input_counts: HashMap<&str, usize> = HashMap::new();
        for (name, entry) in self.contexts.iter_mut().flat_map(|context| &mut context.entries) {
            if let Some(action) = self.actions.get(name) {
                tidy_entry(entry, action);
            }
            let count: usize = entry.bindings.iter().map(|binding| binding.inputs().len()).sum();
            let has_dpad = entry.bindings.iter().flat_map(|binding| binding.inputs()).any(|input| input.is_dpad());
            *input_counts.entry(name).or_default() += count + usize::from(has_dpad);
        }
        for (name, action) in &mut self.actions {
            if action.kind == Kind::Bool || input_counts.get(name.as_str()).is_none_or(|&count| count < 2) {
                action.combine = Combine::default();
            }
        }
    }
}

fn tidy_entry(entry: &mut Entry, action: &Action) {
    if action.combine != Combine::Sum {
        let mut seen = HashSet::new();
        entry.bindings.retain(|binding| seen.insert(binding.to_toml()));
    }
    if action.kind != Kind::Bool && action.combine != Combine::Balanced {
        composites::gather(entry, action);
    }
    let mut names = HashSet::new();
    for binding in &mut entry.bindings {
        composites::name_whole_control(binding);
        let axes = binding.raw_axes();
        simplify(&mut binding.modifiers, axes, &mut entry.notes);
        // No other engine has Keyloom's default dead zone.
        let has_dead_zone = binding.modifiers.iter().chain(&action.modifiers).any(Modifier::sets_dead_zone);
        if !has_dead_zone && binding.inputs().iter().any(|input| input.is_stick()) {
            binding.modifiers.insert(0, Modifier::NoDeadZone);
        }
        if let Some(name) = binding.name.take_if(|name| !names.insert(name.clone())) {
            entry.notes.left_out(&format!("the second use of the name {}", quoted(&name)), "Each names one binding.");
        }
    }
}

/// Joins scales, and drops what does nothing to a value on these axes, or cannot be loaded.
fn simplify(modifiers: &mut Vec<Modifier>, mut axes: Axes, notes: &mut Notes) {
    for modifier in join_scales(std::mem::take(modifiers)) {
        let modifier = plainest_form(modifier, axes);
        let does_nothing = match modifier {
            Modifier::Scale(values) | Modifier::Exponent(values) => values == [1.0; 3],
            Modifier::Swizzle(order) => (0..3).all(|axis| !axes[axis] || order[axis] == axis),
            _ => false,
        };
        if let Some(fault) = modifier.fault() {
            notes.left_out(&quoted(&modifier.to_toml()), fault);
        } else if !does_nothing {
            axes = modifier.axes_after(axes);
            modifiers.push(modifier);
        }
    }
}

/// A change of sign also joins a later scale across modifiers that treat both signs alike.
fn join_scales(modifiers: Vec<Modifier>) -> Vec<Modifier> {
    let mut joined: Vec<Modifier> = Vec::new();
    for mut modifier in modifiers {
        if let Modifier::Scale(factors) = &mut modifier
            && let Some(index) = joined.iter().rposition(|earlier| !earlier.ignores_sign())
            && let Modifier::Scale(earlier) = joined[index]
            && (index == joined.len() - 1 || earlier.iter().all(|factor| factor.abs() == 1.0))
        {
            *factors = std::array::from_fn(|axis| earlier[axis] * factors[axis]);
            joined.remove(index);
        }
        joined.push(modifier);
    }
    joined
}

fn plainest_form(modifier: Modifier, axes: Axes) -> Modifier {
    let has_one_axis = axes.iter().filter(|&&is_used| is_used).count() <= 1;
    match modifier {
        Modifier::Scale(factors) => Modifier::Scale(for_used_axes(factors, axes)),
        Modifier::Exponent(powers) => Modifier::Exponent(for_used_axes(powers, axes)),
        Modifier::DeadZone { lower, upper, shape: DeadZoneShape::Axial } if has_one_axis => {
            Modifier::radial_dead_zone(lower, upper)
        }
        other => other,
    }
}

/// One number for all, if the axes in use agree.
fn for_used_axes(values: Vector, axes: Axes) -> Vector {
    let mut used = (0..3).filter(|&axis| axes[axis]).map(|axis| values[axis]);
    let first = used.next().unwrap_or(1.0);
    if used.all(|value| value == first) {
        [first; 3]
    } else {
        std::array::from_fn(|axis| if axes[axis] { values[axis] } else { 1.0 })
    }
}
