//! Motion, the wheel and the cursor.

use keyloom_platform::Command;

use super::expect;
use crate::desktop::WHEEL_UP;
use crate::rig::Rig;

pub fn motion_has_its_sign_and_sum(rig: &mut Rig) -> anyhow::Result<()> {
    for step in [[7, 5], [7, 5], [7, 5], [-1, -25]] {
        rig.desktop.move_by(step)?;
    }
    rig.settle()?;
    expect("right and up", rig.game.report.sum("look").map(f32::round), [20.0, 10.0])
}

pub fn a_grabbed_cursor_counts_motion_once(rig: &mut Rig) -> anyhow::Result<()> {
    rig.game.run(Command::GrabCursor)?;
    rig.settle()?;
    expect("the grab", rig.game.status.is_cursor_grabbed, true)?;
    // A nested compositor makes motion from the difference between the outer pointer and its own, which is locked.
    rig.desktop.move_by([7, 5])?;
    rig.settle()?;
    expect("right and up", rig.game.report.sum("look").map(f32::round), [7.0, -5.0])
}

pub fn one_click_of_the_wheel_is_one_notch(rig: &mut Rig) -> anyhow::Result<()> {
    rig.desktop.click(WHEEL_UP)?;
    rig.settle()?;
    expect("notches", rig.game.report.sum("zoom")[0], 1.0)?;
    expect("presses", rig.game.report.count("notch", "Fired"), 1)
}
