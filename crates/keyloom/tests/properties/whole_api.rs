//! Long random sequences of every kind of call. In each, a `Ledger` checks that every Started ends once.

use std::fmt::Debug;

use keyloom::{Input, Playback, Players, Script};
use proptest::prelude::*;

use crate::calls::{Call, Edit, Feed, PartyCall, SEATS, calls, letting_go, party_calls, unholding};
use crate::game::{Game, Versions};
use crate::mappings::{Uses, mapping};
use crate::party::{Party, Round};
use crate::smallest::check;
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

fn ends_at_rest(maps: &[Text; 2], calls: &[Call]) {
    let versions = versions(maps);
    let ending = unholding().into_iter().map(Call::Control).chain(letting_go().into_iter().map(Call::Feed));
    let mut game = Game::new(&versions);
    game.play(calls).play(&ending.collect::<Vec<_>>());
    assert!(game.past.ledger.active.is_empty(), "{:?}", game.past.outcomes.last());
}

fn replays(maps: &[Text; 2], calls: &[Call]) {
    let live = versions(maps);
    let replayed = versions(maps);
    let mut game = Game::new(&live);
    game.input.start_recording();
    game.play(calls);
    let mut playback = playback(game.input.stop_recording().unwrap(), &replayed);
    let mut input = Input::new(replayed.first());
    let outcomes = std::iter::from_fn(|| playback.step(&mut input).map(|_| replayed.outcome(&input)));
    assert_same(&game.past.outcomes, &outcomes.collect::<Vec<_>>());
}

/// Plays what follows the last `Save` twice.
fn repeats(maps: &[Text; 2], calls: &[Call]) {
    let Some(last_save) = calls.iter().rposition(|call| matches!(call, Call::Save(0))) else { return };
    let (before, after) = calls.split_at(last_save);
    let versions = versions(maps);
    let mut game = Game::new(&versions);
    game.play(before).rebinds_captures = false;
    let first = game.play(after).past.outcomes.clone();
    assert_same(&first, &game.play(&[Call::Restore(0)]).play(&after[1..]).past.outcomes);
}

fn ignores_an_inactive_context([first, second, extra]: &[Text; 3], calls: &[Call]) {
    let with_extra = |text: &str| {
        let is_declared = |line: &&str| {
            line.split_once(".bindings").is_none_or(|(_, rest)| {
                rest.split_once('=').is_some_and(|(action, _)| text.contains(&format!("actions{action}=")))
            })
        };
        let lines = extra.0.lines().filter(|line| line.starts_with("contexts.c1.")).filter(is_declared);
        // Naming a pad anywhere in a mapping takes it off the plain numbered inputs.
        let lines = lines.filter(|line| !line.contains("pad["));
        // Under a player's assists, an action's hold outlasts the taps on its inputs in all of its contexts.
        let is_retimed = calls.iter().any(|call| matches!(call, Call::Edit(Edit::Assist { .. })));
        let lines = lines.filter(|line| !(is_retimed && line.contains("tap = ")));
        lines.map(|line| line.replace("contexts.c1.", "contexts.never.") + "\n").collect::<String>() + text
    };
    let maps = [first.clone(), second.clone()];
    assert_plays_alike(&versions(&maps), &Versions::new(&maps, with_extra), calls);
}

fn ignores_the_order(maps: &[Text; 2], calls: &[Call], places: [u8; 32]) {
    let shuffled = |text: &str| {
        // A tie between two bindings of an action goes to the later one, so the contexts keep their order.
        let mut lines: Vec<_> = text.lines().zip(places.iter().cycle()).collect();
        lines.sort_by_key(|&(line, place)| {
            (line.strip_prefix("contexts.").and_then(|rest| rest.split('.').next()), place)
        });
        lines.into_iter().map(|(line, _)| format!("{line}\n")).collect()
    };
    let in_order = |text: &str| {
        let mut lines: Vec<_> = text.lines().collect();
        lines.sort_unstable();
        lines.join("\n")
    };
    assert_plays_alike(&Versions::new(maps, in_order), &Versions::new(maps, shuffled), calls);
}

fn party_ends_at_rest(maps: &[Text; 2], calls: &[PartyCall]) {
    let versions = versions(maps);
    let mut party = Party::new(&versions);
    party.play(calls.iter().copied());
    party.play(
        (0..SEATS).flat_map(|seat| unholding().into_iter().map(move |control| PartyCall::Control(seat, control))),
    );
    party.play(letting_go().into_iter().map(PartyCall::Feed));
    assert!(party.ledgers.iter().all(|ledger| ledger.active.is_empty()), "{:?}", party.rounds.last());
}

fn party_replays(maps: &[Text; 2], calls: &[PartyCall]) {
    let live = versions(maps);
    let replayed = versions(maps);
    let mut party = Party::new(&live);
    party.players.start_recording();
    party.play(calls.iter().copied());
    let playback = playback(party.players.stop_recording().unwrap(), &replayed);

    let mut together = playback.clone();
    let mut players = Players::new(replayed.first());
    let rounds = std::iter::from_fn(|| together.step_players(&mut players).map(|_| Round::of(&players, &replayed)));
    assert_same(&party.rounds, &rounds.collect::<Vec<_>>());

    let mut alone = playback.player(1);
    let mut input = Input::new(replayed.first());
    for round in &party.rounds {
        alone.step(&mut input).unwrap();
        if let Some(outcome) = round.outcomes.get(&1) {
            assert_eq!(outcome, &replayed.outcome(&input));
        }
    }
}

proptest! {
    // Each case is hundreds of calls, and `check` does the shrinking.
    #![proptest_config(ProptestConfig { cases: seeded().cases / 5, max_shrink_iters: 0, ..seeded() })]

    #[test]
    fn nothing_is_active_once_all_is_released(maps in two(NO_TOGGLES), calls in calls()) {
        check(maps, calls, ends_at_rest);
    }

    #[test]
    fn a_recording_replays_exactly(maps in two(EVERYTHING), calls in calls()) {
        check(maps, calls, replays);
    }

    #[test]
    fn a_restored_state_repeats_exactly(maps in two(EVERYTHING), before in calls(), mut after in calls()) {
        // Reloads and rebinds outlast a restore.
        after.retain(|call| matches!(call, Call::Control(_) | Call::Feed(Feed::Event(..) | Feed::Update(_) | Feed::Skip(_))));
        check(maps, [before, vec![Call::Save(0)], after].concat(), repeats);
    }

    #[test]
    fn a_context_that_is_never_active_changes_nothing([first, second] in two(EVERYTHING), extra in mapping(EVERYTHING), calls in calls()) {
        check([first, second, extra], calls, ignores_an_inactive_context);
    }

    #[test]
    fn the_order_of_declarations_changes_nothing(maps in two(EVERYTHING), calls in calls(), places in any::<[u8; 32]>()) {
        check(maps, calls, |maps, calls| ignores_the_order(maps, calls, places));
    }

    #[test]
    fn no_player_is_active_once_all_is_released(maps in two(NO_TOGGLES), calls in party_calls()) {
        check(maps, calls, party_ends_at_rest);
    }

    #[test]
    fn a_recording_of_several_players_replays_exactly(maps in two(EVERYTHING), calls in party_calls()) {
        check(maps, calls, party_replays);
    }
}
