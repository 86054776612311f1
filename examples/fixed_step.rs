//! A 50 Hz simulation under uneven frames. Each press and each unit of mouse motion reaches exactly one step.

use std::error::Error;
use std::time::Duration;

use keyloom::{DeviceEvent, Input, Key, Mapping};

const STEP: Duration = Duration::from_millis(20);
const MOST_LAG: Duration = Duration::from_millis(100);

fn main() -> Result<(), Box<dyn Error>> {
    let map = Mapping::from_toml(include_str!("../mappings/third_person.toml"))?;
    let jump = map.action::<bool>("jump")?;
    let look = map.action::<[f32; 2]>("look")?;

    let mut input = Input::new(&map);
    let (mut clock, mut yaw, mut jumps) = (Duration::ZERO, 0.0, 0);
    for frame_ms in [7, 7, 7, 45, 900, 7, 20] {
        // Each frame brings a tap and one degree of motion, stamped with the game's clock.
        input.handle_at(clock, DeviceEvent::press(Key::Space));
        input.handle_at(clock, DeviceEvent::release(Key::Space));
        input.handle_at(clock, DeviceEvent::MouseMotion([10.0, 0.0]));
        clock += Duration::from_millis(frame_ms);

        // After a stall the simulation drops time, and the input must drop the same.
        input.skip((clock - input.now()).saturating_sub(MOST_LAG));
        while input.now() + STEP <= clock {
            input.update(STEP);
            yaw += input.value(look)[0];
            // `input.fired(jump)` would say only whether; the events say how often.
            jumps += input.events().iter().filter(|event| event.action() == jump && event.is_fired()).count();
        }

        // The camera is drawn every frame, so it adds the motion that no step has seen yet.
        let camera = yaw + input.pending_motion(look)[0];
        println!("{clock:>6?}: {jumps} jumps, simulated yaw {yaw:.0}, camera yaw {camera:.0}");
    }
    Ok(())
}
