use glam::{Quat, Vec2};
use keyloom_motion::{Pose, Stepper, ease, wrap_degrees};

use crate::{DroneSettings, Style};

const STEEPEST_PITCH: f32 = 89.0;

/// Which way the drone points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Attitude {
    /// What look and roll steer: the body in free style, the camera in tilt style. Its position is unused.
    aim: Pose,
    last_roll_step: f32,
    /// Pitch and roll in tilt style.
    lean: Vec2,
    last_lean: Vec2,
}

impl Attitude {
    pub fn new(pose: Pose) -> Self {
        let aim = Pose {
            position: [0.0; 3],
            yaw: wrap_degrees(pose.yaw),
            pitch: pose.pitch.clamp(-STEEPEST_PITCH, STEEPEST_PITCH),
            roll: wrap_degrees(pose.roll),
        };
        Self { aim, last_roll_step: 0.0, lean: Vec2::ZERO, last_lean: Vec2::ZERO }
    }

    pub fn look(&mut self, [right, up]: [f32; 2], style: Style) {
        if self.aim.roll == 0.0 || style == Style::Tilt {
            self.aim.pitch += up;
        } else if up != 0.0 {
            let turn = Quat::from_rotation_x(self.short_of_vertical(up.to_radians()));
            self.aim = Pose::from_rotation([0.0; 3], (Quat::from_array(self.aim.rotation()) * turn).to_array());
        }
        self.aim.pitch = self.aim.pitch.clamp(-STEEPEST_PITCH, STEEPEST_PITCH);
        self.aim.yaw = wrap_degrees(self.aim.yaw + right);
    }

    /// As much of a turn about the body's right, in radians, as keeps the nose within the steepest pitch.
    fn short_of_vertical(&self, turn: f32) -> f32 {
        // Through the turn, the nose's height is a sine wave of this amplitude.
        let nose = self.aim.forward()[1];
        let top = self.aim.up()[1];
        let amplitude = nose.hypot(top);
        let highest = STEEPEST_PITCH.to_radians().sin();
        if amplitude <= highest {
            return turn;
        }
        let phase = nose.atan2(top.abs());
        let limit = (highest / amplitude).asin();
        ((phase + turn * top.signum()).clamp(-limit, limit) - phase) * top.signum()
    }

    pub fn step(&mut self, [forward, right, _]: [f32; 3], roll: f32, settings: &DroneSettings) {
        let tilts = settings.style == Style::Tilt;
        self.last_lean = self.lean;
        let angles =
            [settings.tilt_pitch_angle, settings.tilt_roll_angle].map(|own| own.unwrap_or(settings.tilt_angle));
        let rates = [settings.tilt_pitch_rate, settings.tilt_roll_rate].map(|own| own.unwrap_or(settings.tilt_rate));
        let lean = if tilts { Vec2::new(-forward, right) * Vec2::from(angles) } else { Vec2::ZERO };
        self.lean += (lean - self.lean) * Vec2::from(rates.map(|rate| ease(rate, Stepper::SECONDS)));
        if lean == Vec2::ZERO && self.lean.length() < settings.level_snap {
            self.lean = Vec2::ZERO;
        }

        self.last_roll_step = if roll != 0.0 && !tilts {
            roll * settings.roll_speed * Stepper::SECONDS
        } else if self.aim.roll.abs() < settings.level_snap || tilts {
            -self.aim.roll
        } else {
            -self.aim.roll * ease(settings.level_rate, Stepper::SECONDS)
        };
        self.aim.roll = wrap_degrees(self.aim.roll + self.last_roll_step);
    }

    /// The axes that the drone moves along and collides with. A lean is no part of them, so it never changes height.
    pub fn axes(&self, style: Style) -> Pose {
        match style {
            Style::Free => self.aim,
            Style::Tilt => Pose { yaw: self.aim.yaw, ..Pose::default() },
        }
    }

    pub fn drawn_body(&self, style: Style, blend: f32) -> Pose {
        match style {
            Style::Free => Pose { roll: wrap_degrees(self.aim.roll - self.last_roll_step * (1.0 - blend)), ..self.aim },
            Style::Tilt => {
                let lean = self.last_lean.lerp(self.lean, blend);
                Pose { pitch: lean.x, roll: lean.y, ..self.aim }
            }
        }
    }

    pub fn drawn_camera(&self, style: Style, blend: f32) -> Pose {
        match style {
            Style::Free => self.drawn_body(style, blend),
            Style::Tilt => Pose { roll: 0.0, ..self.aim },
        }
    }
}
