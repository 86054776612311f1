//! Ready-made worlds over parry3d.

mod axes;
mod collider;
mod gap;
mod geometry;
mod level;
mod moving;
mod queries;
mod ray;
mod solid;

pub use level::ParryWorld;
pub use moving::MovingWorld;
pub use solid::{Solid, Water};
