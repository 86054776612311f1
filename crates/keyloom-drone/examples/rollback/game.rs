//! The simulation that every peer runs: two drones, flown by packed actions.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::net::SocketAddr;
use std::time::Duration;

use ggrs::{GgrsRequest, InputPredictor};
use keyloom::{AnyAction, Callbacks, Input, InputState, Mapping, PackedAction};
use keyloom_drone::{Drone, DroneActions, DroneIntent, DroneSettings};
use keyloom_motion::{ParryWorld, Pose, Solid};

use crate::pilot::{Moves, Pilot};

pub const FRAME: Duration = Duration::from_nanos(16_666_667);

/// One player's `move`, `look` and `roll` in one frame: all that crosses the network.
pub type Packet = [PackedAction; 3];

#[derive(Debug)]
pub struct Config;

impl ggrs::Config for Config {
    type Input = Packet;
    type InputPredictor = Self;
    type State = [SavedPlayer; 2];
    type Address = SocketAddr;
}

impl InputPredictor<Packet> for Config {
    /// Whatever was held is still held, but nothing is pressed again.
    fn predict(previous: Packet) -> Packet {
        previous.map(PackedAction::continued)
    }
}

#[derive(Clone)]
pub struct SavedPlayer {
    input: InputState,
    intent: DroneIntent,
    drone: Drone,
}

struct Player {
    input: Input,
    intent: DroneIntent,
    drone: Drone,
}

pub struct Game {
    map: Mapping,
    actions: [AnyAction; 3],
    callbacks: Callbacks<DroneIntent>,
    world: ParryWorld,
    players: [Player; 2],
    /// Of the state before each frame so far, and of the present one.
    pub checksums: Vec<u64>,
    pub rollbacks: u32,
}

impl Game {
    pub fn new() -> crate::Result<Self> {
        let map = Mapping::from_toml(keyloom_drone::MAPPING)?;
        let actions = DroneActions::new(&map)?;
        let mut callbacks = Callbacks::new();
        actions.bind(&mut callbacks, |intent| intent);
        let player = |x| {
            let drone = Drone::new(DroneSettings::default(), Pose::at([x, 2.0, 0.0]));
            drone.map(|drone| Player { input: Input::new(&map), intent: DroneIntent::default(), drone })
        };
        let floor = Solid::cuboid([0.0, -0.5, 0.0], [200.0, 1.0, 200.0]);
        let wall = Solid::cuboid([0.0, 5.0, -8.0], [40.0, 10.0, 1.0]);
        let mut game = Self {
            actions: [actions.movement.into(), actions.look.into(), actions.roll.into()],
            callbacks,
            world: ParryWorld::new([floor, wall], [])?,
            players: [player(-2.0)?, player(2.0)?],
            map,
            checksums: Vec::new(),
            rollbacks: 0,
        };
        game.checksums.push(game.checksum());
        Ok(game)
    }

    pub fn pilot(&self, moves: &Moves) -> Pilot {
        Pilot::new(&self.map, self.actions, moves)
    }

    pub fn advance(&mut self, packets: impl IntoIterator<Item = Packet>) {
        for (Player { input, intent, drone }, packet) in self.players.iter_mut().zip(packets) {
            input.apply(FRAME, self.actions.into_iter().zip(packet));
            self.callbacks.dispatch(input, intent);
            drone.update(FRAME, intent, &self.world);
        }
        self.checksums.push(self.checksum());
    }

    pub fn handle(&mut self, request: GgrsRequest<Config>) {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                let saved = self.players.each_ref().map(|player| {
                    let mut input = InputState::default();
                    player.input.save_state(&mut input);
                    SavedPlayer { input, intent: player.intent.clone(), drone: player.drone.clone() }
                });
                cell.save(frame, Some(saved), Some(self.checksum().into()));
            }
            GgrsRequest::LoadGameState { cell, frame } => {
                for (player, saved) in self.players.iter_mut().zip(cell.load().expect("ggrs loads only what it saved"))
                {
                    player.input.restore_state(&saved.input);
                    player.intent = saved.intent;
                    player.drone = saved.drone;
                }
                self.checksums.truncate(frame as usize + 1);
                self.rollbacks += 1;
            }
            GgrsRequest::AdvanceFrame { inputs } => self.advance(inputs.into_iter().map(|(packet, _)| packet)),
        }
    }

    pub fn positions(&self) -> [[f32; 3]; 2] {
        self.players.each_ref().map(|player| player.drone.pose().position)
    }

    fn checksum(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        for Player { input, drone, .. } in &self.players {
            let pose = drone.pose();
            let numbers = [pose.position, [pose.yaw, pose.pitch, pose.roll], drone.velocity()];
            (input.now(), numbers.map(|three| three.map(f32::to_bits))).hash(&mut hasher);
        }
        hasher.finish()
    }
}
