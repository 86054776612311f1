//! Writes a definition back as TOML that loads to the same thing.

use super::{ActionDef, BindingDef, Blocks, Combine, ContextDef, Definition, WhenHeld};
use crate::base::handle::ActionId;
use crate::base::prototype::Prototype;
use crate::base::time::{Nanos, SECOND};
use crate::base::vector::Vector;
use crate::device::DEVICE_NAMES;
use crate::modifier::{DeadZone, DeadZoneShape, Easing, ModifierOp};
use crate::text::{Exact, key, list, number, quote, table};
use crate::trigger::{DEFAULT_THRESHOLD, Gate, InputTrigger, Pattern, TriggerRule};

/// A key and its value, or `None` for a value that is the default.
type Field = (&'static str, Option<String>);

pub(crate) fn write_mapping(def: &Definition) -> String {
    let mut text = String::from("version = 1\n\n[actions]\n");
    for action in &def.actions {
        text += &format!("{} = {}\n", key(def.action_name(action.id)), action_text(def, action));
    }
    if !def.input_settings.is_empty() {
        text += "\n[inputs]\n";
        text.extend(def.input_settings.iter().map(|(name, settings)| format!("{} = {settings}\n", key(name))));
    }
    text.extend(def.contexts.iter().map(|context| context_text(def, context)));
    text
}

fn unless<T: PartialEq>(value: T, default: T, write: impl FnOnce(T) -> String) -> Option<String> {
    (value != default).then(|| write(value))
}

fn flag(value: bool, default: bool) -> Option<String> {
    unless(value, default, |value| value.to_string())
}

fn time(nanos: Nanos) -> String {
    quote(&Exact(nanos).to_string())
}

fn given(fields: impl IntoIterator<Item = Field>) -> Vec<(&'static str, String)> {
    fields.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

/// The value of `main` alone if nothing else is given, or else a table.
fn shortest(main: &str, fields: Vec<(&'static str, String)>) -> String {
    match &fields[..] {
        [(key, value)] if *key == main => value.clone(),
        _ => table(fields),
    }
}

fn lists(def: &Definition, modifiers: &[ModifierOp], triggers: &[TriggerRule]) -> [Field; 2] {
    [
        ("modifiers", unless(modifiers, &[], |ops| list(ops.iter().map(modifier_text)))),
        ("triggers", unless(triggers, &[], |rules| list(rules.iter().map(|rule| trigger_text(def, rule))))),
    ]
}

fn action_text(def: &Definition, action: &ActionDef) -> String {
    let rest = [
        ("combine", unless(action.combine, Combine::Balanced, |rule| quote(Combine::NAMES[rule as usize].0))),
        ("consume", flag(action.consume, true)),
        ("when_held", action.when_held.map(|rule| quote(WhenHeld::NAMES[rule as usize].0))),
        ("while_paused", flag(action.while_paused, false)),
        ("description", action.description.as_deref().map(quote)),
    ];
    let kind = ("type", Some(quote(&action.kind.to_string())));
    shortest("type", given([kind].into_iter().chain(lists(def, &action.modifiers, &action.triggers)).chain(rest)))
}

pub(crate) fn blocks_text(blocks: &Blocks) -> String {
    match blocks {
        Blocks::Bound => quote("bound"),
        Blocks::All => quote("all"),
        Blocks::None => quote("none"),
        Blocks::Devices(devices) => list(devices.iter().map(|&device| quote(DEVICE_NAMES[device as usize].0))),
    }
}

fn context_text(def: &Definition, context: &ContextDef) -> String {
    let name = key(def.context_name(context.id));
    let mut text = format!("\n[contexts.{name}]\n");
    let fields = [
        ("priority", unless(context.priority, 0, |priority| priority.to_string())),
        ("active", flag(context.active, false)),
        ("blocks", unless(&context.blocks, &Blocks::Bound, blocks_text)),
    ];
    text.extend(given(fields).into_iter().map(|(key, value)| format!("{key} = {value}\n")));
    if !context.bindings.is_empty() {
        text += &format!("\n[contexts.{name}.bindings]\n");
    }
    for bindings in context.bindings.chunk_by(|a, b| a.action == b.action) {
        let items: Vec<_> = bindings.iter().map(|binding| binding_text(def, binding)).collect();
        let value = match &items[..] {
            [only] => only.clone(),
            _ if items.iter().all(|item| item.starts_with('"')) => list(items),
            _ => format!("[\n  {},\n]", items.join(",\n  ")),
        };
        text += &format!("{} = {value}\n", key(def.action_name(bindings[0].action)));
    }
    text
}

fn binding_text(def: &Definition, binding: &BindingDef) -> String {
    let parts = binding.parts.iter().map(|part| (part.role.name(), Some(quote(&part.input.to_string()))));
    let shape = ("shape", binding.square.then(|| quote("square")));
    let rest = [("name", binding.name.as_deref().map(quote)), ("locked", flag(binding.locked, false))];
    shortest("input", given(parts.chain([shape]).chain(lists(def, &binding.modifiers, &binding.triggers)).chain(rest)))
}

/// The first field is the main parameter.
fn call(name: &str, fields: Vec<Field>) -> String {
    let main = fields.first().map_or("", |(key, _)| key);
    match given(fields) {
        fields if fields.is_empty() => quote(name),
        fields => table([(name, shortest(main, fields))]),
    }
}

fn custom_text<T: ?Sized>(prototype: &Prototype<T>) -> String {
    prototype.parameters.clone().map_or_else(|| quote(&prototype.name), |value| table([(&prototype.name, value)]))
}

pub(crate) fn modifier_text(op: &ModifierOp) -> String {
    let numbers = |values: &[f32]| list(values.iter().map(|&value| number(value)));
    let per_axis = |Vector([x, y, z]): Vector| Some(if x == y && y == z { number(x) } else { numbers(&[x, y, z]) });
    let letters =
        |axes: &mut dyn Iterator<Item = usize>| quote(&axes.map(|axis| ['x', 'y', 'z'][axis]).collect::<String>());
    let fields = match *op {
        ModifierOp::Negate(signs) => {
            vec![("axes", unless(signs.0, [-1.0; 3], |signs| letters(&mut (0..3).filter(|&axis| signs[axis] < 0.0))))]
        }
        ModifierOp::Swizzle(order) => vec![("order", Some(letters(&mut order.into_iter().map(usize::from))))],
        ModifierOp::Scale(factors) => vec![("by", per_axis(factors))],
        ModifierOp::Exponent(powers) => vec![("power", per_axis(powers))],
        ModifierOp::DeadZone(DeadZone { lower, upper, shape }) => vec![
            ("lower", Some(number(lower))),
            ("upper", unless(upper, 1.0, number)),
            ("shape", unless(shape, DeadZoneShape::Radial, |shape| quote(DeadZoneShape::NAMES[shape as usize].0))),
        ],
        ModifierOp::NoDeadZone => vec![("lower", flag(false, true))],
        ModifierOp::Remap { from, to } => vec![("from", Some(numbers(&from))), ("to", Some(numbers(&to)))],
        ModifierOp::Curve(ref points) => vec![("points", Some(list(points.iter().map(|point| numbers(point)))))],
        ModifierOp::Clamp(range) => vec![("range", Some(numbers(&range)))],
        ModifierOp::LimitLength(max) => vec![("max", Some(number(max)))],
        ModifierOp::Ease(Easing::Smooth { time: nanos }) => vec![("time", Some(time(nanos)))],
        ModifierOp::Ease(Easing::Ramp { rise, fall }) => {
            vec![("rise", Some(time(rise))), ("fall", unless(fall, rise, time))]
        }
        ModifierOp::DeltaTime | ModifierOp::FovScale | ModifierOp::ToWorldSpace => Vec::new(),
        ModifierOp::Custom(ref prototype) => return custom_text(prototype),
    };
    call(op.name(), fields)
}

pub(crate) fn trigger_text(def: &Definition, rule: &TriggerRule) -> String {
    let action = |id: ActionId| quote(def.action_name(id));
    let actions = |ids: &[ActionId]| list(ids.iter().map(|&id| action(id)));
    let fields = match *rule {
        TriggerRule::Input(InputTrigger { pattern, threshold, scaled }) => {
            let mut fields = pattern_fields(pattern);
            fields
                .extend([("threshold", unless(threshold, DEFAULT_THRESHOLD, number)), ("scaled", flag(scaled, false))]);
            fields
        }
        TriggerRule::Combo(ref combo) => vec![
            ("steps", Some(actions(&combo.steps))),
            ("gap", unless(combo.gap, SECOND / 2, time)),
            ("within", combo.within.map(time)),
            ("cancel", unless(&combo.cancel[..], &[], actions)),
            ("scaled", flag(combo.scaled, false)),
        ],
        TriggerRule::Gate(Gate::Chord(id) | Gate::While(id) | Gate::BlockedBy(id)) => {
            vec![("action", Some(action(id)))]
        }
        TriggerRule::Gate(Gate::Cooldown { time: nanos, scaled }) => {
            vec![("time", Some(time(nanos))), ("scaled", flag(scaled, false))]
        }
        TriggerRule::Custom { ref prototype, .. } => return custom_text(prototype),
    };
    call(rule.name(), fields)
}

fn pattern_fields(pattern: Pattern) -> Vec<Field> {
    match pattern {
        Pattern::Down | Pattern::Pressed | Pattern::Released | Pattern::Toggle => Vec::new(),
        Pattern::Hold { time: nanos, once } => vec![("time", Some(time(nanos))), ("once", flag(once, false))],
        Pattern::HoldAndRelease { time: nanos } | Pattern::Tap { time: nanos } => vec![("time", Some(time(nanos)))],
        Pattern::MultiTap { count, time: nanos, gap, then_hold } => vec![
            ("count", Some(count.to_string())),
            ("time", unless(nanos, SECOND / 5, time)),
            ("gap", unless(gap, SECOND / 2, time)),
            ("then_hold", flag(then_hold, false)),
        ],
        Pattern::Pulse { interval, on_start, delay, limit } => vec![
            ("interval", Some(time(interval))),
            ("on_start", flag(on_start, true)),
            ("delay", unless(delay, interval, time)),
            ("limit", unless(limit, 0, |limit| limit.to_string())),
        ],
    }
}
