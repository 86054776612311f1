//! Where the files that ship with the playground are read from.

use std::env;
use std::path::{Path, PathBuf};

use crate::pawn::Pawn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shipped {
    /// The copies inside the program.
    Bundled,
    /// The files that a user edits, if this program is running in its checkout.
    Checkout,
}

impl Shipped {
    pub fn mapping(self, pawn: Pawn) -> Option<PathBuf> {
        self.file("mappings", pawn)
    }

    pub fn settings(self, pawn: Pawn) -> Option<PathBuf> {
        self.file("settings", pawn)
    }

    /// An installed program was built in a checkout too, which may still exist, so being built there is not enough.
    fn file(self, folder: &str, pawn: Pawn) -> Option<PathBuf> {
        if self == Self::Bundled {
            return None;
        }
        let package = Path::new(env!("CARGO_MANIFEST_DIR"));
        let root = package.parent()?.parent()?;
        let is_run_by_cargo = env::var_os("CARGO_MANIFEST_DIR").is_some_and(|folder| folder == package);
        let lies_in_checkout = env::current_exe().is_ok_and(|program| program.starts_with(root.join("target")));
        let file = root.join(folder).join(pawn.name()).with_extension("toml");
        let nearby = env::current_dir().ok().and_then(|here| Some(file.strip_prefix(here).ok()?.to_owned()));
        ((is_run_by_cargo || lies_in_checkout) && file.is_file()).then(|| nearby.unwrap_or(file))
    }
}
