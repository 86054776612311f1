//! One fixed step of the body: pushes, root motion, the mode, then turning.

use std::mem::take;
use std::sync::Arc;

use glam::Vec3;
use keyloom_motion::{Carry, Hit, Pose, World, wrap_degrees};

use crate::body::{Plane, level};
use crate::crouch::{EyeDrop, set_crouched};
use crate::grace::Grace;
use crate::modes::{self, falling, nav_walking, swimming, walking};
use crate::pushes::{Pushes, RootMotion, Spread};
use crate::{Body, CharacterSettings, CustomMode, Event, Facing, Mode, ModeInput, NavSurface};

#[derive(Clone, Debug)]
pub(crate) struct Movement {
    pub body: Body,
    pub mode: Mode,
    pub custom: Option<Box<dyn CustomMode>>,
    pub nav: Option<Arc<dyn NavSurface>>,
    pub facing: Facing,
    pub pushes: Pushes,
    pub eye_drop: EyeDrop,
    /// Runs after it has walked off an edge.
    coyote: Grace,
    /// Velocity from pushes that root motion would otherwise swallow.
    knock: Vec3,
    /// Rising out of water, which must not catch it again on the way up.
    leaping: bool,
    /// Before the last step.
    last: Pose,
}

impl Movement {
    pub fn new(body: Body) -> Self {
        Self {
            last: pose_of(&body),
            body,
            mode: Mode::Walking,
            custom: None,
            nav: None,
            facing: Facing::default(),
            pushes: Pushes::default(),
            eye_drop: EyeDrop::default(),
            coyote: Grace::default(),
            knock: Vec3::ZERO,
            leaping: false,
        }
    }

    /// A mode that lacks its surface or its rules becomes the nearest one that works.
    pub fn set_mode(&mut self, mode: Mode) {
        let mode = match mode {
            Mode::NavWalking if self.nav.is_none() => Mode::Walking,
            Mode::Custom(name) if self.custom.as_ref().is_none_or(|custom| custom.name() != name) => Mode::Falling,
            mode => mode,
        };
        if mode == self.mode {
            return;
        }
        self.body.events.push(Event::ModeChanged { from: self.mode, to: mode });
        self.mode = mode;
        self.leaping = false;
        self.coyote.end();
        if !matches!(mode, Mode::Custom(_)) {
            self.custom = None;
        }
        if mode != Mode::Walking {
            self.body.floor = None;
        }
        match mode {
            Mode::None => self.body.velocity = Vec3::ZERO,
            Mode::Walking | Mode::NavWalking => self.body.velocity.y = 0.0,
            _ => {}
        }
    }

    pub fn teleport(&mut self, pose: Pose) {
        if !matches!(self.mode, Mode::None | Mode::Flying) {
            self.set_mode(Mode::NavWalking);
        }
        let plane = self.body.plane.map(|plane| Plane { point: pose.position.into(), ..plane });
        let body = Body { plane, events: take(&mut self.body.events), ..Body::new(self.body.settings, pose) };
        *self = Self { mode: self.mode, nav: self.nav.take(), facing: self.facing, ..Self::new(body) };
    }

    /// On the ground, a capsule that changes its height keeps its feet where they are.
    pub fn set_settings(&mut self, settings: CharacterSettings) {
        let before = self.body.height();
        self.body.settings = settings;
        if self.is_on_ground() {
            let rise = (self.body.height() - before) / 2.0;
            self.body.position.y += rise;
            self.last.position[1] += rise;
        }
    }

    pub fn is_on_ground(&self) -> bool {
        matches!(self.mode, Mode::Walking | Mode::NavWalking)
    }

    /// Finds out whether a walker that was just placed has a floor, before it is asked to jump or roll.
    pub fn settle(&mut self, world: &dyn World) {
        if self.mode == Mode::Walking && self.body.floor.is_none() {
            self.body.leave_solids(world);
            if walking::settle(&mut self.body, world).is_none() {
                self.set_mode(Mode::Falling);
            }
        }
    }

    /// The floor, or what a custom mode holds.
    pub fn surface(&self) -> Option<Hit> {
        self.body.floor.map(|floor| floor.hit).or_else(|| self.custom.as_ref()?.surface())
    }

