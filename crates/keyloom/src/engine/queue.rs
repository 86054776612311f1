//! What is waiting to happen, in time order.

use std::collections::VecDeque;
use std::mem::discriminant;

use super::Command;
use crate::base::clone::clone_by_field;
use crate::base::limits;
use crate::base::time::Nanos;
use crate::base::vector::Vector;
use crate::device::DeviceEvent;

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
        if let Some(index) = self.overflow.iter().position(|(_, other)| supersedes(&command, other)) {
            let (earlier_time, earlier) = self.overflow.remove(index);
            time = time.max(earlier_time);
            if let (Some(sum), Some(earlier)) = (displacement(&mut command), displacement(&mut { earlier })) {
                sum.iter_mut().zip(earlier).for_each(|(sum, earlier)| *sum = Vector::x(*sum + *earlier).bounded().0[0]);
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

fn displacement(command: &mut Command) -> Option<&mut [f32]> {
    match command {
        Command::Device(DeviceEvent::MouseMotion(by) | DeviceEvent::Scroll(by)) => Some(by),
        Command::MoveCustom(_, by) => Some(&mut by.0),
        _ => None,
    }
}

/// Whether both say the same kind of thing about the same control, context or action.
fn supersedes(later: &Command, earlier: &Command) -> bool {
    use DeviceEvent as Event;
    match (later, earlier) {
        (Command::Device(later), Command::Device(earlier)) => match (later, earlier) {
            (Event::Stick(pad, stick, _), Event::Stick(other_pad, other, _)) => (pad, stick) == (other_pad, other),
            (Event::Axis(pad, axis, _), Event::Axis(other_pad, other, _)) => (pad, axis) == (other_pad, other),
            (Event::Custom(input, _), Event::Custom(other, _)) => input == other,
            (Event::PadConnected(pad, _), Event::PadConnected(other, _)) => pad == other,
            (Event::MouseMotion(_) | Event::Scroll(_) | Event::MousePosition(_), _) => {
                discriminant(later) == discriminant(earlier)
            }
            _ => later == earlier,
        },
        (Command::AddContext(context, _), Command::AddContext(other, _)) => context == other,
        (Command::Inject(action, ..), Command::Inject(other, ..)) => action == other,
        (Command::MoveCustom(input, _), Command::MoveCustom(other, _)) => input == other,
        (Command::TimeScale(_) | Command::Fov(_), _) => discriminant(later) == discriminant(earlier),
        _ => later == earlier,
    }
}
