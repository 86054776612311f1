use glam::Vec3;
use keyloom_motion::{SKIN, Shape, World};

use super::ground_velocity;
use crate::body::level;
use crate::{Body, Mode, ModeInput, NavSurface};

pub(crate) fn height_at(surface: &dyn NavSurface, body: &Body) -> Option<f32> {
    let feet = body.feet();
    surface.height(feet.into()).filter(|height| (height - feet.y).abs() <= body.settings.height)
}

pub(crate) fn step(body: &mut Body, surface: &dyn NavSurface, input: &ModeInput, world: &dyn World) -> Option<Mode> {
    if height_at(surface, body).is_none() {
        return Some(Mode::Walking);
    }
    let start = body.position;
    let wanted = ground_velocity(body, input);
    // At the surface's edge it goes on along whichever axis stays on it.
    for velocity in [wanted, wanted * Vec3::X, wanted * Vec3::Z, Vec3::ZERO] {
        body.velocity = slide_above_steps(body, velocity, input.seconds, world);
        if let Some(height) = height_at(surface, body) {
            body.position.y = height + body.height() / 2.0 + SKIN;
            break;
        }
        body.position = start;
    }
    None
}

/// A navigation surface only roughly follows the floor, so walls are met with the capsule's legs left out.
fn slide_above_steps(body: &mut Body, velocity: Vec3, seconds: f32, world: &dyn World) -> Vec3 {
    let half_segment = body.height() / 2.0 - body.settings.radius;
    let lift = (body.settings.step_height / 2.0).min(half_segment);
    let shape = Shape::Capsule { radius: body.settings.radius, half_segment: half_segment - lift };
    body.position.y += lift;
    let left = body.slide(shape, velocity, seconds, world, |hit| level(hit.normal));
    body.position.y -= lift;
    level(left)
}
