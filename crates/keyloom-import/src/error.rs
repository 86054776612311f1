//! Why a source was refused, and where.

use std::fmt;
use std::path::Path;

use keyloom::LoadError;

use crate::text::{one_line, quoted};

/// A source that could not be imported. It displays as one line, with the file, the place and the cause.
#[derive(Clone, PartialEq, Eq)]
pub struct ImportError(String);

impl ImportError {
    /// The loader has refused the translation, as it does one that is beyond a mapping's limits.
    pub(crate) fn of_result(path: &Path, refusal: &LoadError) -> Self {
        let errors = refusal.diagnostics().iter().filter(|found| found.severity() == keyloom::Severity::Error);
        let cause: String = errors.take(1).map(keyloom::Diagnostic::message).collect();
        Fault::new(format!("the result would not load: {cause}")).in_file(path)
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The same as `Display`, so that `unwrap` and a `?` in `main` show a readable error.
impl fmt::Debug for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ImportError {}

/// An error from a reader, which does not know its file's name.
#[derive(Debug)]
pub(crate) struct Fault {
    place: Place,
    cause: String,
}

#[derive(Debug)]
enum Place {
    WholeFile,
    Text { line: usize, column: usize },
    Byte(usize),
}

impl Fault {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { place: Place::WholeFile, cause: cause.into() }
    }

    pub fn unreadable(error: impl fmt::Display) -> Self {
        Self::new(format!("cannot read it: {error}"))
    }

    pub fn expected(what: &str, text: &str, offset: usize) -> Self {
        let found = match text[offset..].chars().next() {
            None => "the file ends".to_owned(),
            Some('\n' | '\r') => "the line ends".to_owned(),
            Some(character) => format!("found `{character}`"),
        };
        Self::new(format!("expected {what}, but {found}")).at_offset(text, offset)
    }

    pub fn at_line(self, line: usize, column: usize) -> Self {
        Self { place: Place::Text { line, column }, ..self }
    }

    pub fn at_offset(self, text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        self.at_line(before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
    }

    pub fn at_byte(self, offset: usize) -> Self {
        Self { place: Place::Byte(offset), ..self }
    }

    /// Names the action or object at fault.
    pub fn about(self, name: &str) -> Self {
        Self { cause: format!("{}: {}", quoted(name), self.cause), ..self }
    }

    pub fn in_file(self, path: &Path) -> ImportError {
        let place = match self.place {
            Place::WholeFile => String::new(),
            Place::Text { line, column } => format!(":{line}:{column}"),
            Place::Byte(offset) => format!(", byte {offset}"),
        };
        ImportError(one_line(&format!("{}{place}: {}", path.display(), self.cause)))
    }
}
