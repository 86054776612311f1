//! What a character's last step asked of the world, and the surface that it made of the answers.

use glam::{Affine3A, Quat, Vec3};
use keyloom_character::Character;

use crate::game::Probe;
use crate::render::{Paint, Scene, Shape};

const MISSED: u32 = 0xffffff;
const FOUND: u32 = 0x30ff60;
const HIT: u32 = 0xff2020;
const MEAN_NORMAL: u32 = 0xffe000;

pub fn draw(scene: &mut Scene, probes: &[Probe], character: &Character) {
    for probe in probes {
        let paint = Paint::rgb(if probe.hit.is_some() { FOUND } else { MISSED }).glow(1.0);
        line(scene, probe.from, probe.to, 0.025, paint);
        // The body's own sweeps would only repeat its outline.
        if let Some(shape @ keyloom_motion::Shape::Capsule { radius, half_segment }) = probe.shape
            && shape != character.body().shape()
        {
            let size = Vec3::new(radius, radius + half_segment, radius) * 2.0;
            scene.add(Shape::Sphere, Affine3A::from_translation(probe.to), size, paint.opacity(0.25));
        }
        if let Some(hit) = probe.hit {
            let point = Vec3::from(hit.point);
            let paint = Paint::rgb(HIT).glow(1.0);
            scene.add(Shape::Sphere, Affine3A::from_translation(point), [0.1; 3], paint);
            line(scene, point, point + Vec3::from(hit.normal) * 0.3, 0.02, paint);
        }
    }
    if let Some(surface) = character.surface() {
        let normal = Vec3::from(surface.normal);
        let tip = Vec3::from(surface.point) + normal * 1.1;
        let paint = Paint::rgb(MEAN_NORMAL).glow(1.0);
        line(scene, surface.point.into(), tip, 0.04, paint);
        scene.add(Shape::Cone, along(normal, tip), [0.14, 0.2, 0.14], paint);
    }
}

fn line(scene: &mut Scene, from: Vec3, to: Vec3, width: f32, paint: Paint) {
    if let (direction, length @ 0.001..) = (to - from).normalize_and_length() {
        scene.add(Shape::Cylinder, along(direction, from.midpoint(to)), [width, length, width], paint);
    }
}

fn along(direction: Vec3, center: Vec3) -> Affine3A {
    Affine3A::from_rotation_translation(Quat::from_rotation_arc(Vec3::Y, direction), center)
}
