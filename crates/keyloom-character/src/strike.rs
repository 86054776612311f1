//! What an attack or the special hits.

use std::ops::RangeInclusive;

use keyloom_motion::{Hit, Pose, Shape, World};

use crate::{Body, CombatSettings, Event, State};

/// The most degrees between two looks for something to strike.
const FINEST_ANGLE: f32 = 5.0;

/// A level cut with a blade that reaches out from the body's centre. Walls stop it.
struct Swing {
    /// The part of the state's progress in which it strikes.
    active: RangeInclusive<f32>,
    /// Degrees to the right of the body's facing, as that part starts and ends.
    arc: [f32; 2],
    reach: f32,
    damage: f32,
}

impl Swing {
    fn of(state: State, settings: &CombatSettings) -> Option<Self> {
        let CombatSettings { attack_reach, attack_damage, special_reach, special_damage, .. } = *settings;
        let swing = match state {
            State::Attack => {
                Self { active: 0.25..=0.65, arc: [50.0, -50.0], reach: attack_reach, damage: attack_damage }
            }
            State::Special => {
                Self { active: 0.0..=1.0, arc: [0.0, -720.0], reach: special_reach, damage: special_damage }
            }
            State::Idle | State::Dash | State::Roll => return None,
        };
        (swing.reach > 0.0).then_some(swing)
    }

    fn angle_at(&self, progress: f32) -> f32 {
        let share = (progress - self.active.start()) / (self.active.end() - self.active.start());
        self.arc[0] + (self.arc[1] - self.arc[0]) * share.clamp(0.0, 1.0)
    }

    fn cut(&self, body: &Body, angle: f32, world: &dyn World) -> Option<Hit> {
        let radius = (body.settings.radius / 2.0).min(self.reach);
        let direction = Pose { yaw: body.yaw + angle, ..Pose::default() }.forward();
        world.sweep(&Shape::sphere(radius), body.position(), direction, self.reach - radius).filter(Hit::is_finite)
    }
}

/// The solids that the present swing has struck.
#[derive(Clone, Debug, Default)]
pub(crate) struct Strikes(Vec<u64>);

impl Strikes {
    /// Plays the part of the state's swing between two values of its progress.
    pub fn step(&mut self, state: State, [from, to]: [f32; 2], body: &mut Body, world: &dyn World) {
        if from == 0.0 {
            self.0.clear();
        }
        let Some(swing) = Swing::of(state, &body.settings.combat) else { return };
        let start = swing.angle_at(from);
        let turn = swing.angle_at(to) - start;
        let looks = (turn.abs() / FINEST_ANGLE).ceil() as u16;
        for look in 1..=looks {
            let hit = swing.cut(body, start + turn * f32::from(look) / f32::from(looks), world);
            if let Some(hit) = hit.filter(|hit| !self.0.contains(&hit.solid)) {
                self.0.push(hit.solid);
                body.events.push(Event::Struck { hit, damage: swing.damage });
            }
        }
    }
}
