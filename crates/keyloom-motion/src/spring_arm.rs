use std::time::Duration;

use glam::{Quat, Vec3};

use crate::{Hit, Pose, SKIN, SettingsError, Shape, World, ease};

crate::settings! {
    /// How a [`SpringArm`] follows.
    pub struct SpringArmSettings {
        /// From the mount to the camera, in metres.
        length: f32 = 5.0, 0.0..=1000.0;
        /// Degrees added to the mount's pitch. Negative looks down from above.
        pitch: f32 = -10.0, -89.0..=89.0;
        /// The time constant, in seconds, with which the camera trails the mount's position. 0 is rigid.
        lag: f32 = 0.0, 0.0..=10.0;
        /// The room that the camera keeps around itself, in metres.
        radius: f32 = 0.1, 0.001..=10.0;
        /// How fast the arm grows back once the way is clear, per second. It pulls in at once.
        return_rate: f32 = 6.0, 0.01..=1000.0;
    }
}

/// A camera on an arm behind a body, which pulls in when something is in the way.
#[derive(Clone, Debug, PartialEq)]
pub struct SpringArm {
    settings: SpringArmSettings,
    last_mount: Option<Vec3>,
    trail: Vec3,
    /// The share of the arm that is out.
    extension: f32,
    camera: Pose,
}

impl SpringArm {
    /// An arm that starts at full length wherever it is first asked to follow.
    ///
    /// # Errors
    /// Names a setting that is out of range.
    pub fn new(settings: SpringArmSettings) -> Result<Self, SettingsError> {
        settings.validate()?;
        Ok(Self { settings, last_mount: None, trail: Vec3::ZERO, extension: 1.0, camera: Pose::default() })
    }

    /// Forgets the lag and any pulling in. Call it after a teleport.
    pub fn reset(&mut self) {
        self.last_mount = None;
        self.trail = Vec3::ZERO;
        self.extension = 1.0;
    }

    /// Follows `mount` for one frame and returns the camera. A mount that is not finite leaves it where it was.
    pub fn follow(&mut self, dt: Duration, mount: Pose, world: &(impl World + ?Sized)) -> Pose {
        if !mount.is_finite() {
            return self.camera;
        }
        let seconds = dt.as_secs_f32();
        let pivot = Vec3::from(mount.position);
        self.lag_behind(pivot, seconds);

        // Angles stay as they are when there is no roll, even past the vertical, where a conversion would flip them.
        let view = if mount.roll == 0.0 {
            Pose { pitch: mount.pitch + self.settings.pitch, ..mount }
        } else {
            let rotation = mount.quat() * Quat::from_rotation_x(self.settings.pitch.to_radians());
            Pose::from_rotation(mount.position, rotation.to_array())
        };
        let arm = self.trail - Vec3::from(view.forward()) * self.settings.length;
        self.extension += (1.0 - self.extension) * ease(self.settings.return_rate, seconds);
        if let (direction, length @ SKIN..) = arm.normalize_and_length() {
            let probe = Shape::sphere(self.settings.radius);
            if let Some(hit) = world.sweep(&probe, mount.position, direction.into(), length).filter(Hit::is_finite) {
                self.extension = self.extension.min(hit.distance / length);
            }
        }
        self.camera = Pose { position: (pivot + arm * self.extension).into(), ..view };
        self.camera
    }

    /// The exact solution for a mount that moved steadily through the frame, so the lag is the same at any rate.
    fn lag_behind(&mut self, pivot: Vec3, seconds: f32) {
        let moved = pivot - self.last_mount.replace(pivot).unwrap_or(pivot);
        if self.settings.lag < 1.0e-6 {
            return;
        }
        let closed = ease(1.0 / self.settings.lag, seconds);
        let kept = if seconds > 0.0 { closed * self.settings.lag / seconds } else { 1.0 };
        let trail = self.trail * (1.0 - closed) - moved * kept;
        self.trail = if trail.is_finite() { trail } else { Vec3::ZERO };
    }
}
