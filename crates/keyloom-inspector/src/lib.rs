#![doc = include_str!("../README.md")]

mod explanation;
mod history;
mod inspector;
mod sticks;
mod style;
mod timeline;

pub use inspector::Inspector;
