//! Opens a menu over the game and closes it again. Space jumps in one and confirms in the other.

use std::error::Error;
use std::time::Duration;

use keyloom::{Callbacks, DeviceEvent, Fired, Input, Key, Mapping};

fn main() -> Result<(), Box<dyn Error>> {
    let map = Mapping::from_toml(include_str!("../mappings/menus.toml"))?;
    let menu = map.context("menu")?;

    let mut callbacks = Callbacks::<()>::new();
    callbacks.on(map.action::<bool>("open_menu")?, Fired, move |_, event| event.add_context(menu));
    callbacks.on(map.action::<bool>("back")?, Fired, move |_, event| event.remove_context(menu));
    callbacks.on(map.action::<bool>("jump")?, Fired, |_, _| println!("  jump"));
    callbacks.on(map.action::<bool>("confirm")?, Fired, |_, _| println!("  confirm"));

    let mut input = Input::new(&map);
    for key in [Key::Space, Key::Escape, Key::Space, Key::Escape, Key::Space] {
        println!("{key:?}");
        for event in [DeviceEvent::press(key), DeviceEvent::release(key)] {
            input.handle(event);
            input.update(Duration::from_millis(16));
            callbacks.dispatch(&mut input, &mut ());
        }
        let active: Vec<_> = input.contexts().into_iter().map(|(context, _)| map.context_name(context)).collect();
        println!("  active: {}", active.join(" > "));
    }
    Ok(())
}
