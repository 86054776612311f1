use std::time::Duration;

use glam::Vec3;
use keyloom_character::{Character, CharacterIntent, Event, Mode, State};
use keyloom_motion::{ParryWorld, Pose, Solid, Water, World};

pub const FORWARD: [f32; 3] = [1.0, 0.0, 0.0];
pub const BACK: [f32; 3] = [-1.0, 0.0, 0.0];
pub const RIGHT: [f32; 3] = [0.0, 1.0, 0.0];
pub const IDLE: [f32; 3] = [0.0; 3];
/// The centre's height over the floor.
pub const STANDING: f32 = 0.88;

pub fn floor() -> Solid {
    Solid::cuboid([0.0, -0.5, 0.0], [200.0, 1.0, 200.0])
}

/// The box between two corners.
pub fn between(low: [f32; 3], high: [f32; 3]) -> Solid {
    let (low, high) = (Vec3::from(low), Vec3::from(high));
    Solid::cuboid(low.midpoint(high).into(), (high - low).abs().into())
}

/// A wide block whose near face is `ahead` of the origin.
pub fn block(ahead: f32, height: f32) -> Solid {
    between([-50.0, -1.0, -ahead], [50.0, height, -50.0])
}

/// A slope that leaves the floor `ahead` of the origin.
pub fn ramp(ahead: f32, degrees: f32) -> Solid {
    Solid::cuboid([0.0, -0.5 / degrees.to_radians().cos(), -ahead], [100.0, 1.0, 60.0]).pitch(degrees)
}

pub struct Rig {
    pub character: Character,
    pub intent: CharacterIntent,
    pub world: ParryWorld,
    pub rate: u32,
    pub events: Vec<Event>,
    /// Where it was after each frame of the last `go`.
    pub path: Vec<Vec3>,
}

impl Rig {
    pub fn new(settings: &str, position: [f32; 3], solids: impl IntoIterator<Item = Solid>, water: &[Water]) -> Self {
        Self {
            character: Character::new(toml::from_str(settings).unwrap(), Pose::at(position)).unwrap(),
            intent: CharacterIntent::default(),
            world: ParryWorld::new(solids, water.iter().copied()).unwrap(),
            rate: 60,
            events: Vec::new(),
            path: Vec::new(),
        }
    }

    /// Standing at the origin on a floor, which is solid 0.
    pub fn with(solids: impl IntoIterator<Item = Solid>) -> Self {
        Self::new("", [0.0, STANDING, 0.0], [floor()].into_iter().chain(solids), &[])
    }

    pub fn on_floor() -> Self {
        Self::with([])
    }

    pub fn in_the_air() -> Self {
        Self::new("", [0.0; 3], [], &[])
    }

    pub fn update(&mut self, dt: Duration) {
        self.character.update(dt, &mut self.intent, &self.world);
        self.events.extend(self.character.events());
    }

    /// Changes the intent, and lets it act with no time passing.
    pub fn ask(&mut self, change: impl FnOnce(&mut CharacterIntent)) -> &mut Self {
        change(&mut self.intent);
        self.update(Duration::ZERO);
        self
    }

    pub fn jump(&mut self) -> &mut Self {
        self.ask(|intent| intent.jump = true).ask(|intent| intent.jump = false)
    }

    pub fn dash(&mut self, held: bool) -> &mut Self {
        self.ask(|intent| intent.dash = held)
    }

    pub fn roll(&mut self) -> &mut Self {
        self.ask(|intent| intent.roll = true)
    }

    pub fn go(&mut self, movement: [f32; 3], seconds: f32) -> &mut Self {
        self.go_while(movement, seconds, |_| {})
    }

    /// Calls `each` before every frame, and checks after it that the capsule is in nothing.
    pub fn go_while(&mut self, movement: [f32; 3], seconds: f32, mut each: impl FnMut(&mut Character)) -> &mut Self {
        self.intent.movement = movement;
        self.path.clear();
        for _ in 0..(seconds * self.rate as f32).round() as u32 {
            each(&mut self.character);
            self.update(Duration::from_secs(1) / self.rate);
            self.path.push(self.position());
            assert!(self.depth_in_solids() < 0.003, "{} deep at {}", self.depth_in_solids(), self.position());
        }
        self
    }

    pub fn depth_in_solids(&self) -> f32 {
        let body = self.character.body();
        self.world.overlap(&body.shape(), body.position()).map_or(0.0, |overlap| overlap.depth)
    }

    pub fn position(&self) -> Vec3 {
        self.character.pose().position.into()
    }

    pub fn feet(&self) -> f32 {
        self.position().y - STANDING
    }

    pub fn highest_feet(&self) -> f32 {
        self.path.iter().map(|place| place.y - STANDING).fold(f32::MIN, f32::max)
    }

    /// How far from its last place it was during the last `go`.
    pub fn wander(&self) -> f32 {
        self.path.iter().map(|place| place.distance(self.position())).fold(0.0, f32::max)
    }

    pub fn velocity(&self) -> Vec3 {
        self.character.velocity().into()
    }

    pub fn yaw(&self) -> f32 {
        self.character.pose().yaw
    }

    pub fn mode(&self) -> Mode {
        self.character.mode()
    }

    pub fn state(&self) -> State {
        self.character.combat().state()
    }

    pub fn stamina(&self) -> f32 {
        self.character.combat().stamina()
    }

    /// Every mode that it has changed to.
    pub fn modes(&self) -> Vec<&'static str> {
        let entered = |event: &Event| if let Event::ModeChanged { to, .. } = event { Some(to.name()) } else { None };
        self.events.iter().filter_map(entered).collect()
    }
}

pub const NO_CHANGE: [&str; 0] = [];

#[track_caller]
pub fn near(got: f32, expected: f32, tolerance: f32) {
    assert!((got - expected).abs() <= tolerance, "{got} is not within {tolerance} of {expected}");
}

#[track_caller]
pub fn near3(got: Vec3, expected: [f32; 3], tolerance: f32) {
    assert!(got.abs_diff_eq(expected.into(), tolerance), "{got} is not within {tolerance} of {expected:?}");
}
