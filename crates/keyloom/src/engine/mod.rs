//! The evaluator: one player's state, and what happens to it as time passes.
//!
//! A key press goes `queue` -> `devices` -> `leaves` -> `bindings` -> `combine` -> `actions` -> `events`. A change of contexts
//! goes `queue` -> `visibility` -> `gates` -> `liveness`, and on from `bindings`. Mouse motion waits in
//! `motion` on its way to `bindings`. `timeline` drives all three.

mod actions;
mod bindings;
mod combine;
mod commands;
mod devices;
mod events;
mod gates;
mod leaves;
mod liveness;
mod migrate;
mod motion;
mod queue;
mod timeline;
mod visibility;

pub(crate) use actions::ActionSlot;
pub(crate) use commands::{Command, FOV_RANGE, Lasting, TIME_SCALE_RANGE};
pub(crate) use events::Seen;
pub(crate) use gates::Closed;
pub(crate) use leaves::Flags;
pub(crate) use visibility::Presence;

use self::actions::Link;
use self::bindings::BindingSlot;
use self::commands::Injection;
use self::devices::DeviceState;
use self::motion::{ActionFlow, BindingFlow};
use self::queue::Queue;
use crate::base::bit_set::BitSet;
use crate::base::clone::clone_by_field;
use crate::base::event::ActionEvent;
use crate::base::time::{Clock, NEVER, Nanos};
use crate::device::Devices;
use crate::modifier::{ChainMemory, Surroundings};
use crate::program::Program;
use crate::trigger::TriggerMemory;

/// Everything about one player that changes. Its methods take the [`Program`] that it was made for.
pub(crate) struct Engine {
    pub world: World,
    pub actions: Vec<ActionSlot>,
    pub bindings: Vec<BindingSlot>,
    pub leaves: Vec<Flags>,
    pub chains: ChainMemory,
    pub triggers: TriggerMemory,
    links: Vec<Link>,
    action_flows: Vec<ActionFlow>,
    binding_flows: Vec<BindingFlow>,
    /// For `combine = "latest"`: serial numbers of becoming non-zero.
    stamps: Vec<u64>,
    /// Actions to evaluate at this instant.
    dirty: BitSet,
    /// Actions for the next pass at this instant: above all those in a momentary firing, which stay Triggered until
    /// their dependents have seen it.
    deferred: BitSet,
    /// Actions that are not None.
    active: BitSet,
    /// Actions that have a deadline.
    timed: BitSet,
    /// Actions to evaluate at the end of the update.
    continuous: BitSet,
    /// No deadline comes before this.
    next_deadline: Nanos,
    /// By context: it was active when leaves were last shown and hidden.
    shown: Vec<bool>,
    /// By atom: the highest priority that hides it.
    hidden_below: Vec<i32>,
    search: BitSet,
}

clone_by_field!(Engine {
    world,
    actions,
    bindings,
    leaves,
    chains,
    triggers,
    links,
    action_flows,
    binding_flows,
    stamps,
    dirty,
    deferred,
    active,
    timed,
    continuous,
    next_deadline,
    shown,
    hidden_below,
    search,
});

/// The part of the state that does not depend on the program, and so passes whole through a reload.
pub(crate) struct World {
    pub time: Times,
    pub switches: Switches,
    pub around: Surroundings,
    pub queue: Queue,
    pub devices: DeviceState,
    /// By context id. One beyond the end is as its file says.
    pub contexts: Vec<Presence>,
    pub injections: Vec<Injection>,
    pub events: Vec<ActionEvent>,
    /// Counts firings and presses, to tell which came first within an instant.
    serial: u64,
}

clone_by_field!(World { time, switches, around, queue, devices, contexts, injections, events, serial });

#[derive(Clone, Copy)]
pub(crate) struct Times {
    pub clock: Clock,
    /// Where the next update's interval starts. It is ahead of the clock after a skip.
    pub horizon: Nanos,
    /// The length of the current or latest update.
    pub length: Nanos,
    /// Numbers the updates, so that nothing needs clearing between them. Never 0.
    update: u32,
    deadlines_left: u32,
}

/// What the game has turned on and off.
#[derive(Clone, Copy)]
pub(crate) struct Switches {
    pub focused: bool,
    pub paused: bool,
    /// All input goes to a capture.
    pub muted: bool,
    pub ui: Devices,
    pub time_scale: f32,
    pub fov: f32,
    /// One of these or a context has changed, and the leaves do not show it yet.
    is_stale: bool,
    /// Whatever is held now was meant for something else, and must be pressed again.
    all_must_wait: bool,
}

impl Engine {
    pub fn new(program: &Program) -> Self {
        let world = World {
            time: Times { clock: Clock::START, horizon: 0, length: 0, update: 1, deadlines_left: 0 },
            switches: Switches {
                focused: true,
                paused: false,
                muted: false,
                ui: Devices::default(),
                time_scale: 1.0,
                fov: Surroundings::DEFAULT_FOV,
                is_stale: true,
                all_must_wait: false,
            },
            around: Surroundings::START,
            queue: Queue::default(),
            devices: DeviceState::default(),
            contexts: Vec::new(),
            injections: Vec::new(),
            events: Vec::new(),
            serial: 0,
        };
        Self::in_world(program, world)
    }

    fn in_world(program: &Program, mut world: World) -> Self {
        let (counts, actions) = (program.counts, program.actions.len());
        world.contexts.resize(world.contexts.len().max(program.def.context_index.len()), Presence::AsFile);
        // Room for an ordinary update, so that only an unusual one allocates, and only once.
        world.events.reserve_exact((actions + 8).saturating_sub(world.events.len()));
        Self {
            world,
            actions: vec![ActionSlot::IDLE; actions],
            bindings: vec![BindingSlot::IDLE; program.bindings.len()],
            leaves: program.leaves.iter().map(Flags::at_rest).collect(),
            chains: program.blank_chains.clone(),
            triggers: program.blank_triggers.clone(),
            links: vec![Link::default(); counts.links],
            action_flows: vec![ActionFlow::default(); counts.action_flows],
            binding_flows: vec![BindingFlow::default(); counts.binding_flows],
            stamps: vec![0; counts.stamps],
            dirty: BitSet::new(actions),
            deferred: BitSet::new(actions),
            active: BitSet::new(actions),
            timed: BitSet::new(actions),
            continuous: BitSet::new(actions),
            next_deadline: NEVER,
            shown: vec![false; program.def.contexts.len()],
            hidden_below: vec![i32::MIN; counts.atoms],
            search: BitSet::new(actions),
        }
    }

    #[inline]
    pub fn now(&self) -> Nanos {
        self.world.time.clock.now
    }

    fn next_serial(&mut self) -> u64 {
        self.world.serial += 1;
        self.world.serial
    }
}
