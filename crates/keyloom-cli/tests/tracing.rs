//! `keyloom trace` and `keyloom explain`.

mod common;

use common::{Folder, json_lines};

const MAPPING: &str = r#"
[actions]
move = "axis2d"
charge = { type = "bool", triggers = [{ hold = "300ms" }] }

[contexts.game]
active = true
bindings.move = { input = "s", modifiers = ["swizzle", "negate"] }
bindings.charge = "space"
"#;

fn folder(script: &str) -> Folder {
    Folder::with(&[("map.toml", MAPPING), ("run.input", script)])
}

#[test]
fn json_has_every_event_with_its_frame_and_exact_time() {
    let output = folder("25ms press s\n50ms release s\n55ms end")
        .run("trace map.toml run.input --fps 100 --format json")
        .output();
    insta::assert_snapshot!(output, @r#"
    {"frame":3,"time_ms":25.0,"action":"move","event":"started","repeat":false,"value":[0.0,-1.0,0.0],"elapsed_ms":0.0,"triggered_ms":0.0}
    {"frame":3,"time_ms":25.0,"action":"move","event":"triggered","repeat":false,"value":[0.0,-1.0,0.0],"elapsed_ms":0.0,"triggered_ms":0.0}
    {"frame":4,"time_ms":40.0,"action":"move","event":"triggered","repeat":true,"value":[0.0,-1.0,0.0],"elapsed_ms":15.0,"triggered_ms":15.0}
    {"frame":5,"time_ms":50.0,"action":"move","event":"triggered","repeat":true,"value":[0.0,-1.0,0.0],"elapsed_ms":25.0,"triggered_ms":25.0}
    {"frame":6,"time_ms":50.0,"action":"move","event":"completed","repeat":false,"value":[0.0,0.0,0.0],"elapsed_ms":25.0,"triggered_ms":25.0}
    "#);
}

#[test]
fn the_default_is_sixty_frames_a_second_until_a_second_after_the_last_line() {
    let events = json_lines(&folder("0ms press s").run("trace map.toml run.input --format json").output());
    assert_eq!(events[2]["time_ms"], 33.333334);
    let last = events.last().unwrap();
    assert_eq!((last["frame"].as_u64(), last["time_ms"].as_f64()), (Some(60), Some(1000.0)));
}

#[test]
fn text_is_the_same_as_a_snapshot_from_the_harness() {
    let script = "0ms press space\n500ms release space\n600ms end";
    let mapping = keyloom::Mapping::from_toml(MAPPING).unwrap();
    let snapshot = keyloom::Harness::new(&mapping).script(script).trace().to_string();
    assert!(snapshot.contains("300.000 ms  charge  triggered"), "{snapshot}");
    assert_eq!(folder(script).run("trace map.toml run.input").output(), snapshot);
}

#[test]
fn a_bad_script_is_refused_with_its_place_before_anything_is_printed() {
    let run = folder("0ms press s\n10ms press spcae").run("trace map.toml run.input --format json");
    run.assert_refused(1, &["run.input:2:12", "`space`"]);
    assert_eq!(run.stdout, "");
}
