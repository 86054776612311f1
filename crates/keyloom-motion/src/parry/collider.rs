//! One shape against one solid.
//!
//! parry's general shape cast iterates in `f32` over the solid's corners, so on a floor 200 m wide its normals wobble
//! enough to stall a walker. Its point projections and separating-axis tests are exact, so sweeps are built on those.

use glam::{Quat, Vec3};
use parry3d::bounding_volume::Aabb;
use parry3d::math::Pose;
use parry3d::query::{self, PointQuery, Ray, sat};
use parry3d::shape::{Ball, Capsule, Cuboid, Cylinder, Shape as ParryShape, SupportMap};

use super::solid::{Form, Solid};
use crate::{Hit, Shape};

/// A gap this small is a touch.
const TOUCHING: f32 = 2.0e-5;
/// A move that closes a gap more slowly than this, per metre, runs along the surface.
const PARALLEL: f32 = 1.0e-4;
const MOST_ITERATIONS: usize = 32;

#[derive(Clone, Debug)]
pub(super) struct Collider {
    geometry: Geometry,
    pose: Pose,
    id: u64,
}

#[derive(Clone, Debug)]
enum Geometry {
    Cuboid(Cuboid),
    Cylinder(Cylinder),
    Ball(Ball),
}

/// How a shape stands to a solid.
pub(super) struct Gap {
    /// Negative when they overlap.
    pub width: f32,
    /// Out of the solid.
    pub normal: Vec3,
    /// On the solid.
    point: Vec3,
}

impl Collider {
    pub fn new(solid: &Solid, id: u64) -> Self {
        let geometry = match solid.form {
            Form::Cuboid { size } => Geometry::Cuboid(Cuboid::new(Vec3::from(size) / 2.0)),
            Form::Cylinder { radius, height } => Geometry::Cylinder(Cylinder::new(height / 2.0, radius)),
            Form::Sphere { radius } => Geometry::Ball(Ball::new(radius)),
        };
        Self { geometry, pose: Pose::from_parts(solid.pose.position.into(), solid.pose.quat()), id }
    }

    pub fn aabb(&self) -> Aabb {
        self.shape().compute_aabb(&self.pose)
    }

    pub fn cast_ray(&self, ray: &Ray, distance: f32) -> Option<Hit> {
        let hit = self.shape().cast_ray_and_get_normal(&self.pose, ray, distance, true)?;
        let normal = if hit.time_of_impact > 0.0 { hit.normal.normalize_or(-ray.dir) } else { -ray.dir };
        Some(Hit::new(hit.time_of_impact, ray.point_at(hit.time_of_impact).into(), normal.into(), self.id))
    }

    /// Newton's method. The gap between convex shapes is convex in the distance moved, so it never overshoots.
    pub fn sweep(&self, shape: &Shape, origin: Vec3, direction: Vec3, distance: f32) -> Option<Hit> {
        let mut travelled = 0.0;
        let mut iterations = 0;
        loop {
            let gap = self.gap(shape, origin + direction * travelled)?;
            let closing = -gap.normal.dot(direction);
            if closing < PARALLEL {
                return None;
            }
            iterations += 1;
            let further = travelled + gap.width.max(0.0) / closing;
            if gap.width <= TOUCHING || iterations == MOST_ITERATIONS {
                return Some(Hit::new(travelled, gap.point.into(), gap.normal.into(), self.id));
            } else if further > distance {
                return None;
            }
            travelled = further;
        }
    }

    pub fn gap(&self, shape: &Shape, position: Vec3) -> Option<Gap> {
        let center = self.pose.inverse_transform_point(position);
        let to_local = self.pose.rotation.inverse();
        let gap = match *shape {
            Shape::Capsule { radius, half_segment } => {
                self.capsule_gap(center, to_local * Vec3::new(0.0, half_segment, 0.0), radius)
            }
            Shape::Cuboid { half_size, rotation } => {
                let pose = Pose::from_parts(center, to_local * Quat::from_array(rotation));
                self.cuboid_gap(&Cuboid::new(half_size.into()), &pose)
            }
        }?;
        Some(Gap { normal: self.pose.rotation * gap.normal, point: self.pose.transform_point(gap.point), ..gap })
    }

    fn shape(&self) -> &dyn ParryShape {
        match &self.geometry {
            Geometry::Cuboid(cuboid) => cuboid,
            Geometry::Cylinder(cylinder) => cylinder,
            Geometry::Ball(ball) => ball,
        }
    }

    fn nearest(&self, point: Vec3) -> Vec3 {
        match &self.geometry {
            Geometry::Cuboid(cuboid) => point.clamp(-cuboid.half_extents, cuboid.half_extents),
            _ => self.shape().project_local_point(point, true).point,
        }
    }

    fn capsule_gap(&self, center: Vec3, half_axis: Vec3, radius: f32) -> Option<Gap> {
        let on_axis = self.nearest_on_segment(center, half_axis);
        let point = self.nearest(on_axis);
        match (on_axis - point).normalize_and_length() {
            (normal, length @ 1.0e-4..) => Some(Gap { width: length - radius, normal, point }),
            _ => {
                let capsule = Capsule::new(-half_axis, half_axis, radius);
                let deep = self.general_gap(&capsule, &Pose::from_translation(center)).filter(|gap| gap.width < 0.0);
                // The axis is inside, so there is an overlap even where parry cannot tell which way is out.
                deep.or(Some(Gap { width: -radius, normal: half_axis.normalize_or(Vec3::Y), point }))
            }
        }
    }

    /// Finds where the distance stops falling along the segment: its slope only ever rises.
    fn nearest_on_segment(&self, center: Vec3, half_axis: Vec3) -> Vec3 {
        let at = |along: f32| center + half_axis * along;
        let slope = |along: f32| (at(along) - self.nearest(at(along))).dot(half_axis);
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

    fn cuboid_gap(&self, body: &Cuboid, pose: &Pose) -> Option<Gap> {
        let Geometry::Cuboid(solid) = &self.geometry else {
            return self.general_gap(body, pose);
        };
        let own_face = sat::cuboid_cuboid_find_local_separating_normal_oneway(solid, body, pose);
        let (width, normal) = sat::cuboid_cuboid_find_local_separating_normal_oneway(body, solid, &pose.inverse());
        let edges = sat::cuboid_cuboid_find_local_separating_edge_twoway(solid, body, pose);
        // The solid's own faces have exact normals, so another axis must be clearly better to win.
        let (width, normal) = [(width, pose.rotation * -normal), edges]
            .into_iter()
            .fold(own_face, |best, other| if other.0 > best.0 + TOUCHING { other } else { best });
        let corner = self.nearest(body.support_point(pose, -normal));
        Some(Gap { width, normal, point: self.nearest(body.project_point(pose, corner, true).point) })
    }

    fn general_gap(&self, body: &dyn ParryShape, pose: &Pose) -> Option<Gap> {
        let contact = query::contact(&Pose::IDENTITY, self.shape(), pose, body, f32::MAX).ok()??;
        Some(Gap { width: contact.dist, normal: contact.normal1, point: contact.point1 })
    }
}
