//! Any folder of packages is refused, or imports to a mapping that loads and plays.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    keyloom_fuzz::import::packages(bytes);
});
