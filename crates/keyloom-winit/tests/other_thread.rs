//! Events that are stamped as they arrive, for a game on another thread.

use std::thread;
use std::time::{Duration, Instant};

use keyloom::{DeviceEvent, EventKind, EventSink, Input, Key, Mapping};
use keyloom_winit::stamping_channel;

#[test]
fn a_press_inside_one_frame_keeps_its_length() {
    let mapping =
        Mapping::from_toml("actions.jump = 'bool'\ncontexts.game = { active = true, bindings.jump = 'space' }")
            .unwrap();
    let mut input = Input::new(&mapping);
    let (mut sender, mut receiver) = stamping_channel();
    let least = Duration::from_millis(30);

    let start = Instant::now();
    let event_loop = thread::spawn(move || {
        sender.handle(DeviceEvent::press(Key::Space));
        thread::sleep(least);
        sender.handle(DeviceEvent::release(Key::Space));
    });
    event_loop.join().unwrap();
    let most = start.elapsed();

    let frame = Duration::from_secs(3600);
    receiver.poll_at(frame, &mut input);
    input.update(frame);
    let end = input.events().iter().find(|event| event.kind() == EventKind::Completed).unwrap();
    assert!((least..=most).contains(&end.elapsed()), "{:?}", end.elapsed());
}

#[test]
fn the_event_loop_can_outlive_the_game() {
    let (mut sender, mut receiver) = stamping_channel();
    sender.clone().handle(DeviceEvent::FocusLost);
    let mut seen = Vec::new();
    receiver.poll_at(Duration::ZERO, &mut |event| seen.push(event));
    drop(receiver);
    sender.handle(DeviceEvent::FocusGained);
    assert_eq!(seen, [DeviceEvent::FocusLost]);
}
