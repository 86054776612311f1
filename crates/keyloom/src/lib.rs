//! Data-driven input mapping for games.

mod device;

pub use device::{
    Button, CustomInput, Device, DeviceEvent, EventSink, Key, MouseButton, PadAxis, PadButton, PadFamily, PadId,
    PadModel, Stick,
};
