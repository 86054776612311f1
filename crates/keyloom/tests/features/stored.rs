use keyloom::{Harness, Input, Mapping, Overrides, Playback, Players, Script};

const OVERRIDES: &str = include_str!("../stored/overrides-1.toml");
const BINDINGS: &str = include_str!("../stored/mapping-1-bindings.toml");
const TOUCH: &str = include_str!("../stored/mapping-1-touch.toml");

#[test]
fn version_1_files_open_and_mean_what_they_did() {
    let map = Mapping::from_toml(include_str!("../stored/mapping-1.toml")).unwrap();
    let mut input = Input::new(&map);
    let skipped = input.set_overrides(Overrides::from_toml(OVERRIDES).unwrap());
    assert_eq!(
        skipped.iter().map(|entry| entry.message()).collect::<Vec<_>>(),
        ["this entry is skipped, and kept: unknown context `boat`"]
    );
    assert_eq!(input.overrides().to_string(), OVERRIDES);
    insta::assert_snapshot!(
        Harness::with_input(input).script(include_str!("../stored/script-1.input")).fps(100).trace()
    );
}

#[test]
fn a_recording_with_players_reloads_and_rebinds_opens_and_means_what_it_did() {
    let map = Mapping::from_toml("").unwrap();
    let script = Script::parse(include_str!("../stored/recording-1.input"), &map).unwrap();
    assert!(script.is_cut() && script.player_count() == 2);
    let (mut players, mut playback) = (Players::new(&map), Playback::new(&script, None));
    let mut log = String::new();
    while let Some(frame) = playback.step_players(&mut players) {
        log += &format!("{:?} {:?}\n", frame.end(), players.events());
        for (player, input) in players.iter() {
            log += &format!("  {} {:?} {:?}\n", player.index(), players.devices(player), crate::edges(input));
        }
    }
    insta::assert_snapshot!(log);
}

/// The trace of a script, which is the same after both files have been written again.
fn trace(map: &Mapping, overrides: &str, script: &str) -> String {
    let play = |map: &Mapping, script: &str| {
        let mut input = Input::new(map);
        assert_eq!(input.set_overrides(Overrides::from_toml(overrides).unwrap()), []);
        Harness::with_input(input).script(script).fps(10).trace().to_string()
    };
    let trace = play(map, script);
    let written_map = Mapping::from_toml(&map.to_toml()).unwrap();
    let written_script = Script::parse(script, map).unwrap().to_string();
    assert_eq!(play(&written_map, &written_script), trace);
    trace
}

#[test]
fn the_further_triggers_mean_what_they_did() {
    let map = Mapping::from_toml(include_str!("../stored/mapping-1-triggers.toml")).unwrap();
    insta::assert_snapshot!(trace(&map, "", include_str!("../stored/script-1-triggers.input")));
}

#[test]
fn the_further_bindings_and_modifiers_mean_what_they_did() {
    let map = Mapping::from_toml(BINDINGS).unwrap();
    insta::assert_snapshot!(trace(&map, "", include_str!("../stored/script-1-bindings.input")));
}

#[test]
fn the_further_devices_mean_what_they_did() {
    let map = Mapping::from_toml(include_str!("../stored/mapping-1-devices.toml")).unwrap();
    insta::assert_snapshot!(trace(&map, "", include_str!("../stored/script-1-devices.input")));
}

#[test]
fn touch_means_what_it_did() {
    let map = Mapping::from_toml(TOUCH).unwrap();
    insta::assert_snapshot!(trace(&map, "", include_str!("../stored/script-1-touch.input")));
}

#[test]
fn overrides_with_the_further_inputs_mean_what_they_did() {
    let map = Mapping::builder().toml("touch", TOUCH).toml("bindings", BINDINGS).build().unwrap();
    let overrides = include_str!("../stored/overrides-1-inputs.toml");
    assert_eq!(Overrides::from_toml(overrides).unwrap().to_toml(), overrides);
    insta::assert_snapshot!(trace(&map, overrides, include_str!("../stored/script-1-inputs.input")));
}
