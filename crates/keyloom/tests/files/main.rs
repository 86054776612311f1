//! Reading mappings and scripts: their messages, the ways people save them, their limits, and layers.

mod advice;
mod as_saved;
mod building;
mod device_errors;
mod layers;
mod limits;
mod mapping_errors;
mod script_errors;
mod special_moves;
mod structured;
mod surprises;
mod warnings;

use keyloom::{Diagnostic, LoadError, Mapping};

fn load(text: &str) -> Result<Mapping, LoadError> {
    Mapping::builder().toml("game.toml", text).build()
}

#[track_caller]
fn refusal(text: &str) -> LoadError {
    load(text).expect_err("this mapping should be refused")
}

fn messages(diagnostics: &[Diagnostic]) -> Vec<&str> {
    diagnostics.iter().map(Diagnostic::message).collect()
}
