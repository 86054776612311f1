use glam::Vec3;
use keyloom_motion::{Hit, Pose, Shape, World, push_out, rise_if_buried, slide, wrap_degrees};

use crate::floor::Floor;
use crate::{CharacterSettings, Event};

/// Keeps every sum of pushes finite.
const FASTEST: f32 = 1.0e4;

/// A character's capsule, as a [`CustomMode`](crate::CustomMode) sees it.
///
/// Its moves are swept, keep to the plane constraint and report their hits. A NaN or an infinity is ignored.
#[derive(Clone, Debug)]
pub struct Body {
    pub(crate) settings: CharacterSettings,
    pub(crate) position: Vec3,
    pub(crate) velocity: Vec3,
    pub(crate) yaw: f32,
    pub(crate) pitch: f32,
    pub(crate) is_crouched: bool,
    pub(crate) floor: Option<Floor>,
    pub(crate) plane: Option<Plane>,
    pub(crate) events: Vec<Event>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Plane {
    pub point: Vec3,
    pub normal: Vec3,
}

impl Body {
    /// The capsule's centre.
    pub fn position(&self) -> [f32; 3] {
        self.position.into()
    }

    /// Metres a second, with this step's forces and impulses already added.
    pub fn velocity(&self) -> [f32; 3] {
        self.velocity.into()
    }

    /// Sets the velocity.
    pub fn set_velocity(&mut self, velocity: [f32; 3]) {
        if let Some(velocity) = limited(velocity.into()) {
            self.velocity = self.in_plane(velocity);
        }
    }

    /// The way it faces, in degrees to the right of -Z.
    pub fn yaw(&self) -> f32 {
        self.yaw
    }

    /// Turns it at once.
    pub fn set_yaw(&mut self, yaw: f32) {
        if yaw.is_finite() {
            self.yaw = wrap_degrees(yaw);
        }
    }

    /// Whether the capsule is at its crouching height.
    pub fn is_crouched(&self) -> bool {
        self.is_crouched
    }

    /// The capsule's present height, with its caps.
    pub fn height(&self) -> f32 {
        let CharacterSettings { radius, height, crouch, .. } = self.settings;
        if self.is_crouched { (height * crouch.height_factor).max(2.0 * radius) } else { height }
    }

    /// The capsule.
    pub fn shape(&self) -> Shape {
        Shape::Capsule { radius: self.settings.radius, half_segment: self.height() / 2.0 - self.settings.radius }
    }

    /// The character's settings.
    pub fn settings(&self) -> &CharacterSettings {
        &self.settings
    }

    /// Moves at its velocity, sliding along what it hits and losing the velocity that goes into it.
    pub fn advance(&mut self, seconds: f32, world: &dyn World) {
        self.velocity = self.slide(self.shape(), self.velocity, seconds, world, |hit| hit.normal.into());
    }

    /// Moves by `offset`, sliding along what it hits, and keeps its velocity.
    pub fn shift(&mut self, offset: [f32; 3], world: &dyn World) {
        self.slide(self.shape(), offset.into(), 1.0, world, |hit| hit.normal.into());
    }

    pub(crate) fn new(settings: CharacterSettings, pose: Pose) -> Self {
        Self {
            settings,
            position: pose.position.into(),
            velocity: Vec3::ZERO,
            yaw: wrap_degrees(pose.yaw),
            pitch: 0.0,
            is_crouched: false,
            floor: None,
            plane: None,
            events: Vec::new(),
        }
    }

    /// Returns what is left of `velocity`.
    pub(crate) fn slide(
        &mut self,
        shape: Shape,
        velocity: Vec3,
        seconds: f32,
        world: &dyn World,
        mut surface: impl FnMut(&Hit) -> Vec3,
    ) -> Vec3 {
        let Some(velocity) = limited(velocity) else { return Vec3::ZERO };
        let moved = slide(world, &shape, self.position.into(), self.in_plane(velocity).into(), seconds, |hit| {
            if !self.events.iter().any(|event| matches!(event, Event::Hit(known) if known.solid == hit.solid)) {
                self.events.push(Event::Hit(*hit));
            }
            self.in_plane(surface(hit)).into()
        });
        self.position = moved.position.into();
        moved.velocity.into()
    }

    pub(crate) fn sweep(&self, from: Vec3, direction: Vec3, distance: f32, world: &dyn World) -> Option<Hit> {
        world.sweep(&self.shape(), from.into(), direction.into(), distance).filter(Hit::is_finite)
    }

    pub(crate) fn in_plane(&self, vector: Vec3) -> Vec3 {
        self.plane.map_or(vector, |plane| vector.reject_from_normalized(plane.normal))
    }

    /// Undoes a drift from the plane, as far as the solids allow.
    pub(crate) fn return_to_plane(&mut self, world: &dyn World) {
        let Some(plane) = self.plane else { return };
        let drift = (plane.point - self.position).project_onto_normalized(plane.normal);
        self.position =
            slide(world, &self.shape(), self.position.into(), drift.into(), 1.0, |hit| hit.normal).position.into();
    }

    pub(crate) fn leave_solids(&mut self, world: &dyn World) {
        let shape = self.shape();
        let position = self.position.into();
        let pushed = push_out(world, &shape, position);
        let free = Vec3::from(pushed.unwrap_or_else(|| rise_if_buried(world, &shape, position)));
        if pushed.is_none() && free.y > self.position.y {
            // Left to gather speed, a fall would outrun the rise.
            self.velocity.y = self.velocity.y.max(0.0);
        }
        if free.distance_squared(self.position) > 0.01 * 0.01 {
            self.floor = None;
        }
        self.position = free;
    }

    pub(crate) fn feet(&self) -> Vec3 {
        self.position - Vec3::Y * self.height() / 2.0
    }

    /// How far the centre is under water.
    pub(crate) fn depth(&self, world: &dyn World) -> Option<f32> {
        world
            .water_surface(self.position.into())
            .map(|surface| surface - self.position.y)
            .filter(|depth| depth.is_finite())
    }
}

/// The vector at a length that arithmetic can bear, or `None` if it is not finite.
pub(crate) fn limited(vector: Vec3) -> Option<Vec3> {
    vector.is_finite().then(|| vector / (vector.abs().max_element() / FASTEST).max(1.0))
}

pub(crate) fn level(vector: impl Into<Vec3>) -> Vec3 {
    vector.into().with_y(0.0)
}
