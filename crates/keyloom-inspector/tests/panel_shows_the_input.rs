//! Draws the panel with no window, and reads back its text.

use std::time::Duration;

use keyloom::{Input, Mapping, Playback, Script};
use keyloom_inspector::Inspector;

const MAPPING: &str = r#"
[actions]
walk = "axis2d"
boost = { type = "bool", triggers = [{ hold = "300ms" }] }
accept = "bool"

[contexts.game]
active = true
bindings = { walk = { input = "pad.left_stick", modifiers = [{ dead_zone = 0.5 }] }, boost = "space" }

[contexts.menu]
priority = 10
bindings.accept = "space"
"#;

fn play(script: &str) -> (Inspector, Input) {
    let mapping = Mapping::from_toml(MAPPING).unwrap();
    let (mut inspector, mut input) = (Inspector::new(), Input::new(&mapping));
    let mut playback = Playback::new(&Script::parse(script, &mapping).unwrap(), None);
    while playback.step(&mut input).is_some() {
        inspector.record(&input);
    }
    (inspector, input)
}

fn text_of(inspector: &mut Inspector, input: &Input) -> String {
    fn collect(shape: &egui::Shape, text: &mut String) {
        match shape {
            egui::Shape::Text(shape) => *text += &format!("{}\n", shape.galley.text()),
            egui::Shape::Vec(shapes) => shapes.iter().for_each(|shape| collect(shape, text)),
            _ => {}
        }
    }
    let (context, mut text) = (egui::Context::default(), String::new());
    // The first frames only measure.
    for _ in 0..3 {
        let output = context.run_ui(egui::RawInput::default(), |ui| inspector.ui(ui, input));
        text.clear();
        output.shapes.iter().for_each(|clipped| collect(&clipped.shape, &mut text));
        output.drop_without_applying_deltas();
    }
    text
}

#[track_caller]
fn assert_shows(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

#[test]
fn a_hold_under_way_is_listed_logged_and_explained() {
    let (mut inspector, input) = play("100ms press space\n220ms end");
    let text = text_of(&mut inspector, &input);
    assert_shows(&text, &["Ongoing", "40%", "0.100 s  started    boost", "120 ms of a 300 ms hold", "Inactive: menu"]);
    assert!(!text.contains("accept"), "{text}");
}

#[test]
fn a_stick_is_shown_before_and_after_its_modifiers() {
    let (mut inspector, input) = play("0ms set pad.left_stick 0.75 0\n50ms end");
    assert_shows(&text_of(&mut inspector, &input), &["raw\n+0.75 +0.00", "modified\n+0.50 +0.00"]);
}

#[test]
fn the_context_that_hides_the_selected_action_is_named() {
    let (mut inspector, input) = play("0ms context add menu\n10ms press space\n50ms end");
    inspector.select(Some(input.mapping().action::<bool>("boost").unwrap().into()));
    assert_shows(&text_of(&mut inspector, &input), &["10  menu\n     0  game", "the higher context `menu`"]);
}

#[test]
fn a_reload_error_shows_until_it_is_cleared() {
    let (mut inspector, input) = play("10ms end");
    inspector.set_load_error(input.mapping().reload_toml(&MAPPING.replace("\"space\"", "\"spcae\"")).err());
    assert_shows(&text_of(&mut inspector, &input), &["old mapping is still running", "spcae"]);
    inspector.set_load_error(None);
    assert!(!text_of(&mut inspector, &input).contains("spcae"));
}

#[test]
fn events_from_before_a_rollback_are_forgotten() {
    let (mut inspector, input) = play("100ms press space\n220ms end");
    let mut earlier = Input::new(input.mapping());
    earlier.update(Duration::from_millis(10));
    inspector.record(&earlier);
    assert!(!text_of(&mut inspector, &earlier).contains("started"));
}
