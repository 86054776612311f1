//! Knows which asset each file holds, and finds the file that a reference means.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::package::{Header, Reference, Summary, version};
use super::properties::Package;
use crate::error::{Fault, ImportError};
use crate::limits;

/// More than any summary takes.
const SUMMARY_BYTES: usize = 16 << 10;
const MOST_REDIRECTS: usize = 8;

pub struct Asset {
    pub path: PathBuf,
    pub name: String,
    /// Its name, or its path if another asset has that name.
    pub unique_name: String,
    class: String,
    pub is_newer_than_known: bool,
}

impl Asset {
    /// A game's subclasses are usually named after these.
    pub fn is_context(&self) -> bool {
        self.class.ends_with("InputMappingContext")
    }

    pub fn is_action(&self) -> bool {
        self.class.ends_with("InputAction")
    }

    pub fn is_curve(&self) -> bool {
        self.class == "CurveFloat"
    }

    fn is_redirector(&self) -> bool {
        self.class == "ObjectRedirector"
    }

    pub fn open(&self) -> Result<Package, Fault> {
        let file = read_start(&self.path, limits::ASSET_BYTES + 1)?;
        limits::check_bytes(file.len(), limits::ASSET_BYTES, "the asset")?;
        let summary = Summary::read(&file)?.ok_or_else(|| Fault::new("the file changed while it was read"))?;
        Ok(Package::new(Header::read(&summary, &file)?, file))
    }

    /// Only its header is read, as most of a project's assets are large and of no interest.
    fn identify(path: &Path) -> Result<Option<Self>, Fault> {
        let Some(summary) = Summary::read(&read_start(path, SUMMARY_BYTES)?)? else { return Ok(None) };
        let size = path.metadata().map_err(Fault::unreadable)?.len();
        if summary.header_size as u64 > size {
            let cause = format!("the asset is cut short: its header alone should have {} bytes", summary.header_size);
            return Err(Fault::new(cause).at_byte(size as usize));
        }
        if summary.header_size > limits::ASSET_BYTES {
            return Ok(None);
        }
        let header = Header::read(&summary, &read_start(path, summary.header_size)?)?;
        Ok(header.asset().map(|export| {
            let name = header.text(export.name).into_owned();
            Self {
                path: path.to_owned(),
                unique_name: name.clone(),
                name,
                class: header.class_of(export).into_owned(),
                is_newer_than_known: header.version > version::LATEST_KNOWN,
            }
        }))
    }
}

fn read_start(path: &Path, length: usize) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(length as u64).read_to_end(&mut bytes)).map_err(Fault::unreadable)?;
    Ok(bytes)
}

pub struct Catalog {
    pub assets: Vec<Asset>,
    /// Each asset is here under its name, its folder and name, and so on, in lower case.
    by_path_end: HashMap<String, usize>,
}

impl Catalog {
    pub fn new(root: &Path, files: &[PathBuf]) -> Result<Self, ImportError> {
        let mut assets = Vec::new();
        for path in files {
            assets.extend(Asset::identify(path).map_err(|fault| fault.in_file(path))?);
        }
        name_apart(&mut assets, root);
        // Of those that match equally, an action or a curve is the likelier meaning.
        let mut order: Vec<_> = (0..assets.len()).collect();
        order.sort_by_key(|&index| !(assets[index].is_action() || assets[index].is_curve()));
        let mut by_path_end = HashMap::new();
        for index in order {
            let folders = assets[index].path.parent().into_iter().flatten().map(|folder| folder.to_string_lossy());
            for end in path_ends(folders.filter(|folder| folder != "Content"), &assets[index].name) {
                by_path_end.entry(end).or_insert(index);
            }
        }
        Ok(Self { assets, by_path_end })
    }

    /// The folder may have been moved or copied, so the asset whose path ends most like the reference's is taken.
    pub fn find(&self, reference: &Reference) -> Result<Option<&Asset>, ImportError> {
        let mut reference = reference.clone();
        for _ in 0..MOST_REDIRECTS {
            let folders = reference.package.rsplit_once('/').map_or("", |(folders, _)| folders).split('/');
            let best = path_ends(folders, &reference.name).iter().rev().find_map(|end| self.by_path_end.get(end));
            let Some(asset) = best.map(|&index| &self.assets[index]) else { break };
            if !asset.is_redirector() {
                return Ok(Some(asset));
            }
            let destination = asset.open().and_then(|package| package.destination());
            let Some(destination) = destination.map_err(|fault| fault.in_file(&asset.path))? else { break };
            reference = destination;
        }
        Ok(None)
    }
}

/// `name`, `folder/name` and so on.
fn path_ends(folders: impl DoubleEndedIterator<Item = impl AsRef<str>>, name: &str) -> Vec<String> {
    const MOST_FOLDERS: usize = 8;
    let mut ends = vec![name.to_lowercase()];
    for folder in folders.rev().take(MOST_FOLDERS) {
        ends.push(format!("{}/{}", folder.as_ref().to_lowercase(), ends[ends.len() - 1]));
    }
    ends
}

/// Each of Unreal's templates has its own `IA_Move`, and a project may have several of them.
fn name_apart(assets: &mut [Asset], root: &Path) {
    // An action that shares its name with an animation keeps it.
    let identity = |asset: &Asset| {
        let is_input = asset.is_action() || asset.is_context();
        (asset.name.clone(), (!is_input).then(|| asset.class.clone()))
    };
    let mut counts: HashMap<_, usize> = HashMap::new();
    for asset in assets.iter() {
        *counts.entry(identity(asset)).or_default() += 1;
    }
    for asset in assets.iter_mut().filter(|asset| counts[&identity(asset)] > 1) {
        let inside = asset.path.strip_prefix(root).unwrap_or(&asset.path).with_extension("");
        let parts: Vec<_> = inside.iter().map(|part| part.to_string_lossy()).collect();
        asset.unique_name = parts.join("/");
    }
}
