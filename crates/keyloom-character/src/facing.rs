use glam::Vec3;
use keyloom_motion::wrap_degrees;

use crate::body::level;
use crate::{Body, ModeInput};

/// The one source that turns a character. It turns at the `turn_speed` setting.
///
/// A roll and a mode that [controls facing](crate::CustomMode::controls_facing) take over while they last.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Facing {
    /// Toward the move intent. With none it keeps its facing.
    #[default]
    Movement,
    /// Toward the control rotation's yaw, so that it strafes.
    Control,
    /// Toward an AI's focus. With none it keeps its facing.
    Focus(Option<Focus>),
    /// Toward this yaw, in degrees.
    Yaw(f32),
}

/// What an AI looks at.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Focus {
    /// A place, which it turns to and stays level.
    Point([f32; 3]),
    /// Another body's centre, which it also pitches toward.
    Pawn([f32; 3]),
}

impl Facing {
    pub(crate) fn turn(self, body: &mut Body, input: &ModeInput) {
        let (yaw, pitch) = match self {
            Self::Movement => (yaw_of(body.in_plane(input.level_wish())), 0.0),
            Self::Control => (Some(input.control.yaw), 0.0),
            Self::Yaw(yaw) => (Some(yaw), 0.0),
            Self::Focus(None) => (None, body.pitch),
            Self::Focus(Some(Focus::Point(point))) => (yaw_of(Vec3::from(point) - body.position), 0.0),
            Self::Focus(Some(Focus::Pawn(point))) => {
                let toward = Vec3::from(point) - body.position;
                (yaw_of(toward), toward.y.atan2(level(toward).length()).to_degrees())
            }
        };
        let most = body.settings.turn_speed * input.seconds;
        if let Some(yaw) = yaw {
            body.set_yaw(body.yaw + wrap_degrees(yaw - body.yaw).clamp(-most, most));
        }
        if pitch.is_finite() {
            body.pitch += (pitch - body.pitch).clamp(-most, most);
        }
    }
}

fn yaw_of(direction: Vec3) -> Option<f32> {
    (level(direction).length_squared() > 1.0e-10).then(|| direction.x.atan2(-direction.z).to_degrees())
}
