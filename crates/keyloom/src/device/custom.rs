//! A game's own inputs.

/// How one of a game's own inputs behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CustomInputKind {
    /// One number that stays until it changes, like a key or a pedal. It can be in a shortcut or a composite.
    Button,
    /// Up to three numbers that stay until they change, like a stick.
    Vector,
    /// Up to three numbers that are summed and delivered once, like mouse motion.
    Displacement,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct CustomSource {
    pub name: String,
    pub id: u32,
    pub kind: CustomInputKind,
}
