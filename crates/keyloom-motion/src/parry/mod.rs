mod collider;
mod solid;

use glam::{Mat3, Quat, Vec3};
use parry3d::bounding_volume::Aabb;
use parry3d::partitioning::{Bvh, BvhBuildStrategy};
use parry3d::query::Ray;

use crate::{Hit, Overlap, SettingsError, Shape, World};
use collider::Collider;
pub use solid::{Solid, Water};

/// Longer than any level, which makes an endless query finite.
const FARTHEST: f32 = 1.0e7;

/// A fixed level over parry3d. A query looks only at the solids near it.
///
/// A hit's [`solid`](Hit::solid) is that solid's place in the list, counted from 0.
///
/// ```
/// use keyloom_motion::{ParryWorld, Solid, World};
///
/// let world = ParryWorld::new([Solid::cuboid([0.0, -0.5, 0.0], [200.0, 1.0, 200.0])], [])?;
/// let ground = world.cast_ray([0.0, 2.0, 0.0], [0.0, -1.0, 0.0], 10.0).unwrap();
/// assert_eq!(ground.distance, 2.0);
/// # Ok::<(), keyloom_motion::SettingsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ParryWorld {
    colliders: Vec<Collider>,
    tree: Bvh,
    water: Vec<Aabb>,
}

impl ParryWorld {
    /// Builds the level.
    ///
    /// # Errors
    /// Names the first solid or water that is not finite or has no size, such as `solids[3].size`.
    pub fn new(
        solids: impl IntoIterator<Item = Solid>,
        water: impl IntoIterator<Item = Water>,
    ) -> Result<Self, SettingsError> {
        let colliders = solids.into_iter().enumerate().map(|(index, solid)| {
            solid.validate().map_err(|error| error.inside(&format!("solids[{index}]")))?;
            Ok(Collider::new(&solid, index as u64))
        });
        let colliders = colliders.collect::<Result<Vec<_>, _>>()?;
        let water = water.into_iter().enumerate().map(|(index, water)| {
            water.validate().map_err(|error| error.inside(&format!("water[{index}]")))?;
            Ok(Aabb::from_half_extents(water.center.into(), Vec3::from(water.size) / 2.0))
        });
        let tree = Bvh::from_iter(BvhBuildStrategy::Binned, colliders.iter().map(Collider::aabb).enumerate());
        Ok(Self { colliders, tree, water: water.collect::<Result<_, _>>()? })
    }

    /// The solids that `shape` could touch on its way between two places.
    fn near(&self, shape: &Shape, from: Vec3, to: Vec3) -> impl Iterator<Item = &Collider> {
        let reach = match *shape {
            Shape::Capsule { radius, half_segment } => Vec3::new(radius, radius + half_segment, radius),
            Shape::Cuboid { half_size, rotation } => {
                Mat3::from_quat(Quat::from_array(rotation)).abs() * Vec3::from(half_size)
            }
        };
        let is_finite = from.is_finite() && to.is_finite() && reach.is_finite();
        let low = from.min(to) - reach;
        let high = from.max(to) + reach;
        self.tree
            .leaves(move |node| is_finite && node.mins().cmple(high).all() && node.maxs().cmpge(low).all())
            .map(|index| &self.colliders[index as usize])
    }
}

impl World for ParryWorld {
    fn cast_ray(&self, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<Hit> {
        let ray = Ray::new(origin.into(), Vec3::from(direction).try_normalize()?);
        if !ray.origin.is_finite() || distance.is_nan() {
            return None;
        }
        let distance = distance.min(FARTHEST);
        self.tree
            .leaves(|node| node.cast_ray(&ray, distance) <= distance)
            .filter_map(|index| self.colliders[index as usize].cast_ray(&ray, distance))
            .min_by(|a, b| a.distance.total_cmp(&b.distance))
    }

    fn sweep(&self, shape: &Shape, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<Hit> {
        let origin = Vec3::from(origin);
        let direction = Vec3::from(direction).try_normalize()?;
        let distance = distance.clamp(0.0, FARTHEST);
        self.near(shape, origin, origin + direction * distance).fold(None, |first: Option<Hit>, collider| {
            let hit = collider.sweep(shape, origin, direction, first.map_or(distance, |first| first.distance));
            hit.filter(|hit| first.is_none_or(|first| hit.distance < first.distance)).or(first)
        })
    }

    fn overlap(&self, shape: &Shape, position: [f32; 3]) -> Option<Overlap> {
        let position = Vec3::from(position);
        self.near(shape, position, position)
            .filter_map(|collider| collider.gap(shape, position))
            .filter(|gap| gap.width < 0.0)
            .min_by(|a, b| a.width.total_cmp(&b.width))
            .map(|gap| Overlap::new(-gap.width, gap.normal.into()))
    }

    fn water_surface(&self, point: [f32; 3]) -> Option<f32> {
        let top_at = |point: Vec3| {
            let around =
                self.water.iter().filter(|water| water.mins.cmple(point).all() && water.maxs.cmpge(point).all());
            around.map(|water| water.maxs.y).reduce(f32::max)
        };
        // Boxes stacked on one another are one body of water.
        let mut surface = top_at(point.into())?;
        while let Some(higher) = top_at(Vec3::from(point).with_y(surface + 0.001)).filter(|top| *top > surface) {
            surface = higher;
        }
        Some(surface)
    }
}
