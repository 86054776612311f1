use std::time::Duration;

use glam::Vec3;
use keyloom_drone::{Drone, DroneIntent};
use keyloom_motion::{ParryWorld, Pose, Solid};

pub const FORWARD: [f32; 3] = [1.0, 0.0, 0.0];
pub const UP: [f32; 3] = [0.0, 0.0, 1.0];
pub const IDLE: [f32; 3] = [0.0; 3];
pub const HOVER: &str = "gravity = 'never'";
pub const TILT: &str = "gravity = 'never'\nstyle = 'tilt'";

pub fn floor() -> Solid {
    Solid::cuboid([0.0, -0.5, 0.0], [200.0, 1.0, 200.0])
}

pub struct Rig {
    pub drone: Drone,
    pub intent: DroneIntent,
    pub world: ParryWorld,
    pub rate: u32,
}

impl Rig {
    pub fn new(settings: &str, position: [f32; 3], solids: impl IntoIterator<Item = Solid>) -> Self {
        let drone = Drone::new(toml::from_str(settings).unwrap(), Pose::at(position)).unwrap();
        Self { drone, intent: DroneIntent::default(), world: ParryWorld::new(solids, []).unwrap(), rate: 60 }
    }

    pub fn in_the_open(settings: &str) -> Self {
        Self::new(settings, [0.0; 3], [])
    }

    pub fn update(&mut self, dt: Duration) {
        self.drone.update(dt, &mut self.intent, &self.world);
    }

    pub fn frame(&mut self) {
        self.update(Duration::from_secs(1) / self.rate);
    }

    pub fn fly(&mut self, movement: [f32; 3], seconds: f32) -> &mut Self {
        self.intent.movement = movement;
        (0..(seconds * self.rate as f32).round() as u32).for_each(|_| self.frame());
        self
    }

    pub fn look(&mut self, right: f32, up: f32) -> &mut Self {
        self.intent.look = [right, up];
        self.update(Duration::ZERO);
        self
    }

    pub fn roll(&mut self, roll: f32, seconds: f32) -> &mut Self {
        self.intent.roll = roll;
        self.fly(IDLE, seconds)
    }

    pub fn pose(&self) -> Pose {
        self.drone.pose()
    }

    pub fn position(&self) -> Vec3 {
        self.pose().position.into()
    }

    pub fn velocity(&self) -> Vec3 {
        self.drone.velocity().into()
    }
}

#[track_caller]
pub fn near(got: f32, expected: f32, tolerance: f32) {
    assert!((got - expected).abs() <= tolerance, "{got} is not within {tolerance} of {expected}");
}

#[track_caller]
pub fn near3(got: impl Into<Vec3>, expected: [f32; 3], tolerance: f32) {
    let got = got.into();
    assert!(got.abs_diff_eq(expected.into(), tolerance), "{got} is not within {tolerance} of {expected:?}");
}
