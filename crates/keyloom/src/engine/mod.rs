//! The evaluator: one player's state, and what happens to it as time passes.
//!
//! `state` holds the small types that the state is made of. Each other file is one stage of the work:
//!
//! - a key press goes `devices`, `controls`, `bindings`, `combine`, `actions`, `events`, or by way of `direct` if it
//!   is a plain one;
//! - a change of contexts goes `visibility`, `gates`, `liveness`, and on from `bindings`;
//! - mouse motion waits in `delivery` on its way to `bindings`.
//!
//! `timeline` drives all three from the `queue`. For a player who has them, `assists` puts `debounce` and `sticky` in
//! between.

mod action_inputs;
mod actions;
mod assists;
mod bindings;
mod changes;
mod combine;
mod commands;
mod controls;
mod conversion;
mod debounce;
mod delivery;
mod derived;
mod devices;
mod direct;
mod events;
mod gates;
mod giving_way;
mod held;
mod liveness;
mod marker;
mod migrate;
mod pads;
mod pending;
mod poll;
mod queue;
mod scene;
mod shortcuts;
mod state;
mod sticky;
mod timeline;
mod touch;
mod uses;
mod visibility;

pub(crate) use commands::{Command, FOV_RANGE, TIME_SCALE_RANGE};
pub(crate) use queue::Queue;
pub(crate) use state::{BoundStatus, Claims, Cover, Hidden, Lasting, Presence, Seen};

use self::assists::assists_of;
use self::state::{
    ActionStatus, Agenda, BindingStatus, Dependencies, Displacements, Recency, Rivalries, Visibility, World,
};
use crate::base::bit_set::BitSet;
use crate::base::clone::clone_by_field;
use crate::base::index::Table;
use crate::base::time::Nanos;
use crate::base::vector::Vector;
use crate::modifier::{ChainMemory, Parts, Traits};
use crate::program::{ActionIndex, BindingIndex, BoundIndex, Condition, LastActuatedIndex, Program};
use crate::trigger::TriggerMemory;

/// Everything about one player that changes. Its methods take the [`Program`] that it was made for.
pub(crate) struct Engine {
    pub world: World,
    pub actions: Table<ActionIndex, ActionStatus>,
    pub bindings: Table<BindingIndex, BindingStatus>,
    pub bound: Table<BoundIndex, BoundStatus>,
    pub chains: ChainMemory,
    pub triggers: TriggerMemory,
    /// Actions that are not None.
    active: BitSet<ActionIndex>,
    agenda: Agenda,
    visibility: Visibility,
    dependencies: Dependencies,
    displacements: Displacements,
    recency: Recency,
    rivalries: Rivalries,
    /// The value that a binding's firing on release carries.
    last_actuated: Table<LastActuatedIndex, Vector>,
}

clone_by_field!(Engine {
    world,
    actions,
    bindings,
    bound,
    chains,
    triggers,
    active,
    agenda,
    visibility,
    dependencies,
    displacements,
    recency,
    rivalries,
    last_actuated
});

impl Engine {
    pub fn new(program: &Program) -> Self {
        let mut engine = Self::in_world(program, World { assists: assists_of(program), ..World::new() });
        // A flick is a push from rest, and an action with no live binding is never evaluated at rest.
        for (_, action) in program.actions.iter().filter(|(_, action)| action.chain.has(Traits::MAKES_DISPLACEMENT)) {
            action.chain.run(&mut engine.chains, Parts::steady(Vector::ZERO), &engine.world.moment(None, false));
        }
        engine
    }

    fn in_world(program: &Program, mut world: World) -> Self {
        let actions = program.actions.len();
        world.contexts.make_room(&program.def);
        world.log.make_room(actions);
        Self {
            world,
            actions: Table::filled(ActionStatus::IDLE, actions),
            bindings: Table::filled(BindingStatus::IDLE, program.bindings.len()),
            bound: program
                .bound
                .iter()
                .map(|(_, bound)| BoundStatus::at_rest(bound.condition != Condition::AtPress && !bound.is_shortcut()))
                .collect(),
            chains: program.blank_chains.clone(),
            triggers: program.blank_triggers.clone(),
            active: BitSet::new(actions),
            agenda: Agenda::new(actions),
            visibility: Visibility::new(program),
            dependencies: Dependencies::new(program.counts.dependencies, actions),
            displacements: Displacements::new(&program.counts),
            recency: Recency::new(program.counts.recencies),
            rivalries: Rivalries::new(program),
            last_actuated: Table::filled(Vector::ZERO, program.counts.last_actuated),
        }
    }

    #[inline]
    pub fn now(&self) -> Nanos {
        self.world.time.clock.now
    }
}
