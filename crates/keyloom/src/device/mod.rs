//! What devices report. Adapters make these values; the rest of the crate consumes them.

mod clock;
mod event;
mod key;
mod pad;

pub use clock::EventClock;
pub use event::{Button, CustomInput, Device, DeviceEvent, EventSink, MouseButton};
pub use key::Key;
pub use pad::{PadAxis, PadButton, PadFamily, PadId, PadModel, Stick};
