use std::sync::Arc;
use std::time::Duration;

use glam::Vec3;
use keyloom_motion::{Hit, Pose, SettingsError, Stepper, Tick, World};

use crate::body::{Plane, limited};
use crate::movement::Movement;
use crate::pilot::Pilot;
use crate::pushes::accumulate;
use crate::riding::Ride;
use crate::{
    Body, CharacterIntent, CharacterSettings, Combat, CustomMode, Event, Facing, Launch, Mode, NavSurface, OnRootMotion,
};

/// A capsule that walks, falls, flies, swims and climbs, with stamina for dashing and rolling.
///
/// A clone is a complete saved state: given the same updates, it does exactly the same. A push, root motion or
/// rotation with a NaN or an infinity is ignored.
#[derive(Clone, Debug)]
pub struct Character {
    stepper: Stepper,
    pilot: Pilot,
    movement: Movement,
    events: Vec<Event>,
}

impl Character {
    /// A character at rest, centred on the pose's position. Its yaw and pitch start the control rotation.
    ///
    /// # Errors
    /// Names a setting that is out of range, or a pose that is not finite.
    pub fn new(settings: CharacterSettings, pose: Pose) -> Result<Self, SettingsError> {
        settings.validate()?;
        check_pose(pose)?;
        let mut pilot = Pilot::new(Combat::new(settings.combat)?);
        pilot.aim(pose.yaw, pose.pitch);
        Ok(Self {
            stepper: Stepper::default(),
            pilot,
            movement: Movement::new(Body::new(settings, pose)),
            events: Vec::new(),
        })
    }

    /// Moves for `dt`, and uses up the intent's look and requests.
    pub fn update(&mut self, dt: Duration, intent: &mut CharacterIntent, world: &dyn World) {
        let Self { stepper, pilot, movement, events } = self;
        movement.pushes.begin_update(dt.min(Stepper::LONGEST_UPDATE).as_secs_f32(), { *stepper }.advance(dt));
        movement.settle(world);
        let (mut ride, turn) = Ride::begin(movement, dt.min(Stepper::LONGEST_UPDATE), world);
        pilot.turn([turn, 0.0]);

        let latest = intent.take_controls();
        let look = std::mem::take(&mut intent.look);
        stepper.run(dt, &mut intent.earlier, latest, look, |tick| match tick {
            Tick::Controls(controls) => pilot.apply_controls(controls, movement, world),
            Tick::Look(degrees) => pilot.turn(degrees),
            Tick::Step { left } => {
                pilot.step(movement, world);
                pilot.turn([ride.follow(movement, left, world), 0.0]);
            }
        });
        ride.end(movement, stepper.until_step(), world);
        events.clear();
        events.append(&mut movement.body.events);
    }

    /// What happened in the last update, and through calls since the one before, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The capsule as it should be drawn, between the last two steps. Its pitch is for a head or a weapon.
    pub fn pose(&self) -> Pose {
        self.movement.drawn_pose(self.stepper.blend())
    }

    /// The eyes, with the control rotation: for a [`SpringArm`](keyloom_motion::SpringArm), or a first-person camera.
    pub fn camera_mount(&self) -> Pose {
        let eye_height = self.movement.eye_drop.eye_height(self.body(), self.stepper.blend());
        let eyes = Vec3::from(self.pose().position) + Vec3::Y * eye_height;
        Pose { position: eyes.into(), ..self.pilot.control }
    }

    /// Metres a second, in the world's axes. A walker's is level, even on a slope. On a moving solid it is relative
    /// to that solid.
    pub fn velocity(&self) -> [f32; 3] {
        self.movement.body.velocity()
    }

    /// The capsule after the last step, as a custom mode sees it.
    pub fn body(&self) -> &Body {
        &self.movement.body
    }

    /// Whether it is walking, on a floor or a nav surface.
    pub fn is_grounded(&self) -> bool {
        self.movement.is_on_ground()
    }

    /// What it stands on, in [`Mode::Walking`].
    pub fn floor(&self) -> Option<Hit> {
        self.movement.body.floor.map(|floor| floor.hit)
    }

    /// What it stands on or holds. While it climbs, that is the mean of what its probes hit.
    pub fn surface(&self) -> Option<Hit> {
        self.movement.surface()
    }

    /// The movement mode.
    pub fn mode(&self) -> Mode {
        self.movement.mode
    }

    /// Changes the movement mode. One that does not fit, such as swimming on land, soon gives way to one that does.
    ///
    /// [`Mode::Walking`] drops any nav surface. To enter the other two that need more than a name, use
    /// [`start_nav_walking`](Self::start_nav_walking) and [`start_custom`](Self::start_custom).
    pub fn set_mode(&mut self, mode: Mode) {
        if mode == Mode::Walking {
            self.movement.nav = None;
        }
        self.movement.set_mode(mode);
    }

    /// Holds it to `surface`, now and whenever it lands on it.
    pub fn start_nav_walking(&mut self, surface: Arc<dyn NavSurface>) {
        self.movement.nav = Some(surface);
        self.movement.set_mode(Mode::NavWalking);
    }

