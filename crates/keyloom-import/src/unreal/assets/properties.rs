//! An object's tagged properties. Each tag has its value's size, so only the values that are asked for are decoded.

use std::borrow::Cow;
use std::cell::Cell;

use super::package::{Export, Header, Reference, version};
use super::reader::Reader;
use crate::draft::Vector;
use crate::error::Fault;
use crate::limits;

const HAS_ARRAY_INDEX: u8 = 0x01;
const HAS_GUID: u8 = 0x02;
const HAS_EXTENSIONS: u8 = 0x04;
const IS_TRUE: u8 = 0x10;
const IS_OVERRIDABLE: u8 = 0x02;

/// A whole `.uasset`, in memory.
pub struct Package {
    header: Header,
    file: Vec<u8>,
    /// How many more bytes of objects may be read. Without it, a small file could list one large object many times.
    allowance: Cell<usize>,
}

impl Package {
    pub fn new(header: Header, file: Vec<u8>) -> Self {
        Self { header, allowance: Cell::new(4 * file.len()), file }
    }

    pub fn asset(&self) -> Result<Object<'_>, Fault> {
        self.object(self.asset_export()?)
    }

    fn asset_export(&self) -> Result<&Export, Fault> {
        self.header.asset().ok_or_else(|| Fault::new("the package holds no asset"))
    }

    /// Where an `ObjectRedirector` leads, which is the last thing in it.
    pub fn destination(&self) -> Result<Option<Reference>, Fault> {
        let mut reader = self.asset_export()?.data(&self.file)?;
        reader.skip(reader.remaining().saturating_sub(4))?;
        Ok(self.header.reference(reader.i32()?))
    }

    fn object(&self, export: &Export) -> Result<Object<'_>, Fault> {
        let mut reader = export.data(&self.file)?;
        let allowance = self.allowance.get().checked_sub(reader.remaining());
        self.allowance.set(allowance.ok_or_else(|| reader.corrupt("an object is listed over and over"))?);
        if self.header.version >= version::TAG_EXTENSIONS && reader.u8()? & IS_OVERRIDABLE != 0 {
            let _operation = reader.u8()?;
        }
        Ok(Object { class: self.header.class_of(export), ..self.structure(&mut reader)? })
    }

    fn structure<'a>(&'a self, reader: &mut Reader<'a>) -> Result<Object<'a>, Fault> {
        let mut tags = Vec::new();
        while let Some(tag) = self.tag(reader)? {
            tags.push(tag);
        }
        Ok(Object { package: self, class: Cow::default(), tags })
    }

    fn name(&self, reader: &mut Reader<'_>) -> Result<Cow<'_, str>, Fault> {
        Ok(self.header.text(self.header.read_name(reader)?))
    }

    /// `None` at the end of a list of them.
    fn tag<'a>(&'a self, reader: &mut Reader<'a>) -> Result<Option<Tag<'a>>, Fault> {
        let name = self.name(reader)?;
        if name.eq_ignore_ascii_case("None") {
            return Ok(None);
        }
        let type_name = self.name(reader)?;
        let (size, is_true) = if self.header.version >= version::COMPLETE_TYPE_NAMES {
            new_tag_details(reader)?
        } else {
            self.old_tag_details(&type_name, reader)?
        };
        Ok(Some(Tag { name, type_name, is_true, value: reader.take(size)? }))
    }

    fn old_tag_details(&self, type_name: &str, reader: &mut Reader<'_>) -> Result<(usize, bool), Fault> {
        let size = reader.size()?;
        let _array_index = reader.i32()?;
        let is_true = type_name == "BoolProperty" && reader.u8()? != 0;
        // The names of the types inside it, and a structure's GUID.
        reader.skip(match type_name {
            "StructProperty" => 8 + 16,
            "MapProperty" => 2 * 8,
            "ByteProperty" | "EnumProperty" | "ArrayProperty" | "SetProperty" | "OptionalProperty" => 8,
            _ => 0,
        })?;
        if reader.u8()? != 0 {
            reader.skip(16)?;
        }
        if self.header.version >= version::TAG_EXTENSIONS {
            skip_extensions(reader)?;
        }
        Ok((size, is_true))
    }
}

