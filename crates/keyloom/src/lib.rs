#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod callbacks;
mod custom;
mod definition;
mod device;
mod diagnostic;
mod engine;
mod event;
mod explain;
mod handle;
mod input;
mod limits;
mod load;
mod mapping;
mod mixer;
mod modifier;
mod name;
mod players;
mod program;
mod prompt;
mod rebind;
mod rollback;
mod script;
mod time;
mod trigger;
mod value;
mod vector;

pub use callbacks::On::{Canceled, Completed, Ended, Fired, Ongoing, Started, Triggered};
pub use callbacks::{CallbackEvent, CallbackId, Callbacks, On};
pub use custom::{
    CustomInputKind, CustomModifier, CustomTrigger, ModifierInput, TriggerInput, TriggerRole, TriggerState,
};
pub use definition::{Blocks, Combine, WhenHeld};
pub use device::{
    Button, CustomInput, Device, DeviceEvent, EventClock, EventSink, Key, MouseButton, PadAxis, PadButton, PadFamily,
    PadId, PadModel, Stick,
};
pub use diagnostic::{Diagnostic, LoadError, Severity, read_text};
pub use event::{ActionEvent, ActionState, EventKind};
pub use explain::{BindingExplanation, Explanation, Obstacle, ObstacleKind, ValueStep};
pub use handle::{Action, AnyAction, Context};
pub use input::Input;
#[cfg(feature = "watch")]
pub use mapping::Watcher;
pub use mapping::{
    ActionInfo, ActionSpec, BindingInfo, BindingSpec, ContextInfo, ContextSpec, LookupError, Mapping, MappingBuilder,
    Modifier, Parameter, Trigger,
};
pub use name::InputName;
pub use players::{PlayerDevice, PlayerEvent, PlayerId, Players};
pub use prompt::{Glyph, Prompt};
pub use rebind::{Capture, Captured, OnConflict, Overrides, PressMode, RebindError, Slot, Tuning};
pub use rollback::{InputState, PackedAction};
pub use script::{Frame, FrameRate, Harness, Playback, Script, Trace, parse_duration};
pub use value::{ActionValue, ValueKind};
