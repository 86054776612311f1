//! Which pads are connected, and under which numbers.

use std::time::Duration;

use gilrs::{EventType, Gamepad, GamepadId, Gilrs};
use keyloom::{DeviceEvent, EventClock, EventSink, PadId};

use crate::identity::{Connection, Identity};
use crate::layout::Description;
use crate::pad::{Change, Pad};
use crate::platform::Platform;
use crate::time::{self, Times};

/// Translates the events of a `Gilrs` that the game owns. Other games use
/// [`Gamepads`](crate::Gamepads).
///
/// Build the `Gilrs` with `with_default_filters(false)`, or its dead zone comes before the mapping's. On Linux, gilrs
/// reports plugs late once two have fallen between polls, which only `Gamepads` can mend.
#[derive(Debug, Default)]
pub struct GilrsAdapter {
    /// Indexed by [`PadId`].
    seats: Vec<Seat>,
    started: bool,
    clock: EventClock,
}

/// A pad number, which remembers its last pad so as to go back to it.
#[derive(Debug)]
struct Seat {
    identity: Identity,
    occupant: Option<Occupant>,
}

#[derive(Debug)]
struct Occupant {
    gamepad: GamepadId,
    connection: Connection,
    pad: Pad,
}

impl GilrsAdapter {
    /// An adapter that has seen no pads.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes all of gilrs's waiting events and passes them on. The first call announces the pads already present.
    pub fn poll(&mut self, gilrs: &mut Gilrs, sink: &mut impl EventSink) {
        self.drain(gilrs, Times::Dropped, sink);
    }

    /// The same, with each event at its time. See [`Gamepads::poll_at`](crate::Gamepads::poll_at).
    pub fn poll_at(&mut self, now: Duration, gilrs: &mut Gilrs, sink: &mut impl EventSink) {
        let reading = time::read_clock();
        let mut clock = std::mem::take(&mut self.clock);
        self.drain(gilrs, Times::Kept, &mut clock);
        clock.deliver(reading, now, sink);
        self.clock = clock;
    }

    /// gilrs's id for a connected pad.
    pub fn gamepad_id(&self, pad: PadId) -> Option<GamepadId> {
        Some(self.seats.get(usize::from(pad.0))?.occupant.as_ref()?.gamepad)
    }

    /// Returns whether a pad came or went.
    pub(crate) fn drain(&mut self, gilrs: &mut Gilrs, times: Times, sink: &mut impl EventSink) -> bool {
        // Pads present at start-up send no `Connected`.
        if !std::mem::replace(&mut self.started, true) {
            self.match_connected(gilrs, sink);
        }
        let mut plugs_changed = false;
        while let Some(event) = gilrs.next_event() {
            let seat = self.seats.iter_mut().find(|seat| seat.holds(event.id));
            plugs_changed |= matches!(event.event, EventType::Connected | EventType::Disconnected);
            match (event.event, seat) {
                (EventType::Connected, None) => self.connect(&gilrs.gamepad(event.id), sink),
                (EventType::Disconnected, Some(seat)) => seat.vacate(sink),
                (change, Some(Seat { occupant: Some(occupant), .. })) => {
                    if let Some(change) = Change::of(change) {
                        occupant.pad.apply(change, times.of(&event), sink);
                    }
                }
                _ => {}
            }
        }
        for occupant in self.seats.iter_mut().filter_map(|seat| seat.occupant.as_mut()) {
            occupant.pad.flush_stick(sink);
        }
        plugs_changed
    }

    /// Brings the seats into line with the pads that `gilrs` has, which may be another instance than before.
    pub(crate) fn match_connected(&mut self, gilrs: &Gilrs, sink: &mut impl EventSink) {
        let mut unseated: Vec<_> = gilrs.gamepads().map(|(_, gamepad)| (Connection::of(&gamepad), gamepad)).collect();
        unseated.sort_by(|a, b| a.0.cmp(&b.0));
        for seat in &mut self.seats {
            let Some(occupant) = &mut seat.occupant else { continue };
            match unseated.iter().position(|(connection, _)| *connection == occupant.connection) {
                Some(index) => occupant.gamepad = unseated.remove(index).1.id(),
                None => seat.vacate(sink),
            }
        }
        for (_, gamepad) in unseated {
            self.connect(&gamepad, sink);
        }
    }

    fn connect(&mut self, gamepad: &Gamepad<'_>, sink: &mut impl EventSink) {
        let identity = Identity::of(gamepad);
        let vacant = |suits: &dyn Fn(&Identity) -> bool| {
            self.seats.iter().position(|seat| seat.occupant.is_none() && suits(&seat.identity))
        };
        // gilrs gives a returning pad the id of any absent pad of its model, so its ids cannot serve.
        let index = vacant(&|last| *last == identity)
            .or_else(|| vacant(&|last| last.model == identity.model))
            .or_else(|| vacant(&|_| true))
            .unwrap_or(self.seats.len());
        let Ok(id) = u8::try_from(index).map(PadId) else { return };

        sink.handle(DeviceEvent::PadConnected(id, identity.model));
        let pad = Pad::new(id, Platform::CURRENT, Description::of(gamepad));
        let occupant = Occupant { gamepad: gamepad.id(), connection: Connection::of(gamepad), pad };
        let seat = Seat { identity, occupant: Some(occupant) };
        match self.seats.get_mut(index) {
            Some(vacant) => *vacant = seat,
            None => self.seats.push(seat),
        }
    }
}

impl Seat {
    fn holds(&self, gamepad: GamepadId) -> bool {
        self.occupant.as_ref().is_some_and(|occupant| occupant.gamepad == gamepad)
    }

    /// Sends no releases: the input ends what the pad held without firing a release trigger.
    fn vacate(&mut self, sink: &mut impl EventSink) {
        if let Some(occupant) = self.occupant.take() {
            sink.handle(DeviceEvent::PadDisconnected(occupant.pad.id()));
        }
    }
}
