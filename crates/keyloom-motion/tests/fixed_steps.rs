//! Time is cut into the same steps at any frame rate.

use std::time::Duration;

use keyloom_motion::{Axes, Stepper, Tick, Timeline, ease, ease_angle};

fn millis(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

/// An update in brief: the controls' letters, the degrees turned right, and a bar for each step.
fn ticks(stepper: &mut Stepper, length: u64, earlier: &mut Timeline<char>, look: [f32; 2]) -> String {
    let mut ticks = Vec::new();
    stepper.run(millis(length), earlier, 'z', look, |tick| {
        ticks.push(match tick {
            Tick::Controls(letter) => letter.to_string(),
            Tick::Look([right, _]) => format!("{right:.1}"),
            Tick::Step { .. } => "|".to_owned(),
        });
    });
    ticks.join(" ")
}

#[test]
fn a_minute_has_the_same_steps_however_frames_are_rounded() {
    for rate in [30, 60, 144, 240] {
        let mut stepper = Stepper::default();
        let steps: u32 = (0..60 * rate).map(|_| stepper.advance(Duration::from_secs(1) / rate)).sum();
        assert_eq!(steps, 60 * Stepper::RATE, "at {rate}");
    }
}

#[test]
fn an_endless_update_is_cut_short() {
    assert_eq!(Stepper::default().advance(Duration::MAX), 5 * Stepper::RATE);
}

#[test]
fn cutting_time_at_each_step_gives_one_step_a_piece() {
    let mut stepper = Stepper::default();
    for _ in 0..1000 {
        let due = stepper.until_step();
        assert_eq!(stepper.advance(due - Duration::from_nanos(1)), 0);
        assert_eq!(stepper.advance(Duration::from_nanos(1)), 1);
    }
}

#[test]
fn earlier_controls_get_their_own_steps_once() {
    let (mut stepper, mut earlier) = (Stepper::default(), Timeline::default());
    earlier.held_until('a', millis(17));
    assert_eq!(ticks(&mut stepper, 25, &mut earlier, [0.0; 2]), "a | z | |");
    assert_eq!(ticks(&mut stepper, 8, &mut earlier, [0.0; 2]), "z |");
}

#[test]
fn a_new_turn_with_no_time_comes_first_and_a_continuing_one_is_spread() {
    let (mut stepper, mut none) = (Stepper::default(), Timeline::default());
    assert_eq!(ticks(&mut stepper, 8, &mut none, [4.0, 0.0]), "4.0 z |");
    assert_eq!(ticks(&mut stepper, 9, &mut none, [4.0, 0.0]), "z 2.0 | 2.0");
    assert_eq!(ticks(&mut stepper, 1, &mut none, [4.0, 0.0]), "z 4.0");
}

/// In 25 ms: a flick of 90 degrees at 15 ms, told first, and a degree a millisecond from 5 ms on.
fn flick_and_sweep() -> (Timeline<char>, [f32; 2]) {
    let (mut earlier, mut look) = (Timeline::default(), [0.0; 2]);
    earlier.turn(&mut look, [90.0, 0.0], millis(10), millis(10));
    earlier.turn(&mut look, [20.0, 0.0], millis(20), millis(0));
    earlier.held_until('a', millis(10));
    (earlier, look)
}

#[test]
fn timed_turns_fall_among_the_steps_and_controls() {
    let (mut earlier, look) = flick_and_sweep();
    assert_eq!(look, [110.0, 0.0]);
    assert_eq!(ticks(&mut Stepper::default(), 25, &mut earlier, look), "a | 7.5 | 2.5 90.0 z 5.8 | 4.2");
}

#[test]
fn a_look_that_the_game_has_changed_is_used_as_it_stands() {
    for (look, expected) in [([55.0, 0.0], "55.0 a | | z |"), ([0.0; 2], "a | | z |"), ([f32::NAN; 2], "a | | z |")] {
        assert_eq!(ticks(&mut Stepper::default(), 25, &mut flick_and_sweep().0, look), expected);
    }
}

#[test]
fn an_update_taken_in_two_parts_keeps_its_order() {
    let (mut rest, mut look) = flick_and_sweep();
    let (mut first, first_look) = rest.take_until(millis(7), &mut look);
    let mut stepper = Stepper::default();
    assert_eq!(ticks(&mut stepper, 18, &mut first, first_look), "a | 7.5 | 2.5 90.0 z 3.0");
    assert_eq!(ticks(&mut stepper, 7, &mut rest, look), "z 2.8 | 4.2");
}

#[test]
fn axes_keep_a_tap_for_one_step_but_not_a_release() {
    let mut axes = Axes::default();
    axes.set([f32::MAX, 0.0, 0.0]);
    axes.set([0.0; 3]);
    assert_eq!([axes.take(), axes.take()], [[0.25, 0.0, 0.0], [0.0; 3]]);
    axes.set([0.5, 0.0, 0.0]);
    axes.take();
    axes.set([0.5, 0.0, 0.0]);
    axes.set([f32::NAN, 0.0, 0.0]);
    assert_eq!(axes.take(), [0.0; 3]);
}

#[test]
fn easing_does_not_depend_on_the_step() {
    assert!(((1.0 - ease(3.0, 0.1)).powi(5) - (1.0 - ease(3.0, 0.5))).abs() < 1e-6);
    assert!((ease_angle(170.0, -150.0, 2f32.ln(), 1.0) + 170.0).abs() < 1e-3);
}
