//! Modifiers: what each one does to a value. Each kind has a file, and is listed here.

mod chain;
mod clamp;
mod curve;
mod custom;
mod dead_zone;
mod delta_time;
mod easing;
mod exponent;
mod flick_stick;
mod fov_scale;
mod limit_length;
mod negate;
mod ramp;
mod remap;
mod response;
mod rule;
mod scale;
mod smooth;
mod snap;
mod surroundings;
mod swizzle;
mod to_world_space;

pub(crate) use chain::{Chain, ChainMemory, shape_all};
pub(crate) use custom::ModifierObject;
pub use custom::{CustomModifier, ModifierInput};
pub(crate) use dead_zone::{DeadZone, Zone};
pub(crate) use remap::Remap;
pub(crate) use rule::{Delivery, Misuse, Moment, Motion, Parts, Traits};
pub(crate) use scale::Scale;
pub(crate) use surroundings::Surroundings;

use self::clamp::Clamp;
use self::curve::Curve;
use self::custom::Custom;
use self::delta_time::DeltaTime;
use self::exponent::Exponent;
use self::flick_stick::FlickStick;
use self::fov_scale::FovScale;
use self::limit_length::LimitLength;
use self::negate::Negate;
use self::ramp::Ramp;
use self::rule::{Modify, Reading};
use self::smooth::Smooth;
use self::snap::Snap;
use self::swizzle::Swizzle;
use self::to_world_space::ToWorldSpace;
use crate::base::handle::Names;
use crate::base::time::Nanos;
use crate::base::vector::Vector;
use crate::text::{Call, KindInfo, Listing, Written, kinds};

kinds! {
    /// One entry of a `modifiers` list.
    #[derive(Clone, Debug, PartialEq)]
    enum ModifierOp, state ModifierState: Modify, match each {
        Negate,
        Swizzle,
        Scale,
        DeadZone,
        Remap,
        Exponent,
        Curve,
        Clamp,
        LimitLength,
        Snap,
        Smooth,
        Ramp,
        FlickStick,
        DeltaTime,
        FovScale,
        ToWorldSpace,
    } + Custom
}

impl ModifierOp {
    /// Every built-in kind.
    pub fn catalogue() -> impl Iterator<Item = &'static KindInfo> + Clone {
        Self::CATALOGUE.iter().map(|listing| listing.info)
    }

    /// Reads a call of a kind in the catalogue.
    pub fn read(call: &mut Call<'_, '_>) -> Option<Self> {
        Listing::read_from(Self::CATALOGUE, call)
    }

    pub fn name(&self) -> &str {
        each!(self, kind => kind.name())
    }

    /// As TOML.
    pub fn text(&self) -> String {
        each!(self, kind => kind.to_call(&Names::default()).finish())
    }

    pub fn traits(&self) -> Traits {
        each!(self, kind => kind.traits())
    }

    pub fn on_displacement(&self) -> Option<Misuse> {
        each!(self, kind => kind.misuse_on_displacement())
    }

    #[inline(always)]
    fn settled(&self, reading: Reading<'_>) -> Vector {
        // A sensitivity is on nearly every mouse binding, so a frame seldom needs the code of the other kinds.
        if let Self::Scale(scale) = self { scale.settled(reading) } else { self.settled_by_kind(reading) }
    }

    #[inline(never)]
    fn settled_by_kind(&self, reading: Reading<'_>) -> Vector {
        each!(self, kind => kind.settled(reading))
    }

    fn run(&self, state: &mut ModifierState, parts: Parts, moment: &Moment<'_>) -> Parts {
        each!(self, state => ModifierState, kind, state => kind.run(state, parts, moment))
    }

    fn motion(&self, state: &ModifierState, now: Nanos) -> Motion {
        each!(self, state => ModifierState, kind, state => kind.motion(state, now))
    }
}
