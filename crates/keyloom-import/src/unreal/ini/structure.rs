//! Parses a setting's value: `(AxisName="Turn",Scale=-1.f,Key=A)`.

use crate::error::Fault;
use crate::limits;
use crate::text::{look_up, quoted};

const FLAGS: [(&str, bool); 8] = [
    ("true", true),
    ("yes", true),
    ("on", true),
    ("1", true),
    ("false", false),
    ("no", false),
    ("off", false),
    ("0", false),
];

pub fn parse_flag(text: &str) -> Option<bool> {
    look_up(&FLAGS, text)
}

/// The fields of a structure and of those inside it. No name that is read occurs at two levels.
pub struct Structure<'a> {
    file: &'a str,
    start: usize,
    fields: Vec<Field<'a>>,
}

struct Field<'a> {
    name: &'a str,
    value: String,
    offset: usize,
}

impl<'a> Structure<'a> {
    /// From `start` to the end of that line. The engine ignores what follows the last parenthesis.
    pub fn parse(file: &'a str, start: usize) -> Result<Self, Fault> {
        let mut parser = Parser { file, offset: start, fields: Vec::new() };
        parser.structure(1)?;
        Ok(Self { file, start, fields: parser.fields })
    }

    fn field(&self, name: &str) -> Option<&Field<'a>> {
        self.fields.iter().rev().find(|field| field.name.eq_ignore_ascii_case(name))
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.field(name).map(|field| field.value.as_str())
    }

    pub fn required(&self, name: &str) -> Result<&str, Fault> {
        self.text(name).ok_or_else(|| Fault::new(format!("this has no `{name}`")).at_offset(self.file, self.start))
    }

    pub fn number(&self, name: &str, default: f32) -> Result<f32, Fault> {
        let parse = |text: &str| text.trim_end_matches(['f', 'F']).parse().ok().filter(|value: &f32| value.is_finite());
        self.parsed(name, "a number", parse).map(|number| number.unwrap_or(default))
    }

    pub fn flag(&self, name: &str) -> Result<bool, Fault> {
        self.parsed(name, "`True` or `False`", parse_flag).map(Option::unwrap_or_default)
    }

    fn parsed<T>(&self, name: &str, wanted: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Fault> {
        let Some(field) = self.field(name) else { return Ok(None) };
        let refusal = || Fault::new(format!("`{name}` must be {wanted}, not {}", quoted(&field.value)));
        parse(&field.value).map(Some).ok_or_else(|| refusal().at_offset(self.file, field.offset))
    }
}

struct Parser<'a> {
    file: &'a str,
    offset: usize,
    fields: Vec<Field<'a>>,
}

impl<'a> Parser<'a> {
    fn structure(&mut self, depth: usize) -> Result<(), Fault> {
        limits::check_count(depth, limits::NESTING, "levels of nesting")
            .map_err(|fault| fault.at_offset(self.file, self.offset))?;
        self.expect('(')?;
        while !self.eat(')') {
            let name = self.take_until(&['=', ',', '(', ')']).trim_end();
            self.expect('=')?;
            let first = self.peek();
            let offset = self.offset;
            if first == Some('(') {
                self.structure(depth + 1)?;
            } else {
                let value = if self.eat('"') { self.string()? } else { self.take_until(&[',', ')']).trim().to_owned() };
                self.fields.push(Field { name, value, offset });
            }
            if !self.eat(',') && self.peek() != Some(')') {
                return Err(self.expected("`,` or `)`"));
            }
        }
        Ok(())
    }

    fn string(&mut self) -> Result<String, Fault> {
        let mut string = String::new();
        loop {
            string += self.take_until(&['"', '\\']);
            let mut characters = self.rest().chars();
            if characters.next() != Some('\\') {
                self.expect('"')?;
                return Ok(string);
            }
            let escaped = match characters.next() {
                Some('n') => Some('\n'),
                Some('r') => Some('\r'),
                Some('t') => Some('\t'),
                other => other.filter(|character| matches!(character, '"' | '\'' | '\\')),
            };
            self.offset += 1 + usize::from(escaped.is_some());
            string.push(escaped.unwrap_or('\\'));
        }
    }

    fn rest(&self) -> &'a str {
        &self.file[self.offset..]
    }

    /// Never past the line's end.
    fn take_until(&mut self, ends: &[char]) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|character| character == '\n' || ends.contains(&character)).unwrap_or(rest.len());
        self.offset += length;
        &rest[..length]
    }

    /// The next character after any space. Two backslashes at the end of a line continue it.
    fn peek(&mut self) -> Option<char> {
        loop {
            let rest = self.rest().trim_start_matches([' ', '\t', '\r']);
            let continued = rest.strip_prefix("\\\\\n").or_else(|| rest.strip_prefix("\\\\\r\n"));
            self.offset = self.file.len() - continued.unwrap_or(rest).len();
            if continued.is_none() {
                return rest.chars().next();
            }
        }
    }

    fn eat(&mut self, wanted: char) -> bool {
        let is_there = self.peek() == Some(wanted);
        self.offset += usize::from(is_there);
        is_there
    }

    fn expect(&mut self, wanted: char) -> Result<(), Fault> {
        if self.eat(wanted) { Ok(()) } else { Err(self.expected(&format!("`{wanted}`"))) }
    }

    fn expected(&self, what: &str) -> Fault {
        Fault::expected(what, self.file, self.offset)
    }
}
