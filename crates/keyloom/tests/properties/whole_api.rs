//! Long random sequences of every kind of call. In each, a `Ledger` checks that every Started ends once.

use std::fmt::Debug;

use keyloom::{Input, Playback, Players, Script};
use proptest::prelude::*;

use crate::calls::{Call, Feed, PartyCall, SEATS, calls, letting_go, party_calls, unholding};
use crate::game::{Game, Versions};
use crate::mappings::{Uses, mapping};
use crate::party::{Party, Round};
use crate::{EVERYTHING, Text, seeded};

/// A toggle is meant to stay on.
const NO_TOGGLES: Uses = Uses { toggles: false, ..EVERYTHING };

fn two(uses: Uses) -> impl Strategy<Value = [Text; 2]> {
    [mapping(uses), mapping(uses)]
}

fn versions(maps: &[Text; 2]) -> Versions {
    Versions::new(maps, str::to_owned)
}

/// Shows only the first update that differs.
#[track_caller]
fn assert_same<T: PartialEq + Debug>(expected: &[T], found: &[T]) {
    for (update, (expected, found)) in expected.iter().zip(found).enumerate() {
        assert_eq!(expected, found, "in update {update}");
    }
    assert_eq!(expected.len(), found.len());
}

fn assert_plays_alike(one: &Versions, other: &Versions, calls: &[Call]) {
    assert_same(&Game::new(one).play(calls).past.outcomes, &Game::new(other).play(calls).past.outcomes);
}

/// By way of its text, for a mapping that knows nothing of the recorded one's reloads.
fn playback(recording: Script, versions: &Versions) -> Playback {
    assert!(!recording.is_cut());
    Playback::new(&Script::parse(&recording.to_string(), versions.first()).unwrap(), None)
}

proptest! {
    // Each case is hundreds of calls.
    #![proptest_config(ProptestConfig { cases: seeded().cases / 5, max_shrink_iters: 300, ..seeded() })]

    #[test]
    fn nothing_is_active_once_all_is_released(maps in two(NO_TOGGLES), calls in calls()) {
        let versions = versions(&maps);
        let ending = unholding().into_iter().map(Call::Control).chain(letting_go().into_iter().map(Call::Feed));
        let mut game = Game::new(&versions);
        game.play(&calls).play(&ending.collect::<Vec<_>>());
        prop_assert!(game.past.ledger.active.is_empty(), "{:?}", game.past.outcomes.last());
    }

    #[test]
    fn a_recording_replays_exactly(maps in two(EVERYTHING), calls in calls()) {
        let (live, replayed) = (versions(&maps), versions(&maps));
        let mut game = Game::new(&live);
        game.input.start_recording();
        game.play(&calls);
        let mut playback = playback(game.input.stop_recording().unwrap(), &replayed);
        let mut input = Input::new(replayed.first());
        let outcomes: Vec<_> = std::iter::from_fn(|| playback.step(&mut input).map(|_| replayed.outcome(&input))).collect();
        assert_same(&game.past.outcomes, &outcomes);
    }

    #[test]
    fn a_restored_state_repeats_exactly(maps in two(EVERYTHING), before in calls(), mut after in calls()) {
        // Reloads and rebinds outlast a restore.
        after.retain(|call| matches!(call, Call::Control(_) | Call::Feed(Feed::Event(..) | Feed::Update(_) | Feed::Skip(_))));
        let versions = versions(&maps);
        let mut game = Game::new(&versions);
        game.play(&before).rebinds_captures = false;
        let first = game.play(&[Call::Save(0)]).play(&after).past.outcomes.clone();
        assert_same(&first, &game.play(&[Call::Restore(0)]).play(&after).past.outcomes);
    }

    #[test]
    fn a_context_that_is_never_active_changes_nothing(maps in two(EVERYTHING), extra in mapping(EVERYTHING), calls in calls()) {
        let with_extra = |text: &str| {
            let is_declared = |line: &&str| line.split_once(".bindings").is_none_or(|(_, rest)| {
                rest.split_once('=').is_some_and(|(action, _)| text.contains(&format!("actions{action}=")))
            });
            let lines = extra.0.lines().filter(|line| line.starts_with("contexts.c1.")).filter(is_declared);
            lines.map(|line| line.replace("contexts.c1.", "contexts.never.") + "\n").collect::<String>() + text
        };
        assert_plays_alike(&versions(&maps), &Versions::new(&maps, with_extra), &calls);
    }

    #[test]
    fn the_order_of_declarations_changes_nothing(maps in two(EVERYTHING), calls in calls(), places in any::<[u8; 32]>()) {
        let shuffled = |text: &str| {
            // A tie between two bindings of an action goes to the later one, so the contexts keep their order.
            let mut lines: Vec<_> = text.lines().zip(places.iter().cycle()).collect();
            lines.sort_by_key(|&(line, place)| (line.strip_prefix("contexts.").and_then(|rest| rest.split('.').next()), place));
            lines.into_iter().map(|(line, _)| format!("{line}\n")).collect()
        };
        let in_order = |text: &str| {
            let mut lines: Vec<_> = text.lines().collect();
            lines.sort_unstable();
            lines.join("\n")
        };
        assert_plays_alike(&Versions::new(&maps, in_order), &Versions::new(&maps, shuffled), &calls);
    }

    #[test]
    fn no_player_is_active_once_all_is_released(maps in two(NO_TOGGLES), calls in party_calls()) {
        let versions = versions(&maps);
        let mut party = Party::new(&versions);
        party.play(calls);
        party.play((0..SEATS).flat_map(|seat| unholding().into_iter().map(move |control| PartyCall::Control(seat, control))));
        party.play(letting_go().into_iter().map(PartyCall::Feed));
        prop_assert!(party.ledgers.iter().all(|ledger| ledger.active.is_empty()), "{:?}", party.rounds.last());
    }

    #[test]
    fn a_recording_of_several_players_replays_exactly(maps in two(EVERYTHING), calls in party_calls()) {
        let (live, replayed) = (versions(&maps), versions(&maps));
        let mut party = Party::new(&live);
        party.players.start_recording();
        party.play(calls);
        let playback = playback(party.players.stop_recording().unwrap(), &replayed);

        let (mut together, mut players) = (playback.clone(), Players::new(replayed.first()));
        let rounds: Vec<_> = std::iter::from_fn(|| together.step_players(&mut players).map(|_| Round::of(&players, &replayed))).collect();
        assert_same(&party.rounds, &rounds);

        let (mut alone, mut input) = (playback.player(1), Input::new(replayed.first()));
        for round in &party.rounds {
            alone.step(&mut input).unwrap();
            if let Some(outcome) = round.outcomes.get(&1) {
                prop_assert_eq!(outcome, &replayed.outcome(&input));
            }
        }
    }
}
