//! The header of a `.uasset`: its versions, names, imports and exports.

use std::borrow::Cow;

use super::reader::Reader;
use crate::error::Fault;
use crate::source::refuse_lfs_pointer;

pub const MAGIC: [u8; 4] = [0xc1, 0x83, 0x2a, 0x9e];

/// The UE5 file versions at which the layout changed.
pub mod version {
    pub const OPTIONAL_RESOURCES: i32 = 1003;
    pub const NO_EXPORT_GUID: i32 = 1005;
    pub const INHERITED_EXPORTS: i32 = 1006;
    pub const SOFT_PATH_LIST: i32 = 1008;
    pub const SCRIPT_OFFSETS: i32 = 1010;
    pub const TAG_EXTENSIONS: i32 = 1011;
    pub const COMPLETE_TYPE_NAMES: i32 = 1012;
    pub const SAVED_HASH: i32 = 1016;
    /// Unreal 5.6.
    pub const LATEST_KNOWN: i32 = 1017;
}

/// The UE4 file version of Unreal 4.26, which was the first with Enhanced Input.
const FIRST_UE4_VERSION: i32 = 522;
/// `PKG_Cooked` and `PKG_FilterEditorOnly`.
const COOKED_FLAGS: i32 = 0x200 | i32::MIN;
const LONGEST_NAME: usize = 1024;

#[derive(Clone, Copy)]
struct Table {
    count: usize,
    offset: usize,
}

impl Table {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        Ok(Self { count: reader.size()?, offset: reader.size()? })
    }

    /// Nothing is set aside for `count`, which may be a lie.
    fn items<T>(self, file: &[u8], read: impl Fn(&mut Reader<'_>) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
        let mut reader = Reader::new(file);
        reader.skip(self.offset)?;
        (0..self.count).map(|_| read(&mut reader)).collect()
    }
}

/// The first few hundred bytes, which say where the rest is.
pub struct Summary {
    version: i32,
    pub header_size: usize,
    names: Table,
    exports: Table,
    imports: Table,
}

impl Summary {
    /// `None` for a package from before Enhanced Input.
    pub fn read(start: &[u8]) -> Result<Option<Self>, Fault> {
        refuse_lfs_pointer(start)?;
        let cooked =
            || Fault::new("this package is cooked; import the editor's own, from the project's Content folder");
        let mut reader = Reader::new(start);
        if reader.i32()?.to_le_bytes() != MAGIC {
            return Err(Fault::new("this is not an Unreal package, or it is a cooked one").at_byte(0));
        }
        let legacy_version = reader.i32()?;
        match legacy_version {
            -6..=-1 => return Ok(None),
            -9..=-7 => reader.skip(4)?,
            _ => return Err(Fault::new(format!("unknown package format {legacy_version}")).at_byte(4)),
        }
        let ue4_version = reader.i32()?;
        let version = if legacy_version <= -8 { reader.i32()? } else { 0 };
        if ue4_version == 0 && version == 0 {
            return Err(cooked());
        }
        if ue4_version < FIRST_UE4_VERSION && version == 0 {
            return Ok(None);
        }
        let _licensee_version = reader.i32()?;
        let mut header_size = 0;
        if version >= version::SAVED_HASH {
            reader.skip(20)?;
            header_size = reader.size()?;
        }
        let custom_version_count = reader.size()?;
        reader.skip(custom_version_count.saturating_mul(20))?;
        if version < version::SAVED_HASH {
            header_size = reader.size()?;
        }
        let _package_name = reader.string()?;
        if reader.i32()? & COOKED_FLAGS != 0 {
            return Err(cooked());
        }
        let names = Table::read(&mut reader)?;
        if version >= version::SOFT_PATH_LIST {
            let _soft_paths = Table::read(&mut reader)?;
        }
        let _localization_id = reader.string()?;
        let _gatherable_text = Table::read(&mut reader)?;
        let exports = Table::read(&mut reader)?;
        let imports = Table::read(&mut reader)?;
        Ok(Some(Self { version, header_size, names, exports, imports }))
    }
}

/// An index into the package's names, and a number that may follow it.
#[derive(Clone, Copy)]
pub struct Name {
    index: usize,
    number: usize,
}

/// An object in another package.
pub struct Import {
    outer: i32,
    name: Name,
}

/// An object in this one.
pub struct Export {
    class: i32,
    outer: i32,
    pub name: Name,
    size: usize,
    offset: usize,
}

