//! All the libraries on one scenario and load.

use std::time::{Duration, Instant};

use crate::caches::OtherMemory;
use crate::estimate::Estimate;
use crate::host::Host;
use crate::load::Load;
use crate::ours::Keyloom;
use crate::report::{Figures, Row};
use crate::scenarios::Scenario;
use crate::subject::{Batch, Timed, timed};
use crate::{enhanced, leafwing, plugin};

/// A round makes passes until this is over, so a light scenario, whose differences are small, gets more samples.
const WARM_ROUND_TIME: Duration = Duration::from_millis(50);
const COLD_ROUND_TIME: Duration = Duration::from_millis(200);

const IDLE_CHECK_FRAMES: usize = 10;
/// Under a busy load, every action must fire within this many frames.
const BUSY_CHECK_FRAMES: usize = 2000;

/// One of something for each of the subjects.
struct Entrants<T> {
    keyloom: T,
    plugin: T,
    enhanced: T,
    leafwing: T,
    empty_app: T,
}

/// A batch of each subject, run back to back.
type Pass = Entrants<Batch>;

impl Entrants<Box<dyn Timed>> {
    /// Adds passes for `time`, and at least one.
    fn add_passes(&mut self, passes: &mut Vec<Pass>, time: Duration, mut run: impl FnMut(&mut dyn Timed) -> Batch) {
        let start = Instant::now();
        while start.elapsed() < time {
            // The empty app runs in the midst of those that it is subtracted from.
            passes.push(Pass {
                keyloom: run(&mut *self.keyloom),
                enhanced: run(&mut *self.enhanced),
                empty_app: run(&mut *self.empty_app),
                plugin: run(&mut *self.plugin),
                leafwing: run(&mut *self.leafwing),
            });
        }
    }
}

pub struct Contest<'a> {
    scenario: &'a Scenario,
    load: Load,
    subjects: Entrants<Box<dyn Timed>>,
    warm: Vec<Pass>,
    cold: Vec<Pass>,
}

impl<'a> Contest<'a> {
    pub fn new(scenario: &'a Scenario, load: Load) -> Self {
        let subjects = Entrants {
            keyloom: timed(Keyloom::new(scenario, load), load.frames(scenario)),
            plugin: timed(plugin::host(scenario), load.frames(scenario)),
            enhanced: timed(enhanced::host(scenario), load.frames(scenario)),
            leafwing: timed(leafwing::host(scenario), load.frames(scenario)),
            empty_app: timed(Host::new(|_| {}), load.frames(scenario)),
        };
        Self { scenario, load, subjects, warm: Vec::new(), cold: Vec::new() }
    }

    pub fn time_round(&mut self, other_memory: &mut OtherMemory) {
        self.subjects.add_passes(&mut self.warm, WARM_ROUND_TIME, |subject| subject.warm_batch());
        self.subjects.add_passes(&mut self.cold, COLD_ROUND_TIME, |subject| subject.cold_batch(other_memory));
    }

    /// In each library every action fires under a busy load, and none when idle.
    pub fn check_firings(&mut self) {
        let place = format!("{} {}", self.load.name(), self.scenario.name);
        let actions = self.scenario.contexts.iter().flatten().count();
        let is_busy = self.load != Load::Idle;
        let most_frames = if is_busy { BUSY_CHECK_FRAMES } else { IDLE_CHECK_FRAMES };
        for (library, subject) in [
            ("keyloom", &mut self.subjects.keyloom),
            ("keyloom-bevy", &mut self.subjects.plugin),
            ("bevy_enhanced_input", &mut self.subjects.enhanced),
            ("leafwing", &mut self.subjects.leafwing),
        ] {
            let has_fired = actions_that_fire(&mut **subject, most_frames);
            assert_eq!(has_fired, vec![is_busy; actions], "which of {library}'s actions fired in {place}");
        }
    }

    pub fn row(&self) -> Row {
        Row { scenario: self.scenario.name, load: self.load, warm: figures(&self.warm), cold: figures(&self.cold) }
    }
}

/// Runs frames until every action has fired, or `most_frames` have passed.
fn actions_that_fire(subject: &mut dyn Timed, most_frames: usize) -> Vec<bool> {
    let mut has_fired = subject.next_firings();
    for _ in 1..most_frames {
        if !has_fired.contains(&false) {
            break;
        }
        for (has_fired, fires) in has_fired.iter_mut().zip(subject.next_firings()) {
            *has_fired |= fires;
        }
    }
    has_fired
}

fn figures(passes: &[Pass]) -> Figures {
    // Subtracting inside each pass takes out the machine's drift between passes.
    let over_empty_app = |batch: fn(&Pass) -> &Batch| {
        Estimate::of(passes.iter().map(|pass| batch(pass).frame_ns - pass.empty_app.frame_ns))
    };
    Figures {
        keyloom: Estimate::of(passes.iter().map(|pass| pass.keyloom.frame_ns)),
        plugin: over_empty_app(|pass| &pass.plugin),
        enhanced: over_empty_app(|pass| &pass.enhanced),
        leafwing: over_empty_app(|pass| &pass.leafwing),
        empty_app: Estimate::of(passes.iter().map(|pass| pass.empty_app.frame_ns)),
        keyloom_allocations: passes.iter().map(|pass| pass.keyloom.allocations).sum(),
    }
}
