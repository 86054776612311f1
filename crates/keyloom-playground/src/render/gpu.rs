//! The graphics device and the window's surface.

use std::sync::Arc;

use anyhow::Context;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::View;
use super::world_pass::{Quality, WorldPass};

/// What egui drew, to go over the world.
pub struct Overlay {
    pub triangles: Vec<egui::ClippedPrimitive>,
    pub textures: egui::TexturesDelta,
    pub pixels_per_point: f32,
}

pub struct Gpu {
    window: Arc<Window>,
    instance: wgpu::Instance,
    surface: wgpu::Surface<'static>,
    device: wgpu::Device,
    queue: wgpu::Queue,
    config: wgpu::SurfaceConfiguration,
    configured: bool,
    world: WorldPass,
    egui: egui_wgpu::Renderer,
}

impl Gpu {
    pub fn new(window: Arc<Window>, display: OwnedDisplayHandle) -> anyhow::Result<Self> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display)));
        let surface = instance.create_surface(window.clone()).context("no graphics driver can draw in the window")?;
        let options = wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
        let adapter = pollster::block_on(instance.request_adapter(&options)).context("no graphics driver was found")?;
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let (device, queue) = pollster::block_on(
            adapter.request_device(&wgpu::DeviceDescriptor { required_limits, ..Default::default() }),
        )?;

        let mut config =
            surface.get_default_config(&adapter, 1, 1).context("the graphics driver cannot use the window")?;
        config.present_mode = wgpu::PresentMode::AutoVsync;
        config.desired_maximum_frame_latency = 1;
        // egui blends in gamma space.
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let offered = surface.get_capabilities(&adapter).formats;
        config.format = plain.into_iter().find(|format| offered.contains(format)).unwrap_or(config.format);

        let in_software = adapter.get_info().device_type == wgpu::DeviceType::Cpu;
        let world =
            WorldPass::new(&device, config.format, if in_software { Quality::SOFTWARE } else { Quality::HARDWARE });
        let egui = egui_wgpu::Renderer::new(&device, config.format, Default::default());
        Ok(Self { window, instance, surface, device, queue, config, configured: false, world, egui })
    }

    /// Returns false if there was nothing to draw on, as while the window is minimised.
    pub fn draw(&mut self, views: &[View], mut overlay: Overlay) -> bool {
        for (id, deltas) in overlay.textures.set.drain() {
            for delta in deltas {
                self.egui.update_texture(&self.device, &self.queue, id, &delta);
            }
        }
        let frame = self.next_frame();
        let drawn = frame.is_some();
        if let Some(frame) = frame {
            let target = frame.texture.create_view(&Default::default());
            let mut encoder = self.device.create_command_encoder(&Default::default());
            self.world.draw(&self.device, &mut encoder, &target, views);
            let uploads = self.draw_overlay(&mut encoder, &target, &overlay);
            self.queue.submit(uploads.into_iter().chain([encoder.finish()]));
            self.window.pre_present_notify();
            self.queue.present(frame);
        }
        for id in overlay.textures.free.drain() {
            self.egui.free_texture(&id);
        }
        drawn
    }

    fn next_frame(&mut self) -> Option<wgpu::SurfaceTexture> {
        let largest = self.device.limits().max_texture_dimension_2d;
        let size = <[u32; 2]>::from(self.window.inner_size()).map(|side| side.min(largest));
        if size.contains(&0) {
            return None;
        }
        if !self.configured || size != [self.config.width, self.config.height] {
            [self.config.width, self.config.height] = size;
            self.surface.configure(&self.device, &self.config);
            self.world.resize(&self.device, size);
            self.configured = true;
        }
        match self.surface.get_current_texture() {
            wgpu::CurrentSurfaceTexture::Success(frame) => return Some(frame),
            wgpu::CurrentSurfaceTexture::Timeout | wgpu::CurrentSurfaceTexture::Occluded => {}
            wgpu::CurrentSurfaceTexture::Suboptimal(frame) => {
                self.configured = false;
                return Some(frame);
            }
            wgpu::CurrentSurfaceTexture::Lost => {
                self.surface = self.instance.create_surface(self.window.clone()).ok()?;
                self.configured = false;
            }
            wgpu::CurrentSurfaceTexture::Outdated | wgpu::CurrentSurfaceTexture::Validation => self.configured = false,
        }
        None
    }

    fn draw_overlay(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        overlay: &Overlay,
    ) -> Vec<wgpu::CommandBuffer> {
        let screen = egui_wgpu::ScreenDescriptor {
            size_in_pixels: [self.config.width, self.config.height],
            pixels_per_point: overlay.pixels_per_point,
        };
        let uploads = self.egui.update_buffers(&self.device, &self.queue, encoder, &overlay.triangles, &screen);
        let color = wgpu::RenderPassColorAttachment {
            view: target,
            resolve_target: None,
            ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
            depth_slice: None,
        };
        let pass = encoder
            .begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments: &[Some(color)], ..Default::default() });
        self.egui.render(&mut pass.forget_lifetime(), &overlay.triangles, &screen);
        uploads
    }
}
