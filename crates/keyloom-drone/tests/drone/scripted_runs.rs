//! From device events, through the shipped mapping and the callbacks, to the flight.

use std::fmt::Write;
use std::time::Duration;

use keyloom::{Callbacks, Harness, Mapping};
use keyloom_drone::{DroneActions, MAPPING};

use crate::rig::*;

/// Calls `seen` with the time after each frame.
fn play(settings: &str, script: &str, rate: u32, mut seen: impl FnMut(Duration, &Rig)) -> Rig {
    let map = Mapping::from_toml(MAPPING).unwrap();
    assert!(map.warnings().is_empty());
    let mut callbacks = Callbacks::<Rig>::new();
    DroneActions::new(&map).unwrap().bind(&mut callbacks, |rig| &mut rig.intent);
    let mut rig = Rig::new(settings, [0.0, 2.0, 0.0], [floor()]);
    Harness::new(&map).script(script).fps(rate).run_with(|input, dt| {
        callbacks.dispatch(input, &mut rig);
        rig.update(dt);
        seen(input.now(), &rig);
    });
    rig
}

fn after(script: &str, rate: u32) -> Rig {
    play(HOVER, script, rate, |_, _| {})
}

const TOUR: &str = "
    0ms    press w
    1s     move mouse.motion 900 -100
    2s     release w
    2s     press space
    2500ms release space
    2500ms press e
    3s     release e
    4s     set pad.left_stick -1 0
    4s     set pad.right_stick 0.575 0
    5s     disconnect pad
    5s     press left_shift
    7s     focus lost
    8s     end";

#[test]
fn a_tour_in_each_style() {
    for style in ["free", "tilt"] {
        let mut log = String::from("  ms       x      y      z     yaw  pitch   roll\n");
        play(&format!("style = '{style}'"), TOUR, 60, |time, rig| {
            if time.as_millis().is_multiple_of(500) {
                let pose = rig.pose();
                let [x, y, z, yaw, pitch, roll] = [pose.position, [pose.yaw, pose.pitch, pose.roll]]
                    .as_flattened()
                    .first_chunk()
                    .unwrap()
                    .map(|number| (number * 10.0).round() / 10.0 + 0.0);
                let ground = if rig.drone.is_grounded() { "  grounded" } else { "" };
                let millis = time.as_millis();
                writeln!(log, "{millis:4}  {x:6.1} {y:6.1} {z:6.1}  {yaw:6.1} {pitch:6.1} {roll:6.1}{ground}").unwrap();
            }
        });
        insta::assert_snapshot!(style, log);
    }
}

#[test]
fn each_control_moves_it_its_own_way() {
    for (controls, velocity) in [
        (["press w", "set pad.left_stick 0 1"], [0.0, 0.0, -10.0]),
        (["press s", "set pad.left_stick 0 -1"], [0.0, 0.0, 10.0]),
        (["press d", "set pad.left_stick 1 0"], [10.0, 0.0, 0.0]),
        (["press a", "set pad.left_stick -1 0"], [-10.0, 0.0, 0.0]),
        (["press space", "set pad.right_trigger 1"], [0.0, 6.0, 0.0]),
        (["press left_shift", "set pad.left_trigger 1"], [0.0, -6.0, 0.0]),
    ] {
        for control in controls {
            near3(after(&format!("0ms {control}\n200ms end"), 60).velocity() / 0.5034, velocity, 0.01);
        }
    }
    for (control, roll) in [("e", 60.0), ("q", -60.0), ("pad.right_bumper", 60.0), ("pad.left_bumper", -60.0)] {
        near(after(&format!("0ms press {control}\n500ms end"), 60).pose().roll, roll, 0.6);
    }
}

#[test]
fn presses_inside_frames_give_the_same_flight_at_any_frame_rate() {
    let script = "7ms press w\n13ms release w\n119ms press d\n301ms press e\n422ms release e\n561ms release d\n2s end";
    let reference = after(script, 240).position();
    assert!(reference.z < -0.01 && reference.x > 3.0);
    for rate in [30, 60, 144] {
        near3(after(script, rate).position(), reference.into(), 1e-3);
    }
}

#[test]
fn a_change_of_direction_inside_a_frame_acts_at_its_own_time() {
    for script in [
        "10ms press w\n530ms press d\n1030ms release w\n1295ms release d\n2s end",
        "5ms set pad.left_stick 0 1\n430ms set pad.left_stick 1 0\n830ms set pad.left_stick -0.5 0\n2s end",
        "0ms press w\n505ms press d\n525ms press e\n905ms release e\n925ms release w\n2s end",
    ] {
        let reference = after(script, 240).position();
        for rate in [30, 60, 144] {
            near3(after(script, rate).position(), reference.into(), 1e-3);
        }
    }
}

#[test]
fn half_a_stick_is_half_the_speed_and_drift_is_none() {
    near3(after("0ms set pad.left_stick 0 0.5\n3s end", 60).velocity(), [0.0, 0.0, -5.0], 0.01);
    near3(after("0ms set pad.left_stick 0.1 0.1\n1s end", 60).velocity(), [0.0; 3], 0.0);
}

#[test]
fn look_from_a_mouse_or_a_stick_adds_up_at_any_frame_rate() {
    let script = "0ms set pad.right_stick 1 0\n3ms move mouse.motion 100 50\n4ms move mouse.motion 100 0\n\
                  500ms set pad.right_stick 0 0\n1s end";
    for rate in [30, 60, 144, 240] {
        let pose = after(script, rate).pose();
        near3([pose.yaw, pose.pitch, pose.roll], [110.0, 5.0, 0.0], 0.01);
    }
}

#[test]
fn a_mapping_without_the_actions_is_an_error_that_names_one() {
    let map = Mapping::from_toml("[actions]\nmove = 'axis3d'\nlook = 'axis2d'\nroll = 'bool'").unwrap();
    assert!(DroneActions::new(&map).unwrap_err().to_string().contains("roll"));
}
