//! Any text is either refused with diagnostics, or is a mapping that can be written out, read back and played.

#![no_main]

use keyloom::{Input, Mapping};
use keyloom_fuzz::{accepted, check_diagnostics, exercise};

fn load(text: &str) -> Result<Mapping, keyloom::LoadError> {
    Mapping::builder().assume_registered().toml("fuzz.toml", text).build()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let Some(mapping) = accepted(load(&text), &text) else { return };
    check_diagnostics(mapping.warnings(), &text);

    let written = mapping.to_toml();
    let again = load(&written).unwrap_or_else(|error| panic!("the written mapping is refused:\n{written}\n{error}"));
    assert_eq!(again.to_toml(), written);

    exercise(&mut Input::new(&mapping));
});
