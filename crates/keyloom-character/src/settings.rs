use keyloom_motion::{SettingsError, SpringArmSettings};

keyloom_motion::settings! {
    /// How a character moves, in metres, seconds, kilograms and degrees. A file may leave out any field.
    pub struct CharacterSettings {
        /// The capsule's radius.
        radius: f32 = 0.34, 0.05..=50.0;
        /// The capsule's height with its caps: at least twice the radius.
        height: f32 = 1.76, 0.1..=100.0;
        /// What forces and impulses are divided by.
        mass: f32 = 100.0, 0.001..=1.0e9;
        /// Top speed on the ground.
        walk_speed: f32 = 3.0, 0.0..=1000.0;
        /// Top speed on the ground while dashing.
        dash_speed: f32 = 6.0, 0.0..=1000.0;
        /// When walking or flying with input.
        acceleration: f32 = 20.48, 0.01..=1.0e5;
        /// When walking or flying with no input, or faster than the top speed.
        braking: f32 = 20.48, 0.0..=1.0e5;
        /// Per second. It acts on braking and turning only.
        friction: f32 = 8.0, 0.0..=1000.0;
        /// The highest step that it walks up or follows down: less than the height.
        step_height: f32 = 0.45, 0.0..=100.0;
        /// The steepest slope that it stands on.
        max_slope: f32 = 45.0, 0.0..=85.0;
        /// Downward acceleration.
        gravity: f32 = 9.8, 0.0..=1000.0;
        /// Gravity does not speed a fall beyond this.
        terminal_speed: f32 = 60.0, 0.01..=1000.0;
        /// Upward speed at the start of a jump.
        jump_speed: f32 = 4.2, 0.0..=1000.0;
        /// How long after walking off an edge a jump still works.
        coyote_time: f32 = 0.0, 0.0..=1.0;
        /// How long a jump that cannot happen yet, as just before a landing, waits for its chance.
        jump_buffer: f32 = 0.0, 0.0..=1.0;
        /// The share of the ground speed and acceleration that input has in the air.
        air_control: f32 = 0.35, 0.0..=1.0;
        /// Top speed when flying.
        fly_speed: f32 = 6.0, 0.0..=1000.0;
        /// Top speed when swimming.
        swim_speed: f32 = 3.0, 0.0..=1000.0;
        /// The lift when fully under water, as a multiple of gravity. Above 1 it floats.
        buoyancy: f32 = 1.35, 0.0..=10.0;
        /// The rate at which water brings the velocity to the swimmer's own, per second.
        water_drag: f32 = 3.0, 0.01..=1000.0;
        /// The highest bank above the water's surface that a swimmer can get out on.
        bank_height: f32 = 0.6, 0.0..=100.0;
        /// How fast it turns to face something, in degrees a second.
        turn_speed: f32 = 540.0, 0.0..=1.0e6;
        /// The height of the eyes and the camera's mount above the capsule's centre.
        eye_height: f32 = 0.65, -50.0..=50.0;
        /// Crouching.
        crouch: CrouchSettings = CrouchSettings::default();
        /// Stamina, health and timed states.
        combat: CombatSettings = CombatSettings::default();
        /// Climbing.
        climbing: ClimbingSettings = ClimbingSettings::default();
        /// For a [`SpringArm`](keyloom_motion::SpringArm) on
        /// [`Character::camera_mount`](crate::Character::camera_mount).
        camera: SpringArmSettings = SpringArmSettings::default();
    }
    also check_proportions;
}

fn check_proportions(settings: &CharacterSettings) -> Result<(), SettingsError> {
    let CharacterSettings { radius, height, step_height, .. } = *settings;
    if height < 2.0 * radius {
        return Err(SettingsError::new(
            "height",
            format!("must be at least twice `radius` ({radius}), but is {height}"),
        ));
    }
    if step_height >= height {
        return Err(SettingsError::new(
            "step_height",
            format!("must be less than `height` ({height}), but is {step_height}"),
        ));
    }
    Ok(())
}

