//! Splits a script's line into words, and reads typed values from them.

use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};

use super::blocks::Block;
use crate::base::time::Nanos;
use crate::text::{Problem, comma_in_number, odd_character, parse_nanos, same_name};

const SPACES_NOT_COMMAS: &str = "numbers are separated by spaces, not commas";

/// A mistake, and the bytes of the script that make it.
pub(super) type Fault = (Range<usize>, Problem);

#[derive(Clone)]
pub(super) struct Word<'a> {
    pub text: Cow<'a, str>,
    pub span: Range<usize>,
}

impl Word<'_> {
    pub fn fault<T>(&self, problem: Problem) -> Result<T, Fault> {
        Err((self.span.clone(), self.text.chars().find_map(odd_character).unwrap_or(problem)))
    }
}

#[derive(Clone)]
pub(super) struct Words<'a> {
    script: &'a str,
    line_start: usize,
    /// What is left of the line.
    rest: Range<usize>,
    previous: Range<usize>,
    /// Where the `|` lines under it end, until a verb takes them.
    block_end: usize,
}

impl<'a> Words<'a> {
    pub fn new(script: &'a str, line: Range<usize>) -> Self {
        Self { script, line_start: line.start, previous: line.start..line.start, block_end: line.end, rest: line }
    }

    pub fn with_block_until(self, block_end: usize) -> Self {
        Self { block_end, ..self }
    }

    pub fn has_block(&self) -> bool {
        self.block_end > self.rest.end
    }

