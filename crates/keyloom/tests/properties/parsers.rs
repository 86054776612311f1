//! No text makes a parser panic, and every refusal has a place.

use keyloom::{LoadError, Overrides, Script};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::mappings::{builder, load, mapping};
use crate::scripts::script;
use crate::{EVERYTHING, Text, seeded};

const SCRAPS: [&str; 24] = [
    "",
    "\"",
    "'",
    "[",
    "]",
    "{",
    "}",
    ",",
    "=",
    "\n",
    "\r",
    "\t",
    "#",
    "+",
    ".",
    "-",
    "0,5",
    "1e999",
    "점프",
    "”",
    "\u{feff}",
    "\0",
    "char:",
    "99999999999999999999",
];

/// A good file with a few pieces cut out or put in, which gets much further than noise would.
fn mangled(text: impl Strategy<Value = Text>) -> impl Strategy<Value = Text> {
    let scrap = prop_oneof![select(&SCRAPS[..]).prop_map(str::to_owned), any::<char>().prop_map(String::from)];
    (text, vec((any::<Index>(), 0..6usize, scrap), 1..5)).prop_map(|(Text(mut text), edits)| {
        for (place, cut, scrap) in edits {
            let start = text.floor_char_boundary(place.index(text.len() + 1));
            text.replace_range(start..text.ceil_char_boundary(start + cut), &scrap);
        }
        Text(text)
    })
}

fn check<T>(result: Result<T, LoadError>, text: &Text) {
    let Err(error) = result else { return };
    assert!(error.to_string().contains("error"));
    for diagnostic in error.diagnostics() {
        assert!((1..=text.0.split('\n').count()).contains(&diagnostic.line()) && diagnostic.column() >= 1);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn of_mappings(text in mangled(mapping(EVERYTHING))) {
        check(builder(&text).build(), &text);
    }

    #[test]
    fn of_scripts(text in mangled(script("label a \"ф\"; connect pad2 054c:0ce6; frame 5ms"))) {
        let map = "actions = { a0 = 'bool', a1 = 'bool', a2 = 'axis1d' }\ncontexts = { c0 = {}, c1 = {}, c2 = {} }";
        check(Script::parse(&text.0, &load(&Text(map.to_owned()))), &text);
    }

    #[test]
    fn of_recordings(text in mangled(Just(Text(include_str!("../stored/recording-1.input").to_owned())))) {
        check(Script::parse(&text.0, &load(&Text(String::new()))), &text);
    }

    #[test]
    fn of_overrides(text in mangled(Just(Text(include_str!("../stored/overrides-1.toml").to_owned())))) {
        check(Overrides::from_toml(&text.0), &text);
    }
}
