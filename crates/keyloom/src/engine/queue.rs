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
    /// What came once the queue was full: only the latest of each kind for each control, with motion summed. So it
    /// stays small, and every control still ends up in its true state.
    overflow: Vec<(Nanos, Command)>,
}

clone_by_field!(Queue { waiting, overflow });

impl Default for Queue {
    fn default() -> Self {
        Self { waiting: VecDeque::with_capacity(16), overflow: Vec::new() }
    }
}

impl Queue {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty() && self.overflow.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Nanos, Command)> {
        self.waiting.iter().chain(&self.overflow)
    }

    #[inline]
    pub fn front(&self) -> Option<&(Nanos, Command)> {
        self.waiting.front()
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(Nanos, Command)> {
        self.waiting.pop_front()
    }

    #[inline(always)]
    pub fn push(&mut self, time: Nanos, command: Command) {
        if self.waiting.len() >= limits::QUEUED_EVENTS || !self.overflow.is_empty() {
            self.push_overflow(time, command);
        } else {
            self.push_regardless(time, command);
        }
    }

    #[inline(always)]
    pub fn push_regardless(&mut self, time: Nanos, command: Command) {
        match (self.waiting.back_mut(), &command) {
            // A fast mouse sends a hundred of these a frame.
            (
                Some((last, Command::Device(DeviceEvent::MouseMotion(sum)))),
                Command::Device(DeviceEvent::MouseMotion(more)),
            ) if *last == time => {
                *sum = [sum[0] + more[0], sum[1] + more[1]];
            }
            (Some((last, _)), _) if *last > time => self.insert(time, command),
            _ => self.waiting.push_back((time, command)),
        }
    }

    fn insert(&mut self, time: Nanos, command: Command) {
        self.waiting.insert(self.waiting.partition_point(|&(other, _)| other <= time), (time, command));
    }

    #[cold]
    fn push_overflow(&mut self, mut time: Nanos, mut command: Command) {
        if let Some(index) = self.overflow.iter().position(|&(_, other)| subject(other) == subject(command)) {
            let (earlier_time, earlier) = self.overflow.remove(index);
            time = time.max(earlier_time);
            if let Some(((_, by), (_, earlier_by))) = command.displacement().zip(earlier.displacement()) {
                command = with_value(command, (by + earlier_by).bounded());
            }
        }
        self.overflow.push((time, command));
    }

    /// Moves in from the overflow what is due by `end`, and whatever else there is room for.
    #[inline]
    pub fn admit(&mut self, end: Nanos) {
        if !self.overflow.is_empty() {
            for (time, command) in std::mem::take(&mut self.overflow) {
                if time <= end || self.waiting.len() < limits::QUEUED_EVENTS {
                    self.insert(time, command);
                } else {
                    self.overflow.push((time, command));
                }
            }
        }
    }
}

/// Two commands have the same subject if they say the same kind of thing about the same control, context or action.
fn subject(command: Command) -> Command {
    with_value(command, Vector::ZERO)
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
            Event::Custom(input, _) => Event::Custom(input, value.0),
            Event::PadConnected(pad, _) => Event::PadConnected(pad, PadModel::default()),
            Event::Press(_)
            | Event::Release(_)
            | Event::Held(_)
            | Event::KeyLabel(..)
            | Event::PadDisconnected(_)
            | Event::FocusLost
            | Event::FocusGained => event,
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
