//! A world's three questions, each checked once and then put to the solids near it.

use std::borrow::Borrow;

use glam::{Mat3, Quat, Vec3};
use parry3d::bounding_volume::Aabb;
use parry3d::query::Ray;

use super::collider::Collider;
use crate::{Hit, Overlap, Shape};

/// Longer than any level, which makes an endless query finite.
const FARTHEST: f32 = 1.0e7;

pub(super) struct RayQuery {
    pub ray: Ray,
    pub distance: f32,
}

impl RayQuery {
    pub fn new(origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<Self> {
        let ray = Ray::new(origin.into(), Vec3::from(direction).try_normalize()?);
        (ray.origin.is_finite() && !distance.is_nan()).then_some(Self { ray, distance: distance.min(FARTHEST) })
    }

    pub fn bounds(&self) -> Aabb {
        let end = self.ray.point_at(self.distance);
        Aabb::new(self.ray.origin.min(end), self.ray.origin.max(end))
    }

    pub fn first_hit(&self, colliders: impl Iterator<Item = impl Borrow<Collider>>) -> Option<Hit> {
        colliders
            .filter_map(|collider| collider.borrow().cast_ray(&self.ray, self.distance))
            .min_by(|a, b| a.distance.total_cmp(&b.distance))
    }
}

pub(super) struct SweepQuery<'a> {
    pub bounds: Aabb,
    shape: &'a Shape,
    origin: Vec3,
    direction: Vec3,
    distance: f32,
}

impl<'a> SweepQuery<'a> {
    pub fn new(shape: &'a Shape, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<Self> {
        let origin = Vec3::from(origin);
        let direction = Vec3::from(direction).try_normalize()?;
        let distance = distance.clamp(0.0, FARTHEST);
        let bounds = swept_bounds(shape, origin, origin + direction * distance)?;
        Some(Self { bounds, shape, origin, direction, distance })
    }

    pub fn first_hit(&self, colliders: impl Iterator<Item = impl Borrow<Collider>>) -> Option<Hit> {
        colliders.fold(None, |first: Option<Hit>, collider| {
            let distance = first.map_or(self.distance, |first| first.distance);
            let hit = collider.borrow().sweep(self.shape, self.origin, self.direction, distance);
            hit.filter(|hit| first.is_none_or(|first| hit.distance < first.distance)).or(first)
        })
    }
}

pub(super) struct OverlapQuery<'a> {
    pub bounds: Aabb,
    shape: &'a Shape,
    position: Vec3,
}

impl<'a> OverlapQuery<'a> {
    pub fn new(shape: &'a Shape, position: [f32; 3]) -> Option<Self> {
        let position = Vec3::from(position);
        Some(Self { bounds: swept_bounds(shape, position, position)?, shape, position })
    }

    pub fn deepest(&self, colliders: impl Iterator<Item = impl Borrow<Collider>>) -> Option<Overlap> {
        colliders
            .map(|collider| collider.borrow().gap(self.shape, self.position))
            .filter(|gap| gap.width < 0.0)
            .min_by(|a, b| a.width.total_cmp(&b.width))
            .map(|gap| Overlap::new(-gap.width, gap.normal.into()))
    }
}

/// All that `shape` could touch on its way between two places, or `None` if a number is not finite.
fn swept_bounds(shape: &Shape, from: Vec3, to: Vec3) -> Option<Aabb> {
    let reach = match *shape {
        Shape::Capsule { radius, half_segment } => Vec3::new(radius, radius + half_segment, radius),
        Shape::Cuboid { half_size, rotation } => {
            Mat3::from_quat(Quat::from_array(rotation)).abs() * Vec3::from(half_size)
        }
    };
    let is_finite = from.is_finite() && to.is_finite() && reach.is_finite();
    is_finite.then(|| Aabb::new(from.min(to) - reach, from.max(to) + reach))
}
