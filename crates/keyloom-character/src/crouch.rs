//! Crouching shortens the capsule from above: the feet stay where they are.

use glam::Vec3;
use keyloom_motion::{SKIN, Stepper, World, ease};

use crate::Body;

/// The easing rate with which the eyes follow the capsule, per second.
const EYE_RATE: f32 = 14.0;

/// Crouches, or stands up if there is room. Returns how far the centre has risen.
pub(crate) fn set_crouched(body: &mut Body, crouched: bool, world: &dyn World) -> f32 {
    if crouched == body.is_crouched {
        return 0.0;
    }
    let before = body.height();
    let growth = body.settings.height - before;
    if !crouched && body.sweep(body.position, Vec3::Y, growth + SKIN, world).is_some() {
        return 0.0;
    }
    body.is_crouched = crouched;
    let rise = (body.height() - before) / 2.0;
    body.position.y += rise;
    rise
}

/// How far below their standing height the eyes are. The capsule changes at once, but a camera should not.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct EyeDrop {
    last: f32,
    now: f32,
}

impl EyeDrop {
    pub fn step(&mut self, body: &Body) {
        let target = body.settings.height - body.height();
        self.last = self.now;
        self.now += (target - self.now) * ease(EYE_RATE, Stepper::SECONDS);
        if (target - self.now).abs() < SKIN {
            self.now = target;
        }
    }

    /// The eyes' height above the capsule's centre.
    pub fn eye_height(&self, body: &Body, blend: f32) -> f32 {
        let drop = self.last + (self.now - self.last) * blend;
        body.settings.eye_height + (body.settings.height - body.height()) / 2.0 - drop
    }
}
