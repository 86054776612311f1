use glam::{Quat, Vec3};
use keyloom_motion::{Hit, Shape, World};

use crate::Body;

/// Degrees either side of straight ahead at which it also feels for the surface, to find its way round bends.
const FAN: f32 = 35.0;
/// How far above a ledge a pull-up passes.
const LEDGE_CLEARANCE: f32 = 0.02;

/// The mean of the hits in front of a climber.
#[derive(Clone, Copy, Debug)]
pub(super) struct Surface {
    pub point: Vec3,
    pub normal: Vec3,
    /// That of the first hit.
    pub solid: u64,
}

impl Surface {
    pub fn find(body: &Body, toward: Vec3, world: &dyn World) -> Option<Self> {
        let mut hits = probe(body, toward, world);
        let first = hits.next()?;
        let mut points = Vec3::from(first.point);
        let mut normals = Vec3::from(first.normal);
        let mut count = 1.0;
        for hit in hits {
            points += Vec3::from(hit.point);
            normals += Vec3::from(hit.normal);
            count += 1.0;
        }
        Some(Self { normal: normals.try_normalize()?, point: points / count, solid: first.solid })
    }

    /// Whether the body is kept from holding it, as what is at its waist or its eyes is not marked as climbable.
    pub fn is_off_limits(&self, body: &Body, toward: Vec3, world: &dyn World) -> bool {
        let is_unmarked = |hit: Option<Hit>| hit.is_some_and(|hit| !world.is_marked_climbable(&hit));
        body.settings().climbing.marked_only
            && (is_unmarked(ahead(body, 0.0, toward, world))
                || (is_unmarked(at_eyes(body, toward, world)) && !self.ends_below_eyes(body, toward, world)))
    }

    /// Whether the eyes see past it, to nothing or to a wall that is set back.
    pub fn ends_below_eyes(&self, body: &Body, toward: Vec3, world: &dyn World) -> bool {
        at_eyes(body, toward, world)
            .is_none_or(|hit| (self.point - Vec3::from(hit.point)).dot(self.normal) > body.settings().radius)
    }

    /// From the centre to where it would stand on top, if there is a floor there and room all the way to it.
    pub fn ledge_offset(&self, body: &Body, toward: Vec3, world: &dyn World) -> Option<Vec3> {
        let settings = body.settings();
        let center = Vec3::from(body.position());
        let is_clear = |from: Vec3, to: Vec3| {
            let (direction, distance) = (to - from).normalize_and_length();
            world.sweep(&body.shape(), from.into(), direction.into(), distance).is_none()
        };
        let to_wall = (self.point - center).dot(toward);
        // An ordinary ledge, the top of a thin wall, and the top of a leaning one.
        [1.2, 0.15, 2.4].into_iter().find_map(|radii| {
            let above = center + Vec3::Y * settings.eye_height + toward * (to_wall + radii * settings.radius);
            let top = world.cast_ray(above.into(), Vec3::NEG_Y.into(), settings.eye_height + settings.height / 2.0)?;
            if !(top.is_finite() && top.distance > 0.0 && settings.is_walkable(top.normal)) {
                return None;
            }
            let standing = settings.height / 2.0 + settings.radius * (1.0 / top.normal[1] - 1.0) + LEDGE_CLEARANCE;
            let ledge = Vec3::from(top.point) + Vec3::Y * standing;
            let corner = center.with_y(ledge.y);
            (is_clear(center, corner) && is_clear(corner, ledge)).then_some(ledge - center)
        })
    }
}

/// The hits of a fan of short sweeps, straight ahead first.
fn probe(body: &Body, toward: Vec3, world: &dyn World) -> impl Iterator<Item = Hit> {
    let settings = body.settings();
    let radius = settings.radius * 0.4;
    let shape = Shape::Capsule { radius, half_segment: (settings.height / 4.0 - radius).max(0.0) };
    let start = settings.climbing.probe_start.min(settings.radius * 0.9);
    let length = (settings.radius + settings.climbing.reach - start - radius).max(0.01);
    [0.0, -FAN, FAN].into_iter().filter_map(move |angle| {
        let direction = Quat::from_rotation_y(angle.to_radians()) * toward;
        let origin = Vec3::from(body.position()) + direction * start;
        world.sweep(&shape, origin.into(), direction.into(), length).filter(Hit::is_finite)
    })
}

pub(super) fn is_steep(body: &Body, normal: Vec3) -> bool {
    normal.y < body.settings().climbing.min_slope.to_radians().cos() - 1.0e-4
}

pub(super) fn at_eyes(body: &Body, toward: Vec3, world: &dyn World) -> Option<Hit> {
    ahead(body, body.settings().eye_height, toward, world)
}

/// What a level ray meets, from this far above the centre.
fn ahead(body: &Body, height: f32, toward: Vec3, world: &dyn World) -> Option<Hit> {
    let settings = body.settings();
    let origin = Vec3::from(body.position()) + Vec3::Y * height;
    // A leaning surface is further from the eyes than from the waist.
    let lean = (height + settings.height / 4.0) / settings.climbing.min_slope.to_radians().tan();
    world
        .cast_ray(origin.into(), toward.into(), settings.radius + settings.climbing.reach + lean)
        .filter(Hit::is_finite)
}
