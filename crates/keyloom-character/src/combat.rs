//! Stamina, health and timed states. Nothing here knows of collision or movement.

use std::fmt;
use std::time::Duration;

use keyloom_motion::SettingsError;

use crate::CombatSettings;

/// What a character is doing with its stamina.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum State {
    /// Standing or walking. Stamina comes back.
    Idle,
    /// Moving at the dash speed. Stamina drains, moving or not, except where a dash adds no speed.
    Dash,
    /// Rolling, and taking no damage.
    Roll,
    /// Attacking, and not walking.
    Attack,
    /// Using the special.
    Special,
}

impl State {
    /// `idle`, `dash`, `roll`, `attack` or `special`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Dash => "dash",
            Self::Roll => "roll",
            Self::Attack => "attack",
            Self::Special => "special",
        }
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The stamina state machine. A [`Character`](crate::Character) has one, and it also works alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Combat {
    settings: CombatSettings,
    stamina: f32,
    health: f32,
    /// Dash is held, and has not run out since it was pressed.
    wants_dash: bool,
    timed: Option<Timed>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Timed {
    state: State,
    elapsed: Duration,
    length: Duration,
}

/// A dash is free where it adds no speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DashCost {
    Drains,
    Free,
}

impl Combat {
    /// Idle, with full stamina and health.
    ///
    /// # Errors
    /// Names a setting that is out of range.
    pub fn new(settings: CombatSettings) -> Result<Self, SettingsError> {
        settings.validate()?;
        Ok(Self {
            settings,
            stamina: settings.max_stamina,
            health: settings.max_health,
            wants_dash: false,
            timed: None,
        })
    }

    /// The current state.
    pub fn state(&self) -> State {
        self.timed.map_or(if self.wants_dash { State::Dash } else { State::Idle }, |timed| timed.state)
    }

    /// From 0 to the maximum.
    pub fn stamina(&self) -> f32 {
        self.stamina
    }

    /// From 0 to the maximum. What happens at 0 is up to the game.
    pub fn health(&self) -> f32 {
        self.health
    }

    /// How much of a roll, attack or special has played, from 0 to 1.
    pub fn progress(&self) -> Option<f32> {
        self.progress_after(Duration::ZERO)
    }

    /// Whether the state allows a jump: not in a roll, attack or special.
    pub fn can_jump(&self) -> bool {
        self.timed.is_none()
    }

    /// Whether the state lets input move the body: not in a roll or attack.
    pub fn can_walk(&self) -> bool {
        !matches!(self.state(), State::Roll | State::Attack)
    }

    /// Dashes at once from idle, and otherwise when the timed state ends.
    pub fn press_dash(&mut self) {
        self.wants_dash = self.stamina > 0.0;
    }

    /// Ends a dash, or forgets the one that would follow the timed state.
    pub fn release_dash(&mut self) {
        self.wants_dash = false;
    }

    /// Starts a roll, if the state and stamina allow one. It may cut an attack short.
    pub fn roll(&mut self) -> bool {
        let cost = self.settings.roll_cost * self.settings.max_stamina;
        let rate = match self.state() {
            _ if self.stamina <= cost => return false,
            State::Roll | State::Special => return false,
            State::Dash => self.settings.dash_roll_rate,
            State::Idle | State::Attack => 1.0,
        };
        self.stamina -= cost;
        self.timed = None;
        self.begin(State::Roll, self.settings.roll_time / rate)
    }

    /// Starts an attack, from idle or a dash.
    pub fn attack(&mut self) -> bool {
        self.begin(State::Attack, self.settings.attack_time)
    }

    /// Starts the special, from idle or a dash.
    pub fn special(&mut self) -> bool {
        self.begin(State::Special, self.settings.special_time)
    }

    /// Ends a roll, attack or special early.
    pub fn interrupt(&mut self) {
        self.timed = None;
    }

    /// Takes health, unless it is rolling. Returns whether the blow landed; one that is not above 0 does not.
    pub fn damage(&mut self, amount: f32) -> bool {
        let lands = amount > 0.0 && self.state() != State::Roll;
        if lands {
            self.health = (self.health - amount).max(0.0);
        }
        lands
    }

    /// Gives health back, up to the maximum.
    pub fn heal(&mut self, amount: f32) {
        self.health = (self.health + amount.max(0.0)).min(self.settings.max_health);
    }

    /// Lets time pass. A state that ends part of the way through hands the rest to the next.
    pub fn update(&mut self, dt: Duration) {
        self.update_with(dt, DashCost::Drains);
    }

    pub(crate) fn update_with(&mut self, mut dt: Duration, dash: DashCost) {
        if let Some(timed) = &mut self.timed {
            let left = timed.length - timed.elapsed;
            if dt < left {
                timed.elapsed += dt;
                return;
            }
            dt -= left;
            self.timed = None;
        }
        let mut seconds = dt.as_secs_f32();
        if self.wants_dash && dash == DashCost::Drains {
            let drained = self.settings.dash_drain * seconds;
            if drained < self.stamina {
                self.stamina -= drained;
                return;
            }
            seconds = (seconds - self.stamina / self.settings.dash_drain).max(0.0);
            self.stamina = 0.0;
            self.wants_dash = false;
        }
        self.stamina = (self.stamina + self.settings.idle_restore * seconds).min(self.settings.max_stamina);
    }

    pub(crate) fn progress_after(&self, dt: Duration) -> Option<f32> {
        self.timed.map(|timed| (timed.elapsed + dt).div_duration_f32(timed.length).min(1.0))
    }

    pub(crate) fn set_settings(&mut self, settings: CombatSettings) {
        self.settings = settings;
        self.stamina = self.stamina.min(settings.max_stamina);
        self.health = self.health.min(settings.max_health);
    }

    fn begin(&mut self, state: State, seconds: f32) -> bool {
        let free = self.timed.is_none();
        if free {
            // Whole microseconds, so that 0.7 is not 0.699999988.
            let length = Duration::from_micros((seconds * 1.0e6).round() as u64);
            self.timed = Some(Timed { state, elapsed: Duration::ZERO, length });
        }
        free
    }
}
