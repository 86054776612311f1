//! Decides which players get a device event, and what happens when a device changes hands.

use std::time::Duration;

use super::{PlayerDevice, PlayerEvent, PlayerId, Players};
use crate::device::{Button, DeviceEvent, PadId, PadModel};

#[derive(Clone, Debug)]
pub(super) struct Pad {
    id: PadId,
    model: PadModel,
    owner: Option<PlayerId>,
    /// The events that would tell a new owner where its sticks are and which buttons are down.
    state: Vec<DeviceEvent>,
}

impl Pad {
    fn remember(&mut self, event: DeviceEvent) {
        use DeviceEvent::{Axis, Held, Press, Release, Stick};
        self.state.retain(|&known| match (known, event) {
            (Held(known), Press(button) | Release(button) | Held(button)) => known != button,
            (Stick(_, known, _), Stick(_, stick, _)) => known != stick,
            (Axis(_, known, _), Axis(_, axis, _)) => known != axis,
            _ => true,
        });
        match event {
            Press(button) | Held(button) => self.state.push(Held(button)),
            Stick(..) | Axis(..) => self.state.push(event),
            _ => {}
        }
    }
}

fn device_of(event: DeviceEvent) -> Option<PlayerDevice> {
    use DeviceEvent as Event;
    Some(match event {
        Event::Press(button) | Event::Release(button) | Event::Held(button) => match button {
            Button::Key(_) => PlayerDevice::Keyboard,
            Button::Mouse(_) => PlayerDevice::Mouse,
            Button::Pad(pad, _) => PlayerDevice::Pad(pad),
        },
        Event::MouseMotion(_) | Event::Scroll(_) | Event::MousePosition(_) => PlayerDevice::Mouse,
        Event::Stick(pad, ..) | Event::Axis(pad, ..) | Event::PadConnected(pad, _) | Event::PadDisconnected(pad) => {
            PlayerDevice::Pad(pad)
        }
        Event::KeyLabel(..) | Event::FocusLost | Event::FocusGained | Event::Custom(..) => return None,
    })
}

impl Players {
    pub(super) fn route(&mut self, time: Duration, mut event: DeviceEvent) {
        let Some(device) = device_of(event) else {
            self.is_focused = event == DeviceEvent::FocusGained || (self.is_focused && event != DeviceEvent::FocusLost);
            match event {
                DeviceEvent::Custom(..) => {
                    self.fallback.into_iter().for_each(|player| self[player].handle_at(time, event))
                }
                _ => self.everyone().for_each(|input| input.handle_at(time, event)),
            }
            return;
        };
        match (event, device) {
            (DeviceEvent::PadDisconnected(pad), _) => return self.unplug(pad, time),
            (DeviceEvent::PadConnected(pad, model), _) => self.plug_in(pad, model),
            (_, PlayerDevice::Pad(pad)) => _ = self.pad(pad),
            _ => {}
        }
        if let DeviceEvent::Press(button) = event
            && self.join(button, device, time)
        {
            event = DeviceEvent::Held(button);
        }
        if let PlayerDevice::Pad(pad) = device {
            self.pad(pad).remember(event);
        }
        let is_free = self.is_free(device);
        for player in (0..self.seats.len()).map(PlayerId) {
            if self.owns(player, device) || (is_free && self.fallback == Some(player)) {
                self[player].handle_at(time, event);
            }
        }
    }

    /// A pad need not announce itself.
    fn pad(&mut self, id: PadId) -> &mut Pad {
        let place = self.pads.iter().position(|pad| pad.id == id).unwrap_or_else(|| {
            self.pads.push(Pad { id, model: PadModel::default(), owner: None, state: Vec::new() });
            self.pads.len() - 1
        });
        &mut self.pads[place]
    }

    /// Pads of one model cannot be told apart, so the same id decides, and then who has waited longest.
    fn plug_in(&mut self, id: PadId, model: PadModel) {
        let is_new = self.pads.iter().all(|pad| pad.id != id);
        self.pad(id).model = model;
        let alike = self.lost.iter().enumerate().filter(|(_, lost)| is_new && lost.2 == model);
        if let Some((place, _)) = alike.min_by_key(|(_, lost)| lost.1 != id) {
            let (player, ..) = self.lost.remove(place);
            self.pad(id).owner = Some(player);
            self.coming.push(PlayerEvent::PadReturned(player, id));
        }
    }

