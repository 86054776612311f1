//! What to draw in one frame.

use glam::camera::rh::proj::directx;
use glam::{Affine3A, Mat4, Quat, Vec3};

use super::Shape;

/// How a surface looks.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    color: [f32; 4],
    glow: f32,
    pattern: Pattern,
}

/// The numbers are those in `world.wgsl`.
#[derive(Clone, Copy, Debug)]
enum Pattern {
    Plain = 0,
    Grid = 1,
    Ripples = 2,
}

impl Paint {
    /// From sRGB, as in `0xff8800`.
    pub fn rgb(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes().map(|byte| (f32::from(byte) / 255.0).powf(2.2));
        Self { color: [red, green, blue, 1.0], glow: 0.0, pattern: Pattern::Plain }
    }

    /// At 1 it ignores light and shadow.
    pub fn glow(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    pub fn opacity(mut self, opacity: f32) -> Self {
        self.color[3] = opacity;
        self
    }

    /// Ruled in metres, so that size and speed can be judged.
    pub fn grid(self) -> Self {
        Self { pattern: Pattern::Grid, ..self }
    }

    pub fn ripples(self) -> Self {
        Self { pattern: Pattern::Ripples, ..self }
    }
}

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub(super) struct Instance {
    transform: [f32; 12],
    color: [f32; 4],
    finish: [f32; 2],
}

/// Instances, grouped by their [`Shape`].
pub(super) type Batches = [Vec<Instance>; Shape::ALL.len()];

#[derive(Clone, Default)]
pub struct Scene {
    pub(super) solid: Batches,
    pub(super) translucent: Batches,
    /// Moves the ripples.
    pub seconds: f32,
    /// The height of the water's surface, if the camera is under it.
    pub water_above: Option<f32>,
    /// Taken off the opacity of all that is added, as a share.
    fade: f32,
}

impl Scene {
    /// Adds whatever `draw` does, at this opacity.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        if opacity > 0.0 {
            self.fade = 1.0 - opacity;
            draw(self);
            self.fade = 0.0;
        }
    }

    /// Adds a shape of that size, centred on `place`.
    pub fn add(&mut self, shape: Shape, place: Affine3A, size: impl Into<Vec3>, paint: Paint) {
        let paint = paint.opacity(paint.color[3] * (1.0 - self.fade));
        let batches = if paint.color[3] < 1.0 { &mut self.translucent } else { &mut self.solid };
        batches[shape as usize].push(Instance {
            transform: (place * Affine3A::from_scale(size.into())).to_cols_array(),
            color: paint.color,
            finish: [paint.glow, f32::from(paint.pattern as u8)],
        });
    }
}

/// Looks along its own -Z.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub position: Vec3,
    pub rotation: Quat,
}

impl Camera {
    const VERTICAL_FOV_DEGREES: f32 = 62.0;
    const NEAR: f32 = 0.1;

    /// World to clip space. Depth is reversed, which keeps far surfaces from flickering.
    pub fn clip_from_world(&self, aspect: f32) -> Mat4 {
        directx::perspective_infinite_reverse(Self::VERTICAL_FOV_DEGREES.to_radians(), aspect, Self::NEAR)
            * Mat4::from_rotation_translation(self.rotation, self.position).inverse()
    }
}

/// One player's part of the window.
pub struct View {
    pub scene: Scene,
    pub camera: Camera,
    /// In fractions of the window.
    pub area: egui::Rect,
}

impl View {
    /// Its area in a window of that size.
    pub fn area_in(&self, window: egui::Vec2) -> egui::Rect {
        let [min, max] = [self.area.min, self.area.max].map(|corner| (corner.to_vec2() * window).to_pos2());
        egui::Rect { min, max }
    }
}