impl CharacterSettings {
    /// Whether a surface with this unit normal is gentle enough to stand on.
    pub fn is_walkable(&self, normal: [f32; 3]) -> bool {
        // The slack keeps a ramp of exactly the limit on the walkable side of rounding.
        normal[1] >= self.max_slope.to_radians().cos() - 1.0e-4
    }
}

keyloom_motion::settings! {
    /// The numbers behind [`Combat`](crate::Combat). Times are seconds.
    pub struct CombatSettings {
        /// Stamina at the start, and at most.
        max_stamina: f32 = 10.0, 0.001..=1.0e6;
        /// Health at the start, and at most.
        max_health: f32 = 100.0, 0.001..=1.0e9;
        /// Stamina lost a second while dashing.
        dash_drain: f32 = 1.0, 0.0..=1.0e6;
        /// Stamina regained a second while idle.
        idle_restore: f32 = 0.5, 0.0..=1.0e6;
        /// The share of the maximum stamina that a roll costs. It needs more than that.
        roll_cost: f32 = 0.2, 0.0..=0.99;
        /// How long a roll takes.
        roll_time: f32 = 0.7, 0.01..=60.0;
        /// How far a roll goes, in metres.
        roll_distance: f32 = 3.5, 0.0..=100.0;
        /// How many times as fast a roll plays out of a dash.
        dash_roll_rate: f32 = 1.3, 0.1..=10.0;
        /// How long an attack takes.
        attack_time: f32 = 0.5, 0.01..=60.0;
        /// How long a special takes.
        special_time: f32 = 1.0, 0.01..=60.0;
        /// How far from the centre an attack [strikes](crate::Event::Struck), in metres. At 0 it strikes nothing.
        attack_reach: f32 = 0.0, 0.0..=100.0;
        /// What an attack's strike is worth.
        attack_damage: f32 = 20.0, 0.0..=1.0e9;
        /// How far from the centre the special strikes, all round. At 0 it strikes nothing.
        special_reach: f32 = 0.0, 0.0..=100.0;
        /// What the special's strike is worth.
        special_damage: f32 = 35.0, 0.0..=1.0e9;
    }
}

keyloom_motion::settings! {
    /// How a character crouches.
    pub struct CrouchSettings {
        /// Whether [`CharacterIntent::crouch`](crate::CharacterIntent::crouch) does anything.
        enabled: bool = false;
        /// The share of its height that it keeps, though never less than twice its radius.
        height_factor: f32 = 0.6, 0.1..=1.0;
        /// Top speed on the ground, in metres a second.
        speed: f32 = 1.5, 0.0..=1000.0;
    }
}

keyloom_motion::settings! {
    /// The numbers behind [`Climbing`](crate::Climbing), in metres, seconds and degrees.
    pub struct ClimbingSettings {
        /// Top speed along the surface.
        speed: f32 = 1.5, 0.0..=100.0;
        /// For speeding up and slowing down.
        acceleration: f32 = 10.0, 0.01..=1.0e5;
        /// Only a surface steeper than this can be climbed.
        min_slope: f32 = 60.0, 1.0..=89.0;
        /// How far ahead of the centre the sweeps for a surface start. They never start outside the capsule.
        probe_start: f32 = 0.3, 0.0..=50.0;
        /// How far from the capsule's side a surface can be held.
        reach: f32 = 0.45, 0.05..=50.0;
        /// The easing rate of turning to face the surface and of being drawn onto it, per second.
        hold_rate: f32 = 10.0, 0.01..=1000.0;
        /// The speed of pulling up onto a ledge.
        pull_up_speed: f32 = 3.0, 0.1..=100.0;
        /// Whether it holds only what the world [marks as climbable](keyloom_motion::World::is_marked_climbable).
        marked_only: bool = false;
        /// The speed away from the surface in a jump off it. At 0 there is no such jump.
        jump_off_speed: f32 = 0.0, 0.0..=1000.0;
    }
}
