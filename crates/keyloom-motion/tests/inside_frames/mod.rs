//! Scripts whose input changes inside frames, for the drone's tests and the character's. Both mappings have these keys.

use std::fmt::Write;

use glam::Vec3;
use proptest::prelude::*;

/// The reference comes first.
pub const RATES: [u32; 8] = [240, 20, 24, 30, 47, 60, 75, 144];

/// W is held for four seconds, with these lines at every `period` milliseconds, each after its own delay.
fn repeated(period: usize, lines: &[(usize, &str)]) -> String {
    let mut script = String::from("0ms press w\n");
    for start in (7..3800).step_by(period) {
        for (delay, line) in lines {
            writeln!(script, "{}ms {line}", start + delay).unwrap();
        }
    }
    script + "4s end"
}

pub fn scripts() -> [(&'static str, String); 6] {
    [
        ("taps of D", repeated(150, &[(0, "press d"), (33, "release d")])),
        ("taps shorter than a step", repeated(103, &[(0, "press d"), (3, "release d")])),
        (
            "flicks out and back",
            repeated(200, &[(0, "move mouse.motion 900 100"), (31, "move mouse.motion -880 -100")]),
        ),
        ("a steady mouse", repeated(2, &[(0, "move mouse.motion 3 0")])),
        (
            "a look stick",
            repeated(
                310,
                &[
                    (0, "set pad.right_stick 1 0.2"),
                    (137, "set pad.right_stick -0.5 0"),
                    (171, "set pad.right_stick 0 0"),
                ],
            ),
        ),
        ("nudges of a look stick", repeated(100, &[(0, "set pad.right_stick 1 0"), (29, "set pad.right_stick 0 0")])),
    ]
}

/// Two seconds of keys, sticks and mouse under a held W, a change every few milliseconds.
pub fn random_script() -> impl Strategy<Value = String> {
    let key = prop::sample::select(vec!["a", "d", "s", "space", "left_shift", "e"]);
    let line = prop_oneof![
        (any::<bool>(), key).prop_map(|(is_down, key)| format!("{} {key}", if is_down { "press" } else { "release" })),
        (-300..300, -60..60).prop_map(|(x, y)| format!("move mouse.motion {x} {y}")),
        (-1f32..1.0, -1f32..1.0).prop_map(|(x, y)| format!("set pad.right_stick {x:.2} {y:.2}")),
        (-1f32..1.0, -1f32..1.0).prop_map(|(x, y)| format!("set pad.left_stick {x:.2} {y:.2}")),
    ];
    prop::collection::vec((0..2_000_000_u32, line), 100).prop_map(|mut lines| {
        lines.sort();
        let timed = lines.iter().map(|(micros, line)| format!("{}.{:03}ms {line}\n", micros / 1000, micros % 1000));
        format!("0ms press w\n{}2s end", timed.collect::<String>())
    })
}

/// Each has two opposite keys change at one instant, one after the other.
pub const OPPOSITE_KEYS: [&str; 4] = [
    "0ms press w\n0ms press s\n1s end",
    "107ms press w\n107ms press s\n513ms release w\n513ms release s\n1s end",
    "107ms press a\n107ms press d\n109ms release d\n109ms release a\n1s end",
    "107ms press w\n107ms press s\n200ms press a\n200ms press d\n300ms release a\n300ms release d\n1s end",
];

/// `path` gives the time in seconds and the position after each frame at a rate. They are compared at whole seconds.
#[track_caller]
pub fn assert_same_path(name: &str, path: impl Fn(u32) -> Vec<(f64, Vec3)>) {
    let reference = path(RATES[0]);
    let travelled: f32 = reference.windows(2).map(|pair| pair[0].1.distance(pair[1].1)).sum();
    let at_seconds = |path: Vec<(f64, Vec3)>| -> Vec<Vec3> {
        path.into_iter().filter(|(time, _)| (time - time.round()).abs() < 1.0e-6).map(|(_, place)| place).collect()
    };
    let reference = at_seconds(reference);
    assert!(travelled > 0.5 && reference.len() >= 2, "{name} goes nowhere");
    for &rate in &RATES[1..] {
        let places = at_seconds(path(rate));
        assert_eq!(places.len(), reference.len());
        let apart = places.iter().zip(&reference).map(|(a, b)| a.distance(*b)).fold(0.0, f32::max);
        println!("{name} at {rate} fps: {:.4}% of the distance", 100.0 * apart / travelled);
        assert!(apart < 0.0005 * travelled, "{name} at {rate} fps is {apart} m apart in {travelled} m");
    }
}