fn new_tag_details(reader: &mut Reader<'_>) -> Result<(usize, bool), Fault> {
    // The type is a tree: each name is followed by its number of children.
    let mut unread_types = reader.size()?;
    while unread_types > 0 {
        reader.skip(8)?;
        unread_types = (unread_types - 1).saturating_add(reader.size()?);
    }
    let size = reader.size()?;
    let flags = reader.u8()?;
    if flags & HAS_ARRAY_INDEX != 0 {
        reader.skip(4)?;
    }
    if flags & HAS_GUID != 0 {
        reader.skip(16)?;
    }
    if flags & HAS_EXTENSIONS != 0 {
        skip_extensions(reader)?;
    }
    Ok((size, flags & IS_TRUE != 0))
}

fn skip_extensions(reader: &mut Reader<'_>) -> Result<(), Fault> {
    if reader.u8()? & IS_OVERRIDABLE != 0 { reader.skip(5) } else { Ok(()) }
}

struct Tag<'a> {
    name: Cow<'a, str>,
    type_name: Cow<'a, str>,
    is_true: bool,
    value: Reader<'a>,
}

/// An object or a structure. A property at its default is not stored.
pub struct Object<'a> {
    package: &'a Package,
    /// Empty for a structure.
    pub class: Cow<'a, str>,
    tags: Vec<Tag<'a>>,
}

