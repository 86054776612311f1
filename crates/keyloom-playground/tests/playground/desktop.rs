//! The playground in a window on an X server of its own, driven with xdotool.
//!
//! Nothing here counts on a speed: each step waits for what the program prints.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::run::{Folder, Frame, text};

const PATIENCE: Duration = Duration::from_secs(120);
const SCREEN: [u32; 2] = [640, 400];

/// Software rendering takes every core, so the windows take turns.
static TURN: Mutex<()> = Mutex::new(());

/// Ends with the test, however that ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    display: String,
    _server: Process,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    /// `None` where the tools are missing, except in CI.
    pub fn start() -> Option<Self> {
        let is_missing = |tool: &&str| Command::new(tool).arg("-help").output().is_err();
        if let Some(tool) = ["Xvfb", "xdotool"].into_iter().find(is_missing) {
            return skip(&format!("{tool} is not installed"));
        }
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let screen = format!("{}x{}x24", SCREEN[0], SCREEN[1]);
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", &screen, "-nolisten", "tcp", "-noreset"]);
        let mut server = Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let number = lines_of(server.0.stdout.take().unwrap()).recv_timeout(PATIENCE).expect("Xvfb did not start");
        Some(Self { display: format!(":{number}"), _server: server, _turn: turn })
    }

    /// Starts the playground, and returns once it has the focus and the cursor. `None` where there is no graphics
    /// driver, except in CI.
    pub fn open(&self, folder: &Folder, arguments: &str) -> Option<Window<'_>> {
        let mut command = folder.command(&format!("--print-frames {arguments}"));
        command.env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1");
        let mut program = Process(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
        let (output, messages) =
            (lines_of(program.0.stdout.take().unwrap()), lines_of(program.0.stderr.take().unwrap()));
        let mut window = Window { desktop: self, program, output, messages, frames: Vec::new() };
        window.until("the first frame", |_| true);
        // A window's first frame has no length, and that of the headless fallback has.
        if window.frames[0].time_ms > 0.0 {
            return skip(&window.messages.iter().collect::<Vec<_>>().join("\n"));
        }
        window.send("search --sync --onlyvisible --name Keyloom windowfocus --sync");
        Some(window)
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    program: Process,
    output: Receiver<String>,
    messages: Receiver<String>,
    frames: Vec<Frame>,
}

impl Window<'_> {
    /// Runs xdotool, and returns a frame by which the program has acted on it.
    #[track_caller]
    pub fn send(&mut self, arguments: &str) -> Frame {
        self.xdotool(arguments);
        self.frames.extend(self.output.try_iter().map(|line| Frame::parse(&line)));
        // One may have been under way, one takes the events in, and one applies what that queued.
        // The time covers a fast machine, where several may still be in the pipe.
        let (mut seen, from) = (0, self.frames.last().map_or(0.0, |frame| frame.time_ms));
        self.until("more frames", |frame| {
            seen += 1;
            seen >= 5 && frame.time_ms >= from + 150.0
        })
    }

    #[track_caller]
    fn xdotool(&self, arguments: &str) {
        let mut xdotool = Command::new("xdotool");
        let output = xdotool.args(arguments.split(' ')).env("DISPLAY", &self.desktop.display).output().unwrap();
        assert!(output.status.success(), "xdotool {arguments}: {}", text(&output.stderr));
    }

    /// The next frame that meets the condition.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut condition: impl FnMut(&Frame) -> bool) -> Frame {
        let deadline = Instant::now() + PATIENCE;
        while let Some(line) = next_before(&self.output, deadline) {
            let frame = Frame::parse(&line);
            self.frames.push(frame.clone());
            if condition(&frame) {
                return frame;
            }
        }
        let messages: Vec<_> = self.messages.try_iter().collect();
        panic!("waited in vain for {what}; the last frame was {:?}, and it said {messages:#?}", self.frames.last());
    }

    #[track_caller]
    pub fn until_it_says(&mut self, part: &str) {
        let deadline = Instant::now() + PATIENCE;
        let mut messages = std::iter::from_fn(|| next_before(&self.messages, deadline));
        assert!(messages.any(|message| message.contains(part)), "it never said {part:?}");
    }

    /// Closes it with its own shortcut, and gives every frame that it printed.
    pub fn quit(mut self) -> Vec<Frame> {
        self.xdotool("key ctrl+q");
        let deadline = Instant::now() + PATIENCE;
        self.frames.extend(std::iter::from_fn(|| next_before(&self.output, deadline)).map(|line| Frame::parse(&line)));
        assert!(Instant::now() < deadline, "it did not quit");
        assert!(self.program.0.wait().unwrap().success());
        self.frames
    }
}

fn next_before(lines: &Receiver<String>, deadline: Instant) -> Option<String> {
    lines.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok()
}

fn lines_of(pipe: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        BufReader::new(pipe).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    receiver
}

fn skip<T>(reason: &str) -> Option<T> {
    assert!(std::env::var_os("CI").is_none(), "CI must run the real-window tests, but {reason}");
    // Written directly, as the test harness would swallow `eprintln!`.
    let _ = writeln!(std::io::stderr(), "\n*** SKIPPED a real-window test: {reason} ***");
    None
}
