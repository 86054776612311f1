#![doc = include_str!("../README.md")]

mod axes;
#[cfg(feature = "__binding")]
#[doc(hidden)]
pub mod binding;
mod carry;
mod ease;
#[cfg(feature = "parry")]
mod parry;
mod pose;
mod settings;
mod slide;
mod spring_arm;
mod stepper;
mod timeline;
mod turns;
mod world;

#[doc(hidden)]
pub use axes::Axes;
#[doc(hidden)]
pub use carry::Carry;
pub use ease::{ease, ease_angle, wrap_degrees};
#[cfg(feature = "parry")]
pub use parry::{MovingWorld, ParryWorld, Solid, Water};
pub use pose::Pose;
#[doc(hidden)]
pub use settings::Setting;
pub use settings::SettingsError;
pub use slide::{SKIN, Slide, push_out, rise_if_buried, slide};
pub use spring_arm::{SpringArm, SpringArmSettings};
pub use stepper::Stepper;
#[doc(hidden)]
pub use stepper::Tick;
#[doc(hidden)]
pub use timeline::{Controls, SameInstant, Timeline};
pub use world::{EmptyWorld, Hit, Overlap, Shape, World};
