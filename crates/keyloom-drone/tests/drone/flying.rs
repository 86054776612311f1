use crate::rig::*;

#[test]
fn top_speed_is_ten_level_and_six_vertical() {
    for (movement, velocity) in
        [(FORWARD, [0.0, 0.0, -10.0]), ([0.0, 1.0, 0.0], [10.0, 0.0, 0.0]), (UP, [0.0, 6.0, 0.0])]
    {
        near3(Rig::in_the_open("").fly(movement, 3.0).velocity(), velocity, 0.01);
    }
}

#[test]
fn a_diagonal_is_no_faster_and_half_a_stick_is_half_the_speed() {
    near(Rig::in_the_open("").fly([1.0, 1.0, 0.0], 3.0).velocity().length(), 10.0, 0.01);
    near(Rig::in_the_open("").fly([0.5, 0.0, 0.0], 3.0).velocity().length(), 5.0, 0.01);
}

#[test]
fn speeding_up_and_slowing_down_have_their_own_rates() {
    let mut rig = Rig::in_the_open("gravity = 'never'\nacceleration = 4\ndeceleration = 1");
    near(rig.fly(FORWARD, 0.25).velocity().length(), 6.321, 0.01);
    near(rig.fly(FORWARD, 3.0).fly(IDLE, 1.0).velocity().length(), 3.679, 0.01);
    near(rig.fly(FORWARD, 3.0).fly([0.5, 0.0, 0.0], 1.0).velocity().length(), 6.839, 0.01);
}

#[test]
fn it_stops_dead_with_no_intent_but_creeps_with_a_little() {
    assert_eq!(Rig::in_the_open(HOVER).fly(FORWARD, 1.0).fly(IDLE, 3.0).drone.velocity(), [0.0; 3]);
    near(Rig::in_the_open(HOVER).fly([0.001, 0.0, 0.0], 3.0).velocity().z, -0.01, 1e-4);
}

#[test]
fn the_gravity_setting_says_when_it_sinks() {
    for (gravity, idle, steered) in [("when_idle", -0.4, 0.0), ("always", -0.4, -0.4), ("never", 0.0, 0.0)] {
        let settings = format!("gravity = '{gravity}'");
        near(Rig::in_the_open(&settings).fly(IDLE, 3.0).velocity().y, idle, 0.001);
        near(Rig::in_the_open(&settings).fly(FORWARD, 3.0).velocity().y, steered, 0.001);
    }
}

#[test]
fn it_settles_at_its_clearance_and_stays() {
    for (movement, seconds) in [(IDLE, 6.0), ([0.0, 0.0, -1.0], 1.0)] {
        let mut rig = Rig::new("", [0.0, 2.0, 0.0], [floor()]);
        let landed = rig.fly(movement, seconds).position();
        assert!(rig.drone.is_grounded());
        near(landed.y, 0.27, 0.005);
        assert_eq!((rig.fly(movement, 1.0).position(), rig.velocity().y), (landed, 0.0));
    }
}

#[test]
fn on_the_ground_it_has_three_tenths_of_its_speed() {
    near3(Rig::new("", [0.0, 0.2, 0.0], [floor()]).fly(FORWARD, 3.0).velocity(), [0.0, 0.0, -3.0], 0.01);
}

#[test]
fn it_lifts_off_however_it_lies() {
    let mut rig = Rig::new("level_rate = 0", [0.0, 0.5, 0.0], [floor()]);
    rig.roll(1.0, 1.5).roll(0.0, 3.0);
    assert!(rig.drone.is_grounded() && rig.pose().up()[1] < -0.99);
    assert!(rig.fly(UP, 1.0).position().y > 3.0);

    let mut rig = Rig::new("", [0.0, 0.6, 0.0], [floor()]);
    assert!(rig.look(0.0, -80.0).fly(IDLE, 1.0).drone.is_grounded());
    assert!(!rig.fly(UP, 0.5).drone.is_grounded());
}

#[test]
fn free_style_moves_along_the_body() {
    near3(Rig::in_the_open("").look(90.0, -30.0).fly(FORWARD, 3.0).velocity(), [8.66, -5.0, 0.0], 0.01);
    near3(Rig::in_the_open("").look(0.0, -30.0).fly(UP, 3.0).velocity(), [0.0, 5.196, -3.0], 0.01);
}

#[test]
fn tilt_style_leans_into_the_move_and_keeps_its_height() {
    let mut rig = Rig::in_the_open(TILT);
    let pose = rig.look(90.0, -40.0).fly([0.6, 0.8, 0.0], 3.0).pose();
    near3([pose.yaw, pose.pitch, pose.roll], [90.0, -15.0, 20.0], 0.01);
    near3(rig.velocity(), [6.0, 0.0, 8.0], 0.01);
    assert_eq!(pose.position[1], 0.0);
    let level = rig.fly(IDLE, 2.0).pose();
    assert_eq!((level.pitch, level.roll), (0.0, 0.0));

    assert_eq!(Rig::new(TILT, [0.0, 0.15, 0.0], [floor()]).fly(FORWARD, 1.0).position().y, 0.15);
}
