//! A quadcopter.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Quat, Vec3};

use super::common::{CARBON, IVORY, at};
use crate::render::{Paint, Scene, Shape};

/// From the centre to a motor, along each of the body's level axes.
const REACH: f32 = 0.32;
const ROTOR: f32 = 0.44;

/// `spin` is the rotors' angle in radians.
pub fn draw(scene: &mut Scene, body: Affine3A, color: u32, spin: f32) {
    let [shell, trim, dark] = [IVORY, color, CARBON].map(Paint::rgb);
    scene.add(Shape::Sphere, body, [0.30, 0.17, 0.52], shell);
    scene.add(Shape::Sphere, body * at(0.0, 0.055, -0.02), [0.21, 0.15, 0.36], trim);
    scene.add(Shape::Cube, body * at(0.0, -0.05, 0.05), [0.16, 0.09, 0.34], dark);
    scene.add(Shape::Sphere, body * at(0.0, -0.07, -0.22), [0.11; 3], dark);
    scene.add(Shape::Sphere, body * at(0.0, 0.01, 0.255), [0.09, 0.04, 0.04], Paint::rgb(0xff3030).glow(1.0));

    for (right, back) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0_f32)] {
        let motor = Vec3::new(right, 0.0, back) * REACH;
        let arm = Affine3A::from_rotation_translation(Quat::from_rotation_y(f32::atan2(right, back)), motor / 2.0);
        scene.add(Shape::Cube, body * arm, [0.05, 0.035, motor.length()], dark);

        let motor = body * Affine3A::from_translation(motor);
        let light = if back < 0.0 { 0x70ff90 } else { 0xff3030 };
        scene.add(Shape::Cylinder, motor * at(0.0, 0.025, 0.0), [0.085, 0.11, 0.085], dark);
        scene.add(Shape::Sphere, motor * at(0.0, -0.04, 0.0), [0.06; 3], Paint::rgb(light).glow(1.0));

        // Neighbouring rotors turn opposite ways.
        let hub = motor * at(0.0, 0.085, 0.0);
        let blade = Affine3A::from_rotation_y(spin * right * back + right);
        scene.add(Shape::Sphere, hub * blade, [ROTOR * 0.88, 0.015, 0.055], dark);
        scene.add(Shape::Cylinder, hub, [ROTOR, 0.004, ROTOR], shell.opacity(0.25));
        scene.add(Shape::Ring, hub, [ROTOR, 0.7, ROTOR], trim);
    }

    for side in [-1.0, 1.0] {
        let skid = body * at(side * 0.17, -0.19, 0.0);
        scene.add(Shape::Cylinder, skid * Affine3A::from_rotation_x(FRAC_PI_2), [0.028, 0.44, 0.028], dark);
        for along in [-0.11, 0.11] {
            let strut = at(-side * 0.04, 0.08, along) * Affine3A::from_rotation_z(side * 0.45);
            scene.add(Shape::Cylinder, skid * strut, [0.02, 0.18, 0.02], dark);
        }
    }
}
