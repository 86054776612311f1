//! How a command fails, and what it says on standard error.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::styling::AnsiColor;
use keyloom::{Diagnostic, LoadError};

pub type Outcome = Result<(), Failure>;

pub enum Failure {
    /// A file was refused.
    Load(LoadError),
    /// A file could not be used, for this reason.
    File(String),
    /// A file was refused, and that has been said.
    Reported,
    /// The command line asks for something that is not there.
    Usage(String),
    /// Standard output could not be written.
    Output(io::Error),
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Self {
        Self::Load(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        match self {
            Self::Load(refusal) => diagnostics(refusal.diagnostics()),
            Self::File(message) => error(&message),
            Self::Reported => {}
            Self::Usage(message) => {
                error(&message);
                return ExitCode::from(2);
            }
            // The reader, such as `head`, has all that it wants.
            Self::Output(cause) if cause.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Output(cause) => error(&format!("cannot write the output: {cause}")),
        }
        ExitCode::FAILURE
    }
}

pub fn diagnostics(diagnostics: &[Diagnostic]) {
    for diagnostic in diagnostics {
        say(&format!("{}\n", diagnostic.to_colored_string()));
    }
}

pub fn warning(message: &str) {
    let style = AnsiColor::Yellow.on_default().bold();
    say(&format!("{style}warning{style:#}: {message}"));
}

fn error(message: &str) {
    let style = AnsiColor::BrightRed.on_default().bold();
    say(&format!("{style}error{style:#}: {message}"));
}

/// Colours are taken out unless this is a terminal and `NO_COLOR` is unset.
fn say(message: &str) {
    // With standard error closed, there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{message}");
}
