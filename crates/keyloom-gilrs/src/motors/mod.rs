//! Rumble.

cfg_select! {
    target_os = "linux" => {
        mod direct;
        use direct::PadMotors;
    }
    _ => {
        mod effect;
        use effect::PadMotors;
    }
}

use std::fmt;
use std::time::Duration;

use gilrs::{GamepadId, Gilrs};

use crate::identity::Connection;

/// Whether the motors are run by gilrs's own thread.
pub(crate) const NEEDS_GILRS_THREAD: bool = !cfg!(target_os = "linux");

/// The kernel counts 16 bits of milliseconds.
const LONGEST: Duration = Duration::from_millis(u16::MAX as u64);

/// Those of each pad that has been asked to rumble, or `None` if it has none. They stop when they are dropped.
#[derive(Default)]
pub(crate) struct AllMotors(Vec<(Connection, Option<PadMotors>)>);

impl AllMotors {
    pub(crate) fn set(&mut self, gilrs: &mut Gilrs, gamepad: GamepadId, strength: [f32; 2], length: Duration) {
        let connection = Connection::of(&gilrs.gamepad(gamepad));
        let index = self.0.iter().position(|(known, _)| *known == connection).unwrap_or_else(|| {
            self.0.push((connection, PadMotors::open(&gilrs.gamepad(gamepad))));
            self.0.len() - 1
        });
        if let Some(motors) = &mut self.0[index].1 {
            motors.set(gilrs, strength.map(|motor| (motor * f32::from(u16::MAX)).round() as u16), length.min(LONGEST));
        }
    }

    pub(crate) fn forget_unplugged(&mut self, gilrs: &Gilrs) {
        self.0.retain(|(known, _)| gilrs.gamepads().any(|(_, gamepad)| Connection::of(&gamepad) == *known));
    }
}

impl fmt::Debug for AllMotors {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("AllMotors").finish_non_exhaustive()
    }
}
