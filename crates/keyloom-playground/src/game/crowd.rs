//! The bodies in the level, as solids for one another.

use std::f32::consts::FRAC_PI_4;

use glam::{Quat, Vec3};
use keyloom_motion::{MovingWorld, ParryWorld, Shape, Solid, World};

use super::stage::Stage;
use crate::pawn::Pawn;

/// Between the places that are tried for a new body, in metres.
const SPACING: f32 = 1.5;
const RINGS: u8 = 4;
/// A new body wants this much clear of others below it, so that it does not land on one.
const DROP: f32 = 3.0;

/// Each holds an index into the game's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BodyId {
    Pawn(usize, Pawn),
    Guard(usize),
}

#[derive(Clone, Copy)]
pub struct Body {
    pub id: BodyId,
    pub center: Vec3,
    pub shape: Shape,
}

impl Body {
    /// Seen from above.
    pub fn radius(&self) -> f32 {
        match self.shape {
            Shape::Capsule { radius, .. } => radius,
            Shape::Cuboid { half_size, .. } => Vec3::from(half_size).length(),
        }
    }

    fn solid(&self) -> Solid {
        Solid::from_shape(self.center.into(), self.shape)
    }
}

pub struct Crowd {
    pub bodies: Vec<Body>,
    /// The platforms and then the bodies, so that a platform keeps its number as bodies come and go.
    solids: Vec<Solid>,
}

impl Crowd {
    pub fn new(stage: &Stage, bodies: Vec<Body>) -> Self {
        Self { solids: stage.platforms.iter().copied().chain(bodies.iter().map(Body::solid)).collect(), bodies }
    }

    /// What the body at `index` meets.
    pub fn world_of<'a>(&'a self, index: usize, stage: &'a Stage) -> MovingWorld<'a> {
        stage.world.with_moving(&self.solids).without(stage.platforms.len() + index)
    }

    pub fn update(&mut self, index: usize, body: Body, stage: &Stage) {
        self.solids[stage.platforms.len() + index] = body.solid();
        self.bodies[index] = body;
    }

    /// Whose body a hit's solid is.
    pub fn owner(&self, solid: u64, stage: &Stage) -> Option<BodyId> {
        let index = stage.world.with_moving(&self.solids).moving_index(solid)?;
        Some(self.bodies[index.checked_sub(stage.platforms.len())?].id)
    }

    /// Where to put `new`: where it is if no other body is in the way, or else the nearest free place.
    pub fn free_place(&self, new: Body, stage: &Stage) -> Vec3 {
        let others: Vec<Solid> = self.bodies.iter().filter(|body| body.id != new.id).map(Body::solid).collect();
        let Ok(others) = ParryWorld::new(others, []) else { return new.center };
        let drop = if matches!(new.id, BodyId::Pawn(_, Pawn::Drone)) { 0.0 } else { DROP };
        let is_free = |place: &Vec3| {
            others.overlap(&new.shape, (*place).into()).is_none()
                && others.sweep(&new.shape, (*place).into(), Vec3::NEG_Y.into(), drop).is_none()
        };
        if is_free(&new.center) {
            return new.center;
        }

        let level = stage.world.with_moving(&stage.platforms);
        let has_ground = |place: Vec3| level.cast_ray(place.into(), Vec3::NEG_Y.into(), DROP + 1.0).is_some();
        let is_as_good = |place: &Vec3| {
            let (direction, distance) = (*place - new.center).normalize_and_length();
            level.sweep(&new.shape, new.center.into(), direction.into(), distance).is_none()
                && (has_ground(*place) || !has_ground(new.center))
        };
        let spacing = SPACING.max(3.0 * new.radius());
        let rings = (1..=RINGS).flat_map(|ring| {
            let offset = Vec3::NEG_X * spacing * f32::from(ring);
            (0..8_u8).map(move |turn| new.center + Quat::from_rotation_y(FRAC_PI_4 * f32::from(turn)) * offset)
        });
        let above = (1..=RINGS).map(|storey| new.center + Vec3::Y * (DROP + 2.0) * f32::from(storey));
        rings.filter(is_as_good).chain(above).find(is_free).unwrap_or(new.center)
    }
}
