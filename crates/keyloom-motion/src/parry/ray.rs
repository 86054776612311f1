//! A ray against a solid, in the solid's own axes. Each has a closed form, so none can fail to converge.

use glam::Vec3;
use parry3d::query::{Ray, RayCast};
use parry3d::shape::Cuboid;

use super::geometry::Geometry;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// 0 for a ray that starts inside.
    pub distance: f32,
    /// Of any length.
    pub normal: Vec3,
}

/// The part of a line that is inside a convex region.
struct Span {
    entry: Entry,
    exit: f32,
}

pub(super) fn cast(solid: &Geometry, ray: &Ray, distance: f32) -> Option<Entry> {
    let entry = match *solid {
        Geometry::Cuboid { half_size } => {
            let hit = Cuboid::new(half_size).cast_local_ray_and_get_normal(ray, distance, true)?;
            Entry { distance: hit.time_of_impact, normal: hit.normal }
        }
        Geometry::Cylinder { radius, half_height } => cylinder(radius, half_height, ray)?,
        Geometry::Capsule { radius, half_segment } => {
            let cap = |height: f32| within(radius, ray.origin - Vec3::Y * height, ray.dir)?.ahead();
            let parts = [cap(half_segment), cap(-half_segment), cylinder(radius, half_segment, ray)];
            parts.into_iter().flatten().min_by(|a, b| a.distance.total_cmp(&b.distance))?
        }
    };
    (entry.distance <= distance).then_some(entry)
}

fn cylinder(radius: f32, half_height: f32, ray: &Ray) -> Option<Entry> {
    let side = within(radius, ray.origin.with_y(0.0), ray.dir.with_y(0.0))?;
    let caps = within(half_height, ray.origin * Vec3::Y, ray.dir * Vec3::Y)?;
    let entry = if caps.entry.distance > side.entry.distance { caps.entry } else { side.entry };
    Span { entry, exit: side.exit.min(caps.exit) }.ahead()
}

/// Where a line is within `radius` of the origin. Leaving out axes makes that a tube or a slab.
fn within(radius: f32, origin: Vec3, direction: Vec3) -> Option<Span> {
    let (unit, speed) = direction.normalize_and_length();
    if speed < 1.0e-12 {
        let always = Span { entry: Entry { distance: f32::MIN, normal: origin }, exit: f32::MAX };
        return (origin.length() <= radius).then_some(always);
    }
    // Working from the line's nearest point keeps its precision when it starts far away.
    let to_nearest = -origin.dot(unit);
    let nearest = origin + unit * to_nearest;
    let half_chord =
        (nearest.length() <= radius).then(|| (radius * radius - nearest.length_squared()).max(0.0).sqrt())?;
    let entry = Entry { distance: (to_nearest - half_chord) / speed, normal: nearest - unit * half_chord };
    Some(Span { entry, exit: (to_nearest + half_chord) / speed })
}

impl Span {
    fn ahead(self) -> Option<Entry> {
        let distance = self.entry.distance.max(0.0);
        (distance <= self.exit).then_some(Entry { distance, ..self.entry })
    }
}
