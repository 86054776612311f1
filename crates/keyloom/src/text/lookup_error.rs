//! The error for one piece of text that comes from code and not from a file.

use std::fmt;

use super::Problem;

/// Text that names nothing, or not what was asked for: an unknown action or input, an action of another type, a
/// duration with no unit.
#[derive(Clone, PartialEq, Eq)]
pub struct LookupError(pub(crate) Problem);

impl fmt::Display for LookupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)?;
        self.0.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

/// The same as `Display`, so that `unwrap` and a `?` in `main` show a readable error.
impl fmt::Debug for LookupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for LookupError {}
