//! The JSON line that is printed for a frame.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

use crate::game::Player;
use crate::pawn::Pawn;

#[derive(Serialize)]
struct FrameReport {
    time_ms: f64,
    position: [f32; 3],
    velocity: [f32; 3],
    yaw: f32,
    pitch: f32,
    roll: f32,
    grounded: bool,
    #[serde(flatten)]
    character: Option<CharacterReport>,
}

#[derive(Serialize)]
struct CharacterReport {
    mode: &'static str,
    state: &'static str,
    stamina: f32,
    health: f32,
}

pub fn write_frame(out: &mut impl Write, time: Duration, player: &Player) -> io::Result<()> {
    // Adding zero turns -0 into 0.
    let plain = |number: f32| number + 0.0;
    let pose = player.pose();
    let character = &player.walker.character;
    let report = FrameReport {
        time_ms: time.as_nanos() as f64 / 1e6,
        position: pose.position.map(plain),
        velocity: player.velocity().map(plain),
        yaw: plain(pose.yaw),
        pitch: plain(pose.pitch),
        roll: plain(pose.roll),
        grounded: match player.pawn {
            Pawn::Drone => player.drone.is_grounded(),
            Pawn::Character => character.is_grounded(),
        },
        character: (player.pawn == Pawn::Character).then(|| CharacterReport {
            mode: character.mode().name(),
            state: character.combat().state().name(),
            stamina: character.combat().stamina(),
            health: character.combat().health(),
        }),
    };
    serde_json::to_writer(&mut *out, &report)?;
    writeln!(out)
}
