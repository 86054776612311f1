//! A character with what the level does to it.

use std::time::Duration;

use glam::Vec3;
use keyloom_character::{Character, CharacterIntent, CharacterSettings, Facing, Focus, Launch, OnRootMotion};
use keyloom_motion::{Pose, SettingsError, Stepper};

use super::stage::Stage;
use crate::level::{Patrol, Sweeper};

/// After a blow, so that one touch of the bar is one blow.
const MERCY: Duration = Duration::from_millis(800);
const KNOCK_BACK_SPEED: f32 = 6.0;
const KNOCK_UP_SPEED: f32 = 4.0;

pub struct Walker {
    pub character: Character,
    pub intent: CharacterIntent,
    /// Metres, for the animation.
    pub travelled: f32,
    mercy_left: Duration,
}

impl Walker {
    pub fn new(position: Vec3) -> Result<Self, SettingsError> {
        let character = Character::new(CharacterSettings::default(), Pose::at(position.into()))?;
        Ok(Self { character, intent: CharacterIntent::default(), travelled: 0.0, mercy_left: Duration::ZERO })
    }

    pub fn position(&self) -> Vec3 {
        self.character.pose().position.into()
    }

    pub fn is_reeling(&self) -> bool {
        !self.mercy_left.is_zero()
    }

    pub fn advance(&mut self, dt: Duration, stage: &Stage) {
        let from = self.position();
        self.character.update(dt, &mut self.intent, &stage.world);
        self.travelled += from.distance(self.position());
        self.mercy_left = self.mercy_left.saturating_sub(dt);

        let feet = self.position() - Vec3::Y * self.character.settings().height / 2.0;
        let pad = stage.level.launch_pads.iter().find(|pad| pad.center.distance(feet) <= pad.radius);
        if let Some(pad) = pad.filter(|_| self.character.is_grounded()) {
            self.character.launch(pad.velocity.into(), Launch::Set, OnRootMotion::Interrupt);
        }
        for sweeper in &stage.level.sweepers {
            if !self.is_reeling()
                && let Some(away) = self.touch(sweeper, from, dt, stage.time)
                && self.character.combat_mut().damage(sweeper.damage)
            {
                let velocity = away * KNOCK_BACK_SPEED + Vec3::Y * KNOCK_UP_SPEED;
                self.character.launch(velocity.into(), Launch::Set, OnRootMotion::Interrupt);
                self.mercy_left = MERCY;
            }
        }
    }

    /// The way to be thrown, if the bar touched the body in the frame that ends `now`. It looks at several moments,
    /// so that a long frame cannot skip the bar.
    fn touch(&self, sweeper: &Sweeper, from: Vec3, dt: Duration, now: Duration) -> Option<Vec3> {
        let CharacterSettings { radius, height, .. } = *self.character.settings();
        let moments = (dt.as_secs_f32() / Stepper::SECONDS).ceil().max(1.0) as u16;
        (1..=moments).map(|moment| f32::from(moment) / f32::from(moments)).find_map(|part| {
            let rotation = sweeper.rotation(now.as_secs_f32() - dt.as_secs_f32() * (1.0 - part));
            let offset = from.lerp(self.position(), part) - sweeper.center;
            let local = rotation.inverse() * offset;
            let gap = (local.abs() - Vec3::new(sweeper.radius, height / 2.0 - radius, 0.0)).max(Vec3::ZERO);
            let away = || {
                (rotation * Vec3::Z * local.z.signum() + offset.with_y(0.0).normalize_or_zero()).normalize_or(Vec3::Z)
            };
            (gap.length() <= radius + Sweeper::THICKNESS / 2.0).then(away)
        })
    }
}

/// An AI character that walks a loop while it watches the nearest player.
pub struct Guard {
    pub walker: Walker,
    route: Vec<Vec3>,
    heading_for: usize,
}

impl Guard {
    const PACE: f32 = 0.6;
    const ARRIVAL: f32 = 0.5;

    pub fn new(patrol: &Patrol) -> Result<Self, SettingsError> {
        Ok(Self { walker: Walker::new(patrol.route[0])?, route: patrol.route.clone(), heading_for: 0 })
    }

    pub fn advance(&mut self, dt: Duration, stage: &Stage, players: impl Iterator<Item = Vec3>) {
        let here = self.walker.position();
        let mut way = (self.route[self.heading_for] - here).with_y(0.0);
        if way.length() < Self::ARRIVAL {
            self.heading_for = (self.heading_for + 1) % self.route.len();
            way = Vec3::ZERO;
        }
        let nearest = players.min_by(|a, b| a.distance(here).total_cmp(&b.distance(here)));
        let character = &mut self.walker.character;
        character.set_facing(Facing::Focus(nearest.map(|player| Focus::Pawn(player.into()))));
        self.walker.intent.movement = character.movement_along((way.normalize_or_zero() * Self::PACE).into());
        self.walker.advance(dt, stage);
    }
}
