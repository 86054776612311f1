//! Reloads a mapping when its file changes. It plays the person too: it saves a typo, and then a good file.
//!
//! `Watcher` needs keyloom's `watch` feature.

use std::error::Error;
use std::time::Duration;
use std::{fs, thread};

use keyloom::{DeviceEvent, Input, Key, Mapping, Watcher};

const FRAME: Duration = Duration::from_millis(16);

fn controls(modifier: &str) -> String {
    format!(
        "[actions]\nspeed = 'axis1d'\n\n[contexts.game]\nactive = true\n\
         bindings.speed = {{ input = 'w', modifiers = [{{ {modifier} }}] }}\n"
    )
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("controls.toml");
    fs::write(&path, controls("scale = 1"))?;

    let map = Mapping::from_file(&path)?;
    let speed = map.action::<f32>("speed")?;
    let mut watcher = Watcher::new(&map)?;
    let mut input = Input::new(&map);
    input.handle(DeviceEvent::press(Key::W));

    fs::write(&path, controls("scael = 5"))?;
    for _ in 0..300 {
        match watcher.poll() {
            Some(Ok(map)) => input.reload(&map),
            Some(Err(errors)) => {
                println!("{errors}\nstill running, at speed {}", input.value(speed));
                fs::write(&path, controls("scale = 5"))?;
            }
            None => {}
        }
        input.update(FRAME);
        if input.value(speed) == 5.0 {
            println!("reloaded: with the same handle and W still held, the speed is 5");
            return Ok(());
        }
        thread::sleep(FRAME);
    }
    Err("the change was never noticed".into())
}
