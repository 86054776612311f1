//! Plays a script against a mapping in a user's test.

use std::fmt::Write;
use std::time::Duration;

use super::{FrameRate, Playback, Trace};
use crate::base::time::{Nanos, nanos};
use crate::input::{Callbacks, Input};
use crate::mapping::Mapping;
use crate::script::Script;
use crate::text::Exact;

/// A test of a mapping: a script, given as text or as chained calls, and the trace that it makes.
///
/// ```
/// # use keyloom::{Harness, Mapping};
/// let map = Mapping::from_toml(r#"
///     actions.open = { type = "bool", triggers = [{ hold = "300ms" }] }
///     contexts.game = { active = true, bindings.open = "e" }
/// "#)?;
/// let test = Harness::new(&map).press("e").wait_ms(400).release("e");
/// assert!(test.trace().edges().contains("300.000 ms  open  triggered"));
/// test.assert_same_edges_at_any_frame_rate();
/// # Ok::<(), keyloom::LoadError>(())
/// ```
///
/// # Panics
///
/// It is for tests, so a mistake in the script panics with the error's full text.
#[derive(Clone, Debug)]
#[must_use]
pub struct Harness {
    start: Input,
    text: String,
    /// When the next chained call happens.
    time: Nanos,
    rate: Option<FrameRate>,
}

impl Harness {
    /// A test with an empty script, at 60 frames a second.
    pub fn new(mapping: &Mapping) -> Self {
        Self::with_input(Input::new(mapping))
    }

    /// A test whose every run starts from a copy of this input, with its overrides and its queued changes.
    pub fn with_input(input: Input) -> Self {
        Self { start: input, text: String::new(), time: 0, rate: None }
    }

    /// Adds lines of an input script. Chained calls go on from the time of the last of them.
    ///
    /// ```
    /// # use keyloom::Harness;
    /// # let map = keyloom::Mapping::from_toml(r#"
    /// #     actions.jump = "bool"
    /// #     contexts.game = { active = true, bindings.jump = "space" }
    /// # "#)?;
    /// let test = Harness::new(&map).script("
    ///     100ms press space
    ///     250ms release space
    /// ");
    /// assert!(test.trace().edges().contains("250.000 ms  jump  completed"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the script so far has a mistake.
    #[track_caller]
    pub fn script(mut self, text: &str) -> Self {
        self.text += text;
        self.text.push('\n');
        self.time = self.time.max(self.parsed().lines.last().map_or(0, |line| line.time));
        self
    }

    /// Adds one line of a script, without its time: `then("move mouse.motion 12 -3")`.
    pub fn then(mut self, line: &str) -> Self {
        _ = writeln!(self.text, "{} {line}", Exact(self.time));
        self
    }

    /// Presses a button, or each button of a shortcut.
    pub fn press(self, button: &str) -> Self {
        self.then(&format!("press {button}"))
    }

    /// Releases a button, or each button of a shortcut.
    pub fn release(self, button: &str) -> Self {
        self.then(&format!("release {button}"))
    }

    /// Presses a button, and releases it 50 ms later.
    pub fn tap(self, button: &str) -> Self {
        self.press(button).wait_ms(50).release(button)
    }

    /// Lets time pass before the next call.
    pub fn wait(mut self, time: Duration) -> Self {
        self.time = self.time.saturating_add(nanos(time));
        self
    }

    /// Lets that many milliseconds pass before the next call.
    pub fn wait_ms(self, milliseconds: u64) -> Self {
        self.wait(Duration::from_millis(milliseconds))
    }

    /// Ends the run now. Otherwise it ends a second after the last line.
    pub fn end(self) -> Self {
        self.then("end")
    }

    /// Runs at this many frames a second.
    ///
    /// # Panics
    ///
    /// If the rate is not from 1 to 1,000,000.
    #[track_caller]
    pub fn fps(self, rate: u32) -> Self {
        Self { rate: Some(FrameRate::new(rate).expect("a frame rate is from 1 to 1,000,000")), ..self }
    }

    /// Runs the script.
    ///
    /// # Panics
    ///
    /// If the script has a mistake.
    #[track_caller]
    pub fn trace(&self) -> Trace {
        self.run_with(|_, _| {})
    }

    /// Runs the script, and the game's callbacks after each frame. Their changes of context take effect.
    ///
    /// ```
    /// # use keyloom::{Callbacks, Fired, Harness};
    /// # let map = keyloom::Mapping::from_toml(r#"
    /// #     actions.jump = "bool"
    /// #     contexts.game = { active = true, bindings.jump = "space" }
    /// # "#)?;
    /// let mut callbacks = Callbacks::<u32>::new();
    /// callbacks.on(map.action::<bool>("jump")?, Fired, |jumps, _| *jumps += 1);
    ///
    /// let mut jumps = 0;
    /// Harness::new(&map).tap("space").wait_ms(100).tap("space").run(&mut callbacks, &mut jumps);
    /// assert_eq!(jumps, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the script has a mistake, or the callbacks are bound to actions of an unrelated mapping.
    #[track_caller]
    pub fn run<S: ?Sized>(&self, callbacks: &mut Callbacks<S>, state: &mut S) -> Trace {
        self.run_with(|input, _| callbacks.dispatch(input, state))
    }

    /// Runs the script, and after each frame a closure that gets the input and the frame's length.
    ///
    /// # Panics
    ///
    /// If the script has a mistake.
    #[track_caller]
    pub fn run_with(&self, mut after_frame: impl FnMut(&mut Input, Duration)) -> Trace {
        let mut input = self.start.clone();
        let mut trace = Trace::new();
        let mut playback = Playback::new(&self.parsed(), self.rate);
        while let Some(frame) = playback.step(&mut input) {
            trace.record(&input);
            after_frame(&mut input, frame.dt());
        }
        trace
    }

    /// Asserts that the script gives the same edges, at the same times, at 7, 30, 60, 100, 144, 240 and 1000 frames
    /// a second. Mouse motion is delivered once a frame, so an action that it starts cannot pass.
    ///
    /// # Panics
    ///
    /// If the edges differ, with both lists of them, or if the script has a mistake.
    #[track_caller]
    pub fn assert_same_edges_at_any_frame_rate(&self) {
        let edges_at = |rate| self.clone().fps(rate).trace().edges();
        let expected = edges_at(60);
        for rate in [7, 30, 100, 144, 240, 1000] {
            let found = edges_at(rate);
            assert!(
                found == expected,
                "the edges differ between frame rates\n\nat 60 fps:\n{expected}\nat {rate} fps:\n{found}"
            );
        }
    }

    #[track_caller]
    fn parsed(&self) -> Script {
        match Script::parse(&self.text, self.start.mapping()) {
            Ok(script) => script,
            Err(error) => panic!("the test's script has mistakes\n\n{error}\n"),
        }
    }
}
