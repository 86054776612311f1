//! Carries a control's change to the leaves that read it, and decides which shortcut gets a press.

use std::ops::BitOr;

use super::Engine;
use crate::base::vector::Vector;
use crate::device::{Component, Control, Lane};
use crate::program::{Leaf, Probe, Program};
use crate::trigger::{DEFAULT_THRESHOLD, is_actuated};

/// An analog control this close to zero has been let go.
const AT_REST: f32 = 0.1;

/// A leaf's state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flags(u16);

impl Flags {
    /// Its context is active.
    pub const IN_CONTEXT: Self = Self(1);
    /// No context, UI, pause or lack of focus hides it.
    pub const VISIBLE: Self = Self(1 << 1);
    /// As of the latest regate it was visible, and no chord had taken its input.
    pub const REACHABLE: Self = Self(1 << 2);
    /// As of the latest regate it was reachable, and its gates were open.
    pub const LIVE: Self = Self(1 << 3);
    /// The two above as they will be once the regate under way is done.
    pub const SOON_REACHABLE: Self = Self(1 << 4);
    pub const SOON_LIVE: Self = Self(1 << 5);
    pub const DOWN: Self = Self(1 << 6);
    /// Its shortcut was pressed in order and is still held. Always set for a leaf that is no shortcut.
    pub const MATCHED: Self = Self(1 << 7);
    /// It became live while held, and waits for a fresh press.
    pub const WAITING: Self = Self(1 << 8);
    /// A longer shortcut has this press.
    pub const SILENCED: Self = Self(1 << 9);
    /// Its input was taken away, and the next regate ends what it was doing.
    pub const CUT: Self = Self(1 << 10);
    pub const NON_ZERO: Self = Self(1 << 11);

    pub fn at_rest(leaf: &Leaf) -> Self {
        if leaf.held.is_empty() { Self::MATCHED } else { Self(0) }
    }

    #[inline]
    pub fn has(self, flags: Self) -> bool {
        self.0 & flags.0 == flags.0
    }

    #[inline]
    pub fn set(&mut self, flags: Self, on: bool) {
        self.0 = if on { self.0 | flags.0 } else { self.0 & !flags.0 };
    }

    /// Whether its control's value reaches the binding.
    #[inline]
    pub fn is_passing(self) -> bool {
        self.0 & (Self::LIVE | Self::MATCHED | Self::WAITING | Self::SILENCED).0 == (Self::LIVE | Self::MATCHED).0
    }
}

impl BitOr for Flags {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Why a control changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Player,
    FoundHeld,
    /// Unplugging or loss of focus.
    Forced,
}

fn level(probe: Probe, value: Vector) -> f32 {
    let value = probe.pick(value, false);
    if probe.component == Component::Whole { value.length() } else { value.0[0] }
}

impl Engine {
    #[inline(always)]
    pub(super) fn control_changed(&mut self, program: &Program, control: Control, value: Vector, cause: Cause) {
        let mut longest: Option<&Leaf> = None;
        for &index in program.listeners.row(control.index()) {
            let (index, leaf) = (index as usize, &program.leaves[index as usize]);
            if leaf.is_plain_button && cause == Cause::Player {
                self.plain_button_changed(index, leaf, value.0[0] != 0.0);
                continue;
            }
            let flags = self.leaves[index];
            if flags.has(Flags::LIVE) && (cause != Cause::Forced || flags.has(Flags::NON_ZERO)) {
                self.bindings[leaf.binding as usize].last_part = leaf.part;
            }
            let is_new_match = self.track(index, leaf, value);
            if self.leaves[index].has(Flags::SILENCED)
                && !self.leaves[index].has(Flags::DOWN)
                && !self.is_held(program, index, true)
            {
                self.leaves[index].set(Flags::SILENCED, false);
            }
            if self.leaves[index].has(Flags::LIVE) {
                self.disturb(program, index, cause);
                if is_new_match && longest.is_none_or(|longest| leaf.held.len() > longest.held.len()) {
                    longest = Some(leaf);
                }
            }
            if leaf.is_watched {
                self.mark_for_regate(leaf.action as usize);
            }
        }
        if let Some(winner) = longest {
            // A button's shorter bindings have not seen this press yet; an analog control's have seen it coming.
            self.silence_shorter(program, winner, !winner.is_digital);
        }
        for &index in program.holders.row(control.index()) {
            let index = index as usize;
            if self.leaves[index].has(Flags::MATCHED) && !self.others_are_held(&program.leaves[index], true) {
                self.leaves[index].set(Flags::MATCHED, false);
                if self.leaves[index].has(Flags::LIVE) {
                    self.disturb(program, index, cause);
                }
            }
        }
    }

    /// What `track` and `disturb` come to for the commonest kind of leaf.
    #[inline(always)]
    fn plain_button_changed(&mut self, index: usize, leaf: &Leaf, down: bool) {
        let flags = &mut self.leaves[index];
        flags.set(Flags::DOWN | Flags::NON_ZERO, down);
        if !down {
            flags.set(Flags::WAITING | Flags::SILENCED, false);
        }
        if flags.has(Flags::LIVE) {
            let slot = &mut self.bindings[leaf.binding as usize];
            (slot.is_dirty, slot.last_part) = (true, leaf.part);
            self.dirty.insert(leaf.action as usize);
        }
    }

