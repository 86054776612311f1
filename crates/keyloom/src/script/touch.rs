//! The verbs of a script for the touch screen.

use super::parse::Parser;
use super::words::{Fault, Words};
use crate::device::{DeviceEvent, FingerId};
use crate::text::Problem;

fn finger(words: &mut Words<'_>) -> Result<FingerId, Fault> {
    let word = words.expect("a finger's number")?;
    let problem = || {
        Problem::new("expected a finger's number")
            .help("`touch 1 100 400` puts finger 1 at a place, and `lift 1` lifts it")
    };
    word.text.parse().map(FingerId).or_else(|_| word.fault(problem()))
}

fn side(words: &mut Words<'_>, what: &str) -> Result<f32, Fault> {
    let word = words.peek();
    let pixels = words.number(what)?;
    match word {
        Some(word) if pixels <= 0.0 => word.fault(Problem::new(format!("{what} must be more than 0"))),
        _ => Ok(pixels),
    }
}

impl Parser {
    pub fn window(&mut self, words: &mut Words<'_>) -> Result<(), Fault> {
        let size = [side(words, "the window's width")?, side(words, "the window's height")?];
        self.event(DeviceEvent::WindowSize(size))
    }

    pub fn touch(&mut self, words: &mut Words<'_>) -> Result<(), Fault> {
        let finger = finger(words)?;
        let [x, y, _] = words.numbers(2, 2)?;
        self.event(DeviceEvent::Touch(finger, [x, y]))
    }

    pub fn lift(&mut self, words: &mut Words<'_>) -> Result<(), Fault> {
        let finger = finger(words)?;
        let is_canceled = words.accept("canceled") || words.accept("cancelled");
        self.event(if is_canceled { DeviceEvent::TouchCanceled(finger) } else { DeviceEvent::Lift(finger) })
    }
}
