//! Keys, modifiers, focus and layouts.

use std::time::Duration;

use super::expect;
use crate::desktop::W;
use crate::rig::Rig;

/// The servers are set to start repeating after 100 ms.
const LONG_ENOUGH_TO_REPEAT: Duration = Duration::from_millis(500);

pub fn a_repeating_key_fires_once(rig: &mut Rig) -> anyhow::Result<()> {
    rig.desktop.press(W)?;
    rig.run_frames_for(LONG_ENOUGH_TO_REPEAT)?;
    rig.desktop.release(W)?;
    rig.settle()?;
    expect("presses", rig.game.report.count("walk", "Fired"), 1)?;
    expect("releases", rig.game.report.count("throw", "Fired"), 1)
}

pub fn losing_focus_ends_a_key_without_its_release(rig: &mut Rig) -> anyhow::Result<()> {
    rig.desktop.press(W)?;
    rig.run_until("the press", |game| game.report.count("walk", "Fired") == 1)?;
    rig.take_focus()?;
    expect("ends of the walk", rig.game.report.count("walk", "Completed"), 1)?;
    rig.give_focus()?;
    rig.desktop.release(W)?;
    rig.settle()?;
    expect("ends of walks", rig.game.report.count("walk", "Completed"), rig.game.report.count("walk", "Fired"))?;
    expect("throws", rig.game.report.count("throw", "Fired"), 0)
}

pub fn prompts_show_the_layout(rig: &mut Rig) -> anyhow::Result<()> {
    expect("prompts", rig.game.status.prompts.each_ref().map(String::as_str), ["W", "1"])
}
