//! The two ways to name an action or a context: a type that the compiler checks, or a handle.

use std::any::{Any, type_name};

use bevy_math::{Vec2, Vec3};
use keyloom::{Action, ActionValue, Context, LookupError, Mapping};

use crate::observe::Observable;

/// The type of an action's value in the core, and its counterpart in Bevy.
pub trait RawValue: ActionValue + Send + Sync {
    /// `bool`, `f32`, [`Vec2`] or [`Vec3`].
    type Value: Copy + std::fmt::Debug + PartialEq + Send + Sync + 'static;

    #[doc(hidden)]
    fn value(axes: [f32; 3]) -> Self::Value;

    #[doc(hidden)]
    fn raw(value: Self::Value) -> Self;
}

impl RawValue for bool {
    type Value = bool;

    fn value(axes: [f32; 3]) -> bool {
        axes != [0.0; 3]
    }

    fn raw(value: bool) -> Self {
        value
    }
}

impl RawValue for f32 {
    type Value = f32;

    fn value([x, _, _]: [f32; 3]) -> f32 {
        x
    }

    fn raw(value: f32) -> Self {
        value
    }
}

impl RawValue for [f32; 2] {
    type Value = Vec2;

    fn value([x, y, _]: [f32; 3]) -> Vec2 {
        Vec2::new(x, y)
    }

    fn raw(value: Vec2) -> Self {
        value.into()
    }
}

impl RawValue for [f32; 3] {
    type Value = Vec3;

    fn value(axes: [f32; 3]) -> Vec3 {
        axes.into()
    }

    fn raw(value: Vec3) -> Self {
        value.into()
    }
}

/// An action's value: `bool`, `f32`, [`Vec2`] or [`Vec3`].
pub type Value<A> = <<A as InputAction>::Raw as RawValue>::Value;

/// An action to poll: a type that [`mapping`](crate::mapping) has made, or a handle from [`Mapping::action`].
///
/// Do not implement it yourself: its hidden members may change in any release.
#[diagnostic::on_unimplemented(
    note = "`#[keyloom_bevy::mapping(..)] struct Controls;` makes `controls::Jump` of `jump`"
)]
pub trait InputAction: Copy + Send + Sync + 'static {
    /// The type of its value in the core.
    type Raw: RawValue;

    #[doc(hidden)]
    fn find(self, controls: &dyn Any) -> Action<Self::Raw>;
}

impl<T: RawValue> InputAction for Action<T> {
    type Raw = T;

    fn find(self, _: &dyn Any) -> Self {
        self
    }
}

/// An action that is a type of its own, and so can be [observed](crate::Fired). [`mapping`](crate::mapping) makes these.
pub trait ActionType: InputAction {}

/// A context: a type that [`mapping`](crate::mapping) has made, or a handle from [`Mapping::context`].
///
/// Do not implement it yourself: its hidden members may change in any release.
#[diagnostic::on_unimplemented(
    note = "`#[keyloom_bevy::mapping(..)] struct Controls;` makes `controls::contexts::Menu` of `menu`"
)]
pub trait InputContext: Copy + Send + Sync + 'static {
    #[doc(hidden)]
    fn find(self, controls: &dyn Any) -> Context;
}

impl InputContext for Context {
    fn find(self, _: &dyn Any) -> Self {
        self
    }
}

/// A struct that has the attribute [`mapping`](crate::mapping).
///
/// Do not implement it yourself: its hidden members may change in any release.
#[diagnostic::on_unimplemented(note = "give it `#[keyloom_bevy::mapping(\"assets/controls.toml\")]`")]
pub trait CheckedMapping: for<'a> TryFrom<&'a Mapping, Error = LookupError> + Send + Sync + 'static {
    /// Each file's path from the package's folder, and its text at the build.
    #[doc(hidden)]
    const FILES: &'static [(&'static str, &'static str)];

    #[doc(hidden)]
    fn observables(&self) -> Vec<Observable>;
}

/// The handles behind the types of `C`.
#[track_caller]
pub fn controls<C: 'static>(controls: &dyn Any) -> &C {
    match controls.downcast_ref() {
        Some(controls) => controls,
        None => panic!("this belongs to `{0}`, but the app has no `KeyloomPlugin::new::<{0}>()`", type_name::<C>()),
    }
}
