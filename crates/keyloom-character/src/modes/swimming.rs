use glam::Vec3;
use keyloom_motion::{Hit, World, ease};

use crate::body::level;
use crate::find_floor::ground_below;
use crate::{Body, Mode, ModeInput};

/// It starts to swim this deep, and stops at the surface, so that wading does not flicker between the two.
pub(crate) const ENTRY_DEPTH: f32 = 0.05;
/// Swimming up slows at this rate, per second, to end just under the entry depth rather than pop out.
const SURFACING_RATE: f32 = 6.0;
/// How far above a bank its feet rise as it gets out.
const BANK_CLEARANCE: f32 = 0.2;

pub(crate) fn step(body: &mut Body, input: &ModeInput, world: &dyn World) -> Option<Mode> {
    let Some(depth) = body.depth(world) else { return Some(Mode::Walking) };
    body.velocity = input.root_motion.map_or_else(|| stroke(body, depth, input), Vec3::from);
    let settings = body.settings;
    let mut wall = None;
    body.velocity = body.slide(body.shape(), body.velocity, input.seconds, world, |hit| {
        if !settings.is_walkable(hit.normal) {
            wall = Some(*hit);
        }
        hit.normal.into()
    });

    let rise = rise_onto_bank(body, wall?, input.level_wish(), depth, world)?;
    body.velocity.y = (2.0 * settings.gravity * rise).sqrt();
    Some(Mode::Falling)
}

fn stroke(body: &Body, depth: f32, input: &ModeInput) -> Vec3 {
    let settings = &body.settings;
    let wish = body.in_plane(input.free_wish());
    let immersion = (0.5 + depth / settings.height).min(1.0);
    let lift = settings.gravity * (settings.buoyancy * immersion - 1.0);
    // The lift gives way to a stroke up or down, so that it goes as fast down as up.
    let drift = lift * (1.0 - wish.y.abs()) / settings.water_drag;
    let target = (wish * settings.swim_speed + Vec3::Y * drift).clamp_length_max(settings.swim_speed.max(drift.abs()));
    let velocity = body.velocity.lerp(target, ease(settings.water_drag, input.seconds));
    velocity.with_y(velocity.y.min((depth - 2.0 * ENTRY_DEPTH).max(0.0) * SURFACING_RATE))
}

/// How far it must rise to get out, if it is at the surface and swimming into a bank that is low enough.
fn rise_onto_bank(body: &Body, wall: Hit, wish: Vec3, depth: f32, world: &dyn World) -> Option<f32> {
    let settings = &body.settings;
    let inward = -level(wall.normal).try_normalize()?;
    if depth > settings.height * 0.6 || wish.dot(inward) < 0.3 {
        return None;
    }
    let highest = body.position.y + depth + settings.bank_height + 0.01;
    let above = (Vec3::from(wall.point) + inward * settings.radius / 2.0).with_y(highest);
    let bank = ground_below(body, above, highest - body.feet().y, world)?;
    let rise = bank.point[1] - body.feet().y + BANK_CLEARANCE;
    let ceiling = body.sweep(body.position - inward * 0.01, Vec3::Y, rise, world);
    ceiling.is_none().then_some(rise)
}
