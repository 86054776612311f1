//! Motion, the wheel and the cursor.

use super::expect;
use crate::rig::Rig;

pub fn motion_has_its_sign_and_sum(rig: &mut Rig) -> anyhow::Result<()> {
    for step in [[7, 5], [7, 5], [7, 5], [-1, -25]] {
        rig.desktop.move_by(step)?;
    }
    rig.settle()?;
    expect("right and up", rig.game.report.sum("look").map(f32::round), [20.0, 10.0])
}
