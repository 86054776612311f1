//! `keyloom import`: translates another engine's controls.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use keyloom_import::Import;

use crate::report::{Failure, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// A folder of Unreal's Enhanced Input assets, a DefaultInput.ini, Unity's .inputactions or Godot's project.godot
    path: PathBuf,
    /// Write the mapping to this new file [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Overwrite that file if it exists
    #[arg(long, requires = "output")]
    force: bool,
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let import = keyloom_import::import(&args.path).map_err(|error| Failure::File(error.to_string()))?;
    match &args.output {
        Some(output) => {
            let refusal = |cause| Failure::File(format!("cannot write {}: {cause}", output.display()));
            save(import.toml(), output, &args).map_err(refusal)?;
        }
        None => {
            out.write_all(import.toml().as_bytes())?;
            // On a terminal, the count should come last.
            out.flush()?;
        }
    }
    // With standard error closed, the notes are still in the mapping.
    let _ = write_notes(&import, &mut io::BufWriter::new(io::stderr().lock()));
    Ok(())
}

fn save(text: &str, output: &Path, args: &Args) -> io::Result<()> {
    if output.is_dir() {
        return Err(io::Error::other("it is a folder; name a file"));
    }
    if fs::canonicalize(output).is_ok_and(|output| fs::canonicalize(&args.path).is_ok_and(|source| source == output)) {
        return Err(io::Error::other("it is the file being imported"));
    }
    if args.force {
        return fs::write(output, text);
    }
    let mut file = File::create_new(output).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => io::Error::other("it exists already, and was left as it is; `--force` overwrites"),
        ErrorKind::NotFound => io::Error::other("its folder does not exist"),
        _ => error,
    })?;
    // Half a file would stop the next try.
    file.write_all(text.as_bytes()).inspect_err(|_| _ = fs::remove_file(output))
}

fn write_notes(import: &Import, out: &mut impl Write) -> io::Result<()> {
    let count = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    for note in import.notes() {
        writeln!(out, "note: {note}")?;
    }
    let actions = count(import.mapping().actions().len(), "action");
    let contexts = count(import.mapping().contexts().len(), "context");
    writeln!(out, "imported {actions} in {contexts}, with {}", count(import.notes().len(), "note"))?;
    out.flush()
}
