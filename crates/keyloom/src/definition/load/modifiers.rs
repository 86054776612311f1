//! Reads a `modifiers` list.

use super::Loader;
use super::call::{Arguments, Call, Catalog, Vocabulary};
use super::triggers::TRIGGERS;
use crate::base::limits;
use crate::base::time::MILLISECOND;
use crate::base::vector::Vector;
use crate::modifier::{DeadZone, DeadZoneShape, Easing, ModifierOp};
use crate::text::{Document, Node, Problem};

pub(super) const MODIFIERS: Catalog = &[
    ("negate", &["axes"]),
    ("swizzle", &["order"]),
    ("scale", &["by"]),
    ("dead_zone", &["lower", "upper", "shape"]),
    ("remap", &["from", "to"]),
    ("exponent", &["power"]),
    ("curve", &["points"]),
    ("clamp", &["range"]),
    ("limit_length", &["max"]),
    ("smooth", &["time"]),
    ("ramp", &["rise", "fall"]),
    ("delta_time", &[]),
    ("fov_scale", &[]),
    ("to_world_space", &[]),
];

const ORDERS: [(&str, [u8; 3]); 6] = [
    ("xyz", [0, 1, 2]),
    ("xzy", [0, 2, 1]),
    ("yxz", [1, 0, 2]),
    ("yzx", [1, 2, 0]),
    ("zxy", [2, 0, 1]),
    ("zyx", [2, 1, 0]),
];

/// What a list of modifiers or triggers belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Action,
    Binding,
}

impl Loader<'_> {
    pub(super) fn read_modifiers(&mut self, node: Node<'_>, owner: Owner) -> Vec<ModifierOp> {
        let customs = &self.registry.modifiers;
        let vocabulary = Vocabulary { what: "modifier", catalog: MODIFIERS, customs, sibling: ("trigger", TRIGGERS) };
        let doc = &mut self.doc;
        let items = doc.one_or_more(node, limits::LIST_ITEMS);
        let read = |item| match vocabulary.read(doc, item)? {
            Call::BuiltIn(call) => built_in(doc, &call, owner),
            Call::Custom(prototype) => Some(ModifierOp::Custom(prototype)),
        };
        items.iter().filter_map(read).collect()
    }
}

fn built_in(doc: &mut Document<'_>, call: &Arguments<'_>, owner: Owner) -> Option<ModifierOp> {
    Some(match call.name {
        "negate" => {
            let axes = call.or("axes", [true; 3], |node| doc.axes(node));
            ModifierOp::Negate(Vector(axes.map(|is_negated| if is_negated { -1.0 } else { 1.0 })))
        }
        "swizzle" => ModifierOp::Swizzle(call.or("order", [1, 0, 2], |node| doc.choice(node, "order", &ORDERS))),
        "scale" => {
            let by = call.required(doc, "by", "2")?;
            ModifierOp::Scale(per_axis(doc, by, Document::number)?)
        }
        "exponent" => {
            let power = call.required(doc, "power", "2")?;
            ModifierOp::Exponent(per_axis(doc, power, |doc, node| doc.positive(node, "`power`"))?)
        }
        "dead_zone" => dead_zone(doc, call)?,
        "remap" => remap(doc, call, owner)?,
        "curve" => {
            let points = call.required(doc, "points", "[[0, 0], [0.5, 0.2], [1, 1]]")?;
            ModifierOp::Curve(curve(doc, points)?)
        }
        "clamp" => ModifierOp::Clamp(call.or("range", [-1.0, 1.0], |node| range_around_zero(doc, node))),
        "limit_length" => ModifierOp::LimitLength(call.or("max", 1.0, |node| doc.positive(node, "`max`"))),
        "smooth" => {
            ModifierOp::Ease(Easing::Smooth { time: call.or("time", 50 * MILLISECOND, |node| doc.duration(node)) })
        }
        "ramp" => {
            let rise = call.required(doc, "rise", "\"200ms\"").and_then(|node| doc.duration(node));
            let fall = call.or("fall", rise.unwrap_or(0), |node| doc.duration(node));
            ModifierOp::Ease(Easing::Ramp { rise: rise?, fall })
        }
        "delta_time" => ModifierOp::DeltaTime,
        "fov_scale" => ModifierOp::FovScale,
        _ => ModifierOp::ToWorldSpace,
    })
}

