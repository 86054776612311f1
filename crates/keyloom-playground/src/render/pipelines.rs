//! The render pipelines over `world.wgsl`.

use super::mesh::Vertex;
use super::scene::Instance;

pub const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

const MESH_BUFFERS: &[Option<wgpu::VertexBufferLayout>] = &[
    Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<Vertex>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3],
    }),
    Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<Instance>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            2 => Float32x3, 3 => Float32x3, 4 => Float32x3, 5 => Float32x3, 6 => Float32x4, 7 => Float32x2
        ],
    }),
];

pub struct Pipelines {
    pub view_layout: wgpu::BindGroupLayout,
    pub shadow_layout: wgpu::BindGroupLayout,
    pub shadow: wgpu::RenderPipeline,
    pub solid: wgpu::RenderPipeline,
    pub sky: wgpu::RenderPipeline,
    pub translucent: wgpu::RenderPipeline,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Shadow,
    Solid,
    Sky,
    Translucent,
}

impl Pipelines {
    pub fn new(device: &wgpu::Device, format: wgpu::TextureFormat, samples: u32) -> Self {
        let view_layout = bind_group_layout(
            device,
            &[wgpu::BindingType::Buffer {
                ty: wgpu::BufferBindingType::Uniform,
                has_dynamic_offset: false,
                min_binding_size: None,
            }],
        );
        let shadow_layout = bind_group_layout(
            device,
            &[
                wgpu::BindingType::Texture {
                    sample_type: wgpu::TextureSampleType::Depth,
                    view_dimension: wgpu::TextureViewDimension::D2,
                    multisampled: false,
                },
                wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Comparison),
            ],
        );
        let module = device.create_shader_module(wgpu::include_wgsl!("world.wgsl"));
        let groups = [Some(&view_layout), Some(&shadow_layout)];

        let pipeline = |stage: Stage| {
            let (vertex, fragment) = match stage {
                Stage::Shadow => ("shadow_vertex", None),
                Stage::Sky => ("sky_vertex", Some("sky_fragment")),
                Stage::Solid | Stage::Translucent => ("surface_vertex", Some("surface_fragment")),
            };
            let casts = stage == Stage::Shadow;
            let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: if casts { &groups[..1] } else { &groups },
                ..Default::default()
            });
            let blend = (stage == Stage::Translucent).then_some(wgpu::BlendState::ALPHA_BLENDING);
            let targets = [Some(wgpu::ColorTargetState { format, blend, write_mask: wgpu::ColorWrites::ALL })];
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(vertex),
                layout: Some(&layout),
                vertex: wgpu::VertexState {
                    module: &module,
                    entry_point: Some(vertex),
                    buffers: if stage == Stage::Sky { &[] } else { MESH_BUFFERS },
                    compilation_options: Default::default(),
                },
                fragment: fragment.map(|entry_point| wgpu::FragmentState {
                    module: &module,
                    entry_point: Some(entry_point),
                    targets: &targets,
                    compilation_options: Default::default(),
                }),
                primitive: wgpu::PrimitiveState {
                    cull_mode: (stage != Stage::Sky).then_some(wgpu::Face::Back),
                    ..Default::default()
                },
                depth_stencil: Some(wgpu::DepthStencilState {
                    format: DEPTH_FORMAT,
                    depth_write_enabled: Some(casts || stage == Stage::Solid),
                    depth_compare: Some(if casts {
                        wgpu::CompareFunction::Less
                    } else {
                        wgpu::CompareFunction::GreaterEqual
                    }),
                    stencil: Default::default(),
                    bias: Default::default(),
                }),
                multisample: wgpu::MultisampleState { count: if casts { 1 } else { samples }, ..Default::default() },
                multiview_mask: None,
                cache: None,
            })
        };
        let [shadow, solid, sky, translucent] =
            [Stage::Shadow, Stage::Solid, Stage::Sky, Stage::Translucent].map(pipeline);
        Self { view_layout, shadow_layout, shadow, solid, sky, translucent }
    }
}

fn bind_group_layout(device: &wgpu::Device, types: &[wgpu::BindingType]) -> wgpu::BindGroupLayout {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entries: Vec<_> = (0..)
        .zip(types)
        .map(|(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None })
        .collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}
