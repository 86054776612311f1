//! From a gamepad's motion sensors to how far it has turned.

mod drift;

use std::f32::consts::SQRT_2;
use std::time::Duration;

use self::drift::Drift;
use super::{DeviceEvent, EventSink, PadId};
use crate::base::vector::Vector;

/// Down, for a pad that lies on a table.
const FLAT: Vector = Vector([0.0, -1.0, 0.0]);
/// A longer wait for a report is a lost connection, and its rate says nothing about that time.
const LONGEST_GAP: Duration = Duration::from_millis(250);
/// The accelerometer also feels the hands, so it corrects gravity only over this many seconds.
const GRAVITY_TIME: f32 = 0.25;
/// Gravity is sent again once it has moved this far, which is about a degree.
const GRAVITY_STEP: f32 = 0.02;

/// Turns one gamepad's sensor reports into [`Gyro`](DeviceEvent::Gyro) and [`Gravity`](DeviceEvent::Gravity) events.
///
/// This is for writing an adapter. A gyroscope reports a slow turn even when it lies still, so this learns that drift
/// whenever the pad has been still for a second, and removes it.
///
/// ```
/// use std::time::Duration;
/// use keyloom::{Gyroscope, Input, Mapping, PadId};
///
/// let map = Mapping::from_toml("actions.yaw = 'axis1d'\ncontexts.game = { active = true, bindings.yaw = 'pad.gyro.x' }")?;
/// let mut input = Input::new(&map);
/// let mut gyroscope = Gyroscope::new(PadId(0));
/// let interval = Duration::from_millis(125);
///
/// // On the table it drifts to the right by 2 degrees a second.
/// for _ in 0..8 {
///     gyroscope.report(interval, [2.0, 0.0, 0.0], Some([0.0, 9.8, 0.0]), &mut input);
///     input.update(interval);
/// }
/// gyroscope.report(interval, [82.0, 0.0, 0.0], Some([0.0, 9.8, 0.0]), &mut input);
/// input.update(interval);
/// assert_eq!(input.value(map.action::<f32>("yaw")?), 10.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Gyroscope {
    pad: PadId,
    drift: Drift,
    /// Of length 1.
    down: Option<Vector>,
    sent_down: Vector,
}

impl Gyroscope {
    /// For a pad that has just been plugged in, with no drift known.
    pub fn new(pad: PadId) -> Self {
        Self { pad, drift: Drift::default(), down: None, sent_down: Vector::ZERO }
    }

    /// Takes one report, which came `interval` after the one before it. At most 250 ms of that count.
    ///
    /// - `rate` is in degrees a second: turning right, nose up, and right side down.
    /// - `acceleration` is in any unit, with x to the pad's right, y out of its face and z toward the player. On a
    ///   table it points along y. It is `None` for a pad with no accelerometer.
    ///
    /// A report with a number that is not finite is dropped.
    pub fn report(
        &mut self,
        interval: Duration,
        rate: [f32; 3],
        acceleration: Option<[f32; 3]>,
        sink: &mut impl EventSink,
    ) {
        let Some(rate) = Vector::finite(rate) else { return };
        let Some(acceleration) = Vector::finite(acceleration.unwrap_or_default()) else { return };
        let interval = interval.min(LONGEST_GAP);
        let turn = (rate - self.drift.rate()) * interval.as_secs_f32();
        let felt_down = (acceleration * -1.0).normalized();
        self.drift.observe(interval, rate, felt_down.unwrap_or_default());
        self.follow_gravity(interval, turn, felt_down);
        if let Some(down) = self.down.filter(|&down| (down - self.sent_down).length() > GRAVITY_STEP) {
            self.sent_down = down;
            sink.handle(DeviceEvent::Gravity(self.pad, down.to_public()));
        }
        if !turn.is_zero() {
            sink.handle(DeviceEvent::Gyro(self.pad, turn.to_public()));
        }
    }

    /// The drift that it has learned, in degrees a second.
    pub fn drift(&self) -> [f32; 3] {
        self.drift.rate().to_public()
    }

