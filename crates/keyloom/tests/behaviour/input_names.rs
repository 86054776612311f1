//! The names of inputs, and what each one reads.

use keyloom::{InputName, Key};

use crate::support::single;

fn own_spelling(name: &str) -> String {
    name.parse::<InputName>().unwrap().to_string()
}

#[test]
fn every_name_reads_back_in_any_letter_case() {
    for name in InputName::all() {
        assert_eq!(name.to_string().to_uppercase().parse::<InputName>().unwrap(), name);
    }
    for &key in Key::ALL {
        assert_eq!(key.code().parse::<InputName>().unwrap(), key.into());
    }
}

#[test]
fn winits_and_unreals_names_are_accepted() {
    for pair in "KeyQ=q Digit7=7 ArrowLeft=left ControlRight=right_ctrl SuperLeft=left_meta Numpad3=numpad_3 SpaceBar=space
        LeftShift=left_shift LeftControl=left_ctrl Seven=7 NumPadTwo=numpad_2 BackSpace=backspace Mouse2D=mouse.motion
        MouseY=mouse.motion.y LeftMouseButton=mouse.left MouseScrollDown=mouse.wheel_down MouseWheelAxis=mouse.wheel
        Gamepad_FaceButton_Top=pad.north Gamepad_DPad_Left=pad.dpad.left Gamepad_Right2D=pad.right_stick
        Gamepad_LeftTrigger=pad.left_trigger Gamepad_LeftStick_Up=pad.left_stick.up Gamepad_LeftThumbstick=pad.left_stick_press"
        .split_whitespace()
    {
        let (theirs, ours) = pair.split_once('=').unwrap();
        assert_eq!(own_spelling(theirs), ours);
    }
}

#[test]
fn a_shortcut_may_have_spaces_and_the_plus_key() {
    assert_eq!(own_spelling(" Ctrl + Shift+S "), "ctrl+shift+s");
    assert_eq!(own_spelling("ctrl+char:+"), "ctrl+char:+");
}

#[test]
fn a_modifiers_plain_name_means_either_side() {
    let primary = if cfg!(target_os = "macos") { "meta" } else { "ctrl" };
    for (name, key) in [("shift", "shift"), ("ctrl", "ctrl"), ("alt", "alt"), ("meta", "meta"), ("primary", primary)] {
        single("bool", &format!("'{name}'"))
            .play(&format!("0 +left_{key}; 10 -left_{key}; 20 +right_{key}"))
            .edges("act", "on@0 completed@10 on@20");
    }
    single("bool", "'left_alt'").play("0 +alt").edges("act", "on@0");
}

#[test]
fn a_character_follows_the_players_layout() {
    single("bool", "'char:z'").play("0 +z; 10 -z").edges("act", "on@0 completed@10");
    single("bool", "'char:z'").play("0 label y z; 0 label z y; 10 +z; 20 +y").edges("act", "on@20");
}

#[test]
fn right_and_up_are_positive_and_a_half_axis_is_its_size() {
    let script = "0 set pad.right_stick -0.6 -0.8; 0 +pad.dpad.left; 0 move mouse.motion 3 -4; 0 move mouse.scroll 1 2; 0 +pad.button_9";
    for (name, value) in [
        ("pad.right_stick", [-0.6, -0.8]),
        ("pad.right_stick.y", [-0.8, 0.0]),
        ("pad.right_stick.left", [0.6, 0.0]),
        ("pad.right_stick.down", [0.8, 0.0]),
        ("pad.right_stick.up", [0.0, 0.0]),
        ("pad.left_stick", [0.0, 0.0]),
        ("pad.dpad", [-1.0, 0.0]),
        ("pad.dpad.left", [1.0, 0.0]),
        ("pad.button_9", [1.0, 0.0]),
        ("mouse.motion", [3.0, -4.0]),
        ("mouse.motion.y", [-4.0, 0.0]),
        ("mouse.scroll", [1.0, 2.0]),
        ("mouse.wheel", [2.0, 0.0]),
    ] {
        println!("{name}");
        single("axis2d", &format!("'{name}'")).play(script).values("act", &[(5, value)]);
    }
}
