//! One player's two pawns, camera and run.

use std::time::Duration;

use glam::Vec3;
use keyloom::PlayerId;
use keyloom_character::CharacterIntent;
use keyloom_drone::{Drone, DroneIntent, DroneSettings, Style};
use keyloom_motion::{Pose, SettingsError, SpringArm};

use super::course::Run;
use super::stage::Stage;
use super::walker::Walker;
use crate::pawn::Pawn;

/// Above the character's centre, where the drone first appears.
const DRONE_PERCH: f32 = 1.6;

pub struct Player {
    pub id: PlayerId,
    /// The one being steered. The other stays in the world, with no intent.
    pub pawn: Pawn,
    pub drone: Drone,
    pub drone_intent: DroneIntent,
    pub walker: Walker,
    pub camera: Pose,
    pub run: Run,
    arm: SpringArm,
    spawn: Vec3,
    has_swapped: bool,
}

impl Player {
    pub fn new(id: PlayerId, pawn: Pawn, style: Style, spawn: Vec3) -> Result<Self, SettingsError> {
        let mut settings = DroneSettings::default();
        settings.style = style;
        Ok(Self {
            id,
            pawn,
            drone: Drone::new(settings, Pose::at(spawn.into()))?,
            drone_intent: DroneIntent::default(),
            walker: Walker::new(spawn)?,
            camera: Pose::default(),
            run: Run::default(),
            arm: SpringArm::new(settings.camera)?,
            spawn,
            has_swapped: false,
        })
    }

    /// A pawn is not in the world until it is first steered.
    pub fn has_used(&self, pawn: Pawn) -> bool {
        self.has_swapped || self.pawn == pawn
    }

    pub fn pose(&self) -> Pose {
        match self.pawn {
            Pawn::Drone => self.drone.pose(),
            Pawn::Character => self.walker.character.pose(),
        }
    }

    pub fn position(&self) -> Vec3 {
        self.pose().position.into()
    }

    pub fn velocity(&self) -> [f32; 3] {
        match self.pawn {
            Pawn::Drone => self.drone.velocity(),
            Pawn::Character => self.walker.character.velocity(),
        }
    }

    pub fn possess(&mut self, pawn: Pawn) -> Result<(), SettingsError> {
        if pawn == self.pawn {
            return Ok(());
        }
        if pawn == Pawn::Drone && !self.has_swapped {
            let position = (self.position() + Vec3::Y * DRONE_PERCH).into();
            self.drone.teleport(Pose { position, yaw: self.camera.yaw, ..Pose::default() })?;
        }
        // The pawns share `move` and `look`, so the one left behind never hears those end.
        self.drone_intent = DroneIntent::default();
        self.walker.intent = CharacterIntent::default();
        self.pawn = pawn;
        self.has_swapped = true;
        self.run.abandon();
        self.arm.reset();
        Ok(())
    }

    /// Puts a pawn back at the start, whole.
    pub fn restart(&mut self, pawn: Pawn) -> Result<(), SettingsError> {
        match pawn {
            Pawn::Drone => self.drone.teleport(Pose::at(self.spawn.into()))?,
            Pawn::Character => self.walker = Walker::new(self.spawn)?,
        }
        if pawn == self.pawn {
            self.run.abandon();
            self.arm.reset();
        }
        Ok(())
    }

    /// Returns the course's time, if this finished it.
    pub fn advance(&mut self, dt: Duration, stage: &Stage) -> Result<Option<Duration>, SettingsError> {
        let from = self.position();
        if self.has_used(Pawn::Drone) {
            self.drone.update(dt, &mut self.drone_intent, &stage.world);
        }
        if self.has_used(Pawn::Character) {
            self.walker.advance(dt, stage);
        }
        let finished = self.run.advance(&stage.level.gates, from, self.position(), dt);

        let has_fallen = |pose: Pose| stage.level.respawn_below.is_some_and(|lowest| pose.position[1] < lowest);
        if has_fallen(self.drone.pose()) {
            self.restart(Pawn::Drone)?;
        }
        let character = &self.walker.character;
        if has_fallen(character.pose()) || (character.combat().health() <= 0.0 && !self.walker.is_reeling()) {
            self.restart(Pawn::Character)?;
        }
        self.follow(dt, stage);
        Ok(finished)
    }

    pub fn follow(&mut self, dt: Duration, stage: &Stage) {
        let mount = match self.pawn {
            Pawn::Drone => self.drone.camera_mount(),
            Pawn::Character => self.walker.character.camera_mount(),
        };
        self.camera = self.arm.follow(dt, mount, &stage.world);
    }
}
