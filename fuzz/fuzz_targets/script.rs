//! Any text is either refused with diagnostics, or is a script that can be written out, read back and played.

#![no_main]

use keyloom::{Input, Script};
use keyloom_fuzz::{MAPPING, Referee, accepted};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let Some(script) = accepted(Script::parse(&text, &MAPPING), &text) else { return };

    let written = script.to_string();
    let again = Script::parse(&written, &MAPPING)
        .unwrap_or_else(|error| panic!("the written script is refused:\n{written}\n{error}"));
    assert_eq!(again.to_string(), written);

    Referee::default().play(&script, &mut Input::new(&MAPPING));
});
