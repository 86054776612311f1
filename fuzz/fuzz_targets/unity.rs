//! Any text that passes for an `.inputactions` file is refused, or imports to a mapping that loads and plays.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"{") {
        keyloom_fuzz::import::text(bytes);
    }
});
