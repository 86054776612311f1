//! Any text is either refused with diagnostics, or is overrides that can be written out, read back and applied.

#![no_main]

use keyloom::{Input, Overrides};
use keyloom_fuzz::{MAPPING, accepted, check_diagnostics, exercise};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let Some(overrides) = accepted(Overrides::from_toml(&text), &text) else { return };

    let written = overrides.to_string();
    let again = Overrides::from_toml(&written)
        .unwrap_or_else(|error| panic!("the written overrides are refused:\n{written}\n{error}"));
    assert_eq!(again, overrides);

    let mut input = Input::new(&MAPPING);
    check_diagnostics(&input.set_overrides(overrides), &text);
    exercise(&mut input);
});
