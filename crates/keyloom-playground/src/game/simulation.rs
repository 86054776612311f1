//! Moves the platforms and every body together, one fixed step at a time, so that they meet alike at any frame rate.

use std::time::Duration;

use glam::Vec3;
use keyloom_character::Event;
use keyloom_motion::{Pose, SettingsError, Stepper, World};

use super::crowd::{Body, BodyId, Crowd};
use super::guard::Guard;
use super::walker::{Knock, Walker};
use super::{Game, GameEvent};
use crate::pawn::Pawn;

/// Above the character's centre, where the drone first appears.
const DRONE_PERCH: f32 = 1.6;

impl Game {
    pub(super) fn simulate(&mut self, dt: Duration) -> Result<(), SettingsError> {
        let mut left = dt.min(Stepper::LONGEST_UPDATE);
        loop {
            let span = self.stepper.until_step().min(left);
            left -= span;
            self.stage.advance(span);
            let crowd = self.move_bodies(span, left);
            if self.stepper.advance(span) > 0 {
                self.apply_rules(&crowd)?;
            }
            if left.is_zero() {
                return Ok(());
            }
        }
    }

    /// Puts a body at its start, or as near to it as the others allow.
    pub(super) fn restart(&mut self, id: BodyId) -> Result<(), SettingsError> {
        match id {
            BodyId::Pawn(index, pawn) => {
                let spawn = self.players[index].spawn;
                self.players[index].restart(pawn, Pose::at(spawn.into()))?;
            }
            BodyId::Guard(index) => self.guards[index] = Guard::new(&self.stage.level.patrols[index])?,
        }
        self.make_room(id)
    }

    /// Steers the player's other pawn, which joins the world if this is the first time.
    pub(super) fn swap_pawn(&mut self, index: usize) -> Result<(), SettingsError> {
        let player = &mut self.players[index];
        let pawn = player.pawn.other();
        let is_new = !player.has_used(pawn);
        if is_new && pawn == Pawn::Drone {
            let from = player.position();
            let ceiling = self.stage.world.sweep(&player.drone.shape(), from.into(), Vec3::Y.into(), DRONE_PERCH);
            let position = from + Vec3::Y * ceiling.map_or(DRONE_PERCH, |ceiling| ceiling.distance - 0.01);
            player.restart(pawn, Pose { position: position.into(), yaw: player.camera.yaw, ..Pose::default() })?;
        }
        player.swap()?;
        if is_new { self.make_room(BodyId::Pawn(index, pawn)) } else { Ok(()) }
    }

    /// Moves a body that has just appeared, if it is in another.
    fn make_room(&mut self, id: BodyId) -> Result<(), SettingsError> {
        let position = self.crowd().free_place(self.body(id), &self.stage).into();
        match id {
            BodyId::Pawn(index, Pawn::Drone) => {
                let drone = &mut self.players[index].drone;
                drone.teleport(Pose { position, ..drone.pose() })
            }
            BodyId::Pawn(index, Pawn::Character) => self.players[index].walker.character.teleport(Pose::at(position)),
            BodyId::Guard(index) => self.guards[index].walker.character.teleport(Pose::at(position)),
        }
    }

    /// Each body meets those before it where they have just moved to, so that two never take the same gap.
    fn move_bodies(&mut self, span: Duration, left: Duration) -> Crowd {
        let starts: Vec<Vec3> = self.players.iter().map(|player| player.position()).collect();
        let mut crowd = self.crowd();
        for index in 0..crowd.bodies.len() {
            let id = crowd.bodies[index].id;
            let world = crowd.world_of(index, &self.stage);
            match id {
                BodyId::Pawn(player, pawn) => self.players[player].advance(pawn, span, left, &world),
                BodyId::Guard(guard) => self.guards[guard].walker.advance(span, left, &world),
            }
            crowd.update(index, self.body(id), &self.stage);
        }
        for body in &crowd.bodies {
            self.deal_blows(*body, &crowd);
        }
        for (player, from) in self.players.iter_mut().zip(starts) {
            let finished = player.run.advance(&self.stage.level.gates, from, player.position(), span);
            self.events.extend(finished.map(|time| GameEvent::Finished(player.id, time)));
        }
        crowd
    }

    fn deal_blows(&mut self, attacker: Body, crowd: &Crowd) {
        let Some(walker) = self.walker_mut(attacker.id) else { return };
        for event in walker.character.events().to_vec() {
            if let Event::Struck { hit, damage } = event
                && let Some(target) = crowd.owner(hit.solid, &self.stage).and_then(|id| self.walker_mut(id))
            {
                let away = (target.position() - attacker.center).with_y(0.0).normalize_or_zero();
                target.take_blow(damage, away, Knock::WEAPON);
            }
        }
    }

    /// What happens once a step, besides moving.
    fn apply_rules(&mut self, crowd: &Crowd) -> Result<(), SettingsError> {
        let steered = |(index, player): (usize, &super::Player)| self.body(BodyId::Pawn(index, player.pawn)).center;
        let players: Vec<Vec3> = self.players.iter().enumerate().map(steered).collect();
        for body in &crowd.bodies {
            let walker = match body.id {
                BodyId::Pawn(_, Pawn::Drone) => None,
                BodyId::Pawn(index, Pawn::Character) => Some(&mut self.players[index].walker),
                BodyId::Guard(index) => {
                    self.guards[index].think(crowd.bodies.iter().filter(|other| other.id != body.id), &players);
                    Some(&mut self.guards[index].walker)
                }
            };
            let is_out = match walker {
                Some(walker) => {
                    walker.meet_hazards(&self.stage);
                    walker.is_out(&self.stage)
                }
                None => self.stage.is_out_of_bounds(body.center),
            };
            if is_out {
                self.restart(body.id)?;
            }
        }
        Ok(())
    }

    pub(super) fn crowd(&self) -> Crowd {
        let pawns = self.players.iter().enumerate().flat_map(|(index, player)| {
            let used = [Pawn::Drone, Pawn::Character].into_iter().filter(|&pawn| player.has_used(pawn));
            used.map(move |pawn| BodyId::Pawn(index, pawn))
        });
        let guards = (0..self.guards.len()).map(BodyId::Guard);
        Crowd::new(&self.stage, pawns.chain(guards).map(|id| self.body(id)).collect())
    }

    fn body(&self, id: BodyId) -> Body {
        let walker = match id {
            BodyId::Pawn(index, Pawn::Drone) => {
                let drone = &self.players[index].drone;
                return Body { id, center: drone.position().into(), shape: drone.shape() };
            }
            BodyId::Pawn(index, Pawn::Character) => &self.players[index].walker,
            BodyId::Guard(index) => &self.guards[index].walker,
        };
        Body { id, center: walker.position(), shape: walker.character.body().shape() }
    }

    fn walker_mut(&mut self, id: BodyId) -> Option<&mut Walker> {
        match id {
            BodyId::Pawn(_, Pawn::Drone) => None,
            BodyId::Pawn(index, Pawn::Character) => Some(&mut self.players[index].walker),
            BodyId::Guard(index) => Some(&mut self.guards[index].walker),
        }
    }
}
