//! Real key presses keep their lengths in a window whose frames are far longer than they are.

use crate::desktop::Desktop;
use crate::run::Folder;

const TAPS: usize = 9;

#[test]
fn taps_inside_long_frames_are_traced_with_their_own_lengths() {
    let Some(desktop) = Desktop::start() else { return };
    let folder = Folder::with(&[]);
    let Some(mut window) = desktop.open(&folder, "--fps 4 --trace taps.trace") else { return };
    window.send(&["keydown e sleep 0.04 keyup e sleep 0.03"; TAPS].join(" "));
    window.quit();

    let trace = folder.read("taps.trace");
    let times = |kind: &str| -> Vec<f64> {
        let lines = trace.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
        lines.filter(|words| words[2..4] == ["roll", kind]).map(|words| words[0].parse().unwrap()).collect()
    };
    let mut lengths: Vec<_> = times("completed").iter().zip(times("started")).map(|(end, start)| end - start).collect();
    assert_eq!(lengths.len(), TAPS, "{trace}");
    lengths.sort_by(f64::total_cmp);
    // A slow machine can only make a tap longer. With no times, each would last no frame or a whole one.
    assert!((38.0..250.0).contains(&lengths[TAPS / 2]), "{lengths:?}");
}
