//! What a player can change: bindings and settings, and the file that keeps them.

mod apply;
mod capture;
mod edit;
mod overrides;
mod slot;
mod store;
mod tuning;

pub(crate) use capture::Capturing;
pub use capture::{Capture, Captured};
pub use edit::{OnConflict, RebindError};
pub use overrides::Overrides;
pub use slot::Slot;
pub use tuning::{PressMode, Tuning};
