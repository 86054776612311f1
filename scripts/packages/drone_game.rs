//! The game that `check-packages` builds outside the checkout.

use std::error::Error;
use std::time::Duration;

use keyloom::{Callbacks, DeviceEvent, Input, Key, Mapping};
use keyloom_drone::{Drone, DroneActions, DroneIntent, DroneSettings};
use keyloom_motion::{EmptyWorld, Pose};

fn main() -> Result<(), Box<dyn Error>> {
    let mapping = Mapping::from_toml(keyloom_drone::MAPPING)?;
    let mut callbacks = Callbacks::<DroneIntent>::new();
    DroneActions::new(&mapping)?.bind(&mut callbacks, |intent| intent);
    let mut drone = Drone::new(DroneSettings::default(), Pose::at([0.0, 2.0, 0.0]))?;
    let mut intent = DroneIntent::default();
    let mut input = Input::new(&mapping);

    let second = Duration::from_secs(1);
    input.handle(DeviceEvent::press(Key::W));
    input.update(second);
    callbacks.dispatch(&mut input, &mut intent);
    drone.update(second, &mut intent, &EmptyWorld);

    let distance = -drone.pose().position[2];
    assert!(distance > 1.0, "the drone flew {distance} m");
    println!("flew forward {distance:.1} m");
    Ok(())
}
