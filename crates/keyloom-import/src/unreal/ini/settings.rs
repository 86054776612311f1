//! Reads the lines of `[/Script/Engine.InputSettings]`, each of which adds to a list, or takes from it.

use std::collections::HashMap;
use std::fmt::Debug;

use super::structure::{Structure, parse_flag};
use crate::error::Fault;
use crate::unreal::axis_config::{AxisConfig, AxisProperties};

pub const SECTION: &str = "[/Script/Engine.InputSettings]";
const PREFIXES: [char; 4] = ['+', '-', '.', '!'];

#[derive(Debug)]
pub struct KeyMapping {
    pub name: String,
    pub key: String,
    pub effect: Effect,
}

#[derive(Debug)]
pub enum Effect {
    /// With the modifier keys that must be held.
    Action(Vec<&'static str>),
    Axis {
        scale: f32,
    },
}

pub struct Settings {
    pub actions: Vec<KeyMapping>,
    pub axes: Vec<KeyMapping>,
    pub axis_config: AxisConfig,
    pub smooths_mouse: bool,
    pub scales_mouse_by_fov: bool,
    pub has_speech: bool,
    /// The first line with a mapping in another section, where the engine does not look.
    pub stray_line: Option<usize>,
}

/// A setting's name in lower case, without its prefix or index.
pub fn setting_name(line: &str) -> String {
    let line = line.trim_start().trim_start_matches(PREFIXES);
    line[..line.find(['=', '[']).unwrap_or(line.len())].trim().to_lowercase()
}

pub fn is_mapping(name: &str) -> bool {
    matches!(name, "actionmappings" | "axismappings")
}

impl Settings {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let mut actions = List::default();
        let mut axes = List::default();
        let mut axis_config = List::default();
        for (key, properties) in AxisProperties::ENGINE_DEFAULTS {
            axis_config.add((key.to_owned(), properties));
        }
        let mut flags = HashMap::new();
        let mut has_speech = false;
        let mut stray_line = None;
        // Lines pasted without their heading count too.
        let mut is_in_section = true;
        let mut line_start = 0;
        for (index, whole_line) in text.split_inclusive('\n').enumerate() {
            let line = Line { file: text, start: line_start, text: whole_line };
            line_start += whole_line.len();
            let trimmed = whole_line.trim();
            let name = setting_name(trimmed);
            match name.as_str() {
                _ if trimmed.starts_with('[') => is_in_section = line.is_heading_of_section()?,
                _ if !is_in_section => stray_line = stray_line.or(is_mapping(&name).then_some(index + 1)),
                "actionmappings" => line.edit(&mut actions, read_action)?,
                "axismappings" => line.edit(&mut axes, read_axis)?,
                "axisconfig" => line.edit(&mut axis_config, read_axis_config)?,
                "speechmappings" => has_speech = true,
                "benablemousesmoothing" | "benablefovscaling" => {
                    flags.insert(name, parse_flag(text[line.value_start()?..line_start].trim().trim_matches('"')));
                }
                _ if trimmed.starts_with('+') => _ = line.value_start()?,
                _ => {}
            }
        }
        let is_on = |name: &str| flags.get(name).copied().flatten().unwrap_or(true);
        Ok(Self {
            actions: actions.into_items().collect(),
            axes: axes.into_items().collect(),
            axis_config: axis_config.into_items().collect(),
            smooths_mouse: is_on("benablemousesmoothing"),
            scales_mouse_by_fov: is_on("benablefovscaling"),
            has_speech,
            stray_line,
        })
    }
}

struct Line<'a> {
    file: &'a str,
    start: usize,
    text: &'a str,
}

impl Line<'_> {
    fn expected_at_end(&self, what: &str) -> Fault {
        Fault::expected(what, self.file, self.start + self.text.trim_end_matches(['\r', '\n']).len())
    }

    fn is_heading_of_section(&self) -> Result<bool, Fault> {
        let close = self.text.find(']').ok_or_else(|| self.expected_at_end("`]`"))?;
        Ok(self.text[..=close].trim().eq_ignore_ascii_case(SECTION))
    }

    fn value_start(&self) -> Result<usize, Fault> {
        self.text.find('=').map(|equals| self.start + equals + 1).ok_or_else(|| self.expected_at_end("`=`"))
    }

    fn edit<T: Debug>(&self, list: &mut List<T>, read: fn(&Structure<'_>) -> Result<T, Fault>) -> Result<(), Fault> {
        let item = || read(&Structure::parse(self.file, self.value_start()?)?);
        match self.text.trim_start().chars().next() {
            Some('!') => *list = List::default(),
            Some('-') => list.remove(&item()?),
            Some('+') => list.add_if_absent(item()?),
            _ => list.add(item()?),
        }
        Ok(())
    }
}

fn key_of(fields: &Structure<'_>) -> String {
    fields.text("Key").or(fields.text("KeyName")).unwrap_or_default().to_owned()
}

fn read_action(fields: &Structure<'_>) -> Result<KeyMapping, Fault> {
    let mut held = Vec::new();
    // On a Mac, Unreal reports Cmd as Ctrl.
    for (flag, key) in [("bCtrl", "primary"), ("bCmd", "meta"), ("bShift", "shift"), ("bAlt", "alt")] {
        held.extend(fields.flag(flag)?.then_some(key));
    }
    Ok(KeyMapping {
        name: fields.required("ActionName")?.to_owned(),
        key: key_of(fields),
        effect: Effect::Action(held),
    })
}

fn read_axis(fields: &Structure<'_>) -> Result<KeyMapping, Fault> {
    let effect = Effect::Axis { scale: fields.number("Scale", 1.0)? };
    Ok(KeyMapping { name: fields.required("AxisName")?.to_owned(), key: key_of(fields), effect })
}

fn read_axis_config(fields: &Structure<'_>) -> Result<(String, AxisProperties), Fault> {
    let properties = AxisProperties {
        dead_zone: fields.number("DeadZone", 0.2)?,
        exponent: fields.number("Exponent", 1.0)?,
        sensitivity: fields.number("Sensitivity", 1.0)?,
        is_inverted: fields.flag("bInvert")?,
    };
    Ok((fields.required("AxisKeyName")?.to_lowercase(), properties))
}

/// A list in which equal items are found at once, so that a long file takes no longer than its length.
struct List<T> {
    items: Vec<Option<T>>,
    places: HashMap<String, Vec<usize>>,
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self { items: Vec::new(), places: HashMap::new() }
    }
}

impl<T: Debug> List<T> {
    /// Unreal's names are equal in any case.
    fn identity(item: &T) -> String {
        format!("{item:?}").to_lowercase()
    }

    fn add(&mut self, item: T) {
        self.places.entry(Self::identity(&item)).or_default().push(self.items.len());
        self.items.push(Some(item));
    }

    fn add_if_absent(&mut self, item: T) {
        if self.places.get(&Self::identity(&item)).is_none_or(Vec::is_empty) {
            self.add(item);
        }
    }

    fn remove(&mut self, item: &T) {
        if let Some(place) = self.places.get_mut(&Self::identity(item)).and_then(Vec::pop) {
            self.items[place] = None;
        }
    }

    fn into_items(self) -> impl Iterator<Item = T> {
        self.items.into_iter().flatten()
    }
}
