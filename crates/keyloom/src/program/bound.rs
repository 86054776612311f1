//! A bound control: one physical control, as one binding reads it.

use super::{ActionIndex, BindingDisplacementIndex, BindingIndex, Probe, RecencyIndex};
use crate::base::direction::Direction;
use crate::device::{Control, Devices, Key, Physical};

pub(crate) const MODIFIER_KEYS: [Key; 8] = [
    Key::LeftCtrl,
    Key::RightCtrl,
    Key::LeftShift,
    Key::RightShift,
    Key::LeftAlt,
    Key::RightAlt,
    Key::LeftMeta,
    Key::RightMeta,
];

/// When a shortcut's other buttons must be down, and the keys that `exact` refuses must be up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    /// It has none.
    None,
    /// For a button.
    AtPress,
    /// For an axis.
    Throughout,
}

/// The unit of hiding and of waiting. `shift` makes two, and WASD makes four.
#[derive(Debug)]
#[repr(align(64))]
pub(crate) struct BoundControl {
    pub binding: BindingIndex,
    pub action: ActionIndex,
    pub probe: Probe,
    /// A shortcut's other buttons, each with its two sides.
    pub held: Box<[[Probe; 2]]>,
    /// Where in the binding's value its one number goes.
    pub direction: Direction,
    /// Which of the binding's parts it comes from.
    pub part: u8,
    /// Of it and the one before it, only the stronger counts: the two Shift keys, or a list in a composite.
    pub is_alternative: bool,
    pub condition: Condition,
    /// For an `exact` binding: a bit for each of `MODIFIER_KEYS` that it does not name.
    pub unwanted_keys: u8,
    pub is_digital: bool,
    pub has_default_dead_zone: bool,
    /// A binding with a chord has the same input, and can take it away.
    pub has_rivals: bool,
    /// Its action has a gate that sees its input even while it is closed.
    pub is_watched: bool,
    /// A button that is no shortcut, has no recency and is not watched.
    pub is_plain_button: bool,
    pub devices: Devices,
    /// That of its binding.
    pub displacement: Option<BindingDisplacementIndex>,
    pub recency: Option<RecencyIndex>,
}

impl BoundControl {
    #[inline]
    pub fn is_shortcut(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn unwanted(&self) -> impl Iterator<Item = Control> {
        let unwanted = MODIFIER_KEYS.into_iter().enumerate().filter(|&(place, _)| self.unwanted_keys >> place & 1 == 1);
        unwanted.map(|(_, key)| Physical::Key(key).into())
    }

    /// The controls, besides its own, whose changes can end its match or begin it.
    pub fn conditions(&self) -> impl Iterator<Item = Control> {
        let unwanted = self.unwanted().filter(|_| self.condition == Condition::Throughout);
        self.held.iter().flatten().map(|probe| probe.control).chain(unwanted)
    }

    /// Whether it is a longer shortcut that ends in the same input.
    pub fn outranks(&self, other: &Self) -> bool {
        self.probe == other.probe && self.held.len() > other.held.len()
    }
}
