//! The gap between a body's shape and a solid, in the solid's own axes.

use glam::{Mat3, Vec3};
use parry3d::math::Pose;
use parry3d::query::{PointQuery, sat};
use parry3d::shape::{Cuboid, SupportMap};

use super::axes::{self, Separation};
use super::geometry::Geometry;

/// A gap this small is a touch.
pub(super) const TOUCHING: f32 = 2.0e-5;
const MOST_ITERATIONS: usize = 32;

/// How a shape stands to a solid.
pub(super) struct Gap {
    /// Negative when they overlap. It may fall short of the true distance, but has the same sign.
    pub width: f32,
    /// Out of the solid.
    pub normal: Vec3,
    /// On the solid.
    pub point: Vec3,
}

impl Gap {
    pub fn transformed(self, pose: &Pose) -> Self {
        Self { width: self.width, normal: pose.rotation * self.normal, point: pose.transform_point(self.point) }
    }
}

pub(super) fn capsule_gap(solid: &Geometry, center: Vec3, half_axis: Vec3, radius: f32) -> Gap {
    let on_axis = nearest_on_segment(solid, center, half_axis);
    let in_core = solid.nearest_in_core(on_axis);
    let Separation { width, normal } = match (on_axis - in_core).normalize_and_length() {
        (normal, length @ 1.0e-4..) => Separation { width: length - solid.rounding(), normal },
        _ => axes::segment_inside(solid, center, half_axis),
    };
    Gap { width: width - radius, normal, point: in_core + normal * solid.rounding() }
}

pub(super) fn cuboid_gap(solid: &Geometry, half_size: Vec3, pose: &Pose) -> Gap {
    let body = Cuboid::new(half_size);
    let Separation { width, normal } = match *solid {
        Geometry::Cuboid { half_size } => between_cuboids(&Cuboid::new(half_size), &body, pose),
        Geometry::Cylinder { radius, half_height } => {
            let body = axes::OrientedBox { center: pose.translation, axes: Mat3::from_quat(pose.rotation), half_size };
            axes::cylinder_and_box(radius, half_height, &body)
        }
        Geometry::Capsule { radius, half_segment } => {
            // The same question as a capsule's about a box, asked from the other side.
            let inverse = pose.inverse();
            let half_axis = inverse.rotation * Vec3::new(0.0, half_segment, 0.0);
            let gap = capsule_gap(&Geometry::Cuboid { half_size }, inverse.translation, half_axis, radius);
            let Gap { width, normal, point } = gap.transformed(pose);
            return Gap { width, normal: -normal, point: point + normal * width };
        }
    };
    let corner = solid.nearest_in_core(body.support_point(pose, -normal));
    Gap { width, normal, point: solid.nearest_in_core(body.project_point(pose, corner, true).point) }
}

fn between_cuboids(solid: &Cuboid, body: &Cuboid, pose: &Pose) -> Separation {
    let own_face = sat::cuboid_cuboid_find_local_separating_normal_oneway(solid, body, pose);
    let (width, normal) = sat::cuboid_cuboid_find_local_separating_normal_oneway(body, solid, &pose.inverse());
    let edges = sat::cuboid_cuboid_find_local_separating_edge_twoway(solid, body, pose);
    // The solid's own faces have exact normals, so another axis must be clearly better to win.
    let (width, normal) = [(width, pose.rotation * -normal), edges]
        .into_iter()
        .fold(own_face, |best, other| if other.0 > best.0 + TOUCHING { other } else { best });
    Separation { width, normal }
}

/// Finds where the distance stops falling along the segment: its slope only ever rises.
fn nearest_on_segment(solid: &Geometry, center: Vec3, half_axis: Vec3) -> Vec3 {
    let at = |along: f32| center + half_axis * along;
    let slope = |along: f32| (at(along) - solid.nearest_in_core(at(along))).dot(half_axis);
    let mut low = -1.0;
    let mut low_slope = slope(-1.0);
    if low_slope >= 0.0 {
        return at(low);
    }
    let mut high = 1.0;
    let mut high_slope = slope(1.0);
    if high_slope <= 0.0 {
        return at(high);
    }
    let mut along = 0.0;
    for iteration in 0..MOST_ITERATIONS {
        // The secant is exact on one edge; halving gets past the kinks between features.
        let share = if iteration % 2 == 0 { low_slope / (low_slope - high_slope) } else { 0.5 };
        along = low + (high - low) * share;
        match slope(along) {
            -1.0e-6..=1.0e-6 => break,
            falling @ ..0.0 => {
                low = along;
                low_slope = falling;
            }
            rising => {
                high = along;
                high_slope = rising;
            }
        }
    }
    at(along)
}
