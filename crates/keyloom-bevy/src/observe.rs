//! An action's events, as typed entity events.

use std::fmt;
use std::ops::Deref;

use bevy_ecs::event::EntityTrigger;
use bevy_ecs::prelude::*;
use bevy_platform::collections::HashMap;
use keyloom::{Action, ActionEvent, AnyAction, EventKind};

use crate::PlayerInput;
use crate::action::{ActionType, RawValue, Value};

macro_rules! events {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// An event type gets its key from its first observer.
        fn is_observed<A: ActionType>(world: &World) -> bool {
            $(world.event_key::<$name<A>>().is_some())||*
        }

        $(
            $(#[$doc])*
            ///
            /// It dereferences to the [`ActionEvent`], which has its exact time, its duration and the cursor's place.
            #[derive(Clone, Copy, EntityEvent)]
            pub struct $name<A: ActionType> {
                /// The player.
                pub entity: Entity,
                /// The action's value.
                pub value: Value<A>,
                event: ActionEvent,
            }

            impl<A: ActionType> Deref for $name<A> {
                type Target = ActionEvent;

                fn deref(&self) -> &ActionEvent {
                    &self.event
                }
            }

            impl<A: ActionType> fmt::Debug for $name<A> {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    f.debug_struct(stringify!($name)).field("entity", &self.entity).field("event", &self.event).finish()
                }
            }
        )*
    };
}

events! {
    /// An activation begins.
    Started,
    /// A frame ends with the action's triggers not yet met, as during a hold.
    Ongoing,
    /// The action enters Triggered: once a firing, however long the key is held. For jumping and shooting.
    Fired,
    /// Once a frame while the action is Triggered, and for each further firing in that frame. For moving and looking.
    Triggered,
    /// An activation ends, having triggered.
    Completed,
    /// An activation ends without having triggered.
    Canceled,
    /// Either [`Completed`] or [`Canceled`]: once for each [`Started`].
    Ended,
}

/// An action that has a type, with that type erased.
#[derive(Clone, Copy, Debug)]
pub struct Observable {
    action: AnyAction,
    is_observed: fn(&World) -> bool,
    trigger: TriggerFn,
}

/// Runs the observers of one action's event, for a player.
type TriggerFn = fn(&mut World, Entity, &ActionEvent);

impl Observable {
    /// `action` is the handle that `A` stands for.
    pub fn new<A: ActionType>(action: Action<A::Raw>) -> Self {
        Self { action: action.into(), is_observed: is_observed::<A>, trigger: trigger::<A> }
    }
}

fn trigger<A: ActionType>(world: &mut World, entity: Entity, event: &ActionEvent) {
    macro_rules! send {
        ($($name:ident),*) => {{$(
            if_observed(world, entity, || $name::<A> { entity, value: A::Raw::value(event.axes()), event: *event });
        )*}};
    }
    match event.kind() {
        EventKind::Started => send!(Started),
        EventKind::Ongoing => send!(Ongoing),
        EventKind::Triggered if event.is_repeat() => send!(Triggered),
        EventKind::Triggered => send!(Fired, Triggered),
        EventKind::Completed => send!(Completed, Ended),
        EventKind::Canceled => send!(Canceled, Ended),
    }
}

fn if_observed<E>(world: &mut World, player: Entity, event: impl FnOnce() -> E)
where
    E: for<'a> Event<Trigger<'a> = EntityTrigger> + EntityEvent,
{
    // An earlier observer may have despawned the player.
    if world.event_key::<E>().is_some() && world.get::<PlayerInput>(player).is_some() {
        world.trigger(event());
        world.flush();
    }
}

#[derive(Resource)]
pub(crate) struct Observables(pub Vec<Observable>);

/// The actions that have ever had an observer. The others' events cost nothing.
#[derive(Default)]
pub(crate) struct Observed {
    triggers: HashMap<AnyAction, TriggerFn>,
    /// An event's key is a component, so nothing is newly observed until this count grows.
    components: usize,
}

impl Observed {
    fn refresh(&mut self, world: &World) {
        let components = world.components().num_registered();
        if std::mem::replace(&mut self.components, components) != components {
            let observed = world.resource::<Observables>().0.iter().filter(|action| (action.is_observed)(world));
            self.triggers = observed.map(|observable| (observable.action, observable.trigger)).collect();
        }
    }
}

pub(crate) fn run_observers(
    world: &mut World,
    players: &mut QueryState<(Entity, &PlayerInput)>,
    mut observed: Local<Observed>,
    mut due: Local<Vec<(Entity, TriggerFn, ActionEvent)>>,
) {
    observed.refresh(world);
    if observed.triggers.is_empty() {
        return;
    }
    for (entity, player) in players.iter(world) {
        let events = player.input().events().iter();
        due.extend(events.filter_map(|event| Some((entity, *observed.triggers.get(&event.action())?, *event))));
    }
    // Whoever pressed first is heard first.
    if !due.is_sorted_by_key(|(.., event)| event.time()) {
        due.sort_by_key(|(.., event)| event.time());
    }
    for (entity, trigger, event) in &*due {
        trigger(world, *entity, event);
    }
    due.clear();
}
