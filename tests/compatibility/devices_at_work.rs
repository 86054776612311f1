//! Event times, further buttons, the gyro, touch and rumble.

use std::time::Duration;

use keyloom::{
    ActionSpec, ContextSpec, ControlKind, Device, DeviceEvent, EventClock, EventSink, FingerId, Gyroscope, Hat, Input,
    InputName, Key, Mapping, Motors, MouseButton, PadButton, PadId, Rumble, TouchArea, TouchKind, ValueKind,
};

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// A player whose one action, `act`, has this type and this input.
fn player(kind: &str, input: &str) -> Input {
    let text = format!("actions.act = '{kind}'\ncontexts.game = {{ active = true, bindings.act = '{input}' }}");
    Input::new(&Mapping::from_toml(&text).unwrap())
}

fn is_triggered(input: &Input) -> bool {
    input.triggered(input.mapping().action::<bool>("act").unwrap())
}

#[test]
fn a_clock_counts_back_from_the_present_even_across_a_wrap() {
    for (mut clock, stamp, reading) in [(EventClock::new(), 5_070, 5_100), (EventClock::wrapping(ms(8_000)), 7_990, 20)]
    {
        let mut input = player("bool", "space");
        clock.handle_at(ms(stamp), DeviceEvent::press(Key::Space));
        clock.deliver(Some(ms(reading)), ms(100), &mut input);
        input.update(ms(100));
        assert_eq!(input.events()[0].time(), ms(70));
    }
}

#[test]
fn a_sink_that_knows_no_times_still_gets_a_stamped_event() {
    let mut events = Vec::new();
    (|event| events.push(event)).handle_at(ms(5), DeviceEvent::FocusLost);
    assert_eq!(events, [DeviceEvent::FocusLost]);
}

#[test]
fn a_stamping_channel_crosses_threads() {
    let (mut sender, mut receiver) = keyloom_winit::stamping_channel();
    std::thread::spawn(move || sender.handle(DeviceEvent::press(Key::Space))).join().unwrap();
    let mut input = player("bool", "space");
    receiver.poll_at(ms(10), &mut input);
    input.update(ms(10));
    assert!(is_triggered(&input));
}

#[test]
fn primary_is_cmd_on_a_mac_keyboard() {
    let mut input = player("bool", "primary+s");
    input.handle(DeviceEvent::MAC_KEYBOARD);
    input.handle(DeviceEvent::press(Key::LeftMeta));
    input.handle(DeviceEvent::press(Key::S));
    input.update(ms(10));
    assert!(is_triggered(&input));
}

#[test]
fn further_buttons_have_their_names() {
    assert_eq!([0, 1, 8, 9].map(|number| Hat::new(number).map(Hat::number)), [None, Some(1), Some(8), None]);
    assert_eq!([6, 33].map(MouseButton::numbered), [Some(MouseButton::Button6), None]);
    assert_eq!(InputName::from(PadButton::HatLeft(Hat::new(2).unwrap())).to_string(), "pad.hat_2.left");
    assert_eq!(InputName::from(PadButton::Paddle3).to_string(), "pad.paddle_3");
    assert_eq!("left_shift".parse(), Ok(Key::LeftShift));
}

#[test]
fn an_input_has_a_kind() {
    for (name, kind) in [
        ("ctrl+s", ControlKind::Button),
        ("pad.left_trigger", ControlKind::Button),
        ("pad.left_stick.x", ControlKind::Axis),
        ("pad.left_stick", ControlKind::Vector),
        ("pad.gyro", ControlKind::Displacement),
        ("mouse.position", ControlKind::Position),
    ] {
        assert_eq!(name.parse::<InputName>().unwrap().kind(), kind, "{name}");
    }
}

#[test]
fn a_gyroscope_learns_its_drift_and_removes_it() {
    const LYING_FLAT: Option<[f32; 3]> = Some([0.0, 9.8, 0.0]);
    let mut input = player("axis1d", "pad.gyro.x");
    let mut gyroscope = Gyroscope::new(PadId(0));
    for _ in 0..80 {
        gyroscope.report(ms(125), [2.0, 0.0, 0.0], LYING_FLAT, &mut input);
        input.update(ms(125));
    }
    assert!((gyroscope.drift()[0] - 2.0).abs() < 0.01);

    gyroscope.report(ms(125), [82.0, 0.0, 0.0], LYING_FLAT, &mut input);
    input.update(ms(125));
    let turn = input.value(input.mapping().action::<f32>("act").unwrap());
    assert!((turn - 10.0).abs() < 0.01);
}

#[test]
fn a_touch_stick_is_declared_pushed_and_drawn() {
    let area = TouchArea::new("steer", TouchKind::Stick).with_bounds([0.0, 0.0, 0.5, 1.0]).with_radius(40.0);
    let map = Mapping::builder()
        .touch_area(area.clone())
        .action(ActionSpec::new("move", ValueKind::Axis2D))
        .context(ContextSpec::new("game").active(true).bind("move", "touch:steer"))
        .build()
        .unwrap();
    assert_eq!(map.touch_areas(), [area]);

    let mut input = Input::new(&map);
    input.handle(DeviceEvent::WindowSize([800.0, 600.0]));
    input.handle(DeviceEvent::Touch(FingerId(7), [100.0, 400.0]));
    input.handle(DeviceEvent::Touch(FingerId(7), [100.0, 380.0]));
    input.update(ms(10));
    assert_eq!(input.value(map.action::<[f32; 2]>("move").unwrap()), [0.0, 0.5]);
    assert_eq!(input.last_device(), Some(Device::Touch));
    assert_eq!(Vec::from_iter(input.fingers()), [(FingerId(7), [100.0, 380.0])]);
    let state = input.touch_areas().next().unwrap();
    assert!(state.is_live && state.is_touched);
    assert_eq!(state.stick.map(|stick| (stick.base, stick.knob)), Some(([100.0, 400.0], [100.0, 380.0])));

    input.handle(DeviceEvent::Lift(FingerId(7)));
    input.update(ms(10));
    assert_eq!(input.fingers().count(), 0);
}

/// The strength that each of two pads was last given.
#[derive(Default)]
struct Pads([[f32; 2]; 2]);

impl Motors for Pads {
    fn set_motors(&mut self, pad: PadId, strength: [f32; 2], _: Duration) {
        self.0[usize::from(pad.0)] = strength;
    }
}

#[test]
fn rumble_is_scaled_by_its_gain_and_ends_on_time() {
    let mut input = player("bool", "pad.south");
    input.handle(DeviceEvent::press(PadButton::South));
    input.update(ms(10));

    let mut pads = Pads::default();
    let mut rumble = Rumble::new();
    rumble.set_gain(0.5);
    rumble.play(&input, [1.0, 0.5], ms(100));
    rumble.play_on(&input, PadId(1), [0.5, 1.0], ms(300));
    rumble.update(&input, &mut pads);
    assert_eq!(pads.0, [[0.5, 0.25], [0.25, 0.5]]);

    input.update(ms(200));
    rumble.update(&input, &mut pads);
    assert_eq!(pads.0, [[0.0, 0.0], [0.25, 0.5]]);
}
