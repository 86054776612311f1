use glam::Vec3;
use keyloom_motion::{Hit, SKIN, World};

use super::ground_velocity;
use crate::body::level;
use crate::floor::{Floor, ground_below};
use crate::{Body, Mode, ModeInput};

/// Keeps a step of exactly the limit on the right side of rounding.
const STEP_SLACK: f32 = 0.002;
/// A walker whose floor is unknown, as after a teleport, takes one this near.
const SETTLING_REACH: f32 = 0.05;

/// Makes sure that a walker has a floor.
pub(crate) fn settle(body: &mut Body, world: &dyn World) -> Option<Floor> {
    if body.floor.is_none() {
        Floor::find(body, SETTLING_REACH, world)?.stand(body);
    }
    body.floor
}

pub(crate) fn step(body: &mut Body, input: &ModeInput, world: &dyn World) -> Option<Mode> {
    let Some(floor) = settle(body, world) else { return Some(Mode::Falling) };
    let (start, wanted) = (body.position, ground_velocity(body, input));
    let blocked = walk_along(body, floor.normal, wanted, input.seconds, world);

    if blocked {
        let plain = (body.position, body.velocity, body.events.len());
        body.position = start;
        if step_up(body, floor, wanted, input.seconds, world)
            && (body.position - plain.0).dot(wanted) > 0.01 * wanted.length_squared() * input.seconds
        {
            return None;
        }
        (body.position, body.velocity) = (plain.0, plain.1);
        body.events.truncate(plain.2);
    }

    // Over a crest the floor drops away by more than a step at speed.
    let reach = body.settings.step_height + STEP_SLACK + (start - body.position).length();
    let lowest = floor.height.min(body.feet().y + body.settings.radius) - reach;
    match Floor::find(body, reach, world) {
        Some(next) if next.height >= lowest && !is_leaving_ledge(body, next, world) => {
            // A perch that is too high is not a way up, so it never becomes the base for the next step.
            Floor { height: next.height.min(floor.height + reach), ..next }.stand(body);
            None
        }
        _ => Some(Mode::Falling),
    }
}

/// Moves along the floor's plane at the full level speed. Returns whether something too steep was in the way.
fn walk_along(body: &mut Body, floor: Vec3, wanted: Vec3, seconds: f32, world: &dyn World) -> bool {
    let settings = body.settings;
    let mut blocked = false;
    let along = wanted.with_y(-level(wanted).dot(floor) / floor.y);
    let left = body.slide(body.shape(), along, seconds, world, |hit| {
        let normal = Vec3::from(hit.normal);
        if settings.is_walkable(hit.normal) {
            return normal;
        }
        blocked = true;
        // As a wall square to the floor, so that sliding along it neither climbs nor digs.
        normal.reject_from_normalized(floor).normalize_or(normal)
    });
    body.velocity = if blocked { level(left).clamp_length_max(wanted.length()) } else { wanted };
    blocked
}

/// Up, across and down. Returns whether that ended on a floor no more than a step higher.
fn step_up(body: &mut Body, floor: Floor, wanted: Vec3, seconds: f32, world: &dyn World) -> bool {
    let highest = floor.height + body.settings.step_height + STEP_SLACK;
    let rise = (highest + SKIN - body.feet().y).max(0.0);
    let rise =
        body.sweep(body.position, Vec3::Y, rise, world).map_or(rise, |ceiling| (ceiling.distance - SKIN).max(0.0));
    body.position.y += rise;
    walk_along(body, Vec3::Y, wanted, seconds, world);

    let Some(hit) = body.sweep(body.position, Vec3::NEG_Y, rise + 2.0 * SKIN, world) else { return false };
    let next = Floor::from_hit(body, hit, world)
        .or_else(|| is_bevel(body, hit, highest, world).then(|| Floor::flat(hit, floor.height)));
    next.filter(|_| hit.point[1] <= highest).map(|next| next.stand(body)).is_some()
}

/// Whether a steep face is only the side of a step, with a top no higher than `highest`.
fn is_bevel(body: &Body, face: Hit, highest: f32, world: &dyn World) -> bool {
    let ahead = Vec3::from(face.point) - level(face.normal).normalize_or_zero() * body.settings.radius;
    ground_below(body, ahead.with_y(highest), highest - face.point[1], world).is_some()
}

/// Going off an edge with more than a step below it, where following the edge round would drag the body down.
fn is_leaving_ledge(body: &Body, floor: Floor, world: &dyn World) -> bool {
    let away = level(floor.hit.normal).normalize_or_zero();
    let beyond = Vec3::from(floor.hit.point) + away * body.settings.radius / 2.0;
    floor.perched
        && body.velocity.dot(away) > 0.01 + 0.1 * body.velocity.length()
        && ground_below(body, beyond, body.settings.step_height + STEP_SLACK, world).is_none()
}
