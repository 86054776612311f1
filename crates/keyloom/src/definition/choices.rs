//! The keys of an action or a context that take one of a few words.

use crate::device::Device;
use crate::text::Choice;

/// How the bindings of an action, and the parts of a binding, add up on each axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Combine {
    /// The strongest positive plus the strongest negative: opposite keys cancel.
    #[default]
    Balanced,
    /// The plain sum.
    Sum,
    /// The largest magnitude; a tie goes to the later binding.
    Highest,
    /// The input that most recently became non-zero.
    Latest,
    /// The input that left zero earliest, until it returns.
    First,
}

impl Choice for Combine {
    const WHAT: &str = "combine rule";
    const WORDS: &[(&str, Self, &str)] = &[
        (
            "balanced",
            Self::Balanced,
            "The strongest positive plus the strongest negative, so opposite keys cancel. The default.",
        ),
        ("sum", Self::Sum, "The plain sum."),
        ("highest", Self::Highest, "The largest magnitude."),
        ("latest", Self::Latest, "The input that most recently became non-zero."),
        ("first", Self::First, "The input that left zero earliest, until it returns."),
    ];
}

/// What an action does when a binding becomes live with its input already held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WhenHeld {
    /// Waits for a fresh press. The default for a bool action.
    Wait,
    /// Picks the value up at once. The default for an axis action.
    Resume,
}

impl Choice for WhenHeld {
    const WHAT: &str = "`when_held` rule";
    const WORDS: &[(&str, Self, &str)] = &[
        ("wait", Self::Wait, "Waits for a fresh press. The default for a bool action."),
        ("resume", Self::Resume, "Picks the value up at once. The default for an axis."),
    ];
}

/// What a context hides from those of lower priority.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Blocks {
    /// The inputs that it binds.
    #[default]
    Bound,
    /// Everything.
    All,
    /// Nothing.
    None,
    /// These devices, as well as the inputs that it binds.
    Devices(Vec<Device>),
}
