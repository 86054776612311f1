//! A key's label counts from its own time, however the run is cut into updates or repeated.

use keyloom::{DeviceEvent, Harness, Input, InputState, Key, Mapping};

use crate::{edges, mapping, ms, play};

fn undo() -> Mapping {
    mapping("undo = 'bool'", "undo = 'char:z'")
}

#[test]
fn a_press_before_it_has_the_old_layout() {
    let map = undo();
    let mut input = Input::new(&map);
    input.start_recording();
    input.handle_at(ms(5), DeviceEvent::press(Key::Z));
    input.handle_at(ms(25), DeviceEvent::KeyLabel(Key::Y, 'z'));
    input.handle_at(ms(30), DeviceEvent::press(Key::Y));
    input.update(ms(20));
    assert_eq!(edges(&input), ["undo:started@5", "undo:triggered@5"]);
    input.update(ms(20));
    assert_eq!(edges(&input), ["undo:completed@25", "undo:started@30", "undo:triggered@30"]);

    let replay = Harness::new(&map).script(&input.stop_recording().unwrap().to_string());
    assert_eq!(replay.trace().edges().lines().count(), 5);
    replay.assert_same_edges_at_any_frame_rate();
}

#[test]
fn it_goes_back_with_a_restored_state() {
    let (mut input, mut state) = (Input::new(&undo()), InputState::default());
    input.handle_at(ms(15), DeviceEvent::KeyLabel(Key::Y, 'z'));
    input.save_state(&mut state);
    for _ in 0..2 {
        assert_eq!(play(&mut input, "5ms press z"), "undo:started@5 undo:triggered@5 undo:completed@15");
        assert_eq!(play(&mut input, "5ms label x z; 5ms press x"), "undo:started@20 undo:triggered@20");
        input.restore_state(&state);
    }
}
