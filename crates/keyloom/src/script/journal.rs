//! Notes what goes into one input, as the steps of a script.

use std::sync::Arc;

use super::{Change, Step};
use crate::base::time::Nanos;
use crate::device::{DeviceEvent, Devices};
use crate::engine::{Command, Engine, Presence};
use crate::mapping::Mapping;
use crate::modifier::Surroundings;
use crate::rebind::{Overrides, Setup};

#[derive(Clone)]
pub(crate) struct Journal {
    /// Those that are not on a tape yet, with their times on the input's clock.
    steps: Vec<(Nanos, Step)>,
    pub(super) noted: Noted,
    /// Something happened that steps cannot tell.
    pub has_gap: bool,
}

/// What the steps so far come to, for the things of which only a change is worth a line.
#[derive(Clone)]
pub(super) struct Noted {
    /// Games set these in every frame.
    settings: [Command; 4],
    mapping: Mapping,
    overrides: Arc<Overrides>,
}

impl Journal {
    const AT_FIRST: [Command; 4] = [
        Command::Ui(Devices::empty()),
        Command::Pause(false),
        Command::TimeScale(1.0),
        Command::Fov(Surroundings::DEFAULT_FOV),
    ];

    pub fn note(&mut self, time: Nanos, command: Command) {
        let is_same_kind =
            |setting: &&mut Command| std::mem::discriminant(*setting) == std::mem::discriminant(&command);
        let setting = self.noted.settings.iter_mut().find(is_same_kind);
        if setting.is_none_or(|setting| std::mem::replace(setting, command) != command) {
            self.steps.push((time, Step::Do(command)));
        }
    }

    /// Notes a reload or new overrides. To call before the engine is moved over to them.
    pub fn note_setup(&mut self, time: Nanos, setup: &Setup) {
        if !setup.mapping().is(&self.noted.mapping) {
            self.noted.mapping = setup.mapping().clone();
            self.steps.push((time, Step::Change(Change::Reload(setup.mapping().clone()))));
        }
        let overrides = setup.overrides().clone();
        let before = std::mem::replace(&mut self.noted.overrides, overrides.clone());
        if setup.has_rebound() {
            self.steps.push((time, Step::Change(Change::Rebind(overrides))));
        } else if !Arc::ptr_eq(&before, &overrides) && before != overrides {
            self.steps.push((time, Step::Change(Change::Overrides(overrides))));
        }
    }

    /// A replay will have this mapping by now, with no step of this journal.
    pub fn assume_mapping(&mut self, mapping: &Mapping) {
        self.noted.mapping = mapping.clone();
    }

    pub fn drain(&mut self) -> impl Iterator<Item = (Nanos, Step)> {
        self.steps.drain(..)
    }

    /// Opens with the commands that would put a new input in the present state.
    pub fn open(setup: &Setup, engine: &Engine) -> Self {
        let mapping = setup.mapping();
        let noted = Noted { settings: Self::AT_FIRST, mapping: mapping.clone(), overrides: Arc::default() };
        let mut journal = Self { steps: Vec::new(), noted, has_gap: false };
        let world = &engine.world;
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
        let labels = setup.layout().labels.iter().map(|&(key, label)| DeviceEvent::KeyLabel(key, label));
        let focus = (!switches.focused).then_some(DeviceEvent::FocusLost);
        let events = labels.chain(world.devices.to_events(mapping.family())).chain(focus).map(Command::Device);
        let injections =
            world.injections.as_slice().iter().map(|held| Command::Inject(held.action, held.value, held.lasting));
        let capture = switches.muted.then_some(Command::Mute(true));
        for command in settings.into_iter().chain(contexts.flatten()).chain(capture).chain(events).chain(injections) {
            journal.note(engine.now(), command);
        }
        journal
    }
}
