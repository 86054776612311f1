//! Forces, impulses, launches and root motion.

use keyloom_character::OnRootMotion::{Add, Interrupt};
use keyloom_character::{Character, Event, Launch, Mode, State};

use crate::rig::*;

fn root_motion(character: &mut Character) {
    character.add_root_motion([2.0 / 60.0, 0.0, 0.0]);
}

#[test]
fn a_force_acts_for_its_update_only_at_any_frame_rate() {
    for rate in [30, 60, 144, 240, 2000] {
        for frames in [1, rate] {
            let mut rig = Rig::in_the_air();
            rig.rate = rate;
            let seconds = frames as f32 / rate as f32;
            rig.go_while(IDLE, seconds, |character| character.add_force([500.0, 0.0, 0.0]));
            near(rig.go(IDLE, 0.2).velocity().x / seconds, 5.0, 0.005);
        }
    }
}

#[test]
fn an_impulse_acts_once_and_by_the_mass() {
    for (settings, speed) in [("", 3.0), ("mass = 50", 6.0)] {
        let mut rig = Rig::new(settings, [0.0; 3], [], &[]);
        rig.rate = 1000;
        rig.character.add_impulse([300.0, 0.0, 0.0], Add);
        near(rig.go(IDLE, 0.5).velocity().x, speed, 1e-4);
    }
}

#[test]
fn a_walker_lifts_off_only_if_the_upward_part_beats_gravity() {
    for rate in [30, 144, 240] {
        for (newtons, modes) in [(970.0, &[][..]), (990.0, &["falling"])] {
            let mut rig = Rig::on_floor();
            rig.rate = rate;
            rig.go_while(IDLE, 1.0, |character| character.add_force([0.0, newtons, 0.0])).go(IDLE, 0.03);
            assert_eq!(rig.modes(), modes, "{newtons} at {rate}");
        }
    }
    for (impulse, mode) in [(5.0, Mode::Walking), (200.0, Mode::Falling)] {
        let mut rig = Rig::on_floor();
        rig.character.add_impulse([0.0, impulse, 0.0], Add);
        assert_eq!(rig.go(IDLE, 0.1).mode(), mode);
    }
}

#[test]
fn a_launch_sets_or_adds_velocity_and_starts_a_fall() {
    for (how, up, forward) in [(Launch::Set, 5.0, 0.0), (Launch::Add, 9.2, -3.0), (Launch::SetVertical, 5.0, -3.0)] {
        let mut rig = Rig::on_floor();
        rig.go(FORWARD, 1.0).jump().character.launch([1.0, 5.0, 0.0], how, Add);
        near3(rig.go(IDLE, 0.1).velocity(), [1.0, up - 0.98, forward], 1e-3);
    }
    let mut rig = Rig::on_floor();
    rig.character.launch([1.0, 5.0, 0.0], Launch::Set, Add);
    rig.character.launch([1.0, 0.0, 0.0], Launch::Add, Add);
    near3(rig.go(IDLE, 0.1).velocity(), [2.0, 4.02, 0.0], 1e-3);
    assert_eq!(rig.modes(), ["falling"]);
}

#[test]
fn root_motion_replaces_input_and_moves_exactly_its_displacement() {
    for rate in [30, 60, 144, 240] {
        let mut rig = Rig::new("braking = 10000", [0.0, STANDING, 0.0], [floor()], &[]);
        rig.rate = rate;
        let frames = rate / 2 + 1;
        rig.go_while(FORWARD, frames as f32 / rate as f32, |character| {
            character.add_root_motion([1.0 / frames as f32, 0.0, 0.0])
        });
        near3(rig.go(IDLE, 0.5).position(), [1.0, STANDING, 0.0], 0.001);
    }
}

#[test]
fn gravity_acts_on_root_motion_off_a_ledge() {
    let mut rig = Rig::new("", [0.0, STANDING, 0.0], [between([-1.0, -1.0, -1.0], [1.0, 0.0, 1.0])], &[]);
    near(rig.go_while(IDLE, 2.0, root_motion).position().x, 4.0, 0.05);
    assert!(rig.mode() == Mode::Falling && rig.feet() < -8.0);
}

#[test]
fn a_launch_adds_to_root_motion_or_interrupts_it() {
    for (choice, sideways) in [(Add, 2.0), (Interrupt, 0.0)] {
        let mut rig = Rig::on_floor();
        rig.go_while(IDLE, 0.5, root_motion).character.launch([0.0, 5.0, 3.0], Launch::Add, choice);
        near3(rig.go_while(IDLE, 0.5, root_motion).velocity(), [sideways, 0.1, 3.0], 1e-3);
        assert_eq!(rig.events.contains(&Event::RootMotionInterrupted), choice == Interrupt);
        near(rig.go(IDLE, 1.0).go_while(IDLE, 0.1, root_motion).velocity().x, 2.0, 1e-3);
    }
}

#[test]
fn a_knock_back_adds_to_a_roll_or_interrupts_it() {
    for (choice, state) in [(Add, State::Roll), (Interrupt, State::Idle)] {
        let mut rig = Rig::on_floor();
        rig.roll().go(IDLE, 0.1).character.add_impulse([800.0, 0.0, 0.0], choice);
        assert_eq!(rig.go(IDLE, 0.3).state(), state);
        near(rig.position().x, 0.52, 0.04);
        assert_eq!(rig.position().z < -2.0, choice == Add);
    }
}
