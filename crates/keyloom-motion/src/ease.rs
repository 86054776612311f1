/// The share of the remaining gap that an exponential approach at `rate` (per second) closes in `seconds`.
///
/// Unlike a fixed share a frame, two short steps close exactly as much as one long one.
///
/// ```
/// let mut zoom = 1.0;
/// zoom += (2.0 - zoom) * keyloom_motion::ease(8.0, 0.5);
/// assert!((zoom - 1.98).abs() < 0.01);
/// ```
pub fn ease(rate: f32, seconds: f32) -> f32 {
    -(-rate * seconds).exp_m1()
}

/// Eases an angle in degrees toward `target`, the short way round.
pub fn ease_angle(angle: f32, target: f32, rate: f32, seconds: f32) -> f32 {
    wrap_degrees(angle + wrap_degrees(target - angle) * ease(rate, seconds))
}

/// The same angle, above -180 and at most 180 degrees.
pub fn wrap_degrees(angle: f32) -> f32 {
    let angle = angle % 360.0;
    if angle > 180.0 {
        angle - 360.0
    } else if angle <= -180.0 {
        angle + 360.0
    } else {
        angle
    }
}
