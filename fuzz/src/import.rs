//! Puts a fuzzer's bytes into files, and imports them.

use std::fs;
use std::path::Path;

use keyloom::Input;
use tempfile::TempDir;

const PACKAGE_MAGIC: [u8; 4] = [0xc1, 0x83, 0x2a, 0x9e];
const MOST_PACKAGES: usize = 8;

pub fn text(bytes: &[u8]) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("source");
    fs::write(&path, bytes).unwrap();
    check(&path);
}

/// A new file starts at each magic number.
pub fn packages(bytes: &[u8]) {
    let folder = TempDir::new().unwrap();
    let starts = (0..bytes.len()).filter(|&offset| bytes[offset..].starts_with(&PACKAGE_MAGIC));
    let bounds: Vec<_> = starts.take(MOST_PACKAGES).chain([bytes.len()]).collect();
    for (index, range) in bounds.windows(2).enumerate() {
        fs::write(folder.path().join(format!("{index}.uasset")), &bytes[range[0]..range[1]]).unwrap();
    }
    check(folder.path());
}

fn check(path: &Path) {
    let is_one_line = |text: &str| !text.contains(char::is_control);
    match keyloom_import::import(path) {
        Ok(import) => {
            assert!(import.notes().iter().all(|note| is_one_line(note)));
            crate::exercise(&mut Input::new(import.mapping()));
        }
        Err(error) => {
            let message = error.to_string();
            assert!(is_one_line(&message) && !message.contains("the result would not load"), "{message}");
        }
    }
}
