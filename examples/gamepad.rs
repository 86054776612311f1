//! Prints what the connected gamepads do for five seconds, and shakes the one that jumps.
//!
//! Windows reports pads only to a program whose window has the focus, so there, run the `window` example.

use std::error::Error;
use std::thread;
use std::time::{Duration, Instant};

use keyloom::{Input, Mapping, Rumble};
use keyloom_gilrs::Gamepads;

fn main() -> Result<(), Box<dyn Error>> {
    let map = Mapping::from_toml(include_str!("../mappings/third_person.toml"))?;
    let jump = map.action::<bool>("jump")?;
    let mut rumble = Rumble::new();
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
        let now = start.elapsed();
        pads.poll_at(now, &mut input);
        input.update(now - input.now());
        for event in input.events().iter().filter(|event| event.is_edge()) {
            println!("{:.3?} {} {} {:?}", event.time(), map.action_name(event.action()), event.kind(), event.axes());
        }
        if input.fired(jump) {
            rumble.play(&input, [0.6, 0.3], Duration::from_millis(150));
        }
        rumble.update(&input, &mut pads);
        thread::sleep(Duration::from_millis(16));
    }
    Ok(())
}
