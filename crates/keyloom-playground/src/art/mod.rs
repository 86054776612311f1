//! How the game looks: it turns the game's state into a scene.

mod drone;
mod figure;
mod scenery;

use glam::{Affine3A, Quat, Vec3};
use keyloom_character::{Climbing, Mode, State};
use keyloom_motion::Pose;

use crate::game::{Game, Player, Walker};
use crate::pawn::Pawn;
use crate::render::Scene;
use figure::{Act, Figure};
pub use scenery::fixed;

/// By player.
pub const PLAYER_COLORS: [u32; Game::MOST_PLAYERS] = [0xff6a1f, 0x2f7dff, 0xf5d020, 0xe040b0];
const GUARD_COLOR: u32 = 0x7d55d9;
const HURT_COLOR: u32 = 0xff1515;
const CARBON: u32 = 0x2b303a;
const IVORY: u32 = 0xf4f2ec;
const ROTOR_RADIANS_A_SECOND: f32 = 47.0;

/// The fixed scenery, with everything that moves as `viewer` sees it.
pub fn scene(fixed: &Scene, game: &Game, viewer: &Player) -> Scene {
    let mut scene = fixed.clone();
    scene.seconds = game.stage.time.as_secs_f32();
    scenery::animate(&mut scene, &game.stage.level, viewer.run.next);
    let spin = scene.seconds * ROTOR_RADIANS_A_SECOND;
    for player in &game.players {
        let color = PLAYER_COLORS[player.id.index()];
        if player.has_used(Pawn::Drone) {
            drone::draw(&mut scene, place(player.drone.pose()), color, spin);
        }
        if player.has_used(Pawn::Character) {
            figure_of(&player.walker, color).draw(&mut scene);
        }
    }
    for guard in &game.guards {
        figure_of(&guard.walker, GUARD_COLOR).draw(&mut scene);
    }
    scene
}

fn figure_of(walker: &Walker, color: u32) -> Figure {
    let character = &walker.character;
    let pose = walker.character.pose();
    let done = character.combat().progress().unwrap_or(0.0);
    let act = match (character.combat().state(), character.mode()) {
        (State::Roll, _) => Act::Roll(done),
        (State::Attack, _) => Act::Attack(done),
        (State::Special, _) => Act::Special(done),
        (_, Mode::Falling) => Act::Fall,
        (_, Mode::Flying) => Act::Fly,
        (_, Mode::Swimming) => Act::Swim,
        (_, mode) if mode == Climbing::MODE => Act::Climb,
        _ => Act::Walk,
    };
    Figure {
        body: place(Pose { pitch: 0.0, ..pose }),
        color: if walker.is_reeling() { HURT_COLOR } else { color },
        act,
        travelled: walker.travelled,
        speed: Vec3::from(character.velocity()).length(),
        head_pitch: pose.pitch.to_radians(),
    }
}

fn place(pose: Pose) -> Affine3A {
    Affine3A::from_rotation_translation(Quat::from_array(pose.rotation()), pose.position.into())
}

fn at(x: f32, y: f32, z: f32) -> Affine3A {
    Affine3A::from_translation(Vec3::new(x, y, z))
}
