//! Turns an intent's controls into combat states, mode changes and each step's input.

use std::time::Duration;

use glam::Vec3;
use keyloom_motion::{Axes, Pose, Stepper, World, wrap_degrees};

use crate::intent::Controls;
use crate::movement::Movement;
use crate::{Climbing, Combat, Event, Mode, ModeInput, State};

const STEEPEST_PITCH: f32 = 89.0;
/// Rounded up, so that a state of a whole number of steps does not last one more.
const STEP: Duration = Duration::from_nanos(1_000_000_000_u64.div_ceil(Stepper::RATE as u64));

#[derive(Clone, Debug)]
pub(crate) struct Pilot {
    pub combat: Combat,
    pub control: Pose,
    held: Controls,
    movement: Axes,
    level_movement: Axes,
    /// Of the last move intent, in degrees to the right of the control rotation.
    last_heading: Option<f32>,
    reported_state: State,
}

impl Pilot {
    pub fn new(combat: Combat) -> Self {
        Self {
            reported_state: combat.state(),
            combat,
            control: Pose::default(),
            held: Controls::default(),
            movement: Axes::default(),
            level_movement: Axes::default(),
            last_heading: None,
        }
    }

    pub fn aim(&mut self, yaw: f32, pitch: f32) {
        if yaw.is_finite() && pitch.is_finite() {
            self.control.yaw = wrap_degrees(yaw);
            self.control.pitch = pitch.clamp(-STEEPEST_PITCH, STEEPEST_PITCH);
        }
    }

    pub fn apply_controls(&mut self, controls: Controls, movement: &mut Movement, world: &dyn World) {
        let before = std::mem::replace(&mut self.held, controls);
        let [forward, right, up] = controls.movement;
        self.movement.set([forward, right, if controls.jump { 1.0 } else { up }]);
        self.level_movement.set([forward, right, 0.0]);
        if Vec3::new(forward, right, 0.0).try_normalize().is_some() {
            self.last_heading = Some(right.atan2(forward).to_degrees());
        }
        match (before.dash, controls.dash) {
            (false, true) => self.combat.press_dash(),
            (true, false) => self.combat.release_dash(),
            _ => {}
        }
        self.report_state(movement);

        if movement.mode != Mode::None {
            self.change_mode(controls, movement, world);
            if movement.mode != Climbing::MODE {
                self.fight(controls, movement);
            }
        }
        if controls.jump && !before.jump && self.combat.can_jump() {
            movement.jump();
        }
    }

    pub fn step(&mut self, movement: &mut Movement, world: &dyn World) {
        let rolling = self.combat.state() == State::Roll;
        if movement.take_interruption(rolling) && rolling {
            self.combat.interrupt();
        }
        let all = self.movement.take();
        let [forward, right, _] = self.level_movement.take();
        let state = self.combat.state();
        let settings = &movement.body.settings;
        let input = ModeInput {
            seconds: Stepper::SECONDS,
            movement: if self.combat.can_walk() { all } else { [0.0; 3] },
            level_movement: if self.combat.can_walk() { [forward, right] } else { [0.0; 2] },
            control: self.control,
            ground_speed: if state == State::Dash { settings.dash_speed } else { settings.walk_speed },
            root_motion: (state == State::Roll).then(|| self.roll_velocity(movement)),
        };
        movement.step(input, state == State::Roll, world);
        self.combat.update(STEP);
        self.report_state(movement);
    }

    fn change_mode(&self, controls: Controls, movement: &mut Movement, world: &dyn World) {
        if movement.mode == Climbing::MODE {
            if controls.climb || controls.let_go {
                movement.set_mode(Mode::Falling);
            }
        } else if controls.climb
            && self.combat.can_jump()
            && let Some(climbing) = Climbing::start(&movement.body, world)
        {
            movement.custom = Some(Box::new(climbing));
            movement.set_mode(Climbing::MODE);
        }
        if controls.fly {
            movement.set_mode(if movement.mode == Mode::Flying { Mode::Falling } else { Mode::Flying });
        }
    }

    fn fight(&mut self, controls: Controls, movement: &mut Movement) {
        if controls.roll
            && movement.mode != Mode::Falling
            && self.combat.roll()
            && let Some(heading) = self.last_heading
        {
            movement.turn_at_once(self.control.yaw + heading);
        }
        if controls.special {
            self.combat.special();
        }
        if controls.attack {
            self.combat.attack();
        }
        self.report_state(movement);
    }

    /// A roll starts fast and slows to about a walk.
    fn roll_velocity(&self, movement: &Movement) -> [f32; 3] {
        let covered = |after| self.combat.progress_after(after).map_or(0.0, |time| time * (1.4 - 0.4 * time));
        let distance = (covered(STEP) - covered(Duration::ZERO)) * movement.body.settings.combat.roll_distance;
        Pose { yaw: movement.body.yaw, ..Pose::default() }.to_world([distance / Stepper::SECONDS, 0.0, 0.0])
    }

    fn report_state(&mut self, movement: &mut Movement) {
        let from = self.reported_state;
        let to = self.combat.state();
        if from != to {
            self.reported_state = to;
            movement.body.events.push(Event::StateChanged { from, to });
        }
    }
}
