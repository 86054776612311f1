//! bevy_enhanced_input, with its own presets and no observers. Its actions consume nothing by default.

use bevy::prelude::*;
use bevy_enhanced_input::prelude::{Press, *};

use crate::host::{Host, key_code};
use crate::scenarios::{self, DEAD_ZONE, HOLD_TIME, LOOK_SCALE, Scenario, TAP_TIME, Trigger};

#[derive(Component)]
struct Controls;

#[derive(InputAction)]
#[action_output(bool)]
struct Switch;

#[derive(InputAction)]
#[action_output(f32)]
struct Axis1d;

#[derive(InputAction)]
#[action_output(Vec2)]
struct Axis2d;

#[derive(InputAction)]
#[action_output(Vec3)]
struct Axis3d;

pub fn host(scenario: &Scenario) -> Host {
    let mut host = Host::new(|app| {
        app.add_plugins(EnhancedInputPlugin).add_input_context::<Controls>();
    });
    for actions in &scenario.contexts {
        let context = host.world_mut().spawn(Controls).id();
        for action in actions {
            let entity = spawn_action(host.world_mut(), context, action);
            host.watch_action(move |world| world.get::<TriggerState>(entity) == Some(&TriggerState::Fired));
        }
    }
    host
}

fn spawn_action(world: &mut World, context: Entity, action: &scenarios::Action) -> Entity {
    let owner = ActionOf::<Controls>::new(context);
    match action {
        scenarios::Action::Move3d { forward, back, right, left, up, down } => {
            let [forward, back, left, right, up, down] = [forward, back, left, right, up, down].map(key_code);
            let bindings = Bindings::spawn(Spatial::new(forward, back, left, right, up, down));
            world.spawn((owner, Action::<Axis3d>::new(), bindings)).id()
        }
        scenarios::Action::Move2d { up, down, left, right } => {
            let [north, west, south, east] = [up, left, down, right].map(key_code);
            let bindings = Bindings::spawn(Cardinal::new(north, west, south, east));
            let dead_zone = DeadZone { lower_threshold: DEAD_ZONE, ..DeadZone::new(DeadZoneKind::Radial) };
            world.spawn((owner, Action::<Axis2d>::new(), dead_zone, bindings)).id()
        }
        scenarios::Action::Look => {
            let bindings = bindings![Binding::mouse_motion()];
            world.spawn((owner, Action::<Axis2d>::new(), Scale::splat(LOOK_SCALE), bindings)).id()
        }
        scenarios::Action::Axis { positive, negative } => {
            let bindings = Bindings::spawn(Bidirectional::new(key_code(positive), key_code(negative)));
            world.spawn((owner, Action::<Axis1d>::new(), bindings)).id()
        }
        scenarios::Action::Button { keys, trigger } => {
            let mut button = world.spawn((owner, button(keys)));
            match trigger {
                Trigger::Plain => button.id(),
                Trigger::Pressed => button.insert(Press::default()).id(),
                Trigger::Hold => button.insert(Hold::new(HOLD_TIME.as_secs_f32())).id(),
                Trigger::Tap => button.insert(Tap::new(TAP_TIME.as_secs_f32())).id(),
            }
        }
        scenarios::Action::Special { keys, .. } => world.spawn((owner, button(keys))).id(),
    }
}

fn button(keys: &[keyloom::Key]) -> impl Bundle {
    let keys: Vec<_> = keys.iter().map(|key| Binding::from(key_code(key))).collect();
    (Action::<Switch>::new(), Bindings::spawn(keys))
}
