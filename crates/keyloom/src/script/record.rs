//! Records what goes into an input as a script.

use super::{Script, Step};
use crate::base::limits;
use crate::base::time::Nanos;
use crate::device::{DeviceEvent, Devices, Layout};
use crate::engine::{Command, Engine, Presence};
use crate::mapping::Mapping;
use crate::modifier::Surroundings;

/// The longest lines take about 60 bytes, so a recording of this many still fits a file.
const MOST_LINES: usize = limits::SCRIPT_LINES / 2;

#[derive(Clone)]
pub(crate) struct Recorder {
    start: Nanos,
    lines: Vec<(Nanos, Step)>,
    /// The end of the latest whole frame.
    end: Nanos,
    is_full: bool,
    /// Games set these in every frame, and only a change is worth a line.
    settings: [Command; 4],
}

impl Recorder {
    const AT_FIRST: [Command; 4] = [
        Command::Ui(Devices::empty()),
        Command::Pause(false),
        Command::TimeScale(1.0),
        Command::Fov(Surroundings::DEFAULT_FOV),
    ];

    pub fn note(&mut self, time: Nanos, command: Command) {
        let is_same_kind =
            |setting: &&mut Command| std::mem::discriminant(*setting) == std::mem::discriminant(&command);
        let is_no_change = self
            .settings
            .iter_mut()
            .find(is_same_kind)
            .is_some_and(|setting| std::mem::replace(setting, command) == command);
        if !is_no_change && !self.is_full {
            self.lines.push((time.saturating_sub(self.start), Step::Do(command)));
        }
    }

    pub fn note_frame(&mut self, time: Nanos, length: Nanos) {
        let end = time.saturating_sub(self.start);
        // A clock that goes back means that a state was restored, which a script cannot express.
        self.is_full |= self.lines.len() >= MOST_LINES || end > limits::DURATION || end < self.end + length;
        if !self.is_full {
            self.lines.push((end, Step::Frame((end - self.end != length).then_some(length))));
            self.end = end;
        }
    }

    /// Opens with the lines that would put a new input in the present state.
    pub fn new(mapping: &Mapping, layout: &Layout, engine: &Engine) -> Self {
        let world = &engine.world;
        let start = world.time.horizon;
        let mut recorder = Recorder { start, lines: Vec::new(), end: 0, is_full: false, settings: Recorder::AT_FIRST };
        let switches = world.switches;
        let settings = [
            Command::Ui(switches.ui),
            Command::Pause(switches.paused),
            Command::TimeScale(switches.time_scale),
            Command::Fov(switches.fov),
        ];
        let contexts = world.contexts.iter().filter_map(|(id, presence)| match presence {
            Presence::AsFile => None,
            Presence::Added(priority) => Some([Command::RemoveContext(id), Command::AddContext(id, priority)].to_vec()),
            Presence::Removed => Some([Command::RemoveContext(id)].to_vec()),
        });
        let labels = layout.labels.iter().map(|&(key, label)| DeviceEvent::KeyLabel(key, label));
        let focus = (!switches.focused).then_some(DeviceEvent::FocusLost);
        let events = labels.chain(world.devices.to_events(mapping.family())).chain(focus).map(Command::Device);
        let injections =
            world.injections.as_slice().iter().map(|held| Command::Inject(held.action, held.value, held.lasting));
        let capture = switches.muted.then_some(Command::Mute(true));
        for command in settings.into_iter().chain(contexts.flatten()).chain(capture).chain(events).chain(injections) {
            recorder.note(start, command);
        }
        recorder
    }

    pub fn finish(self, mapping: &Mapping) -> Script {
        let Recorder { mut lines, end, .. } = self;
        lines.truncate(lines.iter().rposition(|(_, step)| matches!(step, Step::Frame(_))).map_or(0, |last| last + 1));
        // A reload may have removed what a line names, and then the script could not be read.
        let def = mapping.def();
        lines.retain(|&(_, step)| match step {
            Step::Do(Command::AddContext(id, _) | Command::RemoveContext(id)) => def.context(id).is_some(),
            Step::Do(Command::Inject(id, ..) | Command::StopInjecting(id) | Command::Reset(id)) => {
                def.action(id).is_some()
            }
            _ => true,
        });
        Script { mapping: mapping.clone(), lines: lines.into(), end }
    }
}
