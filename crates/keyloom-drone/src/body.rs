use glam::{Quat, Vec3};
use keyloom_motion::{Carry, Hit, Pose, Shape, Stepper, World, ease, push_out, rise_if_buried, slide};

use crate::{DroneSettings, Gravity};

/// A surface steeper than about 45 degrees is a wall, not ground.
const LEAST_GROUND_NORMAL_Y: f32 = 0.7;

/// The drone's box and its movement.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Body {
    pub position: Vec3,
    pub last_position: Vec3,
    pub velocity: Vec3,
    /// What is within its clearance below it.
    ground: Option<Hit>,
    /// Lifting off on its side or back, where its own up would return it to the ground.
    righting: bool,
    /// The box's rotation, which lags the attitude where there is no room to turn.
    hull: Option<Quat>,
}

impl Body {
    pub fn new(position: Vec3) -> Self {
        Self { position, last_position: position, velocity: Vec3::ZERO, ground: None, righting: false, hull: None }
    }

    pub fn is_grounded(&self) -> bool {
        self.ground.is_some()
    }

    pub fn shape(&self, axes: Pose, settings: &DroneSettings) -> Shape {
        let rotation = self.hull.map_or_else(|| axes.rotation(), |hull| hull.to_array());
        Shape::Cuboid { half_size: settings.size.map(|side| side / 2.0), rotation }
    }

    /// How its ground moves, if it does.
    pub fn carrier(&self, world: &(impl World + ?Sized)) -> Option<Carry> {
        Carry::at(world, self.ground?.solid, self.position.into())
    }

    /// Moves with its ground. What is drawn moves as far, so that it does not trail the ground.
    pub fn ride(&mut self, carry: Carry, seconds: f32, shape: &Shape, world: &(impl World + ?Sized)) {
        let offset = Vec3::from(carry.apply(world, shape, self.position.into(), seconds)) - self.position;
        self.position += offset;
        self.last_position += offset;
    }

    pub fn step(&mut self, movement: [f32; 3], axes: Pose, settings: &DroneSettings, world: &(impl World + ?Sized)) {
        self.last_position = self.position;
        let hull = self.turn_hull(Quat::from_array(axes.rotation()), settings, world);
        let fall = (-self.velocity.y * Stepper::SECONDS).max(0.0);
        let ground = world
            .sweep(&hull, self.position.into(), Vec3::NEG_Y.into(), settings.ground_clearance + fall)
            .filter(|hit| hit.is_finite() && hit.normal[1] >= LEAST_GROUND_NORMAL_Y);
        self.ground = ground.filter(|hit| hit.distance <= settings.ground_clearance);

        self.accelerate(movement, axes, settings);
        let mut velocity = self.velocity;
        if let Some(Hit { distance, .. }) = ground {
            // However fast it comes down, it stops just inside the clearance.
            velocity.y = velocity.y.max(-(distance - settings.ground_clearance * 0.98).max(0.0) / Stepper::SECONDS);
        }
        let moved = slide(world, &hull, self.position.into(), velocity.into(), Stepper::SECONDS, |hit| hit.normal);
        self.position = moved.position.into();
        self.velocity = moved.velocity.into();
    }

    /// Turning can swing a corner into a wall, so the box is pushed clear, or else keeps its last rotation.
    fn turn_hull(&mut self, rotation: Quat, settings: &DroneSettings, world: &(impl World + ?Sized)) -> Shape {
        let half_size = Vec3::from(settings.size) / 2.0;
        let hull = |rotation: Quat| Shape::Cuboid { half_size: half_size.into(), rotation: rotation.to_array() };
        // What the box holds at any rotation. A push out of a narrow corner can be long, and must leave room for it.
        let core = Shape::sphere(half_size.min_element());
        for candidate in [Some(rotation), self.hull].into_iter().flatten() {
            let Some(free) = push_out(world, &hull(candidate), self.position.into()) else { continue };
            let (direction, distance) = (Vec3::from(free) - self.position).normalize_and_length();
            let is_turn = self.hull.is_some_and(|last| last != candidate);
            if is_turn
                && distance > 0.0
                && world.sweep(&core, self.position.into(), direction.into(), distance).is_some()
            {
                continue;
            }
            self.position = free.into();
            self.hull = Some(candidate);
            return hull(candidate);
        }
        let hull = hull(self.hull.unwrap_or(rotation));
        self.position = rise_if_buried(world, &hull, self.position.into()).into();
        hull
    }

    fn accelerate(&mut self, movement: [f32; 3], axes: Pose, settings: &DroneSettings) {
        let [forward, right, up] = movement;
        let idle = movement == [0.0; 3];
        let level = Vec3::from(axes.to_world([forward, right, 0.0])) * settings.speed;
        self.righting = (self.is_grounded() || self.righting) && up > 0.0 && axes.up()[1] < 0.01;
        let mut target = if self.is_grounded() {
            (level + Vec3::Y * up * settings.vertical_speed) * settings.ground_speed_factor
        } else {
            level + if self.righting { Vec3::Y } else { axes.up().into() } * up * settings.vertical_speed
        };
        let speeding_up = !idle && self.velocity.dot(target) <= target.length_squared();
        let sinks = match settings.gravity {
            Gravity::WhenIdle => idle,
            Gravity::Always => true,
            Gravity::Never => false,
        } && !self.is_grounded()
            && settings.sink_speed > 0.0;
        if sinks {
            target.y -= settings.sink_speed;
        }

        let rate = if speeding_up { settings.acceleration } else { settings.deceleration };
        self.velocity = self.velocity.lerp(target, ease(rate, Stepper::SECONDS));
        if self.is_grounded() {
            self.velocity.y = self.velocity.y.max(0.0);
        }
        if idle && !sinks && self.velocity.length() < settings.stop_speed {
            self.velocity = Vec3::ZERO;
        }
    }
}
