//! A small robot, posed from what its character is doing.

use std::f32::consts::{PI, TAU};

use glam::Affine3A;

use super::common::{CARBON, IVORY, at};
use crate::render::{Paint, Scene, Shape};

/// What the figure is seen to do. Where there is a number, it is the progress from 0 to 1.
#[derive(Clone, Copy)]
pub enum Act {
    Walk,
    Crouch,
    Fall,
    Fly,
    Swim,
    Climb,
    Roll(f32),
    Attack(f32),
    Special(f32),
}

pub struct Figure {
    /// The centre of the body, facing -Z.
    pub body: Affine3A,
    pub color: u32,
    pub act: Act,
    /// Metres travelled, which time the limbs.
    pub travelled: f32,
    pub speed: f32,
    /// Radians, nose up.
    pub head_pitch: f32,
}

/// Radians. Limbs swing forward from hanging straight down, left then right.
#[derive(Default)]
struct Joints {
    lean: f32,
    twist: f32,
    crouch: f32,
    arms: [f32; 2],
    arm_spread: f32,
    legs: [f32; 2],
}

impl Figure {
    pub fn draw(&self, scene: &mut Scene) {
        let [shell, trim, dark] = [IVORY, self.color, CARBON].map(Paint::rgb);
        let joints = self.joints();
        let body = self.body
            * at(0.0, -joints.crouch, 0.0)
            * Affine3A::from_rotation_y(joints.twist)
            * Affine3A::from_rotation_x(-joints.lean);
        scene.add(Shape::Sphere, body * at(0.0, 0.2, 0.0), [0.52, 0.66, 0.38], trim);
        scene.add(Shape::Sphere, body * at(0.0, -0.1, 0.0), [0.4, 0.28, 0.3], dark);
        scene.add(Shape::Cube, body * at(0.0, 0.26, 0.2), [0.28, 0.32, 0.14], shell);

        let head = body * at(0.0, 0.68, 0.0) * Affine3A::from_rotation_x(self.head_pitch);
        scene.add(Shape::Sphere, head, [0.38; 3], shell);
        scene.add(Shape::Sphere, head * at(0.0, 0.01, -0.09), [0.3, 0.18, 0.24], dark);

        for (index, side) in [-1.0, 1.0].into_iter().enumerate() {
            scene.add(Shape::Sphere, head * at(side * 0.06, 0.02, -0.19), [0.05; 3], Paint::rgb(0x80f0ff).glow(1.0));
            let shoulder = body
                * at(side * 0.29, 0.38, 0.0)
                * Affine3A::from_rotation_x(joints.arms[index])
                * Affine3A::from_rotation_z(side * (0.12 + joints.arm_spread));
            scene.add(Shape::Sphere, shoulder, [0.18; 3], dark);
            scene.add(Shape::Cylinder, shoulder * at(0.0, -0.26, 0.0), [0.12, 0.46, 0.12], shell);
            scene.add(Shape::Sphere, shoulder * at(0.0, -0.53, 0.0), [0.16; 3], trim);
            if index == 1 && matches!(self.act, Act::Attack(_) | Act::Special(_)) {
                scene.add(
                    Shape::Sphere,
                    shoulder * at(0.0, -1.0, 0.0),
                    [0.06, 1.0, 0.12],
                    Paint::rgb(0x80f0ff).glow(1.0),
                );
            }

            let hip = body * at(side * 0.12, -0.16, 0.0) * Affine3A::from_rotation_x(joints.legs[index]);
            scene.add(Shape::Cylinder, hip * at(0.0, -0.32, 0.0), [0.16, 0.62, 0.16], shell);
            scene.add(Shape::Cube, hip * at(0.0, -0.66, -0.04), [0.17, 0.12, 0.28], dark);
        }
    }

    fn joints(&self) -> Joints {
        let effort = (self.speed / 3.0).min(1.5);
        let swing = (self.travelled * 3.2).sin() * effort * 0.6;
        let opposed = |rest: f32, swing: f32| [rest + swing, rest - swing];
        let rest = Joints::default();
        match self.act {
            Act::Walk => Joints { lean: effort * 0.12, arms: opposed(0.0, -swing), legs: opposed(0.0, swing), ..rest },
            Act::Crouch => {
                Joints { lean: 0.9, crouch: 0.5, arms: opposed(1.3, -swing), legs: opposed(2.1, swing * 0.5), ..rest }
            }
            Act::Fall => Joints { arm_spread: 1.0, legs: opposed(0.1, 0.4), ..rest },
            Act::Fly => Joints { lean: effort * 0.7, arm_spread: 1.3, legs: opposed(-0.1, 0.1), ..rest },
            Act::Swim => Joints {
                lean: effort.min(1.0) * 1.1,
                arms: opposed(1.8, swing * 2.0),
                arm_spread: 0.4,
                legs: opposed(0.0, swing * 0.6),
                ..rest
            },
            Act::Climb => Joints { arms: opposed(2.5, swing), arm_spread: 0.2, legs: opposed(0.35, -swing), ..rest },
            Act::Roll(done) => {
                let tuck = (done * PI).sin().max(0.0).sqrt();
                Joints { lean: done * TAU, crouch: 0.35 * tuck, arms: [1.2 * tuck; 2], legs: [2.0 * tuck; 2], ..rest }
            }
            Act::Attack(done) => {
                Joints { twist: done - 0.5, arms: [-0.4, 3.0 - 2.6 * done], legs: opposed(0.0, 0.3), ..rest }
            }
            Act::Special(done) => Joints { twist: done * 2.0 * TAU, arm_spread: 1.4, ..rest },
        }
    }
}
