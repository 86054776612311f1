//! The errors and warnings of the triggers and modifiers that fighters, strategy games and stick aiming use.

use insta::assert_snapshot;

use crate::{load, refusal};

#[test]
fn errors() {
    assert_snapshot!(refusal(
        r#"[actions]
p = "bool"
act = { type = "bool", triggers = [
  { down = { threshold = 0.3, release = 0.4 } },
  { down = { release = 0 } },
  { multi_tap = { slop = -1 } },
  { drag = 0 },
  { together = ["p"] },
  { together = ["p", "p"] },
  { unless = [] },
  { motion = 236 },
  { motion = "236p" },
  { motion = "" },
  { motion = "123412341234123412341234123412341" },
] }
selfish = { type = "bool", triggers = [{ unless = "selfish" }] }

[contexts.game]
active = true
bindings.p = { input = "e", triggers = [{ unless = "act" }], modifiers = [
  { snap = 361 },
  { exponent = { power = [1, 2], shape = "radial" } },
] }
bindings.selfish = "s"
"#
    ));
}

#[test]
fn warnings() {
    let map = load(
        r#"[actions]
p = { type = "bool", triggers = ["pressed"] }
k = "bool"
held = { type = "bool", triggers = ["hold"] }
throw = { type = "bool", triggers = [{ together = ["p", "k", "held"] }] }
fireball = { type = "bool", triggers = [{ motion = "236" }] }
dash = { type = "bool", triggers = [{ motion = "66" }] }
turn = "axis1d"

[contexts.game]
active = true
bindings.p = "j"
bindings.k = { input = "k", triggers = ["tap"] }
bindings.held = "h"
bindings.fireball = ["pad.dpad", "j"]
bindings.turn = { input = "mouse.motion", modifiers = ["flick_stick"] }
"#,
    );
    assert_snapshot!(map.unwrap().warnings().iter().map(ToString::to_string).collect::<Vec<_>>().join("\n\n"));
}
