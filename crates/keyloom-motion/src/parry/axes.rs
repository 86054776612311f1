//! Separating axes: two convex shapes are apart exactly when their shadows on some axis are.

use glam::{Mat3, Vec2, Vec3};

use super::geometry::Geometry;

/// A later axis must be this much better to win, so that the first, exact ones settle ties.
const CLEARLY: f32 = 5.0e-6;
/// Further apart than this, any separating axis will do for a sweep to go on.
const NEAR: f32 = 0.001;

/// The gap between two shadows.
#[derive(Clone, Copy)]
pub(super) struct Separation {
    pub width: f32,
    /// The axis, pointing from the solid to the body.
    pub normal: Vec3,
}

pub(super) struct OrientedBox {
    pub center: Vec3,
    pub axes: Mat3,
    pub half_size: Vec3,
}

/// Keeps the best of the axes that it is shown.
struct Search<F> {
    center: Vec3,
    /// Of both shapes together, along a unit direction.
    reach: F,
    best: Separation,
}

impl<F: Fn(Vec3) -> f32> Search<F> {
    /// It starts from the solid's own up.
    fn new(center: Vec3, reach: F) -> Self {
        let mut search = Self { center, reach, best: Separation { width: f32::MIN, normal: Vec3::Y } };
        search.consider(Vec3::Y);
        search
    }

    fn consider(&mut self, axis: Vec3) {
        let Some(axis) = axis.try_normalize() else { return };
        let offset = self.center.dot(axis);
        let width = offset.abs() - (self.reach)(axis);
        if width > self.best.width + CLEARLY {
            self.best = Separation { width, normal: if offset < 0.0 { -axis } else { axis } };
        }
    }
}

/// A short way out for a segment that touches the solid's core.
pub(super) fn segment_inside(solid: &Geometry, center: Vec3, half_axis: Vec3) -> Separation {
    let mut search = Search::new(center, |axis| solid.reach(axis) + half_axis.dot(axis).abs());
    for axis in Vec3::AXES {
        search.consider(axis);
        search.consider(axis.cross(half_axis));
    }
    for end in [center - half_axis, center + half_axis] {
        search.consider(end.with_y(0.0));
    }
    search.best
}

/// Tries every way in which a box can touch a cylinder.
pub(super) fn cylinder_and_box(radius: f32, half_height: f32, body: &OrientedBox) -> Separation {
    let cylinder = Geometry::Cylinder { radius, half_height };
    let to_body = body.axes.transpose();
    let mut search = Search::new(body.center, |axis| cylinder.reach(axis) + body.half_size.dot((to_body * axis).abs()));
    let edges = [0, 1, 2].map(|index| body.axes.col(index));
    for edge in edges {
        // A face against the rim, and an edge against the side.
        search.consider(edge);
        search.consider(edge.cross(Vec3::Y));
    }
    let corners = corners_of(body);
    for corner in corners {
        search.consider(corner.with_y(0.0));
    }
    let reach_up = body.half_size.dot((to_body * Vec3::Y).abs());
    for height in [-half_height, half_height] {
        if search.best.width > NEAR || (body.center.y - height).abs() > reach_up + NEAR {
            continue;
        }
        for (index, edge) in edges.into_iter().enumerate() {
            let starts = (0..8).filter(|corner| corner >> index & 1 == 0).map(|corner| corners[corner]);
            for start in starts {
                search.consider(across_rim(radius, start - Vec3::Y * height, edge));
            }
        }
    }
    search.best
}

/// Bit 0 of a corner's index gives its side along the box's x, bit 1 along y, and bit 2 along z.
fn corners_of(body: &OrientedBox) -> [Vec3; 8] {
    std::array::from_fn(|corner| {
        let side = Vec3::from([0, 1, 2].map(|axis| if corner >> axis & 1 == 0 { -1.0 } else { 1.0 }));
        body.center + body.axes * (side * body.half_size)
    })
}

/// The axis between a level circle about the origin and a line. Seen along the line, that is an ellipse and a point.
fn across_rim(radius: f32, on_line: Vec3, line: Vec3) -> Vec3 {
    let major = line.cross(Vec3::Y).normalize_or(Vec3::X);
    let minor = line.cross(major);
    let point = Vec2::new(on_line.dot(major), on_line.dot(minor));
    let normal = ellipse_normal(Vec2::new(radius, radius * line.y.abs()), point.abs()) * point.signum();
    major * normal.x + minor * normal.y
}

/// The normal of an ellipse with these half axes, at its point nearest to `point`, in the positive quadrant.
///
/// At the answer, the offset to the point has no part along the tangent. Halving the range of normals finds that
/// however flat the ellipse is.
fn ellipse_normal(half_axes: Vec2, point: Vec2) -> Vec2 {
    const HALVINGS: usize = 18;
    let mut low = Vec2::X;
    let mut high = Vec2::Y;
    for _ in 0..HALVINGS {
        let normal = (low + high).normalize();
        let on_ellipse = half_axes * (half_axes * normal).normalize_or_zero();
        if normal.perp_dot(point - on_ellipse) > 0.0 {
            low = normal;
        } else {
            high = normal;
        }
    }
    low + high
}
