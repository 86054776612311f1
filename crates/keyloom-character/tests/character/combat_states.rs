use std::time::Duration;

use keyloom_character::{Combat, CombatSettings, Mode, State};

use crate::rig::*;

fn combat() -> Combat {
    Combat::new(CombatSettings::default()).unwrap()
}

fn after(combat: &mut Combat, millis: u64) -> (State, f32) {
    combat.update(Duration::from_millis(millis));
    (combat.state(), combat.stamina())
}

#[test]
fn a_dash_drains_one_a_second_and_idle_restores_half() {
    let mut combat = combat();
    combat.press_dash();
    assert_eq!(after(&mut combat, 4000), (State::Dash, 6.0));
    combat.release_dash();
    assert_eq!(after(&mut combat, 2000), (State::Idle, 7.0));
    assert_eq!(after(&mut combat, 60_000), (State::Idle, 10.0));
    combat.press_dash();
    assert_eq!(after(&mut combat, 12_000), (State::Idle, 1.0));
}

#[test]
fn a_roll_costs_a_fifth_and_needs_more_than_that() {
    let mut combat = combat();
    for stamina in [8.0, 6.0, 4.0, 2.0] {
        assert!(combat.roll() && !combat.roll());
        assert_eq!(after(&mut combat, 700), (State::Idle, stamina));
    }
    assert!(!combat.roll());
    after(&mut combat, 10);
    assert!(combat.roll());
}

#[test]
fn a_roll_cuts_an_attack_short_but_not_a_special() {
    let mut combat = combat();
    assert!(combat.attack() && !combat.special() && combat.roll() && !combat.attack());
    after(&mut combat, 700);
    assert!(combat.special() && !combat.roll() && !combat.attack());
    assert_eq!((after(&mut combat, 999).0, after(&mut combat, 1).0), (State::Special, State::Idle));
}

#[test]
fn a_roll_takes_no_damage() {
    let mut combat = combat();
    assert!(combat.damage(30.0) && combat.roll() && !combat.damage(30.0));
    assert_eq!(combat.health(), 70.0);
    after(&mut combat, 700);
    combat.heal(f32::NAN);
    assert!(!combat.damage(f32::NAN) && !combat.damage(-5.0) && combat.health() == 70.0);
    assert!(combat.damage(500.0) && combat.health() == 0.0);
    combat.heal(500.0);
    assert_eq!(combat.health(), 100.0);
}

#[test]
fn dash_pressed_or_released_in_a_timed_state_takes_effect_when_it_ends() {
    for (begin, state) in [(Combat::roll as fn(&mut Combat) -> bool, State::Roll), (Combat::attack, State::Attack)] {
        for (before, during, ends_in) in
            [(true, true, State::Dash), (true, false, State::Idle), (false, true, State::Dash)]
        {
            let mut combat = combat();
            if before {
                combat.press_dash();
            }
            begin(&mut combat);
            match (before, during) {
                (false, true) => combat.press_dash(),
                (true, false) => combat.release_dash(),
                _ => {}
            }
            assert_eq!((after(&mut combat, 400).0, after(&mut combat, 400).0), (state, ends_in));
        }
    }
}

#[test]
fn a_dash_doubles_the_speed_and_at_zero_waits_to_be_pressed_again() {
    let mut rig = Rig::on_floor();
    near(rig.dash(true).go(IDLE, 8.0).stamina(), 2.0, 0.01);
    near(rig.go(FORWARD, 1.0).velocity().length(), 6.0, 1e-3);
    near(rig.go(FORWARD, 3.0).velocity().length(), 3.0, 1e-3);
    near(rig.stamina(), 1.0, 0.01);
    assert_eq!((rig.state(), rig.dash(false).dash(true).state()), (State::Idle, State::Dash));
}

#[test]
fn a_roll_turns_at_once_to_the_last_move_from_the_cameras_yaw() {
    let mut rig = Rig::on_floor();
    let start = rig.go(RIGHT, 0.5).go(IDLE, 0.5).position();
    near(rig.ask(|intent| intent.look = [-180.0, 0.0]).roll().yaw(), -90.0, 1e-3);
    near3(rig.go(FORWARD, 0.7).position() - start, [-3.5, 0.0, 0.0], 0.02);
    assert_eq!(rig.state(), State::Idle);
}

#[test]
fn a_roll_out_of_a_dash_is_faster_but_no_longer() {
    let mut rig = Rig::on_floor();
    rig.rate = 120;
    assert_eq!(rig.dash(true).roll().go(IDLE, 0.53).state(), State::Roll);
    assert_eq!(rig.go(IDLE, 0.01).state(), State::Dash);
    near(rig.position().z, -3.5, 0.02);
}

#[test]
fn there_is_no_roll_while_falling() {
    let mut rig = Rig::on_floor();
    assert_eq!((rig.jump().roll().state(), rig.stamina()), (State::Idle, 10.0));
}

#[test]
fn there_is_no_jump_in_a_roll_attack_or_special() {
    assert_eq!(Rig::on_floor().roll().jump().mode(), Mode::Walking);
    assert_eq!(Rig::on_floor().ask(|intent| intent.attack = true).jump().mode(), Mode::Walking);
    assert_eq!(Rig::on_floor().ask(|intent| intent.special = true).jump().mode(), Mode::Walking);
}

#[test]
fn there_is_no_walking_during_an_attack() {
    let mut rig = Rig::on_floor();
    assert_eq!(rig.ask(|intent| intent.attack = true).go(FORWARD, 0.5).position().z, 0.0);
    near(rig.go(FORWARD, 0.5).velocity().z, -3.0, 1e-3);
}

#[test]
fn a_dash_is_free_where_it_adds_no_speed() {
    let pool = keyloom_motion::Water::new([0.0; 3], [90.0; 3]);
    let mut swimmer = Rig::new("", [0.0; 3], [], &[pool]);
    let mut flier = Rig::in_the_air();
    let mut climber = Rig::with([block(0.5, 50.0)]);
    flier.ask(|intent| intent.fly = true);
    climber.ask(|intent| intent.climb = true);
    for (rig, mode) in [(&mut swimmer, "swimming"), (&mut flier, "flying"), (&mut climber, "climbing")] {
        rig.go(FORWARD, 0.1).dash(true).go(FORWARD, 2.0);
        assert_eq!((rig.mode().name(), rig.stamina()), (mode, 10.0));
    }
    near(flier.ask(|intent| intent.fly = true).go(FORWARD, 1.0).stamina(), 9.0, 0.01);
}