fn per_axis<'d>(
    doc: &mut Document<'d>,
    node: Node<'_>,
    read: impl Fn(&mut Document<'d>, Node<'_>) -> Option<f32>,
) -> Option<Vector> {
    let Some(items) = node.get_ref().as_array() else { return Some(Vector([read(doc, node)?; 3])) };
    if !(1..=3).contains(&items.len()) {
        let help = "give one number for all axes, or `[x, y]` or `[x, y, z]`; decimals take a point";
        return doc.fail(node, Problem::new(format!("a value has three axes, not {}", items.len())).help(help));
    }
    let mut axes = [1.0; 3];
    for (axis, item) in axes.iter_mut().zip(items.iter()) {
        *axis = read(doc, item)?;
    }
    Some(Vector(axes))
}

fn dead_zone(doc: &mut Document<'_>, call: &Arguments<'_>) -> Option<ModifierOp> {
    if call.fields.0.len() == 1 && call.fields.get("lower").is_some_and(|node| node.get_ref().as_bool() == Some(false))
    {
        return Some(ModifierOp::NoDeadZone);
    }
    let default = DeadZone::DEFAULT;
    let lower = call.or("lower", default.lower, |node| doc.number(node));
    let upper = call.or("upper", default.upper, |node| doc.number(node));
    let shape = call.or("shape", default.shape, |node| doc.choice(node, "shape", &DeadZoneShape::NAMES));
    if lower < 0.0 || lower >= upper {
        let fault = if lower < 0.0 { "starts below zero" } else { "leaves nothing to read" };
        let problem = Problem::new(format!("a dead zone from {lower} to {upper} {fault}"));
        return doc.fail(
            call.node,
            problem.help("`lower` must be at least 0 and less than `upper`; a stick goes from 0 to 1"),
        );
    }
    Some(ModifierOp::DeadZone(DeadZone { lower, upper, shape }))
}

fn remap(doc: &mut Document<'_>, call: &Arguments<'_>, owner: Owner) -> Option<ModifierOp> {
    if owner == Owner::Action {
        return doc.fail(
            call.node,
            Problem::new("`remap` goes on a binding, not on an action").help("move it to the binding of that axis"),
        );
    }
    let mut range = |key| call.required(doc, key, "{ from = [-1, 1], to = [0, 1] }").and_then(|node| doc.pair(node));
    let (from, to) = (range("from"), range("to"));
    let (from, to) = (from?, to?);
    if from[0] == from[1] {
        return doc.fail(call.node, Problem::new("the two ends of `from` must differ"));
    }
    Some(ModifierOp::Remap { from, to })
}

fn curve(doc: &mut Document<'_>, node: Node<'_>) -> Option<Box<[[f32; 2]]>> {
    let errors = doc.report.error_count();
    let items = doc.one_or_more(node, limits::CURVE_POINTS);
    if doc.report.error_count() > errors {
        return None;
    }
    let points: Box<[_]> = items.iter().map(|item| doc.pair(item)).collect::<Option<_>>()?;
    let problem = if points.len() < 2 {
        Problem::new("a curve needs at least two points").help("write `[[0, 0], [1, 1]]` or more")
    } else if points[0][0] < 0.0 {
        Problem::new("a curve starts at 0 or above").help("it works on each axis's size, and the sign is kept")
    } else if !points.is_sorted_by(|a, b| a[0] < b[0]) {
        Problem::new("a curve's points must be in rising order of their first number")
    } else if points[0][1] != 0.0 {
        Problem::new("this curve moves zero, so its action could never end").help("start it with `[0, 0]`")
    } else {
        return Some(points);
    };
    doc.fail(node, problem)
}

fn range_around_zero(doc: &mut Document<'_>, node: Node<'_>) -> Option<[f32; 2]> {
    let [low, high] = doc.pair(node)?;
    let problem = if low > high {
        Problem::new("a range goes from low to high").help(format!("write `[{high}, {low}]`"))
    } else if low > 0.0 || high < 0.0 {
        Problem::new("this clamp moves zero, so its action could never end").help("the range must include 0")
    } else {
        return Some([low, high]);
    };
    doc.fail(node, problem)
}
