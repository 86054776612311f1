//! Reads a script line by line, reporting every bad one.

use std::collections::HashMap;
use std::sync::Arc;

use super::blocks::{Block, statements};
use super::seats::{seat, seat_change};
use super::stand_ins::stand_ins;
use super::words::{Fault, Words};
use super::{Change, Line, Script, Step};
use crate::base::handle::{ActionId, ContextId, NameTable};
use crate::base::limits;
use crate::base::time::{Nanos, SECOND};
use crate::base::vector::Vector;
use crate::device::{DEVICE_NAMES, DeviceEvent, Devices, PadId, Stick};
use crate::engine::{Command, FOV_RANGE, Lasting, TIME_SCALE_RANGE};
use crate::mapping::Mapping;
use crate::rebind::Overrides;
use crate::text::{Exact, LoadError, Place, Problem, Report};

type Verb = fn(&mut Parser, &mut Words<'_>) -> Result<(), Fault>;

const VERBS: [(&str, Verb); 27] =
    [
        ("press", |parser, words| parser.buttons(words, DeviceEvent::Press)),
        ("release", |parser, words| parser.buttons(words, DeviceEvent::Release)),
        ("held", |parser, words| parser.buttons(words, DeviceEvent::Held)),
        ("move", |parser, words| parser.displacement(words)),
        ("set", |parser, words| parser.position(words)),
        ("context", |parser, words| parser.context(words)),
        ("cursor", |parser, words| parser.event(words.choice("a change", &[("left", DeviceEvent::CursorLeft)])?)),
        ("focus", |parser, words| {
            parser.event(words.choice(
                "a change of focus",
                &[("lost", DeviceEvent::FocusLost), ("gained", DeviceEvent::FocusGained)],
            )?)
        }),
        ("connect", |parser, words| parser.connect(words)),
        ("disconnect", |parser, words| parser.disconnect(words)),
        ("gravity", |parser, words| parser.gravity(words)),
        ("window", |parser, words| parser.window(words)),
        ("touch", |parser, words| parser.touch(words)),
        ("lift", |parser, words| parser.lift(words)),
        ("label", |parser, words| parser.label(words)),
        ("inject", |parser, words| parser.inject(words)),
        ("reset", |parser, words| parser.command(Command::Reset(parser.action(words)?))),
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
            parser.player = None;
            parser.push(Step::Frame(length))
        }),
        ("end", |parser, words| {
            parser.end = Some(parser.time);
            parser.is_cut = words.accept("cut");
            Ok(())
        }),
        ("reload", |parser, words| parser.reload(words)),
        ("overrides", |parser, words| parser.push(Step::Change(Change::Overrides(overrides(words)?)))),
        ("rebind", |parser, words| parser.push(Step::Change(Change::Rebind(overrides(words)?)))),
    ];

pub(super) struct Parser {
    pub mapping: Mapping,
    /// What each `reload` gave, by where its line starts. They are loaded first, since any line may use their names.
    reloads: HashMap<usize, Result<Mapping, Fault>>,
    /// The names of all those mappings, if there are any.
    reloaded_names: Option<Arc<NameTable>>,
    lines: Vec<Line>,
    time: Nanos,
    /// Whose line this is.
    pub player: Option<u8>,
    end: Option<Nanos>,
    is_cut: bool,
    /// Where each player's sticks and cursor are, since a line may set only one axis.
    pub sticks: HashMap<(Option<u8>, PadId, Stick), [f32; 2]>,
    pub cursors: HashMap<Option<u8>, [f32; 2]>,
}

pub(super) fn parse(name: &str, text: &str, mapping: &Mapping) -> Result<Script, LoadError> {
    let text = text.trim_start_matches('\u{feff}');
    let mut report = Report::default();
    let file = report.add_file(name, text);
    let beyond = |limit: usize, what: &str| Problem::new(format!("this script is beyond the limit of {limit} {what}"));
    if let Some((newline, _)) = text.match_indices('\n').nth(limits::SCRIPT_LINES) {
        report.error(Place::new(file, newline..newline), beyond(limits::SCRIPT_LINES, "lines"));
        return Err(report.into_error());
    }
    let stand_ins = if mapping.assumes_inputs() { stand_ins(text, mapping) } else { Vec::new() };
    if stand_ins.len() > limits::ASSUMED_INPUTS {
        let problem = beyond(limits::ASSUMED_INPUTS, "inputs that are assumed to be registered");
        return Err(LoadError::of_whole_file(name, problem));
    }
    let has_stand_ins = !stand_ins.is_empty();
    let mapping = if has_stand_ins { mapping.with_stand_ins(&stand_ins)? } else { mapping.clone() };
    let reloads = reload_blocks(text);
    if let Some(block) = reloads.get(limits::SCRIPT_RELOADS) {
        report.error(Place::new(file, block.head.clone()), beyond(limits::SCRIPT_RELOADS, "reloads"));
        return Err(report.into_error());
    }
    let mut parser = Parser::new(mapping, &reloads);
    for mut words in statements(text) {
        if let Err((span, problem)) = parser.line(&mut words) {
            let was_full = report.is_full();
            report.error(Place::new(file, span), problem);
            if was_full {
                break;
            }
        }
    }
    report.finish()?;
    let Parser { mapping, lines, time, end, is_cut, .. } = parser;
    Ok(Script { mapping, has_stand_ins, lines: lines.into(), end: end.unwrap_or(time + SECOND), is_cut })
}

