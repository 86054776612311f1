//! What a context hides, and what happens to held input as contexts come and go.

use crate::support::{button, case, on_either, single};

/// Whether `low`, driven by `script`, still works under a context with these keys.
#[track_caller]
fn reaches(low: &str, keys: &str, script: &str) -> bool {
    let run =
        case("low = 'bool'; high = 'bool'; shared = { type = 'bool', consume = false }", &format!("low = '{low}'"))
            .context("top", &format!("active = true; priority = 1; {keys}"))
            .play(script);
    run.updates("low", 60)[0].iter().any(|update| !update.events.is_empty())
}

#[test]
fn a_context_hides_what_it_binds_whether_or_not_that_fires() {
    assert!(!reaches("e", "bindings.high = 'e'", "0 +e"));
    assert!(!reaches("e", "bindings.high = { input = 'e', triggers = [{ hold = '1h' }] }", "0 +e"));
    assert!(!reaches(
        "e",
        "bindings.high = { input = 'e', triggers = [{ blocked_by = 'shared' }] }; bindings.shared = 'o'",
        "0 +o; 1 +e"
    ));
    assert!(reaches("e", "bindings.high = 'f'", "0 +e"));
}

#[test]
fn consume_and_blocks_widen_or_narrow_that() {
    assert!(reaches("e", "bindings.shared = 'e'", "0 +e"));
    assert!(reaches("e", "blocks = 'none'; bindings.high = 'e'", "0 +e"));
    assert!(!reaches("e", "blocks = 'all'; bindings.shared = 'e'", "0 +e"));
    assert!(!reaches("pad.south", "blocks = ['mouse', 'pad']", "0 +pad.south"));
    assert!(reaches("e", "blocks = ['mouse', 'pad']", "0 +e"));
    assert!(!reaches("e", "blocks = ['pad']; bindings.high = 'e'", "0 +e"));
    assert!(!reaches("ctrl+mouse.left", "blocks = ['keyboard']", "0 +ctrl+mouse.left"));
}

#[test]
fn inputs_overlap_their_own_parts() {
    let (stick, mouse, wheel) = ("0 set pad.left_stick 0.7 0.7", "0 move mouse.motion 5 5", "0 move mouse.wheel 1");
    for (low, high, script, is_shared) in [
        ("pad.left_stick.x", "pad.left_stick", stick, false),
        ("pad.left_stick", "pad.left_stick.up", stick, false),
        ("pad.left_stick.x", "pad.left_stick.y", stick, true),
        ("pad.left_stick", "pad.left_stick_press", stick, true),
        ("mouse.motion.y", "mouse.motion", mouse, false),
        ("mouse.motion", "mouse.motion.x", mouse, false),
        ("mouse.motion", "mouse.position", mouse, true),
        ("mouse.wheel_up", "mouse.wheel", wheel, false),
        ("mouse.wheel", "mouse.wheel_up", wheel, false),
        ("mouse.wheel", "mouse.scroll", wheel, false),
        ("mouse.wheel_up", "mouse.wheel_down", wheel, true),
        ("right_shift", "shift", "0 +right_shift", false),
        ("shift", "left_shift", "0 +left_shift", false),
        ("pad.dpad.up", "pad.dpad", "0 +pad.dpad.up", false),
        ("char:z", "z", "0 +z", false),
    ] {
        assert_eq!(reaches(low, &format!("bindings.high = '{high}'"), script), is_shared, "{low} under {high}");
    }
}

#[test]
fn hiding_compares_whole_shortcuts() {
    assert!(reaches("ctrl+s", "bindings.high = 's'", "0 +ctrl+s"));
    assert!(reaches("ctrl+s", "bindings.high = 'ctrl'", "0 +ctrl+s"));
    assert!(reaches("s", "bindings.high = 'ctrl+s'", "0 +s"));
    assert!(reaches("ctrl", "bindings.high = 'ctrl+s'", "0 +ctrl+s"));
    assert!(!reaches("ctrl+shift+s", "bindings.high = 'shift+ctrl+s'", "0 +ctrl+shift+s"));
    assert!(!reaches("left_ctrl+s", "bindings.high = 'ctrl+s'", "0 +ctrl+s"));
}

#[test]
fn equal_priorities_share_even_what_they_block() {
    single("bool", "'e'")
        .context("peer", "active = true; blocks = 'all'")
        .context("under", "active = true; priority = -1; blocks = 'all'")
        .play("0 +e")
        .edges("act", "on@0");
}

