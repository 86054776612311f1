use keyloom::{Device, Input, Key, OnConflict, Overrides, PressMode, RebindError, Slot, Tuning};

use crate::{mapping, play, text};

const ACTIONS: &str = "move = 'axis2d'\nlook = 'axis2d'\nuse = 'bool'\nroll = { type = 'bool', triggers = ['tap'] }\nsprint = 'bool'\npause = 'bool'";
const BINDINGS: &str = r#"
    move = [{ up = "w", right = "d", name = "keys" }, { input = "s", modifiers = ["swizzle", "negate"] }]
    look = ["mouse.motion", "pad.right_stick"]
    use = { input = "e", triggers = [{ hold = "20ms" }] }
    roll = "left_shift"
    sprint = "shift"
    pause = { input = "escape", locked = true }
    [contexts.menu.bindings]
    use = "w""#;

fn input() -> Input {
    Input::new(&mapping(ACTIONS, BINDINGS))
}

fn slot(input: &Input, default: &str) -> Slot {
    input.slots().into_iter().find(|slot| slot.default_input().is_some_and(|name| name.to_string() == default)).unwrap()
}

fn rebind(input: &mut Input, default: &str, to: &str, on_conflict: OnConflict) -> Result<(), RebindError> {
    input.rebind(&slot(input, default), to.parse::<keyloom::InputName>().unwrap(), on_conflict)
}

fn inputs(input: &Input) -> String {
    input.slots().iter().map(|slot| slot.input().map_or("-".into(), ToString::to_string)).collect::<Vec<_>>().join(" ")
}

fn value(input: &mut Input, action: &str, lines: &str) -> [f32; 2] {
    play(input, lines);
    input.value(input.mapping().action(action).unwrap())
}

#[test]
fn each_part_of_a_composite_is_a_slot() {
    let input = input();
    assert_eq!(inputs(&input), "w d s mouse.motion pad.right_stick e left_shift shift escape w");
    let (up, back) = (slot(&input, "w"), slot(&input, "s"));
    assert_eq!((up.name(), up.part(), up.direction()), (Some("keys"), Some("up"), [0.0, 1.0, 0.0]));
    assert_eq!((up.label(), back.label()), ("keys", "move"));
    assert_eq!((back.name(), back.part(), back.direction()), (None, None, [0.0, -1.0, 0.0]));
}

#[test]
fn modifiers_and_triggers_are_kept() {
    let mut input = input();
    rebind(&mut input, "s", "k", OnConflict::Swap).unwrap();
    rebind(&mut input, "e", "ctrl+f", OnConflict::Swap).unwrap();
    assert_eq!(
        play(&mut input, "0ms press s; 0ms press e; 0ms press ctrl+f; 30ms press x"),
        "use:started@0 use:triggered@20"
    );
    assert_eq!(value(&mut input, "move", "0ms press k"), [0.0, -1.0]);
}

#[test]
fn a_rebind_ends_only_its_own_binding() {
    let mut input = input();
    play(&mut input, "0ms press w; 0ms press e; 0ms press left_shift");
    rebind(&mut input, "left_shift", "r", OnConflict::Swap).unwrap();
    assert_eq!(play(&mut input, "20ms press x"), "roll:canceled@10 use:triggered@20");
}

