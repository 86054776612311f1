//! A change either works and can be saved, or is refused and changes nothing.

use keyloom::{CustomInputKind, Input, Key, Mapping, OnConflict, Overrides, RebindError, Tuning};

use crate::{mapping, text};

fn with_inputs(inputs: &[(&str, CustomInputKind)]) -> Mapping {
    let builder = Mapping::builder().toml("game.toml", &text("jump = 'bool'", "jump = 'space'"));
    inputs.iter().fold(builder, |builder, &(name, kind)| builder.input(name, kind)).build().unwrap()
}

#[test]
fn one_entry_beyond_the_limit() {
    let map = mapping("walk = 'axis1d'\nrun = 'axis1d'", "walk = 'w'\nrun = 'r'");
    let mut input = Input::new(&map);
    let stale = |index| format!("[[rebind]]\ncontext = 'old'\naction = 'a{index}'\nto = 'x'\n");
    let tunes = "[[tune]]\naction = 'old'\n".repeat(10_000);
    input.set_overrides(Overrides::from_toml(&((0..9_999).map(stale).collect::<String>() + &tunes)).unwrap());
    let before = input.overrides().clone();
    let walk = input.slots().remove(0);

    // A swap takes two entries.
    let error = input.rebind(&walk, Key::R, OnConflict::Swap).unwrap_err();
    assert_eq!(error.to_string(), "the overrides would be beyond the limit of 10000 rebinds");
    let mut faster = Tuning::default();
    faster.sensitivity = 2.0;
    assert!(matches!(input.set_tuning(walk.action(), None, faster), Err(RebindError::TooMany(_))));
    assert_eq!(input.overrides(), &before);

    input.rebind(&walk, Key::K, OnConflict::Swap).unwrap();
    assert!(matches!(input.unbind(&input.slots()[1]), Err(RebindError::TooMany(_))));
    assert_eq!(&Overrides::from_toml(&input.overrides().to_toml()).unwrap(), input.overrides());
}

#[test]
fn a_file_that_would_be_too_large() {
    let stale = format!("[[rebind]]\ncontext = 'old'\naction = 'old'\nto = '{}'", "\\".repeat(5 << 20));
    let (folder, overrides) = (tempfile::tempdir().unwrap(), Overrides::from_toml(&stale).unwrap());
    let error = overrides.save(folder.path().join("controls.toml")).unwrap_err();
    assert_eq!(error.to_string(), "the overrides would be beyond the limit of 8 MiB");
}

#[test]
fn another_mappings_input_counts_by_its_name() {
    use CustomInputKind::{Button, Vector};
    let other = with_inputs(&[("their.horn", Button), ("my.pedal", Button), ("my.tiller", Button)]);
    let mut input = Input::new(&with_inputs(&[("my.pedal", Button), ("my.tiller", Vector)]));
    let slot = input.slots().remove(0);
    for name in ["their.horn", "ctrl+their.horn", "my.tiller"] {
        let result = input.rebind(&slot, other.input_name(name).unwrap(), OnConflict::Swap);
        assert!(matches!(result, Err(RebindError::Unsuitable(_))) && input.overrides().is_empty(), "{name}");
    }
    input.rebind(&slot, other.input_name("my.pedal").unwrap(), OnConflict::Swap).unwrap();
    assert_eq!(input.slots()[0].input(), Some(&input.mapping().input_name("my.pedal").unwrap()));
}

#[test]
fn a_new_slot_like_a_binding_that_a_reload_removed() {
    let map = mapping("jump = 'bool'", "jump = 'space'");
    let mut input = Input::new(&map);
    let another = input.slots()[0].another();
    input.reload(&map.reload_toml(&text("jump = 'bool'", "jump = 'x'")).unwrap());
    assert_eq!(input.rebind(&another, Key::J, OnConflict::Swap), Err(RebindError::Gone));
    assert!(input.overrides().is_empty());
}
