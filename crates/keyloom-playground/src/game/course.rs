//! The timed course: the clock starts at the first gate and stops at the last.

use std::time::Duration;

use glam::Vec3;

use crate::level::{Gate, orientation};

/// One player's progress.
#[derive(Default)]
pub struct Run {
    /// The index of the gate to pass next.
    pub next: usize,
    /// The time so far, while a run is under way.
    pub clock: Option<Duration>,
    pub last: Option<Duration>,
    pub best: Option<Duration>,
}

impl Run {
    /// Follows a move that took `dt`. Returns the run's time if that finished it.
    pub fn advance(&mut self, gates: &[Gate], from: Vec3, to: Vec3, dt: Duration) -> Option<Duration> {
        self.clock = self.clock.map(|clock| clock + dt);
        // Timed within the frame, so that a result does not depend on the frame rate.
        let since_crossing = dt.mul_f32(1.0 - crossing(gates.get(self.next)?, from, to)?);
        let time = self.clock.get_or_insert(since_crossing).saturating_sub(since_crossing);
        self.next += 1;
        if self.next < gates.len() {
            return None;
        }
        *self = Self { last: Some(time), best: Some(self.best.map_or(time, |best| best.min(time))), ..Self::default() };
        Some(time)
    }

    pub fn abandon(&mut self) {
        self.next = 0;
        self.clock = None;
    }
}

/// How far along the move it goes through the ring, from either side.
fn crossing(gate: &Gate, from: Vec3, to: Vec3) -> Option<f32> {
    let normal = orientation(gate.yaw, 0.0, 0.0) * Vec3::Z;
    let [before, after] = [from, to].map(|point| (point - gate.center).dot(normal));
    let fraction = ((before > 0.0) != (after > 0.0)).then(|| before / (before - after))?;
    (from.lerp(to, fraction).distance(gate.center) <= gate.radius).then_some(fraction)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Flies 40 m along -Z past gates at 10 and 30 m, `x` to one side of them.
    fn fly(run: &mut Run, x: f32, frames: u16, seconds: f32) -> Option<Duration> {
        let gates = [-10.0, -30.0].map(|z| Gate { center: Vec3::Z * z, radius: 2.0, yaw: 0.0 });
        let at = |frame: u16| Vec3::new(x, 0.0, -40.0 * f32::from(frame) / f32::from(frames));
        let dt = Duration::from_secs_f32(seconds / f32::from(frames));
        (0..frames).find_map(|frame| run.advance(&gates, at(frame), at(frame + 1), dt))
    }

    #[test]
    fn a_run_is_timed_from_the_first_gate_to_the_last_at_any_frame_rate() {
        for frames in [7, 120, 577] {
            let time = fly(&mut Run::default(), 1.9, frames, 4.0).unwrap();
            assert!((time.as_secs_f32() - 2.0).abs() < 1e-3, "{frames} frames: {time:?}");
        }
    }

    #[test]
    fn passing_beside_a_gate_does_not_count() {
        let mut run = Run::default();
        assert_eq!(fly(&mut run, 2.1, 100, 4.0), None);
        assert_eq!((run.next, run.clock), (0, None));
    }

    #[test]
    fn a_slower_run_leaves_the_best_time() {
        let mut run = Run::default();
        let [fast, slow] = [4.0, 8.0].map(|seconds| fly(&mut run, 0.0, 100, seconds));
        assert!(fast < slow);
        assert_eq!((run.best, run.last), (fast, slow));
    }
}
