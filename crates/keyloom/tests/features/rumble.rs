//! What a pad's motors are told.

use std::time::Duration;

use keyloom::{DeviceEvent, Input, InputState, Key, Mapping, Motors, PadButton, PadId, PlayerDevice, Players, Rumble};

const PAD: PadId = PadId(0);
const OFF: [f32; 2] = [0.0; 2];
const FULL: [f32; 2] = [1.0; 2];

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

#[derive(Default)]
struct Orders(Vec<(PadId, [f32; 2], Duration)>);

impl Motors for Orders {
    fn set_motors(&mut self, pad: PadId, strength: [f32; 2], length: Duration) {
        self.0.push((pad, strength, length));
    }
}

struct Rig {
    input: Input,
    rumble: Rumble,
}

impl Rig {
    fn with_pad_in_hand() -> Self {
        let mut input = Input::new(&Mapping::from_toml("").unwrap());
        input.handle(DeviceEvent::press(PadButton::South));
        input.update(ms(10));
        Self { input, rumble: Rumble::new() }
    }

    fn play(&mut self, strength: [f32; 2], length: u64) {
        self.rumble.play(&self.input, strength, ms(length));
    }

    /// What the motors are told after this many milliseconds.
    fn after(&mut self, time: u64) -> Vec<([f32; 2], u128)> {
        self.input.update(ms(time));
        let mut orders = Orders::default();
        self.rumble.update(&self.input, &mut orders);
        orders.0.iter().map(|&(_, strength, length)| (strength, length.as_millis())).collect()
    }
}

#[test]
fn each_motor_takes_the_strongest_effect_until_that_ends() {
    let mut rig = Rig::with_pad_in_hand();
    rig.play([1.0, 0.0], 100);
    rig.play([0.25, 0.5], 300);
    assert_eq!(rig.after(0), [([1.0, 0.5], 300)]);
    assert_eq!(rig.after(50), []);
    assert_eq!(rig.after(50), [([0.25, 0.5], 200)]);
    assert_eq!(rig.after(200), [(OFF, 0)]);
    assert_eq!(rig.after(200), []);
}

#[test]
fn an_endless_effect_is_renewed_and_so_ends_with_the_game() {
    let mut rig = Rig::with_pad_in_hand();
    rig.rumble.play(&rig.input, FULL, Duration::MAX);
    assert_eq!(rig.after(0), [(FULL, 500)]);
    assert_eq!(rig.after(200), []);
    assert_eq!(rig.after(100), [(FULL, 500)]);
}

#[test]
fn a_pause_or_a_loss_of_focus_ends_it_for_good() {
    let pause: fn(&mut Input, bool) = Input::set_paused;
    let unfocus: fn(&mut Input, bool) =
        |input, is_lost| input.handle(if is_lost { DeviceEvent::FocusLost } else { DeviceEvent::FocusGained });
    for interrupt in [pause, unfocus] {
        let mut rig = Rig::with_pad_in_hand();
        rig.play(FULL, 400);
        rig.after(0);
        interrupt(&mut rig.input, true);
        assert_eq!(rig.after(10), [(OFF, 0)]);
        rig.play(FULL, 400);
        interrupt(&mut rig.input, false);
        assert_eq!(rig.after(10), []);
        rig.play(FULL, 400);
        assert_eq!(rig.after(0), [(FULL, 400)]);
    }
}

#[test]
fn the_players_gain_scales_it_at_once() {
    let mut rig = Rig::with_pad_in_hand();
    rig.rumble.set_gain(0.5);
    rig.play([7.0, f32::NAN], 400);
    assert_eq!(rig.after(0), [([0.5, 0.0], 400)]);
    rig.rumble.set_gain(-1.0);
    assert_eq!(rig.rumble.gain(), 0.0);
    assert_eq!(rig.after(100), [(OFF, 300)]);
    assert_eq!(rig.after(100), []);
}

#[test]
fn a_rollback_plays_nothing_again() {
    for frames_since in [1, 9] {
        let mut rig = Rig::with_pad_in_hand();
        let mut before = InputState::default();
        rig.input.save_state(&mut before);
        let run = |rig: &mut Rig| {
            rig.input.update(ms(20));
            rig.play(FULL, 100);
            (0..frames_since).flat_map(|_| rig.after(20)).count()
        };
        assert_ne!(run(&mut rig), 0);
        rig.input.restore_state(&before);
        assert_eq!(run(&mut rig), 0);
    }
}

#[test]
fn it_serves_a_new_input_too() {
    let mut rig = Rig::with_pad_in_hand();
    rig.after(60_000);
    rig.play(FULL, 400);
    rig.after(0);
    rig.input = Rig::with_pad_in_hand().input;
    rig.play([0.5; 2], 100);
    assert_eq!(rig.after(0), [([0.5; 2], 100)]);
}

#[test]
fn a_pad_that_is_laid_aside_is_still_unless_it_is_named() {
    let mut rig = Rig::with_pad_in_hand();
    rig.input.handle(DeviceEvent::press(Key::W));
    rig.after(10);
    rig.play(FULL, 100);
    assert_eq!(rig.after(0), []);
    rig.rumble.play_on(&rig.input, PAD, FULL, ms(100));
    assert_eq!(rig.after(0), [(FULL, 100)]);
}

#[test]
fn each_player_feels_only_their_own() {
    let mut players = Players::new(&Mapping::from_toml("").unwrap());
    let ids = [0, 1].map(|pad| {
        let player = players.add();
        players.assign(player, PlayerDevice::Pad(PadId(pad)));
        players.handle(DeviceEvent::Press(keyloom::Button::Pad(PadId(pad), PadButton::South)));
        player
    });
    players.update(ms(10));
    let mut rumble = Rumble::new();
    let mut orders = Orders::default();
    rumble.play(&players[ids[1]], FULL, ms(100));
    rumble.update(&players[ids[1]], &mut orders);
    assert_eq!(orders.0, [(PadId(1), FULL, ms(100))]);
}
