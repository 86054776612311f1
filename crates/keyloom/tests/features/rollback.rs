use keyloom::{ActionState, Input, InputState, Key, OnConflict, PackedAction};
use serde::Deserialize;

use crate::{edges, mapping, ms, play};

#[test]
fn a_rebind_outlasts_a_restore() {
    let mut input = Input::new(&mapping("jump = 'bool'", "jump = 'space'"));
    let mut state = InputState::default();
    play(&mut input, "0ms press space");
    input.save_state(&mut state);
    input.rebind(&input.slots()[0], Key::J, OnConflict::Swap).unwrap();
    for _ in 0..2 {
        assert_eq!(play(&mut input, "5ms press j"), "jump:completed@10 jump:started@15 jump:triggered@15");
        input.restore_state(&state);
    }
    input.restore_state(&InputState::default());
    assert_eq!(input.now(), ms(0));
}

#[test]
fn a_packed_update_goes_through_serde_with_both_taps() {
    let map = mapping("fire = 'bool'", "fire = 'f'");
    let fire = map.action::<bool>("fire").unwrap();
    let (mut local, mut remote) = (Input::new(&map), Input::new(&map));
    play(&mut local, "0ms press f; 0ms release f; 0ms press f");
    let wire = toml::Value::try_from(local.pack(fire)).unwrap();
    assert_eq!(wire.to_string(), "[1754, [1.0, 0.0, 0.0]]");
    let packed = PackedAction::deserialize(wire).unwrap();
    remote.apply(ms(10), [(fire.into(), packed)]);
    assert_eq!(edges(&remote), edges(&local));
    remote.apply(ms(10), [(fire.into(), packed.continued())]);
    assert!(remote.value(fire) && !remote.fired(fire));
    remote.apply(ms(10), [(fire.into(), PackedAction::default())]);
    assert_eq!(edges(&remote), ["fire:completed@20"]);
}

#[test]
fn garbage_off_the_wire_is_harmless() {
    let map = mapping("move = 'axis3d'", "");
    let (action, mut remote) = (map.action::<[f32; 3]>("move").unwrap(), Input::new(&map));
    let wire = toml::Value::try_from((0xAAAA_AAAA_u32, [f32::NAN, f32::INFINITY, 1.0])).unwrap();
    remote.apply(ms(10), [(action.into(), PackedAction::deserialize(wire).unwrap())]);
    assert!(remote.state(action) == ActionState::Triggered && remote.value(action).iter().all(|axis| axis.is_finite()));
}
