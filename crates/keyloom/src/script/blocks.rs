//! Splits a script into statements: a line, and the `|` lines under it that hold the text of a file.

use std::ops::Range;

use super::words::{Fault, Words};
use crate::text::{LoadError, Problem, Severity};

/// The text of a file within a script.
pub(super) struct Block<'a> {
    pub script: &'a str,
    /// The line that it stands under.
    pub head: Range<usize>,
    /// The `|` lines, with the newline before each.
    pub body: Range<usize>,
}

pub(super) fn statements(script: &str) -> impl Iterator<Item = Words<'_>> {
    let end_of_line = |start: usize| script[start..].find('\n').map_or(script.len(), |length| start + length);
    let mut start = 0;
    std::iter::from_fn(move || {
        let line = start..(start <= script.len()).then(|| end_of_line(start))?;
        let mut end = line.end;
        while end < script.len() && script[end + 1..].trim_start_matches([' ', '\t']).starts_with('|') {
            end = end_of_line(end + 1);
        }
        start = end + 1;
        Some(Words::new(script, line).with_block_until(end))
    })
}

impl Block<'_> {
    /// What each line of the block has after its `|` and one space.
    fn texts(&self) -> impl Iterator<Item = Range<usize>> {
        let mut end = self.body.start;
        self.script[self.body.clone()].split('\n').skip(1).map(move |line| {
            end += line.len() + 1;
            let text = line.split_once('|').map_or("", |(_, text)| text.strip_prefix(' ').unwrap_or(text));
            end - text.len()..end
        })
    }

    /// Loads the block's text. Its first error is given with its place in the script.
    pub fn load<T>(&self, load: impl FnOnce(&str) -> Result<T, LoadError>) -> Result<T, Fault> {
        let text: String = self.texts().flat_map(|text| [&self.script[text], "\n"]).collect();
        load(&text).map_err(|refusal| {
            let diagnostics = refusal.diagnostics();
            let error = diagnostics.iter().find(|it| it.severity() == Severity::Error).unwrap_or(&diagnostics[0]);
            let line_start =
                text[..text.floor_char_boundary(error.span().start)].rfind('\n').map_or(0, |newline| newline + 1);
            let span = self.texts().nth(error.line() - 1).map_or(self.head.clone(), |line| {
                let place = |offset: usize| (line.start + offset - line_start).min(line.end);
                place(error.span().start)..place(error.span().end)
            });
            let problem = Problem {
                message: error.message().to_owned(),
                help: error.help().map(str::to_owned),
                suggestion: error.suggestion().map(str::to_owned),
            };
            (span, problem)
        })
    }
}
