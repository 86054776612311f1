use glam::Vec3;
use keyloom_motion::{SKIN, World};

use crate::body::level;
use crate::floor::Floor;
use crate::{Body, Event, Mode, ModeInput};

/// An edge that meets the capsule's foot further out than this deflects it instead of catching it.
const LEAST_PERCH_NORMAL_Y: f32 = 0.5;

pub(crate) fn step(body: &mut Body, input: &ModeInput, world: &dyn World) -> Option<Mode> {
    let settings = body.settings;
    let across = input.root_motion.map_or_else(|| air_control(body, input), level);
    let before = body.velocity.y;
    let after = (before - settings.gravity * input.seconds).max(before.min(-settings.terminal_speed));

    // Moving at the step's mean velocity traces the exact parabola.
    let mean = across.with_y(before.midpoint(after));
    let mut supported = false;
    let mut touched = false;
    let left = body.slide(body.shape(), mean, input.seconds, world, |hit| {
        touched = true;
        supported |= hit.normal[1] > 0.0;
        hit.normal.into()
    });
    let velocity = left + Vec3::Y * (after - mean.y);
    // A steep slope turns no speed upward, or it could be run up in hops.
    body.velocity = body.in_plane(if touched { velocity.with_y(velocity.y.min(after.max(0.0))) } else { velocity });

    // Having slid on, it may be above the floor that it met by as much as it moved.
    let floor = supported.then(|| Floor::find(body, SKIN + across.length() * input.seconds, world))??;
    let normal = Vec3::from(floor.hit.normal);
    let glances = floor.perched && (normal.y < LEAST_PERCH_NORMAL_Y || across.dot(normal) > 0.0) && left.y < -0.01;
    let still_rising = after > 0.0 && (floor.perched || after > left.y - 0.01 || after > across.length());
    if glances || still_rising {
        return None;
    }
    floor.stand(body);
    body.velocity = if left.y.abs() < 0.01 { level(left) } else { across };
    body.events.push(Event::Landed { speed: (-after).max(0.0), floor: floor.hit });
    Some(Mode::Walking)
}

/// Input adds speed in its direction only up to its share of the ground speed, and never adds to momentum beyond that.
fn air_control(body: &Body, input: &ModeInput) -> Vec3 {
    let settings = &body.settings;
    let velocity = level(body.velocity);
    let (direction, strength) = body.in_plane(input.level_wish()).normalize_and_length();
    let most = input.ground_speed * settings.air_control * strength;
    let gain =
        (most - velocity.dot(direction)).clamp(0.0, settings.acceleration * settings.air_control * input.seconds);
    if strength == 0.0 { velocity } else { (velocity + direction * gain).clamp_length_max(velocity.length().max(most)) }
}
