//! A game in another process, which runs a frame whenever it is told to.

use std::io::{BufRead, BufReader, Write};
use std::process::{self, Child, ChildStdin, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::Context;
use keyloom_platform::{ActionLine, Command, Line};

/// Enough for Wine to start on a busy machine.
const PATIENCE: Duration = Duration::from_secs(90);

/// What a game has reported since this was last cleared.
#[derive(Debug, Default)]
pub struct Report {
    pub actions: Vec<ActionLine>,
    pub stamped: Vec<Duration>,
    pub unstamped: Vec<Duration>,
}

/// As of the latest frame.
#[derive(Debug, Default)]
pub struct Status {
    pub time_source: String,
    pub is_cursor_grabbed: bool,
    pub has_focus: bool,
    pub prompts: [String; 2],
}

pub struct RemoteGame {
    pub report: Report,
    pub status: Status,
    process: Child,
    commands: ChildStdin,
    lines: Receiver<String>,
}

impl RemoteGame {
    /// Returns after the game's first frame.
    pub fn start(command: &[String]) -> anyhow::Result<Self> {
        let (program, arguments) = command.split_first().context("no program was given")?;
        let mut process = process::Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {program}"))?;
        let commands = process.stdin.take().context("the game has no standard input")?;
        let output = BufReader::new(process.stdout.take().context("the game has no standard output")?);
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let mut game = Self { report: Report::default(), status: Status::default(), process, commands, lines };
        game.read_frame()?;
        Ok(game)
    }

    /// Ends the frame that the game is blocked in, and reads what came of it.
    pub fn run(&mut self, command: Command) -> anyhow::Result<()> {
        let line = serde_json::to_string(&command)? + "\n";
        self.commands.write_all(line.as_bytes()).context("the game has ended")?;
        self.read_frame()
    }

    fn read_frame(&mut self) -> anyhow::Result<()> {
        loop {
            let text = self.lines.recv_timeout(PATIENCE).context("the game does not answer")?;
            match serde_json::from_str(&text).with_context(|| format!("the game said {text:?}"))? {
                Line::Action(action) => self.report.actions.push(action),
                Line::Stamped(time) => self.report.stamped.push(time),
                Line::Unstamped(time) => self.report.unstamped.push(time),
                Line::End { time_source, is_cursor_grabbed, has_focus, prompts } => {
                    self.status = Status { time_source, is_cursor_grabbed, has_focus, prompts };
                    return Ok(());
                }
            }
        }
    }

    /// Ends the game as a player would, so that a crash on the way out is seen.
    pub fn quit(&mut self) -> anyhow::Result<()> {
        self.commands.write_all(b"quit\n")?;
        let status = self.process.wait()?;
        anyhow::ensure!(status.success(), "the game ended with {status}");
        Ok(())
    }
}

impl Drop for RemoteGame {
    fn drop(&mut self) {
        // These fail if it has ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Report {
    pub fn events<'a>(&'a self, action: &'a str, kind: &'a str) -> impl Iterator<Item = &'a ActionLine> {
        self.actions.iter().filter(move |line| line.action == action && line.kind == kind)
    }

    pub fn count(&self, action: &str, kind: &str) -> usize {
        self.events(action, kind).count()
    }

    /// The total of a displacement.
    pub fn sum(&self, action: &str) -> [f32; 2] {
        let lines = self.events(action, "Fired").chain(self.events(action, "Repeated"));
        lines.fold([0.0; 2], |[x, y], line| [x + line.value[0], y + line.value[1]])
    }
}
