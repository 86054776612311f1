use keyloom::{Harness, Input, Mapping, Overrides, Playback, Players, Script};

const OVERRIDES: &str = include_str!("../stored/overrides-1.toml");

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
