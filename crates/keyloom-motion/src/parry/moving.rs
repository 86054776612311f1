use glam::Vec3;
use parry3d::bounding_volume::Aabb;

use super::collider::Collider;
use super::level::ParryWorld;
use super::queries::{OverlapQuery, RayQuery, SweepQuery};
use super::solid::Solid;
use crate::{Hit, Overlap, Shape, World};

/// A [`ParryWorld`] together with solids that move, such as platforms and other bodies.
///
/// It only borrows them, so make one for each update. A query goes through all the moving solids, so it suits dozens
/// of them and not thousands. One that [`Solid::validate`] would refuse is ignored.
///
/// ```
/// use keyloom_motion::{ParryWorld, Shape, Solid, World};
///
/// let level = ParryWorld::new([Solid::cuboid([0.0, -0.5, 0.0], [200.0, 1.0, 200.0])], [])?;
/// let bodies = [0.0, 3.0].map(|x| Solid::from_shape([x, 1.0, 0.0], Shape::sphere(0.5)));
///
/// // What the first body sees to its right.
/// let world = level.with_moving(&bodies).without(0);
/// let hit = world.cast_ray([0.0, 1.0, 0.0], [1.0, 0.0, 0.0], 10.0).unwrap();
/// assert_eq!((hit.distance, world.moving_index(hit.solid)), (2.5, Some(1)));
/// # Ok::<(), keyloom_motion::SettingsError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct MovingWorld<'a> {
    level: &'a ParryWorld,
    solids: &'a [Solid],
    left_out: Option<usize>,
}

impl ParryWorld {
    /// The level with these solids in it too. Hits number them in order, after the level's own.
    pub fn with_moving<'a>(&'a self, solids: &'a [Solid]) -> MovingWorld<'a> {
        MovingWorld { level: self, solids, left_out: None }
    }
}

impl MovingWorld<'_> {
    /// The world as the moving solid at `index` sees it: with all the others, which keep their numbers.
    #[must_use]
    pub fn without(self, index: usize) -> Self {
        Self { left_out: Some(index), ..self }
    }

    /// The place of a hit's [`solid`](Hit::solid) among the moving solids, or `None` if it is the level's.
    pub fn moving_index(&self, solid: u64) -> Option<usize> {
        let index = usize::try_from(solid).ok()?.checked_sub(self.level.solids.len())?;
        (index < self.solids.len()).then_some(index)
    }

    fn near(&self, bounds: Aabb) -> impl Iterator<Item = Collider> {
        let is_near = move |solid: &Solid| {
            let center = Vec3::from(solid.pose.position);
            center.distance(center.max(bounds.mins).min(bounds.maxs)) <= solid.bounding_radius()
        };
        let listed = self.solids.iter().enumerate();
        listed
            .filter(move |&(index, solid)| Some(index) != self.left_out && is_near(solid) && solid.validate().is_ok())
            .map(|(index, solid)| Collider::new(solid, (self.level.solids.len() + index) as u64))
    }
}

impl World for MovingWorld<'_> {
    fn cast_ray(&self, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<Hit> {
        let query = RayQuery::new(origin, direction, distance)?;
        nearer(self.level.cast_ray(origin, direction, distance), query.first_hit(self.near(query.bounds())))
    }

    fn sweep(&self, shape: &Shape, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<Hit> {
        let query = SweepQuery::new(shape, origin, direction, distance)?;
        nearer(self.level.sweep(shape, origin, direction, distance), query.first_hit(self.near(query.bounds)))
    }

    fn overlap(&self, shape: &Shape, position: [f32; 3]) -> Option<Overlap> {
        let query = OverlapQuery::new(shape, position)?;
        let both = [self.level.overlap(shape, position), query.deepest(self.near(query.bounds))];
        both.into_iter().flatten().max_by(|a, b| a.depth.total_cmp(&b.depth))
    }

    fn water_surface(&self, point: [f32; 3]) -> Option<f32> {
        self.level.water_surface(point)
    }

    fn solid_velocity(&self, solid: u64, point: [f32; 3]) -> [f32; 3] {
        match self.moving_index(solid) {
            Some(index) => self.solids[index].velocity_at(point.into()).into(),
            None => self.level.solid_velocity(solid, point),
        }
    }

    fn is_marked_climbable(&self, hit: &Hit) -> bool {
        match self.moving_index(hit.solid) {
            Some(index) => self.solids[index].is_climbable,
            None => self.level.is_marked_climbable(hit),
        }
    }
}

fn nearer(first: Option<Hit>, second: Option<Hit>) -> Option<Hit> {
    [first, second].into_iter().flatten().min_by(|a, b| a.distance.total_cmp(&b.distance))
}
