use keyloom::{Device, Input, Key, OnConflict, Overrides, PadFamily, PadModel, PromptStyle};

use crate::{mapping, play};

fn input() -> Input {
    Input::new(&mapping(
        "jump = 'bool'\nmove = 'axis2d'\nundo = 'bool'\naim = 'bool'\nthrow = 'bool'\nunbound = 'bool'",
        "jump = ['space', 'pad.south']\nmove = [{ up = 'w', left = 'a' }, 'pad.left_stick']\nundo = 'ctrl+char:z'\n\
         aim = ['mouse.right', 'pad.left_trigger']\nthrow = { input = 'pad.west', triggers = [{ chord = 'aim' }] }\n\
         [contexts.boat]\npriority = 1\nbindings.jump = 'enter'",
    ))
}

fn prompt(input: &Input, action: &str) -> String {
    let prompt = input.prompt(input.mapping().action_info(action).unwrap().handle()).unwrap();
    format!("{prompt} {:?}", prompt.glyphs().iter().map(|glyph| glyph.id()).collect::<Vec<_>>()).replace('"', "")
}

#[test]
fn they_follow_the_device_last_used_but_not_drift() {
    let mut input = input();
    play(&mut input, "0ms set pad.left_stick 0.2 0.1; 0ms set pad.axis_2 -1");
    assert_eq!((input.last_device(), prompt(&input, "jump")), (None, "Space [key.space]".into()));
    play(&mut input, "0ms set pad.left_stick 0.9 0; 5ms move mouse.motion 2 1");
    assert_eq!(prompt(&input, "move"), "Left Stick [xbox.left_stick]");
    assert_eq!(prompt(&input, "undo"), "Ctrl + Z [key.ctrl, key.z]");
    play(&mut input, "0ms set pad.left_stick 0.2 0; 600ms move mouse.motion 30 0; 605ms set pad.left_stick 0.21 0");
    assert_eq!((input.last_device(), prompt(&input, "aim")), (Some(Device::Mouse), "Right Click [mouse.right]".into()));
    assert_eq!(input.prompt(input.mapping().action::<bool>("unbound").unwrap()), None);
}

#[test]
fn they_follow_the_family_of_the_pad_last_used() {
    let mut input = input();
    play(&mut input, "0ms connect pad 054c:0ce6; 0ms connect pad2 057e:2009; 0ms press pad.east");
    assert_eq!(prompt(&input, "throw"), "L2 + Square [playstation.l2, playstation.square]");
    play(&mut input, "0ms press pad2.east");
    assert_eq!(prompt(&input, "jump"), "B [nintendo.b]");
}

#[test]
fn other_makers_pads_have_their_consoles_family() {
    let family = |vendor, product| PadModel::new(vendor, product).family();
    // HORIPAD 4 FPS, Razer Raiju, Nacon Revolution 5 Pro and Victrix Pro FS.
    let playstation = [family(0x0f0d, 0x0055), family(0x1532, 0x1000), family(0x3285, 0x0d19), family(0x0e6f, 0x0209)];
    assert_eq!(playstation, [PadFamily::PlayStation; 4]);
    assert_eq!([family(0x0f0d, 0x00c1), family(0x20d6, 0xa711)], [PadFamily::Nintendo; 2]);
    // The same makers' pads for the Xbox.
    assert_eq!([family(0x0f0d, 0x0067), family(0x1532, 0x0a03)], [PadFamily::Xbox; 2]);
}

#[test]
fn steams_copy_has_the_family_of_the_real_pad() {
    let mut input = input();
    play(&mut input, "0ms connect pad 054c:0ce6; 0ms connect pad2 28de:11ff; 0ms connect pad3 057e:2009");
    play(&mut input, "0ms press pad.east; 4ms press pad2.east");
    assert_eq!(prompt(&input, "jump"), "Cross [playstation.cross]");
}

#[test]
fn the_game_can_fix_the_style_and_the_players_choice_wins_and_is_saved() {
    let mut input = input();
    let mut console = PromptStyle::default();
    console.device = Some(Device::Pad);
    console.pad_family = Some(PadFamily::Nintendo);
    input.set_default_prompt_style(console);
    play(&mut input, "0ms connect pad 045e:02ea; 0ms press q");
    assert_eq!((prompt(&input, "jump"), input.last_device()), ("B [nintendo.b]".into(), Some(Device::Keyboard)));
    assert!(input.overrides().is_empty());

    let mut own = input.prompt_style();
    own.pad_family = Some(PadFamily::PlayStation);
    input.set_prompt_style(own);
    assert_eq!(prompt(&input, "jump"), "Cross [playstation.cross]");

    let mut next_run = self::input();
    next_run.set_overrides(Overrides::from_toml(&input.overrides().to_toml()).unwrap());
    assert_eq!((next_run.prompt_device(), next_run.pad_family()), (Device::Keyboard, PadFamily::PlayStation));
}

#[test]
fn they_show_the_effective_binding() {
    let mut input = input();
    input.rebind(&input.slots()[0], Key::LeftShift, OnConflict::Swap).unwrap();
    assert_eq!(prompt(&input, "jump"), "Left Shift [key.left_shift]");
    play(&mut input, "0ms context add boat");
    assert_eq!(prompt(&input, "jump"), "Enter [key.enter]");
}

#[test]
fn the_layout_is_learned_for_labels_and_for_char_inputs() {
    let mut azerty = input();
    let found =
        play(&mut azerty, "0ms press ctrl; 0ms label z w; 0ms press z; 10ms label a q; 10ms label w z; 10ms press w");
    assert_eq!(found, "undo:started@10 undo:triggered@10");
    assert_eq!(prompt(&azerty, "move"), "Z / Q [key.z, key.q]");
    let mut russian = input();
    assert_eq!(play(&mut russian, "0ms label z я; 0ms label w ц; 0ms press ctrl+z"), "undo:started@0 undo:triggered@0");
    assert!(prompt(&russian, "move").starts_with("Ц / A"));
}

#[test]
fn the_digit_row_stays_digits_in_any_layout() {
    let mut azerty = input();
    play(&mut azerty, "0ms label 1 &; 0ms label w z");
    let labels = [Key::Digit1, Key::W].map(|key| azerty.prompt_for(&key.into()).to_string());
    assert_eq!(labels, ["1", "Z"]);
}

#[test]
fn a_binding_that_works_comes_before_one_on_the_device_in_hand() {
    let mut input = Input::new(&mapping("use = 'bool'", "use = 'e'\n[contexts.car]\nbindings.use = 'pad.west'"));
    play(&mut input, "0ms press pad.south");
    assert_eq!(prompt(&input, "use"), "E [key.e]");
    play(&mut input, "0ms context add car");
    assert_eq!(prompt(&input, "use"), "X [xbox.x]");
}
