//! What happens when a device changes hands.
//!
//! Its events may be queued already for later times. Those go with it: otherwise its old owner would get a press after
//! letting go of it, and never the release.

use super::witness::Route;
use super::{PlayerId, Players};
use crate::base::time::Nanos;
use crate::device::PlayerDevice;

impl Players {
    pub(super) fn change_owners(&mut self, device: PlayerDevice, time: Nanos, change: impl FnOnce(&mut Self)) {
        let route = Route::Device(device);
        let before = self.listeners(route);
        change(self);
        self.hand_over(route, &before, time);
    }

    /// Those who no longer hear a route let go of it, and those who now hear it learn its state.
    pub(super) fn hand_over(&mut self, route: Route, before: &[PlayerId], time: Nanos) {
        let after = self.listeners(route);
        for &player in before.iter().filter(|player| !after.contains(player)) {
            self.disconnect(player, route, time);
        }
        for &player in after.iter().filter(|player| !before.contains(player)) {
            let briefing = self.witness.briefing(route, time);
            self[player].withdraw(time, |command| route.carries(command));
            for (time, command) in briefing {
                self[player].submit_at(time, command);
            }
        }
        if time > self.newcomer.horizon() {
            self.witness.hand_overs.push((route, time));
        }
    }

    /// A stamped press that joins hands its device over at that time. An event that is stamped earlier than that
    /// brings the hand-over forward, or the state that the new owner was told would undo it.
    pub(super) fn hand_over_by(&mut self, route: Route, time: Nanos) {
        let is_later = |&mut (other, due): &mut (Route, Nanos)| other == route && due > time;
        if self.witness.hand_overs.extract_if(.., is_later).count() > 0 {
            self.hand_over(route, &[], time);
        }
    }

    pub(super) fn disconnect(&mut self, player: PlayerId, route: Route, time: Nanos) {
        if let Some(input) = self.get_mut(player) {
            input.withdraw(time, |command| route.carries(command));
            input.submit_at(time, route.disconnection());
        }
    }
}
