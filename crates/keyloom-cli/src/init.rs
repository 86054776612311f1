//! `keyloom init`: writes a starter mapping.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use crate::report::{Failure, Outcome};

const STARTER: &str = include_str!("starter.toml");
const DEFAULT_NAME: &str = "controls.toml";

#[derive(clap::Args)]
pub struct Args {
    /// The file to write, or a folder to write it in. An existing file is never overwritten
    #[arg(default_value = DEFAULT_NAME)]
    file: PathBuf,
}

pub fn run(Args { file }: Args, out: &mut impl Write) -> Outcome {
    let path = if file.is_dir() { file.join(DEFAULT_NAME) } else { file };
    let refusal = |cause: &dyn std::fmt::Display| Failure::File(format!("cannot write {}: {cause}", path.display()));
    let mut file = File::create_new(&path).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => refusal(&"it exists already, and was left as it is"),
        ErrorKind::NotFound => refusal(&"its folder does not exist"),
        _ => refusal(&error),
    })?;
    if let Err(error) = file.write_all(STARTER.as_bytes()) {
        // Half a file would stop the next try.
        let _ = fs::remove_file(&path);
        return Err(refusal(&error));
    }
    Ok(writeln!(out, "wrote {}", path.display())?)
}
