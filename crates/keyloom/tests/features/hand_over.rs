//! A device that changes hands sticks for nobody, and its new owner misses nothing.

use keyloom::PlayerDevice::{Keyboard, Pad};
use keyloom::{CustomInputKind, DeviceEvent, Key, Mapping, PadButton, PadId, PlayerId, Players};

use crate::{edges, ms, text};

fn two_players() -> (Players, [PlayerId; 2]) {
    let file = text("walk = 'axis1d'\njump = 'bool'", "walk = ['w', 'pad.south', 'my.pedal']\njump = 'space'");
    let map = Mapping::builder().toml("game.toml", &file).input("my.pedal", CustomInputKind::Button).build().unwrap();
    let mut players = Players::new(&map);
    let both = [players.add(), players.add()];
    (players, both)
}

fn walks(players: &Players) -> Vec<f32> {
    players.iter().map(|(_, input)| input.value(players.mapping().action::<f32>("walk").unwrap())).collect()
}

#[test]
fn a_stamped_press_goes_with_its_device() {
    for (device, button) in [(Keyboard, Key::W.into()), (Pad(PadId(0)), PadButton::South.into())] {
        let (mut players, [a, b]) = two_players();
        players.assign(a, device);
        players.handle_at(ms(5), DeviceEvent::Press(button));
        players.unassign(a, device);
        players.assign(b, device);
        players.update(ms(10));
        assert_eq!(edges(&players[a]), [""; 0]);
        assert_eq!(edges(&players[b]), ["walk:started@5", "walk:triggered@5"]);
        players.handle(DeviceEvent::Release(button));
        players.update(ms(10));
        assert_eq!(walks(&players), [0.0, 0.0]);
    }
}

#[test]
fn a_new_owner_finds_keys_held_but_not_pressed() {
    let (mut players, [a, b]) = two_players();
    players.handle(DeviceEvent::press(Key::W));
    players.handle(DeviceEvent::press(Key::Space));
    players.update(ms(10));
    players.assign(a, Keyboard);
    players.update(ms(10));
    assert_eq!(edges(&players[a]), ["walk:started@10", "walk:triggered@10"]);

    players.handle(DeviceEvent::FocusLost);
    players.handle(DeviceEvent::FocusGained);
    players.assign(b, Keyboard);
    players.update(ms(10));
    assert_eq!(walks(&players), [0.0, 0.0]);
}

#[test]
fn an_unplugged_pad_does_nothing_later() {
    let (mut players, [a, _]) = two_players();
    players.assign(a, Pad(PadId(0)));
    players.handle_at(ms(5), DeviceEvent::press(PadButton::South));
    players.handle(DeviceEvent::PadDisconnected(PadId(0)));
    players.update(ms(10));
    assert_eq!(walks(&players), [0.0, 0.0]);
}

#[test]
fn custom_inputs_pass_from_one_fallback_to_the_next() {
    let (mut players, [a, b]) = two_players();
    let pedal = players.mapping().custom_input("my.pedal").unwrap();
    players.set_fallback(Some(a));
    players.handle(DeviceEvent::Custom(pedal, [0.75, 0.0, 0.0]));
    players.update(ms(10));
    players.set_fallback(Some(b));
    players.update(ms(10));
    assert_eq!(walks(&players), [0.0, 0.75]);

    let mut left = players.remove(b).unwrap();
    left.update(ms(10));
    assert_eq!(edges(&left), ["walk:completed@20"]);
}

#[test]
fn a_release_that_is_stamped_before_the_press_that_joined_still_counts() {
    let (mut players, _) = two_players();
    players.open_joining(3, [Key::Enter.into()]);
    players.handle(DeviceEvent::press(Key::W));
    players.handle_at(ms(8), DeviceEvent::press(Key::Enter));
    players.handle_at(ms(3), DeviceEvent::release(Key::W));
    players.update(ms(10));
    players.update(ms(10));
    assert_eq!(walks(&players), [0.0; 3]);
}

#[test]
fn a_capture_forgets_a_modifier_that_left_with_the_keyboard() {
    let (mut players, [a, _]) = two_players();
    players.assign(a, Keyboard);
    players.assign(a, Pad(PadId(0)));
    players[a].begin_capture(keyloom::Capture::new());
    players.handle(DeviceEvent::press(Key::LeftCtrl));
    players.unassign(a, Keyboard);
    players.handle(DeviceEvent::press(PadButton::South));
    players.update(ms(10));
    assert_eq!(players[a].take_capture(), Some(keyloom::Captured::Input(PadButton::South.into())));
}
