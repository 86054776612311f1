//! The text of a run's events, as users commit it in snapshots.

use std::collections::HashMap;
use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::base::event::{ActionEvent, EventKind};
use crate::base::handle::AnyAction;
use crate::base::time::Nanos;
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
}

#[derive(Clone)]
struct Known {
    name: String,
    latest_line: usize,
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
        input.events().iter().for_each(|event| self.add(input, event));
    }

    fn add(&mut self, input: &Input, event: &ActionEvent) {
        let def = input.mapping().def();
        let value = def.names.kinds[event.action.id.0 as usize].show(event.axes());
        let known = self.actions.entry(event.action).or_insert_with(|| {
            let name = def.action_name(event.action.id);
            let is_plain =
                !name.is_empty() && !name.contains(|c: char| c.is_whitespace() || c.is_control() || c == '"');
            Known { name: if is_plain { name.to_owned() } else { quote(name) }, latest_line: usize::MAX }
        });
        match self.lines.get_mut(known.latest_line) {
            Some(Line { kind, value: same, run: Some((count, last)), .. })
                if !event.is_edge() && (*kind, &*same) == (event.kind, &value) =>
            {
                (*count, *last) = (*count + 1, event.time);
            }
            _ => {
                known.latest_line = self.lines.len();
                let run = (!event.is_edge()).then_some((1, event.time));
                self.lines.push(Line { time: event.time, action: event.action, kind: event.kind, value, run });
            }
        }
    }

    /// Only the edges, with no values: the part of a trace that is the same at every frame rate.
    pub fn edges(&self) -> String {
        let edges = self.lines.iter().filter(|line| line.run.is_none());
        let width = self.name_width();
        edges.map(|line| format!("{}{}\n", self.start_of(line, width), line.kind)).collect()
    }

    fn name_width(&self) -> usize {
        self.actions.values().map(|known| known.name.width()).max().unwrap_or(0)
    }

    fn start_of(&self, line: &Line, width: usize) -> String {
        let name = &self.actions[&line.action].name;
        format!("{:>13}  {name}{}  ", Milliseconds(line.time), " ".repeat(width - name.width()))
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.name_width();
        for line in &self.lines {
            let (start, kind, value) = (self.start_of(line, width), line.kind, &line.value);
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
