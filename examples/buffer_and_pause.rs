//! A jump pressed just before landing still counts, and a pause stops all but the menu's actions.

use std::error::Error;
use std::time::Duration;

use keyloom::{DeviceEvent, Input, Key, Mapping};

const FRAME: Duration = Duration::from_millis(50);
const BUFFER: Duration = Duration::from_millis(120);

fn main() -> Result<(), Box<dyn Error>> {
    let map = Mapping::from_toml(include_str!("../mappings/menus.toml"))?;
    let jump = map.action::<bool>("jump")?;
    let walk = map.action::<[f32; 2]>("move")?;
    let screenshot = map.action::<bool>("screenshot")?;
    let mut input = Input::new(&map);

    input.handle(DeviceEvent::press(Key::Space));
    for is_grounded in [false, true, true] {
        input.update(FRAME);
        // Ask only when a jump is possible, as a yes uses the press up.
        let jumps = is_grounded && input.take_fired(jump, BUFFER);
        println!("{:?}: grounded {is_grounded}, jumps {jumps}", input.now());
    }

    input.set_paused(true);
    input.handle(DeviceEvent::press(Key::W));
    input.handle(DeviceEvent::press(Key::F12));
    input.update(FRAME); // keep updating while paused
    println!("paused: walks {:?}, screenshot {}", input.value(walk), input.fired(screenshot));

    input.set_paused(false);
    input.update(FRAME);
    println!("resumed: walks {:?}", input.value(walk));
    Ok(())
}
