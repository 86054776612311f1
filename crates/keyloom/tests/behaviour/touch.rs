//! Touch areas: what each kind gives, and whose a finger is.

use crate::support::{Case, Run, Update, case, on_either, single};

/// Plays in a window of 800 by 600.
#[track_caller]
fn play(case: &Case, script: &str) -> Run {
    case.play(&format!("0 window 800 600; {script}"))
}

fn whole(kind: &str, action_type: &str) -> Case {
    single(action_type, "'touch:all'").touch(&format!("all = '{kind}'"))
}

/// A drag on the right half, with a button in its corner.
fn look_and_fire() -> Case {
    case("look = 'axis2d'; fire = 'bool'; other = 'bool'", "look = 'touch:look'; fire = 'touch:fire'")
        .touch("look = { kind = 'drag', area = [0.5, 0, 1, 1] }; fire = { kind = 'button', area = [0.8, 0.7, 1, 1] }")
}

#[test]
fn a_button_is_down_while_any_of_its_fingers_is() {
    let script = "10 touch 1 5 5; 20 touch 2 9 9; 30 lift 1; 35 lift 7; 40 lift 2; 50 touch 1 5 5; 50 lift 1";
    play(&whole("button", "bool"), script).edges("act", "on@10 completed@40 flash@50");
}

#[test]
fn a_stick_floats_and_has_no_dead_zone() {
    let script = "0 touch 1 100 400; 10 touch 1 103 400; 20 touch 1 100 370; 30 touch 1 400 800; 40 lift 1";
    let expected = [(5, [0.0, 0.0]), (15, [0.05, 0.0]), (25, [0.0, 0.5]), (35, [0.6, -0.8]), (45, [0.0, 0.0])];
    play(&whole("stick", "axis2d"), script).values("act", &expected).edges("act", "on@10 completed@40");
    play(&single("axis1d", "'touch:all.down'").touch("all = { kind = 'stick', radius = 1000 }"), script)
        .values("act", &[(25, [0.0]), (35, [0.4])]);
}

#[test]
fn a_stick_follows_the_earliest_finger_that_is_still_down() {
    let script = "0 touch 9 100 100; 0 touch 1 300 100; 10 touch 9 130 100; 10 touch 1 240 100; 20 lift 9";
    play(&whole("stick", "axis2d"), script).values("act", &[(15, [0.5]), (25, [-1.0])]);
}

#[test]
fn a_drag_moves_with_the_midpoint_and_never_jumps() {
    let script =
        "0 touch 1 100 100; 10 touch 1 110 95; 20 touch 2 700 500; 30 touch 2 720 500; 40 lift 1; 50 touch 2 721 500";
    play(&whole("drag", "axis2d"), script).total("act", &[21.0, 5.0]);
}

#[test]
fn a_pinch_counts_doublings_between_its_first_two_fingers() {
    let script = "0 touch 1 0 0; 5 touch 1 100 0; 10 touch 2 200 0; 20 touch 2 500 0; 25 touch 3 700 0; 26 touch 3 600 0; \
        30 lift 1; 40 touch 3 550 0";
    play(&whole("pinch", "axis1d"), script).total("act", &[1.0]);
    play(&whole("pinch", "axis1d"), "0 touch 1 9 9; 0 touch 2 9 9; 10 touch 2 17 9").total("act", &[3.0]);
}

#[test]
fn a_finger_stays_with_the_smallest_area_that_it_landed_on() {
    play(&look_and_fire(), "10 touch 1 640 420; 20 touch 1 500 100; 30 lift 1; 40 touch 1 639 500; 50 touch 1 700 500")
        .edges("fire", "on@10 completed@30")
        .total("look", &[61.0]);
    play(&look_and_fire(), "10 touch 1 100 500; 20 touch 1 700 500").edges("fire", "").total("look", &[0.0]);
}

#[test]
fn an_area_that_is_not_live_takes_no_finger() {
    let script = "10 touch 1 700 500; 20 context add armed; 30 touch 1 710 500; 40 touch 2 700 500";
    let areas = "look = { kind = 'drag' }; fire = { kind = 'button', area = [0.8, 0.7, 1, 1] }";
    let unarmed =
        case("look = 'axis2d'; fire = 'bool'", "look = 'touch:look'").context("armed", "bindings.fire = 'touch:fire'");
    play(&unarmed.touch(areas), script).edges("fire", "on@40").total("look", &[10.0]);
}

#[test]
fn areas_that_tie_share_a_finger() {
    let areas =
        "one = { kind = 'button', area = [0.1, 0, 0.4, 1] }; two = { kind = 'button', area = [0.3, 0, 0.6, 1] }";
    play(&case("one = 'bool'; two = 'bool'", "one = 'touch:one'; two = 'touch:two'").touch(areas), "10 touch 1 280 9")
        .edges("one", "on@10")
        .edges("two", "on@10");
}

#[test]
fn a_resized_window_moves_the_areas_and_not_the_fingers() {
    play(
        &look_and_fire(),
        "10 touch 1 700 500; 20 window 1600 1200; 30 lift 1; 40 touch 1 700 500; 50 touch 2 1400 1000",
    )
    .edges("fire", "on@10 completed@30 on@50");
}

