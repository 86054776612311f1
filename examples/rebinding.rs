//! A controls screen's whole flow: pick a slot, capture a press, settle a conflict, save, and load again.

use std::error::Error;
use std::time::Duration;

use keyloom::{Capture, Captured, Device, DeviceEvent, Input, Key, Mapping, OnConflict, Overrides};

fn main() -> Result<(), Box<dyn Error>> {
    let map = Mapping::from_toml(include_str!("../mappings/third_person.toml"))?;
    let jump = map.action::<bool>("jump")?;
    let look = map.action::<[f32; 2]>("look")?;
    let mut input = Input::new(&map);

    // The player clicks the first slot of "jump", and presses C.
    let slot = input.slots().into_iter().find(|slot| slot.action() == jump).ok_or("jump has no slot")?;
    input.begin_capture(Capture::for_slot(&slot).timeout(Duration::from_secs(5)));
    input.handle(DeviceEvent::press(Key::C));
    input.update(Duration::from_millis(16));

    if let Some(Captured::Input(chosen)) = input.take_capture() {
        for other in input.conflicts(&slot, &chosen) {
            println!("`{chosen}` was {}'s, so the two swap", map.action_name(other.action()));
        }
        input.rebind(&slot, chosen, OnConflict::Swap)?;
    }

    let mut tuning = input.tuning(look, Some(Device::Mouse));
    tuning.sensitivity = 1.5;
    tuning.invert[1] = true;
    input.set_tuning(look, Some(Device::Mouse), tuning)?;

    let folder = tempfile::tempdir()?;
    let path = folder.path().join("overrides.toml");
    input.overrides().save(&path)?;
    println!("\n{}", input.overrides());

    // The next time that the game starts:
    let mut input = Input::new(&map);
    for skipped in input.set_overrides(Overrides::from_file_if_exists(&path)?) {
        eprintln!("{skipped}");
    }
    println!("press {} to jump", input.prompt(jump).ok_or("jump is unbound")?);
    Ok(())
}
