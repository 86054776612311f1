//! Random scripts, as text, so that a failure can be pasted into a file.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::Text;

const BUTTONS: [&str; 8] = ["a", "b", "c", "left_ctrl", "left_shift", "right_shift", "pad.south", "pad2.south"];

/// Lets go of everything that a random script may have left held or hidden.
pub const LET_GO: &str = "release a; release b; release c; release left_ctrl; release left_shift; release right_shift; \
    release pad.south; release pad2.south; set pad.left_stick 0 0; set pad2.left_stick 0 0; set pad.right_trigger 0; \
    set pad.hat_1 0 0; set pad.axis_0 0; set pad2.axis_0 0; lift 0; lift 1; lift 2; \
    set my.pedal 0; inject a0 stop; inject a2 stop; time_scale 1; pause off";

fn line() -> impl Strategy<Value = String> {
    let button = || select(&BUTTONS[..]);
    let level = || select(&[0.0, 0.0, 0.1, 0.45, -0.7, 1.0][..]);
    let rare = [
        "focus lost",
        "focus gained",
        "focus gained",
        "disconnect pad",
        "disconnect pad2",
        "disconnect keyboard",
        "held a",
        "connect pad 1:2",
        "connect pad2 1:2",
        "connect pad2 3:4",
        "gravity pad 0 0 1",
        "disconnect touch",
        "label b a",
        "label b b",
        "label a a",
        "set my.pedal 1",
        "set my.pedal 0",
        "pause on",
        "pause off",
        "ui keyboard",
        "ui none",
        "time_scale 0.3",
        "reset a1",
        "inject a0 1",
        "inject a0 stop",
        "inject a2 -0.8",
        "inject a2 stop",
        "capture on",
        "capture off",
        "capture off",
    ];
    prop_oneof![
        6 => button().prop_map(|button| format!("press {button}")),
        5 => button().prop_map(|button| format!("release {button}")),
        2 => (select(&["pad", "pad2"][..]), level(), level()).prop_map(|(pad, x, y)| format!("set {pad}.left_stick {x} {y}")),
        1 => level().prop_map(|at: f64| format!("set pad.right_trigger {}", at.abs())),
        2 => (-9..9, -9..9).prop_map(|(x, y)| format!("move mouse.motion {x} {y}")),
        1 => (0..9).prop_map(|x| format!("set mouse.position {x} 0")),
        1 => level().prop_map(|by| format!("move mouse.wheel {by}")),
        1 => (level(), level()).prop_map(|(x, y)| format!("set pad.hat_1 {x} {y}")),
        1 => (select(&["pad", "pad2"][..]), level()).prop_map(|(pad, at)| format!("set {pad}.axis_0 {at}")),
        1 => (-9..9, -9..9).prop_map(|(yaw, roll)| format!("move pad.gyro {yaw} 1 {roll}")),
        3 => (0..3, 0..100, 0..100).prop_map(|(finger, x, y)| format!("touch {finger} {x} {y}")),
        1 => (0..3, select(&["", " canceled"][..])).prop_map(|(finger, how)| format!("lift {finger}{how}")),
        3 => (select(&["add", "remove"][..]), 0..3).prop_map(|(verb, context)| format!("context {verb} c{context}")),
        2 => select(rare.to_vec()).prop_map(str::to_owned),
    ]
}

/// Times are multiples of 10 ms, so that they often meet one another, deadlines and the ends of frames. After the
/// last line come those of `closing`, and then 1.5 seconds of quiet.
pub fn script(closing: &'static str) -> impl Strategy<Value = Text> {
    vec((select(&[0, 0, 10, 10, 20, 30, 50][..]), line()), 1..40).prop_map(move |lines| {
        let mut time = 0;
        let mut text = "0ms window 100 100\n0ms connect pad 1:2\n".to_owned();
        let closing = closing.split(';').filter(|line| !line.is_empty()).map(|line| (0, line.trim().to_owned()));
        for (gap, line) in lines.into_iter().chain(closing).chain([(1500, "end".to_owned())]) {
            time += gap;
            text += &format!("{time}ms {line}\n");
        }
        Text(text)
    })
}
