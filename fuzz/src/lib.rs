//! The checks that the fuzz targets share.

pub mod import;

use std::collections::HashSet;
use std::hint::black_box;
use std::sync::LazyLock;
use std::time::Duration;

use keyloom::{
    AnyAction, CustomInputKind, DeviceEvent, Diagnostic, EventKind, Input, LoadError, Mapping, Playback, Script,
};

/// What scripts and overrides are read against: every trigger, gate and kind of input.
pub static MAPPING: LazyLock<Mapping> = LazyLock::new(|| {
    Mapping::builder()
        .input("game.pedal", CustomInputKind::Button)
        .input("game.tilt", CustomInputKind::Vector)
        .input("game.swipe", CustomInputKind::Displacement)
        .toml("everything.toml", include_str!("../seeds/mapping/everything.toml"))
        .build()
        .unwrap_or_else(|error| panic!("{error}"))
});

const ANALOG_LINES: [&str; 4] =
    ["move mouse.motion 3 -4", "move mouse.scroll 1 1", "set pad.left_stick 0.6 -0.7", "set pad.right_stick -1 0.1"];

/// The loaded value, or else `None` once the error has been checked.
pub fn accepted<T>(result: Result<T, LoadError>, text: &str) -> Option<T> {
    let error = match result {
        Ok(value) => return Some(value),
        Err(error) => error,
    };
    assert!(!error.diagnostics().is_empty(), "a refusal gives no reason");
    check_diagnostics(error.diagnostics(), text);
    None
}

/// Each diagnostic renders, and points into the text.
pub fn check_diagnostics(diagnostics: &[Diagnostic], text: &str) {
    let lines = text.split('\n').count();
    for diagnostic in diagnostics {
        assert!(!diagnostic.message().is_empty());
        assert!(diagnostic.line() <= lines && diagnostic.span().end <= text.len(), "out of the text: {diagnostic}");
        black_box((diagnostic.to_string(), diagnostic.to_colored_string()));
    }
}

/// Follows an input's events: they are finite and in time order, and each start has one end.
#[derive(Default)]
pub struct Referee {
    started: HashSet<AnyAction>,
    latest: Duration,
}

impl Referee {
    /// Call it after every update.
    pub fn check(&mut self, input: &Input) {
        for event in input.events() {
            let name = input.mapping().action_name(event.action());
            assert!(event.axes().iter().all(|axis| axis.is_finite()), "`{name}` is not finite: {event:?}");
            assert!((self.latest..=input.now()).contains(&event.time()), "`{name}` is out of order: {event:?}");
            self.latest = event.time();
            let is_in_turn = match event.kind() {
                EventKind::Started => self.started.insert(event.action()),
                EventKind::Ongoing | EventKind::Triggered => self.started.contains(&event.action()),
                EventKind::Completed | EventKind::Canceled => self.started.remove(&event.action()),
            };
            assert!(is_in_turn, "`{name}` is out of turn: {event:?}");
        }
    }

    /// Plays the start of a script: hours of it would leave the fuzzer no time for anything else.
    pub fn play(&mut self, script: &Script, input: &mut Input) {
        let mut playback = Playback::new(script, None).until(script.duration().min(Duration::from_secs(3)));
        while playback.step(input).is_some() {
            self.check(input);
        }
    }
}

/// Turns every context on, works every bound input, and asks what a controls screen would.
pub fn exercise(input: &mut Input) {
    let mapping = input.mapping().clone();
    let mut referee = Referee::default();
    mapping.contexts().for_each(|context| input.add_context(context.handle()));
    let slots = input.slots();
    let names: Vec<_> = slots.iter().filter_map(|slot| slot.input()).take(16).collect();
    let mut lines = Vec::from(ANALOG_LINES.map(str::to_owned));
    for verb in ["press", "release", "press"] {
        lines.extend(names.iter().map(|name| format!("{verb} {name}")));
    }
    // Only buttons can be pressed, and the script parser is what knows which inputs those are.
    for script in lines.iter().filter_map(|line| Script::parse(&format!("0s {line}\n15ms end"), &mapping).ok()) {
        referee.play(&script, input);
    }
    for action in mapping.actions().take(8) {
        black_box((input.explain(action.handle()).to_string(), input.prompts(action.handle())));
    }
    input.update(Duration::from_millis(1100));
    referee.check(input);
    input.handle(DeviceEvent::FocusLost);
    input.update(Duration::from_millis(10));
    referee.check(input);
}
