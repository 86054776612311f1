//! A value that goes along a path of directions.

use crate::support::{Case, case, on_either};

/// `act` is on the D-pad, and `other` on `o`.
fn motion(parameters: &str) -> Case {
    on_either("bool", "pad.dpad", &format!("triggers = [{{ motion = {{ {parameters} }} }}]"))
}

/// In `0 2; 10 o`, a digit moves the D-pad there, and `o` taps that key.
fn moves(script: &str) -> String {
    let line = |line: &str| match line.trim().split_once(' ').unwrap() {
        (time, "o") => format!("{time} +o; {time} -o"),
        (time, rest) => match rest.parse::<i32>() {
            Ok(digit) => format!("{time} set pad.dpad {} {}", (digit - 1) % 3 - 1, (digit - 1) / 3 - 1),
            Err(_) => line.to_owned(),
        },
    };
    script.split(';').map(line).collect::<Vec<_>>().join(";")
}

const FIREBALL: &str = "path = '236', then = 'other'";
const RUSH: &str = "path = '46', then = 'other', charge = '500ms'";

#[test]
fn it_fires_with_its_action_and_uses_the_movement_up() {
    motion(FIREBALL).play(&moves("0 2; 10 3; 20 6; 20 o; 30 o")).edges("act", "flash@20");
    motion(FIREBALL).play(&moves("0 2; 10 3; 20 6; 30 2; 40 o; 50 3; 60 6; 70 o")).edges("act", "flash@40 flash@70");
}

#[test]
fn the_time_runs_from_leaving_the_first_direction() {
    motion(FIREBALL).play(&moves("0 2; 2000 3; 2010 6; 2299 o")).edges("act", "flash@2299");
    motion(FIREBALL).play(&moves("0 2; 2000 3; 2010 6; 2300 o")).edges("act", "");
}

#[test]
fn a_direction_that_lasts_no_time_does_not_count() {
    motion(FIREBALL).play(&moves("0 2; 0 3; 20 6; 30 o")).edges("act", "");
    motion(FIREBALL).play(&moves("0 2; 10 3; 10 6; 30 o")).edges("act", "");
    motion(FIREBALL).play(&moves("0 2; 10 3; 20 6; 20 5; 30 o")).edges("act", "");
}

#[test]
fn with_no_action_it_fires_at_the_end_of_the_path() {
    motion("path = '656'").play(&moves("0 6; 50 5; 100 6; 900 5")).edges("act", "flash@100");
    motion("path = '2', charge = '300ms'").play(&moves("0 2; 100 1; 900 5")).edges("act", "flash@300");
}

#[test]
fn a_charge_counts_as_left_when_its_neighbours_are() {
    motion(RUSH).play(&moves("0 4; 100 1; 500 6; 799 o")).edges("act", "flash@799");
    motion(RUSH).play(&moves("0 1; 499 6; 510 o")).edges("act", "");
    motion(RUSH).play(&moves("0 4; 300 5; 310 4; 700 6; 710 o")).edges("act", "");
    motion(RUSH).play(&moves("0 4; 300 5; 300 4; 700 6; 710 o")).edges("act", "flash@710");
}

#[test]
fn it_picks_up_a_held_direction() {
    motion(FIREBALL)
        .play(&moves("0 context add modal; 0 2; 50 context remove modal; 60 3; 70 6; 80 o"))
        .edges("act", "flash@80");
}

#[test]
fn a_forced_end_clears_what_it_has_seen() {
    for end in ["30 context add modal; 40 context remove modal", "30 focus lost; 40 focus gained", "30 reset act"] {
        motion(FIREBALL).play(&moves(&format!("0 2; 10 3; 20 6; {end}; 50 o"))).edges("act", "");
    }
    motion(FIREBALL).play(&moves("0 2; 10 3; 20 6; 25 5; 30 disconnect pad; 50 o")).edges("act", "");
}

#[test]
fn a_change_of_sides_clears_it_even_if_the_direction_stays() {
    let dragon = case("act = { type = 'bool', triggers = [{ motion = '623' }] }", "act = 'pad.dpad'")
        .context("left", "bindings.act = { input = 'pad.dpad', modifiers = [{ negate = 'x' }] }")
        .context("alike", "bindings.act = 'pad.dpad'");
    dragon.play(&moves("0 6; 10 2; 20 context remove game; 20 context add left; 30 1")).edges("act", "");
    dragon.play(&moves("0 6; 10 2; 20 context remove game; 20 context add alike; 30 3")).edges("act", "flash@30");
}

#[test]
fn an_input_that_is_not_live_is_not_neutral() {
    motion("path = '5', then = 'other'")
        .context("cover", "priority = 1; blocks = ['pad']")
        .play(&moves("10 o; 20 6; 30 5; 40 context add cover; 50 o"))
        .edges("act", "flash@10");
}

#[test]
fn through_an_action_it_picks_up_and_is_cleared_as_on_the_device() {
    let actions = "stick = 'axis2d'; other = 'bool'
        act = { type = 'bool', triggers = [{ motion = { path = '236', then = 'other' } }] }";
    let built = case(actions, "stick = 'pad.dpad'; other = 'o'; act = 'action:stick'");
    built.play(&moves("0 focus lost; 0 2; 50 focus gained; 60 3; 70 6; 80 o")).edges("act", "flash@80");
    for end in ["30 disconnect pad", "25 5; 30 disconnect pad", "25 5; 30 focus lost; 40 focus gained"] {
        built.play(&moves(&format!("0 2; 10 3; 20 6; {end}; 50 o"))).edges("act", "");
    }
}
