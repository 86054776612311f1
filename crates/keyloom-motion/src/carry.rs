//! What a moving solid does to a body that rests on it.

use glam::{Quat, Vec3};

use crate::{Hit, Overlap, Shape, World, slide};

/// How a solid moves at one point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Carry {
    solid: u64,
    velocity: Vec3,
    /// Radians a second, to the right about the world's up.
    spin: f32,
}

impl Carry {
    /// `None` if the solid is at rest, or the world's answer is not finite.
    pub fn at(world: &(impl World + ?Sized), solid: u64, point: [f32; 3]) -> Option<Self> {
        let velocity = Vec3::from(world.solid_velocity(solid, point));
        let beside = Vec3::from(world.solid_velocity(solid, (Vec3::from(point) + Vec3::X).into()));
        let spin = beside.z - velocity.z;
        let moves = velocity != Vec3::ZERO || spin != 0.0;
        (moves && velocity.is_finite() && spin.is_finite()).then_some(Self { solid, velocity, spin })
    }

    /// The world's own number for the solid.
    pub fn solid(&self) -> u64 {
        self.solid
    }

    /// Metres a second.
    pub fn velocity(&self) -> [f32; 3] {
        self.velocity.into()
    }

    /// The same without its rise or fall.
    #[must_use]
    pub fn level(self) -> Self {
        Self { velocity: self.velocity.with_y(0.0), ..self }
    }

    /// The motion that undoes this one.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { velocity: -self.velocity, spin: -self.spin, ..self }
    }

    /// The degrees that it turns to the right in `seconds`.
    pub fn turn(&self, seconds: f32) -> f32 {
        (self.spin * seconds).to_degrees()
    }

    /// Where `shape` is after being carried for `seconds`. Other solids stop it.
    pub fn apply(&self, world: &(impl World + ?Sized), shape: &Shape, position: [f32; 3], seconds: f32) -> [f32; 3] {
        // On a turntable it follows the chord of its arc. The tangent would spiral outward.
        let half_turn = self.spin * seconds / 2.0;
        let shortening = if half_turn.abs() > 1.0e-4 { half_turn.sin() / half_turn } else { 1.0 };
        let velocity = Quat::from_rotation_y(-half_turn) * self.velocity * Vec3::new(shortening, 1.0, shortening);
        let others = WithoutSolid { world, solid: self.solid };
        slide(&others, shape, position, velocity.into(), seconds, |hit| hit.normal).position
    }
}

/// The carrier has already moved, and may have gone into the body or past it.
struct WithoutSolid<'a, W: ?Sized> {
    world: &'a W,
    solid: u64,
}

impl<W: World + ?Sized> World for WithoutSolid<'_, W> {
    fn cast_ray(&self, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<Hit> {
        self.world.cast_ray(origin, direction, distance).filter(|hit| hit.solid != self.solid)
    }

    fn sweep(&self, shape: &Shape, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<Hit> {
        self.world.sweep(shape, origin, direction, distance).filter(|hit| hit.solid != self.solid)
    }

    /// An overlap does not name its solid. The body's next step deals with any.
    fn overlap(&self, _: &Shape, _: [f32; 3]) -> Option<Overlap> {
        None
    }
}
