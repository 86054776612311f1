//! Parses TOML, and puts its syntax errors in words that name their cause.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::{Place, Problem, Report, comma_in_number, odd_character};
use crate::base::limits;

/// The document, unless it is so broken that reading on would only report what follows from that.
pub(crate) fn parse_toml<'a>(text: &'a str, file: u32, report: &mut Report<'a>) -> Option<Spanned<DeValue<'a>>> {
    if let Some(span) = too_deep(text) {
        report.error(Place::new(file, span), nested_too_deep());
        return None;
    }
    let (table, errors) = DeTable::parse_recoverable(text);
    let mut errors: Vec<_> = errors.iter().map(|error| (error.span().unwrap_or(0..0), error.message())).collect();
    errors.sort_by_key(|(span, _)| span.start);
    let mut is_readable = true;
    let mut reported_to = None;
    for (span, message) in errors {
        if reported_to.is_some_and(|end| span.start <= end) {
            continue;
        }
        if report.is_full() {
            report.error(Place::new(file, span), Problem::new(message));
            return None;
        }
        let line = line_around(text, span.start);
        let source = &text[line.clone()];
        let (span, problem) = match likely_cause(source) {
            Some((within, problem)) => (line.start + within.start..line.start + within.end, problem),
            None => (span.clone(), reworded(message, text.get(span).unwrap_or_default(), source)),
        };
        report.syntax_error(Place::new(file, span), line.clone(), problem);
        is_readable &= is_self_contained(source);
        reported_to = Some(line.end);
        if !is_readable {
            break;
        }
    }
    is_readable.then(|| Spanned::new(table.span(), DeValue::Table(table.into_inner())))
}

/// The parser has this limit too, but takes quadratic time to recover from brackets that never close.
fn too_deep(text: &str) -> Option<Range<usize>> {
    let mut brackets = 0usize;
    let mut dots = 0usize;
    let token = toml_parser::Source::new(text).lex().find(|token| {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => brackets += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => brackets = brackets.saturating_sub(1),
            TokenKind::Dot => dots += 1,
            TokenKind::Equals | TokenKind::Comma | TokenKind::Newline => dots = 0,
            _ => {}
        }
        brackets.max(dots) > limits::NESTING
    })?;
    Some(token.span().start()..token.span().end())
}

fn nested_too_deep() -> Problem {
    Problem::new(format!("this is nested beyond the limit of {} levels", limits::NESTING))
}

fn line_around(text: &str, offset: usize) -> Range<usize> {
    let offset = text.floor_char_boundary(offset);
    let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    start..text[offset..].find('\n').map_or(text.len(), |newline| offset + newline)
}

/// Whether a mistake on this line leaves the meaning of the other lines alone.
fn is_self_contained(line: &str) -> bool {
    let count = |characters: [char; 2]| line.matches(characters).count();
    line.contains('=') && count(['[', '{']) == count([']', '}'])
}

/// A line's characters outside strings and comments.
fn code_of(line: &str) -> Vec<(usize, char)> {
    let mut quote = None;
    let is_code = |&(_, character): &(usize, char)| {
        let was_quoted = quote.is_some();
        match quote {
            None if matches!(character, '"' | '\'') => quote = Some(character),
            Some(open) if open == character => quote = None,
            _ => {}
        }
        !was_quoted
    };
    line.char_indices().filter(is_code).take_while(|&(_, character)| character != '#').collect()
}

fn likely_cause(line: &str) -> Option<(Range<usize>, Problem)> {
    let code = code_of(line);
    let odd =
        |&(offset, character): &(usize, char)| Some((offset..offset + character.len_utf8(), odd_character(character)?));
    // A string that opens with a straight quote may still close with a curly one.
    let is_unclosed = line.matches('"').count() % 2 == 1;
    let unclosed = || line.char_indices().take_while(|_| is_unclosed).find_map(|pair| odd(&pair));
    code.iter().find_map(odd).or_else(unclosed).or_else(|| decimal_comma(line, &code)).or_else(|| bare_key(line, &code))
}

fn decimal_comma(line: &str, code: &[(usize, char)]) -> Option<(Range<usize>, Problem)> {
    let is_number = |character: char| character.is_ascii_digit() || matches!(character, ',' | '.' | '-');
    let numbers = code.iter().filter(|&&(_, character)| character == '=').map(|&(equals, _)| {
        let rest = line[equals + 1..].trim_start();
        let number = rest[..rest.find(|character| !is_number(character)).unwrap_or(rest.len())].trim_end_matches(',');
        (line.len() - rest.len(), number)
    });
    numbers.into_iter().find_map(|(start, number)| Some((start..start + number.len(), comma_in_number(number, "")?)))
}

fn bare_key(line: &str, code: &[(usize, char)]) -> Option<(Range<usize>, Problem)> {
    let mut key = code.iter().take_while(|&&(_, character)| character != '=');
    let &(start, _) = key.find(|(_, character)| !character.is_ascii())?;
    let is_outside = |character: char| !character.is_alphanumeric() && !matches!(character, '_' | '-');
    let start = line[..start].trim_end_matches(|character| !is_outside(character)).len();
    let name = line[start..].split(is_outside).next().filter(|name| !name.is_empty())?;
    let problem = Problem::new("a name with letters beyond ASCII needs quotes").help(format!("write \"{name}\""));
    Some((start..start + name.len(), problem))
}

/// The parser takes a bare word that starts as `true`, `false`, `inf` or `nan` does for a slip in that.
fn lacks_quotes(message: &str, word: &str) -> bool {
    let is_taken_for_keyword = message.starts_with("invalid boolean") || message.starts_with("invalid float");
    let is_keyword = ["true", "false", "inf", "nan"].iter().any(|keyword| word.eq_ignore_ascii_case(keyword));
    message.contains("must be quoted") || (is_taken_for_keyword && word.starts_with(char::is_alphabetic) && !is_keyword)
}

fn reworded(message: &str, word: &str, line: &str) -> Problem {
    let has_bare_duration = || {
        let words = line.split(|character: char| character.is_whitespace() || "=,{}[]".contains(character));
        words.into_iter().any(|word| word.starts_with(|c: char| c.is_ascii_digit()) && word.ends_with('s'))
    };
    let problem = Problem::new(message.lines().next().unwrap_or("this is not valid TOML"));
    if message.contains("duplicate key") {
        problem.help(
            "give each name once; several bindings of one action go in a list: `jump = [\"space\", \"pad.south\"]`",
        )
    } else if message.contains("recursion") || message.contains("recurse") {
        nested_too_deep()
    } else if has_bare_duration() {
        problem.help("a duration goes in quotes: \"300ms\"")
    } else if lacks_quotes(message, word) {
        Problem::new("this text needs quotes")
            .help("names go in quotes, as in \"bool\" or \"space\"; `true` and `false` are lowercase")
    } else if message.starts_with("invalid mantissa") {
        problem.help("a number has a digit before its point, as in `0.5`")
    } else if !line.contains('=') && line.contains(':') {
        problem.help("TOML has `=` between a key and its value, not `:`")
    } else {
        problem
    }
}
