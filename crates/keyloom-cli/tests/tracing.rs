//! `keyloom trace` and `keyloom explain`.

mod common;

use common::{Folder, json_lines};
use serde_json::json;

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

#[test]
fn overrides_apply_and_a_stale_entry_is_only_a_warning() {
    let folder = folder("0ms press s\n10ms press k\n20ms end");
    let entry = |from| format!("[[rebind]]\ncontext = 'game'\naction = 'move'\nfrom = '{from}'\nto = 'k'\n");
    std::fs::write(folder.path("mine.toml"), format!("version = 1\n{}{}", entry("s"), entry("x"))).unwrap();
    let run = folder.run("trace map.toml run.input --overrides mine.toml --format json");
    assert!(
        run.status == 0 && run.stderr.starts_with("warning") && run.stderr.contains("mine.toml:"),
        "{}",
        run.stderr
    );
    let first = &json_lines(&run.stdout)[0];
    assert_eq!((&first["time_ms"], &first["value"]), (&json!(10.0), &json!([0.0, -1.0, 0.0])));
    folder.run("trace map.toml run.input --overrides lost.toml").assert_refused(1, &["lost.toml"]);
}

#[test]
fn an_explanation_is_of_the_exact_moment_at_any_frame_rate() {
    let folder = folder("100ms press space\n500ms release space");
    for fps in [1, 60, 144] {
        let explain =
            |at| folder.run(&format!("explain map.toml run.input --action charge --at {at} --fps {fps}")).output();
        assert!(explain("220ms").contains("120 ms of a 300 ms hold"), "{}", explain("220ms"));
        assert!(explain("0.1s").contains(" 0 ms of a 300 ms hold"), "{}", explain("0.1s"));
    }
}

#[test]
fn a_wrong_action_or_time_is_a_bad_command_line() {
    let explain = |arguments| folder("").run(&format!("explain map.toml run.input {arguments}"));
    explain("--action chrage --at 1s").assert_refused(2, &["`charge`"]);
    explain("--action charge --at 300").assert_refused(2, &["300ms"]);
}

#[test]
fn a_recording_of_several_players_is_followed_one_at_a_time() {
    let folder = folder("0ms player 1 press s\n5ms player 2 press space\n10ms end");
    let first = folder.run("trace map.toml run.input");
    assert!(first.stdout.contains("move") && !first.stdout.contains("charge"));
    first.assert_refused(0, &["warning", "2 players", "--player"]);
    assert_eq!(folder.run("trace map.toml run.input --player 2").output().trim(), "5.000 ms  charge  started    true");
    folder.run("trace map.toml run.input --player 3").assert_refused(2, &["no player 3"]);
}

#[test]
fn a_recording_that_was_cut_says_so() {
    folder("2s end cut").run("trace map.toml run.input").assert_refused(0, &["warning", "run.input was cut at 2s"]);
}

#[test]
fn a_day_of_pulses_is_printed_as_it_plays() {
    use std::io::{BufRead, BufReader};
    let pulse = MAPPING.replace("hold = \"300ms\"", "pulse = '1ms'");
    let folder = Folder::with(&[("map.toml", &pulse), ("run.input", "0ms press space\n24h end")]);
    let mut child = folder.command("trace map.toml run.input").stdout(std::process::Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().nth(30_000).unwrap().unwrap();
    assert_eq!(line, " 29999.000 ms  charge  triggered  true");
    assert!(child.wait().unwrap().success());
}
