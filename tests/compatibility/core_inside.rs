//! What a game can learn of the inside of an update, and the newer forms of a binding in code.

use std::time::Duration;

use keyloom::{
    ActionSpec, BindingSpec, Combine, ContextSpec, DeviceEvent, Input, Key, Mapping, MouseButton, ValueKind,
};

#[test]
fn an_event_knows_the_cursor_and_the_motion_before_it() {
    let text = r#"
        actions = { look = "axis2d", fire = "bool" }
        contexts.game = { active = true, bindings = { look = "mouse.motion", fire = "mouse.left" } }
    "#;
    let map = Mapping::from_toml(text).unwrap();
    let look = map.action::<[f32; 2]>("look").unwrap();
    let mut input = Input::new(&map);
    let ms = Duration::from_millis;
    input.handle_at(ms(1), DeviceEvent::MousePosition([10.0, 20.0]));
    input.handle_at(ms(2), DeviceEvent::MouseMotion([3.0, 0.0]));
    input.handle_at(ms(3), DeviceEvent::press(MouseButton::Left));
    input.handle_at(ms(4), DeviceEvent::CursorLeft);
    input.update(ms(10));

    let shot = &input.events()[0];
    assert_eq!(shot.cursor(), Some([10.0, 20.0]));
    assert_eq!(input.motion_before(look, shot), [3.0, 0.0]);
    assert_eq!(Vec::from_iter(input.motions(look)), [(ms(2), [3.0, 0.0])]);
    assert_eq!(Vec::from_iter(input.values(look)), [(ms(0), [0.0, 0.0])]);
    assert!(!input.has_cursor());
}

#[test]
fn lists_exact_and_first_can_be_built() {
    let keys = BindingSpec::direction_lists(&["w", "up"], &["s"], &[], &[]).exact();
    let map = Mapping::builder()
        .action(ActionSpec::new("move", ValueKind::Axis2D).combine(Combine::First))
        .context(ContextSpec::new("game").active(true).bind("move", keys))
        .build()
        .unwrap();
    let mut input = Input::new(&map);
    for key in [Key::Up, Key::S] {
        input.handle(DeviceEvent::press(key));
    }
    input.update(Duration::from_millis(10));
    assert_eq!(input.value(map.action::<[f32; 2]>("move").unwrap()), [0.0, 1.0]);
}
