use keyloom::{Harness, Input, Mapping, Overrides};

const OVERRIDES: &str = include_str!("../stored/overrides-1.toml");

#[test]
fn version_1_files_open_and_mean_what_they_did() {
    let map = Mapping::from_toml(include_str!("../stored/mapping-1.toml")).unwrap();
    let mut input = Input::new(&map);
    let skipped = input.set_overrides(Overrides::from_toml(OVERRIDES).unwrap());
    assert_eq!(
        skipped.iter().map(|entry| entry.message()).collect::<Vec<_>>(),
        ["this entry is skipped, and kept: unknown context `boat`"]
    );
    assert_eq!(input.overrides().to_string(), OVERRIDES);
    insta::assert_snapshot!(
        Harness::with_input(input).script(include_str!("../stored/script-1.input")).fps(100).trace()
    );
}
