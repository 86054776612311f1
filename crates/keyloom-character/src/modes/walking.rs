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
    if let Some(obstacle) = walk_along(body, floor.normal, wanted, input.seconds, world) {
        let plain = Outcome::of(body);
        let stride = Stride { start, floor, wanted, seconds: input.seconds };
        if stride.step_over(body, obstacle, world) {
            // Half way up it goes on. To begin it needs real headway, or it would bob up and down in a corner.
            let headway =
                (body.position - plain.position).dot(wanted) > 0.0 && body.velocity.length() > 0.3 * wanted.length();
            if floor.perched || headway {
                return None;
            }
        }
        plain.restore(body);
        // Stopped dead, it stays put: backing off by the skin each step would slip it off an edge.
        if (plain.position - start).dot(wanted) <= 0.0 {
            body.position = start;
        }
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

/// Moves along the floor's plane at the full level speed. Returns the first thing in the way that is too steep.
fn walk_along(body: &mut Body, floor: Vec3, wanted: Vec3, seconds: f32, world: &dyn World) -> Option<Hit> {
    let settings = body.settings;
    let mut obstacle = None;
    let along = wanted.with_y(-level(wanted).dot(floor) / floor.y);
    let left = body.slide(body.shape(), along, seconds, world, |hit| {
        let normal = Vec3::from(hit.normal);
        if settings.is_walkable(hit.normal) {
            return normal;
        }
        obstacle.get_or_insert(*hit);
        // As a wall square to the floor, so that sliding along it neither climbs nor digs.
        normal.reject_from_normalized(floor).normalize_or(normal)
    });
    body.velocity = if obstacle.is_some() { level(left).clamp_length_max(wanted.length()) } else { wanted };
    obstacle
}

/// Where a try at a move left the body.
#[derive(Clone, Copy)]
struct Outcome {
    position: Vec3,
    velocity: Vec3,
    floor: Option<Floor>,
    events: usize,
}

impl Outcome {
    fn of(body: &Body) -> Self {
        Self { position: body.position, velocity: body.velocity, floor: body.floor, events: body.events.len() }
    }

    fn restore(self, body: &mut Body) {
        body.position = self.position;
        body.velocity = self.velocity;
        body.floor = self.floor;
        body.events.truncate(self.events);
    }
}

/// One step's move, which something has blocked.
struct Stride {
    start: Vec3,
    floor: Floor,
    wanted: Vec3,
    seconds: f32,
}

impl Stride {
    /// Returns whether it got onto a floor no more than a step higher.
    ///
    /// It lifts its feet by a whole step's height. If that bumps its head, as in a doorway, it lifts them only as far
    /// as the obstacle's top.
    fn step_over(&self, body: &mut Body, obstacle: Hit, world: &dyn World) -> bool {
        let events = body.events.len();
        let highest = self.floor.height + body.settings.step_height + STEP_SLACK;
        let stands = self.step_up(body, highest, highest, world);
        if stands && body.velocity == self.wanted {
            return true;
        }
        let Some(top) = top_of(body, obstacle, highest, world) else { return stands };
        let high = Outcome { events, ..Outcome::of(body) };
        body.events.truncate(events);
        if self.step_up(body, top + SKIN, highest, world)
            && (!stands || (body.position - high.position).dot(self.wanted) > 0.0)
        {
            return true;
        }
        high.restore(body);
        stands
    }

    /// Up until the feet are at `lift_to`, across, and down onto a floor no higher than `highest`.
    fn step_up(&self, body: &mut Body, lift_to: f32, highest: f32, world: &dyn World) -> bool {
        body.position = self.start;
        let rise = (lift_to + SKIN - body.feet().y).max(0.0);
        let rise =
            body.sweep(body.position, Vec3::Y, rise, world).map_or(rise, |ceiling| (ceiling.distance - SKIN).max(0.0));
        body.position.y += rise;
        walk_along(body, Vec3::Y, self.wanted, self.seconds, world);

        let Some(hit) = body.sweep(body.position, Vec3::NEG_Y, rise + 2.0 * SKIN, world) else { return false };
        let next = Floor::from_hit(body, hit, world).or_else(|| bevel(body, hit, self.floor, world));
        let Some(next) = next.filter(|_| hit.point[1] <= highest && has_room_over(body, hit, world)) else {
            return false;
        };
        next.stand(body);
        true
    }
}

/// The height of the floor just behind an obstacle's edge, or behind its bevel, if that is no higher than `highest`.
fn top_of(body: &Body, obstacle: Hit, highest: f32, world: &dyn World) -> Option<f32> {
    let reach = highest - obstacle.point[1];
    if reach < 0.0 {
        return None;
    }
    let inward = -level(obstacle.normal).normalize_or_zero();
    [0.01, body.settings.radius].into_iter().find_map(|depth| {
        let above = (Vec3::from(obstacle.point) + inward * depth).with_y(highest);
        Some(ground_below(body, above, reach + STEP_SLACK, world)?.point[1])
    })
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
