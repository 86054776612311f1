//! What a controls screen is made of: rows, conflicts, prompts and settings. Then the ready-made one.

use std::time::Duration;

use keyloom::{
    Assist, Calibration, Device, DeviceEvent, Gesture, Input, InputName, Key, Mapping, OnConflict, PadAxis, PadFamily,
    PadId, PadModel, PromptStyle, Row,
};
use keyloom_controls::ControlsScreen;

const FRAME: Duration = Duration::from_millis(100);

fn player() -> Input {
    let text = r#"
        [actions]
        lean = { type = "axis1d", category = "Movement", labels = { positive = "Right", negative = "Left" } }
        open = { type = "bool", triggers = [{ hold = "400ms" }] }
        honk = "bool"

        [contexts.foot]
        active = true
        alongside = ["car"]
        bindings.lean = [{ positive = "d", negative = "a" }, "pad.axis_0"]
        bindings.open = ["e", "pad.south"]

        [contexts.car]
        bindings.honk = "h"
    "#;
    Input::new(&Mapping::from_toml(text).unwrap())
}

fn row(input: &Input, id: &str) -> Row {
    input.rows().into_iter().find(|row| row.id() == id).unwrap()
}

#[test]
fn a_row_has_an_id_a_label_and_slots_by_device() {
    let input = player();
    let left = row(&input, "lean.-x");
    assert_eq!((left.label(), left.category()), ("Left", Some("Movement")));

    let open = row(&input, "open");
    let on_pad = Vec::from_iter(open.slots_on(Device::Pad));
    assert_eq!((open.slots().len(), on_pad.len()), (2, 1));
    assert_eq!(on_pad[0].device(), Some(Device::Pad));
    assert!(open.contains(on_pad[0]) && !left.contains(on_pad[0]));
    assert_eq!(open.new_slot(Device::Keyboard).unwrap().input(), None);
}

#[test]
fn a_change_is_planned_and_then_applied() {
    let mut input = player();
    let open = row(&input, "open").slots()[0].clone();
    let replace = input.plan_rebind(&open, Key::H, OnConflict::Replace).unwrap();
    assert_eq!(replace.unbound(), row(&input, "honk").slots());
    let allow = input.plan_rebind(&open, Key::H, OnConflict::Allow).unwrap();
    assert_eq!(allow.conflicts().len(), 1);
    assert!(input.overrides().is_empty());

    assert_eq!(input.apply_change(allow).unwrap().len(), 1);
    assert_eq!(input.all_conflicts().len(), 1);
    assert!(input.apply_change(replace).is_err(), "its plan is out of date");

    let reset = input.plan_reset(&row(&input, "open").slots()[0], OnConflict::Allow).unwrap();
    assert_eq!(input.apply_change(reset), Ok(Vec::new()));
    assert!(input.overrides().is_empty());
}

#[test]
fn a_prompt_says_what_to_do_on_the_chosen_device() {
    let mut input = player();
    let open = input.mapping().action::<bool>("open").unwrap();
    let prompt = input.prompt(open).unwrap();
    assert_eq!(prompt.text(), "Hold E");
    assert_eq!(prompt.steps()[0].gesture(), Gesture::Hold(Duration::from_millis(400)));

    let mut games = PromptStyle::default();
    games.device = Some(Device::Pad);
    games.pad_family = Some(PadFamily::Nintendo);
    input.set_default_prompt_style(games);
    let mut players = PromptStyle::default();
    players.pad_family = Some(PadFamily::PlayStation);
    input.set_prompt_style(players);
    assert_eq!(input.prompt_style(), players);
    assert_eq!((input.prompt_device(), input.pad_family()), (Device::Pad, PadFamily::PlayStation));
    assert_eq!(input.prompt(open).unwrap().steps()[0].glyphs()[0].id(), "playstation.cross");
}

#[test]
fn an_assist_shortens_a_hold() {
    let mut input = player();
    let mut assist = Assist::default();
    assist.holds = 0.125;
    input.set_assist(assist).unwrap();
    assert_eq!(input.assist(), assist);
    input.handle(DeviceEvent::press(Key::E));
    input.update(FRAME);
    assert!(input.fired(input.mapping().action::<bool>("open").unwrap()));
}

#[test]
fn an_axis_is_watched_and_calibrated() {
    let mut input = player();
    let axis: InputName = "pad.axis_0".parse().unwrap();
    let mut calibration = Calibration::resting_at(0.0);
    calibration.reach(0.5);
    calibration.reach(-0.5);
    input.set_calibration(&axis, Some(calibration)).unwrap();
    assert_eq!(input.calibration(&axis), Some(calibration));

    let model = PadModel::new(0x044f, 0xb10a);
    let events = [DeviceEvent::PadConnected(PadId(0), model), DeviceEvent::Axis(PadId(0), PadAxis::Numbered(0), 0.25)];
    input.watch_devices(true);
    for event in events {
        input.handle(event);
    }
    input.update(FRAME);
    assert_eq!(input.take_device_events(), events.map(|event| (Duration::ZERO, event)));
    assert_eq!(input.pads(), [(PadId(0), model)]);
    let reading = &input.pad_axes()[0];
    assert_eq!((reading.raw, reading.value), (0.25, 0.5));
    assert!(input.tunable(input.mapping().action::<f32>("lean").unwrap(), Some(Device::Pad)).sensitivity);
}

#[test]
fn the_screen_takes_the_devices_while_it_is_open() {
    let mut input = player();
    let lean = input.mapping().action::<f32>("lean").unwrap();
    let mut screen = ControlsScreen::new();
    screen.open(&mut input);
    input.handle(DeviceEvent::press(Key::D));
    input.update(FRAME);
    assert!(screen.is_open());
    assert_eq!(input.value(lean), 0.0);

    let outcome = screen.close(&mut input);
    input.update(FRAME);
    assert!(outcome.closed && !outcome.changed && !screen.is_open());
    assert_eq!(input.value(lean), 1.0);
}

#[test]
fn the_keys_that_a_translation_uses_stay() {
    let keys = Vec::from_iter(keyloom_controls::english().map(|(key, _)| key));
    for key in include_str!("stored/screen-text-keys.txt").lines() {
        assert!(keys.contains(&key), "{key}");
    }
}
