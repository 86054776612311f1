//! `keyloom check`: reports every error and warning.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use keyloom::{Diagnostic, LoadError, Mapping, Severity};
use serde_json::json;

use crate::files::Loading;
use crate::report::{self, Failure, Outcome};
use crate::{Format, write_json_line};

#[derive(clap::Args)]
pub struct Args {
    /// The mapping files, each checked by itself
    #[arg(required = true, value_name = "MAPPING")]
    mappings: Vec<PathBuf>,
    /// With json, the errors and warnings go to standard output
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    loading: Loading,
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    // The exit status is this command's main result, so a closed pipe does not stop it.
    let mut all_load = true;
    let mut written = Ok(());
    for path in &args.mappings {
        let result = args.loading.try_load(path);
        all_load &= result.is_ok();
        let diagnostics = result.as_ref().map_or_else(LoadError::diagnostics, Mapping::warnings);
        written = written.and(match args.format {
            Format::Json => diagnostics.iter().try_for_each(|diagnostic| write_json(out, diagnostic)),
            Format::Text => {
                report::diagnostics(diagnostics);
                write_verdict(out, path, diagnostics)
            }
        });
    }
    if all_load { Ok(written?) } else { Err(Failure::Reported) }
}

fn write_verdict(out: &mut impl Write, path: &Path, diagnostics: &[Diagnostic]) -> io::Result<()> {
    let count = |severity, noun| match diagnostics.iter().filter(|d| d.severity() == severity).count() {
        0 => None,
        1 => Some(format!("1 {noun}")),
        count => Some(format!("{count} {noun}s")),
    };
    let errors = count(Severity::Error, "error").unwrap_or_else(|| "ok".to_owned());
    let warnings = count(Severity::Warning, "warning").map(|count| format!(", {count}")).unwrap_or_default();
    writeln!(out, "{}: {errors}{warnings}", path.display())?;
    // Keeps it in step with standard error.
    out.flush()
}

fn write_json(out: &mut impl Write, diagnostic: &Diagnostic) -> io::Result<()> {
    let span = diagnostic.span();
    let object = json!({
        "file": diagnostic.file(),
        "line": diagnostic.line(),
        "column": diagnostic.column(),
        "severity": if diagnostic.severity() == Severity::Error { "error" } else { "warning" },
        "message": diagnostic.message(),
        "help": diagnostic.help(),
        "suggestion": diagnostic.suggestion(),
        "bytes": [span.start, span.end],
    });
    write_json_line(out, &object)
}
