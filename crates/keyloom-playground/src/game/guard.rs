//! An AI character that walks a loop, round other bodies, while it watches the nearest player.

use glam::Vec3;
use keyloom_character::{CharacterSettings, Facing, Focus};
use keyloom_motion::SettingsError;

use super::crowd::Body;
use super::walker::Walker;
use crate::level::Patrol;

/// The share of its top speed at which it walks.
const PACE: f32 = 0.6;
/// It has reached a point of its route within this many metres.
const ARRIVAL: f32 = 0.5;
/// It starts to go round a body this far ahead.
const LOOK_AHEAD: f32 = 3.0;
/// The room that it leaves as it passes.
const BERTH: f32 = 0.4;
/// The tangent of its turn away from a body that is straight ahead and touching.
const SWERVE: f32 = 3.0;

pub struct Guard {
    pub walker: Walker,
    route: Vec<Vec3>,
    heading_for: usize,
}

impl Guard {
    pub fn new(patrol: &Patrol) -> Result<Self, SettingsError> {
        let walker = Walker::new(CharacterSettings::default(), patrol.route[0])?;
        Ok(Self { walker, route: patrol.route.clone(), heading_for: 0 })
    }

    /// Chooses the next step's intent.
    pub fn think<'a>(&mut self, others: impl Iterator<Item = &'a Body> + Clone, players: &[Vec3]) {
        let here = self.walker.position();
        let CharacterSettings { radius, height, .. } = *self.walker.character.settings();
        let others = others.filter(|other| (other.center.y - here.y).abs() < height / 2.0 + other.radius());
        let berth = |other: &Body| radius + other.radius() + BERTH;

        let goal = self.route[self.heading_for];
        let (mut way, distance) = (goal - here).with_y(0.0).normalize_and_length();
        // Where another body stands on the point, coming up to that body is as near as it can get.
        let is_taken =
            |other: &Body| (other.center - goal).with_y(0.0).length() < berth(other) && distance < 2.0 * berth(other);
        if distance < ARRIVAL || others.clone().any(is_taken) {
            self.heading_for = (self.heading_for + 1) % self.route.len();
            way = Vec3::ZERO;
        }
        let swerve: Vec3 = others.map(|other| swerve(way, other.center - here, berth(other))).sum();

        let nearest = players.iter().min_by(|a, b| a.distance(here).total_cmp(&b.distance(here)));
        let character = &mut self.walker.character;
        character.set_facing(Facing::Focus(nearest.map(|&player| Focus::Pawn(player.into()))));
        self.walker.intent.movement = character.movement_along(((way + swerve).normalize_or_zero() * PACE).into());
    }
}

/// A push to the side of `way`, from a body at `offset`. Two guards who meet head on both keep right.
fn swerve(way: Vec3, offset: Vec3, berth: f32) -> Vec3 {
    let right = way.cross(Vec3::Y);
    let ahead = offset.dot(way);
    let aside = offset.dot(right);
    if ahead <= 0.0 {
        return Vec3::ZERO;
    }
    let urgency = (1.0 - ahead / LOOK_AHEAD).max(0.0) * (1.0 - aside.abs() / berth).max(0.0);
    let side = if aside > 0.05 { -right } else { right };
    side * urgency * SWERVE
}
