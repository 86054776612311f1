//! The search for a floor under the capsule.

use glam::Vec3;
use keyloom_motion::{Hit, SKIN, World, slide};

use crate::Body;
use crate::body::level;
use crate::floor::Floor;

/// How far it may slip on a steep surface to find what holds it up.
const SLIP: f32 = 0.01;
/// A contact with a flatter normal than this is on the capsule's side, not under its foot.
const LEAST_FOOT_NORMAL_Y: f32 = 0.005;

impl Floor {
    /// The floor that the capsule has hit on its way down, if that is one.
    pub fn from_hit(body: &Body, hit: Hit, world: &dyn World) -> Option<Self> {
        let floor = Self::flat(hit, hit.point[1]);
        if body.settings.is_walkable(hit.normal) {
            return Some(Self { normal: hit.normal.into(), ..floor });
        }
        if hit.normal[1] < LEAST_FOOT_NORMAL_Y {
            return None;
        }
        // An edge's normal points at the capsule, so ask the face just behind the edge.
        let behind = Vec3::from(hit.point) - level(hit.normal).normalize_or_zero() * 0.01;
        ground_below(body, behind + Vec3::Y * 0.03, 0.06, world).map(|_| Self { perched: true, ..floor })
    }

    /// The floor within `reach` below the capsule.
    pub fn find(body: &Body, reach: f32, world: &dyn World) -> Option<Self> {
        let hit = body.sweep(body.position, Vec3::NEG_Y, reach + 2.0 * SKIN, world)?;
        Self::from_hit(body, hit, world).or_else(|| Self::beside_steep(body, hit, world))
    }

    /// Against a steep surface it may still be held up: by the floor at its foot, or by the far side of a ditch.
    fn beside_steep(body: &Body, steep: Hit, world: &dyn World) -> Option<Self> {
        if steep.distance > SLIP {
            return None;
        }
        let mut walkable = None;
        let slipped = slide(world, &body.shape(), body.position.into(), [0.0, -2.0 * SLIP, 0.0], 1.0, |hit| {
            walkable = walkable.or(Self::from_hit(body, *hit, world));
            hit.normal
        });
        let wedged = slipped.velocity[1] > -0.2 * SLIP * body.settings.max_slope.to_radians().sin().powi(2);
        let floor = walkable.or(wedged.then(|| Self::flat(steep, body.feet().y)))?;
        Some(Self { hit: Hit::new(SKIN, floor.hit.point, floor.hit.normal, floor.hit.solid), ..floor })
    }

    /// Sets the body down on this floor.
    pub fn stand(self, body: &mut Body) {
        // Leaving rounding errors alone keeps the height on level ground exactly steady.
        if (self.hit.distance - SKIN).abs() > SKIN / 2.0 {
            body.position.y -= self.hit.distance - SKIN;
        }
        body.floor = Some(self);
    }
}

/// Walkable ground straight down from a point in the open.
pub(crate) fn ground_below(body: &Body, from: Vec3, reach: f32, world: &dyn World) -> Option<Hit> {
    let hit = world.cast_ray(from.into(), Vec3::NEG_Y.into(), reach)?;
    (hit.is_finite() && hit.distance > 0.0 && body.settings.is_walkable(hit.normal)).then_some(hit)
}
