//! Collects the mistakes found while reading, and gives each its line and column.

use std::ops::Range;
use std::sync::Arc;

use super::diagnostic::QUOTED_BYTES;
use super::suggest::synonym;
use super::{Diagnostic, LoadError, Severity, closest};
use crate::base::limits;

/// Some bytes of one of a report's files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub file: u32,
    pub start: u32,
    pub end: u32,
}

impl Place {
    pub fn new(file: u32, span: Range<usize>) -> Self {
        Self { file, start: span.start as u32, end: span.end as u32 }
    }
}

/// A mistake that has no place yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub message: String,
    pub help: Option<String>,
    pub suggestion: Option<String>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), help: None, suggestion: None }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub fn suggest(self, name: &str) -> Self {
        Self { suggestion: Some(name.to_owned()), ..self.help(format!("did you mean `{name}`?")) }
    }

    /// An unknown name, with the closest known one or else a list of them.
    pub fn unknown<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str> + Clone) -> Self {
        const LISTED: usize = 30;
        let problem = Self::new(format!("unknown {what} `{name}`"));
        if let Some(meant) = synonym(name, known.clone()).or_else(|| closest(name, known.clone())) {
            return problem.suggest(meant);
        }
        let listed: Vec<_> = known.take(LISTED + 1).map(|name| format!("`{name}`")).collect();
        match listed.len() {
            0 => problem.help(format!("the mapping has no {what}")),
            1..=LISTED => problem.help(format!("expected one of {}", listed.join(", "))),
            _ => problem.help(format!("expected one of {}, ...", listed[..LISTED].join(", "))),
        }
    }
}

#[derive(Default)]
pub(crate) struct Report<'a> {
    files: Vec<(Arc<str>, &'a str)>,
    found: Vec<(Place, Severity, Problem)>,
    /// Lines with a syntax error. Whatever else looks wrong there follows from it.
    garbled: Vec<Place>,
    errors: usize,
    unlisted: usize,
}

impl<'a> Report<'a> {
    pub fn add_file(&mut self, name: &str, text: &'a str) -> u32 {
        self.files.push((name.into(), text));
        self.files.len() as u32 - 1
    }

    pub fn has_files(&self) -> bool {
        !self.files.is_empty()
    }

    pub fn error(&mut self, place: Place, problem: Problem) {
        self.error_with(place, || problem);
    }

    /// For a problem whose suggestion takes a search, which is skipped once the report is full.
    pub fn error_with(&mut self, place: Place, problem: impl FnOnce() -> Problem) {
        self.errors += 1;
        self.add(place, Severity::Error, problem);
    }

    pub fn warning(&mut self, place: Place, problem: Problem) {
        self.warning_with(place, || problem);
    }

    /// As [`error_with`](Self::error_with).
    pub fn warning_with(&mut self, place: Place, problem: impl FnOnce() -> Problem) {
        self.add(place, Severity::Warning, problem);
    }

    pub fn syntax_error(&mut self, place: Place, line: Range<usize>, problem: Problem) {
        self.error(place, problem);
        self.garbled.push(Place::new(place.file, line));
    }

    fn add(&mut self, place: Place, severity: Severity, problem: impl FnOnce() -> Problem) {
        if self.is_full() {
            self.unlisted += 1;
        } else if !self.is_garbled(place) {
            self.found.push((place, severity, problem()));
        }
    }

    pub fn is_full(&self) -> bool {
        self.found.len() >= limits::DIAGNOSTICS
    }

    pub fn is_garbled(&self, place: Place) -> bool {
        self.garbled.iter().any(|line| line.file == place.file && (line.start..=line.end).contains(&place.start))
    }

    pub fn has_syntax_errors(&self) -> bool {
        !self.garbled.is_empty()
    }

    /// Whether a line that could not be read may have declared this name.
    pub fn garbled_mentions(&self, name: &str) -> bool {
        let text = |line: &Place| &self.files[line.file as usize].1[line.start as usize..line.end as usize];
        !self.is_full() && self.garbled.iter().any(|line| text(line).contains(name))
    }

    pub fn error_count(&self) -> usize {
        self.errors
    }

    /// The warnings if there was no error.
    pub fn finish(self) -> Result<Vec<Diagnostic>, LoadError> {
        let failed = self.errors > 0;
        let diagnostics = self.into_diagnostics();
        if failed { Err(LoadError { diagnostics }) } else { Ok(diagnostics) }
    }

    /// For a report that has an error.
    pub fn into_error(self) -> LoadError {
        LoadError { diagnostics: self.into_diagnostics() }
    }

    pub(super) fn into_diagnostics(mut self) -> Vec<Diagnostic> {
        self.found.sort_by_key(|(place, ..)| *place);
        if let (1.., Some(&(place, ..))) = (self.unlisted, self.found.last()) {
            let severity = if self.errors > 0 { Severity::Error } else { Severity::Warning };
            let problem = Problem::new(format!("there are more problems than the {} shown", limits::DIAGNOSTICS));
            self.found.push((place, severity, problem));
        }
        // The places are sorted, so one pass over each file finds every line.
        let mut file = 0;
        let mut scanned = 0;
        let mut line = 1;
        let mut line_start = 0;
        let locate = |(place, severity, problem): (Place, Severity, Problem)| {
            if place.file != file {
                file = place.file;
                scanned = 0;
                line = 1;
                line_start = 0;
            }
            let (name, text) = &self.files[file as usize];
            let start = text.floor_char_boundary(place.start as usize);
            let end = text.ceil_char_boundary(place.end as usize).max(start);
            for (offset, _) in text[scanned..start].match_indices('\n') {
                line += 1;
                line_start = scanned + offset + 1;
            }
            scanned = start;
            let quoted = text[line_start..].split('\n').next().unwrap_or("").trim_end_matches('\r');
            let within = |offset: usize| (offset - line_start).min(quoted.len());
            Diagnostic {
                severity,
                message: printable(&problem.message),
                help: problem.help.as_deref().map(printable),
                suggestion: problem.suggestion,
                file: name.clone(),
                line,
                column: text[line_start..start].chars().count() + 1,
                span: start..end,
                quote: (1..=QUOTED_BYTES).contains(&quoted.len()).then(|| (quoted.into(), within(start)..within(end))),
            }
        };
        self.found.into_iter().map(locate).collect()
    }
}

/// Messages quote users' text, which may be huge or hold terminal controls.
fn printable(message: &str) -> String {
    const LONGEST: usize = 600;
    let mut text = String::new();
    for character in message.chars().take(LONGEST) {
        if character.is_control() { text.extend(character.escape_default()) } else { text.push(character) }
    }
    if message.chars().nth(LONGEST).is_some() { text + "..." } else { text }
}
