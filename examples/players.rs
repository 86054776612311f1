//! Local players who join with a press, and a pad that is unplugged and finds its way back.

use std::error::Error;
use std::time::Duration;

use keyloom::{Button, DeviceEvent, Key, Mapping, PadButton, PadId, PadModel, Players, Stick};

fn main() -> Result<(), Box<dyn Error>> {
    let map = Mapping::from_toml(include_str!("../mappings/third_person.toml"))?;
    let walk = map.action::<[f32; 2]>("move")?;

    let mut players = Players::new(&map);
    players.open_joining(4, [Key::Enter.into(), PadButton::Start.into()]);

    let (pad, replugged, model) = (PadId(0), PadId(1), PadModel::new(0x054c, 0x0ce6));
    let frames = [
        [DeviceEvent::press(Key::Enter), DeviceEvent::press(Key::W)],
        [DeviceEvent::PadConnected(pad, model), DeviceEvent::Press(Button::Pad(pad, PadButton::Start))],
        [DeviceEvent::Stick(pad, Stick::Left, [1.0, 0.0]), DeviceEvent::release(Key::Enter)],
        [DeviceEvent::PadDisconnected(pad), DeviceEvent::release(Key::W)],
        [DeviceEvent::PadConnected(replugged, model), DeviceEvent::Stick(replugged, Stick::Left, [-1.0, 0.0])],
    ];
    for events in frames {
        // `Players` is an `EventSink`, so an adapter can write straight into it.
        events.into_iter().for_each(|event| players.handle(event));
        players.update(Duration::from_millis(16));

        println!("{:?}: {:?}", players.now(), players.events());
        for (player, input) in players.iter() {
            println!("  player {} walks {:?}", player.index() + 1, input.value(walk));
        }
    }
    Ok(())
}