/// One more than the limit at most.
fn reload_blocks(text: &str) -> Vec<Block<'_>> {
    let reload = |mut words: Words<'_>| words.has_block() && words.skip_to_verb() && words.accept("reload");
    let reloads = statements(text).filter(|words| reload(words.clone()));
    reloads.map(|mut words| words.take_block()).take(limits::SCRIPT_RELOADS + 1).collect()
}

impl Parser {
    fn new(mapping: Mapping, reloads: &[Block<'_>]) -> Self {
        let load = |block: &Block<'_>| (block.head.start, block.load(|text| mapping.reload_toml(text)));
        Self {
            reloads: reloads.iter().map(load).collect(),
            reloaded_names: (!reloads.is_empty()).then(|| mapping.family_names()),
            mapping,
            lines: Vec::new(),
            time: 0,
            player: None,
            end: None,
            is_cut: false,
            sticks: HashMap::new(),
            cursors: HashMap::new(),
        }
    }

    fn line(&mut self, words: &mut Words<'_>) -> Result<(), Fault> {
        let Some(first) = words.peek() else { return words.finish() };
        if self.end.is_some() {
            return first.fault(Problem::new("this line comes after `end`").help("move `end` to the last line"));
        }
        if first.text == "player" || VERBS.iter().any(|(verb, _)| *verb == first.text) {
            let help = format!("write `{} {} ...`", Exact(self.time), first.text);
            return first.fault(Problem::new("a line starts with its time").help(help));
        }
        let (time, word) = words.duration()?;
        let before = std::mem::replace(&mut self.time, time);
        if time < before {
            let problem = Problem::new(format!("time goes back here: the line before is at {}", Exact(before)));
            return word.fault(problem.help("times count from the start of the script, not from the line before"));
        }
        self.player = seat(words)?;
        match self.player.map(|_| seat_change(words)).transpose()?.flatten() {
            Some(change) => self.push(Step::Seat(change))?,
            None => words.choice("a verb", &VERBS)?(self, words)?,
        }
        words.finish()
    }

    fn reload(&mut self, words: &mut Words<'_>) -> Result<(), Fault> {
        let block = words.take_block();
        let Some(mapping) = self.reloads.remove(&block.head.start) else {
            let help = "write it below, with `|` before each line";
            return Err((block.head, Problem::new("`reload` needs a mapping").help(help)));
        };
        self.push(Step::Change(Change::Reload(mapping?)))
    }

    /// Gives a `Result` so that a verb can end with it.
    fn push(&mut self, step: Step) -> Result<(), Fault> {
        self.lines.push(Line { time: self.time, player: self.player, step });
        Ok(())
    }

    pub fn command(&mut self, command: Command) -> Result<(), Fault> {
        self.push(Step::Do(command))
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
        let find = |name: &str| match &self.reloaded_names {
            Some(names) => names.contexts.id(name).map(ContextId),
            None => def.context_named(name).map(|context| context.id),
        };
        let name = words.name("a context's name", |name| find(name).is_some())?;
        find(&name.text).map_or_else(|| name.fault(Problem::unknown("context", &name.text, def.context_names())), Ok)
    }

    fn action(&self, words: &mut Words<'_>) -> Result<ActionId, Fault> {
        let def = self.mapping.def();
        let find = |name: &str| match &self.reloaded_names {
            Some(names) => names.actions.id(name).map(ActionId),
            None => def.action_named(name).map(|action| action.id),
        };
        let name = words.name("an action's name", |name| find(name).is_some())?;
        find(&name.text).map_or_else(|| name.fault(Problem::unknown("action", &name.text, def.action_names())), Ok)
    }

    fn inject(&mut self, words: &mut Words<'_>) -> Result<(), Fault> {
        let action = self.action(words)?;
        if words.accept("stop") {
            return self.command(Command::StopInjecting(action));
        }
        let names = self.reloaded_names.as_ref().unwrap_or(&self.mapping.def().names);
        let axes = names.kinds[action.0 as usize].axes();
        let value = Vector::sanitized(words.numbers(axes, axes)?);
        let lasting = if words.accept("once") { Lasting::OneUpdate } else { Lasting::UntilStopped };
        self.command(Command::Inject(action, value, lasting))
    }
}

fn overrides(words: &mut Words<'_>) -> Result<Arc<Overrides>, Fault> {
    words.take_block().load(Overrides::from_toml).map(Arc::new)
}

fn devices(words: &mut Words<'_>) -> Result<Devices, Fault> {
    if words.accept("none") {
        return Ok(Devices::default());
    }
    let first = words.choice("a device", &DEVICE_NAMES);
    let others = std::iter::from_fn(|| words.peek().map(|_| words.choice("a device", &DEVICE_NAMES)));
    [first].into_iter().chain(others).map(|device| device.map(Devices::from)).collect()
}
