//! A game's own modifier or trigger, of which each player gets clones.

use std::fmt;

/// Gives a boxed trait object `Clone`, with a `clone_from` that reuses the box so that rollback allocates nothing.
macro_rules! cloneable {
    ($object:ident: $public:ident) => {
        pub(crate) trait $object: $public + std::any::Any {
            fn boxed(&self) -> Box<dyn $object>;
            fn copy_from(&mut self, other: &dyn std::any::Any) -> bool;
        }

        impl<T: $public + Clone> $object for T {
            fn boxed(&self) -> Box<dyn $object> {
                Box::new(self.clone())
            }

            fn copy_from(&mut self, other: &dyn std::any::Any) -> bool {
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
pub(crate) use cloneable;

/// A custom modifier or trigger as a mapping configures it.
pub(crate) struct Prototype<T: ?Sized> {
    pub name: String,
    /// Its parameters as inline TOML, if it was given any.
    pub parameters: Option<String>,
    pub object: Box<T>,
}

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