#[test]
fn conflicts_are_reported_and_resolved() {
    let conflicts = |default, to: &str| {
        let input = input();
        let found = input.conflicts(&slot(&input, default), &to.parse().unwrap());
        found.iter().map(|slot| input.mapping().action_name(slot.action()).to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(conflicts("e", "left_shift"), ["roll", "sprint"]);
    assert_eq!(conflicts("e", "pad.right_stick.up"), ["look"]);
    assert_eq!(conflicts("s", "w"), ["move"]);
    assert!(conflicts("e", "ctrl+w").is_empty() && conflicts("left_shift", "left_shift").is_empty());
    for (on_conflict, start) in
        [(OnConflict::Swap, "s d w "), (OnConflict::Replace, "- d w "), (OnConflict::Allow, "w d w ")]
    {
        let mut input = input();
        rebind(&mut input, "s", "w", on_conflict).unwrap();
        assert!(inputs(&input).starts_with(start) && inputs(&input).ends_with(" w"), "{}", inputs(&input));
    }
}

#[test]
fn what_is_locked_or_unsuitable_is_refused() {
    let mut input = input();
    assert_eq!(rebind(&mut input, "escape", "p", OnConflict::Swap), Err(RebindError::Locked));
    assert_eq!(rebind(&mut input, "e", "escape", OnConflict::Replace), Err(RebindError::TakenByLocked));
    assert!(matches!(rebind(&mut input, "w", "pad.left_stick", OnConflict::Swap), Err(RebindError::Unsuitable(_))));
    assert!(matches!(rebind(&mut input, "mouse.motion", "k", OnConflict::Swap), Err(RebindError::Unsuitable(_))));
    assert!(input.overrides().is_empty());
}

#[test]
fn slots_are_added_unbound_and_reset() {
    let mut input = input();
    let before = inputs(&input);
    input.rebind(&slot(&input, "s").another(), Key::Down, OnConflict::Swap).unwrap();
    let (menu, pause) = (input.mapping().context("menu").unwrap(), input.mapping().action::<bool>("pause").unwrap());
    input.rebind(&input.new_slot(menu, pause), Key::P, OnConflict::Swap).unwrap();
    input.unbind(&slot(&input, "w")).unwrap();
    assert_eq!(inputs(&input), "- d s down mouse.motion pad.right_stick e left_shift shift escape w p");
    assert_eq!(value(&mut input, "move", "0ms press down; 0ms press w"), [0.0, -1.0]);
    let added = input.slots().remove(3);
    input.rebind(&added, Key::J, OnConflict::Swap).unwrap();
    assert_eq!(input.unbind(&added), Err(RebindError::Gone));
    input.unbind(&input.slots()[3]).unwrap();
    input.reset_slot(&slot(&input, "w")).unwrap();
    assert_eq!(
        input.overrides().to_string(),
        "version = 1\n\n[[rebind]]\ncontext = \"menu\"\naction = \"pause\"\nto = \"p\"\n"
    );
    input.set_overrides(Overrides::new());
    assert_eq!(inputs(&input), before);
}

#[test]
fn overrides_survive_a_patch_and_keep_what_no_longer_applies() {
    let mut input = input();
    for (default, to) in [("w", "i"), ("s", "k"), ("e", "f")] {
        rebind(&mut input, default, to, OnConflict::Swap).unwrap();
    }
    let saved = input.overrides().to_string();
    // The patch moves a named binding to other keys, puts a binding before another, and changes an unnamed default.
    let patched = BINDINGS
        .replace("up = \"w\"", "up = \"up\"")
        .replace("move = [", "move = [\"pad.left_stick\", ")
        .replace("\"e\"", "\"g\"");
    let mut input = Input::new(&keyloom::Mapping::from_toml(&text(ACTIONS, &patched)).unwrap());
    let skipped = input.set_overrides(Overrides::from_toml(&saved).unwrap());
    assert_eq!(
        format!("{skipped:?}"),
        "[<overrides>:15:1: this entry is skipped, and kept: `use` has no binding `e` in `game`]"
    );
    assert!(inputs(&input).starts_with("pad.left_stick i d k mouse.motion pad.right_stick g "));
    input.reset_slot(&slot(&input, "s")).unwrap();
    assert!(input.overrides().to_string().contains("from = \"e\"\nto = \"f\""));
}

#[test]
fn sensitivity_inversion_and_dead_zone_are_the_players() {
    let mut input = input();
    let look = input.mapping().action::<[f32; 2]>("look").unwrap();
    let mut mouse = input.tuning(look, Some(Device::Mouse));
    (mouse.sensitivity, mouse.invert[1]) = (2.0, true);
    input.set_tuning(look, Some(Device::Mouse), mouse).unwrap();
    let mut all = Tuning::default();
    all.dead_zone = Some(0.5);
    input.set_tuning(look, None, all).unwrap();
    assert_eq!(value(&mut input, "look", "0ms move mouse.motion 3 4; 0ms set pad.right_stick 0.4 0"), [6.0, -8.0]);
    assert_eq!(value(&mut input, "look", "0ms set pad.right_stick 0 0.75"), [0.0, 0.5]);
    assert_eq!(input.tuning(look, Some(Device::Mouse)), mouse);
    all.sensitivity = f32::NAN;
    assert!(input.set_tuning(look, None, all).is_err());
}

#[test]
fn a_hold_can_become_a_toggle_and_the_reverse() {
    let mut input = Input::new(&mapping(
        "aim = 'bool'\ncrouch = 'bool'",
        "aim = 'e'\ncrouch = { input = 'e', triggers = ['toggle'] }",
    ));
    for (name, mode) in [("aim", PressMode::Toggle), ("crouch", PressMode::Hold)] {
        let mut tuning = Tuning::default();
        tuning.mode = Some(mode);
        input.set_tuning(input.mapping().action::<bool>(name).unwrap(), None, tuning).unwrap();
    }
    assert_eq!(
        play(&mut input, "0ms press e; 10ms release e; 20ms press e"),
        "aim:started@0 aim:triggered@0 crouch:started@0 crouch:triggered@0 crouch:completed@10 \
         aim:completed@20 crouch:started@20 crouch:triggered@20"
    );
}

#[test]
fn a_swap_never_loses_an_input() {
    let mut input = input();
    for key in [Key::J, Key::K] {
        input.rebind(&slot(&input, "s").another(), key, OnConflict::Swap).unwrap();
    }
    rebind(&mut input, "e", "d", OnConflict::Allow).unwrap();
    let before = inputs(&input);
    input.rebind(&input.slots()[3], Key::K, OnConflict::Swap).unwrap();
    rebind(&mut input, "e", "d", OnConflict::Swap).unwrap();
    assert_eq!(inputs(&input), before);
    assert!(matches!(
        rebind(&mut input, "pad.right_stick", "mouse.motion", OnConflict::Swap),
        Err(RebindError::Unsuitable(_))
    ));
}

#[test]
fn a_slot_has_a_device_and_its_input_a_kind() {
    use keyloom::ControlKind::{Axis, Button, Displacement, Position, Vector};
    let names = "'ctrl+s', 'pad.left_trigger', 'pad.left_stick.up', 'pad.dpad.x', 'pad.axis_3', 'pad.dpad', \
        'mouse.wheel', 'mouse.position'";
    let mut input = Input::new(&mapping("a = 'axis2d'", &format!("a = [{names}]")));
    let kinds: Vec<_> = input.slots().iter().map(|slot| slot.input().unwrap().kind()).collect();
    assert_eq!(kinds, [Button, Button, Button, Axis, Axis, Vector, Displacement, Position]);

    input.rebind(&input.slots()[0], keyloom::MouseButton::Left, OnConflict::Allow).unwrap();
    input.unbind(&input.slots()[1]).unwrap();
    let slots = input.slots();
    let devices = [slots[0].device(), slots[1].device(), slots[0].another().device()];
    assert_eq!(devices, [Some(Device::Mouse), Some(Device::Pad), None]);
}
