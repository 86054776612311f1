use std::time::Duration;

use glam::Vec3;
use keyloom_motion::{Axes, Carry, Pose, SettingsError, Shape, Stepper, Tick, World};

use crate::attitude::Attitude;
use crate::body::Body;
use crate::{DroneIntent, DroneSettings};

/// A flying box with six degrees of freedom.
///
/// A clone is a complete saved state: given the same updates, it does exactly the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Drone {
    settings: DroneSettings,
    stepper: Stepper,
    movement: Axes,
    roll: Axes,
    attitude: Attitude,
    body: Body,
}

impl Drone {
    /// A drone at rest.
    ///
    /// # Errors
    /// Names a setting that is out of range, or a pose that is not finite.
    pub fn new(settings: DroneSettings, pose: Pose) -> Result<Self, SettingsError> {
        settings.validate()?;
        SettingsError::check_finite("position", &pose.position)?;
        SettingsError::check_finite("pose", &[pose.yaw, pose.pitch, pose.roll])?;
        Ok(Self {
            settings,
            stepper: Stepper::default(),
            movement: Axes::default(),
            roll: Axes::default(),
            attitude: Attitude::new(pose),
            body: Body::new(pose.position.into()),
        })
    }

    /// Flies for `dt`, and uses up the intent's look.
    pub fn update(&mut self, dt: Duration, intent: &mut DroneIntent, world: &(impl World + ?Sized)) {
        // The ground has already moved to where it is at the update's end, so the drone first catches up with it.
        let mut carry = self.body.carrier(world);
        self.ride(carry, dt.min(Stepper::LONGEST_UPDATE), world);

        let latest = intent.controls();
        let look = std::mem::take(&mut intent.look);
        let mut stepper = self.stepper;
        stepper.run(dt, &mut intent.earlier, latest, look, |tick| match tick {
            Tick::Controls(controls) => {
                self.movement.set(controls.movement);
                self.roll.set([controls.roll, 0.0, 0.0]);
            }
            Tick::Look(look) => self.attitude.look(look, self.settings.style),
            Tick::Step { left } => {
                let movement = self.movement.take();
                self.attitude.step(movement, self.roll.take()[0], &self.settings);
                self.body.step(movement, self.attitude.axes(self.settings.style), &self.settings, world);
                self.change_carrier(&mut carry, left, world);
            }
        });
        self.stepper = stepper;
    }

    /// The body as it should be drawn: between the last two steps, with all look applied.
    pub fn pose(&self) -> Pose {
        self.placed(self.attitude.drawn_body(self.settings.style, self.stepper.blend()))
    }

    /// What a [`SpringArm`](keyloom_motion::SpringArm) should follow: the body in free style, and the level look
    /// direction in tilt style.
    pub fn camera_mount(&self) -> Pose {
        self.placed(self.attitude.drawn_camera(self.settings.style, self.stepper.blend()))
    }

    /// The centre after the last step. With [`shape`](Self::shape), it is what other bodies should meet.
    pub fn position(&self) -> [f32; 3] {
        self.body.position.into()
    }

    /// The collision box, turned as it was in the last step.
    pub fn shape(&self) -> Shape {
        self.body.shape(self.attitude.axes(self.settings.style), &self.settings)
    }

    /// Metres a second, in the world's axes. On moving ground, it is relative to that ground.
    pub fn velocity(&self) -> [f32; 3] {
        self.body.velocity.into()
    }

    /// Whether it is within its clearance of the ground.
    pub fn is_grounded(&self) -> bool {
        self.body.is_grounded()
    }

    /// The settings in use.
    pub fn settings(&self) -> &DroneSettings {
        &self.settings
    }

    /// Changes the settings in flight.
    ///
    /// # Errors
    /// Names a setting that is out of range, and keeps the old ones.
    pub fn set_settings(&mut self, settings: DroneSettings) -> Result<(), SettingsError> {
        settings.validate()?;
        self.settings = settings;
        Ok(())
    }

    /// Puts it somewhere else, at rest.
    ///
    /// # Errors
    /// The pose is not finite, and the drone stays where it was.
    pub fn teleport(&mut self, pose: Pose) -> Result<(), SettingsError> {
        *self = Self { stepper: self.stepper, ..Self::new(self.settings, pose)? };
        Ok(())
    }

    fn ride(&mut self, carry: Option<Carry>, time: Duration, world: &(impl World + ?Sized)) {
        let Some(carry) = carry else { return };
        self.body.ride(carry, time.as_secs_f32(), &self.shape(), world);
        self.attitude.look([carry.turn(time.as_secs_f32()), 0.0], self.settings.style);
    }

    /// After a landing or a lift-off with `left` of the update to come, that time is spent with the new ground and not
    /// with the old.
    fn change_carrier(&mut self, carry: &mut Option<Carry>, left: Duration, world: &(impl World + ?Sized)) {
        let next = self.body.carrier(world);
        if next.map(|next| next.solid()) == carry.map(|carry| carry.solid()) {
            return;
        }
        self.ride(carry.map(|carry| carry.level().reversed()), left, world);
        self.ride(next.map(Carry::level), left, world);
        let velocity = |carry: Option<Carry>| carry.map_or(Vec3::ZERO, |carry| carry.level().velocity().into());
        self.body.velocity += velocity(*carry) - velocity(next);
        *carry = next;
    }

    fn placed(&self, angles: Pose) -> Pose {
        let Body { last_position, position, .. } = self.body;
        Pose { position: (last_position + (position - last_position) * self.stepper.blend()).into(), ..angles }
    }
}
