//! Imports files from memory, and plays scripts through the result.

use keyloom::{EventKind, Harness};
use keyloom_import::{Import, ImportError};
use tempfile::TempDir;

pub const GODOT: &str = include_str!("../sources/project.godot");
pub const INI: &str = include_str!("../sources/DefaultInput.ini");
pub const UNITY: &str = include_str!("../sources/Controls.inputactions");

pub type Files = Vec<(String, Vec<u8>)>;

/// Imports `path` from a new folder with these files in it.
pub fn try_import_from(files: &[(String, Vec<u8>)], path: &str) -> Result<Import, ImportError> {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let file = folder.path().join(name);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, bytes).unwrap();
    }
    keyloom_import::import(folder.path().join(path))
}

pub fn try_import(bytes: impl AsRef<[u8]>) -> Result<Import, ImportError> {
    try_import_from(&[("source".to_owned(), bytes.as_ref().to_vec())], "source")
}

#[track_caller]
pub fn import(bytes: impl AsRef<[u8]>) -> Imported {
    Imported(try_import(bytes).unwrap())
}

#[track_caller]
pub fn assert_refused(result: Result<Import, ImportError>, ending: &str) {
    let error = result.map(|import| import.toml().to_owned()).unwrap_err().to_string();
    assert!(error.replace('\\', "/").ends_with(ending), "{error}");
}

pub struct Imported(pub Import);

impl Imported {
    /// Steps are lines of a script without their times, or `wait MILLISECONDS`, joined by `;`.
    fn harness(&self, steps: &str) -> Harness {
        let mut harness = Harness::new(self.0.mapping()).fps(100);
        for step in steps.split(';').map(str::trim) {
            harness = match step.strip_prefix("wait ") {
                Some(time) => harness.wait_ms(time.parse().unwrap()),
                None => harness.then(step),
            };
        }
        harness.wait_ms(10).end()
    }

    /// Checks the action's value in the frame after the steps. It is zero unless the action is Triggered.
    #[track_caller]
    pub fn assert_value(&self, action: &str, steps: &str, expected: &[f32]) -> &Self {
        let action = self.0.mapping().action_info(action).unwrap().handle();
        let mut value = [0.0; 3];
        self.harness(steps).run_with(|input, _| {
            let last = input.events().iter().rfind(|event| event.action() == action);
            value = last.filter(|event| event.kind() == EventKind::Triggered).map_or([0.0; 3], |event| event.axes());
        });
        let is_close = (0..3).all(|axis| (value[axis] - expected.get(axis).unwrap_or(&0.0)).abs() < 2e-3);
        assert!(is_close, "`{steps}` gives {value:?}, not {expected:?}, in\n{}", self.0.toml());
        self
    }

    /// Checks the times at which the action fires, in milliseconds.
    #[track_caller]
    pub fn assert_fires(&self, action: &str, steps: &str, expected: &[u128]) -> &Self {
        let action = self.0.mapping().action_info(action).unwrap().handle();
        let mut times = Vec::new();
        self.harness(steps).run_with(|input, _| {
            let own = input.events().iter().filter(|event| event.action() == action);
            let fired = own.filter(|event| event.kind() == EventKind::Triggered && !event.is_repeat());
            times.extend(fired.map(|event| event.time().as_millis()));
        });
        assert_eq!(times, expected, "`{steps}` in\n{}", self.0.toml());
        self
    }

    #[track_caller]
    pub fn assert_has(&self, text: &str) -> &Self {
        assert!(self.0.toml().contains(text), "no `{text}` in\n{}", self.0.toml());
        self
    }

    /// Checks that it is both a note and a comment.
    #[track_caller]
    pub fn assert_notes(&self, words: &str) -> &Self {
        assert!(self.0.notes().iter().any(|note| note.contains(words)), "no `{words}` in {:#?}", self.0.notes());
        let file = self.0.toml().replace("\n#   ", " ");
        assert!(file.lines().any(|line| line.starts_with('#') && line.contains(words)), "no `{words}` in\n{file}");
        self
    }
}
