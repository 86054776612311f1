//! Warns of a binding that can never reach its action's threshold.

use crate::base::threshold::Threshold;
use crate::base::value::rounded;
use crate::base::vector::Vector;
use crate::definition::{ActionDef, BindingDef, Combine, Part};
use crate::device::{Facts, InputKind, Range};
use crate::modifier::{ModifierOp, Surroundings, Traits, shape_all};
use crate::text::Problem;
use crate::trigger::{TriggerRule, is_explicit, lowest_threshold};

/// Tries the binding alone over the range of its input, and stops at the first value that would work.
pub(super) fn too_weak(action: &ActionDef, name: &str, binding: &BindingDef) -> Option<Problem> {
    if binding.modifier_traits(action).contains(Traits::OPAQUE) {
        return None;
    }
    let own_threshold = lowest_threshold(&binding.triggers);
    // Under `sum`, bindings that are each too weak can reach the action's threshold together.
    let threshold = if action.combine == Combine::Sum { own_threshold } else { binding.threshold(action) };
    let threshold = threshold.filter(|_| binding.input_kind() != InputKind::Position).unwrap_or(Threshold::ANY);
    let through = |ops: &[ModifierOp], value| shape_all(ops, value, &Surroundings::START, true);
    let mut highest = 0f32;
    let mut is_cut_away = false;
    for raw in samples(binding) {
        let uncut = through(&binding.modifiers, raw);
        let own = action.kind.truncate(uncut);
        let last = through(&action.modifiers, own);
        is_cut_away |= own != uncut || action.kind.truncate(last) != last;
        let level = if own_threshold.is_some() { own } else { action.kind.truncate(last) }.length();
        if threshold.is_actuated(level, false) {
            return None;
        }
        highest = highest.max(level);
    }
    Some(if highest > 0.0 {
        let highest = rounded(highest);
        let threshold = rounded(threshold.press);
        Problem::new(format!("this binding reaches {highest} at most, short of its threshold of {threshold}"))
            .help("scale it less, or give its trigger a lower `threshold`")
    } else if is_cut_away {
        Problem::new("this binding is always zero").help(format!(
            "`{name}` is {}, and the value lands on an axis that it lacks; check its directions and `swizzle`",
            action.kind
        ))
    } else {
        Problem::new("this binding is always zero").help("its modifiers leave nothing of the input")
    })
}

/// Triggers that need a direction up or down, on a binding that has none to give.
pub(super) fn lacks_y(action: &ActionDef, binding: &BindingDef) -> Option<Problem> {
    let mut rules = binding.first_triggers(action).iter().filter(|rule| rule.can_fire()).peekable();
    rules.peek()?;
    if !rules.all(TriggerRule::needs_y) || binding.modifier_traits(action).contains(Traits::OPAQUE) {
        return None;
    }
    let later: &[ModifierOp] = if is_explicit(&binding.triggers) { &[] } else { &action.modifiers };
    let through = |ops: &[ModifierOp], value| action.kind.truncate(shape_all(ops, value, &Surroundings::START, true));
    let is_flat = samples(binding).all(|raw| through(later, through(&binding.modifiers, raw)).0[1] == 0.0);
    let help = "its path goes up or down, so it needs a stick, a D-pad or four keys, on a `bool` or an `axis2d`";
    is_flat.then(|| Problem::new("this binding can never fire").help(help))
}

fn samples(binding: &BindingDef) -> impl Iterator<Item = Vector> + '_ {
    let ranges = || binding.parts.iter().map(|part| part.input.last.facts().range);
    let is_analog = ranges().any(Range::is_analog);
    let is_unbounded = ranges().any(|range| range == Range::Unbounded);
    let steps = (0..=20).rev().filter(move |&step| is_analog || step % 20 == 0).map(|step| step as f32 / 20.0);
    let sizes = steps.chain([1e3, 1e6].into_iter().filter(move |_| is_unbounded));
    sizes.flat_map(move |size| {
        let singles = binding.parts.iter().flat_map(directions);
        let pairs = singles.clone().flat_map(move |a| binding.parts.iter().flat_map(directions).map(move |b| (a, b)));
        let diagonals = pairs.filter(|(a, b)| a.zip(*b, |a, b| a * b).is_zero()).map(|(a, b)| a + b);
        let is_round = !binding.square && !is_analog;
        singles
            .chain(diagonals.map(move |sum| if is_round { sum.limit_length(1.0) } else { sum }))
            .map(move |unit| unit * size)
    })
}

/// The unit vectors that one part can give.
fn directions(part: &Part) -> impl Iterator<Item = Vector> + Clone {
    let Facts { axes, range, .. } = part.input.last.facts();
    let (first, sign) = part.role.direction().map_or((0, 1.0), |direction| (direction.axis(), direction.sign()));
    let signs = [sign, -sign].into_iter().take(1 + usize::from(range.is_signed()));
    signs.flat_map(move |sign| {
        (first..first + axes)
            .map(move |axis| Vector(std::array::from_fn(|other| if other == axis { sign } else { 0.0 })))
    })
}
