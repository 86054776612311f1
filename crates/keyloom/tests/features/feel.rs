//! The input buffer, progress, pause, time scale, UI and the fixed step.

use keyloom::{Device, DeviceEvent, Input, Key};

use crate::{edges, mapping, ms, play};

#[test]
fn a_buffered_firing_is_used_up_once_and_goes_stale() {
    let map = mapping("jump = 'bool'", "jump = 'space'");
    let (jump, mut input) = (map.action::<bool>("jump").unwrap(), Input::new(&map));
    assert!(!input.take_fired(jump, ms(120)));
    play(&mut input, "0ms press space; 110ms release space");
    assert_eq!([119, 120, 120].map(|within| input.take_fired(jump, ms(within))), [false, true, false]);
}

#[test]
fn progress_follows_a_hold() {
    let map = mapping("use = 'bool'", "use = { input = 'e', triggers = [{ hold = '40ms' }] }");
    let (action, mut input) = (map.action::<bool>("use").unwrap(), Input::new(&map));
    let progress = ["0ms press x", "0ms press e", "10ms press e", "30ms press e", "0ms release e"].map(|lines| {
        play(&mut input, lines);
        input.progress(action)
    });
    assert_eq!(progress, [None, Some(0.25), Some(0.75), Some(1.0), None]);
}

#[test]
fn a_pause_covers_all_but_the_marked_actions() {
    let map = mapping(
        "walk = 'axis1d'\nthrow = { type = 'bool', triggers = ['released'] }\n\
         crouch = { type = 'bool', triggers = ['toggle'] }\nmenu = { type = 'bool', while_paused = true }",
        "walk = 'w'\nthrow = 'g'\ncrouch = 'c'\nmenu = 'escape'",
    );
    let mut input = Input::new(&map);
    play(&mut input, "0ms press w; 0ms press g; 0ms press c; 0ms release c");
    assert_eq!(
        play(&mut input, "0ms pause on; 5ms press c; 10ms press escape; 20ms pause off; 30ms release g"),
        "walk:completed@10 throw:canceled@10 menu:started@20 menu:triggered@20 walk:started@30 walk:triggered@30"
    );
}

#[test]
fn only_triggers_that_opt_in_follow_the_time_scale() {
    let map = mapping(
        "real = { type = 'bool', triggers = [{ hold = '40ms' }] }\n\
         game = { type = 'bool', triggers = [{ hold = { time = '40ms', scaled = true } }] }",
        "real = 'e'\ngame = 'e'",
    );
    assert_eq!(
        play(&mut Input::new(&map), "0ms press e; 13ms time_scale 0.1; 300ms press x"),
        "real:started@0 game:started@0 real:triggered@40 game:triggered@283"
    );
}

#[test]
fn a_scaled_cooldown_stands_still_in_a_pause() {
    let map = mapping(
        "blink = { type = 'axis1d', triggers = ['pressed', { cooldown = { time = '30ms', scaled = true } }] }",
        "blink = 'b'",
    );
    let found = play(&mut Input::new(&map), "0ms press b; 10ms pause on; 110ms pause off; 135ms release b");
    assert_eq!(
        found.split(' ').filter(|edge| edge.contains("triggered")).collect::<Vec<_>>(),
        ["blink:triggered@0", "blink:triggered@130"]
    );
}

#[test]
fn a_ui_takes_a_device_and_no_release_is_lost() {
    let map = mapping("walk = 'axis1d'\nfire = 'bool'", "walk = 'w'\nfire = 'mouse.left'");
    let mut input = Input::new(&map);
    play(&mut input, "0ms press w; 0ms press mouse.left");
    input.set_ui_devices(&[Device::Keyboard]);
    assert_eq!(play(&mut input, "5ms release w"), "walk:completed@10");
    input.set_ui_devices(&[]);
    assert_eq!(play(&mut input, "5ms release mouse.left"), "fire:completed@30");
}

#[test]
fn queued_motion_can_be_previewed_and_follows_the_fov() {
    let map = mapping(
        "look = { type = 'axis2d', modifiers = ['fov_scale'] }",
        "look = { input = 'mouse.motion', modifiers = [{ scale = 0.5 }] }",
    );
    let (look, mut input) = (map.action::<[f32; 2]>("look").unwrap(), Input::new(&map));
    input.handle_at(ms(5), DeviceEvent::MouseMotion([2.0, 0.0]));
    assert_eq!(input.pending_motion(look), [1.0, 0.0]);
    input.handle_at(ms(15), DeviceEvent::MouseMotion([8.0, 4.0]));
    input.update(ms(10));
    assert_eq!((input.value(look), input.pending_motion(look)), ([1.0, 0.0], [4.0, 2.0]));
    input.set_fov(90.0);
    input.update(ms(10));
    assert!((input.value(look)[0] - 4.0 / 40f32.to_radians().tan()).abs() < 1e-5);
    assert_eq!(input.pending_motion(look), [0.0; 2]);
}

#[test]
fn a_skip_keeps_events_and_timers_exact_and_out_of_delta_time() {
    let map = mapping(
        "use = { type = 'bool', triggers = [{ hold = '300ms' }] }\nturn = 'axis1d'",
        "use = 'e'\nturn = { input = 'e', modifiers = ['delta_time'] }",
    );
    let mut input = Input::new(&map);
    input.handle_at(ms(100), DeviceEvent::press(Key::E));
    input.skip(ms(1000));
    input.update(ms(10));
    assert_eq!(edges(&input), ["use:started@100", "turn:started@100", "turn:triggered@100", "use:triggered@400"]);
    assert_eq!((input.now(), input.value(map.action::<f32>("turn").unwrap())), (ms(1010), 0.01));
}

#[test]
fn a_pause_does_not_press_again_through_a_toggle_that_is_on() {
    let map =
        mapping("lamp = { type = 'bool', triggers = ['pressed'] }", "lamp = { input = 'l', triggers = ['toggle'] }");
    let found = play(&mut Input::new(&map), "0ms press l; 10ms pause on; 20ms pause off; 30ms focus lost");
    assert_eq!(found, "lamp:started@0 lamp:triggered@0 lamp:completed@0");
}

#[test]
fn gates_in_an_inactive_context_leave_two_easings_in_a_row_alone() {
    let value = |inactive: &str| {
        let actions = "duck = 'bool'\nwalk = { type = 'axis1d', modifiers = [{ smooth = '30ms' }] }";
        let bindings = "duck = 'c'\nwalk = { input = 'w', modifiers = [{ ramp = '40ms' }] }";
        let map = mapping(actions, &format!("{bindings}\n[contexts.never.bindings]\n{inactive}"));
        let mut input = keyloom::Input::new(&map);
        crate::play(&mut input, "0ms press w; 15ms press c; 20ms press x");
        input.value(map.action::<f32>("walk").unwrap())
    };
    assert!(value("") > 0.0);
    assert_eq!(value("walk = { input = 'x', triggers = [{ blocked_by = 'duck' }] }"), value(""));
}
