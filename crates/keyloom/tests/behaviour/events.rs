//! Which events an update sends, and what they carry.

use crate::support::{button, case, on_either, single};

#[test]
fn a_held_action_sends_one_event_an_update() {
    button("{ hold = '25ms' }")
        .play("0 +e; 45 -e")
        .frames("act", "1:started=1 2:ongoing=1 3:triggered=1 4:repeat=1 5:completed=0");
}

#[test]
fn a_deadline_at_an_updates_end_belongs_to_it_and_a_scripts_line_to_the_next() {
    button("{ hold = '20ms' }").play("0 +e; 20 -e").frames("act", "1:started=1 2:triggered=1 3:completed=0");
}

#[test]
fn a_pulse_is_ongoing_between_its_firings() {
    button("{ pulse = '25ms' }")
        .play("0 +e; 41 -e")
        .frames("act", "1:started=1 1:triggered=1 2:ongoing=1 3:triggered=1 4:ongoing=1 5:completed=0");
}

#[test]
fn a_triggered_event_carries_the_updates_final_value() {
    single("axis1d", "'pad.axis_0'")
        .play("1 set pad.axis_0 0.25; 2 set pad.axis_0 0.5; 11 set pad.axis_0 1; 12 set pad.axis_0 0.75; 21 set pad.axis_0 0")
        .frames("act", "1:started=0.25 1:triggered=0.5 2:repeat=0.75 3:completed=0");
}

#[test]
fn a_firing_on_release_carries_the_last_actuated_value_and_its_end_the_real_one() {
    for trigger in ["'released'", "'tap'", "{ hold_and_release = '1ms' }", "{ multi_tap = 1 }"] {
        on_either("axis1d", "pad.axis_0", &format!("triggers = [{trigger}]"))
            .play("1 set pad.axis_0 -1; 11 set pad.axis_0 -0.75; 21 set pad.axis_0 0; 30 end")
            .frames("act", "1:started=-1 2:ongoing=-0.75 3:triggered=-0.75 3:completed=0");
    }
}

#[test]
fn polling_sees_a_momentary_firing_for_its_update() {
    button("'released'").play("0 +e; 22 -e").values("act", &[(25, [1.0]), (35, [0.0])]);
    single("axis1d", "'e'").play("12 +e; 14 -e").values("act", &[(15, [1.0]), (25, [0.0])]);
}

#[test]
fn a_bool_is_true_while_actuated_or_triggered() {
    case("act = { type = 'bool', triggers = ['pressed'] }", "act = 'e'")
        .play("0 +e; 40 -e")
        .values("act", &[(25, [1.0]), (45, [0.0])]);
    button("{ hold = '1s' }").play("0 +e; 40 -e").values("act", &[(25, [1.0]), (45, [0.0])]);
    button("'toggle'").play("0 +e; 10 -e").values("act", &[(25, [1.0])]);
    button("'multi_tap'").play("0 +e; 10 -e").values("act", &[(25, [0.0])]);
}

#[test]
fn events_carry_the_time_since_started_and_the_time_spent_triggered() {
    let run =
        single("bool", "[{ input = 'h', triggers = [{ hold = '100ms' }] }, 'e']").play("10 +h; 30 +e; 50 -e; 200 -h");
    let updates = run.updates("act", 30).remove(0);
    let edges = updates.iter().flat_map(|update| &update.events).filter(|event| event.is_edge());
    let times: Vec<_> = edges.map(|event| (event.elapsed().as_millis(), event.triggered_for().as_millis())).collect();
    assert_eq!(times, [(0, 0), (20, 0), (100, 20), (190, 110)]);
}

#[test]
fn actions_report_in_file_order_within_an_instant() {
    let mapping = case("zulu = 'bool'; alpha = 'bool'", "alpha = 'e'; zulu = 'e'").mapping();
    let edges = keyloom::Harness::new(&mapping).press("e").trace().edges();
    let names: Vec<_> = edges.lines().filter_map(|line| line.split_whitespace().nth(2)).collect();
    assert_eq!(names, ["zulu", "zulu", "alpha", "alpha"]);
}
