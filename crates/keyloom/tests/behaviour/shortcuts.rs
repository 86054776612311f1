//! Buttons joined by `+`.

use crate::support::{Case, case, on_either, single};

fn editor() -> Case {
    case(
        "back = 'bool'; save = 'bool'; save_as = 'bool'; export = 'bool'",
        "back = 's'; save = 'ctrl+s'; save_as = 'ctrl+shift+s'; export = 'alt+s'",
    )
}

#[test]
fn it_matches_only_when_the_last_button_goes_down_last() {
    editor()
        .play("0 +s; 20 +ctrl; 40 -s; 60 +s; 80 -s")
        .edges("back", "on@0 completed@40")
        .edges("save", "on@60 completed@80");
    editor().play("0 +shift; 10 +ctrl; 20 +s").edges("save_as", "on@20");
}

#[test]
fn it_ends_when_any_button_goes_up_and_does_not_come_back() {
    editor().play("0 +ctrl+s; 20 -ctrl; 40 +ctrl; 60 -s").edges("save", "on@0 completed@20").edges("back", "");
}

#[test]
fn either_side_keeps_it_held() {
    editor()
        .play("0 +left_ctrl; 10 +s; 20 +right_ctrl; 30 -left_ctrl; 40 -right_ctrl")
        .edges("save", "on@10 completed@40");
    single("bool", "'left_ctrl+s'").play("0 +right_ctrl; 10 +s").edges("act", "");
}

#[test]
fn shorter_matches_stay_silent_until_the_button_is_released() {
    editor()
        .play("0 +ctrl+shift+s; 20 -shift; 40 -s; 60 +s; 70 -ctrl; 80 -s; 90 +s")
        .edges("save_as", "on@0 completed@20")
        .edges("save", "on@60 completed@70")
        .edges("back", "on@90");
}

#[test]
fn matches_of_equal_length_both_fire_and_unrelated_keys_never_matter() {
    editor().play("0 +ctrl+alt+x+s").edges("save", "on@0").edges("export", "on@0").edges("back", "");
    editor().play("0 +shift+s").edges("back", "on@0");
}

#[test]
fn the_longest_match_wins_from_any_priority_but_only_while_live() {
    let layered = case("save = 'bool'; back = 'axis1d'", "save = 'ctrl+s'")
        .context("top", "active = true; priority = 99; bindings.back = 's'");
    layered.play("0 +ctrl+s").edges("save", "on@0").edges("back", "");
    layered.play("0 context add modal; 10 +ctrl+s").edges("save", "").edges("back", "on@10");
    layered.play("0 +ctrl+s; 20 context remove game").edges("save", "on@0 completed@20").edges("back", "");
}

#[test]
fn a_shortcut_behind_a_closed_gate_wins_nothing() {
    case(
        "save = { type = 'bool', triggers = ['pressed', { cooldown = '100ms' }] }; back = 'bool'",
        "save = 'ctrl+s'; back = 's'",
    )
    .play("0 +ctrl+s; 10 -s; 20 +s; 30 -s; 110 +s")
    .edges("save", "flash@0 flash@110")
    .edges("back", "on@20 completed@30");
}

#[test]
fn it_silences_one_part_of_a_composite() {
    case("walk = 'axis2d'; save = 'bool'", "walk = { up = 'w', down = 's', left = 'a', right = 'd' }; save = 'ctrl+s'")
        .play("0 +d; 20 +ctrl+s; 40 -ctrl")
        .values("walk", &[(25, [1.0, 0.0]), (45, [1.0, 0.0])]);
}

#[test]
fn a_silenced_binding_fires_no_release_trigger_and_flips_no_toggle() {
    case(
        "up = { type = 'bool', triggers = ['released'] }; flip = { type = 'bool', triggers = ['toggle'] }; save = 'bool'",
        "up = 's'; flip = 's'; save = 'ctrl+s'",
    )
    .play("0 +ctrl+s; 20 -ctrl; 40 -s")
    .edges("up", "")
    .edges("flip", "");
}

#[test]
fn letting_go_of_any_button_is_a_release_and_losing_it_is_not() {
    let throw = on_either("bool", "pad.left_bumper+e", "triggers = ['released']");
    throw.play("0 +pad.left_bumper+e; 30 -pad.left_bumper").edges("act", "started@0 triggered@30 completed@30");
    throw.play("0 +pad.left_bumper+e; 30 disconnect pad").edges("act", "started@0 canceled@30");
}

#[test]
fn an_analog_trigger_may_be_either_button() {
    case("special = 'bool'; fire = 'bool'", "special = 'pad.left_trigger+pad.right_trigger'; fire = 'pad.right_trigger'")
        .play(
            "0 set pad.left_trigger 0.6; 10 set pad.right_trigger 0.3; 20 set pad.right_trigger 0.8; 30 set pad.left_trigger 0.45;
             40 set pad.left_trigger 0; 50 set pad.right_trigger 0; 60 set pad.right_trigger 1",
        )
        .edges("special", "on@20 completed@40")
        .edges("fire", "on@60");
}

#[test]
fn a_wheel_notch_may_be_the_last_button() {
    case("zoom = 'bool'; next = 'bool'", "zoom = 'ctrl+mouse.wheel_up'; next = 'mouse.wheel_up'")
        .play("0 +ctrl; 10 move mouse.wheel 2; 20 -ctrl; 30 move mouse.wheel 1")
        .edges("zoom", "flash@10 flash@10")
        .edges("next", "flash@30");
}

#[test]
fn an_analog_button_is_released_below_its_release_level() {
    case("special = 'bool'; fire = 'bool'", "special = 'pad.left_bumper+pad.right_trigger'; fire = 'pad.right_trigger'")
        .play("0 +pad.left_bumper; 10 set pad.right_trigger 1; 20 -pad.left_bumper; 30 set pad.right_trigger 0.2; 40 set pad.right_trigger 1")
        .edges("fire", "on@40");
}
