//! Each way of carrying a run somewhere else gives the same run.

use keyloom::{ActionEvent, FrameRate, Harness, Input, InputState, Playback, Script};
use proptest::prelude::*;

use crate::mappings::mapping;
use crate::scripts::script;
use crate::{EVERYTHING, Ledger, Text, load, seeded};

fn play(playback: &mut Playback, input: &mut Input, frames: usize) -> Vec<Vec<ActionEvent>> {
    (0..frames).map_while(|_| playback.step(input).map(|_| input.events().to_vec())).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_recording_replays_to_the_same_events(map in mapping(EVERYTHING), script in script(""), fps in 5..90u32) {
        let map = load(&map);
        let mut input = Input::new(&map);
        input.start_recording();
        let live = play(&mut Playback::new(&Script::parse(&script.0, &map).unwrap(), FrameRate::new(fps)), &mut input, usize::MAX);
        let recording = Script::parse(&input.stop_recording().unwrap().to_string(), &map).unwrap();
        prop_assert_eq!(live, play(&mut Playback::new(&recording, None), &mut Input::new(&map), usize::MAX));
    }

    #[test]
    fn a_restored_state_plays_on_as_the_original_did(map in mapping(EVERYTHING), script in script(""), saved_at in 0..30usize) {
        let map = load(&map);
        let (mut input, mut state) = (Input::new(&map), InputState::default());
        let mut playback = Playback::new(&Script::parse(&script.0, &map).unwrap(), None);
        input.save_state(&mut state);
        play(&mut playback, &mut input, saved_at);
        input.save_state(&mut state);
        let first = play(&mut playback.clone(), &mut input, 20);
        input.restore_state(&state);
        prop_assert_eq!(first, play(&mut playback, &mut input, 20));
    }

    #[test]
    fn a_reload_of_the_same_text_changes_nothing(map in mapping(EVERYTHING), script in script("")) {
        let loaded = load(&map);
        let test = Harness::new(&loaded).script(&script.0);
        let versions = [loaded.reload().unwrap(), loaded.clone()];
        let mut turns = versions.iter().cycle().take(50);
        let reloaded = test.run_with(|input, _| turns.next().into_iter().for_each(|next| input.reload(next)));
        prop_assert_eq!(test.trace().to_string(), reloaded.to_string());
    }

    #[test]
    fn a_mapping_written_back_behaves_the_same(map in mapping(EVERYTHING), script in script("")) {
        let map = load(&map);
        let copy = load(&Text(map.to_toml()));
        prop_assert_eq!(map.to_toml(), copy.to_toml());
        let trace = |map| Harness::new(map).script(&script.0).trace().to_string();
        prop_assert_eq!(trace(&map), trace(&copy));
    }

    #[test]
    fn packed_actions_poll_the_same_on_another_machine(map in mapping(EVERYTHING), script in script("")) {
        let map = load(&map);
        let actions: Vec<_> = map.actions().map(|action| action.handle()).collect();
        let (mut remote, mut ledger) = (Input::new(&map), Ledger::default());
        _ = Harness::new(&map).script(&script.0).run_with(|local, dt| {
            remote.apply(dt, actions.iter().map(|&action| (action, local.pack(action))));
            ledger.check(&remote);
            for &action in &actions {
                let edges = |input: &Input| {
                    let own = input.events().iter().filter(|event| event.action() == action && event.is_edge());
                    own.map(ActionEvent::kind).collect::<Vec<_>>()
                };
                assert_eq!((local.axes(action), local.state(action)), (remote.axes(action), remote.state(action)));
                assert!(edges(local) == edges(&remote) || edges(local).len() > 15);
            }
        });
    }
}
