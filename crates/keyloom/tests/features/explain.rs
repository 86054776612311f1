use keyloom::{Explanation, Input, ObstacleKind as Kind};

use crate::{mapping, play};

fn explain(action: &str, lines: &str) -> Explanation {
    let map = mapping(
        r#"move = { type = "axis2d", modifiers = [{ scale = 2 }] }
        back = "bool"
        save = "bool"
        use = { type = "bool", triggers = [{ hold = "300ms" }, { blocked_by = "aim" }] }
        aim = "bool"
        light = "bool"
        heavy = "bool"
        fire = "bool"
        dash = { type = "bool", triggers = ["multi_tap", { cooldown = "1s" }] }
        slam = { type = "bool", triggers = [{ combo = ["light", "back"] }] }
        honk = "bool"
        lost = "axis1d"
        unused = "bool""#,
        r#"move = [{ up = "up", down = "down" }, { input = "pad.left_stick", modifiers = [{ dead_zone = 0.3 }, "negate"] }]
        back = "s"
        save = "ctrl+s"
        use = "e"
        aim = "mouse.right"
        light = "j"
        heavy = { input = "j", triggers = [{ chord = "aim" }] }
        fire = "pad.right_trigger"
        dash = "d"
        lost = { input = "l", modifiers = ["swizzle"] }
        [contexts.car]
        priority = 1
        blocks = ["pad"]
        bindings.honk = "e""#,
    );
    let mut input = Input::new(&map);
    play(&mut input, lines);
    input.explain(map.action_info(action).unwrap().handle())
}

#[test]
fn it_names_what_stopped_the_action() {
    for (action, lines, kind, words) in [
        ("unused", "", Kind::Unbound, "no binding"),
        ("honk", "0ms press e", Kind::ContextInactive, "`car` is not active"),
        ("back", "0ms focus lost", Kind::NoFocus, "no focus"),
        ("back", "0ms ui keyboard; 0ms press s", Kind::DeviceTaken, "a UI"),
        ("back", "0ms pause on", Kind::Paused, "`while_paused = true`"),
        ("use", "0ms context add car; 0ms press e", Kind::HiddenByContext, "`car` binds this input to `honk`"),
        ("move", "0ms context add car; 0ms set pad.left_stick 1 0", Kind::HiddenByContext, "`car` blocks this device"),
        ("light", "0ms press mouse.right; 0ms press j", Kind::HiddenByChord, "`heavy` has this input"),
        ("heavy", "0ms press j", Kind::GateClosed, "`aim`, its `chord` gate, is not Triggered"),
        ("use", "0ms press mouse.right; 0ms press e", Kind::GateClosed, "`aim`, its `blocked_by` gate, is Triggered"),
        (
            "dash",
            "0ms press d; 0ms release d; 0ms press d; 0ms release d; 90ms press d",
            Kind::GateClosed,
            "900 ms to go",
        ),
        ("back", "", Kind::NoInput, "no input"),
        ("save", "0ms press s; 0ms press ctrl", Kind::ShortcutNotMatched, "held first"),
        ("back", "0ms press ctrl+s", Kind::HiddenByShortcut, "`ctrl+s` of `save`"),
        ("honk", "0ms press e; 5ms context add car", Kind::WaitingForFreshPress, "fresh press"),
        ("move", "0ms set pad.left_stick 0.25 0", Kind::InsideDeadZone, "0.25 is inside the dead zone of 0.3"),
        ("move", "0ms press up; 20ms press down", Kind::ValueIsZero, "opposite directions cancel"),
        ("lost", "0ms press l", Kind::ValueIsZero, "an axis that an axis1d action lacks"),
        ("fire", "0ms set pad.right_trigger 0.3", Kind::BelowThreshold, "0.3 is short of the threshold of 0.5"),
        ("use", "0ms press e; 110ms press x", Kind::TriggerNotMet, "120 ms of a 300 ms hold"),
        ("dash", "0ms press d; 40ms release d", Kind::TriggerNotMet, "tap 1 of 2, with 490 ms left for the next press"),
        ("dash", "0ms press d; 300ms press x", Kind::TriggerNotMet, "held too long for a 200 ms tap"),
        ("slam", "0ms press j", Kind::TriggerNotMet, "1 of 2 steps, and `back` is next"),
    ] {
        let explanation = explain(action, lines);
        let obstacle = explanation.obstacle.as_ref().unwrap_or_else(|| panic!("{explanation}"));
        assert!(obstacle.kind() == kind && obstacle.to_string().contains(words), "{lines}\n{explanation}");
    }
}

#[test]
fn it_follows_the_value_through_each_modifier() {
    insta::assert_snapshot!(explain("move", "0ms set pad.left_stick 0 0.65"));
}