impl<'a> Object<'a> {
    fn tag(&self, name: &str, types: &[&str]) -> Result<Option<&Tag<'a>>, Fault> {
        match self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name)) {
            Some(tag) if !types.contains(&&*tag.type_name) => {
                Err(tag.value.corrupt(&format!("`{name}` is not a {}", types[0])))
            }
            found => Ok(found),
        }
    }

    fn value(&self, name: &str, types: &[&str]) -> Result<Option<Reader<'a>>, Fault> {
        Ok(self.tag(name, types)?.map(|tag| tag.value))
    }

    pub fn has(&self, name: &str) -> bool {
        self.tags.iter().any(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    pub fn flag(&self, name: &str, default: bool) -> Result<bool, Fault> {
        Ok(self.tag(name, &["BoolProperty"])?.map_or(default, |tag| tag.is_true))
    }

    pub fn number(&self, name: &str, default: f32) -> Result<f32, Fault> {
        let Some(tag) = self.tag(name, &["FloatProperty", "DoubleProperty", "IntProperty", "ByteProperty"])? else {
            return Ok(default);
        };
        let mut value = tag.value;
        let number = match &*tag.type_name {
            "FloatProperty" => value.f32()?,
            "DoubleProperty" => value.f64()? as f32,
            "IntProperty" => value.i32()? as f32,
            _ => f32::from(value.u8()?),
        };
        if number.is_finite() { Ok(number) } else { Err(tag.value.corrupt(&format!("`{name}` is not a number"))) }
    }

    /// Unreal 5 stores doubles, and Unreal 4 floats.
    pub fn vector(&self, name: &str, default: Vector) -> Result<Vector, Fault> {
        let Some(mut value) = self.value(name, &["StructProperty"])? else { return Ok(default) };
        let has_floats = value.remaining() == 3 * 4;
        let mut axis = || if has_floats { value.f32() } else { value.f64().map(|double| double as f32) };
        Ok([axis()?, axis()?, axis()?])
    }

    pub fn name(&self, name: &str) -> Result<Option<String>, Fault> {
        let Some(mut value) = self.value(name, &["NameProperty"])? else { return Ok(None) };
        Ok(Some(self.package.name(&mut value)?.into_owned()).filter(|name| name != "None"))
    }

    /// An enum's value, from a table of their names. The first is the default.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<T, Fault> {
        let Some(start) = self.value(name, &["EnumProperty", "ByteProperty"])? else { return Ok(choices[0].1) };
        let full_name = self.package.name(&mut { start })?;
        let choice = crate::text::look_up(choices, full_name.rsplit("::").next().unwrap_or_default());
        choice.ok_or_else(|| start.corrupt(&format!("`{name}` has the unknown value `{full_name}`")))
    }

    /// Text in its first language. Text that lives in a string table gives `None`.
    pub fn text(&self, name: &str) -> Result<Option<String>, Fault> {
        const NOT_LOCALIZED: u8 = 0xff;
        const LOCALIZED: u8 = 0;
        let Some(mut value) = self.value(name, &["TextProperty"])? else { return Ok(None) };
        let _flags = value.i32()?;
        match value.u8()? {
            NOT_LOCALIZED if value.i32()? != 0 => {}
            LOCALIZED => {
                let _namespace = value.string()?;
                let _key = value.string()?;
            }
            _ => return Ok(None),
        }
        Ok(Some(value.string()?).filter(|text| !text.is_empty()))
    }

    pub fn structure(&self, name: &str) -> Result<Option<Self>, Fault> {
        self.value(name, &["StructProperty"])?.map(|mut value| self.package.structure(&mut value)).transpose()
    }

    /// The length and the bytes of an array of structures.
    pub fn packed_structures(&self, name: &str) -> Result<Option<(usize, Reader<'a>)>, Fault> {
        let Some(mut value) = self.value(name, &["ArrayProperty"])? else { return Ok(None) };
        let count = value.size()?;
        if count == 0 || self.package.header.version >= version::COMPLETE_TYPE_NAMES {
            return Ok(Some((count, value)));
        }
        // Older arrays wrap their items in one more tag.
        let inner = self.package.tag(&mut value)?.ok_or_else(|| value.corrupt("an array has no type"))?;
        Ok(Some((count, inner.value)))
    }

    pub fn structures(&self, name: &str, limit: usize) -> Result<Vec<Self>, Fault> {
        let Some((count, mut items)) = self.packed_structures(name)? else { return Ok(Vec::new()) };
        check_length(name, count, limit)?;
        (0..count).map(|_| self.package.structure(&mut items)).collect()
    }

    /// An asset in another package. `None` is an empty slot.
    pub fn reference(&self, name: &str) -> Result<Option<Reference>, Fault> {
        let Some(mut value) = self.value(name, &["ObjectProperty"])? else { return Ok(None) };
        self.read_reference(&mut value)
    }

    pub fn references(&self, name: &str) -> Result<Vec<Reference>, Fault> {
        self.array(name, limits::PARTS, Self::read_reference)
    }

    /// An object in this package.
    pub fn object(&self, name: &str) -> Result<Option<Self>, Fault> {
        let Some(mut value) = self.value(name, &["ObjectProperty"])? else { return Ok(None) };
        self.read_object(&mut value)
    }

    pub fn objects(&self, name: &str) -> Result<Vec<Self>, Fault> {
        self.array(name, limits::LIST_ITEMS, Self::read_object)
    }

    fn array<T>(
        &self,
        name: &str,
        limit: usize,
        read: fn(&Self, &mut Reader<'a>) -> Result<Option<T>, Fault>,
    ) -> Result<Vec<T>, Fault> {
        let Some(mut value) = self.value(name, &["ArrayProperty"])? else { return Ok(Vec::new()) };
        let count = value.size()?;
        check_length(name, count, limit)?;
        (0..count).filter_map(|_| read(self, &mut value).transpose()).collect()
    }

    fn read_reference(&self, reader: &mut Reader<'a>) -> Result<Option<Reference>, Fault> {
        let start = *reader;
        let header = &self.package.header;
        let index = reader.i32()?;
        let own = header.export(index).map(|export| header.text(export.name).into_owned());
        let reference = header.reference(index).or(own.map(|name| Reference { package: String::new(), name }));
        if reference.is_none() && index != 0 {
            Err(start.corrupt("an object is not in the package"))
        } else {
            Ok(reference)
        }
    }

    fn read_object(&self, reader: &mut Reader<'a>) -> Result<Option<Self>, Fault> {
        let start = *reader;
        let index = reader.i32()?;
        if index == 0 {
            return Ok(None);
        }
        let export =
            self.package.header.export(index).ok_or_else(|| start.corrupt("an object is not in the package"))?;
        self.package.object(export).map(Some)
    }
}

fn check_length(name: &str, count: usize, limit: usize) -> Result<(), Fault> {
    limits::check_count(count, limit, &format!("items in `{name}`"))
}
