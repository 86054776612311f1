//! Being carried by a moving solid, through one update.
//!
//! The world shows a solid where it is at the update's end. So the body is first carried for the whole update, and its
//! steps then happen as seen from that solid. That stays true after a jump, until the update ends or it lands elsewhere.

use std::time::Duration;

use glam::Vec3;
use keyloom_motion::{Carry, Stepper, World};

use crate::movement::Movement;

pub(crate) struct Ride {
    /// The last that the body rested on.
    solid: Option<u64>,
    /// How that moves, if it does.
    carry: Option<Carry>,
}

impl Ride {
    /// Also returns the degrees that the body has been turned to the right.
    pub fn begin(movement: &mut Movement, dt: Duration, world: &dyn World) -> (Self, f32) {
        let solid = movement.surface().map(|surface| surface.solid);
        let carry = solid.and_then(|solid| Carry::at(world, solid, movement.body.position()));
        (Self { solid, carry }, movement.carry(carry, dt.as_secs_f32(), world))
    }

    /// Follows a change of surface with `left` of the update to come. Returns the degrees turned.
    pub fn follow(&mut self, movement: &mut Movement, left: Duration, world: &dyn World) -> f32 {
        let Some(surface) = movement.surface() else { return 0.0 };
        if self.solid.replace(surface.solid) == Some(surface.solid) {
            return 0.0;
        }
        let new = Carry::at(world, surface.solid, movement.body.position());
        let old = std::mem::replace(&mut self.carry, new).map(Carry::level);
        let new = new.map(Carry::level);
        movement.body.velocity += movement.body.in_plane(velocity_of(old) - velocity_of(new));
        // A step runs ahead of what is drawn, and has already covered this much of what is left.
        let seconds = left.as_secs_f32() - Stepper::SECONDS;
        movement.carry(old.map(Carry::reversed), seconds, world) + movement.carry(new, seconds, world)
    }

    /// A body that has left the solid keeps the solid's velocity, which its own steps apply from the next one on.
    pub fn end(self, movement: &mut Movement, until_step: Duration, world: &dyn World) {
        if self.carry.is_some() && movement.surface().is_none() {
            movement.carry(self.carry.map(Carry::level), until_step.as_secs_f32(), world);
            let velocity = movement.body.velocity + velocity_of(self.carry);
            movement.body.set_velocity(velocity.into());
        }
    }
}

fn velocity_of(carry: Option<Carry>) -> Vec3 {
    carry.map_or(Vec3::ZERO, |carry| carry.velocity().into())
}
