//! Drawing with wgpu. It knows shapes and cameras, and nothing of the game.

mod gpu;
mod mesh;
mod pipelines;
mod scene;
mod world_pass;

pub use gpu::{Gpu, Overlay};
pub use mesh::Shape;
pub use scene::{Camera, Paint, Scene, View};
