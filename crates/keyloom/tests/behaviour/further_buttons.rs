//! Hats, paddles and the mouse's further buttons.

use keyloom::{InputName, MouseButton};

use crate::support::{case, single};

#[test]
fn each_further_button_is_its_own() {
    let names = "pad.paddle_1 pad.paddle_4 pad.misc pad.touchpad_press pad.hat_1.up pad.hat_8.right pad.button_255 \
        pad.dpad.up mouse.button_6 mouse.button_32 mouse.forward";
    for name in names.split_whitespace() {
        assert_eq!(name.parse::<InputName>().unwrap().to_string(), name);
        let others: String =
            names.split_whitespace().filter(|other| *other != name).map(|other| format!("0 +{other};")).collect();
        single("bool", &format!("'{name}'"))
            .play(&format!("{others} 10 +{name}; 20 -{name}"))
            .edges("act", "on@10 completed@20");
    }
}

#[test]
fn a_hat_is_shaped_like_the_dpad() {
    let script = "0 +pad.hat_2.up; 0 +pad.hat_2.left; 0 +pad.dpad.down; 0 +pad.hat_1.right; 20 set pad.hat_2 1 0";
    let half = 0.5f32.sqrt();
    single("axis2d", "'pad.hat_2'").play(script).values("act", &[(5, [-half, half]), (25, [1.0, 0.0])]);
    single("axis2d", "{ input = 'pad.hat_2', shape = 'square' }").play(script).values("act", &[(5, [-1.0, 1.0])]);
    single("axis1d", "'pad.hat_2.x'").play(script).values("act", &[(5, [-1.0]), (25, [1.0])]);
}

#[test]
fn a_hat_hides_its_own_directions_only() {
    case("look = 'bool'; trim = 'bool'; menu = 'axis2d'", "look = 'pad.hat_1.up'; trim = 'pad.hat_2.up'")
        .context("menu", "active = true; priority = 1; bindings.menu = 'pad.hat_1'")
        .play("0 +pad.hat_1.up; 0 +pad.hat_2.up")
        .edges("look", "")
        .edges("trim", "on@0");
}

#[test]
fn losing_focus_forgets_a_further_mouse_button() {
    single("bool", "'mouse.button_9'")
        .play("0 +mouse.button_9; 10 focus lost; 20 focus gained; 30 +mouse.button_9")
        .edges("act", "on@0 completed@10 on@30");
}

#[test]
fn a_number_out_of_range_names_the_range() {
    let error = |name: &str| name.parse::<InputName>().unwrap_err().to_string();
    assert!(error("pad.hat_9").contains("`pad.hat_1` to 8"));
    assert!(error("pad.hat_0").contains("did you mean `pad.dpad`"));
    assert!(error("mouse.button_33").contains("`mouse.button_6` to 32"));
    assert!(error("mouse.button_4").contains("did you mean `mouse.back`"));
}

#[test]
fn a_mouse_button_can_still_be_cast() {
    assert_eq!([MouseButton::Left as u8, MouseButton::Forward as u8], [0, 4]);
}
