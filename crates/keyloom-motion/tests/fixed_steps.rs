//! Time is cut into the same steps at any frame rate.

use std::time::Duration;

use keyloom_motion::{Axes, Stepper, Tick, Timeline, ease, ease_angle};

fn ticks(stepper: &mut Stepper, millis: u64, earlier: &mut Timeline<char>, look: [f32; 2]) -> Vec<Tick<char>> {
    let mut ticks = Vec::new();
    stepper.run(Duration::from_millis(millis), earlier, 'z', look, |tick| ticks.push(tick));
    ticks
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
fn earlier_controls_get_their_own_steps_once() {
    use Tick::{Controls, Step};
    let (mut stepper, mut earlier) = (Stepper::default(), Timeline::default());
    earlier.held_until('a', Duration::from_millis(17));
    assert_eq!(ticks(&mut stepper, 25, &mut earlier, [0.0; 2]), [Controls('a'), Step, Controls('z'), Step, Step]);
    assert_eq!(ticks(&mut stepper, 8, &mut earlier, [0.0; 2]), [Controls('z'), Step]);
}

#[test]
fn a_new_turn_comes_first_and_a_continuing_one_is_spread() {
    use Tick::{Controls, Look, Step};
    let (mut stepper, mut none) = (Stepper::default(), Timeline::default());
    assert_eq!(ticks(&mut stepper, 8, &mut none, [4.0, 0.0]), [Look([4.0, 0.0]), Controls('z'), Step]);
    assert_eq!(
        ticks(&mut stepper, 8, &mut none, [4.0, 0.0]),
        [Controls('z'), Look([2.0, 0.0]), Step, Look([2.0, 0.0])]
    );
    assert_eq!(ticks(&mut stepper, 1, &mut none, [4.0, 0.0]), [Look([4.0, 0.0]), Controls('z')]);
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
