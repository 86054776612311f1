//! The times of the pieces of an intent's look.

use std::collections::VecDeque;
use std::time::Duration;

use glam::Vec2;

/// A second of an 8 kHz mouse. Beyond it, a turn joins the one before.
const MOST_TURNS: usize = 8192;

/// The intent's `look` is a public total, which a game may scale, clear or add to. These times hold only while they
/// still add up to it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Turns {
    /// By their starts, the earliest first.
    pieces: VecDeque<Turn>,
    total: [f32; 2],
}

/// A steady turn between two times, each counted back from the end of the update.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turn {
    pub degrees: Vec2,
    from: Duration,
    until: Duration,
}

impl Turns {
    pub fn add(&mut self, look: &mut [f32; 2], degrees: [f32; 2], from: Duration, until: Duration) {
        let degrees = Vec2::from(degrees);
        *look = (Vec2::from(*look) + degrees).into();
        self.push(Turn { degrees, from, until: until.min(from) });
    }

    /// Whether the pieces account for `look`. If not, they are dropped.
    pub fn confirm(&mut self, look: [f32; 2]) -> bool {
        if self.total != look || !Vec2::from(look).is_finite() {
            self.clear();
        }
        !self.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    pub fn clear(&mut self) {
        self.pieces.clear();
        self.total = [0.0; 2];
    }

    /// Takes out all that was turned before `ago`, in order, cutting a turn that goes on.
    pub fn drain_before(&mut self, ago: Duration, mut each: impl FnMut(Turn)) {
        let mut index = 0;
        while let Some(turn) = self.pieces.get_mut(index).filter(|turn| turn.from > ago) {
            if turn.until >= ago {
                each(*turn);
                self.pieces.remove(index);
            } else {
                let degrees = turn.degrees * (turn.from - ago).div_duration_f32(turn.from - turn.until);
                each(Turn { degrees, from: turn.from, until: ago });
                turn.degrees -= degrees;
                turn.from = ago;
                index += 1;
            }
        }
    }

    /// The same, with the turns that took no time at `ago` itself.
    pub fn drain_through(&mut self, ago: Duration, mut each: impl FnMut(Turn)) {
        self.drain_before(ago, &mut each);
        let mut index = 0;
        while let Some(&turn) = self.pieces.get(index).filter(|turn| turn.from == ago) {
            if turn.until == ago {
                each(turn);
                self.pieces.remove(index);
            } else {
                index += 1;
            }
        }
    }

    /// The turns up to `ago` and their total, which leaves `look`. A look with no times is all taken.
    pub fn take_until(&mut self, ago: Duration, look: &mut [f32; 2]) -> (Self, [f32; 2]) {
        let mut taken = Self::default();
        if !self.confirm(*look) {
            return (taken, std::mem::take(look));
        }
        self.drain_through(ago, |turn| taken.push(Turn { from: turn.from - ago, until: turn.until - ago, ..turn }));
        self.total = self.pieces.iter().map(|turn| turn.degrees).sum::<Vec2>().into();
        *look = self.total;
        let total = taken.total;
        (taken, total)
    }

    fn push(&mut self, turn: Turn) {
        self.total = (Vec2::from(self.total) + turn.degrees).into();
        let index = self.pieces.partition_point(|other| other.from >= turn.from);
        if self.pieces.len() < MOST_TURNS {
            self.pieces.insert(index, turn);
        } else {
            self.pieces[index.saturating_sub(1)].degrees += turn.degrees;
        }
    }
}
