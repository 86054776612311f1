//! The `curve` modifier.

use super::Traits;
use super::response::{ResponseShape, SHAPE, radially};
use super::rule::{Reading, Reshape};
use crate::base::limits;
use crate::base::vector::Vector;
use crate::text::{
    Call, CallText, Document, Form, Kind, KindInfo, Node, Parameter, Problem, Required, Shape, list, numbers,
};

type Points = Box<[[f32; 2]]>;

const POINTS: Required<Points> = Parameter::new("points", "[[in, out], ...], which must leave 0 at 0.", RISING_POINTS)
    .required("[[0, 0], [0.5, 0.2], [1, 1]]");

const RISING_POINTS: Form<Points> = Form {
    shape: Shape::List(&Shape::Pair, 2),
    read: |call, node, _| read_points(call.doc, node),
    write: |points, _| list(points.iter().map(|point| numbers(point))),
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Curve {
    /// At least two, in rising order.
    points: Points,
    shape: ResponseShape,
}

impl Kind for Curve {
    const INFO: &'static KindInfo = &KindInfo::new(
        "curve",
        "A response curve of straight lines, on each axis's size or on the length.",
        &[&POINTS, &SHAPE],
    );

    fn read(call: &mut Call<'_, '_>) -> Option<Self> {
        Some(Self { shape: SHAPE.read(call), points: POINTS.read(call)? })
    }

    fn write(&self, call: &mut CallText<'_>) {
        POINTS.write(call, &self.points);
        SHAPE.write(call, self.shape);
    }
}

impl Reshape for Curve {
    const TRAITS: Traits = Traits::empty();

    #[inline]
    fn reshape(&self, Reading { value, .. }: Reading<'_>) -> Vector {
        match self.shape {
            ResponseShape::Axial => value.map(|axis| self.at(axis.abs()) * axis.signum()).bounded(),
            ResponseShape::Radial => radially(value, |length| self.at(length)),
        }
    }
}

impl Curve {
    fn at(&self, size: f32) -> f32 {
        let next = self.points.partition_point(|point| point[0] < size).clamp(1, self.points.len() - 1);
        interpolate(self.points[next - 1], self.points[next], size)
    }
}

/// The line through two `[in, out]` points at `input`, held between them.
pub(super) fn interpolate(first: [f32; 2], second: [f32; 2], input: f32) -> f32 {
    let [x0, y0] = first.map(f64::from);
    let [x1, y1] = second.map(f64::from);
    (y0 + (y1 - y0) * ((f64::from(input) - x0) / (x1 - x0)).clamp(0.0, 1.0)) as f32
}

fn read_points(doc: &mut Document<'_>, node: Node<'_>) -> Option<Points> {
    let errors = doc.report.error_count();
    let items = doc.one_or_more(node, limits::CURVE_POINTS);
    if doc.report.error_count() > errors {
        return None;
    }
    let points: Points = items.iter().map(|item| doc.pair(item)).collect::<Option<_>>()?;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modifier::rule::reshaped;

    #[test]
    fn it_follows_the_lines_and_is_flat_past_the_last_point() {
        let curve = Curve { points: [[0.0, 0.0], [0.5, 0.25], [1.0, 1.0]].into(), shape: ResponseShape::Axial };
        assert_eq!(reshaped(&curve, [0.25, -0.75, 2.0]), [0.125, -0.625, 1.0]);
    }

    #[test]
    fn radial_goes_by_the_length() {
        let curve = Curve { points: [[0.0, 0.0], [1.0, 0.5]].into(), shape: ResponseShape::Radial };
        assert_eq!(reshaped(&curve, [3.0, -4.0, 0.0]), [0.3, -0.4, 0.0]);
    }
}