impl Export {
    pub fn data<'a>(&self, file: &'a [u8]) -> Result<Reader<'a>, Fault> {
        let mut reader = Reader::new(file);
        reader.skip(self.offset)?;
        reader.take(self.size)
    }
}

/// An asset that is referred to from another.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Reference {
    /// Such as `/Game/Input/IA_Jump`.
    pub package: String,
    pub name: String,
}

pub struct Header {
    pub version: i32,
    names: Vec<String>,
    imports: Vec<Import>,
    exports: Vec<Export>,
}

impl Header {
    pub fn read(summary: &Summary, file: &[u8]) -> Result<Self, Fault> {
        let names = summary.names.items(file, read_name_entry)?;
        let mut header = Self { version: summary.version, names, imports: Vec::new(), exports: Vec::new() };
        header.imports = summary.imports.items(file, |reader| header.read_import(reader))?;
        header.exports = summary.exports.items(file, |reader| header.read_export(reader))?;
        Ok(header)
    }

    fn read_import(&self, reader: &mut Reader<'_>) -> Result<Import, Fault> {
        let _class_package = self.read_name(reader)?;
        let _class = self.read_name(reader)?;
        let import = Import { outer: reader.i32()?, name: self.read_name(reader)? };
        // Its package's name, and whether it is optional.
        reader.skip(8 + self.since(version::OPTIONAL_RESOURCES, 4))?;
        Ok(import)
    }

    fn read_export(&self, reader: &mut Reader<'_>) -> Result<Export, Fault> {
        let start = *reader;
        let class = reader.i32()?;
        if class < 0 && self.import(class).is_none() {
            return Err(start.corrupt("an object's class is not in the package"));
        }
        // Its parent class and its template.
        reader.skip(8)?;
        let outer = reader.i32()?;
        let name = self.read_name(reader)?;
        let _object_flags = reader.i32()?;
        let export = Export { class, outer, name, size: reader.long_size()?, offset: reader.long_size()? };
        // Six flags and five counts of dependencies, and then what the versions have added and taken away.
        reader.skip(11 * 4)?;
        reader.skip(16 - self.since(version::NO_EXPORT_GUID, 16))?;
        reader.skip(self.since(version::OPTIONAL_RESOURCES, 4) + self.since(version::INHERITED_EXPORTS, 4))?;
        reader.skip(self.since(version::SCRIPT_OFFSETS, 16))?;
        Ok(export)
    }

    fn since(&self, version: i32, size: usize) -> usize {
        if self.version >= version { size } else { 0 }
    }

    pub fn read_name(&self, reader: &mut Reader<'_>) -> Result<Name, Fault> {
        let start = *reader;
        let name = Name { index: reader.size()?, number: reader.size()? };
        if name.index < self.names.len() { Ok(name) } else { Err(start.corrupt("a name is not in the package")) }
    }

    /// Unreal keeps `IA_Slot_1` as `IA_Slot` and 2.
    pub fn text(&self, name: Name) -> Cow<'_, str> {
        let base = &self.names[name.index];
        if name.number == 0 { base.into() } else { format!("{base}_{}", name.number - 1).into() }
    }

    /// An object index counts imports down from -1, and exports up from 1.
    fn import(&self, index: i32) -> Option<&Import> {
        self.imports.get(usize::try_from(-1 - index).ok()?)
    }

    pub fn export(&self, index: i32) -> Option<&Export> {
        self.exports.get(usize::try_from(index).ok()?.checked_sub(1)?)
    }

    pub fn reference(&self, index: i32) -> Option<Reference> {
        let import = self.import(index)?;
        let package = self.import(import.outer).map(|package| self.text(package.name)).unwrap_or_default();
        Some(Reference { package: package.into_owned(), name: self.text(import.name).into_owned() })
    }

    pub fn class_of(&self, export: &Export) -> Cow<'_, str> {
        let name = self.import(export.class).map(|class| class.name);
        name.or(self.export(export.class).map(|class| class.name)).map(|name| self.text(name)).unwrap_or_default()
    }

    /// The object that the package is named after.
    pub fn asset(&self) -> Option<&Export> {
        self.exports.iter().find(|export| export.outer == 0 && self.class_of(export) != "MetaData")
    }
}

fn read_name_entry(reader: &mut Reader<'_>) -> Result<String, Fault> {
    let start = *reader;
    let name = reader.string()?;
    let _hashes = reader.i32()?;
    if name.chars().count() <= LONGEST_NAME { Ok(name) } else { Err(start.corrupt("a name is too long")) }
}
