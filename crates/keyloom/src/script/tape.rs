//! The lines of a recording, frame by frame, within the limits of a script that loads.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};

use super::write::lines_that_fit;
use super::{Change, Line, Script, Step};
use crate::base::limits;
use crate::base::time::Nanos;
use crate::engine::Command;
use crate::mapping::Mapping;

/// Going back erases nothing, since a state that was saved later may be restored too. It starts a branch, and the
/// recording is the way that leads to the last one.
pub(crate) struct Tape {
    mapping: Mapping,
    /// Of all the branches, one after the other.
    lines: Vec<Line>,
    branches: Vec<Branch>,
    reach: Reach,
}

/// The time that a recording covers.
#[derive(Clone, Copy)]
struct Reach {
    /// The time on the input's clock that is the script's zero.
    start: Nanos,
    /// The end of the latest frame, in the script's time.
    end: Nanos,
    is_cut: bool,
}

impl Reach {
    fn starting_at(start: Nanos) -> Self {
        Self { start, end: 0, is_cut: false }
    }
}

#[derive(Clone, Copy)]
struct Branch {
    /// No other branch of any tape has it.
    serial: u64,
    first_line: usize,
    parent: Option<Position>,
}

#[derive(Clone, Copy)]
pub(super) struct Position {
    branch: usize,
    serial: u64,
    next_line: usize,
    reach: Reach,
}

/// A copy goes its own way, so neither can go back to where only the other has been.
impl Clone for Tape {
    fn clone(&self) -> Self {
        let mut copy =
            Self { mapping: self.mapping.clone(), lines: self.lines.clone(), branches: self.branches.clone(), ..*self };
        copy.branch_off(Some(self.position()));
        copy
    }
}

impl Tape {
    pub fn new(start: Nanos, mapping: &Mapping) -> Self {
        let reach = Reach::starting_at(start);
        let mut tape = Self { mapping: mapping.clone(), lines: Vec::new(), branches: Vec::new(), reach };
        tape.branch_off(None);
        tape
    }

    /// Starts a branch that comes from no other.
    pub(super) fn start_again(&mut self, start: Nanos) {
        self.reach = Reach::starting_at(start);
        self.branch_off(None);
    }

    pub(super) fn start(&self) -> Nanos {
        self.reach.start
    }

    pub(super) fn mapping(&self) -> &Mapping {
        &self.mapping
    }

    pub fn is_cut(&self) -> bool {
        self.reach.is_cut
    }

    /// Takes no more lines.
    pub fn cut(&mut self) {
        self.reach.is_cut = true;
    }

    /// Here and below, times are on the input's clock.
    pub(super) fn add(&mut self, lines: impl Iterator<Item = Line>) {
        for line in lines {
            self.reach.is_cut |= self.lines.len() >= limits::SCRIPT_LINES;
            if !self.reach.is_cut {
                self.lines.push(Line { time: line.time.saturating_sub(self.reach.start), ..line });
            }
        }
    }

    /// Adds an update's lines and its end.
    pub fn add_frame(&mut self, lines: impl Iterator<Item = Line>, time: Nanos, length: Nanos) {
        let end = time.saturating_sub(self.reach.start);
        self.reach.is_cut |= end > limits::DURATION || end < self.reach.end.saturating_add(length);
        let has_skipped = end.checked_sub(self.reach.end) != Some(length);
        self.add(lines.chain([Line { time, player: None, step: Step::Frame(has_skipped.then_some(length)) }]));
        self.reach.end = end;
    }

    pub(super) fn position(&self) -> Position {
        let branch = self.branches.len() - 1;
        let serial = self.branches[branch].serial;
        Position { branch, serial, next_line: self.lines.len(), reach: self.reach }
    }

    /// Says whether this tape has been there.
    pub(super) fn go_back(&mut self, to: Position) -> bool {
        let branch_end = self.branches.get(to.branch + 1).map_or(self.lines.len(), |next| next.first_line);
        let is_known = self.branches.get(to.branch).is_some_and(|branch| branch.serial == to.serial);
        if !is_known || to.next_line > branch_end {
            return false;
        }
        self.branch_off(Some(to));
        self.reach = to.reach;
        true
    }

    fn branch_off(&mut self, parent: Option<Position>) {
        static NEXT_SERIAL: AtomicU64 = AtomicU64::new(0);
        let serial = NEXT_SERIAL.fetch_add(1, Ordering::Relaxed);
        self.branches.push(Branch { serial, first_line: self.lines.len(), parent });
    }

    pub fn finish(self) -> Script {
        let mut lines = self.way_to_present();
        // Whoever replays it may have any of its mappings by then.
        if lines.iter().any(|line| line.reloaded_mapping().is_some()) {
            lines.insert(0, Line { time: 0, player: None, step: Step::Change(Change::Reload(self.mapping.clone())) });
        }
        keep_whole_frames(&mut lines);
        let mut reloads = lines.iter().enumerate().filter(|(_, line)| line.reloaded_mapping().is_some());
        let beyond_reloads = reloads.nth(limits::SCRIPT_RELOADS).map_or(lines.len(), |(index, _)| index);
        let fitting = lines_that_fit(&lines[..beyond_reloads], &self.mapping);
        let is_cut = self.reach.is_cut || fitting < lines.len();
        lines.truncate(fitting);
        keep_whole_frames(&mut lines);
        drop_unknown_names(&mut lines, &self.mapping);
        let end = lines.last().map_or(0, |line| line.time);
        Script { mapping: self.mapping, has_stand_ins: false, lines: lines.into(), end, is_cut }
    }

    fn way_to_present(&self) -> Vec<Line> {
        let positions = std::iter::successors(Some(self.position()), |at| self.branches[at.branch].parent);
        let stretches: Vec<_> = positions.map(|at| self.branches[at.branch].first_line..at.next_line).collect();
        stretches.into_iter().rev().flat_map(|stretch| self.lines[stretch].iter().cloned()).collect()
    }
}

fn keep_whole_frames(lines: &mut Vec<Line>) {
    lines.truncate(lines.iter().rposition(Line::is_frame).map_or(0, |last| last + 1));
}

/// A handle may be to something that none of the recording's mappings has. Its line did nothing, and would not load.
fn drop_unknown_names(lines: &mut Vec<Line>, first: &Mapping) {
    let mut actions = HashSet::new();
    let mut contexts = HashSet::new();
    for def in lines.iter().filter_map(Line::reloaded_mapping).chain([first]).map(Mapping::def) {
        actions.extend(def.actions.iter().map(|action| action.id));
        contexts.extend(def.contexts.iter().map(|context| context.id));
    }
    let is_known = |command: Command| match command {
        Command::AddContext(id, _) | Command::RemoveContext(id) => contexts.contains(&id),
        Command::Inject(id, ..) | Command::StopInjecting(id) | Command::Reset(id) => actions.contains(&id),
        Command::Device(_)
        | Command::MoveCustom(..)
        | Command::Disconnect(_)
        | Command::Pause(_)
        | Command::Ui(_)
        | Command::Mute(_)
        | Command::TimeScale(_)
        | Command::Fov(_) => true,
    };
    lines.retain(|line| !matches!(line.step, Step::Do(command) if !is_known(command)));
}
