//! The built-in modes. Each moves the body for one step, and returns the mode to change to, if any.

pub(crate) mod falling;
pub(crate) mod nav_walking;
pub(crate) mod swimming;
pub(crate) mod walking;

use glam::Vec3;
use keyloom_motion::{Pose, World, ease};

use crate::body::level;
use crate::{Body, CharacterSettings, Mode, ModeInput};

impl ModeInput {
    /// The movement on the level, in the world's axes.
    pub(crate) fn level_wish(&self) -> Vec3 {
        let [forward, right] = self.level_movement;
        Pose { yaw: self.control.yaw, ..Pose::default() }.to_world([forward, right, 0.0]).into()
    }

    /// The movement with forward along the view, and up along the world's.
    pub(crate) fn free_wish(&self) -> Vec3 {
        let [forward, right, up] = self.movement;
        let wish = Vec3::from(self.control.to_world([forward, right, 0.0])) + Vec3::Y * up;
        wish.clamp_length_max(Vec3::from(self.movement).length())
    }
}

pub(crate) fn fly(body: &mut Body, input: &ModeInput, world: &dyn World) -> Option<Mode> {
    let steered = || steer(body, body.velocity, input.free_wish(), body.settings.fly_speed, input.seconds);
    body.velocity = input.root_motion.map_or_else(steered, Vec3::from);
    body.advance(input.seconds, world);
    None
}

fn ground_velocity(body: &Body, input: &ModeInput) -> Vec3 {
    let steered = || steer(body, level(body.velocity), input.level_wish(), input.ground_speed, input.seconds);
    body.in_plane(input.root_motion.map_or_else(steered, level))
}

/// Accelerates toward `wish` times `top_speed`. Friction bends the velocity round, and never costs top speed.
fn steer(body: &Body, velocity: Vec3, wish: Vec3, top_speed: f32, seconds: f32) -> Vec3 {
    let settings = &body.settings;
    let (direction, strength) = body.in_plane(wish).normalize_and_length();
    let top_speed = top_speed * strength;
    let speed = velocity.length();
    let allowed = if speed > top_speed { braked(speed, settings, seconds).max(top_speed) } else { top_speed };
    if strength == 0.0 {
        return velocity.clamp_length_max(allowed);
    }
    let turned = velocity.lerp(direction * speed, ease(settings.friction, seconds));
    (turned + direction * settings.acceleration * seconds).clamp_length_max(allowed)
}

pub(crate) fn braked(speed: f32, settings: &CharacterSettings, seconds: f32) -> f32 {
    (speed * (1.0 - ease(settings.friction, seconds)) - settings.braking * seconds).max(0.0)
}
