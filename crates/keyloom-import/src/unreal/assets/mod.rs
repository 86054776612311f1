//! Enhanced Input: a folder of Input Mapping Contexts, and the actions and curves that they refer to.

mod catalog;
mod contexts;
mod curve;
mod cycles;
mod modifiers;
mod package;
mod properties;
mod reader;
mod triggers;

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::{Path, PathBuf};

use self::catalog::{Asset, Catalog};
use self::curve::Curve;
use self::modifiers::Chain;
pub use self::package::MAGIC;
use self::package::Reference;
use self::properties::Object;
use super::axis_config::AxisConfig;
use super::ini::Settings;
use crate::draft::{Action, Combine, Draft, Kind, Notes, Pattern, Trigger};
use crate::error::{Fault, ImportError};
use crate::{limits, source};

const VALUE_TYPES: [(&str, Kind); 4] =
    [("Boolean", Kind::Bool), ("Axis1D", Kind::Axis1D), ("Axis2D", Kind::Axis2D), ("Axis3D", Kind::Axis3D)];
const ACCUMULATIONS: [(&str, Combine); 2] =
    [("TakeHighestAbsoluteValue", Combine::Highest), ("Cumulative", Combine::Sum)];

/// `None` if no file holds a context or an action. `root` is their folder, or the only file.
pub fn translate(root: &Path, files: &[PathBuf]) -> Result<Option<Draft>, ImportError> {
    let catalog = Catalog::new(root, files)?;
    let inputs = || catalog.assets.iter().filter(|asset| asset.is_context() || asset.is_action());
    if inputs().next().is_none() {
        return Ok(None);
    }
    let mut importer = Importer::new(&catalog);
    importer.read_project_settings(root)?;
    let mut binding_count = 0;
    for asset in inputs().filter(|asset| asset.is_context()) {
        let context = read(asset, |object| importer.context(&asset.unique_name, object))?;
        binding_count += context.entries.values().map(|entry| entry.bindings.len()).sum::<usize>();
        limits::check_count(binding_count, limits::BINDINGS, "bindings").map_err(|fault| fault.in_file(root))?;
        importer.draft.contexts.push(context);
    }
    for asset in inputs().filter(|asset| asset.is_action()) {
        importer.declare(asset)?;
    }
    let mut draft = importer.finish(root)?;
    draft.preface.insert(0, format!("Imported from {} (Unreal's Enhanced Input).", source::file_name(root)));
    if inputs().any(|asset| asset.is_newer_than_known) {
        draft.notes.add("Some assets are from after Unreal 5.6. Any setting that is newer than that is left out.");
    }
    Ok(Some(draft))
}

/// What stops the reading of an asset: a fault in it, or in another that it refers to.
enum Failure {
    Here(Fault),
    Elsewhere(ImportError),
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Here(fault)
    }
}

impl From<ImportError> for Failure {
    fn from(error: ImportError) -> Self {
        Self::Elsewhere(error)
    }
}

fn read<T>(asset: &Asset, translate: impl FnOnce(&Object<'_>) -> Result<T, Failure>) -> Result<T, ImportError> {
    let package = asset.open().map_err(|fault| fault.in_file(&asset.path))?;
    package.asset().map_err(Failure::Here).and_then(|object| translate(&object)).map_err(|failure| match failure {
        Failure::Here(fault) => fault.in_file(&asset.path),
        Failure::Elsewhere(error) => error,
    })
}

struct Importer<'a> {
    catalog: &'a Catalog,
    axis_config: AxisConfig,
    draft: Draft,
    action_names: HashMap<Reference, String>,
    curves: HashMap<Reference, Option<Curve>>,
    /// Actions that are referred to, but have no file in the folder.
    missing: HashSet<String>,
    /// Actions whose triggers are still to be read. They name other actions, so reading them at once would recurse.
    unfinished: VecDeque<&'a Asset>,
    /// Combos that were on a mapping, with the action that each moves to.
    mapped_combos: Vec<(String, Trigger)>,
}

impl<'a> Importer<'a> {
    fn new(catalog: &'a Catalog) -> Self {
        Self {
            catalog,
            axis_config: AxisConfig::default(),
            draft: Draft::default(),
            action_names: HashMap::new(),
            curves: HashMap::new(),
            missing: HashSet::new(),
            unfinished: VecDeque::new(),
            mapped_combos: Vec::new(),
        }
    }

    /// A project's own folder also has the mouse's sensitivity.
    fn read_project_settings(&mut self, root: &Path) -> Result<(), ImportError> {
        let path = root.join("Config").join("DefaultInput.ini");
        if !path.is_file() {
            return Ok(());
        }
        let settings = source::read_text(&path).and_then(|text| Settings::parse(&text));
        let settings = settings.map_err(|fault| fault.in_file(&path))?;
        if !settings.actions.is_empty() || !settings.axes.is_empty() {
            self.draft.notes.left_out("the mappings in Config/DefaultInput.ini", "Import that file by itself.");
        }
        self.axis_config = settings.axis_config;
        Ok(())
    }

