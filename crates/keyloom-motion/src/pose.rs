use glam::{EulerRot, Quat, Vec3};
use serde::{Deserialize, Serialize};

/// Where something is and which way it faces. With all angles zero it faces -Z.
///
/// The angles are degrees, applied as yaw, then pitch, then roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    /// The centre.
    pub position: [f32; 3],
    /// Positive to the right.
    pub yaw: f32,
    /// Positive nose up.
    pub pitch: f32,
    /// Positive right side down.
    pub roll: f32,
}

impl Pose {
    /// Level and facing -Z.
    pub fn at(position: [f32; 3]) -> Self {
        Self { position, ..Self::default() }
    }

    /// The pose with this unit quaternion, given as x, y, z, w.
    pub fn from_rotation(position: [f32; 3], rotation: [f32; 4]) -> Self {
        let (yaw, pitch, roll) = Quat::from_array(rotation).to_euler(EulerRot::YXZ);
        Self { position, yaw: -yaw.to_degrees(), pitch: pitch.to_degrees(), roll: -roll.to_degrees() }
    }

    /// The rotation as a unit quaternion: x, y, z, w.
    pub fn rotation(&self) -> [f32; 4] {
        self.quat().to_array()
    }

    /// The unit vector out of the nose.
    pub fn forward(&self) -> [f32; 3] {
        (self.quat() * Vec3::NEG_Z).into()
    }

    /// The unit vector out of the right side.
    pub fn right(&self) -> [f32; 3] {
        (self.quat() * Vec3::X).into()
    }

    /// The unit vector out of the top.
    pub fn up(&self) -> [f32; 3] {
        (self.quat() * Vec3::Y).into()
    }

    /// Turns (forward, right, up) along this pose's axes into a world vector.
    pub fn to_world(&self, [forward, right, up]: [f32; 3]) -> [f32; 3] {
        (self.quat() * Vec3::new(right, up, -forward)).into()
    }

    /// Whether no number is NaN or infinite.
    pub fn is_finite(&self) -> bool {
        Vec3::from(self.position).is_finite() && Vec3::new(self.yaw, self.pitch, self.roll).is_finite()
    }

    pub(crate) fn quat(&self) -> Quat {
        Quat::from_euler(EulerRot::YXZ, -self.yaw.to_radians(), self.pitch.to_radians(), -self.roll.to_radians())
    }
}
