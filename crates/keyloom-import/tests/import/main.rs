//! Each test writes a small source of its own, imports it, and plays inputs through the result.

mod assets;
mod bad_assets;
mod files;
mod godot;
mod ini;
mod mutations;
mod package;
mod support;
mod unity;
mod unity_composites;