    fn unplug(&mut self, id: PadId, time: Duration) {
        for player in self.listeners(PlayerDevice::Pad(id)) {
            self.disconnect(player, PlayerDevice::Pad(id), time);
        }
        if let Some(Pad { owner: Some(player), model, .. }) = self.pads.extract_if(.., |pad| pad.id == id).next() {
            self.lost.push((player, id, model));
            self.coming.push(PlayerEvent::PadLost(player, id));
        }
    }

    /// Says whether the press gave its device to someone.
    fn join(&mut self, button: Button, device: PlayerDevice, time: Duration) -> bool {
        let Some((most, buttons)) = self.joining.as_ref().filter(|_| self.is_focused && self.is_free(device)) else {
            return false;
        };
        if device == PlayerDevice::Mouse || !(buttons.is_empty() || buttons.iter().any(|name| name.is_button(button))) {
            return false;
        }
        let (player, event) = match (device, self.lost.first()) {
            (PlayerDevice::Pad(pad), Some(&(player, ..))) => (player, PlayerEvent::PadReturned(player, pad)),
            _ if self.len() >= *most => return false,
            _ => {
                let player = self.add();
                (player, PlayerEvent::Joined(player, device))
            }
        };
        let mouse =
            (device == PlayerDevice::Keyboard && self.is_free(PlayerDevice::Mouse)).then_some(PlayerDevice::Mouse);
        for device in [device].into_iter().chain(mouse) {
            self.change_owners(device, time, |players| players.set_owner(player, device, true));
        }
        self.coming.push(event);
        true
    }

    pub(super) fn all_devices(&self) -> impl Iterator<Item = PlayerDevice> + '_ {
        [PlayerDevice::Keyboard, PlayerDevice::Mouse]
            .into_iter()
            .chain(self.pads.iter().map(|pad| PlayerDevice::Pad(pad.id)))
    }

    pub(super) fn owns(&self, player: PlayerId, device: PlayerDevice) -> bool {
        self.seats.get(player.0).and_then(Option::as_ref).is_some_and(|seat| match device {
            PlayerDevice::Keyboard => seat.has_keyboard,
            PlayerDevice::Mouse => seat.has_mouse,
            PlayerDevice::Pad(id) => self.pads.iter().any(|pad| pad.id == id && pad.owner == Some(player)),
        })
    }

    fn is_free(&self, device: PlayerDevice) -> bool {
        self.iter().all(|(player, _)| !self.owns(player, device))
    }

    pub(super) fn listeners(&self, device: PlayerDevice) -> Vec<PlayerId> {
        let owners = self.iter().map(|(player, _)| player).filter(|&player| self.owns(player, device));
        owners.chain(self.fallback.filter(|_| self.is_free(device))).collect()
    }

    pub(super) fn set_owner(&mut self, player: PlayerId, device: PlayerDevice, owns: bool) {
        let Some(Some(seat)) = self.seats.get_mut(player.0) else { return };
        match device {
            PlayerDevice::Keyboard => seat.has_keyboard = owns,
            PlayerDevice::Mouse => seat.has_mouse = owns,
            PlayerDevice::Pad(id) if owns => {
                // With a new pad, the player no longer waits for the old one.
                if self.pad(id).owner.replace(player) != Some(player) {
                    _ = self.lost.extract_if(.., |lost| lost.0 == player).next();
                }
            }
            PlayerDevice::Pad(id) => {
                self.pads
                    .iter_mut()
                    .filter(|pad| pad.id == id)
                    .for_each(|pad| _ = pad.owner.take_if(|owner| *owner == player));
                self.lost.retain(|&(owner, lost, _)| (owner, lost) != (player, id));
            }
        }
    }

    pub(super) fn change_owners(&mut self, device: PlayerDevice, time: Duration, change: impl FnOnce(&mut Self)) {
        let before = self.listeners(device);
        change(self);
        self.hand_over(device, &before, time);
    }

    /// Those who no longer hear a device let go of it, and those who now hear a pad learn its state.
    pub(super) fn hand_over(&mut self, device: PlayerDevice, before: &[PlayerId], time: Duration) {
        let after = self.listeners(device);
        for &player in before.iter().filter(|player| !after.contains(player)) {
            self.disconnect(player, device, time);
        }
        let Some(pad) = self.pads.iter().find(|pad| device == PlayerDevice::Pad(pad.id)).cloned() else { return };
        for &player in after.iter().filter(|player| !before.contains(player)) {
            for &event in [DeviceEvent::PadConnected(pad.id, pad.model)].iter().chain(&pad.state) {
                self[player].handle_at(time, event);
            }
        }
    }
}
