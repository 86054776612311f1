//! Turns an intent's controls into combat states, mode changes and each step's input.

use std::time::Duration;

use keyloom_motion::{Axes, Pose, Stepper, World, wrap_degrees};

use crate::combat::DashCost;
use crate::grace::Grace;
use crate::heading::Heading;
use crate::intent::Controls;
use crate::movement::Movement;
use crate::strike::Strikes;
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
    heading: Heading,
    /// Runs while a jump waits for its chance.
    jump_buffer: Grace,
    strikes: Strikes,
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
            heading: Heading::default(),
            jump_buffer: Grace::default(),
            strikes: Strikes::default(),
        }
    }

    pub fn aim(&mut self, yaw: f32, pitch: f32) {
        if yaw.is_finite() && pitch.is_finite() {
            self.control.yaw = wrap_degrees(yaw);
            self.control.pitch = pitch.clamp(-STEEPEST_PITCH, STEEPEST_PITCH);
        }
    }

    pub fn turn(&mut self, [right, up]: [f32; 2]) {
        self.aim(self.control.yaw + right, self.control.pitch + up);
    }

    pub fn apply_controls(&mut self, controls: Controls, movement: &mut Movement, world: &dyn World) {
        let before = std::mem::replace(&mut self.held, controls);
        let [forward, right, up] = controls.movement;
        self.movement.set([forward, right, if controls.jump { 1.0 } else { up }]);
        self.level_movement.set([forward, right, 0.0]);
        self.heading.push(controls.movement);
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
        if controls.jump && !before.jump {
            self.press_jump(movement);
        }
    }

    pub fn step(&mut self, movement: &mut Movement, world: &dyn World) {
        movement.crouch(self.held.crouch, world);
        self.heading.step(self.held.movement);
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
            ground_speed: match state {
                _ if movement.body.is_crouched => settings.crouch.speed,
                State::Dash => settings.dash_speed,
                _ => settings.walk_speed,
            },
            root_motion: (state == State::Roll).then(|| self.roll_velocity(movement)),
        };
        movement.step(input, state == State::Roll, world);
        if let (Some(from), Some(to)) = (self.combat.progress(), self.combat.progress_after(STEP)) {
            self.strikes.step(state, [from, to], &mut movement.body, world);
        }
        self.combat.update_with(STEP, dash_cost(movement));
        self.report_state(movement);

        if self.jump_buffer.is_running() && self.combat.can_jump() && movement.jump() {
            self.jump_buffer.end();
        }
        self.jump_buffer.step();
    }

    fn press_jump(&mut self, movement: &mut Movement) {
        self.jump_buffer.end();
        if movement.mode == Climbing::MODE {
            return movement.jump_off_surface();
        }
        let jumped = self.combat.can_jump() && movement.jump();
        if !jumped && (movement.is_on_ground() || movement.mode == Mode::Falling) {
            self.jump_buffer.start(movement.body.settings.jump_buffer);
        }
    }

    fn change_mode(&self, controls: Controls, movement: &mut Movement, world: &dyn World) {
        if movement.mode == Climbing::MODE {
            if controls.climb || controls.let_go {
                movement.set_mode(Mode::Falling);
            }
        } else if controls.climb && self.combat.can_jump() {
            movement.crouch(false, world);
            if let Some(climbing) = Climbing::start(&movement.body, world) {
                movement.custom = Some(Box::new(climbing));
                movement.set_mode(Climbing::MODE);
            }
        }
        if controls.fly {
            movement.set_mode(if movement.mode == Mode::Flying { Mode::Falling } else { Mode::Flying });
        }
    }

    fn fight(&mut self, controls: Controls, movement: &mut Movement) {
        if controls.roll
            && movement.mode != Mode::Falling
            && self.combat.roll()
            && let Some(heading) = self.heading.degrees()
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

/// A game's own mode is given the dash speed, so it pays for it.
fn dash_cost(movement: &Movement) -> DashCost {
    let has_own_speed = matches!(movement.mode, Mode::None | Mode::Flying | Mode::Swimming | Climbing::MODE);
    if has_own_speed || movement.body.is_crouched { DashCost::Free } else { DashCost::Drains }
}
