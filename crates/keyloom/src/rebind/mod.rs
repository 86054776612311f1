//! What a player can change: bindings and settings, and the file that keeps them.

mod apply;
mod capture;
mod draft;
mod edit;
mod history;
mod overrides;
mod parts;
mod prompt;
mod setup;
mod slot;
mod store;
mod stroke;
mod tuning;

pub(crate) use capture::Capturing;
pub use capture::{Capture, Captured};
pub use edit::{OnConflict, RebindError};
pub use overrides::Overrides;
pub(crate) use prompt::Prompter;
pub use prompt::{Glyph, Prompt};
pub(crate) use setup::Setup;
pub use slot::Slot;
pub use tuning::{PressMode, Tuning};