    /// Returns whether it could.
    pub fn jump(&mut self) -> bool {
        let lift = self.body.in_plane(Vec3::Y * self.body.settings.jump_speed);
        let jumps = (self.is_on_ground() || self.coyote.is_running()) && lift.y > 0.01;
        if jumps {
            // A late jump is as strong as one in time.
            self.body.velocity += lift - self.body.in_plane(Vec3::Y * self.body.velocity.y.min(0.0));
            self.coyote.end();
            self.set_mode(Mode::Falling);
        }
        jumps
    }

    /// Up and away from the surface that it climbs, turning its back on it.
    pub fn jump_off_surface(&mut self) {
        let settings = self.body.settings;
        let Some(away) = self.surface().and_then(|surface| level(surface.normal).try_normalize()) else { return };
        if settings.climbing.jump_off_speed > 0.0 {
            self.body.set_velocity((away * settings.climbing.jump_off_speed + Vec3::Y * settings.jump_speed).into());
            self.turn_at_once(away.x.atan2(-away.z).to_degrees());
            self.set_mode(Mode::Falling);
        }
    }

    /// It crouches only on foot or in a fall, and stands up only where there is room.
    pub fn crouch(&mut self, wanted: bool, world: &dyn World) {
        let allowed = self.body.settings.crouch.enabled && (self.is_on_ground() || self.mode == Mode::Falling);
        if self.mode != Mode::None {
            self.last.position[1] += set_crouched(&mut self.body, wanted && allowed, world);
        }
    }

    /// Moves with a solid, and returns the degrees turned. What is drawn moves as far, so that it does not trail.
    pub fn carry(&mut self, carry: Option<Carry>, seconds: f32, world: &dyn World) -> f32 {
        let Some(carry) = carry else { return 0.0 };
        let body = &mut self.body;
        let offset = Vec3::from(carry.apply(world, &body.shape(), body.position(), seconds)) - body.position;
        body.position += offset;
        self.last.position = (Vec3::from(self.last.position) + offset).into();
        if let Some(floor) = &mut body.floor {
            floor.height += offset.y;
        }
        let turn = carry.turn(seconds);
        body.set_yaw(body.yaw + turn);
        self.last.yaw += turn;
        turn
    }

    pub fn turn_at_once(&mut self, yaw: f32) {
        self.body.set_yaw(yaw);
        self.last.yaw = self.body.yaw;
    }

    /// Whether a push has asked to end root motion, in which case the game's own is ended too.
    pub fn take_interruption(&mut self, rolling: bool) -> bool {
        let playing = self.pushes.root_motion == RootMotion::Playing;
        let interrupted = take(&mut self.pushes.interrupts) && (playing || rolling);
        if interrupted {
            self.body.events.push(Event::RootMotionInterrupted);
            // The root motion's own velocity ends with it.
            let falling = if self.mode == Mode::Falling { self.body.velocity.y } else { 0.0 };
            self.body.velocity = level(self.knock).with_y(falling);
        }
        if interrupted && playing {
            self.pushes.root_motion = RootMotion::Interrupted;
            self.pushes.rooted = Spread::default();
        }
        interrupted
    }

    pub fn step(&mut self, mut input: ModeInput, holds_facing: bool, world: &dyn World) {
        self.last = pose_of(&self.body);
        self.eye_drop.step(&self.body);
        self.coyote.step();
        if self.mode == Mode::None {
            self.pushes = Pushes::default();
            return;
        }
        if self.mode != Mode::NavWalking {
            self.body.leave_solids(world);
        }
        self.apply_pushes(input.seconds);
        input.root_motion = self.root_velocity(&input, world);
        self.move_by_mode(&input, world);
        self.body.return_to_plane(world);
        if self.custom.as_ref().is_some_and(|custom| custom.controls_facing()) || holds_facing {
            Facing::Yaw(self.body.yaw).turn(&mut self.body, &input);
        } else {
            self.facing.turn(&mut self.body, &input);
        }
    }

