//! Any text that passes for a `project.godot` is refused, or imports to a mapping that loads and plays.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    keyloom_fuzz::import::text(&[bytes, b"\n[input]\n"].concat());
});
