//! The game itself, which runs the same with a window and without.

mod course;
mod player;
mod stage;
mod steering;
mod walker;

use std::time::Duration;

use glam::Vec3;
use keyloom::{Input, PadButton, PlayerDevice, PlayerEvent, PlayerId, Players};
use keyloom_drone::Style;
use keyloom_motion::SettingsError;

use crate::level::Level;
use crate::mappings::Controls;
pub use player::Player;
use stage::Stage;
pub use steering::OwnActions;
use steering::Steering;
use walker::Guard;
pub use walker::Walker;

/// Between the players' starting places, in metres.
const SPAWN_SPACING: f32 = 1.5;

/// Something that happened in the latest frame.
#[derive(Clone, Copy)]
pub enum GameEvent {
    Finished(PlayerId, Duration),
    Left(PlayerId),
    Players(PlayerEvent),
}

pub struct Game {
    pub stage: Stage,
    pub inputs: Players,
    /// By number. The first has the keyboard and mouse, and never leaves.
    pub players: Vec<Player>,
    pub guards: Vec<Guard>,
    pub actions: OwnActions,
    pub can_swap: bool,
    pub events: Vec<GameEvent>,
    steering: Steering,
    style: Style,
}

impl Game {
    pub const MOST_PLAYERS: usize = 4;

    pub fn new(level: Level, controls: &Controls, style: Style) -> anyhow::Result<Self> {
        let mut inputs = Players::new(&controls.mapping);
        let first = inputs.add();
        inputs.assign(first, PlayerDevice::Keyboard);
        inputs.assign(first, PlayerDevice::Mouse);
        inputs.set_fallback(Some(first));
        inputs.open_joining(Self::MOST_PLAYERS, [PadButton::Start.into()]);
        let mut game = Self {
            guards: level.patrols.iter().map(Guard::new).collect::<Result<_, _>>()?,
            stage: Stage::new(level)?,
            actions: OwnActions::new(&controls.mapping)?,
            steering: Steering::new(controls)?,
            can_swap: controls.can_swap,
            players: Vec::new(),
            events: Vec::new(),
            inputs,
            style,
        };
        game.spawn_player(first)?;
        Ok(game)
    }

    pub fn first_input(&self) -> &Input {
        &self.inputs[self.players[0].id]
    }

    pub fn first_input_mut(&mut self) -> &mut Input {
        &mut self.inputs[self.players[0].id]
    }

    /// The first player's input keeps this, so that a recording holds it.
    pub fn is_paused(&self) -> bool {
        self.first_input().is_paused()
    }

    /// The player who has the controls screen open.
    pub fn menu_owner(&self) -> Option<&Player> {
        self.players.iter().find(|player| self.inputs[player.id].has_context(self.actions.menu.context))
    }

    pub fn close_menu(&mut self) {
        for (_, input) in self.inputs.iter_mut() {
            input.cancel_capture();
            if input.has_context(self.actions.menu.context) {
                input.remove_context(self.actions.menu.context);
            }
        }
        self.set_paused(false);
    }

    /// Plays one frame, after the inputs have been updated by `dt`.
    pub fn advance(&mut self, dt: Duration) -> Result<(), SettingsError> {
        self.events.clear();
        for event in self.inputs.events().to_vec() {
            if let PlayerEvent::Joined(id, _) = event {
                self.spawn_player(id)?;
            }
            self.events.push(GameEvent::Players(event));
        }
        let dt = if self.is_paused() { Duration::ZERO } else { dt };
        self.stage.time += dt;
        for player in &mut self.players {
            let input = &mut self.inputs[player.id];
            player.possess(self.steering.pawn(input))?;
            if input.fired(self.actions.restart) {
                player.restart(player.pawn)?;
            }
            self.steering.dispatch(input, player);
            let finished = player.advance(dt, &self.stage)?;
            self.events.extend(finished.map(|time| GameEvent::Finished(player.id, time)));
            self.steering.sync_climbing(input, player);
            if input.fired(self.actions.swap) {
                self.steering.swap(input);
            }
        }
        for guard in &mut self.guards {
            guard.advance(dt, &self.stage, self.players.iter().map(Player::position));
        }
        self.handle_shared_actions();
        Ok(())
    }

    fn handle_shared_actions(&mut self) {
        let OwnActions { controls, pause, leave, menu, .. } = self.actions;
        let who_fired = |action| self.inputs.iter().find(|(_, input)| input.fired(action)).map(|(id, _)| id);
        let [opens, closes, pauses, leaves] = [controls, menu.back, pause, leave].map(who_fired);
        if closes.is_some() {
            self.close_menu();
        } else if self.menu_owner().is_none() {
            if let Some(id) = opens {
                self.inputs[id].add_context(menu.context);
                self.set_paused(true);
            } else if pauses.is_some() {
                self.set_paused(!self.is_paused());
            }
        }
        if let Some(id) = leaves.filter(|&id| id != self.players[0].id) {
            self.inputs.remove(id);
            self.players.retain(|player| player.id != id);
            self.events.push(GameEvent::Left(id));
        }
    }

    fn set_paused(&mut self, paused: bool) {
        for (_, input) in self.inputs.iter_mut() {
            input.set_paused(paused);
        }
    }

    fn spawn_player(&mut self, id: PlayerId) -> Result<(), SettingsError> {
        let spawn = self.stage.level.spawn + Vec3::X * SPAWN_SPACING * id.index() as f32;
        let mut player = Player::new(id, self.steering.pawn(&self.inputs[id]), self.style, spawn)?;
        player.follow(Duration::ZERO, &self.stage);
        self.players.push(player);
        self.players.sort_by_key(|player| player.id);
        if self.is_paused() {
            self.inputs[id].set_paused(true);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
