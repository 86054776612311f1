//! Sizes beyond which a source is refused. `docs/limits.md` lists them for users.

use crate::error::Fault;

pub const TEXT_BYTES: usize = 16 << 20;
/// For the assets that are read. The textures and meshes beside them may have any size.
pub const ASSET_BYTES: usize = 4 << 20;
pub const FOLDER_ENTRIES: usize = 1_000_000;
pub const NESTING: usize = 64;
pub const NAME_CHARACTERS: usize = 256;
/// Modifiers, triggers, processors or interactions in one list. Several lists can end up in one of a mapping's.
pub const LIST_ITEMS: usize = 12;
/// Parts of a composite, and steps of a combo.
pub const PARTS: usize = 64;
pub const CURVE_KEYS: usize = 60;

// These are the loader's own, met before the work of writing a file that it would refuse.
pub const MAPPING_BYTES: usize = 8 << 20;
pub const ACTIONS: usize = 20_000;
pub const BINDINGS: usize = 100_000;
pub const CURVE_POINTS: usize = 256;

pub fn check_count(count: usize, limit: usize, what: &str) -> Result<(), Fault> {
    if count <= limit { Ok(()) } else { Err(Fault::new(format!("beyond the limit of {limit} {what}"))) }
}

pub fn check_bytes(size: usize, limit: usize, what: &str) -> Result<(), Fault> {
    if size <= limit { Ok(()) } else { Err(Fault::new(format!("{what} is beyond the limit of {} MiB", limit >> 20))) }
}

pub fn check_name(name: &str) -> Result<(), Fault> {
    check_count(name.chars().count(), NAME_CHARACTERS, "characters in a name").map_err(|fault| fault.about(name))
}
