//! winit's touches, as they reach a sink.

use keyloom::DeviceEvent::{self, FocusGained, FocusLost, Lift, Touch, TouchCanceled, WindowSize};
use keyloom::FingerId;
use keyloom_winit::WinitAdapter;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::TouchPhase::{self, Cancelled, Ended, Moved, Started};
use winit::event::{DeviceId, WindowEvent};

const FINGER: FingerId = FingerId(7);

fn touch(phase: TouchPhase, x: f64) -> WindowEvent {
    let location = PhysicalPosition::new(x, 30.0);
    WindowEvent::Touch(winit::event::Touch { device_id: DeviceId::dummy(), phase, location, force: None, id: FINGER.0 })
}

fn translate(mut adapter: WinitAdapter, events: &[WindowEvent]) -> Vec<DeviceEvent> {
    let mut sent = Vec::new();
    for event in events {
        adapter.window_event(event, &mut |event| sent.push(event));
    }
    sent
}

#[test]
fn touches_are_in_logical_pixels_and_an_end_has_its_last_move() {
    let mut adapter = WinitAdapter::new();
    adapter.set_window(PhysicalSize::new(2400, 1200), 3.0);
    let sent = translate(adapter, &[touch(Started, 300.0), touch(Moved, 300.0), touch(Ended, 600.0)]);
    assert_eq!(
        sent,
        [WindowSize([800.0, 400.0]), Touch(FINGER, [100.0, 10.0]), Touch(FINGER, [200.0, 10.0]), Lift(FINGER)]
    );
}

#[test]
fn a_new_size_goes_out_with_the_next_touch() {
    let resized = |width| WindowEvent::Resized(PhysicalSize::new(width, 600));
    assert_eq!(translate(WinitAdapter::new(), &[resized(800)]), []);
    let events = [resized(800), touch(Started, 1.0), touch(Cancelled, 1.0), resized(900), touch(Started, 1.0)];
    let down = Touch(FINGER, [1.0, 30.0]);
    let expected = [WindowSize([800.0, 600.0]), down, TouchCanceled(FINGER), WindowSize([900.0, 600.0]), down];
    assert_eq!(translate(WinitAdapter::new(), &events), expected);
}

#[test]
fn a_finger_that_outlasts_the_focus_does_not_land_again() {
    let [lost, gained] = [false, true].map(WindowEvent::Focused);
    let sent =
        translate(WinitAdapter::new(), &[touch(Started, 1.0), lost, gained, touch(Moved, 2.0), touch(Ended, 2.0)]);
    assert_eq!(sent, [Touch(FINGER, [1.0, 30.0]), FocusLost, FocusGained]);
}

#[test]
fn a_second_start_cancels_the_first() {
    let sent = translate(WinitAdapter::new(), &[touch(Started, 1.0), touch(Started, 2.0)]);
    assert_eq!(sent, [Touch(FINGER, [1.0, 30.0]), TouchCanceled(FINGER), Touch(FINGER, [2.0, 30.0])]);
}
