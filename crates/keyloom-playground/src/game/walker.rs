//! A character with what the level does to it.

use std::time::Duration;

use glam::Vec3;
use keyloom_character::{Character, CharacterIntent, CharacterSettings, Launch, OnRootMotion};
use keyloom_motion::{Pose, SettingsError, Stepper, World};

use super::stage::Stage;
use crate::level::Sweeper;

/// After a blow, so that one touch of the bar is one blow.
const MERCY: Duration = Duration::from_millis(800);

/// The speeds at which a blow throws a character.
#[derive(Clone, Copy)]
pub struct Knock {
    back: f32,
    up: f32,
}

impl Knock {
    pub const WEAPON: Self = Self { back: 2.5, up: 2.0 };
    const SWEEPER: Self = Self { back: 6.0, up: 4.0 };
}

pub struct Walker {
    pub character: Character,
    pub intent: CharacterIntent,
    /// Metres, for the animation.
    pub travelled: f32,
    mercy_left: Duration,
}

impl Walker {
    pub fn new(settings: CharacterSettings, position: Vec3) -> Result<Self, SettingsError> {
        let character = Character::new(settings, Pose::at(position.into()))?;
        Ok(Self { character, intent: CharacterIntent::default(), travelled: 0.0, mercy_left: Duration::ZERO })
    }

    /// After the last step, so that what follows from it does not depend on the frame rate.
    pub fn position(&self) -> Vec3 {
        self.character.body().position().into()
    }

    pub fn is_reeling(&self) -> bool {
        !self.mercy_left.is_zero()
    }

    /// Whether it has to start again.
    pub fn is_out(&self, stage: &Stage) -> bool {
        stage.is_out_of_bounds(self.position()) || (self.character.combat().health() <= 0.0 && !self.is_reeling())
    }

    /// Moves for `dt`, which ends with `left` of the frame to come.
    pub fn advance(&mut self, dt: Duration, left: Duration, world: &dyn World) {
        let from = self.position();
        self.character.update(dt, &mut self.intent.take_until(left), world);
        // Being carried moves no limbs.
        let own_speed = Vec3::from(self.character.velocity()).length();
        self.travelled += from.distance(self.position()).min(own_speed * Stepper::SECONDS);
        self.mercy_left = self.mercy_left.saturating_sub(dt);
    }

    /// Call it once a step.
    pub fn meet_hazards(&mut self, stage: &Stage) {
        let feet = self.position() - Vec3::Y * self.character.body().height() / 2.0;
        let pad = stage.level.launch_pads.iter().find(|pad| pad.center.distance(feet) <= pad.radius);
        if let Some(pad) = pad.filter(|_| self.character.is_grounded()) {
            self.character.launch(pad.velocity.into(), Launch::Set, OnRootMotion::Interrupt);
        }
        for sweeper in &stage.level.sweepers {
            if !self.is_reeling()
                && let Some(away) = self.touch(sweeper, stage.time)
            {
                self.take_blow(sweeper.damage, away, Knock::SWEEPER);
            }
        }
    }

    /// `away` is a level unit vector. A roll dodges the blow.
    pub fn take_blow(&mut self, damage: f32, away: Vec3, knock: Knock) {
        let combat = self.character.combat_mut();
        if combat.health() > 0.0 && combat.damage(damage) {
            let velocity = away * knock.back + Vec3::Y * knock.up;
            self.character.launch(velocity.into(), Launch::Set, OnRootMotion::Interrupt);
            self.mercy_left = MERCY;
        }
    }

    /// The way to be thrown, if the bar touches the body.
    fn touch(&self, sweeper: &Sweeper, now: Duration) -> Option<Vec3> {
        let radius = self.character.settings().radius;
        let half_segment = self.character.body().height() / 2.0 - radius;
        let rotation = sweeper.rotation(now.as_secs_f32());
        let offset = self.position() - sweeper.center;
        let local = rotation.inverse() * offset;
        let gap = (local.abs() - Vec3::new(sweeper.radius, half_segment, 0.0)).max(Vec3::ZERO);
        let away =
            (rotation * Vec3::Z * local.z.signum() + offset.with_y(0.0).normalize_or_zero()).normalize_or(Vec3::Z);
        (gap.length() <= radius + Sweeper::THICKNESS / 2.0).then_some(away)
    }
}
