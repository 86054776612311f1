//! Makes an enum, a catalogue and a `match` from one list of kinds, so that none of the three can lack a kind.

use super::{Call, KindInfo};

/// A kind in the catalogue of a family `F`.
pub(crate) struct Listing<F> {
    pub info: &'static KindInfo,
    pub read: fn(&mut Call<'_, '_>) -> Option<F>,
}

impl<F> Listing<F> {
    /// `None` also if the call is of a kind that this catalogue lacks.
    pub fn read_from(catalogue: &[Self], call: &mut Call<'_, '_>) -> Option<F> {
        let listing = catalogue.iter().find(|listing| listing.info.name == call.info.name)?;
        (listing.read)(call)
    }
}

/// `enum Family, match each { A, B } + Custom` gives:
///
/// - `enum Family { A(A), B(B), Custom(Custom) }`;
/// - `Family::CATALOGUE`, which lists `A` and `B`;
/// - `each!(family, kind => expression)`, a `match` with that expression in every arm.
///
/// With `state State: Trait` it also gives what [`states`] does.
macro_rules! kinds {
    (
        $(#[$meta:meta])*
        enum $family:ident, $(state $state:ident: $rule:ident,)? match $each:ident
        { $($listed:ident),* $(,)? } $(+ $unlisted:ident)?
    ) => {
        impl $family {
            pub const CATALOGUE: &[$crate::text::Listing<Self>] = &[$($crate::text::Listing {
                info: <$listed as $crate::text::Kind>::INFO,
                read: |call| <$listed as $crate::text::Kind>::read(call).map(Self::$listed),
            }),*];
        }

        kinds!(@all ($) $(#[$meta])* $family, $each, [$($state: $rule)?], [$($listed)* $($unlisted)?]);
    };
    (@all ($d:tt) $(#[$meta:meta])* $family:ident, $each:ident, [$($state:tt)*], [$($kind:ident)*]) => {
        $(#[$meta])*
        pub(crate) enum $family {
            $($kind($kind)),*
        }

        macro_rules! $each {
            ($d value:expr, $d name:ident => $d body:expr) => {
                match $d value {
                    $($family::$kind($d name) => $d body),*
                }
            };
            ($d value:expr, $d memory:expr => $d states:ident, $d name:ident, $d own:ident => $d body:expr) => {
                match ($d value, $d memory) {
                    $(($family::$kind($d name), $d states::$kind($d own)) => $d body,)*
                    #[allow(unreachable_patterns)]
                    _ => unreachable!("a state is made by its own kind"),
                }
            };
        }

        $crate::text::states!($family, [$($state)*], [$($kind)*]);
    };
}
pub(crate) use kinds;

/// An enum of what each kind remembers, which is its `Trait::State`, and `Family::start` to make one.
/// `each!(family, state => State, kind, own => expression)` matches both at once.
macro_rules! states {
    ($family:ident, [], [$($kind:ident)*]) => {};
    ($family:ident, [$state:ident: $rule:ident], [$($kind:ident)*]) => {
        pub(crate) enum $state {
            $($kind(<$kind as $rule>::State)),*
        }

        impl $family {
            pub fn start(&self) -> $state {
                match self {
                    $(Self::$kind(kind) => $state::$kind($rule::start(kind))),*
                }
            }
        }

        // The derive would not reuse a state's memory, which rollback depends on.
        impl Clone for $state {
            fn clone(&self) -> Self {
                match self {
                    $(Self::$kind(state) => Self::$kind(Clone::clone(state))),*
                }
            }

            fn clone_from(&mut self, source: &Self) {
                match (self, source) {
                    $((Self::$kind(state), Self::$kind(source)) => Clone::clone_from(state, source),)*
                    #[allow(unreachable_patterns)]
                    (state, source) => *state = source.clone(),
                }
            }
        }
    };
}
pub(crate) use states;
