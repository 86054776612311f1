//! Makes random calls on several players, and keeps what came out.

use std::collections::{BTreeMap, HashSet};

use keyloom::{PlayerDevice, PlayerEvent, PlayerId, Players};

use crate::Ledger;
use crate::calls::{Feed, PartyCall, SEATS};
use crate::game::{Outcome, Versions, ms};

/// One update of all the players.
#[derive(Debug, PartialEq)]
pub struct Round {
    pub outcomes: BTreeMap<usize, Outcome>,
    devices: Vec<HashSet<PlayerDevice>>,
    events: Vec<PlayerEvent>,
}

impl Round {
    pub fn of(players: &Players, versions: &Versions) -> Self {
        Self {
            outcomes: players.iter().map(|(player, input)| (player.index(), versions.outcome(input))).collect(),
            devices: players.iter().map(|(player, _)| players.devices(player).into_iter().collect()).collect(),
            events: players.events().to_vec(),
        }
    }
}

pub struct Party<'a> {
    versions: &'a Versions,
    pub players: Players,
    pub rounds: Vec<Round>,
    pub ledgers: [Ledger; SEATS],
}

impl<'a> Party<'a> {
    pub fn new(versions: &'a Versions) -> Self {
        Self { versions, players: Players::new(versions.first()), rounds: Vec::new(), ledgers: Default::default() }
    }

    pub fn play(&mut self, calls: impl IntoIterator<Item = PartyCall>) {
        for call in calls {
            self.call(call);
        }
    }

    fn player(&self, seat: usize) -> Option<PlayerId> {
        self.players.iter().map(|(player, _)| player).find(|player| player.index() == seat)
    }

    /// It does nothing for an empty seat.
    fn call(&mut self, call: PartyCall) -> Option<()> {
        match call {
            PartyCall::Feed(feed) => self.feed(feed),
            PartyCall::Control(seat, control) => {
                self.versions.control(self.players.get_mut(self.player(seat)?)?, control);
            }
            PartyCall::Edit(seat, edit) => self.versions.edit(self.players.get_mut(self.player(seat)?)?, edit),
            PartyCall::Add if self.players.len() == SEATS => {}
            PartyCall::Add => _ = self.players.add(),
            PartyCall::Remove(seat) => {
                self.players.remove(self.player(seat)?);
                self.ledgers[seat] = Ledger::default();
            }
            PartyCall::Assign(seat, device) => self.players.assign(self.player(seat)?, device),
            PartyCall::Unassign(seat, device) => self.players.unassign(self.player(seat)?, device),
            PartyCall::Fallback(seat) => self.players.set_fallback(seat.and_then(|seat| self.player(seat))),
            PartyCall::Joining(true) => self.players.open_joining(SEATS, []),
            PartyCall::Joining(false) => self.players.close_joining(),
        }
        Some(())
    }

    fn feed(&mut self, feed: Feed) {
        let Self { versions, players, .. } = self;
        match feed {
            Feed::Event(event, None) => players.handle(versions.event(event)),
            Feed::Event(event, Some(ahead)) => players.handle_at(players.now() + ms(ahead), versions.event(event)),
            Feed::Skip(time) => players.skip(ms(time)),
            Feed::Reload(version) => players.reload(&versions.mappings[version]),
            Feed::Update(time) => {
                players.update(ms(time));
                self.rounds.push(Round::of(players, versions));
                for (player, input) in players.iter_mut() {
                    self.ledgers[player.index()].check(input);
                    versions.use_capture(input);
                }
            }
        }
    }
}
