//! Runs the tool on a small crate, before and after a change.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const MANIFEST: &str = "
    package = { name = 'sample', version = '0.1.0', edition = '2024' }
    features = { default = ['fast'], fast = [], __door = [] }
    workspace = {}
";
const LOCK: &str = "version = 4\n\n[[package]]\nname = \"sample\"\nversion = \"0.1.0\"\n";
const SOURCE: &str = "
    mod inside {
        #[derive(Clone, Debug)]
        pub struct Pad { id: u8 }
        impl Pad { pub fn rumble(&self, strength: f32) {} }
    }
    pub use inside::Pad;
    pub mod prelude { pub use crate::Pad; }
    pub enum Side { Left, Right }
    #[non_exhaustive]
    pub enum Device { Mouse }
    pub struct Point { pub x: f32 }
    pub trait Sink { fn take(&self); }
";

struct Sample(PathBuf);

impl Sample {
    /// A crate whose listing was written before `from` became `to` in its source.
    fn changed(name: &str, from: &str, to: &str) -> Self {
        let sample = Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
        _ = fs::remove_dir_all(&sample.0);
        fs::create_dir_all(sample.0.join("src")).unwrap();
        sample.write("Cargo.toml", MANIFEST);
        sample.write("Cargo.lock", LOCK);
        sample.write("src/lib.rs", SOURCE);
        let first = sample.run(&["--update"]);
        assert!(first.status.success(), "{first:?}");
        // Cargo goes by file times, which may be too coarse to tell the two sources apart.
        fs::remove_dir_all(sample.0.join("target")).unwrap();
        assert!(SOURCE.contains(from));
        sample.write("src/lib.rs", &SOURCE.replace(from, to));
        sample
    }

    fn write(&self, path: &str, text: &str) {
        fs::write(self.0.join(path), text).unwrap();
    }

    fn run(&self, arguments: &[&str]) -> Output {
        let mut tool = Command::new(env!("CARGO_BIN_EXE_keyloom-api"));
        tool.args(arguments).current_dir(&self.0).env("CARGO_TARGET_DIR", self.0.join("target")).output().unwrap()
    }

    fn listing(&self) -> String {
        fs::read_to_string(self.0.join("api/sample.txt")).unwrap()
    }
}

#[test]
fn a_break_fails_even_with_update() {
    for (from, to, lost) in [
        ("pub fn rumble", "fn rumble", "- pub fn Pad::rumble(&self, f32)"),
        ("strength: f32", "strength: f64", "- pub fn Pad::rumble(&self, f32)"),
        ("Clone, Debug", "Debug", "- impl Clone for Pad"),
        ("id: u8", "id: std::rc::Rc<u8>", "- impl Send for Pad"),
        ("pub use crate::Pad;", "", "- pub use prelude::Pad"),
        ("Left, Right", "Left, Right, Up", "- pub enum Side { Left, Right }"),
        ("pub x: f32", "pub x: f32, y: f32", "- pub struct Point { x }"),
        ("fn take(&self);", "fn take(&self); fn flush(&self);", "- pub trait Sink { take }"),
    ] {
        let sample = Sample::changed("break", from, to);
        let before = sample.listing();
        let output = sample.run(&["--update"]);
        assert!(!output.status.success(), "{to}");
        assert!(String::from_utf8_lossy(&output.stdout).lines().any(|line| line == lost), "{to}: {output:?}");
        assert_eq!(sample.listing(), before);
    }
}

#[test]
fn an_addition_fails_until_it_is_accepted() {
    for (from, to) in
        [("Mouse", "Mouse, Pen"), ("Clone,", "Clone, Copy,"), ("fn take(&self);", "fn take(&self); fn flush(&self) {}")]
    {
        let sample = Sample::changed("addition", from, to);
        assert!(!sample.run(&[]).status.success(), "{to}");
        assert!(sample.run(&["--update"]).status.success(), "{to}");
        assert!(sample.run(&[]).status.success(), "{to}");
    }
}

#[test]
fn a_private_name_is_no_part_of_it() {
    for (from, to) in [("inside", "elsewhere"), ("strength", "force")] {
        assert!(Sample::changed("private", from, to).run(&[]).status.success(), "{to}");
    }
}

#[test]
fn features_are_listed_and_a_preludes_members_are_listed_once() {
    let listing = Sample::changed("listed", "Mouse", "Mouse").listing();
    assert!(listing.starts_with("feature fast\nfeature fast by default\n\n"), "{listing}");
    assert!(listing.contains("pub mod prelude\npub use prelude::Pad\n\n"), "{listing}");
    assert!(listing.contains("pub struct Pad\npub fn Pad::rumble(&self, f32)\n"), "{listing}");
}

#[test]
fn a_crate_that_is_gone_fails() {
    let sample = Sample::changed("gone", "Mouse", "Mouse");
    sample.write("api/former.txt", "pub fn f()");
    let output = sample.run(&["--update"]);
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stdout).contains("- pub fn f()"));
}
