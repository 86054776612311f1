use glam::Vec3;
use parry3d::bounding_volume::Aabb;
use parry3d::partitioning::{Bvh, BvhBuildStrategy};

use super::collider::Collider;
use super::queries::{OverlapQuery, RayQuery, SweepQuery};
use super::solid::{Solid, Water};
use crate::{Hit, Overlap, SettingsError, Shape, World};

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
    pub(super) solids: Vec<Solid>,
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
        let solids: Vec<Solid> = solids.into_iter().collect();
        let colliders = solids.iter().enumerate().map(|(index, solid)| {
            solid.validate().map_err(|error| error.inside(&format!("solids[{index}]")))?;
            Ok(Collider::new(solid, index as u64))
        });
        let colliders = colliders.collect::<Result<Vec<_>, _>>()?;
        let water = water.into_iter().enumerate().map(|(index, water)| {
            water.validate().map_err(|error| error.inside(&format!("water[{index}]")))?;
            Ok(Aabb::from_half_extents(water.center.into(), Vec3::from(water.size) / 2.0))
        });
        let tree = Bvh::from_iter(BvhBuildStrategy::Binned, colliders.iter().map(Collider::aabb).enumerate());
        Ok(Self { solids, colliders, tree, water: water.collect::<Result<_, _>>()? })
    }

    fn near(&self, bounds: Aabb) -> impl Iterator<Item = &Collider> {
        self.tree
            .leaves(move |node| node.mins().cmple(bounds.maxs).all() && node.maxs().cmpge(bounds.mins).all())
            .map(|index| &self.colliders[index as usize])
    }

    fn solid(&self, id: u64) -> Option<&Solid> {
        self.solids.get(usize::try_from(id).ok()?)
    }
}

impl World for ParryWorld {
    fn cast_ray(&self, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<Hit> {
        let query = RayQuery::new(origin, direction, distance)?;
        let crossed = self.tree.leaves(|node| node.cast_ray(&query.ray, query.distance) <= query.distance);
        query.first_hit(crossed.map(|index| &self.colliders[index as usize]))
    }

    fn sweep(&self, shape: &Shape, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<Hit> {
        let query = SweepQuery::new(shape, origin, direction, distance)?;
        query.first_hit(self.near(query.bounds))
    }

    fn overlap(&self, shape: &Shape, position: [f32; 3]) -> Option<Overlap> {
        let query = OverlapQuery::new(shape, position)?;
        query.deepest(self.near(query.bounds))
    }

    fn solid_velocity(&self, solid: u64, point: [f32; 3]) -> [f32; 3] {
        self.solid(solid).map_or([0.0; 3], |solid| solid.velocity_at(point.into()).into())
    }

    fn is_marked_climbable(&self, hit: &Hit) -> bool {
        self.solid(hit.solid).is_some_and(|solid| solid.is_climbable)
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
