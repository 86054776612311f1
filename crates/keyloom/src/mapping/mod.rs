//! A loaded mapping, and the ways to make one.

mod builder;
mod info;
mod spec;
#[cfg(feature = "watch")]
mod watch;

use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use serde::de::DeserializeOwned;
use toml::de::DeValue;

pub use builder::MappingBuilder;
pub use info::{ActionInfo, BindingInfo, ContextInfo};
pub use spec::{ActionSpec, BindingSpec, ContextSpec, Modifier, Parameter, Trigger};
#[cfg(feature = "watch")]
pub use watch::Watcher;

use crate::base::handle::{Action, AnyAction, Context, NameTable, check_family};
use crate::base::value::ActionValue;
use crate::definition::{Definition, deserialize, write_mapping};
use crate::device::{CustomInput, CustomInputKind, InputName, TouchArea};
use crate::program::Program;
use crate::text::{Diagnostic, LoadError, LookupError, Problem};

/// Actions, contexts and bindings, checked and compiled. It never changes, and a clone is cheap.
///
/// Load it once, look up a handle for each action, and make an [`Input`](crate::Input) from it for each player. The
/// [front page](crate#the-mapping-file) describes the file.
///
/// ```
/// use keyloom::{DeviceEvent, Input, Mapping, PadButton};
/// use std::time::Duration;
///
/// let map = Mapping::from_toml(r#"
///     [actions]
///     jump = "bool"
///
///     [contexts.game]
///     active = true
///     bindings.jump = ["space", "pad.south"]
/// "#)?;
/// let jump = map.action::<bool>("jump")?;
/// let mut input = Input::new(&map);
///
/// input.handle(DeviceEvent::press(PadButton::South));
/// input.update(Duration::from_millis(16));
/// assert!(input.fired(jump));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Mapping(Arc<Loaded>);

struct Loaded {
    program: Arc<Program>,
    warnings: Vec<Diagnostic>,
    recipe: MappingBuilder,
    /// What each of the recipe's layers said when it was read.
    texts: Vec<Arc<str>>,
    family: Arc<Family>,
}

/// What a mapping shares with all of its reloads.
struct Family {
    id: u32,
    names: Mutex<Arc<NameTable>>,
}

impl Mapping {
    /// Loads a mapping from the text of a file.
    ///
    /// ```
    /// # use keyloom::Mapping;
    /// let error = Mapping::from_toml(r#"
    ///     actions.jump = "bool"
    ///     contexts.game = { active = true, bindings.jump = "spcae" }
    /// "#).unwrap_err();
    /// assert!(error.to_string().contains("did you mean `space`?"));
    /// ```
    ///
    /// # Errors
    ///
    /// If the text has mistakes or is beyond a limit. The error displays each mistake at its line, so print it with
    /// `{}`. What is only doubtful loads, and is in [`warnings`](Self::warnings).
    pub fn from_toml(text: &str) -> Result<Self, LoadError> {
        Self::builder().toml(builder::UNNAMED, text).build()
    }

