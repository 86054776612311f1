//! One shape against one solid.
//!
//! parry's general shape cast iterates in `f32` over the solid's corners, so on a floor 200 m wide its normals wobble
//! enough to stall a walker. Its general contact gives the same answer for "apart" as for "did not converge". So sweeps
//! are built on point projections and separating axes, which always have an answer.

use glam::{Quat, Vec3};
use parry3d::bounding_volume::Aabb;
use parry3d::math::Pose;
use parry3d::query::Ray;

use super::gap::{Gap, TOUCHING, capsule_gap, cuboid_gap};
use super::geometry::Geometry;
use super::ray;
use super::solid::Solid;
use crate::{Hit, Shape};

/// A move that closes a gap more slowly than this, per metre, runs along the surface.
const PARALLEL: f32 = 1.0e-4;
const MOST_ITERATIONS: usize = 32;

#[derive(Clone, Debug)]
pub(super) struct Collider {
    geometry: Geometry,
    pose: Pose,
    id: u64,
}

impl Collider {
    pub fn new(solid: &Solid, id: u64) -> Self {
        let pose = Pose::from_parts(solid.pose.position.into(), solid.pose.quat());
        Self { geometry: Geometry::new(solid.form), pose, id }
    }

    pub fn aabb(&self) -> Aabb {
        let to_local = self.pose.rotation.inverse();
        let reach = Vec3::AXES.map(|axis| self.geometry.reach(to_local * axis));
        Aabb::from_half_extents(self.pose.translation, reach.into())
    }

    pub fn cast_ray(&self, ray: &Ray, distance: f32) -> Option<Hit> {
        let hit = ray::cast(&self.geometry, &ray.inverse_transform_by(&self.pose), distance)?;
        let normal =
            if hit.distance > 0.0 { (self.pose.rotation * hit.normal).normalize_or(-ray.dir) } else { -ray.dir };
        Some(Hit::new(hit.distance, ray.point_at(hit.distance).into(), normal.into(), self.id))
    }

    /// Newton's method. The gap between convex shapes is convex in the distance moved, so it never overshoots.
    pub fn sweep(&self, shape: &Shape, origin: Vec3, direction: Vec3, distance: f32) -> Option<Hit> {
        let mut travelled = 0.0;
        let mut iterations = 0;
        loop {
            let gap = self.gap(shape, origin + direction * travelled);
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

    pub fn gap(&self, shape: &Shape, position: Vec3) -> Gap {
        let center = self.pose.inverse_transform_point(position);
        let to_local = self.pose.rotation.inverse();
        let gap = match *shape {
            Shape::Capsule { radius, half_segment } => {
                capsule_gap(&self.geometry, center, to_local * Vec3::new(0.0, half_segment, 0.0), radius)
            }
            Shape::Cuboid { half_size, rotation } => {
                let pose = Pose::from_parts(center, to_local * Quat::from_array(rotation));
                cuboid_gap(&self.geometry, half_size.into(), &pose)
            }
        };
        gap.transformed(&self.pose)
    }
}
