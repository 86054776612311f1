//! What must come out the same through every adapter, on every platform.

mod keyboard;
mod mouse;
mod times;

use std::fmt::Debug;

use anyhow::ensure;

use crate::rig::Rig;

type Scenario = fn(&mut Rig) -> anyhow::Result<()>;

macro_rules! named {
    ($($scenario:path,)*) => { &[$((stringify!($scenario), $scenario),)*] };
}

pub const ALL: &[(&str, Scenario)] = named![
    times::the_source_is_the_platforms_own,
    times::a_tap_and_a_hold_are_told_apart_inside_one_frame,
    times::keys_buttons_the_wheel_and_motion_keep_their_spacing,
    times::typing_elsewhere_upsets_no_time,
    keyboard::a_repeating_key_fires_once,
    keyboard::losing_focus_ends_a_key_without_its_release,
    keyboard::prompts_show_the_layout,
    mouse::motion_has_its_sign_and_sum,
    mouse::a_grabbed_cursor_counts_motion_once,
    mouse::one_click_of_the_wheel_is_one_notch,
];

fn expect<T: PartialEq + Debug>(what: &str, actual: T, expected: T) -> anyhow::Result<()> {
    ensure!(actual == expected, "{what}: expected {expected:?}, but got {actual:?}");
    Ok(())
}