#[test]
fn a_composites_parts_are_hidden_one_by_one() {
    case("walk = 'axis2d'; top = 'bool'", "walk = { up = 'w', down = 's', left = 'a', right = 'd', shape = 'square' }")
        .context("top", "priority = 1; bindings.top = 'w'")
        .play("0 +w; 0 +d; 20 context add top; 40 context remove top")
        .values("walk", &[(5, [1.0, 1.0]), (25, [1.0, 0.0]), (45, [1.0, 1.0])])
        .edges("walk", "on@0");
}

#[test]
fn when_held_decides_what_a_binding_does_on_becoming_live() {
    for (action, expected) in [
        ("type = 'bool'", "on@80"),
        ("type = 'axis1d'", "on@20 completed@60 on@80"),
        ("type = 'bool', when_held = 'resume'", "on@20 completed@60 on@80"),
        ("type = 'axis1d', when_held = 'wait'", "on@80"),
    ] {
        for (away, back) in [
            ("context remove game", "context add game"),
            ("context add modal", "context remove modal"),
            ("focus lost", "focus gained"),
        ] {
            case(&format!("act = {{ {action} }}"), "act = 'pad.south'")
                .play(&format!("0 {away}; 10 +pad.south; 20 {back}; 60 -pad.south; 80 +pad.south"))
                .edges("act", expected);
        }
    }
}

#[test]
fn a_waiting_binding_fires_no_release_trigger_and_holds_up_no_other() {
    button("'released'").play("0 context add modal; 10 +e; 20 context remove modal; 30 -e").edges("act", "");
    single("bool", "['e', 'f']")
        .play("0 context add modal; 10 +e; 20 context remove modal; 30 +f; 40 -f")
        .edges("act", "on@30 completed@40");
}

#[test]
fn a_waiting_analog_input_must_fall_below_its_release_level() {
    single("bool", "'pad.left_trigger'")
        .play(
            "0 context add modal; 5 set pad.left_trigger 1; 10 context remove modal; 20 set pad.left_trigger 0.45;
             30 set pad.left_trigger 1; 40 set pad.left_trigger 0.3; 50 set pad.left_trigger 0.6",
        )
        .edges("act", "on@50");
}

#[test]
fn a_resumed_hold_starts_its_timer_afresh() {
    on_either("axis1d", "e", "triggers = [{ hold = '100ms' }]")
        .play("0 +e; 50 context add modal; 70 context remove modal")
        .edges("act", "started@0 canceled@50 started@70 triggered@170");
}

#[test]
fn picking_up_a_held_input_never_flips_a_toggle() {
    let toggle = on_either("axis1d", "e", "triggers = ['toggle']");
    toggle.play("0 context add modal; 10 +e; 20 context remove modal; 30 -e; 40 +e").edges("act", "on@40");
    toggle.play("0 +e; 10 context add modal; 20 context remove modal; 30 -e; 40 +e").edges("act", "on@0 completed@40");
}

#[test]
fn an_action_driven_by_the_same_input_carries_on_with_its_timer() {
    let hold = "triggers = [{ hold = '100ms' }]";
    let on_action = case(&format!("act = {{ type = 'bool', {hold} }}"), "act = 'e'")
        .context("car", "priority = 1; bindings.act = ['f', 'e']");
    let binding = format!("{{ input = 'e', {hold} }}");
    let on_binding = single("bool", &binding).context("car", &format!("priority = 1; bindings.act = {binding}"));
    for case in [on_action, on_binding] {
        for changes in [
            "30 context add car",
            "30 context add car; 60 context remove car",
            "30 context remove game; 30 context add car",
            "30 context add car; 30 context remove game",
        ] {
            case.play(&format!("0 +e; {changes}; 150 -e")).edges("act", "started@0 triggered@100 completed@150");
        }
    }
}

#[test]
fn carrying_on_is_no_new_press() {
    case("act = { type = 'bool', when_held = 'resume', triggers = ['pressed'] }", "act = 'e'")
        .context("car", "bindings.act = { input = 'e', modifiers = [{ scale = 2 }] }")
        .play("0 +e; 30 context remove game; 30 context add car")
        .edges("act", "flash@0");
}

#[test]
fn an_action_carries_on_under_other_modifiers() {
    single("axis1d", "'e'")
        .context("car", "priority = 1; bindings.act = { input = 'e', modifiers = [{ scale = 3 }] }")
        .play("0 +e; 20 context add car; 40 context remove car")
        .values("act", &[(25, [3.0]), (45, [1.0])])
        .edges("act", "on@0");
}

