//! Notes the questions that a character asks of the world, so that they can be drawn.

use std::cell::RefCell;

use glam::Vec3;
use keyloom_motion::{Hit, Overlap, Shape, World};

/// A sweep, or with no shape a ray.
#[derive(Clone, Copy)]
pub struct Probe {
    pub shape: Option<Shape>,
    pub from: Vec3,
    /// Where it stopped.
    pub to: Vec3,
    pub hit: Option<Hit>,
}

pub struct ProbeRecorder<'a> {
    world: &'a dyn World,
    probes: RefCell<Vec<Probe>>,
}

impl<'a> ProbeRecorder<'a> {
    pub fn new(world: &'a dyn World) -> Self {
        Self { world, probes: RefCell::default() }
    }

    pub fn into_probes(self) -> Vec<Probe> {
        self.probes.into_inner()
    }

    fn note(&self, shape: Option<Shape>, origin: [f32; 3], direction: [f32; 3], distance: f32, hit: Option<Hit>) {
        let from = Vec3::from(origin);
        let to = from + Vec3::from(direction) * hit.map_or(distance, |hit| hit.distance);
        self.probes.borrow_mut().push(Probe { shape, from, to, hit });
    }
}

impl World for ProbeRecorder<'_> {
    fn cast_ray(&self, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<Hit> {
        let hit = self.world.cast_ray(origin, direction, distance);
        self.note(None, origin, direction, distance, hit);
        hit
    }

    fn sweep(&self, shape: &Shape, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<Hit> {
        let hit = self.world.sweep(shape, origin, direction, distance);
        self.note(Some(*shape), origin, direction, distance, hit);
        hit
    }

    fn overlap(&self, shape: &Shape, position: [f32; 3]) -> Option<Overlap> {
        self.world.overlap(shape, position)
    }

    fn water_surface(&self, point: [f32; 3]) -> Option<f32> {
        self.world.water_surface(point)
    }

    fn solid_velocity(&self, solid: u64, point: [f32; 3]) -> [f32; 3] {
        self.world.solid_velocity(solid, point)
    }

    fn is_marked_climbable(&self, hit: &Hit) -> bool {
        self.world.is_marked_climbable(hit)
    }
}
