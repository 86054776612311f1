//! The few meshes that everything is built from.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};

/// A mesh about the origin, one unit across. Round shapes stand on the Y axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Cube,
    Cylinder,
    Cone,
    Sphere,
    Ring,
}

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Vertex {
    position: [f32; 3],
    normal: [f32; 3],
}

/// A point of an outline as (radius, height), and the outline's normal there.
type OutlinePoint = (Vec2, Vec2);

impl Shape {
    pub const ALL: [Self; 5] = [Self::Cube, Self::Cylinder, Self::Cone, Self::Sphere, Self::Ring];

    /// Its triangles, counter-clockwise seen from outside.
    pub fn triangles(self) -> Vec<Vertex> {
        let corners = |points: &[[f32; 2]]| -> Vec<[OutlinePoint; 2]> {
            let edge = |from: Vec2, to: Vec2| [from, to].map(|point| (point, -(to - from).perp().normalize()));
            points.windows(2).map(|pair| edge(pair[0].into(), pair[1].into())).collect()
        };
        let arc = |center: Vec2, radius: f32, sweep: f32, steps: u16| -> Vec<[OutlinePoint; 2]> {
            let point = |step: u16| {
                let normal = Vec2::from_angle(sweep * f32::from(step) / f32::from(steps) - PI / 2.0);
                (center + normal * radius, normal)
            };
            (0..steps).map(|step| [point(step), point(step + 1)]).collect()
        };
        match self {
            Self::Cube => cube(),
            Self::Cylinder => revolve(&corners(&[[0.0, -0.5], [0.5, -0.5], [0.5, 0.5], [0.0, 0.5]]), 24),
            Self::Cone => revolve(&corners(&[[0.0, -0.5], [0.5, -0.5], [0.0, 0.5]]), 12),
            Self::Sphere => revolve(&arc(Vec2::ZERO, 0.5, PI, 8), 16),
            Self::Ring => revolve(&arc(Vec2::new(0.5, 0.0), 0.032, TAU, 6), 32),
        }
    }
}

fn quad(corners: [(Vec3, Vec3); 4]) -> [Vertex; 6] {
    [0, 1, 2, 0, 2, 3].map(|index| Vertex { position: corners[index].0.into(), normal: corners[index].1.into() })
}

fn cube() -> Vec<Vertex> {
    let face = |normal: Vec3| {
        let across = Vec3::new(normal.y, normal.z, normal.x);
        let up = normal.cross(across);
        quad([-across - up, across - up, across + up, up - across].map(|corner| ((normal + corner) / 2.0, normal)))
    };
    Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]).flat_map(face).collect()
}

fn revolve(outline: &[[OutlinePoint; 2]], sides: u16) -> Vec<Vertex> {
    let turned = |(point, normal): OutlinePoint, side: u16| {
        let (sin, cos) = (TAU * f32::from(side) / f32::from(sides)).sin_cos();
        let turn = |flat: Vec2| Vec3::new(flat.x * sin, flat.y, flat.x * cos);
        (turn(point), turn(normal))
    };
    let band = |&[low, high]: &[OutlinePoint; 2]| {
        (0..sides).flat_map(move |side| {
            quad([turned(low, side), turned(low, side + 1), turned(high, side + 1), turned(high, side)])
        })
    };
    outline.iter().flat_map(band).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_triangle_winds_toward_its_normal() {
        for shape in Shape::ALL {
            for triangle in shape.triangles().chunks(3) {
                let [a, b, c] = [0, 1, 2].map(|index| Vec3::from(triangle[index].position));
                let facing = (b - a).cross(c - a);
                // A band that ends on the axis has one triangle of no area in each quad.
                assert!(facing.length() < 1e-6 || facing.dot(triangle[0].normal.into()) > 0.0, "{shape:?}");
            }
        }
    }
}
