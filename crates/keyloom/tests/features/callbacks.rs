use keyloom::{
    Callbacks, Canceled, Completed, DeviceEvent, Ended, Fired, Harness, Input, Key, Ongoing, Started, Triggered,
};

use crate::{mapping, ms};

#[test]
fn each_filter_gets_its_own_events() {
    let map = mapping(r#"use = { type = "bool", triggers = [{ hold = "20ms" }] }"#, r#"use = "e""#);
    let action = map.action::<bool>("use").unwrap();
    let mut callbacks = Callbacks::<Vec<String>>::new();
    for on in [Started, Ongoing, Triggered, Fired, Completed, Canceled, Ended] {
        callbacks.on(action, on, move |log, event| log.push(format!("{on:?}@{}", event.time().as_millis())));
    }
    let mut log = Vec::new();
    let test = Harness::new(&map).fps(100).script("0ms press e\n35ms release e\n50ms press e\n65ms release e");
    _ = test.run(&mut callbacks, &mut log);
    assert_eq!(
        log.join(" "),
        "Started@0 Triggered@20 Fired@20 Triggered@30 Completed@35 Ended@35 Started@50 Canceled@65 Ended@65"
    );
}

#[test]
fn they_run_by_event_and_then_in_the_order_bound_until_removed() {
    let map = mapping("a = 'bool'\nb = 'bool'", "a = 'a'\nb = 'b'");
    let [a, b] = ["a", "b"].map(|name| map.action::<bool>(name).unwrap());
    let mut callbacks = Callbacks::<String>::new();
    let ids =
        [(a, '1'), (b, '2'), (a, '3')].map(|(action, mark)| callbacks.on(action, Fired, move |log, _| log.push(mark)));
    let (test, mut log) = (Harness::new(&map).press("b").press("a"), String::new());
    _ = test.run(&mut callbacks, &mut log);
    assert_eq!((callbacks.remove(ids[0]), callbacks.remove(ids[0])), (true, false));
    _ = test.run(&mut callbacks, &mut log);
    assert_eq!(log, "21323");
}

#[test]
fn a_context_added_from_one_applies_in_the_next_update() {
    let map = mapping(
        "open = 'bool'\nclose = 'bool'",
        "open = 'escape'\n[contexts.menu]\npriority = 1\nbindings.close = 'escape'",
    );
    let (open, menu) = (map.action::<bool>("open").unwrap(), map.context("menu").unwrap());
    let mut callbacks = Callbacks::<Vec<_>>::new();
    callbacks.on(open, Fired, move |ages, event| {
        ages.push((event.value(), event.age(), event.input().has_context(menu)));
        event.add_context(menu);
    });
    let (mut input, mut ages) = (Input::new(&map), Vec::new());
    input.handle_at(ms(3), DeviceEvent::press(Key::Escape));
    input.update(ms(10));
    callbacks.dispatch(&mut input, &mut ages);
    assert_eq!(ages, [(true, ms(7), false)]);
    input.update(ms(10));
    assert_eq!((input.contexts()[0], crate::edges(&input)), ((menu, 1), vec!["open:completed@10".to_owned()]));
}

#[test]
fn a_wrong_name_or_type_fails_at_the_lookup() {
    let map = mapping("move = 'axis2d'", "move = 'pad.left_stick'");
    assert_eq!(map.action::<bool>("mvoe").unwrap_err().to_string(), "unknown action `mvoe`; did you mean `move`?");
    assert_eq!(
        map.action::<f32>("move").unwrap_err().to_string(),
        "the action `move` is axis2d, not axis1d; ask for `action::<[f32; 2]>`"
    );
}

#[test]
#[should_panic(expected = "unrelated mapping")]
fn a_handle_from_an_unrelated_mapping_is_caught() {
    let [first, second] = [(); 2].map(|()| mapping("a = 'bool'", "a = 'a'"));
    Input::new(&first).fired(second.action::<bool>("a").unwrap());
}

#[test]
#[should_panic(expected = "the edges differ between frame rates")]
fn the_frame_rate_assertion_can_fail() {
    let map = mapping("look = 'axis2d'", "look = 'mouse.motion'");
    Harness::new(&map).then("move mouse.motion 1 0").assert_same_edges_at_any_frame_rate();
}

#[test]
fn a_trace_is_aligned_and_folds_its_repeats() {
    let map = mapping(
        "move = 'axis2d'\n'점프' = { type = 'bool', triggers = [{ hold = '60ms' }] }",
        "move = { up = 'w', right = 'd' }\n'점프' = 'space'",
    );
    let test = Harness::new(&map).press("w").press("space").wait_ms(55).press("d").wait_ms(50).release("space").end();
    insta::assert_snapshot!(test.trace());
}

#[test]
fn a_repeat_knows_when_its_value_changed() {
    let map = mapping("move = 'axis2d'", "move = { up = 'w', right = 'd' }");
    let mut callbacks = Callbacks::<Vec<_>>::new();
    callbacks.on(map.action::<[f32; 2]>("move").unwrap(), Triggered, |ages, event| ages.push(event.value_age()));
    let mut ages = Vec::new();
    _ = Harness::new(&map).fps(100).script("1ms press w\n26ms press d\n30ms end").run(&mut callbacks, &mut ages);
    assert_eq!(ages, [9, 19, 4].map(ms));
}
