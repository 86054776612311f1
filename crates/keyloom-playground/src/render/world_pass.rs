//! Draws a scene once for each view: the shadow map, then solids, sky and translucent things.

use std::ops::Range;

use glam::camera::rh::{proj::directx, view};
use glam::{Mat4, Vec3};
use wgpu::util::DeviceExt;

use super::pipelines::{DEPTH_FORMAT, Pipelines};
use super::scene::Batches;
use super::{Camera, Scene, Shape, View};

/// Behind the starting camera and high, so that a pawn's shadow falls where the player can see it.
const TO_SUN: Vec3 = Vec3::new(-0.42, 0.80, 0.43);

/// What the graphics device can afford.
#[derive(Clone, Copy)]
pub struct Quality {
    samples: u32,
    shadow_texels: u32,
    /// Half the width of the shadowed region, in metres.
    shadow_reach: f32,
}

impl Quality {
    pub const HARDWARE: Self = Self { samples: 4, shadow_texels: 4096, shadow_reach: 56.0 };
    pub const SOFTWARE: Self = Self { samples: 1, shadow_texels: 1536, shadow_reach: 24.0 };
}

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct ViewUniform {
    clip_from_world: [f32; 16],
    world_from_clip: [f32; 16],
    shadow_from_world: [f32; 16],
    eye: [f32; 3],
    seconds: f32,
    to_sun: [f32; 3],
    shadow_texel: f32,
    output_power: f32,
    eye_depth: f32,
    padding: [f32; 2],
}

pub struct WorldPass {
    pipelines: Pipelines,
    vertices: wgpu::Buffer,
    meshes: [Range<u32>; Shape::ALL.len()],
    shadow_map: wgpu::TextureView,
    shadow_group: wgpu::BindGroup,
    format: wgpu::TextureFormat,
    quality: Quality,
    size: [u32; 2],
    depth: wgpu::TextureView,
    multisampled: Option<wgpu::TextureView>,
}

impl WorldPass {
    pub fn new(device: &wgpu::Device, format: wgpu::TextureFormat, quality: Quality) -> Self {
        let Quality { samples, shadow_texels, .. } = quality;
        let pipelines = Pipelines::new(device, format, samples);
        let mut vertices = Vec::new();
        let meshes = Shape::ALL.map(|shape| {
            let start = vertices.len() as u32;
            vertices.extend(shape.triangles());
            start..vertices.len() as u32
        });
        let shadow_map =
            attachment(device, DEPTH_FORMAT, [shadow_texels.min(device.limits().max_texture_dimension_2d); 2], 1);
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            compare: Some(wgpu::CompareFunction::LessEqual),
            ..Default::default()
        });
        let resources = [wgpu::BindingResource::TextureView(&shadow_map), wgpu::BindingResource::Sampler(&sampler)];
        Self {
            shadow_group: bind_group(device, &pipelines.shadow_layout, resources),
            vertices: buffer(device, &vertices, wgpu::BufferUsages::VERTEX),
            depth: attachment(device, DEPTH_FORMAT, [1, 1], samples),
            multisampled: None,
            size: [0, 0],
            pipelines,
            meshes,
            shadow_map,
            format,
            quality,
        }
    }

    pub fn resize(&mut self, device: &wgpu::Device, size: [u32; 2]) {
        self.size = size;
        self.depth = attachment(device, DEPTH_FORMAT, size, self.quality.samples);
        self.multisampled =
            (self.quality.samples > 1).then(|| attachment(device, self.format, size, self.quality.samples));
    }

    pub fn draw(
        &self,
        device: &wgpu::Device,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        views: &[View],
    ) {
        for (index, view) in views.iter().enumerate() {
            let scene = &view.scene;
            let [solid, translucent] = [&scene.solid, &scene.translucent].map(|batches| self.upload(device, batches));
            let area = view.area_in(egui::vec2(self.size[0] as f32, self.size[1] as f32));
            let uniform = self.uniform(&view.camera, area.aspect_ratio(), scene);
            let uniform = buffer(device, &[uniform], wgpu::BufferUsages::UNIFORM);
            let view_group = bind_group(device, &self.pipelines.view_layout, [uniform.as_entire_binding()]);

            let mut pass = begin_pass(encoder, &[], &self.shadow_map, 1.0);
            pass.set_bind_group(0, &view_group, &[]);
            self.draw_batches(&mut pass, &self.pipelines.shadow, &solid);
            drop(pass);

            let load = if index == 0 { wgpu::LoadOp::Clear(wgpu::Color::BLACK) } else { wgpu::LoadOp::Load };
            let color = wgpu::RenderPassColorAttachment {
                view: self.multisampled.as_ref().unwrap_or(target),
                resolve_target: self.multisampled.as_ref().map(|_| target),
                ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
                depth_slice: None,
            };
            let mut pass = begin_pass(encoder, &[Some(color)], &self.depth, 0.0);
            pass.set_viewport(area.min.x, area.min.y, area.width(), area.height(), 0.0, 1.0);
            pass.set_bind_group(0, &view_group, &[]);
            pass.set_bind_group(1, &self.shadow_group, &[]);
            self.draw_batches(&mut pass, &self.pipelines.solid, &solid);
            pass.set_pipeline(&self.pipelines.sky);
            pass.draw(0..3, 0..1);
            self.draw_batches(&mut pass, &self.pipelines.translucent, &translucent);
        }
    }

    fn upload(&self, device: &wgpu::Device, batches: &Batches) -> Vec<Draw> {
        let used = batches.iter().zip(&self.meshes).filter(|(instances, _)| !instances.is_empty());
        used.map(|(instances, mesh)| Draw {
            mesh: mesh.clone(),
            count: instances.len() as u32,
            instances: buffer(device, instances, wgpu::BufferUsages::VERTEX),
        })
        .collect()
    }

    fn draw_batches(&self, pass: &mut wgpu::RenderPass, pipeline: &wgpu::RenderPipeline, draws: &[Draw]) {
        pass.set_pipeline(pipeline);
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        for draw in draws {
            pass.set_vertex_buffer(1, draw.instances.slice(..));
            pass.draw(draw.mesh.clone(), 0..draw.count);
        }
    }

    fn uniform(&self, camera: &Camera, aspect: f32, scene: &Scene) -> ViewUniform {
        let clip_from_world = camera.clip_from_world(aspect);
        let shadow_texel = 2.0 * self.quality.shadow_reach / self.shadow_map.texture().width() as f32;
        ViewUniform {
            clip_from_world: clip_from_world.to_cols_array(),
            world_from_clip: clip_from_world.inverse().to_cols_array(),
            shadow_from_world: shadow_from_world(camera, self.quality.shadow_reach, shadow_texel).to_cols_array(),
            eye: camera.position.into(),
            seconds: scene.seconds,
            to_sun: TO_SUN.normalize().into(),
            shadow_texel,
            output_power: if self.format.is_srgb() { 1.0 } else { 1.0 / 2.2 },
            eye_depth: scene.water_above.map_or(0.0, |surface| surface - camera.position.y),
            padding: [0.0; 2],
        }
    }
}