    /// The gyro moves gravity at once, and the accelerometer pulls it back to the truth.
    fn follow_gravity(&mut self, interval: Duration, turn: Vector, felt: Option<Vector>) {
        let Some(down) = self.down else {
            self.down = felt;
            return;
        };
        let [x, y, z] = down.0;
        let [yaw, pitch, roll] = turn.0.map(f32::to_radians);
        let turned = down + Vector([yaw * z - roll * y, pitch * z + roll * x, -pitch * y - yaw * x]);
        let pull = (interval.as_secs_f32() / GRAVITY_TIME).min(1.0);
        self.down = (turned + (felt.unwrap_or(turned) - turned) * pull).normalized().or(felt);
    }
}

/// One report's turn in "player space": about the vertical, whether the player makes it by yaw or by roll.
pub(crate) fn aim(turn: Vector, gravity: Option<Vector>) -> Vector {
    let [yaw, pitch, roll] = turn.0;
    let [_, down_y, down_z] = gravity.and_then(Vector::normalized).unwrap_or(FLAT).0;
    let about_vertical = -(yaw * down_y + roll * down_z);
    // The factor forgives 45 degrees between the player's idea of the vertical and the true one.
    let most = Vector::xy([yaw, roll]).length();
    Vector::xy([(about_vertical * SQRT_2).clamp(-most, most), pitch])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_near(found: Vector, expected: [f32; 3]) {
        assert!((found - Vector(expected)).length() < 0.01, "{found:?} is not {expected:?}");
    }

    #[test]
    fn a_flat_pad_aims_by_yaw_and_an_upright_one_by_roll() {
        let upright = Some(Vector([0.0, 0.0, 9.8]));
        assert_near(aim(Vector([3.0, 1.0, 0.0]), None), [3.0, 1.0, 0.0]);
        assert_near(aim(Vector([0.0, 0.0, 3.0]), None), [0.0; 3]);
        assert_near(aim(Vector([0.0, 1.0, -3.0]), upright), [3.0, 1.0, 0.0]);
        assert_near(aim(Vector([3.0, 0.0, 0.0]), upright), [0.0; 3]);
    }

    #[test]
    fn the_turn_is_boosted_up_to_its_true_size() {
        assert_near(aim(Vector([1.0, 0.0, 4.0]), None), [SQRT_2, 0.0, 0.0]);
        assert_near(aim(Vector([-4.0, 0.0, 3.0]), None), [-5.0, 0.0, 0.0]);
    }

    /// Where down is after each of these quarter turns from flat, by the gyro alone.
    fn down_after(rates: &[[f32; 3]]) -> Vector {
        let mut gyroscope = Gyroscope { down: Some(FLAT), ..Gyroscope::new(PadId(0)) };
        for &rate in rates {
            for _ in 0..250 {
                gyroscope.report(Duration::from_millis(4), rate, None, &mut |_| {});
            }
        }
        gyroscope.down.unwrap()
    }

    #[test]
    fn gravity_follows_the_turns() {
        let [right, nose_up, right_side_down] = [[90.0, 0.0, 0.0], [0.0, 90.0, 0.0], [0.0, 0.0, 90.0]];
        assert_near(down_after(&[right]), FLAT.0);
        assert_near(down_after(&[nose_up]), [0.0, 0.0, 1.0]);
        assert_near(down_after(&[right_side_down]), [1.0, 0.0, 0.0]);
        assert_near(down_after(&[nose_up, right]), [1.0, 0.0, 0.0]);
    }

    #[test]
    fn a_still_pad_sends_its_gravity_once_and_bad_numbers_send_nothing() {
        let mut gyroscope = Gyroscope::new(PadId(1));
        let mut events = Vec::new();
        for rate in [[0.0; 3], [f32::NAN; 3], [0.0; 3]] {
            gyroscope.report(Duration::from_millis(4), rate, Some([0.0, 9.8, 0.0]), &mut |event| events.push(event));
        }
        assert_eq!(events, [DeviceEvent::Gravity(PadId(1), FLAT.0)]);
    }
}
