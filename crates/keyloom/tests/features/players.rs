use keyloom::DeviceEvent::{PadConnected, PadDisconnected};
use keyloom::PlayerDevice::{Keyboard, Mouse, Pad};
use keyloom::PlayerEvent::{Joined, PadLost, PadReturned};
use keyloom::{Button, DeviceEvent, Key, OnConflict, PadButton, PadId, PadModel, PlayerId, Players, Stick};

use crate::{edges, mapping, ms};

const XBOX: PadModel = PadModel::new(0x045e, 1);
const SONY: PadModel = PadModel::new(0x054c, 1);

fn players() -> Players {
    Players::new(&mapping("jump = 'bool'\nwalk = 'axis1d'", "jump = ['space', 'pad.south']\nwalk = 'pad.left_stick.x'"))
}

fn south(pad: u8) -> DeviceEvent {
    DeviceEvent::Press(Button::Pad(PadId(pad), PadButton::South))
}

/// Each player's edges.
fn step(players: &mut Players, events: &[DeviceEvent]) -> Vec<String> {
    events.iter().for_each(|&event| players.handle(event));
    players.update(ms(10));
    players.iter().map(|(_, input)| edges(input).join(" ")).collect()
}

fn with_pads(models: [PadModel; 2]) -> (Players, [PlayerId; 2]) {
    let mut players = players();
    let ids = [0, 1].map(|pad| {
        players.handle(PadConnected(PadId(pad), models[usize::from(pad)]));
        let player = players.add();
        players.assign(player, Pad(PadId(pad)));
        player
    });
    (players, ids)
}

#[test]
fn each_player_hears_only_their_own_devices() {
    let (mut players, _) = with_pads([XBOX; 2]);
    assert_eq!(
        step(&mut players, &[south(1), south(2), DeviceEvent::press(Key::Space)]),
        ["", "jump:started@0 jump:triggered@0"]
    );
    assert_eq!(step(&mut players, &[DeviceEvent::FocusLost]), ["", "jump:completed@10"]);
}

#[test]
fn two_players_share_a_keyboard_with_their_own_overrides() {
    let mut players = players();
    let [first, second] = [players.add(), players.add()];
    [first, second].into_iter().for_each(|player| players.assign(player, Keyboard));
    let slot = players[second].slots().remove(0);
    players[second].rebind(&slot, Key::Enter, OnConflict::Swap).unwrap();
    assert_eq!(step(&mut players, &[DeviceEvent::press(Key::Enter)]), ["", "jump:started@0 jump:triggered@0"]);
    players.unassign(second, Keyboard);
    assert_eq!(
        step(&mut players, &[DeviceEvent::press(Key::Space)]),
        ["jump:started@10 jump:triggered@10", "jump:completed@10"]
    );
}

#[test]
fn a_press_joins_up_to_the_limit_and_fires_nothing() {
    let mut players = players();
    players.update(ms(500));
    players.open_joining(2, [PadButton::South.into(), Key::Space.into()]);
    let stick = DeviceEvent::Stick(PadId(3), Stick::Left, [1.0, 0.0]);
    let presses = [stick, DeviceEvent::press(Key::Q), south(3), DeviceEvent::press(Key::Space), south(4)];
    assert_eq!(step(&mut players, &presses), ["walk:started@500 walk:triggered@500", ""]);
    let ids: Vec<_> = players.iter().map(|(id, _)| id).collect();
    assert_eq!(players.events(), [Joined(ids[0], Pad(PadId(3))), Joined(ids[1], Keyboard)]);
    assert_eq!(players.devices(ids[1]), [Keyboard, Mouse]);
    step(&mut players, &[]);
    assert_eq!(players.events(), []);
}

#[test]
fn an_unplugged_pad_is_reported_moves_nobody_and_comes_back() {
    let (mut players, [first, second]) = with_pads([SONY, XBOX]);
    step(&mut players, &[south(0), south(1)]);
    assert_eq!(step(&mut players, &[PadDisconnected(PadId(0))]), ["jump:completed@10", ""]);
    assert_eq!((players.events(), players.devices(second)), (&[PadLost(first, PadId(0))][..], vec![Pad(PadId(1))]));
    // Another model takes the free number, and the lost pad returns under a new one.
    step(&mut players, &[PadConnected(PadId(0), XBOX), PadConnected(PadId(2), SONY)]);
    assert_eq!(players.events(), [PadReturned(first, PadId(2))]);
    assert_eq!(step(&mut players, &[south(0), south(2)]), ["jump:started@30 jump:triggered@30", ""]);
}

#[test]
fn identical_pads_go_back_by_their_numbers() {
    let (mut players, [first, second]) = with_pads([XBOX; 2]);
    step(&mut players, &[PadDisconnected(PadId(0)), PadDisconnected(PadId(1))]);
    step(&mut players, &[PadConnected(PadId(1), XBOX), PadConnected(PadId(0), XBOX)]);
    assert_eq!(players.events(), [PadReturned(second, PadId(1)), PadReturned(first, PadId(0))]);
}

#[test]
fn a_spare_pad_replaces_a_lost_one_before_it_makes_a_new_player() {
    let (mut players, [_, second]) = with_pads([XBOX; 2]);
    players.open_joining(4, []);
    step(&mut players, &[PadDisconnected(PadId(1))]);
    step(&mut players, &[PadConnected(PadId(5), SONY), south(5)]);
    assert_eq!(players.events(), [PadReturned(second, PadId(5))]);
}

#[test]
fn free_devices_drive_the_fallback_until_they_join() {
    let mut players = players();
    let first = players.add();
    players.set_fallback(Some(first));
    players.open_joining(2, [PadButton::Start.into()]);
    assert_eq!(step(&mut players, &[south(0)]), ["jump:started@0 jump:triggered@0"]);
    assert_eq!(step(&mut players, &[DeviceEvent::press(PadButton::Start)]), ["jump:completed@10", ""]);
    assert!(players.remove(first).is_some() && players.get(first).is_none());
    assert_eq!(players.add(), first);
}

#[test]
fn a_player_can_stop_waiting_for_a_lost_pad() {
    let (mut players, [_, second]) = with_pads([XBOX; 2]);
    step(&mut players, &[PadDisconnected(PadId(1))]);
    players.unassign(second, Pad(PadId(1)));
    step(&mut players, &[PadConnected(PadId(1), XBOX)]);
    assert_eq!((players.events(), players.devices(second)), (&[][..], vec![]));
}
