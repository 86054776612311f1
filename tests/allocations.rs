//! A steady update allocates nothing, with callbacks, context switches and rollback.

#[path = "../benches/common/frames.rs"]
mod frames;
#[path = "../benches/common/scenarios.rs"]
mod scenarios;

use std::time::Duration;

use frames::FRAME;
use keyloom::{
    Callbacks, DeviceEvent, Fired, Input, InputState, Key, Mapping, PadButton, PadId, Players, Stick, ValueKind,
};
use scenarios::Scenario;

/// The allocations of a third round, once two have grown every buffer.
fn steady_allocations(mut round: impl FnMut()) -> u64 {
    round();
    round();
    allocation_counter::measure(round).count_total
}

/// Counts every bool action's firings, and switches `context` on each tenth.
fn counting_callbacks(map: &Mapping, context: keyloom::Context) -> Callbacks<u32> {
    let mut callbacks = Callbacks::new();
    for action in map.actions().filter(|action| action.kind() == ValueKind::Bool) {
        callbacks.on(map.action::<bool>(action.name()).unwrap(), Fired, move |count: &mut u32, event| {
            *count += 1;
            match *count % 20 {
                0 => event.add_context(context),
                10 => event.remove_context(context),
                _ => {}
            }
        });
    }
    callbacks
}

#[test]
fn the_counter_counts() {
    assert_eq!(steady_allocations(|| drop(std::hint::black_box(vec![1]))), 1);
}

#[test]
fn in_the_benchmark_scenarios() {
    for scenario in Scenario::all() {
        let map = Mapping::from_toml(&scenario.to_toml()).unwrap();
        let context = map.context("context_0").unwrap();
        let (mut input, mut state, mut callbacks) =
            (Input::new(&map), InputState::default(), counting_callbacks(&map, context));
        let frames: Vec<_> = scenario.busy_frames().take(64).collect();
        let mut firings = 0;
        let mut events = 0;
        let allocations = steady_allocations(|| {
            for (number, frame) in frames.iter().enumerate() {
                if number % 8 == 0 {
                    input.add_context(context)
                } else if number % 8 == 6 {
                    input.remove_context(context)
                }
                for &(time, event) in frame {
                    // Every other frame is stamped.
                    let offset = if number % 2 == 0 { Duration::ZERO } else { time };
                    input.handle_at(input.now() + offset, event);
                }
                input.save_state(&mut state);
                input.update(FRAME);
                input.restore_state(&state);
                input.update(FRAME);
                callbacks.dispatch(&mut input, &mut firings);
                events += input.events().len();
            }
        });
        assert_eq!((allocations, events > 100), (0, true), "{}", scenario.name);
    }
}

#[test]
fn with_special_moves_drags_flicks_and_rollback() {
    let map = Mapping::from_toml(
        r#"
        [actions]
        p = "bool"
        k = "bool"
        special = { type = "bool", triggers = [{ motion = { path = "26", then = "p" } }] }
        throw = { type = "bool", triggers = [{ together = ["p", "k"] }] }
        punch = { type = "bool", triggers = ["pressed", { unless = ["special", "throw"] }] }
        box = { type = "bool", triggers = ["drag"] }
        turn = { type = "axis2d", modifiers = ["flick_stick"] }
        [contexts.game]
        active = true
        bindings = { p = "pad.west", k = "pad.south", punch = "pad.west", box = "pad.south", special = "pad.left_stick", turn = "pad.left_stick" }
        "#,
    )
    .unwrap();
    let stick = |at| DeviceEvent::Stick(PadId(0), Stick::Left, at);
    let script = [
        stick([0.0, -1.0]),
        stick([1.0, 0.0]),
        DeviceEvent::press(PadButton::West),
        DeviceEvent::press(PadButton::South),
        DeviceEvent::MousePosition([50.0, 0.0]),
        DeviceEvent::release(PadButton::West),
        DeviceEvent::release(PadButton::South),
        DeviceEvent::MousePosition([0.0, 0.0]),
        DeviceEvent::press(PadButton::West),
        DeviceEvent::release(PadButton::West),
        stick([0.0, 0.0]),
        DeviceEvent::FocusLost,
        DeviceEvent::FocusGained,
    ];
    let mut input = Input::new(&map);
    let mut state = InputState::default();
    let mut has_fired = vec![false; map.actions().len()];
    let actions: Vec<_> = map.actions().map(|action| action.handle()).collect();
    let allocations = steady_allocations(|| {
        for event in script {
            input.handle(event);
            input.save_state(&mut state);
            input.update(FRAME);
            input.restore_state(&state);
            input.update(FRAME);
            for (has_fired, &action) in has_fired.iter_mut().zip(&actions) {
                *has_fired |= input.fired(action);
            }
        }
    });
    assert_eq!(allocations, 0);
    assert!(has_fired.iter().all(|&has_fired| has_fired), "{has_fired:?}");
}

