//! What devices report, what their inputs are called, and the state that they are in.

mod clock;
mod control;
mod custom;
mod event;
mod key;
mod layout;
mod name;
mod pad;
mod set;

pub use clock::EventClock;
pub(crate) use control::Control;
pub use custom::CustomInputKind;
pub(crate) use custom::CustomSource;
pub use event::{Button, CustomInput, Device, DeviceEvent, EventSink, MouseButton};
pub use key::Key;
pub(crate) use layout::Layout;
pub use name::InputName;
pub(crate) use name::{
    Component, Lane, Source, Twin, find_source, lowercase, only_character, shortcut_members, unknown_source, us_key,
};
pub use pad::{PadAxis, PadButton, PadFamily, PadId, PadModel, Stick};
pub(crate) use set::{DEVICE_NAMES, Devices};
