//! Runs the playground in a folder of its own, and reads its frames.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde::Deserialize;
use tempfile::TempDir;

pub const FLAT_LEVEL: &str = "spawn = [0, 2, 0]\n[[box]]\ncenter = [0, -0.5, 0]\nsize = [200, 1, 200]\n";

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Frame {
    pub time_ms: f64,
    pub position: [f32; 3],
    pub velocity: [f32; 3],
    pub yaw: f32,
    pub pitch: f32,
    pub roll: f32,
    pub grounded: bool,
    pub mode: Option<String>,
    pub state: Option<String>,
    pub stamina: Option<f32>,
    pub health: Option<f32>,
}

impl Frame {
    pub fn parse(line: &str) -> Self {
        serde_json::from_str(line).unwrap_or_else(|error| panic!("{error} in {line:?}"))
    }

    pub fn level_speed(&self) -> f32 {
        self.velocity[0].hypot(self.velocity[2])
    }
}

/// The working folder and the config folder of a run.
pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_keyloom-playground"));
        // Edits to the checkout's own mappings and settings must not change a result.
        command
            .arg("--bundled")
            .args(arguments.split_whitespace())
            .current_dir(&self.0)
            .env("XDG_CONFIG_HOME", self.path("config"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    pub fn run(&self, arguments: &str) -> Output {
        self.command(arguments).output().unwrap()
    }

    #[track_caller]
    pub fn frames(&self, arguments: &str) -> Vec<Frame> {
        let output = self.run(&format!("--headless {arguments}"));
        assert!(output.status.success(), "{}", text(&output.stderr));
        text(&output.stdout).lines().map(Frame::parse).collect()
    }
}

pub fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

/// The frames of a script, in the bundled level.
#[track_caller]
pub fn play(arguments: &str, script: &str) -> Vec<Frame> {
    Folder::with(&[("in.script", script)]).frames(&format!("--script in.script {arguments}"))
}

/// The frames of a script, in that level.
#[track_caller]
pub fn play_in(level: &str, arguments: &str, script: &str) -> Vec<Frame> {
    let folder = Folder::with(&[("in.script", script), ("level.toml", level)]);
    folder.frames(&format!("--script in.script --level level.toml {arguments}"))
}

pub fn last(frames: &[Frame]) -> &Frame {
    frames.last().unwrap()
}

#[track_caller]
pub fn assert_near(found: f32, expected: f32, within: f32) {
    assert!((found - expected).abs() <= within, "{found} is not within {within} of {expected}");
}
