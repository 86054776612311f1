//! Reads the manual's pages, and finds their fenced blocks.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub struct Page {
    /// From the repository's root.
    pub name: String,
    pub text: String,
}

pub struct Block<'a> {
    /// What follows the opening backticks, such as `toml,overrides`.
    pub fence: &'a str,
    pub body: &'a str,
    pub span: Range<usize>,
    /// `PAGE:LINE`
    pub place: String,
}

/// The README and all of `docs/`.
pub fn pages() -> Vec<Page> {
    let files = fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().file_name());
    let docs = files.map(|file| format!("docs/{}", file.display())).filter(|name| name.ends_with(".md"));
    docs.chain(["README.md".to_owned()]).map(|name| Page::read(&name)).collect()
}

/// Two tests may rewrite one page, so each holds this from before it reads until it has written.
pub fn lock_for_rewriting() -> MutexGuard<'static, ()> {
    static LOCK: Mutex<()> = Mutex::new(());
    LOCK.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Page {
    pub fn read(name: &str) -> Self {
        let text = fs::read_to_string(Path::new(ROOT).join(name)).unwrap();
        Self { name: name.to_owned(), text: text.replace("\r\n", "\n") }
    }

    pub fn path(&self) -> PathBuf {
        Path::new(ROOT).join(&self.name)
    }

    pub fn blocks(&self) -> Vec<Block<'_>> {
        let (mut blocks, mut open, mut offset) = (Vec::new(), None, 0);
        for (index, line) in self.text.split_inclusive('\n').enumerate() {
            if let Some(fence) = line.trim().strip_prefix("```") {
                match open.take() {
                    None => open = Some((fence, offset + line.len(), format!("{}:{}", self.name, index + 1))),
                    Some((fence, start, place)) => {
                        blocks.push(Block { fence, body: &self.text[start..offset], span: start..offset, place });
                    }
                }
            }
            offset += line.len();
        }
        assert!(open.is_none(), "{} has a block that is never closed", self.name);
        blocks
    }

    /// The text outside the blocks.
    pub fn prose(&self) -> String {
        let mut text = self.text.clone();
        self.blocks().into_iter().rev().for_each(|block| text.replace_range(block.span, ""));
        text
    }

    /// Asserts that the blocks, given in order, have these bodies. With `UPDATE_DOCS` set, it writes them instead.
    pub fn assert_generated(&self, generated: &[(&Block<'_>, String)]) {
        let mut text = self.text.clone();
        for (block, body) in generated.iter().rev().filter(|(block, body)| block.body != body) {
            let may_write = std::env::var_os("UPDATE_DOCS").is_some();
            assert!(may_write, "{} is stale; UPDATE_DOCS=1 rewrites it as:\n{body}", block.place);
            text.replace_range(block.span.clone(), body);
        }
        if text != self.text {
            // Other tests are reading the page, and must never see half of it.
            let draft = self.path().with_extension("new");
            fs::write(&draft, text).unwrap();
            fs::rename(draft, self.path()).unwrap();
        }
    }
}
