//! Prints what the connected gamepads do for five seconds.

use std::error::Error;
use std::thread;
use std::time::{Duration, Instant};

use keyloom::{DeviceEvent, Input, Mapping};
use keyloom_gilrs::Gamepads;

fn main() -> Result<(), Box<dyn Error>> {
    let map = Mapping::from_toml(include_str!("../mappings/third_person.toml"))?;
    let mut input = Input::new(&map);
    let mut pads = match Gamepads::new() {
        Ok(pads) => pads,
        // A game would go on with the keyboard and mouse.
        Err(error) => {
            println!("{error}");
            return Ok(());
        }
    };

    println!("move a stick or press a button");
    let start = Instant::now();
    while input.now() < Duration::from_secs(5) {
        // `pads.poll(&mut input)` is enough for a game; the closure also sees pads come and go.
        pads.poll(&mut |event| {
            if matches!(event, DeviceEvent::PadConnected(..) | DeviceEvent::PadDisconnected(_)) {
                println!("{event:?}");
            }
            input.handle(event);
        });
        input.update(start.elapsed() - input.now());
        for event in input.events().iter().filter(|event| event.is_edge()) {
            println!("{} {} {:?}", map.action_name(event.action()), event.kind(), event.axes());
        }
        thread::sleep(Duration::from_millis(16));
    }
    Ok(())
}
