//! Brings every player up to the present, once a frame.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_time::{Time, Virtual};
use keyloom::{DeviceEvent, PlayerEvent, PlayerId};

use crate::devices::Pads;
use crate::player::Live;
use crate::roster::{Hearing, Roster, Seated, bevy_device};
use crate::{DeviceEvents, Devices, Joining, PadLost, PadReturned, PlayerInput, PlayerJoined};

#[derive(SystemParam)]
pub(crate) struct Everyone<'w, 's> {
    roster: ResMut<'w, Roster>,
    pads: ResMut<'w, Pads>,
    players: Query<'w, 's, (Entity, &'static mut PlayerInput, Option<&'static mut Devices>)>,
}

pub(crate) fn update_players(
    mut everyone: Everyone,
    mut events: ResMut<DeviceEvents>,
    joining: Option<Res<Joining>>,
    time: Res<Time<Virtual>>,
    mut commands: Commands,
) {
    let has_changed_hands = everyone.follow_devices();
    everyone.set_joining(joining.as_deref());
    for (_, mut player, _) in &mut everyone.players {
        let live = player.live_mut();
        live.steps.keep_rest(&live.input);
    }
    events.close_frame();
    if everyone.roster.playback.is_some() {
        everyone.play_script();
        everyone.follow_script(&mut commands);
    } else {
        everyone.play_devices(&events, time.max_delta(), joining.is_some());
    }
    let has_news = !everyone.roster.players.events().is_empty();
    if has_news {
        everyone.announce(&mut commands);
    }
    if has_news || has_changed_hands {
        everyone.write_devices();
    }
}

fn has_own_devices(player: &Live) -> bool {
    player.hearing != Hearing::Everything
}

impl Everyone<'_, '_> {
    /// Lends these players' inputs to their seats, or takes them back.
    fn exchange(&mut self, is_lent: fn(&Live) -> bool) {
        for (_, mut player, _) in &mut self.players {
            if is_lent(player.live()) {
                self.roster.exchange(player.live_mut());
            }
        }
    }

    /// Carries out what the game has done to `Devices`, and says whether there was anything.
    fn follow_devices(&mut self) -> bool {
        let mut changes = Vec::new();
        for (_, mut player, devices) in &mut self.players {
            let live = player.live_mut();
            match (&live.hearing, devices) {
                (Hearing::Everything, None) => {}
                (Hearing::Everything, Some(devices)) => {
                    self.roster.set_hears_everything(&mut live.input, false);
                    changes.push((live.id, Vec::new(), devices.0.clone()));
                    live.hearing = Hearing::Only(Vec::new());
                }
                (Hearing::Only(had), Some(devices)) if *had == devices.0 => {}
                (Hearing::Only(had), Some(devices)) => changes.push((live.id, had.clone(), devices.0.clone())),
                (Hearing::Only(had), None) => {
                    self.roster.change_devices(live.id, had, &[], &mut self.pads);
                    self.roster.set_hears_everything(&mut live.input, true);
                    live.hearing = Hearing::Everything;
                }
            }
        }
        if changes.is_empty() {
            return false;
        }
        self.exchange(has_own_devices);
        for (id, from, to) in changes {
            self.roster.change_devices(id, &from, &to, &mut self.pads);
        }
        self.exchange(has_own_devices);
        true
    }

    fn set_joining(&mut self, joining: Option<&Joining>) {
        let Some(joining) = joining else { return self.roster.players.close_joining() };
        let onlookers = self.players.iter().filter(|(_, player, _)| !has_own_devices(player.live())).count();
        self.roster.players.open_joining(joining.most.saturating_add(onlookers), joining.buttons.iter().cloned());
    }

