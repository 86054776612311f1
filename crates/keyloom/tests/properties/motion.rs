//! Mouse motion is neither lost nor doubled.

use std::time::Duration;

use keyloom::{DeviceEvent, EventKind, Input, Key, Mapping};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::seeded;

/// Whatever is held or added, exactly one of the three actions is listening.
const MAPPING: &str = r#"
[actions]
grab = { type = "bool", when_held = "resume" }
look = { type = "axis2d", modifiers = [ON_ACTION] }
orbit = "axis2d"
point = "axis2d"

[contexts.game]
active = true
bindings.grab = "g"
bindings.look = { input = "mouse.motion", modifiers = [ON_BINDING] }
bindings.orbit = { input = "mouse.motion", triggers = [{ chord = "grab" }] }

[contexts.panel]
priority = 1
bindings.point = "mouse.motion"
"#;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn under_any_pattern_of_fixed_steps(
        frames in vec((0..40u64, vec((0..40u64, -50..50i8, 0..12u8), 0..6)), 1..40),
        step in 1..50u64,
        smoothing in vec(select(&["", r#""smooth""#][..]), 2),
    ) {
        let map = Mapping::from_toml(&MAPPING.replace("ON_ACTION", smoothing[0]).replace("ON_BINDING", smoothing[1])).unwrap();
        let (grab, panel) = (map.action::<bool>("grab").unwrap(), map.context("panel").unwrap());
        let (mut input, step) = (Input::new(&map), Duration::from_millis(step));
        let (mut wall_clock, mut moved, mut in_events, mut polled) = (Duration::ZERO, 0.0, 0.0, 0.0);
        for (length, events) in frames.into_iter().chain([(3000, Vec::new())]) {
            for (offset, by, what) in events {
                let time = wall_clock + Duration::from_millis(offset.min(length));
                match what {
                    0 => input.handle_at(time, DeviceEvent::press(Key::G)),
                    1 => input.handle_at(time, DeviceEvent::release(Key::G)),
                    2 => input.add_context(panel),
                    3 => input.remove_context(panel),
                    4 => input.skip(wall_clock.saturating_sub(input.now())),
                    _ => {
                        moved += f32::from(by);
                        input.handle_at(time, DeviceEvent::MouseMotion([by.into(), 0.0]));
                    }
                }
            }
            wall_clock += Duration::from_millis(length);
            // A frame has no step, or several, and then sometimes an update of no length.
            let steps = ((wall_clock - input.now()).as_millis() / step.as_millis()) as usize;
            for dt in std::iter::repeat_n(step, steps).chain((length % 5 == 0).then_some(Duration::ZERO)) {
                input.update(dt);
                let carriers = input.events().iter().filter(|event| event.action() != grab);
                prop_assert!(carriers.clone().all(|event| event.kind() == EventKind::Triggered || event.axes() == [0.0; 3]));
                in_events += carriers.map(|event| event.axes()[0]).sum::<f32>();
                polled += map.actions().skip(1).map(|action| input.axes(action.handle())[0]).sum::<f32>();
            }
        }
        prop_assert!((in_events - moved).abs() < 0.01, "events carried {in_events} of {moved}");
        prop_assert!((polled - moved).abs() < 0.01, "polling saw {polled} of {moved}");
    }
}
