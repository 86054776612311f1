//! Writes `.uasset` files, in the layout of each version of the engine.

/// The file versions of Unreal 5.0 to 5.6.
pub const VERSIONS: [i32; 6] = [1004, 1008, 1009, 1012, 1013, 1017];

pub type Properties = Vec<(&'static str, Value)>;

#[derive(Clone)]
pub enum Value {
    Bool(bool),
    Int(i32),
    Float(f32),
    Double(f64),
    Name(&'static str),
    Enum(&'static str),
    Text(&'static str),
    Vector([f64; 3]),
    Structure(Properties),
    Structures(Vec<Properties>),
    /// Each has its interpolation, input, output and slope.
    CurveKeys(Vec<(u8, f32, f32, f32)>),
    /// Another asset, by its package's path.
    Asset(&'static str),
    Object(&'static str, Properties),
    Objects(Vec<(&'static str, Properties)>),
}

/// A package named `path`, with one asset in it.
pub fn package(version: i32, path: &str, class: &str, properties: &Properties) -> Vec<u8> {
    let mut writer = Writer { version, ..Writer::default() };
    let name = path.rsplit('/').next().unwrap();
    writer.export("MetaData", "PackageMetaData", 0, &vec![]);
    writer.export(class, name, 0, properties);
    writer.finish(path)
}

pub fn redirector(version: i32, path: &str, destination: &str) -> Vec<u8> {
    let mut writer = Writer { version, ..Writer::default() };
    writer.export("ObjectRedirector", path.rsplit('/').next().unwrap(), 0, &vec![]);
    let index = writer.asset(destination);
    writer.exports[0].1.extend(index.to_le_bytes());
    writer.finish(path)
}

#[derive(Default)]
struct Writer {
    version: i32,
    names: Vec<String>,
    imports: Vec<Vec<u8>>,
    /// The start of each one's entry, and its data.
    exports: Vec<(Vec<u8>, Vec<u8>)>,
}

fn ints(numbers: &[i32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn string(text: &str) -> Vec<u8> {
    if text.is_ascii() {
        return [ints(&[text.len() as i32 + 1]), text.into(), vec![0]].concat();
    }
    let units: Vec<_> = text.encode_utf16().chain([0]).collect();
    [ints(&[-(units.len() as i32)]), units.iter().flat_map(|unit| unit.to_le_bytes()).collect()].concat()
}

impl Writer {
    fn zeros_since(&self, version: i32, size: usize) -> Vec<u8> {
        vec![0; if self.version >= version { size } else { 0 }]
    }

    fn name(&mut self, text: &str) -> Vec<u8> {
        let numbered = text.rsplit_once('_').and_then(|(base, digits)| Some((base, digits.parse::<i32>().ok()? + 1)));
        let (base, number) = numbered.unwrap_or((text, 0));
        let index = self.names.iter().position(|known| known == base).unwrap_or(self.names.len());
        if index == self.names.len() {
            self.names.push(base.to_owned());
        }
        ints(&[index as i32, number])
    }

    fn import(&mut self, name: &str, outer: i32) -> i32 {
        let class = [self.name("/Script/CoreUObject"), self.name("Class")].concat();
        let entry = [class, ints(&[outer]), self.name(name), self.name("None"), ints(&[0])].concat();
        self.imports.push(entry);
        -(self.imports.len() as i32)
    }

    fn asset(&mut self, path: &str) -> i32 {
        let package = self.import(path, 0);
        self.import(path.rsplit('/').next().unwrap(), package)
    }

    fn export(&mut self, class: &str, name: &str, outer: i32, properties: &Properties) -> i32 {
        let data = [self.zeros_since(1011, 1), self.properties(properties), ints(&[0])].concat();
        let entry = [ints(&[self.import(class, 0), 0, 0, outer]), self.name(name), ints(&[0])].concat();
        self.exports.push((entry, data));
        self.exports.len() as i32
    }

    fn properties(&mut self, properties: &Properties) -> Vec<u8> {
        let tags: Vec<_> = properties.iter().flat_map(|(name, value)| self.property(name, value)).collect();
        [tags, self.name("None")].concat()
    }

    fn property(&mut self, name: &str, value: &Value) -> Vec<u8> {
        let (types, data): (&[&str], _) = match value {
            Value::Bool(_) => (&["BoolProperty"], vec![]),
            Value::Int(number) => (&["IntProperty"], ints(&[*number])),
            Value::Float(number) => (&["FloatProperty"], number.to_le_bytes().into()),
            Value::Double(number) => (&["DoubleProperty"], number.to_le_bytes().into()),
            Value::Name(text) => (&["NameProperty"], self.name(text)),
            Value::Enum(text) => (&["EnumProperty", "ESome"], self.name(&format!("ESome::{text}"))),
            Value::Text(text) => (&["TextProperty"], [vec![0; 5], string(""), string("key"), string(text)].concat()),
            Value::Vector(axes) => (&["StructProperty", "Vector"], axes.map(f64::to_le_bytes).concat()),
            Value::Structure(fields) => (&["StructProperty", "Some"], self.properties(fields)),
            Value::Structures(items) => {
                let bytes = items.iter().flat_map(|item| self.properties(item)).collect();
                (&["ArrayProperty", "StructProperty"], self.structures(name, items.len(), bytes))
            }
            Value::CurveKeys(keys) => {
                let key = |&(mode, input, output, slope): &(u8, f32, f32, f32)| {
                    [vec![mode, 0, 0], [input, output, slope, 0.0, slope, 0.0].map(f32::to_le_bytes).concat()].concat()
                };
                let bytes = keys.iter().flat_map(key).collect();
                (&["ArrayProperty", "StructProperty"], self.structures(name, keys.len(), bytes))
            }
            Value::Asset(path) => (&["ObjectProperty"], ints(&[self.asset(path)])),
            Value::Object(class, fields) => (&["ObjectProperty"], ints(&[self.export(class, class, 1, fields)])),
            Value::Objects(objects) => {
                let indices: Vec<_> =
                    objects.iter().map(|(class, fields)| self.export(class, class, 1, fields)).collect();
                (&["ArrayProperty", "ObjectProperty"], [ints(&[indices.len() as i32]), ints(&indices)].concat())
            }
        };
        self.tag(name, types, matches!(value, Value::Bool(true)), data)
    }

    fn structures(&mut self, name: &str, count: usize, bytes: Vec<u8>) -> Vec<u8> {
        let items =
            if self.version >= 1012 { bytes } else { self.tag(name, &["StructProperty", "Some"], false, bytes) };
        [ints(&[count as i32]), items].concat()
    }

    fn tag(&mut self, name: &str, types: &[&str], is_true: bool, data: Vec<u8>) -> Vec<u8> {
        let mut tag = [self.name(name), self.name(types[0])].concat();
        let inner = types.get(1).map(|inner| self.name(inner));
        if self.version >= 1012 {
            tag.extend(inner.map_or(ints(&[0]), |inner| [ints(&[1]), inner, ints(&[0])].concat()));
            tag.extend(ints(&[data.len() as i32]));
            tag.push(if is_true { 0x10 } else { 0 });
        } else {
            tag.extend(ints(&[data.len() as i32, 0]));
            tag.extend(inner.unwrap_or_default());
            match types[0] {
                "BoolProperty" => tag.push(is_true.into()),
                "StructProperty" => tag.extend([0; 16]),
                _ => {}
            }
            tag.push(0);
        }
        [tag, data].concat()
    }

    fn summary(&self, path: &str, [names, imports, exports, header_size]: [i32; 4]) -> Vec<u8> {
        let legacy_version = if self.version >= 1016 { -9 } else { -8 };
        let mut summary = [vec![0xc1, 0x83, 0x2a, 0x9e], ints(&[legacy_version, 864, 522, self.version, 0])].concat();
        let custom_versions = [ints(&[1]), vec![7; 20]].concat();
        if self.version >= 1016 {
            summary.extend([vec![9; 20], ints(&[header_size]), custom_versions].concat());
        } else {
            summary.extend([custom_versions, ints(&[header_size])].concat());
        }
        summary.extend([string(path), ints(&[0, self.names.len() as i32, names]), self.zeros_since(1008, 8)].concat());
        summary.extend(string("localization"));
        summary.extend(ints(&[0, 0, self.exports.len() as i32, exports, self.imports.len() as i32, imports]));
        summary
    }

    fn finish(self, path: &str) -> Vec<u8> {
        let names: Vec<_> = self.names.iter().flat_map(|name| [string(name), ints(&[0])].concat()).collect();
        let imports = self.imports.concat();
        let entry_end = vec![0; if self.version < 1005 { 64 } else { 52 } + self.zeros_since(1010, 16).len()];
        let names_at = self.summary(path, [0; 4]).len();
        let exports_at = names_at + names.len() + imports.len();
        let header_size = exports_at + self.exports.len() * (44 + entry_end.len());
        let offsets = [names_at, names_at + names.len(), exports_at, header_size].map(|offset| offset as i32);
        let mut file = [self.summary(path, offsets), names, imports].concat();
        let mut data_at = header_size;
        for (entry, data) in &self.exports {
            file.extend([entry, &ints(&[data.len() as i32, 0, data_at as i32, 0])[..], &entry_end].concat());
            data_at += data.len();
        }
        file.extend(self.exports.iter().flat_map(|(_, data)| data));
        file
    }
}
