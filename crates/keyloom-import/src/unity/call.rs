//! Unity's notation for processors, interactions and composites: `Clamp(min=-1,max=1),Invert`.

use crate::draft::Notes;
use crate::error::Fault;
use crate::limits;
use crate::text::{look_up, quoted};

const MOST_CHARACTERS: usize = 1000;

pub struct Call<'a> {
    /// All of it, as written.
    pub text: &'a str,
    /// In lower case.
    pub name: String,
    /// `true` is 1, and an enum's value is its number.
    parameters: Vec<(&'a str, f32)>,
}

impl<'a> Call<'a> {
    /// What Unity could not read either is left out, with a note.
    pub fn parse_list(list: &'a str, notes: &mut Notes) -> Result<Vec<Self>, Fault> {
        limits::check_count(list.len(), MOST_CHARACTERS, "bytes in a list of processors or interactions")?;
        let mut is_in_parentheses = false;
        let texts = list.split(|character| {
            is_in_parentheses = character == '(' || (is_in_parentheses && character != ')');
            !is_in_parentheses && matches!(character, ',' | ';')
        });
        let mut calls = Vec::new();
        for text in texts.map(str::trim).filter(|text| !text.is_empty()) {
            match Self::parse(text) {
                Some(call) => calls.push(call),
                None => notes.left_out(&quoted(text), "It is not written as `Name(parameter=number,...)`."),
            }
        }
        limits::check_count(calls.len(), limits::LIST_ITEMS, "processors or interactions in a list")?;
        Ok(calls)
    }

    fn parse(text: &'a str) -> Option<Self> {
        let (name, inside) = match text.split_once('(') {
            Some((name, rest)) => (name, rest.strip_suffix(')')?),
            None => (text, ""),
        };
        let parameters = inside.split([',', ';']).filter(|parameter| !parameter.trim().is_empty());
        let parameters = parameters.map(parse_parameter).collect::<Option<_>>()?;
        Some(Self { text, name: name.trim().to_lowercase(), parameters })
    }

    pub fn number(&self, name: &str, default: f32) -> f32 {
        look_up(&self.parameters, name).unwrap_or(default)
    }

    /// For a parameter where zero stands for the project's default.
    pub fn positive(&self, name: &str, default: f32) -> f32 {
        look_up(&self.parameters, name).filter(|&value| value > 0.0).unwrap_or(default)
    }

    pub fn flag(&self, name: &str, default: bool) -> bool {
        self.number(name, f32::from(default)) != 0.0
    }

    pub fn choice(&self, name: &str) -> u8 {
        self.number(name, 0.0) as u8
    }
}

/// A name alone means `true`.
fn parse_parameter(parameter: &str) -> Option<(&str, f32)> {
    let (name, value) = parameter.split_once('=').unwrap_or((parameter, "true"));
    let (name, value) = (name.trim(), value.trim());
    let number = look_up(&[("true", 1.0), ("false", 0.0)], value).or_else(|| value.parse().ok())?;
    (name.starts_with(char::is_alphabetic) && f32::is_finite(number)).then_some((name, number))
}