struct Draw {
    mesh: Range<u32>,
    count: u32,
    instances: wgpu::Buffer,
}

/// Covers what lies ahead of the camera. It moves by whole texels, or shadows' edges would crawl.
fn shadow_from_world(camera: &Camera, reach: f32, texel: f32) -> Mat4 {
    let sun_from_world = view::look_to_mat4(Vec3::ZERO, -TO_SUN.normalize(), Vec3::Y);
    let ahead = camera.position + camera.rotation * Vec3::NEG_Z * reach * 0.7;
    let center = (sun_from_world.transform_point3(ahead) / texel).round() * texel;
    let low = center - reach;
    let high = center + reach;
    let depth = 3.0 * reach;
    directx::orthographic(low.x, high.x, low.y, high.y, -center.z - depth, -center.z + depth) * sun_from_world
}

fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    color_attachments: &[Option<wgpu::RenderPassColorAttachment>],
    depth: &wgpu::TextureView,
    far: f32,
) -> wgpu::RenderPass<'a> {
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments,
        depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
            view: depth,
            depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(far), store: wgpu::StoreOp::Store }),
            stencil_ops: None,
        }),
        ..Default::default()
    })
}

fn attachment(device: &wgpu::Device, format: wgpu::TextureFormat, size: [u32; 2], samples: u32) -> wgpu::TextureView {
    let sampled = if samples == 1 { wgpu::TextureUsages::TEXTURE_BINDING } else { wgpu::TextureUsages::empty() };
    let descriptor = wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: size[0], height: size[1], depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: samples,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | sampled,
        view_formats: &[],
    };
    device.create_texture(&descriptor).create_view(&Default::default())
}

fn buffer<T: bytemuck::Pod>(device: &wgpu::Device, items: &[T], usage: wgpu::BufferUsages) -> wgpu::Buffer {
    device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
        label: None,
        contents: bytemuck::cast_slice(items),
        usage,
    })
}

fn bind_group<const N: usize>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: [wgpu::BindingResource; N],
) -> wgpu::BindGroup {
    let entries: Vec<_> =
        (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}
