//! Recordings of several players, and a reload that is refused.

use std::time::Duration;

use keyloom::{DeviceEvent, Input, Key, Mapping, Playback, PlayerDevice, Players, Script};

const MAPPING: &str = "actions.jump = 'bool'\ncontexts.game = { active = true, bindings.jump = 'space' }";

/// The second of two players has the keyboard, and jumps.
fn recording(map: &Mapping) -> Script {
    let mut players = Players::new(map);
    players.add();
    let second = players.add();
    players.assign(second, PlayerDevice::Keyboard);
    players.start_recording();
    assert!(players.is_recording());
    players.handle_at(Duration::from_millis(4), DeviceEvent::press(Key::Space));
    players.update(Duration::from_millis(10));
    Script::parse(&players.stop_recording().unwrap().to_string(), map).unwrap()
}

#[test]
fn several_players_are_recorded_and_replayed() {
    let map = Mapping::from_toml(MAPPING).unwrap();
    let script = recording(&map);
    assert_eq!((script.player_count(), script.is_cut()), (2, false));

    let mut players = Players::new(&map);
    Playback::new(&script, None).step_players(&mut players).unwrap();
    let jump = map.action::<bool>("jump").unwrap();
    assert_eq!(Vec::from_iter(players.iter().map(|(_, input)| input.fired(jump))), [false, true]);
}

#[test]
fn one_of_them_is_traced() {
    let map = Mapping::from_toml(MAPPING).unwrap();
    let mut trace = Vec::new();
    Playback::new(&recording(&map), None).player(1).write_trace(&mut Input::new(&map), &mut trace).unwrap();
    let expected = "     4.000 ms  jump  started    true\n     4.000 ms  jump  triggered  true\n";
    assert_eq!(String::from_utf8(trace).unwrap(), expected);
}

#[test]
fn a_reload_that_changes_a_type_is_an_error() {
    let map = Mapping::from_toml(MAPPING).unwrap();
    let changed = Mapping::from_toml(&MAPPING.replace("bool", "axis1d")).unwrap();
    assert!(Input::new(&map).try_reload(&changed).is_err());
    assert!(Players::new(&map).try_reload(&changed).is_err());

    let rebound = Mapping::from_toml(&MAPPING.replace("space", "j")).unwrap();
    assert_eq!(Input::new(&map).try_reload(&rebound), Ok(()));
}
