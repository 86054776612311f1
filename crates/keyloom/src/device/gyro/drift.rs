//! Learns what a gyroscope reports while it lies still.

use std::time::Duration;

use crate::base::vector::Vector;

/// A still pad's rate stays this close to its mean, in degrees a second. Hands shake more.
const NOISE: f32 = 1.5;
/// A still pad's gravity stays this close to where it was, which is about two degrees.
const TILT: f32 = 0.035;
/// A faster turn, in degrees a second, is a real one however steady it is.
const LARGEST: f32 = 8.0;
const STILL_TIME: Duration = Duration::from_secs(1);
/// Drift changes slowly, so a change of more degrees a second than this may be a slow pan, and must last longer.
const LIKELY_CHANGE: f32 = 1.0;
const DOUBTFUL_STILL_TIME: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, Default)]
pub(super) struct Drift {
    learned: Option<Vector>,
    still: Option<Stillness>,
}

/// A run of reports that are all alike.
#[derive(Clone, Copy, Debug)]
struct Stillness {
    length: Duration,
    mean_rate: Vector,
    down: Vector,
}

impl Drift {
    /// In degrees a second.
    pub fn rate(&self) -> Vector {
        self.learned.unwrap_or_default()
    }

    /// `down` has length 1, or is zero if it is unknown.
    pub fn observe(&mut self, interval: Duration, rate: Vector, down: Vector) {
        let goes_on =
            |still: &Stillness| (rate - still.mean_rate).length() <= NOISE && (down - still.down).length() <= TILT;
        let mut still =
            self.still.filter(goes_on).unwrap_or(Stillness { length: Duration::ZERO, mean_rate: rate, down });
        still.length += interval;
        if !interval.is_zero() {
            still.mean_rate += (rate - still.mean_rate) * interval.div_duration_f32(still.length);
        }
        let is_doubtful = self.learned.is_some_and(|learned| (still.mean_rate - learned).length() > LIKELY_CHANGE);
        let is_long_enough = still.length >= if is_doubtful { DOUBTFUL_STILL_TIME } else { STILL_TIME };
        if is_long_enough && still.mean_rate.length() <= LARGEST {
            self.learned = Some(still.mean_rate);
        }
        self.still = (!is_long_enough).then_some(still);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Feeds it yaw rates at 100 reports a second, and gives the drift.
    fn feed(drift: &mut Drift, reports: u32, yaw: impl Fn(f32) -> f32) -> f32 {
        for report in 0..reports {
            drift.observe(Duration::from_millis(10), Vector::x(yaw(report as f32)), Vector::ZERO);
        }
        drift.rate().0[0]
    }

    #[test]
    fn a_second_of_stillness_teaches_the_mean_of_the_noise() {
        let noisy = |report: f32| 2.0 + 0.4 * (report * 2.0).sin();
        let mut drift = Drift::default();
        assert_eq!(feed(&mut drift, 99, noisy), 0.0);
        assert!((feed(&mut drift, 1, noisy) - 2.0).abs() < 0.01);
    }

    #[test]
    fn hands_and_steady_turns_teach_nothing() {
        assert_eq!(feed(&mut Drift::default(), 1000, |report| 1.0 + 3.0 * (report / 2.0).sin()), 0.0);
        assert_eq!(feed(&mut Drift::default(), 1000, |_| 20.0), 0.0);
    }

    #[test]
    fn a_slow_tilt_teaches_nothing() {
        let mut drift = Drift::default();
        for report in 0..300 {
            let (sine, cosine) = (report as f32 * 0.04).to_radians().sin_cos();
            drift.observe(Duration::from_millis(10), Vector([0.0, 4.0, 0.0]), Vector([0.0, -cosine, sine]));
        }
        assert_eq!(drift.rate(), Vector::ZERO);
    }

    #[test]
    fn a_large_change_must_last() {
        let mut drift = Drift::default();
        assert_eq!(feed(&mut drift, 100, |_| 0.5), 0.5);
        assert_eq!(feed(&mut drift, 499, |_| 4.0), 0.5);
        assert_eq!(feed(&mut drift, 1, |_| 4.0), 4.0);
    }
}