#[test]
fn a_long_press_is_a_hold_and_a_swipe_is_a_release() {
    play(
        &on_either("bool", "touch:all", "triggers = [{ hold = '100ms' }]").touch("all = 'button'"),
        "10 touch 1 5 5; 50 touch 1 9 9",
    )
    .edges("act", "started@10 triggered@110");
    play(
        &on_either("axis2d", "touch:all", "triggers = ['released']").touch("all = 'stick'"),
        "0 touch 1 90 5; 10 touch 1 0 5; 25 lift 1",
    )
    .edges("act", "started@10 triggered@25 completed@25")
    .values("act", &[(25, [-1.0])]);
}

#[test]
fn whatever_takes_a_finger_away_fires_no_release() {
    for end in
        ["lift 1 canceled", "focus lost", "disconnect touch", "ui touch", "context add modal", "context add blind"]
    {
        for kind in ["button", "stick"] {
            let case = on_either("bool", "touch:all", "triggers = ['released']")
                .context("blind", "priority = 1; blocks = 'touch'")
                .touch(&format!("all = '{kind}'"));
            play(&case, &format!("10 touch 1 5 5; 10 touch 1 99 5; 50 {end}; 60 lift 1"))
                .edges("act", "started@10 canceled@50");
        }
    }
}

#[test]
fn a_canceled_drag_delivers_its_motion_and_ends_at_once() {
    play(&whole("drag", "axis2d"), "0 touch 1 5 5; 2 touch 1 25 5; 12 touch 1 26 5; 14 lift 1 canceled")
        .total("act", &[21.0])
        .edges_at_100("act", "on@10 completed@14");
}

#[test]
fn a_higher_context_takes_only_the_areas_that_it_binds() {
    let menu = look_and_fire().context("menu", "priority = 1; bindings.other = 'touch:fire'");
    play(
        &menu,
        "10 touch 1 700 500; 20 context add menu; 30 lift 1; 40 touch 1 700 500; 50 touch 2 500 0; 60 touch 2 507 0",
    )
    .edges("fire", "on@10 completed@20")
    .edges("other", "on@40")
    .total("look", &[7.0]);
}

#[test]
fn buttons_make_composites_and_shortcuts() {
    let areas = "l = { kind = 'button', area = [0, 0, 0.5, 1] }; r = { kind = 'button', area = [0.5, 0, 1, 1] }";
    let script = "10 touch 1 5 5; 20 touch 2 700 5; 30 lift 1";
    play(&single("axis1d", "{ negative = 'touch:l', positive = 'touch:r' }").touch(areas), script)
        .values("act", &[(15, [-1.0]), (25, [0.0]), (35, [1.0])]);
    play(&single("bool", "'touch:l+touch:r'").touch(areas), script).edges("act", "on@20 completed@30");
}

#[test]
fn a_finger_beyond_the_limit_is_left_out_and_nothing_sticks() {
    let each = |line: &str| (0..20).map(|finger| line.replace('N', &finger.to_string())).collect::<Vec<_>>().join(";");
    play(&whole("button", "bool"), &format!("{}; {}", each("10 touch N 5 5"), each("20 lift N")))
        .edges("act", "on@10 completed@20");
}

#[test]
fn drag_follows_the_first_finger_and_not_the_cursor() {
    let script = "10 touch 1 100 100; 20 touch 2 500 100; 30 touch 2 600 100; 35 set mouse.position 0 0; \
        36 set mouse.position 99 0; 40 touch 1 104 100; 50 touch 1 105 100; 60 lift 2; 70 lift 1";
    play(&on_either("bool", "touch:all", "triggers = ['drag']").touch("all = 'button'"), script)
        .edges("act", "started@10 triggered@50 completed@70");
}

#[test]
fn slop_is_measured_between_the_fingers_of_a_double_tap() {
    let double = on_either("bool", "touch:all", "triggers = [{ multi_tap = { slop = 20 } }]").touch("all = 'button'");
    let fires = |x: u32| {
        let run = play(&double, &format!("10 touch 1 100 100; 20 lift 1; 30 touch 2 {x} 100; 40 lift 2"));
        let has_fired =
            |updates: &Vec<Update>| updates.iter().flat_map(|update| &update.events).any(|event| event.is_fired());
        run.updates("act", 100).iter().map(has_fired).collect::<Vec<_>>()
    };
    assert_eq!([fires(120), fires(121)], [[true; 2], [false; 2]]);
}

#[test]
fn drag_finds_the_finger_behind_an_action_and_behind_any() {
    let actions = "press = 'bool'; carry = { type = 'bool', triggers = ['drag'] }";
    for bindings in ["press = 'touch:all'; carry = 'action:press'", "press = 'touch:all'; carry = 'any'"] {
        play(
            &case(actions, bindings).touch("all = 'button'"),
            "10 touch 1 100 100; 20 touch 1 104 100; 30 touch 1 100 105",
        )
        .edges("carry", "started@10 triggered@30");
    }
}

#[test]
fn any_counts_a_finger_that_is_on_no_area() {
    single("bool", "'any'")
        .play("10 touch 4 5 5; 20 touch 5 5 5; 30 lift 4; 40 lift 5")
        .edges("act", "on@10 completed@40");
}

#[test]
fn a_drag_can_be_read_while_a_button_is_held() {
    let areas = "aim = { kind = 'button', area = [0, 0, 0.5, 1] }; look = { kind = 'drag', area = [0.5, 0, 1, 1] }";
    let script = "0 touch 1 500 0; 10 touch 1 501 0; 20 touch 2 9 9; 30 touch 1 521 0; 40 lift 2; 50 touch 1 721 0";
    play(&single("axis2d", "'touch:aim+touch:look'").touch(areas), script).total("act", &[20.0]);
}
