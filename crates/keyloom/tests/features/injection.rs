use keyloom::Input;

use crate::{edges, mapping, ms, play};

#[test]
fn an_injection_lasts_one_update_and_meets_the_actions_modifiers() {
    let map = mapping("move = { type = 'axis2d', modifiers = [{ scale = 2 }] }", "move = { up = 'w' }");
    let (action, mut input) = (map.action::<[f32; 2]>("move").unwrap(), Input::new(&map));
    play(&mut input, "0ms press w");
    input.inject(action, [0.5, 0.0]);
    let values = [(); 2].map(|()| {
        input.update(ms(10));
        input.value(action)
    });
    assert_eq!(values, [[1.0, 2.0], [0.0, 2.0]]);
}

#[test]
fn injecting_in_each_update_or_until_stopped_is_a_hold() {
    let map = mapping("use = { type = 'bool', triggers = [{ hold = '25ms' }] }", "");
    let (action, mut input, mut all) = (map.action::<bool>("use").unwrap(), Input::new(&map), Vec::new());
    for frame in 0..4 {
        if frame < 3 {
            input.inject(action, true);
        }
        input.update(ms(10));
        all.extend(edges(&input));
    }
    assert_eq!(all, ["use:started@0", "use:triggered@25", "use:completed@30"]);
    input.inject_held(action, true);
    assert_eq!(play(&mut input, "5ms focus lost; 50ms press x"), "use:started@40 use:triggered@65");
    input.stop_injecting(action);
    assert_eq!(play(&mut input, "0ms press x"), "use:completed@100");
}

#[test]
fn a_reset_ends_the_action_and_asks_for_a_fresh_press() {
    let map = mapping(
        "walk = 'axis1d'\ncrouch = { type = 'bool', triggers = ['toggle', { cooldown = '1s' }] }\nthrow = { type = 'bool', triggers = ['released'] }",
        "walk = 'w'\ncrouch = 'w'\nthrow = 'w'",
    );
    let mut input = Input::new(&map);
    play(&mut input, "0ms press w");
    map.actions().for_each(|action| input.reset_action(action.handle()));
    assert_eq!(
        play(&mut input, "10ms release w; 20ms press w"),
        "walk:completed@10 crouch:completed@10 throw:canceled@10 \
         walk:started@30 walk:triggered@30 crouch:started@30 crouch:triggered@30 throw:started@30"
    );
}