    pub fn drawn_pose(&self, blend: f32) -> Pose {
        let last = self.last;
        let body = &self.body;
        let from = Vec3::from(last.position);
        Pose {
            position: (from + (body.position - from) * blend).into(),
            yaw: wrap_degrees(last.yaw + wrap_degrees(body.yaw - last.yaw) * blend),
            pitch: last.pitch + (body.pitch - last.pitch) * blend,
            roll: 0.0,
        }
    }

    fn apply_pushes(&mut self, seconds: f32) {
        let push = self.body.in_plane(take(&mut self.pushes.impulse) + self.pushes.forced.per_step);
        if self.is_on_ground() && push.y > self.body.settings.gravity * seconds * 1.0001 {
            self.set_mode(Mode::Falling);
        }
        let push = if self.is_on_ground() { level(push) } else { push };
        let mut velocity = self.body.velocity + push;
        self.knock += push;
        if let Some((launch, how)) = self.pushes.launch.take() {
            velocity = how.apply(velocity, launch);
            self.knock = how.apply(self.knock, launch);
            self.set_mode(Mode::Falling);
            self.leaping = true;
            self.coyote.end();
        }
        self.body.set_velocity(velocity.into());
    }

    /// The velocity of any root motion, with what has been added to it.
    fn root_velocity(&mut self, input: &ModeInput, world: &dyn World) -> Option<[f32; 3]> {
        let displacement = self.pushes.rooted.per_step;
        let playing = self.pushes.root_motion == RootMotion::Playing;
        if !playing && displacement != Vec3::ZERO {
            // The last of a root motion that ended between two steps.
            let follows_gravity = self.is_on_ground() || self.mode == Mode::Falling;
            self.body.shift(if follows_gravity { level(displacement) } else { displacement }.into(), world);
        }
        let Some(root) = input.root_motion.map(Vec3::from).or(playing.then(|| displacement / input.seconds)) else {
            self.knock = Vec3::ZERO;
            return None;
        };
        if self.mode != Mode::Falling {
            let knock = if self.is_on_ground() { level(self.knock) } else { self.knock };
            self.knock = knock.clamp_length_max(modes::braked(knock.length(), &self.body.settings, input.seconds));
        }
        Some((root + self.knock).into())
    }

    fn move_by_mode(&mut self, input: &ModeInput, world: &dyn World) {
        let body = &mut self.body;
        let was = self.mode;
        let next = match (was, &self.nav, &mut self.custom) {
            (Mode::Walking, ..) => walking::step(body, input, world),
            (Mode::NavWalking, Some(surface), _) => nav_walking::step(body, &**surface, input, world),
            (Mode::Falling, ..) => falling::step(body, input, world),
            (Mode::Flying, ..) => modes::fly(body, input, world),
            (Mode::Swimming, ..) => swimming::step(body, input, world),
            (Mode::Custom(_), _, Some(custom)) => custom.step(body, input, world),
            _ => None,
        };
        match next {
            Some(Mode::Walking) => self.stand_or_fall(world),
            Some(mode) => self.set_mode(mode),
            None => {}
        }
        if matches!(was, Mode::Walking | Mode::NavWalking) && self.mode == Mode::Falling {
            self.coyote.start(self.body.settings.coyote_time);
        }
        self.leaping =
            (self.leaping || was == Mode::Swimming) && self.mode == Mode::Falling && self.body.velocity.y > 0.0;
        if matches!(self.mode, Mode::Walking | Mode::Falling)
            && !self.leaping
            && self.body.depth(world).is_some_and(|depth| depth > swimming::ENTRY_DEPTH)
        {
            self.set_mode(Mode::Swimming);
        }
    }

    /// A nav walker that comes down on its surface is held to it again.
    fn stand_or_fall(&mut self, world: &dyn World) {
        let feet = self.body.feet();
        let nav_height = self.nav.as_ref().and_then(|surface| nav_walking::height_at(&**surface, &self.body));
        let mode = if nav_height.is_some_and(|height| (height - feet.y).abs() <= self.body.settings.step_height) {
            Mode::NavWalking
        } else {
            walking::settle(&mut self.body, world).map_or(Mode::Falling, |_| Mode::Walking)
        };
        self.set_mode(mode);
    }
}

fn pose_of(body: &Body) -> Pose {
    Pose { position: body.position.into(), yaw: body.yaw, pitch: body.pitch, roll: 0.0 }
}
