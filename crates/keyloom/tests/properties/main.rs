//! What must hold for every mapping and all input. Set `PROPTEST_CASES` for a longer search, and
//! `PROPTEST_RNG_SEED` for another one.

mod assists;
mod calls;
mod copies;
mod game;
mod ledger;
mod mappings;
mod motion;
mod parsers;
mod party;
mod plain_keys;
mod scripts;
mod smallest;
mod whole_api;

use std::fmt;
use std::time::Duration;

use keyloom::{ActionEvent, ActionState, DeviceEvent, EventKind, Harness, Input, Playback, Script};
use ledger::Ledger;
use mappings::{Uses, load, mapping};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use scripts::{LET_GO, script};

const EVERYTHING: Uses = Uses { frames: true, toggles: true, huge_numbers: false };

fn seeded() -> ProptestConfig {
    let setting = |name| std::env::var(name).ok().and_then(|number| number.parse::<u32>().ok());
    let cases = setting("PROPTEST_CASES").unwrap_or(150);
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(setting("PROPTEST_RNG_SEED").unwrap_or(7).into()),
        failure_persistence: None,
        max_shrink_iters: 4000,
        ..ProptestConfig::default()
    }
}

/// Shows as itself in a failure, not as one escaped line.
#[derive(Clone)]
pub struct Text(pub String);

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{}\n", self.0)
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn edges_are_the_same_at_every_frame_rate(map in mapping(Uses { frames: false, ..EVERYTHING }), script in script("")) {
        Harness::new(&load(&map)).script(&script.0).assert_same_edges_at_any_frame_rate();
    }

    #[test]
    fn each_started_has_exactly_one_end(
        map in mapping(EVERYTHING),
        script in script("context remove c0; context remove c1; context remove c2; inject a0 stop; inject a2 stop; \
            reset a0; reset a1; reset a2; reset a3; reset a4; reset a5"),
        fps in 5..200u32,
    ) {
        let mut ledger = Ledger::default();
        _ = Harness::new(&load(&map)).script(&script.0).fps(fps).run_with(|input, _| ledger.check(input));
        prop_assert!(ledger.active.is_empty());
    }

    #[test]
    fn nothing_stays_active_once_all_is_released(map in mapping(Uses { toggles: false, ..EVERYTHING }), script in script(LET_GO), fps in 20..200u32) {
        let (map, mut ledger, mut values) = (load(&map), Ledger::default(), Vec::new());
        let script = script.0.replace("end\n", "release a\n") + "20s end";
        _ = Harness::new(&map).script(&script).fps(fps).run_with(|input, _| {
            input.events().iter().for_each(|event| ledger.enter(event));
            values = map.actions().map(|action| input.axes(action.handle())).collect();
        });
        prop_assert!(ledger.active.is_empty(), "stuck: {:?}", ledger.active.keys().map(|&action| map.action_name(action)).collect::<Vec<_>>());
        prop_assert_eq!(values, [[0.0; 3]; mappings::ACTIONS]);
    }

    #[test]
    fn losing_focus_fires_nothing(map in mapping(Uses { frames: false, toggles: false, ..EVERYTHING }), script in script(""), frames in 1..40) {
        let map = load(&map);
        let script: String = script.0.lines().filter(|line| !line.contains("inject")).map(|line| format!("{line}\n")).collect();
        let mut input = Input::new(&map);
        let mut playback = Playback::new(&Script::parse(&script, &map).unwrap(), None);
        (0..frames).for_each(|_| _ = playback.step(&mut input));
        input.handle(DeviceEvent::FocusLost);
        input.update(Duration::from_secs(2));
        prop_assert!(input.events().iter().all(|event| matches!(event.kind(), EventKind::Completed | EventKind::Canceled)));
        prop_assert!(map.actions().all(|action| input.state(action.handle()) == ActionState::None));
    }

    #[test]
    fn no_value_is_ever_nan(map in mapping(Uses { huge_numbers: true, ..EVERYTHING }), script in script("move mouse.motion 3e38 -3e38; set pad.left_stick 1e-44 3e38")) {
        let map = load(&map);
        _ = Harness::new(&map).script(&script.0).run_with(|input, _| {
            let polled = map.actions().map(|action| input.axes(action.handle()));
            assert!(input.events().iter().map(ActionEvent::axes).chain(polled).flatten().all(f32::is_finite));
        });
    }

    #[test]
    fn whatever_is_not_triggered_has_an_explanation(map in mapping(EVERYTHING), script in script("")) {
        let map = load(&map);
        _ = Harness::new(&map).script(&script.0).fps(10).run_with(|input, _| {
            for explanation in map.actions().map(|action| input.explain(action.handle())) {
                assert_eq!(explanation.obstacle.is_none(), explanation.state == ActionState::Triggered, "{explanation}");
            }
        });
    }

    #[test]
    fn reloads_leave_nothing_half_done(maps in proptest::collection::vec(mapping(Uses { toggles: false, ..EVERYTHING }), 2), script in script(LET_GO), kept in 0..64usize, period in 1..9u32) {
        // The reload mixes two mappings action by action, so that some actions carry on and others change.
        let from = |line: &str| (0..mappings::ACTIONS).position(|n| line.contains(&format!(".a{n} ="))).map_or(0, |n| kept >> n & 1);
        let mixed: Vec<_> = (0..2).flat_map(|which| maps[which].0.lines().filter(move |line| from(line) == which)).collect();
        let first = load(&maps[0]);
        let versions = [first.reload_toml(&mixed.join("\n")).unwrap(), first];
        let (mut ledger, mut frame) = (Ledger::default(), 0);
        let script = script.0.replace("end\n", "release a\n") + "20s end";
        _ = Harness::new(&versions[1]).script(&script).fps(40).run_with(|input, _| {
            ledger.check(input);
            frame += 1;
            if frame % period == 0 && frame < 60 {
                input.reload(&versions[(frame / period % 2) as usize]);
            }
        });
        prop_assert!(ledger.active.is_empty());
    }
}