#[test]
fn with_gates_combos_easing_pads_and_players() {
    let map = Mapping::from_toml(
        r#"
        [actions]
        aim = "bool"
        light = { type = "bool", triggers = [{ pulse = "5ms" }] }
        heavy = { type = "bool", triggers = [{ chord = "aim" }, "pressed", { cooldown = "20ms" }] }
        slam = { type = "bool", triggers = [{ combo = ["light", "heavy"] }] }
        look = { type = "axis2d", modifiers = ["smooth"], combine = "latest" }
        [contexts.game]
        active = true
        bindings = { aim = "pad.left_bumper", light = "pad.west", heavy = "pad.west", look = ["mouse.motion", "pad.left_stick"] }
        [contexts.menu]
        priority = 1
        blocks = ["mouse"]
        bindings.aim = "pad.left_bumper+pad.west"
        "#,
    )
    .unwrap();
    let mut players = Players::new(&map);
    let player = players.add();
    players.set_fallback(Some(player));
    let (mut callbacks, mut firings) = (counting_callbacks(&map, map.context("menu").unwrap()), 0);
    let (west, bumper) = (PadButton::West, PadButton::LeftBumper);
    let script = [
        DeviceEvent::press(west),
        DeviceEvent::MouseMotion([3.0, 1.0]),
        DeviceEvent::press(bumper),
        DeviceEvent::Stick(PadId(0), Stick::Left, [1.0, 0.0]),
        DeviceEvent::FocusLost,
        DeviceEvent::FocusGained,
        DeviceEvent::release(west),
        DeviceEvent::release(bumper),
        DeviceEvent::Stick(PadId(0), Stick::Left, [0.0, 0.0]),
    ];
    let allocations = steady_allocations(|| {
        for &event in script.iter().cycle().take(20 * script.len()) {
            players.handle(event);
            players.update(FRAME);
            callbacks.dispatch(&mut players[player], &mut firings);
        }
    });
    assert_eq!((allocations, firings > 100), (0, true));
}

#[test]
fn with_fingers_the_gyro_and_named_pads() {
    use DeviceEvent::{Axis, Gravity, Gyro, Lift, Touch, TouchCanceled};
    use keyloom::{FingerId, PadAxis, PadModel};

    let files = [include_str!("../mappings/phone.toml"), include_str!("../mappings/flight.toml")];
    let gyro = "contexts.cockpit.bindings.look = 'pad.gyro.aim'";
    let map = Mapping::builder().toml("phone", files[0]).toml("flight", files[1]).toml("gyro", gyro).build().unwrap();
    let look = map.action::<[f32; 2]>("look").unwrap();
    let mut input = Input::new(&map);
    input.handle(DeviceEvent::WindowSize([800.0, 400.0]));
    input.handle(DeviceEvent::PadConnected(PadId(0), PadModel::new(0x044f, 0xb679)));
    let [left, right] = [FingerId(1), FingerId(2)];
    let script = [
        Touch(left, [100.0, 300.0]),
        Touch(right, [600.0, 100.0]),
        Touch(left, [150.0, 300.0]),
        Touch(right, [650.0, 100.0]),
        Axis(PadId(0), PadAxis::Numbered(2), 1.0),
        Gravity(PadId(0), [0.0, -1.0, 1.0]),
        Gyro(PadId(0), [1.0, 2.0, 3.0]),
        Axis(PadId(0), PadAxis::Numbered(2), 0.0),
        Lift(left),
        TouchCanceled(right),
    ];
    let mut state = InputState::default();
    let mut seen = 0;
    let allocations = steady_allocations(|| {
        for event in script {
            input.handle(event);
            seen += usize::from(input.pending_motion(look) != [0.0; 2]);
            input.save_state(&mut state);
            input.update(FRAME);
            input.restore_state(&state);
            input.update(FRAME);
            seen += input.touch_areas().filter(|area| area.stick.is_some()).count();
        }
    });
    assert_eq!((allocations, seen), (0, 3 * (2 + 8)));
}

#[test]
fn with_assists_toggles_and_calibration() {
    let map = Mapping::from_toml(
        r#"
        actions = { save = "bool", aim = "bool", brake = "axis1d" }
        contexts.game = { active = true, bindings = { save = "ctrl+s", aim = "q", brake = "pad.axis_0.full_negative" } }
        "#,
    )
    .unwrap();
    let overrides = r#"
        assist = { sticky = true, debounce = "40ms" }
        tune = { action = "aim", device = "keyboard", mode = "toggle" }
        calibrate = { input = "pad.axis_0", min = -0.5, rest = 0.9, max = 0.9 }
        "#;
    let mut input = Input::new(&map);
    assert_eq!(input.set_overrides(keyloom::Overrides::from_toml(overrides).unwrap()), []);
    let taps = [Key::LeftCtrl, Key::S, Key::Q, Key::Q].map(|key| [DeviceEvent::press(key), DeviceEvent::release(key)]);
    let pedal = [0.0, 0.9].map(|at| DeviceEvent::Axis(PadId(0), keyloom::PadAxis::Numbered(0), at));
    let actions: Vec<_> = map.actions().map(|action| action.handle()).collect();
    let mut state = InputState::default();
    let mut firings = 0;
    let allocations = steady_allocations(|| {
        for &event in taps.as_flattened().iter().chain(&pedal) {
            input.handle(event);
            input.save_state(&mut state);
            input.update(FRAME);
            input.restore_state(&state);
            input.update(FRAME);
            firings += actions.iter().filter(|&&action| input.fired(action)).count();
        }
    });
    // Aim is toggled on, off and on.
    assert_eq!((allocations, firings), (0, 3 + 3 + 2));
}