    /// Declares the action if this is the first that has been heard of it.
    fn action_name(&mut self, reference: &Reference) -> Result<String, ImportError> {
        if let Some(name) = self.action_names.get(reference) {
            return Ok(name.clone());
        }
        let name = if let Some(asset) = self.catalog.find(reference)? {
            self.declare(asset)?;
            asset.unique_name.clone()
        } else {
            self.declare_missing(&reference.name);
            reference.name.clone()
        };
        self.action_names.insert(reference.clone(), name.clone());
        Ok(name)
    }

    fn declare_missing(&mut self, name: &str) {
        if !self.draft.actions.contains_key(name) {
            let mut action = Action { combine: Combine::Highest, ..Action::default() };
            action.notes.add("Its asset was not found, so its type is a guess. Import a folder that also holds it.");
            self.draft.actions.insert(name.to_owned(), action);
            self.missing.insert(name.to_owned());
        }
    }

    fn declare(&mut self, asset: &'a Asset) -> Result<(), ImportError> {
        if !self.draft.actions.contains_key(&asset.unique_name) {
            let action = read(asset, |object| self.action(object))?;
            self.draft.actions.insert(asset.unique_name.clone(), action);
            self.unfinished.push_back(asset);
        }
        Ok(())
    }

    /// All but its triggers.
    fn action(&mut self, object: &Object<'_>) -> Result<Action, Failure> {
        limits::check_count(self.draft.actions.len() + 1, limits::ACTIONS, "actions")?;
        let kind = object.choice("ValueType", &VALUE_TYPES)?;
        let mut notes = Notes::default();
        let mut chain = Chain { modifiers: Vec::new(), axes: kind.axes(), kind, can_be_negative: true };
        self.add_modifiers(&object.objects("Modifiers")?, &mut chain, &mut notes)?;
        if object.flag("bReserveAllMappings", false)? {
            notes.left_out("Reserve All Mappings", "A higher context can hide this action's inputs.");
        }
        let settings = object.object("PlayerMappableKeySettings")?;
        let display_name = settings.map(|settings| settings.text("DisplayName")).transpose()?.flatten();
        Ok(Action {
            kind,
            combine: object.choice("AccumulationBehavior", &ACCUMULATIONS)?,
            modifiers: chain.modifiers,
            triggers: Vec::new(),
            shares_inputs: !object.flag("bConsumeInput", true)?,
            while_paused: object.flag("bTriggerWhenPaused", false)?,
            description: object.text("ActionDescription")?.or(display_name),
            notes,
        })
    }

    fn curve(&mut self, reference: &Reference) -> Result<Option<Curve>, ImportError> {
        if !self.curves.contains_key(reference) {
            let asset = self.catalog.find(reference)?.filter(|asset| asset.is_curve());
            let curve = asset.map(|asset| read(asset, |object| Ok(Curve::read(object)?))).transpose()?;
            self.curves.insert(reference.clone(), curve);
        }
        Ok(self.curves[reference].clone())
    }

    fn finish_actions(&mut self) -> Result<(), ImportError> {
        while let Some(asset) = self.unfinished.pop_front() {
            let mut notes = std::mem::take(&mut self.draft.actions[&asset.unique_name].notes);
            let triggers = read(asset, |object| self.triggers(object, &mut notes))?;
            let action = &mut self.draft.actions[&asset.unique_name];
            action.triggers = triggers;
            action.notes = notes;
        }
        Ok(())
    }

    fn finish(mut self, root: &Path) -> Result<Draft, ImportError> {
        self.finish_actions()?;
        let mut draft = self.draft;
        let entries = draft.contexts.iter().flat_map(|context| &context.entries);
        let bound: HashSet<_> = entries.filter(|(_, entry)| !entry.bindings.is_empty()).map(|(name, _)| name).collect();
        for (name, combo) in self.mapped_combos {
            let triggers = &mut draft.actions[&name].triggers;
            // The combo would otherwise be the only way to fire it.
            if bound.contains(&name) && triggers.iter().all(Trigger::is_gate) {
                triggers.push(Trigger::input(Pattern::Down, Trigger::DEFAULT_THRESHOLD));
            }
            if !triggers.contains(&combo) {
                triggers.push(combo);
            }
            limits::check_count(triggers.len(), limits::PARTS, "triggers")
                .map_err(|fault| fault.about(&name).in_file(root))?;
        }
        cycles::break_cycles(&mut draft);
        super::explain_keys(&mut draft);
        if draft.inputs().any(|input| input.control() == "mouse.motion") {
            draft
                .preface
                .push("The mouse's `scale` includes Unreal's own sensitivity, which is 0.07 by default.".into());
        }
        Ok(draft)
    }
}
