//! leafwing-input-manager. It has no contexts, so each is an entity with its own map, and no triggers, so it does less
//! than the others: every button is a plain one.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

use crate::host::{Host, key_code};
use crate::scenarios::{Action, DEAD_ZONE, LOOK_SCALE, Scenario};

/// An action, by its kind and its place in the context.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
enum Slot {
    Button(usize),
    Axis(usize),
    DualAxis(usize),
    TripleAxis(usize),
}

impl Actionlike for Slot {
    fn input_control_kind(&self) -> InputControlKind {
        match self {
            Self::Button(_) => InputControlKind::Button,
            Self::Axis(_) => InputControlKind::Axis,
            Self::DualAxis(_) => InputControlKind::DualAxis,
            Self::TripleAxis(_) => InputControlKind::TripleAxis,
        }
    }
}

pub fn host(scenario: &Scenario) -> Host {
    let mut host = Host::new(|app| {
        // Nothing consumes in the scenarios, so no action should win over another.
        app.add_plugins(InputManagerPlugin::<Slot>::default()).insert_resource(ClashStrategy::PressAll);
    });
    for actions in &scenario.contexts {
        let mut map = InputMap::default();
        let slots: Vec<_> = actions.iter().enumerate().map(|(index, action)| bind(&mut map, index, action)).collect();
        let entity = host.world_mut().spawn(map).id();
        for slot in slots {
            host.watch_action(move |world| world.get(entity).is_some_and(|state| is_firing(state, slot)));
        }
    }
    host
}

fn bind(map: &mut InputMap<Slot>, index: usize, action: &Action) -> Slot {
    let slot = match action {
        Action::Move3d { .. } => Slot::TripleAxis(index),
        Action::Move2d { .. } | Action::Look => Slot::DualAxis(index),
        Action::Axis { .. } => Slot::Axis(index),
        Action::Button { .. } | Action::Special { .. } => Slot::Button(index),
    };
    match action {
        Action::Move3d { forward, back, right, left, up, down } => {
            let [up, down, left, right, forward, back] = [up, down, left, right, forward, back].map(key_code);
            map.insert_triple_axis(slot, VirtualDPad3D::new(up, down, left, right, forward, back))
        }
        Action::Move2d { up, down, left, right } => {
            let [up, down, left, right] = [up, down, left, right].map(key_code);
            map.insert_dual_axis(slot, VirtualDPad::new(up, down, left, right).with_circle_deadzone(DEAD_ZONE))
        }
        Action::Look => map.insert_dual_axis(slot, MouseMove::default().sensitivity(LOOK_SCALE)),
        Action::Axis { positive, negative } => {
            map.insert_axis(slot, VirtualAxis::new(key_code(negative), key_code(positive)))
        }
        Action::Button { keys, .. } | Action::Special { keys, .. } => {
            map.insert_one_to_many(slot, keys.iter().map(key_code))
        }
    };
    slot
}

fn is_firing(state: &ActionState<Slot>, slot: Slot) -> bool {
    match slot {
        Slot::Button(_) => state.pressed(&slot),
        Slot::Axis(_) => state.value(&slot) != 0.0,
        Slot::DualAxis(_) => state.axis_pair(&slot) != Vec2::ZERO,
        Slot::TripleAxis(_) => state.axis_triple(&slot) != Vec3::ZERO,
    }
}
