//! Recordings of runs with restored states, reloads, rebinds, several players, and no end.

use std::time::Duration;

use keyloom::{DeviceEvent, Harness, Input, InputState, Key, Mapping, OnConflict, PlayerDevice, Players, Script};

use crate::{mapping, ms, play, text};

fn map() -> Mapping {
    mapping("jump = 'bool'", "jump = 'space'")
}

fn saved(input: &Input) -> InputState {
    let mut state = InputState::default();
    input.save_state(&mut state);
    state
}

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Also checks that it loads.
fn recording(input: &mut Input) -> String {
    let text = input.stop_recording().unwrap().to_string();
    assert_eq!(Script::parse(&text, input.mapping()).unwrap().to_string(), text);
    text
}

#[test]
fn what_was_rolled_back_is_left_out() {
    let mut input = Input::new(&map());
    input.start_recording();
    let start = saved(&input);
    input.update(ms(100));
    input.restore_state(&start);
    input.handle(DeviceEvent::press(Key::Space));
    input.skip(ms(100));
    input.update(ms(10));
    let pressed = saved(&input);
    assert_eq!(words(&recording(&mut input.clone())), "0ms press space 110ms frame 10ms 110ms end");

    input.restore_state(&start);
    play(&mut input, "0ms press x");
    input.restore_state(&pressed);
    input.update(ms(5));
    assert_eq!(words(&recording(&mut input)), "0ms press space 110ms frame 10ms 115ms frame 115ms end");
}

#[test]
fn an_earlier_state_starts_it_again_and_a_foreign_one_cuts_it() {
    let mut input = Input::new(&map());
    play(&mut input, "0ms press x");
    let earlier = saved(&input);
    input.update(ms(10));
    input.start_recording();
    input.update(ms(10));
    input.restore_state(&earlier);
    input.update(ms(7));

    let mut copy = input.clone();
    copy.update(ms(50));
    input.restore_state(&saved(&copy));
    input.update(ms(10));
    assert!(!input.is_recording());
    assert!(words(&recording(&mut input)).starts_with("0ms held x 7ms frame 7ms end cut #"));
}

#[test]
fn reloads_and_rebinds_replay_at_any_rate_from_any_of_the_mappings() {
    let mut input = Input::new(&map());
    input.start_recording();
    play(&mut input, "5ms press space; 13ms press j");
    input.rebind(&input.slots()[0], Key::J, OnConflict::Swap).unwrap();
    play(&mut input, "0ms release j; 5ms press j");
    input.reload(&input.mapping().reload_toml(&text("'new one' = 'bool'", "'new one' = 'n'")).unwrap());
    play(&mut input, "1ms inject 'new one' 1".replace('\'', "\"").as_str());
    let text = recording(&mut input);
    for map in [&map(), input.mapping()] {
        let replay = Harness::new(map).script(&text);
        let expected = "5.000 ms jump started 5.000 ms jump triggered 23.000 ms jump completed 28.000 ms jump started \
            28.000 ms jump triggered 38.000 ms jump completed 39.000 ms \"new one\" started 39.000 ms \"new one\" triggered";
        assert_eq!(words(&replay.trace().edges()), expected);
        replay.assert_same_edges_at_any_frame_rate();
    }
}

#[test]
fn a_mistake_in_a_file_within_a_script_has_its_place_there() {
    let errors = |text: &str| format!("{:?}", Script::parse(text, &map()).unwrap_err().diagnostics());
    assert_eq!(errors("0ms reload\r\n  | [actions]\r\n  | a = 'bol'\r\n"), "[<script>:3:9: unknown type `bol`]");
    assert_eq!(errors("0ms rebind\n|[[tune]]\n|sensitivity = 2"), "[<script>:2:2: this entry has no `action`]");
    assert_eq!(errors("0ms reload\n1ms end"), "[<script>:1:1: `reload` needs a mapping]");
    assert!(errors("0ms press w\n| a = 1").starts_with("[<script>:2:1: lines that start with `|`"));
    assert!(errors("0ms player 0 press w").contains("from 1 to 256"));
    assert!(errors(&"0ms reload\n|\n".repeat(1001)).contains("beyond the limit of 1000 reloads"));
}

#[test]
fn one_that_outlasts_a_day_says_that_it_was_cut() {
    let mut input = Input::new(&map());
    input.start_recording();
    input.update(Duration::from_secs(24 * 3600));
    assert!(input.is_recording());
    input.update(ms(1));
    assert!(!input.is_recording());
    let script = Script::parse(&recording(&mut input), &map()).unwrap();
    assert!(script.is_cut() && script.duration().as_secs() == 24 * 3600);
}

#[test]
fn one_with_too_many_lines_or_bytes_is_cut_after_a_whole_update() {
    let long = "x".repeat(1 << 20);
    let map = mapping("", &format!("[contexts.{long}]"));
    let mut input = Input::new(&map);
    input.start_recording();
    for _ in 0..70 {
        input.add_context(map.context(&long).unwrap());
        input.update(ms(1));
    }
    let script = input.stop_recording().unwrap();
    assert!(script.is_cut() && script.duration() == ms(63) && script.to_string().len() <= 64 << 20);

    input.start_recording();
    let mut updates = 0;
    while input.is_recording() {
        for _ in 0..50_000 {
            input.handle(DeviceEvent::release(Key::W));
        }
        input.update(ms(1));
        updates += 1;
    }
    assert_eq!(updates, 40);
}

#[test]
fn several_players_make_one_script() {
    let mut players = Players::new(&map());
    let first = players.add();
    players.assign(first, PlayerDevice::Keyboard);
    players.open_joining(2, []);
    players.start_recording();
    players.handle_at(ms(7), DeviceEvent::press(Key::Space));
    players.handle_at(ms(3), DeviceEvent::press(keyloom::PadButton::South));
    players.update(ms(10));
    players.remove(first);
    players.update(ms(10));
    insta::assert_snapshot!(players.clone().stop_recording().unwrap(), @"
    0ms     player 1 add
    0ms     player 1 devices keyboard
    0ms     player 2 add
    0ms     player 2 devices pad
    0ms     player 2 joined pad
    3ms     player 2 held pad.south
    7ms     player 1 press space
    10ms    frame
    10ms    player 1 remove
    20ms    frame
    20ms    end
    ");

    players.iter_mut().for_each(|(_, input)| input.update(ms(5)));
    players.update(ms(10));
    assert!(!players.is_recording() && players.stop_recording().unwrap().duration() == ms(20));
}