    pub fn take_block(&mut self) -> Block<'a> {
        let line_end = self.rest.end;
        let body = line_end..std::mem::replace(&mut self.block_end, line_end);
        Block { script: self.script, head: self.line_start..line_end, body }
    }

    /// Passes the time and the player, for a look ahead that leaves mistakes to the parser. Says whether it could.
    pub fn skip_to_verb(&mut self) -> bool {
        self.peek().is_some() && self.duration().is_ok() && (!self.accept("player") || self.next().is_some())
    }

    /// The next word with no regard for quotes. A comment has none.
    pub fn peek(&self) -> Option<Word<'a>> {
        let rest = self.script[self.rest.clone()].trim_start();
        let text = rest.split(char::is_whitespace).next().filter(|word| !word.is_empty() && !word.starts_with('#'))?;
        let start = self.rest.end - rest.len();
        // A comment may follow with no space, but `char:#` is a name.
        let comment = text.match_indices('#').map(|(at, _)| at).find(|&at| !text[..at].ends_with(':'));
        let text = &text[..comment.unwrap_or(text.len())];
        Some(Word { text: text.into(), span: start..start + text.len() })
    }

    pub fn next(&mut self) -> Option<Word<'a>> {
        self.peek().map(|word| self.take(word))
    }

    fn take(&mut self, word: Word<'a>) -> Word<'a> {
        self.rest.start = word.span.end;
        self.previous = word.span.clone();
        word
    }

    pub fn expect(&mut self, what: &str) -> Result<Word<'a>, Fault> {
        self.next().ok_or_else(|| (self.previous.clone(), Problem::new(format!("expected {what} after this"))))
    }

    /// Takes the next word only if it is this keyword.
    pub fn accept(&mut self, keyword: &str) -> bool {
        self.peek().filter(|word| same_name(&word.text, keyword)).map(|word| self.take(word)).is_some()
    }

    /// All the words that are left, as one.
    pub fn remainder(&mut self, what: &str) -> Result<Word<'a>, Fault> {
        let start = self.expect(what)?.span.start;
        while self.next().is_some() {}
        Ok(Word { text: self.script[start..self.previous.end].into(), span: start..self.previous.end })
    }

    /// One of the user's own names: a TOML string, or else as many words as make a name that `is_known`, or one word.
    pub fn name(&mut self, what: &str, is_known: impl Fn(&str) -> bool) -> Result<Word<'a>, Fault> {
        const MOST_WORDS: usize = 8;
        let first = self.expect(what)?;
        let start = first.span.start;
        if !first.text.starts_with('"') {
            let mut ahead = self.clone();
            let ends = std::iter::from_fn(|| ahead.next()).take(MOST_WORDS).map(|word| word.span.end);
            let longer = ends.filter(|&end| is_known(&self.script[start..end])).last();
            return Ok(
                longer.map_or(first, |end| self.take(Word { text: self.script[start..end].into(), span: start..end }))
            );
        }
        let mut is_escaped = false;
        let is_closing = |character| {
            !std::mem::replace(&mut is_escaped, false) && {
                is_escaped = character == '\\';
                character == '"'
            }
        };
        let span = self.script[start + 1..self.rest.end].find(is_closing).map(|length| start..start + length + 2);
        let value = span.clone().and_then(|span| toml::de::DeValue::parse(&self.script[span]).ok());
        match (span, value.as_ref().and_then(|value| value.get_ref().as_str())) {
            (Some(span), Some(text)) => Ok(self.take(Word { text: text.to_owned().into(), span })),
            _ => first.fault(Problem::new("this quoted name does not close, or has a bad escape")),
        }
    }

    pub fn choice<T: Copy>(&mut self, what: &str, choices: &[(&str, T)]) -> Result<T, Fault> {
        let names = choices.iter().map(|(name, _)| *name);
        let listed = || names.clone().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ");
        let word =
            self.expect(what).map_err(|(span, problem)| (span, problem.help(format!("write one of {}", listed()))))?;
        let found = choices.iter().find(|(name, _)| *name == word.text);
        match found.or_else(|| choices.iter().find(|(name, _)| same_name(&word.text, name))) {
            Some(&(_, value)) => Ok(value),
            None => word.fault(Problem::unknown(what.trim_start_matches("a "), &word.text, names)),
        }
    }

    /// Also takes a unit that stands apart, as in `300 ms`.
    pub fn duration(&mut self) -> Result<(Nanos, Word<'a>), Fault> {
        let mut word = self.expect("a time")?;
        if let Some(unit) = self.peek().filter(|unit| {
            word.text.ends_with(|c: char| c.is_ascii_digit()) && parse_nanos(&format!("1{}", unit.text)).is_ok()
        }) {
            let span = word.span.start..unit.span.end;
            word = self.take(Word { text: self.script[span.clone()].into(), span });
        }
        match parse_nanos(&word.text) {
            Ok(time) => Ok((time, word)),
            Err(error) => word.fault(error),
        }
    }

    pub fn number(&mut self, what: &str) -> Result<f32, Fault> {
        let word = self.expect(what)?;
        let text = &*word.text;
        match text.parse::<f32>() {
            Ok(number) if number.is_finite() => Ok(number),
            Ok(_) => word.fault(Problem::new("this number must be finite")),
            Err(_) if text.trim_end_matches(',').parse::<f32>().is_ok() => word.fault(Problem::new(SPACES_NOT_COMMAS)),
            Err(_) if let Some(problem) = comma_in_number(text, "") => word.fault(problem),
            Err(_) => word.fault(Problem::new(format!("expected {what}, found `{text}`"))),
        }
    }

    pub fn number_in(&mut self, range: RangeInclusive<f32>) -> Result<f32, Fault> {
        let number = self.number("a number")?;
        let problem = || Problem::new(format!("this must be from {} to {}", range.start(), range.end()));
        if range.contains(&number) { Ok(number) } else { Err((self.previous.clone(), problem())) }
    }

    /// At least `least` numbers and at most `most`; the rest are zero.
    pub fn numbers(&mut self, least: usize, most: usize) -> Result<[f32; 3], Fault> {
        let mut numbers = [0.0; 3];
        for (index, number) in numbers.iter_mut().enumerate().take(most) {
            // With too few words left, `3,4` is two numbers and not a decimal.
            let mut ahead = self.clone();
            if let (Some(last), None) = (ahead.next(), ahead.next())
                && index + 1 < least
                && last.text.contains(',')
            {
                return last.fault(Problem::new(SPACES_NOT_COMMAS));
            }
            if index < least || self.peek().is_some() {
                *number = self.number(if most == 1 {
                    "a number"
                } else {
                    ["a number for x", "a number for y", "a number for z"][index]
                })?;
            }
        }
        Ok(numbers)
    }

    pub fn finish(&mut self) -> Result<(), Fault> {
        if self.has_block() {
            let problem = Problem::new("lines that start with `|` go right under `reload`, `overrides` or `rebind`");
            return Err((self.rest.end + 1..self.block_end, problem));
        }
        let Ok(extra) = self.remainder("") else { return Ok(()) };
        extra.fault(
            Problem::new(format!("unexpected `{}`", extra.text))
                .help("a line does one thing, and a comment starts with `#`"),
        )
    }
}