#[test]
fn changes_at_one_instant_apply_together_unless_input_comes_between() {
    button("'toggle'").play("0 +e; 50 context remove game; 50 context add game").edges("act", "on@0");
    button("'down'").play("0 +e; 50 context add modal; 50 context remove modal").edges("act", "on@0");
    button("'down'").play("0 +e; 50 context remove game; 50 +x; 50 context add game").edges("act", "on@0 completed@50");
}

#[test]
fn a_change_and_a_press_at_one_instant_keep_their_order() {
    button("'down'").play("0 context remove game; 50 context add game; 50 +e").edges("act", "on@50");
    button("'down'").play("0 context remove game; 50 +e; 50 context add game").edges("act", "");
}

#[test]
fn needless_and_unrelated_changes_touch_no_timer() {
    button("{ hold = '100ms' }")
        .play("0 +e; 20 context add game; 30 context remove modal; 40 context add pointing; 50 context remove pointing")
        .edges("act", "started@0 triggered@100");
}

#[test]
fn code_may_give_another_priority_but_not_to_an_active_context() {
    button("'down'").play("0 context add modal -1; 10 +e; 20 context add modal 5").edges("act", "on@10");
    button("'down'")
        .play("0 context add modal -1; 10 +e; 20 context remove modal; 30 context add modal")
        .edges("act", "on@10 completed@30");
}

#[test]
fn a_toggle_bound_alike_in_both_contexts_stays_on_through_a_swap() {
    let binding = "{ input = 'e', triggers = ['toggle'] }";
    let on_binding = single("bool", binding).context("car", &format!("bindings.act = {binding}"));
    let on_action =
        case("act = { type = 'bool', triggers = ['toggle'] }", "act = 'e'").context("car", "bindings.act = 'e'");
    for case in [on_binding, on_action] {
        case.play("0 +e; 20 context remove game; 20 context add car; 30 -e; 40 +e").edges("act", "on@0 completed@40");
    }
}

#[test]
fn a_key_that_is_waiting_goes_on_waiting_in_the_next_context() {
    single("bool", "'e'")
        .context("car", "priority = 1; bindings.act = 'e'")
        .play("0 context add modal; 10 +e; 20 context remove modal; 30 context add car; 40 -e")
        .edges("act", "");
}

#[test]
fn another_input_of_an_active_action_still_waits() {
    single("bool", "'e'")
        .context("car", "bindings.act = 'f'")
        .play("0 +e; 10 +f; 20 context add car; 30 -e")
        .edges("act", "on@0 completed@30");
}

#[test]
fn a_hidden_context_still_hides() {
    case("low = 'bool'; middle = 'bool'; high = 'bool'", "low = 'pad.left_stick.y'")
        .context("middle", "active = true; priority = 1; bindings.middle = 'pad.left_stick'")
        .context("high", "active = true; priority = 2; bindings.high = 'pad.left_stick.x'")
        .play("0 set pad.left_stick 0 1")
        .edges("middle", "")
        .edges("low", "");
}

#[test]
fn a_release_trigger_is_carried_over_to_a_binding_written_otherwise() {
    single("bool", "{ input = 'e', triggers = ['released'] }")
        .context("car", "bindings.act = { input = 'e', modifiers = [{ scale = 2 }], triggers = ['released'] }")
        .play("0 +e; 20 context remove game; 20 context add car; 40 -e")
        .edges("act", "started@0 triggered@40 completed@40");
}

#[test]
fn a_swap_to_another_key_is_no_release() {
    case("act = { type = 'bool', triggers = ['released'] }", "act = 'e'")
        .context("car", "bindings.act = 'f'")
        .play("0 +e; 20 context remove game; 20 context add car; 40 -e")
        .edges("act", "started@0 canceled@20");
}

#[test]
fn a_pending_multi_tap_carries_on_through_a_swap() {
    let binding = "{ input = 'e', triggers = ['multi_tap'] }";
    let on_binding = single("bool", binding).context("car", &format!("bindings.act = {binding}"));
    let on_action =
        case("act = { type = 'bool', triggers = ['multi_tap'] }", "act = 'e'").context("car", "bindings.act = 'e'");
    for case in [on_binding, on_action] {
        case.play("0 +e; 10 -e; 20 context remove game; 20 context add car; 40 +e; 50 -e")
            .edges("act", "started@0 triggered@50 completed@50");
    }
}
