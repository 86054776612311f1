//! The text of a run's events, as users commit it in snapshots.

use std::collections::{HashMap, HashSet};
use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::base::event::{ActionEvent, EventKind};
use crate::base::handle::AnyAction;
use crate::base::time::Nanos;
use crate::base::value::ValueKind;
use crate::input::Input;
use crate::text::quote;

/// The events of a run. It displays as one aligned line an edge, with each run of like repeats folded into one:
///
/// ```text
///      0.000 ms  move  started    (1, 0)
///      0.000 ms  move  triggered  (1, 0)
///     33.333 ms  move  ...        (1, 0)  triggered x5, until 100.000 ms
///    110.000 ms  move  completed  (0, 0)
/// ```
///
/// Times are rounded to a microsecond and values to four decimals, so the text is the same on every platform.
#[derive(Clone, Default)]
pub struct Trace {
    lines: Vec<Line>,
    actions: HashMap<AnyAction, Known>,
    /// Of the widest name.
    name_width: usize,
}

#[derive(Clone)]
struct Known {
    name: String,
    kind: ValueKind,
    /// The run that the action's next repeat may join.
    open_run: Option<OpenRun>,
}

#[derive(Clone)]
struct OpenRun {
    kind: EventKind,
    value: String,
    /// Its index, or `None` once it has been counted to its end.
    line: Option<usize>,
}

impl Known {
    /// The open run, if this event is one more repeat in it.
    fn run_for(&self, event: &ActionEvent) -> Option<&OpenRun> {
        let run = self.open_run.as_ref().filter(|run| !event.is_edge() && event.kind == run.kind)?;
        (self.kind.show(event.axes()) == run.value).then_some(run)
    }
}

#[derive(Clone)]
struct Line {
    time: Nanos,
    action: AnyAction,
    kind: EventKind,
    value: String,
    /// For a run of repeats: how many, and the time of the last.
    run: Option<(u64, Nanos)>,
}

impl Line {
    fn extend_run(&mut self, time: Nanos) {
        self.run = self.run.map(|(count, _)| (count + 1, time));
    }
}

pub(super) fn name_text(name: &str) -> String {
    let is_plain = !name.is_empty() && !name.contains(|c: char| c.is_whitespace() || c.is_control() || c == '"');
    if is_plain { name.to_owned() } else { quote(name) }
}

struct Milliseconds(Nanos);

impl fmt::Display for Milliseconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let microseconds = (self.0 + 500) / 1000;
        f.pad(&format!("{}.{:03} ms", microseconds / 1000, microseconds % 1000))
    }
}

impl Trace {
    /// An empty trace.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the events of the input's latest update.
    pub fn record(&mut self, input: &Input) {
        for event in input.events() {
            self.add(input, event);
        }
    }

    fn add(&mut self, input: &Input, event: &ActionEvent) {
        let next_line = self.lines.len();
        let known = self.know(input, event.action);
        if let Some(run) = known.run_for(event) {
            if let Some(line) = run.line {
                self.lines[line].extend_run(event.time);
            }
            return;
        }
        let value = known.kind.show(event.axes());
        let run = (!event.is_edge()).then_some((1, event.time));
        known.open_run = run.map(|_| OpenRun { kind: event.kind, value: value.clone(), line: Some(next_line) });
        self.lines.push(Line { time: event.time, action: event.action, kind: event.kind, value, run });
    }

    fn know(&mut self, input: &Input, action: AnyAction) -> &mut Known {
        self.actions.entry(action).or_insert_with(|| {
            // An action can end because of a reload to a mapping that has never heard of it.
            let names = input.mapping().family_names();
            let name = name_text(names.actions.name(action.id.0));
            self.name_width = self.name_width.max(name.width());
            Known { name, kind: names.kinds[action.id.0 as usize], open_run: None }
        })
    }

    /// Only the edges, with no values: the part of a trace that is the same at every frame rate.
    pub fn edges(&self) -> String {
        let edges = self.lines.iter().filter(|line| line.run.is_none());
        edges.map(|line| format!("{}{}\n", self.start_of(line), line.kind)).collect()
    }

    pub(super) fn line_count(&self) -> usize {
        self.lines.len()
    }

    pub(super) fn name_width(&self) -> usize {
        self.name_width
    }

    /// The actions whose latest line may still grow.
    pub(super) fn unfinished(&self) -> HashSet<AnyAction> {
        let is_unfinished = |known: &Known| known.open_run.as_ref().is_some_and(|run| run.line.is_some());
        self.actions.iter().filter(|(_, known)| is_unfinished(known)).map(|(&action, _)| action).collect()
    }

    /// Takes from a later update only what changes the present lines: a wider name, and repeats of `unfinished` runs.
    pub(super) fn foresee(&mut self, input: &Input, unfinished: &mut HashSet<AnyAction>) {
        let mut previous = None;
        for event in input.events() {
            if previous.replace(event.action) == Some(event.action) && !unfinished.contains(&event.action) {
                continue;
            }
            let known = self.know(input, event.action);
            if unfinished.contains(&event.action) {
                match known.run_for(event).and_then(|run| run.line) {
                    Some(line) => self.lines[line].extend_run(event.time),
                    None => _ = unfinished.remove(&event.action),
                }
            }
        }
    }

    /// Drops the lines once they are final. The rest of their runs is then passed over.
    pub(super) fn forget_lines(&mut self) {
        self.lines.clear();
        for run in self.actions.values_mut().filter_map(|known| known.open_run.as_mut()) {
            run.line = None;
        }
    }

    fn start_of(&self, line: &Line) -> String {
        let name = &self.actions[&line.action].name;
        format!("{:>13}  {name}{}  ", Milliseconds(line.time), " ".repeat(self.name_width - name.width()))
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.lines {
            let start = self.start_of(line);
            let Line { kind, value, .. } = line;
            match line.run {
                None => writeln!(f, "{start}{kind:<9}  {value}")?,
                Some((1, _)) => writeln!(f, "{start}...        {value}  {kind}")?,
                Some((count, last)) => {
                    writeln!(f, "{start}...        {value}  {kind} x{count}, until {}", Milliseconds(last))?
                }
            }
        }
        Ok(())
    }
}

/// The same as `Display`.
impl fmt::Debug for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
