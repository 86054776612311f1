//! Keys that are in no shortcut take a short way to their actions, which few of the other random mappings reach.

use keyloom::Harness;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::mappings::{ACTIONS, CONTEXTS, KINDS, load};
use crate::scripts::script;
use crate::{Text, seeded};

/// Shortcuts that are never live, but send each key the long way.
const DETOURS: &str = "contexts.never.bindings.a0 = ['a+x', 'b+x', 'c+x']\n";

fn action(index: usize) -> impl Strategy<Value = String> {
    let kind = KINDS[index];
    let modifiers = select(&["", "", "{ scale = 0.4 }", "'negate'"][..]);
    let triggers = [
        "",
        "",
        "'pressed'",
        "'released'",
        "'toggle'",
        "{ hold = '40ms' }",
        "{ tap = '40ms' }, { pulse = '30ms' }",
        "{ multi_tap = { time = '60ms', gap = '90ms' } }",
    ];
    let inputs = [
        "'a'",
        "'b'",
        "'c'",
        "'pad.left_stick'",
        "{ positive = 'a', negative = 'b' }",
        "{ up = 'a', down = 'a', left = 'c', right = 'b' }",
        "{ input = 'c', modifiers = [{ scale = 0 }] }",
    ];
    let bindings = vec(vec(select(inputs.to_vec()), 0..3), CONTEXTS);
    (modifiers, select(triggers.to_vec()), bindings).prop_map(move |(modifiers, triggers, bindings)| {
        let keys = format!("type = '{kind}', modifiers = [{modifiers}], triggers = [{triggers}]");
        let mut text = format!("actions.a{index} = {{ {keys} }}\n");
        for (context, inputs) in bindings.iter().enumerate() {
            text += &format!("contexts.c{context}.bindings.a{index} = [{}]\n", inputs.join(", "));
        }
        text
    })
}

fn mapping() -> impl Strategy<Value = Text> {
    let contexts = "contexts.c0.active = true\ncontexts.c1.priority = 1\n";
    Vec::from_iter((0..ACTIONS).map(action)).prop_map(move |actions| Text(actions.concat() + contexts))
}

/// Every event of every update, in order.
fn events(map: &Text, script: &Text) -> Vec<String> {
    let map = load(map);
    let mut all = Vec::new();
    _ = Harness::new(&map).script(&script.0).fps(30).run_with(|input, _| {
        all.extend(input.events().iter().map(|event| {
            let name = map.action_name(event.action());
            format!("{name} {} {:?} {:?} {:?}", event.kind(), event.time(), event.triggered_for(), event.axes())
        }));
    });
    all
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_short_way_gives_what_the_long_way_does(map in mapping(), script in script("")) {
        prop_assert_eq!(events(&map, &script), events(&Text(map.0.clone() + DETOURS), &script));
    }
}
