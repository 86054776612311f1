struct View {
    clip_from_world: mat4x4f,
    world_from_clip: mat4x4f,
    shadow_from_world: mat4x4f,
    eye: vec3f,
    seconds: f32,
    to_sun: vec3f,
    // A shadow texel's width in metres.
    shadow_texel: f32,
    // 1 if the target encodes sRGB itself.
    output_power: f32,
    // How far the eye is under water, or 0.
    eye_depth: f32,
}

@group(0) @binding(0) var<uniform> view: View;
@group(1) @binding(0) var shadow_map: texture_depth_2d;
@group(1) @binding(1) var shadow_sampler: sampler_comparison;

const GRID = 1.0;
const RIPPLES = 2.0;
const HAZE = vec3f(0.72, 0.80, 0.88);
const ZENITH = vec3f(0.10, 0.30, 0.74);
const DEEP_WATER = vec3f(0.01, 0.16, 0.36);
const SUNLIGHT = vec3f(0.86, 0.76, 0.60);

struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) x_axis: vec3f,
    @location(3) y_axis: vec3f,
    @location(4) z_axis: vec3f,
    @location(5) origin: vec3f,
    @location(6) color: vec4f,
    @location(7) finish: vec2f,
}

struct Surface {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) normal: vec3f,
    @location(2) color: vec4f,
    @location(3) finish: vec2f,
    // Metres along the face.
    @location(4) ruler: vec2f,
}

fn in_world(vertex: Vertex) -> vec3f {
    return mat3x3f(vertex.x_axis, vertex.y_axis, vertex.z_axis) * vertex.position + vertex.origin;
}

fn encoded(color: vec3f) -> vec3f {
    return pow(saturate(color), vec3f(view.output_power));
}

// The colour of something at that offset from the eye, after any water on the way.
fn through_water(color: vec3f, offset: vec3f) -> vec3f {
    if view.eye_depth <= 0.0 {
        return color;
    }
    let wet = length(offset) * view.eye_depth / max(offset.y, view.eye_depth);
    return mix(DEEP_WATER, color * vec3f(0.55, 0.85, 1.0), 0.85 * exp(-0.14 * wet));
}

@vertex
fn shadow_vertex(vertex: Vertex) -> @builtin(position) vec4f {
    return view.shadow_from_world * vec4f(in_world(vertex), 1.0);
}

@vertex
fn surface_vertex(vertex: Vertex) -> Surface {
    let size = vec3f(length(vertex.x_axis), length(vertex.y_axis), length(vertex.z_axis));
    let world = in_world(vertex);
    let normal = mat3x3f(vertex.x_axis, vertex.y_axis, vertex.z_axis) * (vertex.normal / (size * size));
    // Level faces share the world's grid, so that it runs on across the seams between boxes.
    let along = select((vertex.position + 0.5) * size, world, normalize(normal).y > 0.999);
    let facing = abs(vertex.normal);
    let ruler = select(select(along.xy, along.zy, facing.x > 0.9), along.xz, facing.y > 0.9);
    return Surface(view.clip_from_world * vec4f(world, 1.0), world, normalize(normal), vertex.color, vertex.finish, ruler);
}

// How much of the pixel is covered by lines `spacing` apart. They fade before they can shimmer.
fn lines(ruler: vec2f, pixel: vec2f, spacing: f32, width: f32) -> f32 {
    let away = abs(fract(ruler / spacing + 0.5) - 0.5) * spacing;
    let cover = saturate((width - away) / pixel + 0.5) * saturate(2.0 * width / pixel) * saturate(1.5 - 4.0 * pixel / spacing);
    return max(cover.x, cover.y);
}

fn sunlit(world: vec3f, normal: vec3f) -> f32 {
    let place = (view.shadow_from_world * vec4f(world + normal * view.shadow_texel * 2.0, 1.0)).xyz;
    let uv = place.xy * vec2f(0.5, -0.5) + 0.5;
    let step = 0.5 / vec2f(textureDimensions(shadow_map));
    let lit = textureSampleCompareLevel(shadow_map, shadow_sampler, uv + step, place.z)
        + textureSampleCompareLevel(shadow_map, shadow_sampler, uv - step, place.z);
    let edge = max(max(abs(place.x), abs(place.y)), abs(place.z * 2.0 - 1.0));
    return mix(lit * 0.5, 1.0, smoothstep(0.85, 1.0, edge));
}

