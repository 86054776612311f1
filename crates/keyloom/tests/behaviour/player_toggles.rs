use crate::support::{Case, case, on_either, single};

fn mode(mode: &str, device: &str) -> String {
    let device = if device.is_empty() { String::new() } else { format!("device = '{device}'") };
    format!("[[tune]]; action = 'act'; mode = '{mode}'; {device};")
}

/// `act` with these triggers, on a key and on two of the pad's buttons.
fn held(triggers: &str) -> Case {
    let action = format!("act = {{ type = 'bool', triggers = [{triggers}] }}; other = 'bool'");
    case(&action, "act = ['e', 'pad.west', 'pad.north']; other = 'o'")
}

#[test]
fn one_device_toggles_while_another_is_held() {
    let script = "0 +e; 10 -e; 20 +pad.west; 30 -pad.west; 40 +pad.north; 50 -pad.north";
    let expected = "on@0 completed@10 on@20 completed@40";
    held("").play(script).with(&mode("toggle", "pad")).edges("act", expected);
    held("'toggle'").play(script).with(&mode("hold", "keyboard")).edges("act", expected);
    held("").play(script).with(&(mode("hold", "keyboard") + &mode("toggle", ""))).edges("act", expected);
}

#[test]
fn a_device_that_is_held_ends_what_another_has_toggled_on() {
    let run = held("").play("0 +pad.west; 10 -pad.west; 20 +e; 30 -e");
    run.with(&mode("toggle", "pad")).edges("act", "on@0 completed@30");
}

#[test]
fn a_hold_is_kept_once_it_is_reached() {
    let run = held("{ hold = '100ms' }").play("0 +e; 50 -e; 200 +e; 350 -e; 600 +e; 800 -e");
    run.with(&mode("toggle", "")).edges("act", "started@0 canceled@50 started@200 triggered@300 completed@600");
}

#[test]
fn what_works_while_held_runs_from_one_press_to_the_next() {
    for device in ["", "keyboard"] {
        let play = |triggers: &str| {
            let run = on_either("bool", "e", &format!("triggers = [{triggers}]")).play("0 +e; 10 -e; 250 +e; 260 -e");
            run.with(&mode("toggle", device))
        };
        play("{ pulse = '100ms' }").edges("act", "on@0 triggered@100 triggered@200 completed@250");
        play("{ hold_and_release = '100ms' }").edges("act", "started@0 triggered@250 completed@250");
        let twice = "started@0 triggered@100 completed@100 started@250 triggered@350 completed@350";
        play("{ hold = { time = '100ms', once = true } }").edges("act", twice);
    }
}

#[test]
fn a_toggle_that_is_on_ends_as_the_mappings_does() {
    let play = |triggers: &str, then: &str| {
        held(triggers).play(&format!("0 +pad.west; 10 -pad.west; {then}")).with(&mode("toggle", "pad"))
    };
    play("", "20 focus lost; 30 focus gained; 40 +pad.west").edges("act", "on@0 completed@40");
    play("", "20 context remove game; 30 context add game").edges("act", "on@0 completed@20");
    play("{ blocked_by = 'other' }", "20 +o; 30 -o").edges("act", "on@0 completed@20");
    play("", "20 reset act").edges("act", "on@0 completed@20");
}

#[test]
fn nothing_goes_on_firing_or_driving_after_a_forced_end() {
    for end in ["focus lost", "disconnect pad", "context add modal", "context remove game", "pause on"] {
        let script = format!("0 +pad.west; 10 -pad.west; 50 {end}");
        let play = |kind, keys| on_either(kind, "pad.west", keys).play(&script).with(&mode("toggle", "pad"));
        play("bool", "triggers = [{ pulse = '100ms' }]").edges("act", "on@0 completed@50");
        play("bool", "triggers = [{ hold_and_release = '20ms' }]").edges("act", "started@0 canceled@50");
        play("axis1d", "triggers = []").edges("act", "on@0 completed@50");
    }
}

#[test]
fn an_axis_keeps_the_furthest_that_it_was_pushed() {
    let pull =
        "0 set T 0.6; 10 set T 0.9; 20 set T 0.5; 30 set T 0; 60 set T 1; 70 set T 0".replace('T', "pad.right_trigger");
    let run = single("axis1d", "'pad.right_trigger'").play(&pull).with(&mode("toggle", "pad"));
    run.values("act", &[(45, [0.9]), (65, [0.0])]).edges("act", "on@0 completed@60");
    let slow = single("axis1d", "{ positive = 'w', negative = 's', modifiers = [{ scale = 0.25 }] }");
    let run = slow.play("0 +w; 10 -w; 30 +s; 40 -s; 60 +s; 70 -s").with(&mode("toggle", ""));
    run.values("act", &[(25, [0.25]), (55, [0.0]), (85, [-0.25])]);
}

#[test]
fn the_device_is_found_through_another_action() {
    let open = case("use = 'bool'; act = 'bool'", "use = ['e', 'pad.west']; act = 'action:use'");
    let run = open.play("0 +e; 10 -e; 20 +pad.west; 30 -pad.west").with(&mode("toggle", "pad"));
    run.edges("act", "on@0 completed@10 on@20");
}

#[test]
fn an_axis_that_the_mapping_toggles_can_be_held_instead() {
    let run = single("axis1d", "{ input = 'e', triggers = ['toggle'] }").play("0 +e; 50 -e");
    run.with(&mode("hold", "")).edges("act", "on@0 completed@50");
}
