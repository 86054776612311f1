use keyloom_character::{Mode, State};

use crate::rig::*;

const CROUCHED: f32 = 1.76 * 0.6;

/// Before a tunnel 1.2 m high, from 2 to 5 m ahead.
fn rig(settings: &str) -> Rig {
    Rig::new(settings, [0.0, STANDING, 0.0], [floor(), between([-9.0, 1.2, -2.0], [9.0, 5.0, -5.0])], &[])
}

fn crouch(rig: &mut Rig, held: bool) -> &mut Rig {
    rig.ask(|intent| intent.crouch = held)
}

#[test]
fn it_does_nothing_unless_it_is_enabled() {
    let mut rig = rig("");
    near(crouch(&mut rig, true).go(FORWARD, 2.0).position().z, -1.66, 0.01);
    assert!(!rig.character.body().is_crouched());
}

#[test]
fn it_goes_through_a_tunnel_slowly_and_stands_only_once_there_is_room() {
    let mut rig = rig("crouch.enabled = true");
    near(crouch(&mut rig, true).go(FORWARD, 2.0).velocity().z, -1.5, 1e-3);
    near(crouch(&mut rig, false).go(IDLE, 1.0).position().y, CROUCHED / 2.0, 0.002);
    near(rig.go(FORWARD, 2.5).feet(), 0.0, 0.002);
    near(rig.velocity().z, -3.0, 1e-3);
    assert_eq!(rig.modes(), NO_CHANGE);
}

#[test]
fn the_eyes_ease_down_and_back_up() {
    let mut rig = rig("crouch.enabled = true");
    for (held, end) in [(true, 1.53 - (1.76 - CROUCHED)), (false, 1.53)] {
        let mut eyes = Vec::new();
        crouch(&mut rig, held).go_while(IDLE, 1.0, |character| eyes.push(character.camera_mount().position[1]));
        assert!(eyes.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.16), "{eyes:?}");
        near(eyes[59], end, 0.002);
    }
}

#[test]
fn a_crouched_dash_is_no_faster_and_costs_nothing() {
    let mut rig = rig("crouch.enabled = true");
    near(crouch(&mut rig, true).dash(true).go(BACK, 1.0).velocity().z, 1.5, 1e-3);
    assert_eq!((rig.state(), rig.stamina()), (State::Dash, 10.0));
}

#[test]
fn it_stands_up_to_fly_or_climb() {
    let mut rig = Rig::new("crouch.enabled = true", [0.0, STANDING, 0.0], [floor(), block(0.5, 9.0)], &[]);
    crouch(&mut rig, true).go(IDLE, 0.5).ask(|intent| intent.climb = true).go(FORWARD, 0.5);
    assert_eq!((rig.mode().name(), rig.character.body().height()), ("climbing", 1.76));
    rig.ask(|intent| intent.fly = true).go(IDLE, 0.5);
    assert_eq!((rig.mode(), rig.character.body().height()), (Mode::Flying, 1.76));
}

#[test]
fn a_round_body_cannot_get_lower_than_its_width() {
    let mut rig = Rig::new("radius = 0.8\ncrouch.enabled = true", [0.0, STANDING, 0.0], [floor()], &[]);
    assert_eq!(crouch(&mut rig, true).go(IDLE, 0.5).character.body().height(), 1.6);
}
