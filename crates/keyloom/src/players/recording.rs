//! Records all the players as one script, and makes the changes of seat that such a script has.

use std::fmt;

use super::{PlayerEvent, PlayerId, Players};
use crate::base::time::Nanos;
use crate::device::PlayerDevice;
use crate::input::Input;
use crate::mapping::Mapping;
use crate::script::{Change, Line, Script, SeatChange, Step, Tape};

/// It holds what each player got, after routing, so it also has what the game did to a player's own input.
#[derive(Clone)]
pub(super) struct Recording {
    tape: Tape,
    mapping: Mapping,
    /// By seat, as the tape has them: the devices of the player there.
    seats: Vec<Option<Vec<PlayerDevice>>>,
    /// The lines of the update under way.
    lines: Vec<Line>,
}

impl Recording {
    fn note(&mut self, time: Nanos, seat: usize, step: Step) {
        match u8::try_from(seat) {
            Ok(seat) => self.lines.push(Line { time, player: Some(seat), step }),
            Err(_) => self.tape.cut(),
        }
    }
}

impl fmt::Debug for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recording").finish_non_exhaustive()
    }
}

impl Players {
    /// Starts recording every player as [`Input::start_recording`] does one, and who
    /// comes and goes with which devices. [`Playback::step_players`](crate::Playback::step_players) plays it back.
    pub fn start_recording(&mut self) {
        for input in self.everyone() {
            input.close_journal();
        }
        let mapping = self.mapping().clone();
        let tape = Tape::new(self.newcomer.updated_until(), &mapping);
        self.recording = Some(Box::new(Recording { tape, mapping, seats: Vec::new(), lines: Vec::new() }));
    }

    /// See [`Input::is_recording`]. Restoring one player's state, or moving one player's
    /// clock alone, also cuts the recording.
    pub fn is_recording(&self) -> bool {
        self.recording.as_ref().is_some_and(|recording| !recording.tape.is_cut())
    }

    /// Stops recording, and gives the script up to the latest update.
    pub fn stop_recording(&mut self) -> Option<Script> {
        for input in self.everyone() {
            input.close_journal();
        }
        Some(self.recording.take()?.tape.finish())
    }

    /// Notes what has changed since the latest update. To call before the next.
    pub(super) fn record_changes(&mut self) {
        let Some(mut recording) = self.recording.take() else { return };
        let time = self.newcomer.updated_until();
        let is_reloaded = !self.mapping().is(&recording.mapping);
        if is_reloaded {
            recording.mapping = self.mapping().clone();
            let step = Step::Change(Change::Reload(recording.mapping.clone()));
            recording.lines.push(Line { time, player: None, step });
        }
        recording.seats.resize(self.seats.len(), None);
        for seat in 0..self.seats.len() {
            self.record_seat(&mut recording, PlayerId(seat), is_reloaded);
        }
        for &event in &self.events {
            let (player, change) = match event {
                PlayerEvent::Joined(player, device) => (player, SeatChange::Joined(device)),
                PlayerEvent::PadLost(player, pad) => (player, SeatChange::Lost(pad)),
                PlayerEvent::PadReturned(player, pad) => (player, SeatChange::Returned(pad)),
            };
            recording.note(time, player.0, Step::Seat(change));
        }
        self.recording = Some(recording);
    }

    fn record_seat(&mut self, recording: &mut Recording, player: PlayerId, is_reloaded: bool) {
        let clock = (self.newcomer.updated_until(), self.newcomer.horizon());
        let note = |recording: &mut Recording, change| recording.note(clock.0, player.0, Step::Seat(change));
        let devices = self.devices(player);
        // An input with no journal is new, even if the seat was taken before.
        let has_stayed = self.get_mut(player).is_some_and(|input| input.journal().is_some());
        if !has_stayed && recording.seats[player.0].take().is_some() {
            note(recording, SeatChange::Remove);
        }
        let Some(input) = self.get_mut(player) else { return };
        if !has_stayed {
            input.open_journal();
            note(recording, SeatChange::Add);
        }
        let is_in_step = (input.updated_until(), input.horizon()) == clock;
        let journal = input.journal().expect("it had one, or has just got one");
        if is_reloaded || !has_stayed {
            journal.assume_mapping(&recording.mapping);
        }
        if journal.has_gap || !is_in_step {
            recording.tape.cut();
        }
        if recording.seats[player.0].replace(devices.clone()).unwrap_or_default() != devices {
            note(recording, SeatChange::Devices(devices.into()));
        }
    }

    /// To call after an update of this length.
    pub(super) fn record_frame(&mut self, length: Nanos) {
        let Some(mut recording) = self.recording.take() else { return };
        for (player, input) in self.iter_mut() {
            for (time, step) in input.journal().into_iter().flat_map(|journal| journal.drain()) {
                recording.note(time, player.0, step);
            }
        }
        recording.lines.sort_by_key(|line| line.time);
        recording.tape.add_frame(recording.lines.drain(..), self.newcomer.horizon(), length);
        self.recording = Some(recording);
    }

    pub(crate) fn play_seat_change(&mut self, seat: usize, change: &SeatChange) {
        let player = PlayerId(seat);
        match *change {
            SeatChange::Add if self.get(player).is_some() => {}
            SeatChange::Add => _ = self.add_at(seat),
            SeatChange::Remove => _ = self.remove(player),
            // The script has lines of its own for what the devices did as they changed hands.
            SeatChange::Devices(ref devices) => {
                for device in self.devices(player) {
                    self.set_owner(player, device, false);
                }
                for &device in devices.iter() {
                    self.set_owner(player, device, true);
                }
            }
            SeatChange::Joined(device) => self.coming.push(PlayerEvent::Joined(player, device)),
            SeatChange::Lost(pad) => self.coming.push(PlayerEvent::PadLost(player, pad)),
            SeatChange::Returned(pad) => self.coming.push(PlayerEvent::PadReturned(player, pad)),
        }
    }

    /// Makes a change for one player, or with `None` for all, also those who are added later.
    pub(crate) fn for_seat(&mut self, seat: Option<usize>, mut change: impl FnMut(&mut Input)) {
        let Some(seat) = seat else {
            for input in self.everyone() {
                change(input);
            }
            return;
        };
        if let Some(input) = self.get_mut(PlayerId(seat)) {
            change(input);
        }
    }
}
