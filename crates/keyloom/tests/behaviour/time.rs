//! Timestamps, skips, and updates of any length.

use std::time::Duration;

use keyloom::{DeviceEvent, Input, Key};

use crate::support::{Case, assert_close, button, edges, single};

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

fn input(case: Case) -> Input {
    Input::new(&case.mapping())
}

fn step(input: &mut Input, milliseconds: u64) -> String {
    input.update(ms(milliseconds));
    edges(input.events())
}

fn value(input: &Input) -> [f32; 3] {
    input.axes(input.mapping().action_info("act").unwrap().handle())
}

#[test]
fn an_event_with_no_time_or_a_past_one_happens_as_the_next_update_starts() {
    let mut input = input(button("'down'"));
    step(&mut input, 40);
    input.handle(DeviceEvent::press(Key::E));
    assert_eq!(step(&mut input, 10), "started@40 triggered@40");
    input.handle_at(ms(5), DeviceEvent::release(Key::E));
    assert_eq!(step(&mut input, 10), "completed@50");
}

#[test]
fn a_later_event_waits_for_its_update_and_holds_up_no_other() {
    let mut input = input(button("'down'"));
    input.handle_at(ms(25), DeviceEvent::release(Key::E));
    input.handle(DeviceEvent::press(Key::E));
    let updates = [10, 10, 10].map(|length| step(&mut input, length));
    assert_eq!(updates, ["started@0 triggered@0", "", "completed@25"]);
}

#[test]
fn a_skip_loses_no_event_and_no_timer() {
    let mut input = input(button("{ hold = '300ms' }"));
    input.handle_at(ms(100), DeviceEvent::press(Key::E));
    input.handle_at(ms(5005), DeviceEvent::release(Key::E));
    input.skip(ms(5000));
    assert_eq!(step(&mut input, 10), "started@100 triggered@400 completed@5005");
    assert_eq!(input.now(), ms(5010));
}

#[test]
fn skipped_time_is_left_out_of_delta_time() {
    let mut input = input(single("axis1d", "{ input = 'e', modifiers = ['delta_time'] }"));
    input.handle(DeviceEvent::press(Key::E));
    input.skip(ms(5000));
    input.update(ms(20));
    assert_close(value(&input), &[0.02], "after a skip");
}

#[test]
fn an_update_of_no_length_keeps_the_delta_time_and_ends_nothing() {
    let mut input = input(single("axis1d", "{ input = 'e', modifiers = ['delta_time'] }"));
    input.handle(DeviceEvent::press(Key::E));
    assert_eq!(step(&mut input, 0), "started@0 triggered@0");
    assert_eq!([step(&mut input, 20), step(&mut input, 0)], ["", ""]);
    assert_close(value(&input), &[0.02], "after no time");
}

#[test]
fn an_update_of_no_length_neither_ends_nor_repeats_motion() {
    let mut input = input(single("axis2d", "'mouse.motion'"));
    input.handle(DeviceEvent::MouseMotion([3.0, 0.0]));
    assert_eq!(step(&mut input, 10), "started@10 triggered@10");
    assert_eq!((step(&mut input, 0), value(&input)), (String::new(), [0.0; 3]));
    assert_eq!(step(&mut input, 10), "completed@20");
}

#[test]
fn an_update_of_an_hour_has_every_pulse() {
    let mut input = input(button("'pulse'"));
    input.handle(DeviceEvent::press(Key::E));
    let edges = step(&mut input, 3_600_000);
    assert_eq!(edges.matches("triggered").count(), 3601);
    assert!(edges.ends_with("triggered@3599000 triggered@3600000"));
}

#[test]
fn the_longest_update_there_is_overflows_nothing() {
    let mut input = input(button("{ hold = '24h' }, { cooldown = '24h' }"));
    input.handle(DeviceEvent::press(Key::E));
    input.update(Duration::MAX);
    assert_eq!(edges(input.events()), "started@0 triggered@86400000");
    input.handle(DeviceEvent::release(Key::E));
    input.update(Duration::MAX);
    assert!(edges(input.events()).starts_with("completed@"));
}

#[test]
fn time_is_whole_nanoseconds_that_never_drift() {
    let expected: String =
        (1..=2000u64).map(|count| format!(" triggered@{}", (count * 1_000_001) as f64 / 1e6)).collect();
    button("{ pulse = '1.000001ms' }")
        .play("0 +e; 2000.5 -e")
        .edges("act", &format!("on@0{expected} completed@2000.5"));
}

#[test]
fn fixed_steps_see_each_unit_of_motion_once_and_a_camera_may_preview_it() {
    let mut input = input(single("axis2d", "{ input = 'mouse.motion', modifiers = [{ scale = 2 }] }"));
    let look = input.mapping().action::<[f32; 2]>("act").unwrap();
    for (time, x) in [(3, 1.0), (14, 2.0), (16, 4.0)] {
        input.handle_at(ms(time), DeviceEvent::MouseMotion([x, 0.0]));
    }
    assert_eq!(input.pending_motion(look), [14.0, 0.0]);
    let mut next = || {
        input.update(ms(10));
        (input.value(look)[0], input.pending_motion(look)[0])
    };
    assert_eq!([next(), next(), next()], [(2.0, 12.0), (12.0, 0.0), (0.0, 0.0)]);
}
