//! `cargo run --release --manifest-path benches/character/Cargo.toml`
//!
//! A character wanders a field of boxes for a minute, dashing and jumping. Keyloom's time is its whole 60 Hz update.
//! rapier's is one `move_shape` a tick, from the same place by the same wanted displacement, with the same capsule,
//! step height and slope limit. The field keeps its density as it grows. Exits with 1 if either target is missed.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use keyloom_character::{Character, CharacterIntent, CharacterSettings, Event};
use keyloom_motion::{ParryWorld, Solid};
use rapier3d::control::{CharacterAutostep, CharacterLength, KinematicCharacterController};
use rapier3d::prelude::*;

const TICK: Duration = Duration::from_nanos(16_666_667);
const TICKS: usize = 3600;
const ROUNDS: usize = 31;
const SPACING: f32 = 3.0;

struct Block {
    center: [f32; 3],
    size: [f32; 3],
    yaw: f32,
    pitch: f32,
}

/// A floor, then steps, ramps and walls on a spiral, so that a larger level only adds to a smaller one.
fn level(boxes: usize) -> Vec<Block> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut between = |low: f32, high: f32| low + (high - low) * random.f32();
    let obstacles = (1..boxes).map(|index| {
        let radius = SPACING * (index as f32 / std::f32::consts::PI).sqrt() + 1.0;
        let angle = index as f32 * 2.399_963;
        let (height, pitch) =
            [(between(0.2, 0.8), 0.0), (0.3, between(10.0, 35.0)), (between(2.0, 6.0), 0.0)][index % 3];
        let size = [between(0.6, 2.2), height, between(0.6, 2.2)];
        Block { center: [radius * angle.cos(), 0.0, radius * angle.sin()], size, yaw: between(0.0, 360.0), pitch }
    });
    let floor = Block { center: [0.0, -0.5, 0.0], size: [400.0, 1.0, 400.0], yaw: 0.0, pitch: 0.0 };
    [floor].into_iter().chain(obstacles).collect()
}

/// Calls `seen` with the character before each tick.
fn wander(world: &ParryWorld, mut seen: impl FnMut(&Character)) {
    let start = keyloom_motion::Pose::at([0.0, 0.88, 0.0]);
    let mut character = Character::new(CharacterSettings::default(), start).expect("the defaults are valid");
    let mut intent = CharacterIntent::default();
    let mut random = fastrand::Rng::with_seed(2);
    for tick in 0..TICKS {
        if tick % 45 == 0 {
            intent.movement = [random.f32() * 2.0 - 1.0, random.f32() * 2.0 - 1.0, 0.0].map(|axis| axis * 9.0);
            intent.dash = random.u8(..3) == 0;
            intent.jump = random.u8(..5) == 0;
        }
        seen(&character);
        character.update(TICK, &mut intent, world);
    }
}

struct Case {
    boxes: usize,
    ours: ParryWorld,
    theirs: PhysicsWorld,
    /// Each tick's start and wanted displacement.
    moves: Vec<(Vector, Vector)>,
    ticks_with_hits: usize,
}

impl Case {
    fn new(boxes: usize) -> Self {
        let blocks = level(boxes);
        let solids =
            blocks.iter().map(|block| Solid::cuboid(block.center, block.size).yaw(block.yaw).pitch(block.pitch));
        let ours = ParryWorld::new(solids, []).expect("the level is valid");
        let mut theirs = PhysicsWorld::new();
        for Block { center, size: [x, y, z], yaw, pitch } in blocks {
            let rotation = Rotation::from_array(keyloom_motion::Pose { yaw, pitch, ..Default::default() }.rotation());
            let pose = Pose::from_parts(center.into(), rotation);
            theirs.insert_collider(ColliderBuilder::cuboid(x / 2.0, y / 2.0, z / 2.0).position(pose), None);
        }
        theirs.step();

        let mut moves = Vec::new();
        let mut ticks_with_hits = 0;
        wander(&ours, |character| {
            // No gravity is added on the ground: that is rapier's cheaper and steadier case.
            let wanted = Vector::from(character.velocity()) * TICK.as_secs_f32();
            moves.push((character.body().position().into(), wanted));
            ticks_with_hits += usize::from(character.events().iter().any(|event| matches!(event, Event::Hit(_))));
        });
        Self { boxes, ours, theirs, moves, ticks_with_hits }
    }

    fn run_ours(&self) {
        wander(&self.ours, |character| _ = black_box(character.pose()));
    }

    /// Returns how many moves ended on the ground, which shows that rapier sees the level.
    fn run_theirs(&self) -> usize {
        let settings = CharacterSettings::default();
        let step = CharacterLength::Absolute(settings.step_height);
        let controller = KinematicCharacterController {
            offset: CharacterLength::Absolute(0.01),
            autostep: Some(CharacterAutostep { max_height: step, ..Default::default() }),
            snap_to_ground: Some(step),
            ..Default::default()
        };
        let capsule = Capsule::new_y(settings.height / 2.0 - settings.radius, settings.radius);
        let queries = self.theirs.query_pipeline();
        let grounded = |&&(from, wanted): &&(Vector, Vector)| {
            // rapier keeps a wider gap from the floor than Keyloom does.
            let from = Pose::from_translation(from + Vector::Y * 0.01);
            black_box(controller.move_shape(TICK.as_secs_f32(), &queries, &capsule, &from, wanted, |_| {})).grounded
        };
        self.moves.iter().filter(grounded).count()
    }
}

fn micros_a_tick(run: impl FnOnce()) -> f64 {
    let start = Instant::now();
    run();
    start.elapsed().as_secs_f64() * 1e6 / TICKS as f64
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn main() -> ExitCode {
    let cases = [1000, 10_000].map(Case::new);
    let mut times: [(Vec<f64>, Vec<f64>); 2] = Default::default();
    // Taking turns shares any other load on the machine evenly.
    for _ in 0..ROUNDS {
        for (case, (ours, theirs)) in cases.iter().zip(&mut times) {
            ours.push(micros_a_tick(|| case.run_ours()));
            theirs.push(micros_a_tick(|| _ = case.run_theirs()));
        }
    }
    let times = times.map(|(ours, theirs)| (median(ours), median(theirs)));

    println!("microseconds a tick: the median of {ROUNDS} runs of {TICKS} ticks");
    println!(" boxes  keyloom   rapier  ticks with a hit  rapier grounded");
    for (case, (ours, theirs)) in cases.iter().zip(times) {
        println!("{:6} {ours:8.2} {theirs:8.2} {:17} {:16}", case.boxes, case.ticks_with_hits, case.run_theirs());
    }
    let against_rapier = times[0].0 / times[0].1;
    let growth = times[1].0 / times[0].0;
    println!("keyloom / rapier at 1,000 boxes: {against_rapier:.2} (target: at most 0.33)");
    println!("10,000 / 1,000 boxes: {growth:.2} (target: under 2)");
    if against_rapier <= 1.0 / 3.0 && growth < 2.0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
