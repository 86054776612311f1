use keyloom::{ActionState, Input, Key, OnConflict};

use crate::{mapping, ms, play, text};

const HOLD: &str = "use = { type = 'bool', triggers = [{ hold = '50ms' }] }";

#[test]
fn handles_contexts_and_untouched_actions_carry_on() {
    let car = "\n[contexts.car.bindings]\nhonk = 'h'";
    let map = mapping(&format!("{HOLD}\nhonk = 'bool'"), &format!("use = 'e'{car}"));
    let mut input = Input::new(&map);
    play(&mut input, "0ms context add car; 0ms press e; 0ms press h");
    let reordered =
        text(&format!("new = 'axis1d'\nhonk = 'bool'\n{HOLD}"), &format!("new = 'e'\nuse = ['f', 'e']{car}"));
    input.reload(&map.reload_toml(&reordered).unwrap());
    assert_eq!(play(&mut input, "50ms press x"), "new:started@10 new:triggered@10 use:triggered@50");
    assert!(input.value(map.action::<bool>("honk").unwrap()) && input.has_context(map.context("car").unwrap()));
}

#[test]
fn what_changed_ends_by_force_and_becomes_live_again() {
    let actions = "walk = 'axis1d'\nthrow = { type = 'bool', triggers = ['released'] }";
    let map = mapping(actions, "walk = 'w'\nthrow = 'g'");
    let mut input = Input::new(&map);
    play(&mut input, "0ms press w; 0ms press g");
    let changed =
        "walk = { input = 'w', modifiers = [{ scale = 3 }] }\nthrow = { input = 'g', modifiers = [{ scale = 2 }] }";
    input.reload(&map.reload_toml(&text(actions, changed)).unwrap());
    assert_eq!(
        play(&mut input, "5ms release g"),
        "walk:completed@10 throw:canceled@10 walk:started@10 walk:triggered@10"
    );
    assert_eq!(input.value(map.action::<f32>("walk").unwrap()), 3.0);
}

#[test]
fn a_removed_action_ends_goes_inert_and_can_come_back() {
    let map = mapping("crouch = { type = 'bool', triggers = ['toggle'] }", "crouch = 'c'");
    let (crouch, mut input) = (map.action::<bool>("crouch").unwrap(), Input::new(&map));
    play(&mut input, "0ms press c; 0ms release c");
    let without = map.reload_toml(&text("other = 'bool'", "other = 'o'")).unwrap();
    input.reload(&without);
    input.update(ms(10));
    assert!(
        input.completed(crouch)
            && input.state(crouch) == ActionState::None
            && without.action::<bool>("crouch").is_err()
    );
    input.reload(&without.reload_toml(&map.to_toml()).unwrap());
    play(&mut input, "0ms press c");
    assert!(input.fired(crouch));
}

#[test]
fn a_changed_type_is_an_error_and_a_failed_reload_fixes_no_types() {
    let map = mapping("walk = 'axis1d'", "walk = 'w'");
    let error = map.reload_toml(&text("new = 'bool'\nwalk = 'axis2d'", "walk = 'w'\nnew = 'n'")).unwrap_err();
    assert_eq!(format!("{:?}", error.diagnostics()), "[<mapping>:3:1: `walk` is axis1d, and cannot become axis2d]");
    assert!(map.reload_toml(&text("new = 'axis3d'", "new = 'n'")).is_ok());
}

#[test]
fn overrides_apply_to_the_new_mapping() {
    let map = mapping("jump = 'bool'", "jump = 'space'");
    let mut input = Input::new(&map);
    input.rebind(&input.slots()[0], Key::J, OnConflict::Swap).unwrap();
    input.reload(&map.reload_toml(&text("jump = 'bool'", "jump = ['pad.south', 'space']")).unwrap());
    assert_eq!(play(&mut input, "0ms press space; 5ms press j"), "jump:started@5 jump:triggered@5");
}