@fragment
fn surface_fragment(surface: Surface) -> @location(0) vec4f {
    let normal = normalize(surface.normal);
    let pixel = max(fwidth(surface.ruler), vec2f(1e-5));
    let to_eye = view.eye - surface.world;
    var color = surface.color.rgb;
    if abs(surface.finish.y - GRID) < 0.5 {
        let tile = floor(surface.ruler / 5.0);
        color *= 1.0 - 0.2 * fract((tile.x + tile.y) * 0.5) * saturate(1.0 - max(pixel.x, pixel.y) * 0.4);
        color = mix(color, color * 1.3 + 0.1, 0.4 * lines(surface.ruler, pixel, 1.0, 0.015) + 0.6 * lines(surface.ruler, pixel, 5.0, 0.035));
    } else if abs(surface.finish.y - RIPPLES) < 0.5 {
        let at = surface.world.xz * 2.2;
        let wave = sin(at.x + view.seconds + sin(at.y * 1.3)) * sin(at.y - view.seconds * 0.8 + sin(at.x * 0.9));
        color += 0.16 * smoothstep(0.45, 1.0, wave);
    }
    let sun = saturate(dot(normal, view.to_sun)) * sunlit(surface.world, normal);
    let skylight = mix(vec3f(0.24, 0.23, 0.22), vec3f(0.33, 0.40, 0.54), normal.y * 0.5 + 0.5);
    let gleam = 0.15 * pow(saturate(dot(normal, normalize(view.to_sun + normalize(to_eye)))), 40.0);
    color = mix(color * (skylight + SUNLIGHT * sun) + gleam * sun, color, surface.finish.x);
    let depth = length(to_eye) / 260.0;
    color = mix(HAZE, color, exp(-depth * sqrt(depth)));
    return vec4f(encoded(through_water(color, -to_eye)), surface.color.a);
}

struct Sky {
    @builtin(position) clip: vec4f,
    @location(0) ray: vec3f,
}

@vertex
fn sky_vertex(@builtin(vertex_index) index: u32) -> Sky {
    let corner = vec2f(f32(index / 2u), f32(index % 2u)) * 4.0 - 1.0;
    let clip = vec4f(corner, 0.0, 1.0);
    return Sky(clip, (view.world_from_clip * clip).xyz);
}

// The height of a ridge of hills at that bearing. Whole frequencies make it meet itself.
fn ridge(bearing: f32, phase: f32) -> f32 {
    return 1.0 - 0.5 * abs(sin(bearing * 2.5 + phase)) - 0.3 * abs(sin(bearing * 6.5 + phase * 2.0))
        - 0.1 * abs(sin(bearing * 15.5 + phase * 3.0));
}

@fragment
fn sky_fragment(sky: Sky) -> @location(0) vec4f {
    let ray = normalize(sky.ray);
    let bearing = atan2(ray.x, ray.z);
    var color = mix(HAZE, ZENITH, 1.0 - exp(-3.4 * max(ray.y, 0.0)));
    let toward_sun = saturate(dot(ray, view.to_sun));
    color += SUNLIGHT * (0.3 * pow(toward_sun, 24.0) + smoothstep(0.9990, 0.9994, toward_sun));
    let clear = saturate(ray.y * 14.0);
    color = mix(color, mix(HAZE, vec3f(0.42, 0.55, 0.75), clear), saturate((ridge(bearing, 0.6) * 0.17 - ray.y) * 600.0));
    color = mix(color, mix(HAZE, vec3f(0.27, 0.42, 0.58), clear), saturate((ridge(bearing, 2.1) * 0.10 - ray.y) * 600.0));
    return vec4f(encoded(through_water(color, ray * 1000.0)), 1.0);
}
