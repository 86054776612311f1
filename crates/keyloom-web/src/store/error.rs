//! Why overrides were not loaded or saved.

use std::fmt;

use keyloom::LoadError;

/// Why an [`OverridesStore`](crate::OverridesStore) failed. It displays as a message for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StoreError {
    /// The page may not use local storage: the player blocks site data, or it is in a sandboxed frame.
    Blocked,
    /// The site's local storage has no room.
    Full,
    /// What is stored is no overrides file that this version can read.
    Unreadable(LoadError),
    /// The overrides are beyond a limit, which this names, and could not be loaded again.
    TooLarge(String),
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blocked => {
                f.write_str("the browser blocks this page's local storage; allow site data to keep the controls")
            }
            Self::Full => {
                f.write_str("this site's local storage is full, so the stored controls were left as they were")
            }
            Self::Unreadable(error) => {
                write!(f, "the stored controls cannot be read, and were left as they were\n\n{error}")
            }
            Self::TooLarge(reason) => f.write_str(reason),
        }
    }
}

impl std::error::Error for StoreError {}
