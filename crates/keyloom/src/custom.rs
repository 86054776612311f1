//! What a game implements to add its own modifiers, triggers and inputs.

use std::any::Any;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

/// A game's own modifier, registered with [`MappingBuilder::modifier`](crate::MappingBuilder::modifier).
///
/// The value deserialised from the mapping is a prototype. Each player gets a clone for each place where it is
/// used, and a forced end puts a fresh clone there, so fields may hold state.
pub trait CustomModifier: Send + Sync + 'static {
    /// Gives the modified value. It runs whenever the value changes, and at the end of each update while the value
    /// is not zero or the modifier is not [settled](Self::is_settled).
    fn apply(&mut self, input: &ModifierInput) -> [f32; 3];

    /// Whether a zero input would give zero from now on. Say `false` to keep running after a release.
    fn is_settled(&self) -> bool {
        true
    }
}

/// What a [`CustomModifier`] is given.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ModifierInput {
    /// The value so far.
    pub value: [f32; 3],
    /// The time on the input's clock.
    pub now: Duration,
    /// The length of the current update.
    pub delta_time: Duration,
}

/// A game's own trigger, registered with [`MappingBuilder::trigger`](crate::MappingBuilder::trigger).
///
/// It is cloned as a [`CustomModifier`] is. To be exact at any frame rate, decide by [`TriggerInput::now`] and ask
/// for a [`deadline`](Self::deadline); never count calls, as it may run several times at one instant.
pub trait CustomTrigger: Send + Sync + 'static {
    /// Gives the trigger's state. It runs when its input or a watched action changes, at its deadline, and at the
    /// end of each update while it is active. A gate runs at the end of every update while its context is active.
    fn update(&mut self, input: &TriggerInput) -> TriggerState;

    /// How the state is used. It is asked once, when the mapping loads.
    fn role(&self) -> TriggerRole {
        TriggerRole::Explicit
    }

    /// The time at which to run next even if nothing changes. One that is not in the future is ignored.
    fn deadline(&self) -> Option<Duration> {
        None
    }

    /// Names of up to 32 actions to evaluate before this trigger, for [`TriggerInput::is_triggered`].
    fn watches(&self) -> Vec<String> {
        Vec::new()
    }

    /// How far along it is, from 0 to 1, for [`Input::progress`](crate::Input::progress).
    fn progress(&self, now: Duration) -> Option<f32> {
        let _ = now;
        None
    }
}

/// How a [`CustomTrigger`]'s state is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TriggerRole {
    /// Like `hold`: of all such triggers, the highest state wins.
    Explicit,
    /// Like `while`: a gate that is open while the state is Triggered.
    Gating,
    /// Like `blocked_by`: a gate that is closed while the state is Triggered.
    Blocking,
}

/// What a [`CustomTrigger`] answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TriggerState {
    /// Nothing is happening.
    None,
    /// Under way.
    Ongoing,
    /// Firing, until it says otherwise.
    Triggered,
    /// Fires at this instant, and is then None.
    FireAndEnd,
    /// Fires at this instant, and is then Ongoing.
    FireAndContinue,
}

/// What a [`CustomTrigger`] is given.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TriggerInput {
    /// The modified value. A gate sees what the value would be with all gates open.
    pub value: [f32; 3],
    /// The time on the input's clock.
    pub now: Duration,
    /// Whether the input is actuated, at the default threshold.
    pub actuated: bool,
    /// Whether it became actuated just now.
    pub pressed: bool,
    /// Whether the player let go just now. A forced end is no release: it resets the trigger instead.
    pub released: bool,
    pub(crate) watched: u32,
}

impl TriggerInput {
    /// Whether the action at this index of [`CustomTrigger::watches`] is Triggered.
    pub fn is_triggered(&self, index: usize) -> bool {
        index < u32::BITS as usize && self.watched >> index & 1 == 1
    }
}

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

/// Gives a boxed trait object `Clone`, with a `clone_from` that reuses the box so that rollback allocates nothing.
macro_rules! cloneable {
    ($object:ident: $public:ident) => {
        pub(crate) trait $object: $public + Any {
            fn boxed(&self) -> Box<dyn $object>;
            fn copy_from(&mut self, other: &dyn Any) -> bool;
        }

        impl<T: $public + Clone> $object for T {
            fn boxed(&self) -> Box<dyn $object> {
                Box::new(self.clone())
            }

            fn copy_from(&mut self, other: &dyn Any) -> bool {
                other.downcast_ref().map(|other| self.clone_from(other)).is_some()
            }
        }

        impl Clone for Box<dyn $object> {
            fn clone(&self) -> Self {
                (**self).boxed()
            }

            fn clone_from(&mut self, source: &Self) {
                if !(**self).copy_from(&**source) {
                    *self = source.clone();
                }
            }
        }
    };
}

cloneable!(ModifierObject: CustomModifier);
cloneable!(TriggerObject: CustomTrigger);

/// A custom modifier or trigger as a mapping configures it.
pub(crate) struct Prototype<T: ?Sized> {
    pub name: String,
    /// Its parameters as inline TOML, if it was given any.
    pub parameters: Option<String>,
    pub object: Box<T>,
}

pub(crate) type ModifierPrototype = Arc<Prototype<dyn ModifierObject>>;
pub(crate) type TriggerPrototype = Arc<Prototype<dyn TriggerObject>>;

impl<T: ?Sized> PartialEq for Prototype<T> {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.parameters) == (&other.name, &other.parameters)
    }
}

impl<T: ?Sized> fmt::Debug for Prototype<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
