/// The questions that a controller asks about its surroundings. Implement it over your physics engine.
///
/// Leave the asking body's own collider out of every answer. Directions are unit vectors. Controllers ignore an
/// answer that holds a NaN or an infinity.
pub trait World {
    /// The first surface within `distance` along a ray. A ray that starts inside a solid hits it at distance 0.
    fn cast_ray(&self, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<Hit>;

    /// The first surface that `shape` touches as its centre moves `distance` from `origin`.
    ///
    /// A solid that the shape already touches or overlaps counts only if the move goes deeper into it.
    fn sweep(&self, shape: &Shape, origin: [f32; 3], direction: [f32; 3], distance: f32) -> Option<Hit>;

    /// The deepest overlap of `shape`, centred at `position`, with any solid.
    fn overlap(&self, shape: &Shape, position: [f32; 3]) -> Option<Overlap>;

    /// The height of the water's surface, if `point` is under water.
    fn water_surface(&self, point: [f32; 3]) -> Option<f32> {
        let _ = point;
        None
    }

    /// How fast `solid` moves at `point`, in metres a second. It carries a body that stands on it or holds it.
    ///
    /// Before an update, put the solid where it will be at that update's end. Its velocity is the mean over the update.
    fn solid_velocity(&self, solid: u64, point: [f32; 3]) -> [f32; 3] {
        let _ = (solid, point);
        [0.0; 3]
    }

    /// Whether the surface at `hit` is marked as climbable. Only a character that is limited to such surfaces asks.
    fn is_marked_climbable(&self, hit: &Hit) -> bool {
        let _ = hit;
        false
    }
}

/// A convex shape around its centre. Controllers will never ask about any other kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// An upright capsule, or a sphere when `half_segment` is 0.
    Capsule {
        /// The radius of its side and caps.
        radius: f32,
        /// From the centre to the centre of either cap.
        half_segment: f32,
    },
    /// A box.
    Cuboid {
        /// Half of its size along its own x, y and z.
        half_size: [f32; 3],
        /// A unit quaternion: x, y, z, w.
        rotation: [f32; 4],
    },
}

impl Shape {
    /// A sphere.
    pub fn sphere(radius: f32) -> Self {
        Self::Capsule { radius, half_segment: 0.0 }
    }
}

/// Where a ray or a swept shape met a solid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// How far the ray or shape travelled.
    pub distance: f32,
    /// The point of contact, on the solid.
    pub point: [f32; 3],
    /// The unit normal of the contact, out of the solid. On an edge it points at the swept shape.
    pub normal: [f32; 3],
    /// The world's own number for the solid.
    pub solid: u64,
}

impl Hit {
    /// A hit with these fields.
    pub fn new(distance: f32, point: [f32; 3], normal: [f32; 3], solid: u64) -> Self {
        Self { distance, point, normal, solid }
    }

    /// Whether no number is NaN or infinite.
    pub fn is_finite(&self) -> bool {
        self.distance.is_finite() && self.point.iter().chain(&self.normal).all(|number| number.is_finite())
    }
}

/// The shortest way for a shape to leave a solid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overlap {
    /// How far to move: above 0.
    pub depth: f32,
    /// The unit direction to move in.
    pub normal: [f32; 3],
}

impl Overlap {
    /// An overlap with these fields.
    pub fn new(depth: f32, normal: [f32; 3]) -> Self {
        Self { depth, normal }
    }
}

/// Open space, with nothing to hit.
#[derive(Clone, Copy, Debug, Default)]
pub struct EmptyWorld;

impl World for EmptyWorld {
    fn cast_ray(&self, _: [f32; 3], _: [f32; 3], _: f32) -> Option<Hit> {
        None
    }

    fn sweep(&self, _: &Shape, _: [f32; 3], _: [f32; 3], _: f32) -> Option<Hit> {
        None
    }

    fn overlap(&self, _: &Shape, _: [f32; 3]) -> Option<Overlap> {
        None
    }
}
