use glam::Vec3;

use crate::{Hit, Shape, World};

/// The gap that a body keeps from what it hits, so that it can slide along it and across seams.
pub const SKIN: f32 = 0.0005;

const MOST_SURFACES: usize = 5;
const MOST_PUSHES: usize = 8;
const NEGLIGIBLE: f32 = 1.0e-6;

/// The outcome of [`slide`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slide {
    /// Where the shape ended.
    pub position: [f32; 3],
    /// The velocity, without the parts that went into surfaces.
    pub velocity: [f32; 3],
}

/// Moves `shape` at `velocity` for `seconds`, sliding along what it hits.
///
/// `surface` sees each hit and returns the unit normal to slide along: usually the hit's own, but a walker may treat
/// a steep slope as an upright wall.
pub fn slide(
    world: &(impl World + ?Sized),
    shape: &Shape,
    position: [f32; 3],
    velocity: [f32; 3],
    seconds: f32,
    mut surface: impl FnMut(&Hit) -> [f32; 3],
) -> Slide {
    let mut position = Vec3::from(position);
    let wanted = Vec3::from(velocity);
    if !(wanted.length() * seconds).is_finite() {
        return Slide { position: position.into(), velocity: [0.0; 3] };
    }
    let start = position;
    let mut velocity = wanted;
    let mut seconds = seconds;
    let mut normals = [Vec3::ZERO; MOST_SURFACES];
    for count in 0..MOST_SURFACES {
        let (direction, distance) = (velocity * seconds).normalize_and_length();
        if distance < NEGLIGIBLE {
            break;
        }
        let Some(hit) = world.sweep(shape, position.into(), direction.into(), distance).filter(Hit::is_finite) else {
            position += direction * distance;
            break;
        };
        let travelled = hit.distance.clamp(0.0, distance);
        normals[count] = Vec3::from(surface(&hit)).normalize_or(-direction);
        position += direction * travelled + normals[count] * SKIN;
        seconds *= 1.0 - travelled / distance;
        velocity = along_surfaces(wanted, &normals[..=count]);
    }
    // In a narrow wedge, keeping the skin from one side pushes into the other, a little more each step.
    let depth = |at: Vec3| world.overlap(shape, at.into()).map_or(0.0, |overlap| overlap.depth);
    if normals[1] != Vec3::ZERO && depth(position) > 2.0 * SKIN && depth(position) > depth(start) {
        position = push_out(world, shape, position.into()).map_or(start, Vec3::from);
    }
    Slide { position: position.into(), velocity: velocity.into() }
}

/// The velocity nearest to `wanted` that enters none of the surfaces: along one, along a crease, or none.
fn along_surfaces(wanted: Vec3, normals: &[Vec3]) -> Vec3 {
    let slack = -1.0e-5 * wanted.length();
    let is_free = |velocity: &Vec3| normals.iter().all(|normal| velocity.dot(*normal) >= slack);
    let faces = normals.iter().map(|normal| wanted - normal * wanted.dot(*normal).min(0.0));
    let creases = normals.iter().enumerate().flat_map(|(index, first)| {
        normals[..index]
            .iter()
            .map(move |second| wanted.project_onto_normalized(first.cross(*second).normalize_or_zero()))
    });
    faces
        .chain(creases)
        .filter(is_free)
        .max_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
        .unwrap_or(Vec3::ZERO)
}

/// A place at or near `position` where `shape` overlaps nothing, or `None` if pushing it out of each solid in turn
/// finds none, as when it is wedged in a gap too small for it.
///
/// A shape whose centre is in the open is never pushed through a solid. One whose centre is inside a solid is never
/// pushed out of its underside, which may be beneath the floor.
pub fn push_out(world: &(impl World + ?Sized), shape: &Shape, position: [f32; 3]) -> Option<[f32; 3]> {
    let mut position = Vec3::from(position);
    let mut last_normal = Vec3::ZERO;
    for _ in 0..MOST_PUSHES {
        let overlap = world.overlap(shape, position.into());
        let Some(overlap) = overlap.filter(|overlap| (Vec3::from(overlap.normal) * overlap.depth).is_finite()) else {
            return Some(position.into());
        };
        let normal = Vec3::from(overlap.normal);
        if normal.y < -0.5 && world.cast_ray(position.into(), overlap.normal, SKIN).is_some() {
            return None;
        }
        // In a narrow corner, leave along the last surface instead of bouncing between the two.
        let sideways = normal - last_normal * normal.dot(last_normal).min(0.0);
        let gain = sideways.dot(normal);
        let push = if gain > 0.01 { sideways / gain } else { normal } * (overlap.depth + SKIN);
        if crosses_a_surface(world, position, push) {
            return None;
        }
        position += push;
        last_normal = normal;
    }
    None
}

/// Whether a centre that is in the open would enter a solid on this move.
fn crosses_a_surface(world: &(impl World + ?Sized), center: Vec3, offset: Vec3) -> bool {
    let (direction, distance) = offset.normalize_and_length();
    world.cast_ray(center.into(), direction.into(), distance).is_some_and(|hit| hit.distance > 0.0)
}

/// The last resort when [`push_out`] fails: a little higher if the shape is deep in a solid, so that step by step it
/// comes out on top. A shape that is merely wedged stays, or it would pass through ceilings.
pub fn rise_if_buried(world: &(impl World + ?Sized), shape: &Shape, position: [f32; 3]) -> [f32; 3] {
    let buried = world.overlap(shape, position).is_some_and(|overlap| overlap.depth > 0.02);
    (Vec3::from(position) + if buried { Vec3::Y * 0.1 } else { Vec3::ZERO }).into()
}
