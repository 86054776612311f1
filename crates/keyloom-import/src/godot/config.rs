//! Parses Godot's settings format: sections of `key=value`, where a value may take several lines.

use crate::error::Fault;
use crate::limits;
use crate::text::quoted;

pub struct Setting<'a> {
    pub section: &'a str,
    pub key: String,
    pub value: Value,
}

pub struct Value {
    pub offset: usize,
    pub data: Data,
}

pub enum Data {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    /// A dictionary's entries that have text for a key.
    Dictionary(Vec<(String, Value)>),
    Object {
        class: String,
        fields: Vec<(String, Value)>,
    },
    /// A colour, a vector or anything else that no input setting has.
    Other,
}

/// The last one counts, as in Godot.
pub fn field<'a>(fields: &'a [(String, Value)], name: &str) -> Option<&'a Value> {
    fields.iter().rev().find(|(key, _)| key == name).map(|(_, value)| value)
}

pub struct Parser<'a> {
    text: &'a str,
    offset: usize,
    section: &'a str,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0, section: "" }
    }

    pub fn next_setting(&mut self) -> Result<Option<Setting<'a>>, Fault> {
        loop {
            if self.eat('[') {
                self.section = self.take_while(|character| !matches!(character, ']' | '\n')).trim();
                self.expect_here(']')?;
            } else if self.eat('#') {
                // No comment to Godot, but people write it as one and the project still opens.
                self.take_while(|character| character != '\n');
            } else {
                break;
            }
        }
        let key = match self.peek() {
            None => return Ok(None),
            Some('"') => self.string()?,
            Some(_) => self.take_while(|character| !matches!(character, '=' | '\n')).trim_end().to_owned(),
        };
        self.expect_here('=')?;
        Ok(Some(Setting { section: self.section, key, value: self.value(0)? }))
    }

    fn value(&mut self, depth: usize) -> Result<Value, Fault> {
        let first = self.peek();
        let offset = self.offset;
        limits::check_count(depth, limits::NESTING, "levels of nesting")
            .map_err(|fault| fault.at_offset(self.text, offset))?;
        let data = match first {
            Some('"') => Data::Text(self.string()?),
            // A `StringName` or a `NodePath`.
            Some('&' | '^' | '@') => {
                self.offset += 1;
                Data::Text(self.string()?)
            }
            Some('[') => {
                self.offset += 1;
                Data::List(self.items(']', |parser| parser.value(depth + 1))?)
            }
            Some('{') => {
                self.offset += 1;
                Data::Dictionary(self.entries('}', depth)?)
            }
            _ => self.word_or_call(depth)?,
        };
        Ok(Value { offset, data })
    }

    fn word_or_call(&mut self, depth: usize) -> Result<Data, Fault> {
        let start = self.offset;
        let word = self.word();
        if let Ok(number) = word.parse() {
            return Ok(Data::Number(number));
        }
        match word {
            "" => return Err(self.expected("a value")),
            "true" => return Ok(Data::Bool(true)),
            "false" => return Ok(Data::Bool(false)),
            "null" | "nil" => return Ok(Data::Null),
            _ if word == "inf_neg" || word.starts_with('#') => return Ok(Data::Other),
            _ => {}
        }
        let is_typed = matches!(word, "Array" | "Dictionary") && self.eat('[');
        if is_typed {
            self.take_while(|character| character != ']');
            self.expect_here(']')?;
        }
        if !self.eat('(') {
            return Err(Fault::new(format!("{} is not a value", quoted(word))).at_offset(self.text, start));
        }
        if word == "Object" {
            self.peek();
            let class = self.word().to_owned();
            self.eat(',');
            return Ok(Data::Object { class, fields: self.entries(')', depth)? });
        }
        let mut arguments = self.items(')', |parser| parser.value(depth + 1))?;
        Ok(arguments.pop().filter(|_| is_typed).map_or(Data::Other, |contents| contents.data))
    }

    fn entries(&mut self, close: char, depth: usize) -> Result<Vec<(String, Value)>, Fault> {
        let entries = self.items(close, |parser| {
            let key = parser.value(depth + 1)?;
            if !parser.eat(':') {
                return Err(parser.expected("`:`"));
            }
            let value = parser.value(depth + 1)?;
            Ok(if let Data::Text(key) = key.data { Some((key, value)) } else { None })
        })?;
        Ok(entries.into_iter().flatten().collect())
    }

    fn items<T>(&mut self, close: char, item: impl Fn(&mut Self) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(item(self)?);
            if !self.eat(',') && self.peek() != Some(close) {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
        }
        Ok(items)
    }

    fn string(&mut self) -> Result<String, Fault> {
        let start = self.offset;
        self.expect_here('"')?;
        let mut string = String::new();
        loop {
            string += self.take_while(|character| !matches!(character, '"' | '\\'));
            match self.advance() {
                Some('"') => return Ok(string),
                Some(_) => string.extend(self.escaped()?),
                None => return Err(Fault::new("this quote is never closed").at_offset(self.text, start)),
            }
        }
    }

    fn escaped(&mut self) -> Result<Option<char>, Fault> {
        let code = match self.advance() {
            Some('n') => return Ok(Some('\n')),
            Some('r') => return Ok(Some('\r')),
            Some('t') => return Ok(Some('\t')),
            Some('b') => return Ok(Some('\u{8}')),
            Some('f') => return Ok(Some('\u{c}')),
            Some('U') => self.hexadecimal(6)?,
            Some('u') => match self.hexadecimal(4)? {
                high @ 0xd800..0xdc00 if self.rest().starts_with("\\u") => {
                    self.offset += 2;
                    0x10000 + ((high - 0xd800) << 10) + (self.hexadecimal(4)? & 0x3ff)
                }
                code => code,
            },
            itself => return Ok(itself),
        };
        Ok(Some(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)))
    }

    fn hexadecimal(&mut self, length: usize) -> Result<u32, Fault> {
        let code = self.rest().get(..length).and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let code = code.ok_or_else(|| self.expected(&format!("{length} hexadecimal digits")))?;
        self.offset += length;
        Ok(code)
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn word(&mut self) -> &'a str {
        self.take_while(|character| character.is_alphanumeric() || matches!(character, '_' | '-' | '+' | '.' | '#'))
    }

    fn take_while(&mut self, is_taken: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|character| !is_taken(character)).unwrap_or(rest.len());
        self.offset += length;
        &rest[..length]
    }

    fn advance(&mut self) -> Option<char> {
        let character = self.rest().chars().next()?;
        self.offset += character.len_utf8();
        Some(character)
    }

    /// The next character after any space and comments. To Godot, every control character is space.
    fn peek(&mut self) -> Option<char> {
        loop {
            self.take_while(|character| character <= ' ');
            if !self.rest().starts_with(';') {
                return self.rest().chars().next();
            }
            self.take_while(|character| character != '\n');
        }
    }

    fn eat(&mut self, wanted: char) -> bool {
        self.peek() == Some(wanted) && self.advance().is_some()
    }

    /// On this line.
    fn expect_here(&mut self, wanted: char) -> Result<(), Fault> {
        self.take_while(|character| matches!(character, ' ' | '\t'));
        if !self.rest().starts_with(wanted) {
            return Err(self.expected(&format!("`{wanted}`")));
        }
        self.advance();
        Ok(())
    }

    fn expected(&self, what: &str) -> Fault {
        Fault::expected(what, self.text, self.offset)
    }
}
