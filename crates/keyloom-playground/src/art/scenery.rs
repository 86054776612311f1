//! The level's parts.

use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use glam::{Affine3A, Vec3};

use super::common::{CARBON, IVORY, at};
use crate::level::{Gate, Level, Sweeper, orientation};
use crate::render::{Paint, Scene, Shape};

const NEXT_GATE: u32 = 0xffb020;
const LATER_GATE: u32 = 0x35c4e8;
const PASSED_GATE: u32 = 0x8d98a5;
const LAUNCH: u32 = 0xd060ff;
const DANGER: u32 = 0xf03838;

/// All that never moves.
pub fn fixed(level: &Level) -> Scene {
    let mut scene = Scene::default();
    for block in level.blocks() {
        scene.add(Shape::Cube, block.place(), block.size, Paint::rgb(block.color.0).grid());
    }
    for tower in &level.towers {
        let place = Affine3A::from_translation(tower.center);
        let width = tower.radius * 2.0;
        scene.add(Shape::Cylinder, place, [width, tower.height, width], Paint::rgb(tower.color.0));
        // Bands give a smooth wall a scale, as the grid does a flat one.
        for band in 1..=6_u8 {
            let height = tower.height * (f32::from(band) / 7.0 - 0.5);
            scene.add(
                Shape::Cylinder,
                place * at(0.0, height, 0.0),
                [width + 0.03, 0.1, width + 0.03],
                Paint::rgb(IVORY),
            );
        }
    }
    for water in &level.water {
        scene.add(Shape::Cube, Affine3A::from_translation(water.center), water.size, water_paint());
    }
    scene
}

/// A box shows nothing from inside, so each surface is drawn again as a sheet.
pub fn water_from_below(scene: &mut Scene, level: &Level) {
    for water in &level.water {
        let top = water.center + Vec3::Y * water.size.y / 2.0;
        if scene.water_above.is_some_and(|surface| (surface - top.y).abs() < 0.01) {
            scene.add(Shape::Cube, Affine3A::from_translation(top), water.size.with_y(0.002), water_paint().glow(0.9));
        }
    }
}

fn water_paint() -> Paint {
    Paint::rgb(0x2f9fe0).opacity(0.7).glow(0.3).ripples()
}

/// All that moves. `next_gate` is lit.
pub fn animate(scene: &mut Scene, level: &Level, time: Duration, next_gate: usize) {
    for platform in &level.platforms {
        let place = Affine3A::from_translation(platform.center(time).as_vec3());
        scene.add(Shape::Cube, place, platform.size, Paint::rgb(platform.color.0));
    }
    for (index, gate) in level.gates.iter().enumerate() {
        let paint = match index.cmp(&next_gate) {
            std::cmp::Ordering::Less => Paint::rgb(PASSED_GATE),
            std::cmp::Ordering::Equal => Paint::rgb(NEXT_GATE).glow(0.7),
            std::cmp::Ordering::Greater => Paint::rgb(LATER_GATE).glow(0.45),
        };
        draw_gate(scene, gate, paint, index == next_gate);
    }
    for pad in &level.launch_pads {
        let place = Affine3A::from_translation(pad.center);
        let width = pad.radius * 2.0;
        scene.add(Shape::Cylinder, place, [width, 0.08, width], Paint::rgb(CARBON));
        scene.add(Shape::Cylinder, place, [width * 0.8, 0.1, width * 0.8], Paint::rgb(LAUNCH).glow(0.8));
        for ring in [0.0, 1.0 / 3.0, 2.0 / 3.0] {
            let rise = (scene.seconds * 0.6 + ring).fract();
            let place = Affine3A::from_translation(pad.center + pad.velocity.normalize_or_zero() * rise * 2.0);
            let paint = Paint::rgb(LAUNCH).glow(1.0).opacity(0.9 * (1.0 - rise));
            scene.add(Shape::Ring, place, Vec3::splat(width * (0.8 - 0.4 * rise)), paint);
        }
    }
    for sweeper in &level.sweepers {
        draw_sweeper(scene, sweeper);
    }
}

fn draw_gate(scene: &mut Scene, gate: &Gate, paint: Paint, is_next: bool) {
    let width = gate.radius * 2.0;
    let place = Affine3A::from_rotation_translation(orientation(gate.yaw, 0.0, 0.0), gate.center)
        * Affine3A::from_rotation_x(FRAC_PI_2);
    scene.add(Shape::Ring, place, [width; 3], paint);
    if is_next {
        scene.add(
            Shape::Cylinder,
            place,
            [width, 0.01, width],
            paint.opacity(0.1 + 0.04 * (scene.seconds * 4.0).sin()),
        );
    }
    for quarter in [0.5, 1.5, 2.5, 3.5] {
        let clamp = place * Affine3A::from_rotation_y(quarter * FRAC_PI_2) * at(gate.radius, 0.0, 0.0);
        scene.add(Shape::Cube, clamp, Vec3::new(0.09, 0.09, 0.07) * width, Paint::rgb(IVORY));
    }
}

fn draw_sweeper(scene: &mut Scene, sweeper: &Sweeper) {
    const STRIPES: u8 = 9;
    let hub = Affine3A::from_rotation_translation(sweeper.rotation(scene.seconds), sweeper.center);
    scene.add(Shape::Cone, hub * at(0.0, -0.35, 0.0), [0.8, 1.3, 0.8], Paint::rgb(CARBON));
    let length = sweeper.radius * 2.0 / f32::from(STRIPES);
    for stripe in 0..STRIPES {
        let place = hub * at((f32::from(stripe) + 0.5) * length - sweeper.radius, 0.0, 0.0);
        let paint = Paint::rgb(if stripe % 2 == 0 { DANGER } else { IVORY }).glow(0.25);
        let size = [Sweeper::THICKNESS, length, Sweeper::THICKNESS];
        scene.add(Shape::Cylinder, place * Affine3A::from_rotation_z(FRAC_PI_2), size, paint);
    }
}
