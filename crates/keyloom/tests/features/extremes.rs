//! Far more than a game would ever queue, wait or chain.

use std::time::Duration;

use keyloom::{ActionState, DeviceEvent, EventKind, Input, Key, PadId, Stick};

use crate::{mapping, ms, play};

#[test]
fn a_full_queue_loses_no_release_and_no_motion() {
    let map = mapping(
        "walk = 'bool'\nfire = 'bool'\nsteer = 'axis2d'\nlook = 'axis2d'",
        "walk = 'w'\nfire = 'f'\nsteer = 'pad.left_stick'\nlook = 'mouse.motion'",
    );
    let mut input = Input::new(&map);
    play(&mut input, "0ms press w; 0ms set pad.left_stick 1 0");
    for _ in 0..40_000 {
        input.handle(DeviceEvent::press(Key::F));
        input.handle(DeviceEvent::MouseMotion([1.0, 0.0]));
        input.handle(DeviceEvent::release(Key::F));
    }
    input.handle(DeviceEvent::release(Key::W));
    input.handle(DeviceEvent::Stick(PadId(0), Stick::Left, [0.0; 2]));
    input.update(ms(10));
    assert_eq!(input.value(map.action::<[f32; 2]>("look").unwrap()), [40_000.0, 0.0]);
    assert!(input.events().len() < 70_000, "the queue grew past its limit");
    input.update(ms(10));
    assert!(map.actions().all(|action| input.state(action.handle()) == ActionState::None));
}

#[test]
fn a_queue_full_of_the_far_future_still_takes_a_release() {
    let map = mapping("walk = 'bool'", "walk = 'w'");
    let mut input = Input::new(&map);
    play(&mut input, "0ms press w");
    (0..70_000).for_each(|_| input.handle_at(Duration::MAX, DeviceEvent::press(Key::X)));
    input.handle(DeviceEvent::release(Key::W));
    input.update(ms(10));
    assert!(input.completed(map.action::<bool>("walk").unwrap()));
}

#[test]
fn an_update_of_an_hour_is_exact_and_the_clock_never_overflows() {
    let map = mapping("tick = { type = 'bool', triggers = [{ pulse = '1s' }] }", "tick = 't'");
    let mut input = Input::new(&map);
    input.handle(DeviceEvent::press(Key::T));
    input.update(Duration::from_secs(3600));
    assert_eq!(input.events().iter().filter(|event| event.kind() == EventKind::Triggered).count(), 3601);
    input.handle(DeviceEvent::release(Key::T));
    input.update(Duration::MAX);
    input.skip(Duration::MAX);
    input.handle(DeviceEvent::press(Key::T));
    input.update(Duration::MAX);
    assert!(input.fired(map.action::<bool>("tick").unwrap()));
}

#[test]
fn a_chain_of_thousands_of_chords_on_one_key_opens_in_one_instant() {
    let gate = |index: usize| format!("a{index} = {{ type = 'bool', triggers = [{{ chord = 'a{}' }}] }}\n", index - 1);
    let actions = (1..3000).rev().map(gate).collect::<String>() + "a0 = 'bool'";
    let map = mapping(&actions, &(0..3000).map(|index| format!("a{index} = 'k'\n")).collect::<String>());
    assert!(play(&mut Input::new(&map), "1ms press k").ends_with("a2999:started@1 a2999:triggered@1"));
}
