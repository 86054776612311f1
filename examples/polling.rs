//! Asks the input what is happening, once a frame.

use std::error::Error;
use std::time::Duration;

use keyloom::{DeviceEvent, Input, Key, Mapping};

const FRAME: Duration = Duration::from_millis(100);

fn main() -> Result<(), Box<dyn Error>> {
    let map = Mapping::from_toml(include_str!("../mappings/third_person.toml"))?;
    let walk = map.action::<[f32; 2]>("move")?;
    let interact = map.action::<bool>("interact")?;

    let mut input = Input::new(&map);
    // In a game, an adapter sends these.
    input.handle(DeviceEvent::press(Key::W));
    input.handle(DeviceEvent::press(Key::E));

    for _ in 0..5 {
        input.update(FRAME);
        println!("{:?}: walking {:?}", input.now(), input.value(walk));
        if input.fired(interact) {
            println!("  the door opens");
        } else if let Some(progress) = input.progress(interact) {
            println!("  opening the door: {:.0}%", progress * 100.0);
        }
    }
    Ok(())
}
