//! A small game on Keyloom's public API: a drone and a character in a 3D level, in a window or headless.

mod art;
mod cli;
mod data_file;
mod game;
mod level;
mod mappings;
mod notices;
mod pawn;
mod render;
mod replay;
mod report;
mod session;
mod settings;
mod shipped;
mod ui;
mod window;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use keyloom::LoadError;

use cli::Options;
use notices::say;
use session::Session;

fn main() -> ExitCode {
    match run(Options::parse()) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => return ExitCode::SUCCESS,
        Err(error) if error.is::<LoadError>() => say(error),
        Err(error) => say(format_args!("error: {error:#}")),
    }
    ExitCode::FAILURE
}

fn run(mut options: Options) -> anyhow::Result<()> {
    let recorded = replay::complete_options(&mut options);
    let mut session = Session::load(&options, recorded.as_ref())?;
    let played = play(&mut session);
    session.finish().and(played)
}

fn play(session: &mut Session) -> anyhow::Result<()> {
    let options = session.options;
    if !options.headless {
        let Some(window::Unavailable(reason)) = window::run(session)? else { return Ok(()) };
        let script = if options.script.is_some() { "the script" } else { "a bundled script" };
        say(format_args!("{reason}\nPlaying {script} headless instead, with one line a frame."));
    }
    session.play_headless()
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
