//! Reads a script line by line, reporting every bad one.

use std::collections::HashMap;

use super::words::{Fault, Words};
use super::{Script, Step};
use crate::base::handle::ContextId;
use crate::base::limits;
use crate::base::time::{Nanos, SECOND};
use crate::base::vector::Vector;
use crate::definition::ActionDef;
use crate::device::{DEVICE_NAMES, DeviceEvent, Devices, PadId, Stick};
use crate::engine::{Command, FOV_RANGE, Lasting, TIME_SCALE_RANGE};
use crate::mapping::Mapping;
use crate::text::{Exact, LoadError, Place, Problem, Report};

type Verb = fn(&mut Parser<'_>, &mut Words<'_>) -> Result<(), Fault>;

const VERBS: [(&str, Verb); 19] =
    [
        ("press", |parser, words| parser.buttons(words, DeviceEvent::Press)),
        ("release", |parser, words| parser.buttons(words, DeviceEvent::Release)),
        ("held", |parser, words| parser.buttons(words, DeviceEvent::Held)),
        ("move", |parser, words| parser.displacement(words)),
        ("set", |parser, words| parser.position(words)),
        ("context", |parser, words| parser.context(words)),
        ("focus", |parser, words| {
            parser.event(words.choice(
                "a change of focus",
                &[("lost", DeviceEvent::FocusLost), ("gained", DeviceEvent::FocusGained)],
            )?)
        }),
        ("connect", |parser, words| parser.connect(words)),
        ("disconnect", |parser, words| parser.disconnect(words)),
        ("label", |parser, words| parser.label(words)),
        ("inject", |parser, words| parser.inject(words)),
        ("reset", |parser, words| parser.command(Command::Reset(parser.action(words)?.id))),
        ("pause", |parser, words| {
            parser.command(Command::Pause(words.choice("a setting", &[("on", true), ("off", false)])?))
        }),
        ("time_scale", |parser, words| parser.command(Command::TimeScale(words.number_in(TIME_SCALE_RANGE)?))),
        ("fov", |parser, words| parser.command(Command::Fov(words.number_in(FOV_RANGE)?))),
        ("ui", |parser, words| parser.command(Command::Ui(devices(words)?))),
        ("capture", |parser, words| {
            parser.command(Command::Mute(words.choice("a setting", &[("on", true), ("off", false)])?))
        }),
        ("frame", |parser, words| {
            let length = words.peek().map(|_| words.duration()).transpose()?.map(|(length, _)| length);
            parser.lines.push((parser.time, Step::Frame(length)));
            Ok(())
        }),
        ("end", |parser, _| {
            parser.end = Some(parser.time);
            Ok(())
        }),
    ];

pub(super) struct Parser<'a> {
    pub mapping: &'a Mapping,
    lines: Vec<(Nanos, Step)>,
    time: Nanos,
    end: Option<Nanos>,
    /// Where each stick is, since a line may set only one of its axes.
    pub sticks: HashMap<(PadId, Stick), [f32; 2]>,
    pub cursor: [f32; 2],
}

pub(super) fn parse(name: &str, text: &str, mapping: &Mapping) -> Result<Script, LoadError> {
    let text = text.trim_start_matches('\u{feff}');
    let mut report = Report::default();
    let file = report.add_file(name, text);
    let mut parser =
        Parser { mapping, lines: Vec::new(), time: 0, end: None, sticks: HashMap::new(), cursor: [0.0; 2] };
    let mut start = 0;
    for (index, line) in text.split('\n').enumerate() {
        let span = start..start + line.len();
        start = span.end + 1;
        if index > limits::SCRIPT_LINES {
            let problem = Problem::new(format!("this script is beyond the limit of {} lines", limits::SCRIPT_LINES));
            report.error(Place::new(file, span), problem);
            break;
        }
        if let Err((span, problem)) = parser.line(&mut Words::new(text, span)) {
            let was_full = report.is_full();
            report.error(Place::new(file, span), problem);
            if was_full {
                break;
            }
        }
    }
    report.finish()?;
    Ok(Script { mapping: mapping.clone(), end: parser.end.unwrap_or(parser.time + SECOND), lines: parser.lines.into() })
}

impl<'a> Parser<'a> {
    fn line(&mut self, words: &mut Words<'_>) -> Result<(), Fault> {
        let Some(first) = words.peek() else { return Ok(()) };
        if self.end.is_some() {
            return first.fault(Problem::new("this line comes after `end`").help("move `end` to the last line"));
        }
        if VERBS.iter().any(|(verb, _)| *verb == first.text) {
            return first.fault(Problem::new("a line starts with its time").help(format!(
                "write `{} {} ...`",
                Exact(self.time),
                first.text
            )));
        }
        let (time, word) = words.duration()?;
        let before = std::mem::replace(&mut self.time, time);
        if time < before {
            let problem = Problem::new(format!("time goes back here: the line before is at {}", Exact(before)));
            return word.fault(problem.help("times count from the start of the script, not from the line before"));
        }
        words.choice("a verb", &VERBS)?(self, words)?;
        words.finish()
    }

    /// Gives a `Result` so that a verb can end with it.
    pub fn command(&mut self, command: Command) -> Result<(), Fault> {
        self.lines.push((self.time, Step::Do(command)));
        Ok(())
    }

    pub fn event(&mut self, event: DeviceEvent) -> Result<(), Fault> {
        self.command(Command::Device(event))
    }

    fn context(&mut self, words: &mut Words<'_>) -> Result<(), Fault> {
        let is_added = words.choice("a change of context", &[("add", true), ("remove", false)])?;
        let id = self.context_id(words)?;
        if !is_added {
            return self.command(Command::RemoveContext(id));
        }
        let priority = words.next().map(|word| {
            word.text.parse().or_else(|_| word.fault(Problem::new("expected a priority, which is a whole number")))
        });
        self.command(Command::AddContext(id, priority.transpose()?))
    }

    fn context_id(&self, words: &mut Words<'_>) -> Result<ContextId, Fault> {
        let def = self.mapping.def();
        let name = words.name("a context's name", |name| def.context_named(name).is_some())?;
        let unknown = || name.fault(Problem::unknown("context", &name.text, def.context_names()));
        def.context_named(&name.text).map_or_else(unknown, |context| Ok(context.id))
    }

    fn action(&self, words: &mut Words<'_>) -> Result<&'a ActionDef, Fault> {
        let def = self.mapping.def();
        let name = words.name("an action's name", |name| def.action_named(name).is_some())?;
        def.action_named(&name.text)
            .map_or_else(|| name.fault(Problem::unknown("action", &name.text, def.action_names())), Ok)
    }

    fn inject(&mut self, words: &mut Words<'_>) -> Result<(), Fault> {
        let action = self.action(words)?;
        if words.accept("stop") {
            return self.command(Command::StopInjecting(action.id));
        }
        let value = Vector::sanitized(words.numbers(action.kind.axes(), action.kind.axes())?);
        let lasting = if words.accept("once") { Lasting::OneUpdate } else { Lasting::UntilStopped };
        self.command(Command::Inject(action.id, value, lasting))
    }
}

fn devices(words: &mut Words<'_>) -> Result<Devices, Fault> {
    if words.accept("none") {
        return Ok(Devices::default());
    }
    let first = words.choice("a device", &DEVICE_NAMES);
    let others = std::iter::from_fn(|| words.peek().map(|_| words.choice("a device", &DEVICE_NAMES)));
    [first].into_iter().chain(others).map(|device| device.map(Devices::from)).collect()
}
