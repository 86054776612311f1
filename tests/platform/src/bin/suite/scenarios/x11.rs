//! What only happens on X11.

use keyloom_platform::Command;

use super::expect;
use crate::desktop::W;
use crate::rig::{POINTER_HOME, Rig};

pub fn a_global_hotkey_keeps_the_focus_and_the_cursor(rig: &mut Rig) -> anyhow::Result<()> {
    rig.game.run(Command::GrabCursor)?;
    rig.desktop.press(W)?;
    rig.run_until("the press", |game| game.report.count("walk", "Fired") == 1)?;
    rig.desktop.grab_keyboard()?;
    rig.desktop.release(W)?;
    rig.desktop.ungrab_keyboard()?;
    rig.settle()?;
    expect("releases", rig.game.report.count("throw", "Fired"), 1)?;
    expect("the grab", rig.game.status.is_cursor_grabbed, true)
}

pub fn a_program_that_keeps_the_keyboard_has_taken_the_focus(rig: &mut Rig) -> anyhow::Result<()> {
    rig.game.run(Command::GrabCursor)?;
    rig.desktop.grab_keyboard()?;
    rig.run_until("the loss of focus", |game| !game.status.has_focus)?;
    expect("the grab", rig.game.status.is_cursor_grabbed, false)?;
    rig.desktop.ungrab_keyboard()?;
    rig.run_until("the focus", |game| game.status.has_focus)
}

pub fn a_remote_desktop_moves_by_its_steps(rig: &mut Rig) -> anyhow::Result<()> {
    let [x, y] = POINTER_HOME;
    rig.game.run(Command::GrabCursor)?;
    for step in 1..=4 {
        rig.desktop.move_to([x + 10 * step, y - 5 * step])?;
    }
    rig.settle()?;
    // The first step only shows what kind of device it is.
    expect("right and up", rig.game.report.sum("look"), [30.0, 15.0])
}