    fn play_devices(&mut self, events: &DeviceEvents, longest_frame: Duration, is_joining_open: bool) {
        let elapsed = events.now().saturating_sub(self.roster.players.now());
        // `delta_time` is capped as `Time::delta` is, while holds and taps keep their true lengths.
        let length = elapsed.min(longest_frame);
        let mut may_have_owners = is_joining_open;
        for (_, mut player, _) in &mut self.players {
            let live = player.live_mut();
            if has_own_devices(live) {
                may_have_owners = true;
            } else {
                for (time, event) in events.latest() {
                    live.input.handle_at(time, event);
                }
                live.input.skip(elapsed - length);
                live.input.update(length);
            }
        }
        self.exchange(has_own_devices);
        let seats = &mut self.roster.players;
        for (time, event) in events.latest() {
            // The seats follow every device, to tell a later owner how it stands. Past motion leaves nothing to tell.
            let is_past_motion = matches!(event, DeviceEvent::MouseMotion(_)) && time <= events.now();
            if may_have_owners || !is_past_motion {
                seats.handle_at(time, event);
            }
        }
        seats.skip(elapsed - length);
        seats.update(length);
        self.exchange(has_own_devices);
    }

    fn play_script(&mut self) {
        self.exchange(|_| true);
        let Roster { players, playback, .. } = &mut *self.roster;
        if let Some(playback) = playback {
            playback.step_players(players);
        }
        self.exchange(|_| true);
    }

    /// A script can add and remove players by itself.
    fn follow_script(&mut self, commands: &mut Commands) {
        let seats = &self.roster.players;
        for (entity, player, _) in &self.players {
            if seats.get(player.live().id).is_none() {
                commands.entity(entity).despawn();
            }
        }
        let is_joining =
            |id| seats.events().iter().any(|event| matches!(*event, PlayerEvent::Joined(who, _) if who == id));
        for (id, _) in seats.iter().filter(|&(id, _)| self.entity(id).is_none() && !is_joining(id)) {
            self.spawn(id, commands);
        }
    }

    fn entity(&self, id: PlayerId) -> Option<Entity> {
        self.players.iter().find(|(_, player, _)| player.live().id == id).map(|(entity, ..)| entity)
    }

    fn spawn(&self, id: PlayerId, commands: &mut Commands) -> Entity {
        let devices = self.roster.devices(id, &self.pads);
        let live = Live { hearing: Hearing::Only(devices.clone()), ..self.roster.newcomer(id) };
        let player = PlayerInput { live: Some(Box::new(live)), first_contexts: Vec::new() };
        commands.spawn((Seated, Devices(devices), player)).id()
    }

    fn announce(&self, commands: &mut Commands) {
        let mut newcomers = Vec::new();
        for &event in self.roster.players.events() {
            let entity_of = |id| {
                let newcomer = newcomers.iter().find(|&&(newcomer, _)| newcomer == id);
                newcomer.map(|&(_, entity)| entity).or_else(|| self.entity(id))
            };
            match event {
                PlayerEvent::Joined(id, device) => {
                    let entity = entity_of(id).unwrap_or_else(|| self.spawn(id, commands));
                    newcomers.push((id, entity));
                    if let Some(device) = bevy_device(device, &self.pads) {
                        commands.trigger(PlayerJoined { entity, device });
                    }
                }
                PlayerEvent::PadLost(id, pad) if let Some(entity) = entity_of(id) => {
                    commands.trigger(PadLost { entity, gamepad: self.pads.entity(pad) });
                }
                PlayerEvent::PadReturned(id, pad) if let Some(entity) = entity_of(id) => {
                    commands.trigger(PadReturned { entity, gamepad: self.pads.entity(pad) });
                }
                _ => {}
            }
        }
    }

    fn write_devices(&mut self) {
        for (_, mut player, devices) in &mut self.players {
            let Some(mut devices) = devices else { continue };
            let owned = self.roster.devices(player.live().id, &self.pads);
            // The game's own order is kept.
            let kept = devices.0.iter().filter(|device| owned.contains(device));
            let list: Vec<_> = kept.chain(owned.iter().filter(|device| !devices.0.contains(device))).copied().collect();
            player.live_mut().hearing = Hearing::Only(list.clone());
            devices.set_if_neq(Devices(list));
        }
    }
}