    /// Enters a mode of the game's own.
    pub fn start_custom(&mut self, mode: impl CustomMode + 'static) {
        let name = mode.name();
        self.movement.custom = Some(Box::new(mode));
        self.movement.set_mode(Mode::Custom(name));
    }

    /// The state, stamina and health.
    pub fn combat(&self) -> &Combat {
        &self.pilot.combat
    }

    /// For damage, healing and interrupting.
    pub fn combat_mut(&mut self) -> &mut Combat {
        &mut self.pilot.combat
    }

    /// Pushes with this many newtons through the coming update.
    pub fn add_force(&mut self, force: [f32; 3]) {
        let acceleration = Vec3::from(force) / self.settings().mass;
        accumulate(&mut self.movement.pushes.force, acceleration);
    }

    /// Changes the velocity by `impulse` over the mass, at the next step.
    pub fn add_impulse(&mut self, impulse: [f32; 3], on_root_motion: OnRootMotion) {
        let change = Vec3::from(impulse) / self.settings().mass;
        let pushes = &mut self.movement.pushes;
        pushes.interrupts |= accumulate(&mut pushes.impulse, change) && on_root_motion == OnRootMotion::Interrupt;
    }

    /// Sets or adds velocity, and starts falling, at the next step.
    pub fn launch(&mut self, velocity: [f32; 3], how: Launch, on_root_motion: OnRootMotion) {
        if let Some(velocity) = limited(velocity.into()) {
            self.movement.pushes.add_launch(velocity, how);
            self.movement.pushes.interrupts |= on_root_motion == OnRootMotion::Interrupt;
        }
    }

    /// Moves by this world displacement through the coming update, in place of the move intent. Call it every update
    /// while an animation or curve plays. Walking and falling use its level part only, so gravity still acts.
    pub fn add_root_motion(&mut self, displacement: [f32; 3]) {
        let mut sum = self.movement.pushes.root_displacement.unwrap_or_default();
        if accumulate(&mut sum, displacement.into()) {
            self.movement.pushes.root_displacement = Some(sum);
        }
    }

    /// Keeps it in the plane through its centre that has this normal, or with `None` frees it.
    ///
    /// # Errors
    /// The normal is zero or not finite, and nothing changes.
    pub fn constrain_to_plane(&mut self, normal: Option<[f32; 3]>) -> Result<(), SettingsError> {
        let body = &mut self.movement.body;
        let unit = |normal: [f32; 3]| {
            let error = || SettingsError::new("normal", format!("must be finite and not zero, but is {normal:?}"));
            Vec3::from(normal).try_normalize().ok_or_else(error)
        };
        body.plane = normal.map(unit).transpose()?.map(|normal| Plane { point: body.position, normal });
        body.velocity = body.in_plane(body.velocity);
        Ok(())
    }

    /// What turns it.
    pub fn facing(&self) -> Facing {
        self.movement.facing
    }

    /// Puts one source in charge of turning it. To follow a moving focus, call it every update.
    pub fn set_facing(&mut self, facing: Facing) {
        self.movement.facing = facing;
    }

    /// Points the control rotation, which the move intent and the camera follow. Pitch stops at 89 degrees.
    pub fn set_control_rotation(&mut self, yaw: f32, pitch: f32) {
        self.pilot.aim(yaw, pitch);
    }

    /// The move intent that walks in this world direction, whichever way the control rotation points. For AI.
    pub fn movement_along(&self, direction: [f32; 3]) -> [f32; 3] {
        let axes = Pose { yaw: self.pilot.control.yaw, ..Pose::default() };
        let direction = Vec3::from(direction);
        [direction.dot(axes.forward().into()), direction.dot(axes.right().into()), direction.y]
    }

    /// The settings in use.
    pub fn settings(&self) -> &CharacterSettings {
        &self.movement.body.settings
    }

    /// Changes the settings as it moves.
    ///
    /// # Errors
    /// Names a setting that is out of range, and keeps the old ones.
    pub fn set_settings(&mut self, settings: CharacterSettings) -> Result<(), SettingsError> {
        settings.validate()?;
        self.movement.set_settings(settings);
        self.pilot.combat.set_settings(settings.combat);
        Ok(())
    }

    /// Puts it somewhere else, at rest. It keeps its stamina and health, and a plane constraint moves with it.
    /// It stays flying, or in [`Mode::None`]; any other mode starts again from walking.
    ///
    /// # Errors
    /// The pose is not finite, and the character stays where it was.
    pub fn teleport(&mut self, pose: Pose) -> Result<(), SettingsError> {
        check_pose(pose)?;
        self.movement.teleport(pose);
        self.pilot.aim(pose.yaw, pose.pitch);
        self.pilot.combat.interrupt();
        Ok(())
    }
}

fn check_pose(pose: Pose) -> Result<(), SettingsError> {
    SettingsError::check_finite("position", &pose.position)?;
    SettingsError::check_finite("pose", &[pose.yaw, pose.pitch, pose.roll])
}
