//! Input that changes inside frames gives every pawn the same path at any frame rate.

use crate::run::{FLAT_LEVEL, play_in};

/// Taps of D, flicks out and back, and a look stick, all under a held W.
fn script() -> String {
    let lines = [
        (0, "press d"),
        (5, "move mouse.motion 900 0"),
        (11, "set pad.right_stick 1 0"),
        (33, "release d"),
        (36, "move mouse.motion -880 0"),
        (48, "set pad.right_stick 0 0"),
    ];
    let timed =
        (7..2900).step_by(150).flat_map(|start| lines.map(|(delay, line)| format!("{}ms {line}\n", start + delay)));
    format!("0ms press w\n{}3s end", timed.collect::<String>())
}

#[test]
fn taps_flicks_and_a_look_stick_give_the_same_path() {
    for pawn in ["drone", "tilt-drone", "character"] {
        let path = |fps: u32| -> Vec<glam::Vec3> {
            let frames = play_in(FLAT_LEVEL, &format!("--pawn {pawn} --fps {fps}"), &script());
            frames.iter().map(|frame| frame.position.into()).collect()
        };
        let reference = path(240);
        let travelled: f32 = reference.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        for fps in [20, 47, 144] {
            let apart = path(fps).last().unwrap().distance(*reference.last().unwrap());
            assert!(apart < 0.0005 * travelled, "the {pawn} at {fps} fps is {apart} m apart in {travelled} m");
        }
    }
}
