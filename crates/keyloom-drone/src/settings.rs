use keyloom_motion::{Setting, SpringArmSettings};
use serde::{Deserialize, Serialize};

keyloom_motion::settings! {
    /// How a drone flies, in metres, seconds and degrees. A file may leave out any field.
    pub struct DroneSettings {
        /// How the body's angles relate to its movement.
        style: Style = Style::Free;
        /// The collision box: width, height, length.
        size: [f32; 3] = [0.8, 0.24, 0.8], 0.01..=100.0;
        /// Top speed forward and sideways.
        speed: f32 = 10.0, 0.0..=1000.0;
        /// Top speed up and down.
        vertical_speed: f32 = 6.0, 0.0..=1000.0;
        /// The easing rate when speeding up, per second.
        acceleration: f32 = 3.5, 0.01..=1000.0;
        /// The easing rate when slowing down, per second.
        deceleration: f32 = 2.5, 0.01..=1000.0;
        /// Below this speed, a drone with no intent and no sink stops dead.
        stop_speed: f32 = 0.02, 0.0..=10.0;
        /// Degrees a second at full roll input.
        roll_speed: f32 = 120.0, 0.0..=3600.0;
        /// The easing rate back to level with no roll input, per second. 0 keeps the roll.
        level_rate: f32 = 4.0, 0.0..=1000.0;
        /// Within this many degrees of level, it snaps there.
        level_snap: f32 = 0.1, 0.0..=45.0;
        /// When the drone sinks.
        gravity: Gravity = Gravity::WhenIdle;
        /// The speed at which the inertia holds the sink.
        sink_speed: f32 = 0.4, 0.0..=1000.0;
        /// It is grounded within this height of the ground.
        ground_clearance: f32 = 0.15, 0.001..=100.0;
        /// The share of its speed that it keeps while grounded.
        ground_speed_factor: f32 = 0.3, 0.01..=1.0;
        /// The lean at full intent, in [`Style::Tilt`].
        tilt_angle: f32 = 25.0, 0.0..=89.0;
        /// The easing rate of the lean, per second.
        tilt_rate: f32 = 6.0, 0.01..=1000.0;
        /// In place of `tilt_angle`, for leaning forward and back.
        tilt_pitch_angle: Option<f32> = None, 0.0..=89.0;
        /// In place of `tilt_rate`, for leaning forward and back.
        tilt_pitch_rate: Option<f32> = None, 0.01..=1000.0;
        /// In place of `tilt_angle`, for leaning sideways.
        tilt_roll_angle: Option<f32> = None, 0.0..=89.0;
        /// In place of `tilt_rate`, for leaning sideways.
        tilt_roll_rate: Option<f32> = None, 0.01..=1000.0;
        /// For a [`SpringArm`](keyloom_motion::SpringArm) on [`Drone::camera_mount`](crate::Drone::camera_mount).
        camera: SpringArmSettings = SpringArmSettings::default();
    }
}

/// How a drone's angles relate to its movement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Style {
    /// It moves along its own axes: nose down and forward dives.
    #[default]
    Free,
    /// It leans into its movement, which follows the yaw alone. Look pitches the camera, and roll is unused.
    Tilt,
}

/// When a drone sinks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Gravity {
    /// While there is no move input.
    #[default]
    WhenIdle,
    /// Even while it is steered.
    Always,
    /// It hovers.
    Never,
}

impl Setting for Style {}
impl Setting for Gravity {}
