//! A gamepad's displacements: the gyro and the touchpad.

use crate::support::{case, single};

#[test]
fn each_is_delivered_once_from_every_pad() {
    let script =
        "0 move pad.gyro 1 2 3; 15 move pad2.gyro 1 0 0; 20 move pad.gyro.z 1; 400 move pad.touchpad 0.25 -0.5";
    for (name, total) in [
        ("pad.gyro", [2.0, 2.0, 4.0]),
        ("pad.gyro.y", [2.0, 0.0, 0.0]),
        ("pad.gyro.z", [4.0, 0.0, 0.0]),
        ("pad.touchpad", [0.25, -0.5, 0.0]),
        ("pad.touchpad.y", [-0.5, 0.0, 0.0]),
    ] {
        single("axis3d", &format!("'{name}'")).play(script).total("act", &total);
    }
}

#[test]
fn aim_is_worked_out_for_each_report() {
    // Summed first, these would come to 2 of yaw and no roll.
    let script = "0 move pad.gyro 1 0 4; 0 move pad.gyro 1 0.5 -4";
    single("axis2d", "'pad.gyro.aim'").play(script).total("act", &[2.0 * 2f32.sqrt(), 0.5]);
}

#[test]
fn each_pad_has_its_own_gravity_until_it_is_unplugged() {
    let aim = || single("axis1d", "'pad.gyro.aim.x'");
    aim().play("0 gravity pad 0 0 9.8; 10 move pad.gyro 0 0 -3").total("act", &[3.0]);
    aim().play("0 gravity pad2 0 0 9.8; 10 move pad.gyro 0 0 -3").total("act", &[0.0]);
    aim().play("0 gravity pad 0 0 9.8; 5 disconnect pad; 10 move pad.gyro 2 0 0").total("act", &[2.0]);
    aim().play("0 gravity pad 0 0 0; 10 move pad.gyro 2 0 0").total("act", &[2.0]);
}

#[test]
fn turns_count_only_while_the_binding_is_live() {
    let script = "0 move pad.gyro 1 0 0; 5 context add menu; 6 move pad.gyro 20 0 0; 7 context remove menu; \
        8 focus lost; 9 move pad.gyro 300 0 0; 10 focus gained; 11 move pad.gyro 2 0 0";
    for menu in ["blocks = ['pad']", "bindings.other = 'pad.gyro'"] {
        case("act = 'axis2d'; other = 'axis3d'", "act = 'pad.gyro.aim'")
            .context("menu", &format!("priority = 1; {menu}"))
            .play(script)
            .total("act", &[3.0]);
    }
}

#[test]
fn a_shortcut_reads_the_gyro_while_its_button_is_held() {
    let script = "0 connect pad 1:2; 0 move pad.gyro 1 0 0; 10 +pad.paddle_1; 20 move pad.gyro 2 3 0; 30 -pad.paddle_1; \
        40 move pad.gyro 4 0 0";
    for gyro in ["pad.gyro.aim", "pad[1:2].gyro.aim"] {
        case("aim = 'axis2d'; lean = 'axis2d'", &format!("aim = 'pad.paddle_1+{gyro}'; lean = '{gyro}'"))
            .play(script)
            .total("aim", &[2.0, 3.0])
            .total("lean", &[5.0]);
    }
}
