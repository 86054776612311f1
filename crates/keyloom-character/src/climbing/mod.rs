//! Climbing uses only this crate's public API: the tests compile it from outside to keep that true.

mod surface;

use glam::Vec3;
use keyloom_motion::{Hit, World, ease, ease_angle};

use crate::{Body, CustomMode, Mode, ModeInput};
use surface::Surface;

/// The gap that a climber keeps from the surface.
const HOLD_GAP: f32 = 0.02;
/// Going down, a floor this near ends the climb.
const FLOOR_REACH: f32 = 0.03;

/// Climbing a steep surface: a [`CustomMode`] like any that a game could write.
///
/// A character starts and stops it by itself on [`CharacterIntent::climb`](crate::CharacterIntent::climb).
#[derive(Clone, Debug)]
pub struct Climbing {
    /// The level direction in which it feels for the surface. It turns at once where the body eases.
    toward: Vec3,
    surface: Surface,
    /// How far to go once it pulls up onto a ledge. It is an offset, as the ledge may be moving.
    to_ledge: Option<Vec3>,
}

impl Climbing {
    /// The character's mode while it climbs.
    pub const MODE: Mode = Mode::Custom("climbing");

    /// A climb of the surface in front of `body`, if there is a steep one both at its waist and at its eyes.
    /// A crouched body cannot start one.
    pub fn start(body: &Body, world: &dyn World) -> Option<Self> {
        let (sin, cos) = body.yaw().to_radians().sin_cos();
        let toward = Vec3::new(sin, 0.0, -cos);
        let surface = Surface::find(body, toward, world)?;
        let at_eyes = surface::at_eyes(body, toward, world)?;
        let is_steep = |normal| surface::is_steep(body, normal);
        let is_marked = world.is_marked_climbable(&at_eyes) && !surface.is_off_limits(body, toward, world);
        let holds = is_steep(surface.normal)
            && is_steep(at_eyes.normal.into())
            && (is_marked || !body.settings().climbing.marked_only);
        (holds && !body.is_crouched()).then_some(Self { toward, surface, to_ledge: None })
    }

    fn hold(&mut self, body: &mut Body, surface: &Surface, seconds: f32, world: &dyn World) {
        let settings = *body.settings();
        let rate = settings.climbing.hold_rate;
        self.toward = (-surface.normal).with_y(0.0).normalize_or(self.toward);
        body.set_yaw(ease_angle(body.yaw(), self.toward.x.atan2(-self.toward.z).to_degrees(), rate, seconds));

        let thickness = settings.radius + (settings.height / 2.0 - settings.radius) * surface.normal.y.abs();
        let gap = (Vec3::from(body.position()) - surface.point).dot(surface.normal) - thickness - HOLD_GAP;
        body.shift((-surface.normal * gap.max(0.0) * ease(rate, seconds)).into(), world);
    }

    /// Where the wall goes on but its marks end, it stops rather than fall: it undoes the step's turn, or its move too.
    fn stay_on_marks(&mut self, body: &mut Body, from: Vec3, was_toward: Vec3, world: &dyn World) {
        if !self.surface.is_off_limits(body, self.toward, world) {
            return;
        }
        self.toward = was_toward;
        if self.surface.is_off_limits(body, self.toward, world) {
            body.shift((from - Vec3::from(body.position())).into(), world);
            body.set_velocity([0.0; 3]);
        }
    }

    /// The sweeps ahead all end on the wall that it holds, so one across its way has to be met by the body.
    fn turn_inside_corner(&mut self, body: &Body, sideways: Vec3, world: &dyn World) {
        let Some(direction) = sideways.try_normalize() else { return };
        let Some(wall) = world.sweep(&body.shape(), body.position(), direction.into(), HOLD_GAP) else { return };
        let normal = Vec3::from(wall.normal);
        if surface::is_steep(body, normal.abs()) && normal.dot(direction) < -0.5 {
            self.toward = (-normal).with_y(0.0).normalize_or(self.toward);
        }
    }
}

impl CustomMode for Climbing {
    fn name(&self) -> &'static str {
        Self::MODE.name()
    }

    fn step(&mut self, body: &mut Body, input: &ModeInput, world: &dyn World) -> Option<Mode> {
        if let Some(to_ledge) = &mut self.to_ledge {
            return pull_up(body, to_ledge, input.seconds, world);
        }
        let Some(surface) = Surface::find(body, self.toward, world) else { return Some(Mode::Falling) };
        self.surface = surface;
        if !surface::is_steep(body, surface.normal) {
            return Some(Mode::Walking);
        }
        let [forward, right] = input.level_movement;
        if forward < 0.0 && is_on_floor(body, world) {
            return Some(Mode::Walking);
        }
        if forward > 0.0 && surface.ends_below_eyes(body, self.toward, world) {
            self.to_ledge = surface.ledge_offset(body, self.toward, world);
        }

        let settings = body.settings().climbing;
        let up = Vec3::Y.reject_from_normalized(surface.normal).normalize_or(-self.toward);
        let target = (up * forward + up.cross(surface.normal) * right) * settings.speed;
        // A grip takes up the speed of a run or a fall.
        let held = Vec3::from(body.velocity()).reject_from_normalized(surface.normal).clamp_length_max(settings.speed);
        body.set_velocity(
            input.root_motion.unwrap_or(held.move_towards(target, settings.acceleration * input.seconds).into()),
        );
        let from = Vec3::from(body.position());
        let was_toward = self.toward;
        body.advance(input.seconds, world);
        self.hold(body, &surface, input.seconds, world);
        self.turn_inside_corner(body, up.cross(surface.normal) * right, world);
        self.stay_on_marks(body, from, was_toward, world);
        if let Some(to_ledge) = &mut self.to_ledge {
            *to_ledge -= Vec3::from(body.position()) - from;
        }
        None
    }

    fn controls_facing(&self) -> bool {
        true
    }

    fn surface(&self) -> Option<Hit> {
        let Surface { point, normal, solid } = self.surface;
        Some(Hit::new(HOLD_GAP, point.into(), normal.into(), solid))
    }
}

fn is_on_floor(body: &Body, world: &dyn World) -> bool {
    let floor = world.sweep(&body.shape(), body.position(), Vec3::NEG_Y.into(), FLOOR_REACH);
    floor.is_some_and(|floor| body.settings().is_walkable(floor.normal))
}

/// Straight up, then across. It ends early if something has come in the way.
fn pull_up(body: &mut Body, to_ledge: &mut Vec3, seconds: f32, world: &dyn World) -> Option<Mode> {
    let from = Vec3::from(body.position());
    let leg = if to_ledge.y > 0.001 { Vec3::Y * to_ledge.y } else { *to_ledge };
    let wanted = leg.clamp_length_max(body.settings().climbing.pull_up_speed * seconds);
    body.set_velocity((wanted / seconds).into());
    body.advance(seconds, world);

    let moved = Vec3::from(body.position()) - from;
    *to_ledge -= moved;
    let done = to_ledge.length() < 0.002 || moved.dot(wanted) < 0.25 * wanted.length_squared();
    done.then(|| {
        body.set_velocity([0.0; 3]);
        Mode::Walking
    })
}