    /// Keeps a leaf's flags true to its control. Says whether its shortcut has just matched.
    pub(super) fn track(&mut self, index: usize, leaf: &Leaf, value: Vector) -> bool {
        let mut flags = self.leaves[index];
        let was_down = flags.has(Flags::DOWN);
        let (down, non_zero, at_rest) = if leaf.is_digital {
            let down = value.0[0] != 0.0;
            (down, down, !down)
        } else {
            let level = level(leaf.probe, value);
            let non_zero = !leaf.probe.pick(value, leaf.has_default_dead_zone).is_zero();
            (is_actuated(level, DEFAULT_THRESHOLD, was_down), non_zero, level < AT_REST || !non_zero)
        };
        if let Some(stamp) = leaf.stamp.filter(|_| non_zero && !flags.has(Flags::NON_ZERO)) {
            self.stamps[stamp as usize] = self.next_serial();
        }
        flags.set(Flags::DOWN, down);
        flags.set(Flags::NON_ZERO, non_zero);
        if at_rest {
            flags.set(Flags::SILENCED, false);
        }
        let is_new_match = !leaf.held.is_empty() && down && !was_down && self.others_are_held(leaf, false);
        if !leaf.held.is_empty() && down != was_down {
            flags.set(Flags::MATCHED, is_new_match);
        }
        self.leaves[index] = flags;
        is_new_match
    }

    /// A live leaf's input has changed.
    fn disturb(&mut self, program: &Program, index: usize, cause: Cause) {
        let leaf = &program.leaves[index];
        if self.leaves[index].has(Flags::WAITING) && !self.is_held(program, index, true) {
            self.leaves[index].set(Flags::WAITING, false);
        }
        match cause {
            Cause::Player => {}
            Cause::FoundHeld if program.actions[leaf.action as usize].waits_when_held => {
                let is_held = self.is_held(program, index, false);
                self.leaves[index].set(Flags::WAITING, is_held);
            }
            Cause::FoundHeld => self.bindings[leaf.binding as usize].is_involuntary = true,
            Cause::Forced => self.cut(leaf, index),
        }
        self.bindings[leaf.binding as usize].is_dirty = true;
        self.dirty.insert(leaf.action as usize);
    }

    fn cut(&mut self, leaf: &Leaf, index: usize) {
        self.leaves[index].set(Flags::CUT, true);
        self.mark_for_regate(leaf.action as usize);
    }

    pub(super) fn silence_shorter(&mut self, program: &Program, winner: &Leaf, have_seen_it: bool) {
        for &index in program.listeners.row(winner.probe.control.index()) {
            let (index, leaf) = (index as usize, &program.leaves[index as usize]);
            if leaf.probe == winner.probe && leaf.held.len() < winner.held.len() {
                if have_seen_it && self.leaves[index].is_passing() {
                    self.cut(leaf, index);
                }
                self.leaves[index].set(Flags::SILENCED, true);
            }
        }
    }

    pub fn others_are_held(&self, leaf: &Leaf, were_held: bool) -> bool {
        let value = |probe: Probe| self.world.devices.read(probe.control).unwrap_or_default();
        let is_held = |&probe: &Probe| is_actuated(level(probe, value(probe)), DEFAULT_THRESHOLD, were_held);
        leaf.held.iter().all(|sides| sides.iter().any(is_held))
    }

    pub(super) fn shortcut_would_match(&self, program: &Program, control: Control) -> bool {
        program.listeners.row(control.index()).iter().any(|&index| {
            let leaf = &program.leaves[index as usize];
            !leaf.held.is_empty() && self.leaves[index as usize].has(Flags::LIVE) && self.others_are_held(leaf, false)
        })
    }

    /// What a leaf gives its binding when nothing stands in the way.
    #[inline(always)]
    pub fn leaf_value(&self, leaf: &Leaf, flags: Flags) -> Vector {
        if leaf.is_digital {
            return Vector::along(leaf.direction, flags.has(Flags::DOWN).into());
        }
        let value = leaf
            .probe
            .pick(self.world.devices.read(leaf.probe.control).unwrap_or_default(), leaf.has_default_dead_zone);
        if leaf.probe.component == Component::Whole { value } else { Vector::along(leaf.direction, value.0[0]) }
    }

    /// Whether the player is pushing this leaf's input. An analog one is judged after its modifiers, so that drift
    /// never leaves an action waiting for good.
    pub(super) fn is_held(&self, program: &Program, index: usize, was_held: bool) -> bool {
        let (leaf, flags) = (&program.leaves[index], self.leaves[index]);
        let (binding, action) = (&program.bindings[leaf.binding as usize], &program.actions[leaf.action as usize]);
        if !flags.has(Flags::MATCHED) || binding.lane != Lane::Steady {
            return false;
        }
        if leaf.is_digital {
            return flags.has(Flags::DOWN);
        }
        let (around, reported) = (&self.world.around, self.world.devices.read(leaf.probe.control).is_some());
        let value = action.kind.cut(binding.chain.shape(self.leaf_value(leaf, flags), around, reported));
        self.counts_as_held(action, binding, value, was_held)
    }
}
