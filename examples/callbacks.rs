//! Binds closures to actions. They get the game's state as an argument.

use std::error::Error;
use std::time::Duration;

use keyloom::{Callbacks, DeviceEvent, Ended, Fired, Input, Key, Mapping, Triggered};

#[derive(Debug, Default)]
struct Hero {
    velocity: [f32; 2],
    jumps: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let map = Mapping::from_toml(include_str!("../mappings/third_person.toml"))?;
    let walk = map.action::<[f32; 2]>("move")?;
    let jump = map.action::<bool>("jump")?;

    let mut callbacks = Callbacks::<Hero>::new();
    callbacks.on(walk, Triggered, |hero, event| hero.velocity = event.value());
    callbacks.on(walk, Ended, |hero, _| hero.velocity = [0.0; 2]);
    let jumping = callbacks.on(jump, Fired, |hero, _| hero.jumps += 1);

    let (mut input, mut hero) = (Input::new(&map), Hero::default());
    let mut frame = |callbacks: &mut Callbacks<Hero>, events: &[DeviceEvent]| {
        events.iter().for_each(|&event| input.handle(event));
        input.update(Duration::from_millis(16));
        callbacks.dispatch(&mut input, &mut hero);
        println!("{hero:?}");
    };

    let tap = [DeviceEvent::press(Key::Space), DeviceEvent::release(Key::Space)];
    frame(&mut callbacks, &[DeviceEvent::press(Key::D)]);
    frame(&mut callbacks, &tap.repeat(2)); // two taps in one frame are two jumps
    callbacks.remove(jumping);
    frame(&mut callbacks, &tap);
    frame(&mut callbacks, &[DeviceEvent::FocusLost]); // Ended comes here too, so the hero stops
    Ok(())
}
