//! Several files, each over the ones before it.

use keyloom::{LoadError, Mapping};

use crate::{load, messages};

const BASE: &str = "
    actions = { jump = { type = 'bool', triggers = ['tap'], consume = false }, fire = 'bool' }
    contexts.game = { active = true, priority = 2, bindings = { jump = ['space', 'pad.south'], fire = 'f' } }";

fn layered(over: &str) -> Result<Mapping, LoadError> {
    Mapping::builder().toml("base.toml", BASE).toml("mod.toml", over).build()
}

#[track_caller]
fn assert_gives(over: &str, whole: &str) {
    assert_eq!(layered(over).unwrap().to_toml(), load(whole).unwrap().to_toml());
}

#[test]
fn a_layer_replaces_only_the_keys_that_it_gives() {
    assert_gives(
        "actions.jump.triggers = ['hold']\ncontexts.game.priority = 7",
        &BASE.replace("tap", "hold").replace('2', "7"),
    );
    assert_gives("actions.jump = 'bool'", BASE);
    assert_gives("", BASE);
}

#[test]
fn its_bindings_replace_that_actions_and_an_empty_list_unbinds() {
    assert_gives("contexts.game.bindings.fire = 'g'", &BASE.replace("'f'", "'g'"));
    assert_gives("contexts.game.bindings.fire = []", &BASE.replace(", fire = 'f'", ""));
}

#[test]
fn any_layer_may_name_the_actions_of_any_other() {
    let early = "contexts.car = { active = true, bindings.horn = 'h' }";
    let mapping =
        Mapping::builder().toml("car.toml", early).toml("horn.toml", "actions.horn = 'bool'").build().unwrap();
    assert_eq!(mapping.contexts().flat_map(|context| context.bindings()).count(), 1);
}

#[test]
fn a_layer_cannot_change_a_type() {
    let error = layered("actions.jump = 'axis1d'").unwrap_err();
    assert_eq!(messages(error.diagnostics()), ["`jump` is bool, and cannot become axis1d"]);
}

#[test]
fn a_broken_layer_hides_no_mistake_of_another() {
    let error = Mapping::builder().toml("a.toml", "[actions").toml("b.toml", "[contexts").build().unwrap_err();
    assert_eq!(error.diagnostics().iter().map(|found| found.file()).collect::<Vec<_>>(), ["a.toml", "b.toml"]);
}
