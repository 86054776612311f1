//! How the game looks: it turns the game's state into a scene.

mod common;
mod drone;
mod figure;
mod probes;
mod scenery;

use glam::{Affine3A, Vec3};
use keyloom_character::{Climbing, Mode, State};
use keyloom_motion::{Pose, World};

use crate::game::{Game, Player, Walker};
use crate::pawn::Pawn;
use crate::render::{Paint, Scene, Shape};
use common::{at, place};
use figure::{Act, Figure};
pub use scenery::fixed;

/// By player.
pub const PLAYER_COLORS: [u32; Game::MOST_PLAYERS] = [0xff6a1f, 0x2f7dff, 0xf5d020, 0xe040b0];
const GUARD_COLOR: u32 = 0x7d55d9;
const HURT_COLOR: u32 = 0xff1515;
/// The viewer's own pawn is whole with the camera this many metres from its centre, and gone at the second distance.
const FADE: [f32; 2] = [3.0, 1.6];
/// So that the probes inside it show.
const PROBED_OPACITY: f32 = 0.3;
/// The figure and the drone are drawn at the default sizes, and scaled from those.
const FIGURE_SIZE: Vec3 = Vec3::new(0.68, 1.76, 0.68);
const DRONE_SIZE: Vec3 = Vec3::new(0.8, 0.24, 0.8);
const ROTOR_RADIANS_A_SECOND: f32 = 47.0;

/// The fixed scenery, with everything that moves as `viewer` sees it.
pub fn scene(fixed: &Scene, game: &Game, viewer: &Player) -> Scene {
    let mut scene = fixed.clone();
    scene.seconds = game.stage.time.as_secs_f32();
    scenery::animate(&mut scene, &game.stage.level, game.stage.time, viewer.run.next);
    scene.water_above = game.stage.world.water_surface(viewer.camera.position);
    if scene.water_above.is_some() {
        scenery::water_from_below(&mut scene, &game.stage.level);
    }
    let spin = scene.seconds * ROTOR_RADIANS_A_SECOND;
    for player in &game.players {
        let color = PLAYER_COLORS[player.id.index()];
        let opacity =
            |pawn: Pawn| if player.id == viewer.id && pawn == viewer.pawn { own_opacity(viewer) } else { 1.0 };
        if player.has_used(Pawn::Drone) {
            let scale = Affine3A::from_scale(Vec3::from(player.drone.settings().size) / DRONE_SIZE);
            scene.faded(opacity(Pawn::Drone), |scene| {
                drone::draw(scene, place(player.drone.pose()) * scale, color, spin)
            });
        }
        if player.has_used(Pawn::Character) {
            scene.faded(opacity(Pawn::Character), |scene| figure_of(&player.walker, color).draw(scene));
        }
    }
    for guard in &game.guards {
        figure_of(&guard.walker, GUARD_COLOR).draw(&mut scene);
        health_bar(&mut scene, &guard.walker, viewer.camera.yaw);
    }
    if let Some(probes) = viewer.probes.as_ref().filter(|_| viewer.pawn == Pawn::Character) {
        probes::draw(&mut scene, probes, &viewer.walker.character);
    }
    scene
}

/// A pawn fades as the camera comes close, as when the ground pushes it in on looking up, or it would fill the view.
fn own_opacity(viewer: &Player) -> f32 {
    let [whole, gone] = FADE;
    let distance = viewer.position().distance(viewer.camera.position.into());
    let most = if viewer.probes.is_some() && viewer.pawn == Pawn::Character { PROBED_OPACITY } else { 1.0 };
    ((distance - gone) / (whole - gone)).clamp(0.0, most)
}

/// Over the head of one who is hurt, facing a camera with that yaw.
fn health_bar(scene: &mut Scene, walker: &Walker, yaw: f32) {
    let character = &walker.character;
    let share = character.combat().health() / character.settings().combat.max_health;
    if share < 1.0 {
        let bar = place(Pose { yaw, ..Pose::at(character.pose().position) })
            * at(0.0, character.body().height() / 2.0 + 0.25, 0.0);
        scene.add(Shape::Cube, bar, [1.04, 0.12, 0.01], Paint::rgb(common::CARBON).glow(1.0));
        scene.add(
            Shape::Cube,
            bar * at((share - 1.0) / 2.0, 0.0, 0.01),
            [share.max(0.001), 0.08, 0.01],
            Paint::rgb(HURT_COLOR).glow(1.0),
        );
    }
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
        _ if character.body().is_crouched() => Act::Crouch,
        _ => Act::Walk,
    };
    let settings = character.settings();
    let size = Vec3::new(2.0 * settings.radius, settings.height, 2.0 * settings.radius);
    // The figure's origin is the centre of a standing body.
    let standing = at(0.0, (settings.height - character.body().height()) / 2.0, 0.0);
    Figure {
        body: place(Pose { pitch: 0.0, ..pose }) * standing * Affine3A::from_scale(size / FIGURE_SIZE),
        color: if walker.is_reeling() { HURT_COLOR } else { color },
        act,
        travelled: walker.travelled,
        speed: Vec3::from(character.velocity()).length(),
        head_pitch: pose.pitch.to_radians(),
    }
}
