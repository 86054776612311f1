use std::time::Duration;

use keyloom_motion::{Axes, Pose, SettingsError, Stepper, Tick, World};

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
        let latest = intent.controls();
        let look = std::mem::take(&mut intent.look);
        self.stepper.run(dt, &mut intent.earlier, latest, look, |tick| match tick {
            Tick::Controls(controls) => {
                self.movement.set(controls.movement);
                self.roll.set([controls.roll, 0.0, 0.0]);
            }
            Tick::Look(look) => self.attitude.look(look, self.settings.style),
            Tick::Step => {
                let movement = self.movement.take();
                self.attitude.step(movement, self.roll.take()[0], &self.settings);
                self.body.step(movement, self.attitude.axes(self.settings.style), &self.settings, world);
            }
        });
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

    /// Metres a second, in the world's axes.
    pub fn velocity(&self) -> [f32; 3] {
        self.body.velocity.into()
    }

    /// Whether it is within its clearance of the ground.
    pub fn is_grounded(&self) -> bool {
        self.body.grounded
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

    fn placed(&self, angles: Pose) -> Pose {
        let Body { last_position, position, .. } = self.body;
        Pose { position: (last_position + (position - last_position) * self.stepper.blend()).into(), ..angles }
    }
}