    /// Loads a mapping from a file.
    ///
    /// ```
    /// # use keyloom::Mapping;
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("controls.toml");
    /// std::fs::write(&path, "actions.jump = 'bool'")?;
    /// let map = Mapping::from_file(&path)?;
    /// assert_eq!(map.actions().len(), 1);
    ///
    /// std::fs::write(&path, "actions = { jump = 'bool', crouch = 'bool' }")?;
    /// assert_eq!(map.reload()?.actions().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the file cannot be read, and as for [`from_toml`](Self::from_toml).
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        Self::builder().file(path).build()
    }

    /// Starts a mapping that has several files, parts written in code, or custom modifiers, triggers or inputs.
    pub fn builder() -> MappingBuilder {
        MappingBuilder::default()
    }

    /// Loads it again, reading its files anew. Handles work with both the old and the new mapping; pass the new one to
    /// [`Input::reload`](crate::Input::reload).
    ///
    /// # Errors
    ///
    /// If an action has changed its type, and as for [`MappingBuilder::build`]. This mapping stays usable.
    pub fn reload(&self) -> Result<Self, LoadError> {
        self.reload_from(self.0.recipe.clone())
    }

    /// Like [`reload`](Self::reload), with this text in place of all its layers. What was registered stays so.
    ///
    /// # Errors
    ///
    /// As for [`reload`](Self::reload).
    pub fn reload_toml(&self, text: &str) -> Result<Self, LoadError> {
        self.reload_from(self.0.recipe.without_layers().toml(builder::UNNAMED, text))
    }

    /// Like [`reload`](Self::reload), from another builder: for a mod that is switched on while the game runs.
    ///
    /// # Errors
    ///
    /// As for [`reload`](Self::reload).
    pub fn reload_from(&self, builder: MappingBuilder) -> Result<Self, LoadError> {
        builder.build_in(self.0.family.clone())
    }

    /// The handle to an action. A wrong name or type fails here, once.
    ///
    /// ```
    /// # use keyloom::Mapping;
    /// let map = Mapping::from_toml("actions.move = 'axis2d'")?;
    /// let walk = map.action::<[f32; 2]>("move")?;
    /// assert_eq!(map.action_name(walk), "move");
    ///
    /// let error = map.action::<bool>("move").unwrap_err();
    /// assert!(error.to_string().contains("ask for `action::<[f32; 2]>`"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no action has this name, or `T` is not its type: `bool` for `"bool"`, `f32` for `"axis1d"`, `[f32; 2]` for
    /// `"axis2d"` and `[f32; 3]` for `"axis3d"`.
    pub fn action<T: ActionValue>(&self, name: &str) -> Result<Action<T>, LookupError> {
        let action = self.action_info(name)?;
        if action.kind() != T::KIND {
            let problem = Problem::new(format!("the action `{name}` is {}, not {}", action.kind(), T::KIND));
            return Err(LookupError(problem.help(format!("ask for `action::<{}>`", action.kind().rust_type()))));
        }
        Ok(Action::new(action.handle()))
    }

    /// An action by name, whatever its type.
    ///
    /// # Errors
    ///
    /// If no action has this name.
    pub fn action_info(&self, name: &str) -> Result<ActionInfo<'_>, LookupError> {
        let def = self.def();
        let unknown = || LookupError(Problem::unknown("action", name, def.action_names()));
        def.action_named(name).map(|def| ActionInfo { mapping: self, def }).ok_or_else(unknown)
    }

    /// The handle to a context.
    ///
    /// # Errors
    ///
    /// If no context has this name.
    pub fn context(&self, name: &str) -> Result<Context, LookupError> {
        let def = self.def();
        let unknown = || LookupError(Problem::unknown("context", name, def.context_names()));
        def.context_named(name).map(|context| Context { family: self.family(), id: context.id }).ok_or_else(unknown)
    }

    /// The handle with which a game sends the values of one of its own inputs.
    ///
    /// # Errors
    ///
    /// If no input was [registered](MappingBuilder::input) under this name.
    pub fn custom_input(&self, name: &str) -> Result<CustomInput, LookupError> {
        let inputs = &self.def().inputs.customs;
        let unknown = || LookupError(Problem::unknown("custom input", name, inputs.iter().map(|input| &*input.name)));
        let input = inputs.iter().find(|input| input.name == name).ok_or_else(unknown)?;
        Ok(CustomInput { family: self.family(), id: input.id })
    }

    /// What `[inputs]` says about one of the game's own inputs, as the type given to
    /// [`MappingBuilder::input_with_settings`]. It is `None` if the files say nothing, or for another type.
    pub fn input_settings<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let (_, settings) = self.def().input_settings.iter().find(|(known, _)| known == name)?;
        deserialize(DeValue::parse(settings).ok()?).ok()
    }

    /// Parses an input's name, which may be one of the game's own, or a touch area.
    ///
    /// # Errors
    ///
    /// If the text names no input, or is a shortcut that a mapping could not bind.
    pub fn input_name(&self, name: &str) -> Result<InputName, LookupError> {
        InputName::parse(name, &self.def().inputs).map_err(|problem| LookupError(problem()))
    }

    /// The actions, in file order.
    ///
    /// ```
    /// # use keyloom::Mapping;
    /// let map = Mapping::from_toml("actions = { move = 'axis2d', jump = 'bool' }")?;
    /// let names: Vec<_> = map.actions().map(|action| action.name()).collect();
    /// assert_eq!(names, ["move", "jump"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn actions(&self) -> impl ExactSizeIterator<Item = ActionInfo<'_>> {
        self.def().actions.iter().map(|def| ActionInfo { mapping: self, def })
    }

    /// The contexts, in file order.
    pub fn contexts(&self) -> impl ExactSizeIterator<Item = ContextInfo<'_>> {
        self.def().contexts.iter().map(|def| ContextInfo { mapping: self, def })
    }

    /// The areas of `[touch]`, in file order.
    pub fn touch_areas(&self) -> &[TouchArea] {
        &self.def().inputs.areas
    }

    /// An action's name. It is empty for one that only a later reload has.
    ///
    /// # Panics
    ///
    /// If the action comes from an unrelated mapping.
    #[track_caller]
    pub fn action_name(&self, action: impl Into<AnyAction>) -> &str {
        let action = action.into();
        check_family(action.family, self.family());
        self.def().action_name(action.id)
    }

    /// A context's name. It is empty for one that only a later reload has.
    ///
    /// # Panics
    ///
    /// If the context comes from an unrelated mapping.
    #[track_caller]
    pub fn context_name(&self, context: Context) -> &str {
        check_family(context.family, self.family());
        self.def().context_name(context.id)
    }

    /// What is legal but surely unmeant.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.0.warnings
    }

    /// The whole mapping as one file, which loads to the same thing. Comments are not kept.
    pub fn to_toml(&self) -> String {
        write_mapping(self.def())
    }

    /// `other` as a reload of this mapping, so that this one's handles fit it.
    pub(crate) fn adopt(&self, other: &Self) -> Result<Self, LoadError> {
        if other.family() == self.family() {
            return Ok(other.clone());
        }
        other.0.recipe.clone().build_from(other.0.texts.clone(), self.0.family.clone())
    }

    /// Whether an unregistered dotted name gets a stand-in.
    pub(crate) fn assumes_input(&self, name: &str) -> bool {
        self.0.recipe.registry().assumes_input(name)
    }

    pub(crate) fn assumes_inputs(&self) -> bool {
        self.0.recipe.registry().assumes_inputs
    }

    /// A reload in which the stand-ins for these inputs are of these kinds.
    pub(crate) fn with_stand_ins(&self, inputs: &[(String, CustomInputKind)]) -> Result<Self, LoadError> {
        let recipe = self.0.recipe.clone().stand_ins(inputs);
        recipe.build_from(self.0.texts.clone(), self.0.family.clone())
    }

    /// The names of this mapping and of all its reloads, also later ones.
    pub(crate) fn family_names(&self) -> Arc<NameTable> {
        self.0.family.names.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Whether both are one load.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub(crate) fn def(&self) -> &Definition {
        &self.0.program.def
    }

    pub(crate) fn program(&self) -> &Arc<Program> {
        &self.0.program
    }

    pub(crate) fn family(&self) -> u32 {
        self.0.family.id
    }
}

impl fmt::Debug for Mapping {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let actions: Vec<_> = self.def().action_names().collect();
        let contexts: Vec<_> = self.def().context_names().collect();
        f.debug_struct("Mapping").field("actions", &actions).field("contexts", &contexts).finish()
    }
}
