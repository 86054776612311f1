//! One player's two pawns, camera and run.

use std::time::Duration;

use glam::Vec3;
use keyloom::PlayerId;
use keyloom_character::{CharacterIntent, Climbing};
use keyloom_drone::{Drone, DroneIntent, Style};
use keyloom_motion::{Pose, SettingsError, SpringArm, SpringArmSettings, World};

use super::course::Run;
use super::probes::{Probe, ProbeRecorder};
use super::stage::Stage;
use super::walker::Walker;
use crate::pawn::Pawn;
use crate::settings::PawnSettings;

pub struct Player {
    pub id: PlayerId,
    /// The one being steered. The other stays in the world, with no intent.
    pub pawn: Pawn,
    pub drone: Drone,
    pub drone_intent: DroneIntent,
    pub walker: Walker,
    pub camera: Pose,
    pub run: Run,
    pub spawn: Vec3,
    pub shows_help: bool,
    /// Those of the character's last step, while they are shown.
    pub probes: Option<Vec<Probe>>,
    arm: SpringArm,
    has_swapped: bool,
}

impl Player {
    pub fn new(id: PlayerId, pawn: Pawn, settings: &PawnSettings, spawn: Vec3) -> Result<Self, SettingsError> {
        let mut player = Self {
            id,
            pawn,
            drone: Drone::new(settings.drone, Pose::at(spawn.into()))?,
            drone_intent: DroneIntent::default(),
            walker: Walker::new(settings.character, spawn)?,
            camera: Pose::default(),
            run: Run::default(),
            spawn,
            shows_help: true,
            probes: None,
            arm: SpringArm::new(SpringArmSettings::default())?,
            has_swapped: false,
        };
        player.remount_camera()?;
        Ok(player)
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

    /// Steers the other pawn.
    pub fn swap(&mut self) -> Result<(), SettingsError> {
        // The pawns share `move` and `look`, so the one left behind never hears those end.
        self.drone_intent = DroneIntent::default();
        self.walker.intent = CharacterIntent::default();
        self.pawn = self.pawn.other();
        self.has_swapped = true;
        self.run.abandon();
        self.remount_camera()
    }

    /// Puts a pawn there, at rest and whole. What the player holds down stays held.
    pub fn restart(&mut self, pawn: Pawn, pose: Pose) -> Result<(), SettingsError> {
        match pawn {
            Pawn::Drone => self.drone.teleport(pose)?,
            Pawn::Character => {
                let intent = std::mem::take(&mut self.walker.intent);
                self.walker = Walker::new(*self.walker.character.settings(), pose.position.into())?;
                self.walker.intent = intent;
                // To the new character, a jump that is still held would be a press.
                self.walker.intent.jump = false;
            }
        }
        if pawn == self.pawn {
            self.run.abandon();
            self.arm.reset();
        }
        Ok(())
    }

    pub fn set_settings(&mut self, settings: &PawnSettings) -> Result<(), SettingsError> {
        let camera = self.camera_settings();
        self.drone.set_settings(settings.drone)?;
        self.walker.character.set_settings(settings.character)?;
        if camera == self.camera_settings() { Ok(()) } else { self.remount_camera() }
    }

    pub fn switch_style(&mut self) -> Result<(), SettingsError> {
        let mut settings = *self.drone.settings();
        settings.style = if settings.style == Style::Tilt { Style::Free } else { Style::Tilt };
        self.drone.set_settings(settings)
    }

    /// Moves a pawn for `dt`, which ends with `left` of the frame to come.
    pub fn advance(&mut self, pawn: Pawn, dt: Duration, left: Duration, world: &dyn World) {
        match (pawn, &mut self.probes) {
            (Pawn::Drone, _) => self.drone.update(dt, &mut self.drone_intent.take_until(left), world),
            (Pawn::Character, None) => self.walker.advance(dt, left, world),
            (Pawn::Character, Some(probes)) => {
                let recorder = ProbeRecorder::new(world);
                self.walker.advance(dt, left, &recorder);
                let mut recorded = recorder.into_probes();
                if recorded.is_empty() {
                    return;
                }
                if self.walker.character.mode() != Climbing::MODE {
                    // What a climb would find, if one were asked for now.
                    let recorder = ProbeRecorder::new(world);
                    Climbing::start(self.walker.character.body(), &recorder);
                    recorded.extend(recorder.into_probes());
                }
                *probes = recorded;
            }
        }
    }

    /// The camera goes through bodies, or each passer-by would jolt it.
    pub fn follow(&mut self, dt: Duration, stage: &Stage) {
        let mount = match self.pawn {
            Pawn::Drone => self.drone.camera_mount(),
            Pawn::Character => self.walker.character.camera_mount(),
        };
        self.camera = self.arm.follow(dt, mount, &stage.world.with_moving(&stage.platforms));
    }

    fn camera_settings(&self) -> SpringArmSettings {
        match self.pawn {
            Pawn::Drone => self.drone.settings().camera,
            Pawn::Character => self.walker.character.settings().camera,
        }
    }

    fn remount_camera(&mut self) -> Result<(), SettingsError> {
        self.arm = SpringArm::new(self.camera_settings())?;
        Ok(())
    }
}
