//! `keyloom trace`: plays a script and prints the action events.

use std::io::Write;
use std::time::Duration;

use keyloom::{ActionEvent, Frame, Input};
use serde::Serialize;

use crate::files::Session;
use crate::report::Outcome;
use crate::{Format, write_json_line};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    session: Session,
    /// Text folds runs of repeats into one line; json has every event
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let (mut input, mut playback) = args.session.load()?;
    if args.format == Format::Text {
        return Ok(playback.write_trace(&mut input, out)?);
    }
    while let Some(frame) = playback.step(&mut input) {
        input.events().iter().try_for_each(|event| write_json_line(out, &Line::new(&input, frame, event)))?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Line<'a> {
    frame: u64,
    time_ms: f64,
    action: &'a str,
    event: String,
    repeat: bool,
    value: [f32; 3],
    elapsed_ms: f64,
    triggered_ms: f64,
}

impl<'a> Line<'a> {
    fn new(input: &'a Input, frame: Frame, event: &ActionEvent) -> Self {
        let milliseconds = |time: Duration| time.as_nanos() as f64 / 1e6;
        Self {
            frame: frame.number(),
            time_ms: milliseconds(event.time()),
            action: input.mapping().action_name(event.action()),
            event: event.kind().to_string(),
            repeat: event.is_repeat(),
            value: event.axes(),
            elapsed_ms: milliseconds(event.elapsed()),
            triggered_ms: milliseconds(event.triggered_for()),
        }
    }
}
