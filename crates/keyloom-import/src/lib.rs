#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod draft;
mod error;
mod godot;
mod limits;
mod source;
mod text;
mod unity;
mod unreal;

use std::path::Path;

use keyloom::Mapping;

pub use error::ImportError;

/// Translates a file, or a folder of Unreal assets. The format is found from the content.
///
/// # Errors
///
/// If the path cannot be read, is in no known format, is damaged or beyond a limit, or holds no actions. Something that
/// Keyloom has no equivalent of is no error, but one of the [notes](Import::notes).
pub fn import(path: impl AsRef<Path>) -> Result<Import, ImportError> {
    let path = path.as_ref();
    let mut draft = source::read(path)?;
    draft.check_size().map_err(|fault| fault.in_file(path))?;
    draft.tidy();
    let toml = draft.to_toml().map_err(|fault| fault.in_file(path))?;
    let mapping = Mapping::from_toml(&toml).map_err(|refusal| ImportError::of_result(path, &refusal))?;
    Ok(Import { toml, mapping, notes: draft.note_lines() })
}

/// Another engine's controls, translated.
#[derive(Clone, Debug)]
pub struct Import {
    toml: String,
    mapping: Mapping,
    notes: Vec<String>,
}

impl Import {
    /// The mapping file, in the source's order, with each note as a comment at its place.
    pub fn toml(&self) -> &str {
        &self.toml
    }

    /// That file, loaded.
    pub fn mapping(&self) -> &Mapping {
        &self.mapping
    }

    /// One line for each thing that was left out or behaves differently. The wording may change between releases.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}
