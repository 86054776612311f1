//! The game itself, which runs the same with a window and without.

mod course;
mod crowd;
mod guard;
mod player;
mod probes;
mod simulation;
mod stage;
mod steering;
mod walker;

use std::time::Duration;

use glam::Vec3;
use keyloom::{Context, Input, PadButton, PlayerDevice, PlayerEvent, PlayerId, Players};
use keyloom_drone::Style;
use keyloom_motion::{SettingsError, Stepper};

use crate::level::Level;
use crate::mappings::Controls;
use crate::pawn::Pawn;
use crate::settings::PawnSettings;
use crowd::BodyId;
use guard::Guard;
pub use player::Player;
pub use probes::Probe;
use stage::Stage;
pub use steering::{ContextOwner, OwnActions};
use steering::{MenuActions, Steering};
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
    settings: PawnSettings,
    /// In place of the settings' own, for a new player's drone.
    style: Option<Style>,
    /// In time with the bodies' own, so it tells when they all step.
    stepper: Stepper,
}

impl Game {
    pub const MOST_PLAYERS: usize = 4;

    pub fn new(
        level: Level,
        controls: &Controls,
        settings: PawnSettings,
        style: Option<Style>,
    ) -> anyhow::Result<Self> {
        let mut inputs = Players::new(&controls.mapping);
        let first = inputs.add();
        inputs.assign(first, PlayerDevice::Keyboard);
        inputs.assign(first, PlayerDevice::Mouse);
        inputs.set_fallback(Some(first));
        inputs.open_joining(Self::MOST_PLAYERS, [PadButton::Start.into()]);
        let mut game = Self {
            guards: Vec::new(),
            stage: Stage::new(level)?,
            actions: OwnActions::new(&controls.mapping)?,
            steering: Steering::new(controls)?,
            can_swap: controls.can_swap,
            players: Vec::new(),
            events: Vec::new(),
            inputs,
            settings,
            style,
            stepper: Stepper::default(),
        };
        game.spawn_player(first)?;
        for index in 0..game.stage.level.patrols.len() {
            game.guards.push(Guard::new(&game.stage.level.patrols[index])?);
            game.restart(BodyId::Guard(index))?;
        }
        Ok(game)
    }

    pub fn first_input(&self) -> &Input {
        &self.inputs[self.players[0].id]
    }

    pub fn first_input_mut(&mut self) -> &mut Input {
        &mut self.inputs[self.players[0].id]
    }

    pub fn settings(&self) -> PawnSettings {
        self.settings
    }

    /// Applies them in flight. A player keeps the drone's style that they chose, unless that setting has changed.
    pub fn set_settings(&mut self, settings: PawnSettings) -> Result<(), SettingsError> {
        let keeps_style = settings.drone.style == self.settings.drone.style;
        for player in &mut self.players {
            let mut own = settings;
            if keeps_style {
                own.drone.style = player.drone.settings().style;
            }
            player.set_settings(&own)?;
        }
        self.style = self.style.filter(|_| keeps_style);
        self.settings = settings;
        Ok(())
    }

    /// Whose keys a context holds. `None` for the controls screen's, and for one that the game never turns on.
    pub fn context_owner(&self, input: &Input, context: Context) -> Option<ContextOwner> {
        let MenuActions { context: menu, dialog, .. } = self.actions.menu;
        self.steering.owner(input, context).filter(|_| context != menu && context != dialog)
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
            for context in [self.actions.menu.context, self.actions.menu.dialog] {
                if input.has_context(context) {
                    input.remove_context(context);
                }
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
        for index in 0..self.players.len() {
            self.handle_own_actions(index)?;
        }
        self.simulate(dt)?;
        for player in &mut self.players {
            let input = &mut self.inputs[player.id];
            player.follow(dt, &self.stage);
            self.steering.sync_climbing(input, player);
            if input.fired(self.actions.swap) {
                self.steering.swap(input);
            }
        }
        self.handle_shared_actions();
        Ok(())
    }

    fn handle_own_actions(&mut self, index: usize) -> Result<(), SettingsError> {
        let OwnActions { restart, style, help, probes, .. } = self.actions;
        let input = &self.inputs[self.players[index].id];
        let pawn = self.steering.pawn(input);
        let [restarts, switches_style, toggles_help, toggles_probes] =
            [restart, style, help, probes].map(|action| input.fired(action));
        if pawn != self.players[index].pawn {
            self.swap_pawn(index)?;
        }
        if restarts {
            self.restart(BodyId::Pawn(index, pawn))?;
        }
        let player = &mut self.players[index];
        if switches_style && pawn == Pawn::Drone {
            player.switch_style()?;
        }
        if toggles_probes {
            player.probes = player.probes.is_none().then(Vec::new);
        }
        player.shows_help ^= toggles_help;
        self.steering.dispatch(&mut self.inputs[player.id], player);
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
        let pawn = self.steering.pawn(&self.inputs[id]);
        let mut settings = self.settings;
        settings.drone.style = self.style.unwrap_or(settings.drone.style);
        let index = self.players.partition_point(|player| player.id < id);
        self.players.insert(index, Player::new(id, pawn, &settings, spawn)?);
        self.restart(BodyId::Pawn(index, pawn))?;
        self.players[index].follow(Duration::ZERO, &self.stage);
        if self.is_paused() {
            self.inputs[id].set_paused(true);
        }
        Ok(())
    }
}

#[cfg(test)]
pub mod tests;
