//! What is waiting to happen, in time order.

use std::collections::VecDeque;

use super::{Command, Lasting};
use crate::base::clone::clone_by_field;
use crate::base::limits;
use crate::base::time::Nanos;
use crate::base::vector::Vector;
use crate::device::{DeviceEvent, PadModel};

pub(crate) struct Queue {
    waiting: VecDeque<(Nanos, Command)>,
}

clone_by_field!(Queue { waiting });

impl Default for Queue {
    fn default() -> Self {
        Self { waiting: VecDeque::with_capacity(16) }
    }
}

impl Queue {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Nanos, Command)> {
        self.waiting.iter()
    }

    #[inline]
    pub fn front(&self) -> Option<&(Nanos, Command)> {
        self.waiting.front()
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(Nanos, Command)> {
        self.waiting.pop_front()
    }

    /// `now` is where the next update starts.
    #[inline(always)]
    pub fn push(&mut self, now: Nanos, time: Nanos, command: Command) {
        if self.waiting.len() >= limits::QUEUED_EVENTS {
            self.push_beyond_limit(now, time, command);
        } else {
            self.push_regardless(time, command);
        }
    }

    #[inline(always)]
    pub fn push_regardless(&mut self, time: Nanos, command: Command) {
        // A fast mouse sends a hundred of these a frame.
        if let Command::Device(DeviceEvent::MouseMotion(more)) = command
            && let Some((last, Command::Device(DeviceEvent::MouseMotion(sum)))) = self.waiting.back_mut()
            && *last == time
        {
            *sum = [sum[0] + more[0], sum[1] + more[1]];
        } else if self.waiting.back().is_some_and(|&(last, _)| last > time) {
            self.insert(time, command);
        } else {
            self.waiting.push_back((time, command));
        }
    }

    /// Gives its index.
    #[cold]
    fn insert(&mut self, time: Nanos, command: Command) -> usize {
        let index = self.waiting.partition_point(|&(other, _)| other <= time);
        self.waiting.insert(index, (time, command));
        index
    }

    /// The earliest commands are all kept. Beyond the limit, two that say the same kind of thing about one control
    /// become the later one, with motion summed, so every control still ends up in its true state.
    ///
    /// They must also be about as far away, to within a factor of two. Otherwise a release that is due now could be
    /// put off until one that is due in an hour.
    #[cold]
    fn push_beyond_limit(&mut self, now: Nanos, time: Nanos, command: Command) {
        let index = self.insert(time, command).max(limits::QUEUED_EVENTS);
        let (time, command) = self.waiting[index];
        let distance = |time: Nanos| time.saturating_sub(now).checked_ilog2();
        let is_alike = |&other: &usize| {
            let (other_time, other_command) = &self.waiting[other];
            other != index && distance(*other_time) == distance(time) && other_command.subject() == command.subject()
        };
        let Some(other) = (limits::QUEUED_EVENTS..self.waiting.len()).find(is_alike) else { return };
        let (_, earlier) = self.waiting[index.min(other)];
        let (_, later) = &mut self.waiting[index.max(other)];
        if let Some(((_, by), (_, earlier_by))) = later.displacement().zip(earlier.displacement()) {
            *later = with_value(*later, (by + earlier_by).bounded());
        }
        self.waiting.remove(index.min(other));
    }

    /// Takes out some of the commands that are due after `time`.
    pub fn withdraw(&mut self, time: Nanos, is_withdrawn: impl Fn(&Command) -> bool) {
        self.waiting.retain(|(due, command)| *due <= time || !is_withdrawn(command));
    }
}

impl Command {
    /// Two commands have the same subject if they say the same kind of thing about the same control, context or action.
    pub fn subject(self) -> Self {
        with_value(self, Vector::ZERO)
    }
}

/// The same command with other numbers, and with no detail that a later one of its kind would replace.
fn with_value(command: Command, value: Vector) -> Command {
    use DeviceEvent as Event;
    let [x, y, _] = value.0;
    match command {
        Command::Device(event) => Command::Device(match event {
            Event::MouseMotion(_) => Event::MouseMotion([x, y]),
            Event::Scroll(_) => Event::Scroll([x, y]),
            Event::MousePosition(_) => Event::MousePosition([x, y]),
            Event::Stick(pad, stick, _) => Event::Stick(pad, stick, [x, y]),
            Event::Axis(pad, axis, _) => Event::Axis(pad, axis, x),
            Event::TouchpadMotion(pad, _) => Event::TouchpadMotion(pad, [x, y]),
            Event::Gyro(pad, _) => Event::Gyro(pad, value.0),
            Event::Gravity(pad, _) => Event::Gravity(pad, value.0),
            Event::WindowSize(_) => Event::WindowSize([x, y]),
            Event::Touch(finger, _) => Event::Touch(finger, [x, y]),
            Event::Custom(input, _) => Event::Custom(input, value.0),
            Event::KeyLabel(key, _) => Event::KeyLabel(key, ' '),
            Event::PadConnected(pad, _) => Event::PadConnected(pad, PadModel::default()),
            Event::Press(_)
            | Event::Release(_)
            | Event::Held(_)
            | Event::PadDisconnected(_)
            | Event::Lift(_)
            | Event::TouchCanceled(_)
            | Event::FocusLost
            | Event::FocusGained
            | Event::CursorLeft => event,
        }),
        Command::MoveCustom(input, _) => Command::MoveCustom(input, value),
        Command::AddContext(context, _) => Command::AddContext(context, None),
        Command::Inject(action, ..) => Command::Inject(action, value, Lasting::OneUpdate),
        Command::TimeScale(_) => Command::TimeScale(x),
        Command::Fov(_) => Command::Fov(x),
        Command::Disconnect(_)
        | Command::RemoveContext(_)
        | Command::StopInjecting(_)
        | Command::Reset(_)
        | Command::Pause(_)
        | Command::Ui(_)
        | Command::Mute(_) => command,
    }
}
