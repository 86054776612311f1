//! A damaged source is refused with its file's name, or gives a mapping that loads. It never panics.

use keyloom_import::{Import, ImportError};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::assets::game;
use crate::package::VERSIONS;
use crate::support::{GODOT, INI, UNITY, try_import, try_import_from};

const PIECES: &[&str] =
    &["", "\"", "\\", "(", ")", "[", "{", ",", "=", "\n", "é", "-", "0", "9", "1e39", "1e-30", "nan", "/x", "\0"];
const NUMBERS: &[f32] = &[0.0, -1.0, 1e-30, 1e30, f32::NAN, f32::INFINITY];

fn check(result: Result<Import, ImportError>, name: &str) {
    if let Err(error) = result.map_err(|error| error.to_string()) {
        assert!(error.contains(name) && !error.contains("would not load"), "{error}");
    }
}

fn word() -> impl Strategy<Value = [u8; 4]> {
    let integer = prop_oneof![-40..40, Just(i32::MAX), Just(i32::MIN)];
    prop_oneof![integer.prop_map(i32::to_le_bytes), select(NUMBERS).prop_map(f32::to_le_bytes)]
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn of_text(
        source in select(&[GODOT, INI, UNITY][..]),
        edits in prop::collection::vec((any::<Index>(), 0..3usize, select(PIECES)), 1..3),
    ) {
        let mut bytes = source.as_bytes().to_vec();
        for (place, length, piece) in edits {
            let start = place.index(bytes.len() - length);
            bytes.splice(start..start + length, piece.bytes());
        }
        check(try_import(bytes), "source");
    }

    #[test]
    fn of_assets(version in select(&VERSIONS[..]), file: Index, place: Index, word in word()) {
        let mut files = game(version);
        let (_, bytes) = file.get_mut(&mut files);
        let start = place.index(bytes.len() - 4);
        bytes[start..start + 4].copy_from_slice(&word);
        check(try_import_from(&files, "Game"), "Game");
    }
}
