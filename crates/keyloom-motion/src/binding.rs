//! Tells an intent all that an action did inside an update, each thing with its time. Only for Keyloom's own controllers.
//!
//! A time is an `ago`: how long before the end of the update.

use std::time::Duration;

use keyloom::internal::firings::{final_state, was_cancelled_out};
use keyloom::{
    Action, ActionEvent, ActionState, ActionValue, CallbackId, Callbacks, Completed, EventKind, Input, Triggered,
};

use crate::SameInstant;

/// Calls `hold` with each value of a held control, from the time given on, and with zero when it ends.
pub fn bind_held<S: ?Sized + 'static, T: ActionValue + Default>(
    callbacks: &mut Callbacks<S>,
    action: Action<T>,
    hold: impl Fn(&mut S, Duration, SameInstant, T) + Clone + Send + 'static,
) -> [CallbackId; 2] {
    once_an_update(callbacks, action, move |state, input| {
        let mut hold = |time: Duration, same_instant, value| hold(state, input.now() - time, same_instant, value);
        // A displacement has no value over time, so the update's sum stands for one.
        let is_displacement = input.motions(action).next().is_some();
        for_each_stretch(input, action, |stretch| match stretch {
            Stretch::Lasting { from, .. } if is_displacement => hold(from, SameInstant::Joins, input.value(action)),
            Stretch::Lasting { from, until } => {
                for (start, _, value) in values_between(input, action, from, until) {
                    hold(start, SameInstant::Joins, value);
                }
            }
            Stretch::Momentary(event) => hold(event.time(), SameInstant::Joins, T::from_axes(event.axes())),
            Stretch::End(event) => {
                let is_tap = event.triggered_for().is_zero();
                hold(event.time(), if is_tap { SameInstant::Follows } else { SameInstant::Joins }, T::default());
            }
        });
    })
}

/// Calls `turn` with each piece of a look, and the times from and until which it went on.
pub fn bind_look<S: ?Sized + 'static>(
    callbacks: &mut Callbacks<S>,
    action: Action<[f32; 2]>,
    turn: impl Fn(&mut S, [f32; 2], Duration, Duration) + Clone + Send + 'static,
) -> [CallbackId; 2] {
    once_an_update(callbacks, action, move |state, input| {
        let now = input.now();
        let mut turn = |degrees: [f32; 2], from: Duration, until: Duration| {
            if degrees != [0.0; 2] {
                turn(state, degrees, now - from, now - until);
            }
        };
        let mut has_motion = false;
        for (time, degrees) in input.motions(action) {
            has_motion = true;
            turn(degrees, time, time);
        }
        let length = now - update_start(input, action);
        for_each_stretch(input, action, |stretch| match stretch {
            // A held value, such as a stick's, is the turn of a whole update.
            Stretch::Lasting { from, until } => {
                for (start, end, value) in
                    values_between(input, action, from, until).filter(|(start, end, _)| start < end)
                {
                    turn(value.map(|degrees| degrees * (end - start).div_duration_f32(length)), start, end);
                }
            }
            // A snap turn. If there was motion, the event's value holds that too.
            Stretch::Momentary(event) if !has_motion => {
                let [right, up, _] = event.axes();
                turn([right, up], event.time(), event.time());
            }
            Stretch::Momentary(_) | Stretch::End(_) => {}
        });
    })
}

/// Runs `read` once for each update in which the action was Triggered at any time.
fn once_an_update<S: ?Sized + 'static, T: ActionValue>(
    callbacks: &mut Callbacks<S>,
    action: Action<T>,
    read: impl Fn(&mut S, &Input) + Clone + Send + 'static,
) -> [CallbackId; 2] {
    let count_triggered =
        move |input: &Input| own_events(input, action).filter(|event| event.kind() == EventKind::Triggered).count();
    let read_at_end = read.clone();
    // Two events can be alike in every field, so only a count tells which is an update's first.
    let mut still_to_come = 0;
    [
        callbacks.on(action, Triggered, move |state, event| {
            if still_to_come == 0 {
                still_to_come = count_triggered(event.input());
                read(state, event.input());
            }
            still_to_come -= 1;
        }),
        callbacks.on(action, Completed, move |state, event| {
            if count_triggered(event.input()) == 0 {
                read_at_end(state, event.input());
            }
        }),
    ]
}

/// A part of an update, with times on the input's clock.
enum Stretch<'a> {
    /// The action was Triggered throughout. With no `until`, it still is.
    Lasting {
        from: Duration,
        until: Option<Duration>,
    },
    /// It fired and lasted no time, as a tap or a pulse does.
    Momentary(&'a ActionEvent),
    End(&'a ActionEvent),
}

fn for_each_stretch<'a, T: ActionValue>(input: &'a Input, action: Action<T>, mut each: impl FnMut(Stretch<'a>)) {
    let is_edge = |event: &&ActionEvent| event.is_fired() || event.kind() == EventKind::Completed;
    let mut edges = own_events(input, action).filter(is_edge).peekable();
    if own_events(input, action).next().is_some_and(|first| first.is_repeat() || first.kind() == EventKind::Completed)
        && edges.peek().is_none_or(|edge| !edge.triggered_for().is_zero())
    {
        each(Stretch::Lasting { from: update_start(input, action), until: edges.peek().map(|edge| edge.time()) });
    }
    while let Some(edge) = edges.next() {
        let from = edge.time();
        if edges.next_if(|next| edge.is_fired() && was_cancelled_out(next)).is_some() {
            continue;
        }
        let length = edges.peek().map(|next| next.triggered_for().saturating_sub(edge.triggered_for()));
        each(match length {
            _ if edge.kind() == EventKind::Completed => Stretch::End(edge),
            None if final_state(input, action.into()) == ActionState::Triggered => {
                Stretch::Lasting { from, until: None }
            }
            None | Some(Duration::ZERO) => Stretch::Momentary(edge),
            Some(length) => Stretch::Lasting { from, until: Some(from + length) },
        });
    }
}

/// Each value with its start and end, cut to those times.
fn values_between<T: ActionValue>(
    input: &Input,
    action: Action<T>,
    from: Duration,
    until: Option<Duration>,
) -> impl Iterator<Item = (Duration, Duration, T)> {
    let ends = input.values(action).skip(1).map(|(time, _)| time).chain([Duration::MAX]);
    let last = until.unwrap_or(Duration::MAX);
    let cut = input.values(action).zip(ends).map(move |((start, value), end)| (start.max(from), end.min(last), value));
    cut.filter(|(start, end, _)| start < end).map(|(start, end, value)| (start, end.min(input.now()), value))
}

fn own_events<T: ActionValue>(input: &Input, action: Action<T>) -> impl Iterator<Item = &ActionEvent> {
    input.events().iter().filter(move |event| event.action() == action)
}

fn update_start<T: ActionValue>(input: &Input, action: Action<T>) -> Duration {
    input.values(action).next().map_or(input.now(), |(start, _)| start)
}
