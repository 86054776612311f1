use glam::Vec3;
use keyloom_motion::{Hit, SKIN, World};

use super::ground_velocity;
use crate::body::level;
use crate::find_floor::ground_below;
use crate::floor::Floor;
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
    let start = body.position;
    let wanted = ground_velocity(body, input);
    let blocked = walk_along(body, floor.normal, wanted, input.seconds, world);

    if blocked {
        let plain = (body.position, body.velocity, body.events.len());
        body.position = start;
        if step_up(body, floor, wanted, input.seconds, world) {
            // Half way up it goes on. To begin it needs real headway, or it would bob up and down in a corner.
            let headway = (body.position - plain.0).dot(wanted) > 0.0 && body.velocity.length() > 0.3 * wanted.length();
            if floor.perched || headway {
                return None;
            }
        }
        // Stopped dead, it stays put: backing off by the skin each step would slip it off an edge.
        body.position = if (plain.0 - start).dot(wanted) > 0.0 { plain.0 } else { start };
        body.velocity = plain.1;
        body.events.truncate(plain.2);
    }

    // Over a crest the floor drops away by more than a step at speed.
    let reach = body.settings.step_height + STEP_SLACK + (start - body.position).length();
    let lowest = floor.height - reach;
    let still_on_bevel = || bevel(body, body.sweep(body.position, Vec3::NEG_Y, reach, world)?, floor, world);
    match Floor::find(body, reach, world).or_else(|| floor.bevel.then(still_on_bevel)?) {
        Some(next) if next.height >= lowest && !is_leaving_ledge(body, next, world) => {
            next.stand(body);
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
    let next = Floor::from_hit(body, hit, world).or_else(|| bevel(body, hit, floor, world));
    next.filter(|_| hit.point[1] <= highest && has_room_over(body, hit, world)).map(|next| next.stand(body)).is_some()
}

/// Whether it could go on over the edge that it has come down on. Without that it would pop up and drop back for ever.
fn has_room_over(body: &Body, edge: Hit, world: &dyn World) -> bool {
    let inward = -level(edge.normal).normalize_or_zero();
    body.settings.is_walkable(edge.normal)
        || body
            .sweep(body.position, inward, body.settings.radius / 4.0, world)
            .is_none_or(|wall| body.settings.is_walkable(wall.normal) || inward.dot(wall.normal.into()) > -0.2)
}

/// A steep face as a floor, if it is only the side of a step up from `floor`.
fn bevel(body: &Body, face: Hit, floor: Floor, world: &dyn World) -> Option<Floor> {
    let highest = floor.height + body.settings.step_height + STEP_SLACK;
    let ahead = Vec3::from(face.point) - level(face.normal).normalize_or_zero() * body.settings.radius;
    let top = ground_below(body, ahead.with_y(highest), (highest - face.point[1]).max(0.0), world);
    top.map(|_| Floor { bevel: true, ..Floor::flat(face, floor.height) })
}

/// Going off an edge with more than a step below it, where following the edge round would drag the body down.
fn is_leaving_ledge(body: &Body, floor: Floor, world: &dyn World) -> bool {
    let away = level(floor.hit.normal).normalize_or_zero();
    let beyond = Vec3::from(floor.hit.point) + away * body.settings.radius / 2.0;
    floor.perched
        && body.velocity.dot(away) > 0.01 + 0.1 * body.velocity.length()
        && ground_below(body, beyond, body.settings.step_height + STEP_SLACK, world).is_none()
}
