//! `keyloom explain`: why an action did or did not fire.

use std::io::Write;
use std::time::Duration;

use crate::files::Session;
use crate::report::{Failure, Outcome};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    session: Session,
    /// The action to follow
    #[arg(long, value_name = "NAME")]
    action: String,
    /// The moment, such as 250ms or 1.5s. The script's lines at that very time count
    #[arg(long, value_name = "TIME", value_parser = keyloom::parse_duration)]
    at: Duration,
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let (mut input, playback) = args.session.load()?;
    let action = input.mapping().action_info(&args.action).map_err(|unknown| Failure::Usage(unknown.to_string()))?;
    let action = action.handle();
    let mut playback = playback.until(args.at);
    while playback.step(&mut input).is_some() {}
    Ok(writeln!(out, "{}", input.explain(action).to_string().trim_end())?)
}
