//! Gathers a mapping's files and what the game adds to them.

use std::borrow::Cow;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use serde::de::DeserializeOwned;

use super::{ActionSpec, ContextSpec, Family, Loaded, Mapping};
use crate::base::handle::NameTable;
use crate::base::limits;
use crate::definition::{Registry, area_line, deserialize, load};
use crate::device::{CustomInputKind, Layout, TouchArea};
use crate::modifier::CustomModifier;
use crate::program::Program;
use crate::text::{LoadError, read_limited};
use crate::trigger::CustomTrigger;

pub(super) const UNNAMED: &str = "<mapping>";
const CODE: &str = "<code>";

/// Makes a [`Mapping`] from layers, each over the ones before it, and from what the game registers.
///
/// A later layer adds actions and contexts, and replaces the keys that it gives of existing ones. Where it binds an
/// action in a context, its bindings replace the earlier ones there; an empty list unbinds.
///
/// ```
/// use keyloom::{Input, Key, Mapping};
///
/// let map = Mapping::builder()
///     .toml("base.toml", r#"
///         actions.jump = "bool"
///         contexts.game = { active = true, bindings.jump = "space" }
///     "#)
///     .toml("mod.toml", r#"contexts.game.bindings.jump = "j""#)
///     .build()?;
///
/// let slots = Input::new(&map).slots();
/// assert_eq!(slots.len(), 1);
/// assert_eq!(slots[0].input(), Some(&Key::J.into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct MappingBuilder {
    layers: Vec<Layer>,
    registry: Registry,
}

#[derive(Clone, Debug)]
enum Layer {
    Text { name: String, text: Arc<str> },
    File(PathBuf),
}

impl MappingBuilder {
    /// Adds the text of a mapping file. Errors call it `name`.
    pub fn toml(mut self, name: &str, text: &str) -> Self {
        self.layers.push(Layer::Text { name: name.to_owned(), text: text.into() });
        self
    }

    /// Adds a mapping file, which is read by [`build`](Self::build) and by each reload.
    pub fn file(mut self, path: impl AsRef<Path>) -> Self {
        self.layers.push(Layer::File(path.as_ref().to_owned()));
        self
    }

    /// Adds an action written in code.
    ///
    /// ```
    /// # use keyloom::{ActionSpec, ContextSpec, Key, Mapping, Trigger, ValueKind};
    /// # use std::time::Duration;
    /// let hold = Trigger::new("hold").with("time", Duration::from_millis(300));
    /// let map = Mapping::builder()
    ///     .action(ActionSpec::new("glide", ValueKind::Bool).trigger(hold))
    ///     .context(ContextSpec::new("game").active(true).bind("glide", Key::Space))
    ///     .build()?;
    /// assert_eq!(map.action_info("glide")?.triggers(), [r#"{ hold = "300ms" }"#]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn action(self, action: ActionSpec) -> Self {
        self.toml(CODE, &action.to_toml())
    }

    /// Adds a context written in code.
    pub fn context(self, context: ContextSpec) -> Self {
        self.toml(CODE, &context.to_toml())
    }

    /// Adds a touch area written in code.
    pub fn touch_area(self, area: TouchArea) -> Self {
        self.toml(CODE, &format!("touch.{}", area_line(&area, true)))
    }

    /// Lets the layers use `T` as a modifier under a dotted name such as `mygame.wobble`. Its parameters there are
    /// deserialised as `T`.
    ///
    /// ```
    /// # use keyloom::{CustomModifier, Input, Mapping, ModifierInput};
    /// # use std::time::Duration;
    /// #[derive(Clone, serde::Deserialize)]
    /// struct Snap {
    ///     step: f32,
    /// }
    ///
    /// impl CustomModifier for Snap {
    ///     fn apply(&mut self, input: &ModifierInput) -> [f32; 3] {
    ///         input.value.map(|axis| (axis / self.step).round() * self.step)
    ///     }
    /// }
    ///
    /// let text = r#"actions.gas = { type = "axis1d", modifiers = [{ "mygame.snap" = { step = 0.25 } }] }"#;
    /// let map = Mapping::builder().modifier::<Snap>("mygame.snap").toml("controls.toml", text).build()?;
    /// let gas = map.action::<f32>("gas")?;
    ///
    /// let mut input = Input::new(&map);
    /// input.inject(gas, 0.7);
    /// input.update(Duration::from_millis(16));
    /// assert_eq!(input.value(gas), 0.75);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn modifier<T: CustomModifier + Clone + DeserializeOwned>(mut self, name: &str) -> Self {
        self.registry.modifiers.named.push((name.to_owned(), Arc::new(|value| Ok(Box::new(deserialize::<T>(value)?)))));
        self
    }

    /// Lets the layers use `T` as a trigger under a dotted name. Its parameters there are deserialised as `T`.
    pub fn trigger<T: CustomTrigger + Clone + DeserializeOwned>(self, name: &str) -> Self {
        self.trigger_with(name, |trigger: T| trigger)
    }

    /// Like [`trigger`](Self::trigger), for one that `make` builds from its parameters and the game's own state.
    pub fn trigger_with<P: DeserializeOwned, T: CustomTrigger + Clone>(
        mut self,
        name: &str,
        make: impl Fn(P) -> T + Send + Sync + 'static,
    ) -> Self {
        self.registry
            .triggers
            .named
            .push((name.to_owned(), Arc::new(move |value| Ok(Box::new(make(deserialize(value)?))))));
        self
    }

    /// Lets the layers bind an input with a dotted name. The game sends its values as
    /// [`DeviceEvent::Custom`](crate::DeviceEvent::Custom), with the handle from [`Mapping::custom_input`].
    ///
    /// ```
    /// # use keyloom::{CustomInputKind, DeviceEvent, Input, Mapping};
    /// # use std::time::Duration;
    /// let text = r#"
    ///     actions.brake = "axis1d"
    ///     contexts.car = { active = true, bindings.brake = "mygame.pedal" }
    /// "#;
    /// let map = Mapping::builder().input("mygame.pedal", CustomInputKind::Button).toml("car.toml", text).build()?;
    ///
    /// let mut input = Input::new(&map);
    /// input.handle(DeviceEvent::Custom(map.custom_input("mygame.pedal")?, [0.75, 0.0, 0.0]));
    /// input.update(Duration::from_millis(16));
    /// assert_eq!(input.value(map.action::<f32>("brake")?), 0.75);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn input(mut self, name: &str, kind: CustomInputKind) -> Self {
        self.registry.inputs.push((name.to_owned(), kind, None));
        self
    }

    /// Like [`input`](Self::input), for one that has settings under `[inputs]`. They are checked against `T` on
    /// loading, and read with [`Mapping::input_settings`].
    pub fn input_with_settings<T: DeserializeOwned>(mut self, name: &str, kind: CustomInputKind) -> Self {
        self.registry.inputs.push((name.to_owned(), kind, Some(|value| deserialize::<T>(value).map(drop))));
        self
    }

    /// Accepts any dotted name that is not registered, for a tool that checks a game's files without the game's code.
    /// Such a modifier does nothing, such a trigger acts as `down`, and such an input is a button, unless a
    /// [`Script`](crate::Script) moves it or sets several of its axes.
    pub fn assume_registered(mut self) -> Self {
        self.registry.assume_registered();
        self
    }

    /// Reads, checks and compiles the layers.
    ///
    /// # Errors
    ///
    /// If a file cannot be read, a layer has mistakes or is beyond a limit, or a name cannot be registered, such as one
    /// with no dot. The error gives each mistake with its layer and line.
    pub fn build(self) -> Result<Mapping, LoadError> {
        static NEXT_FAMILY: AtomicU32 = AtomicU32::new(0);
        self.build_in(Arc::new(Family { id: NEXT_FAMILY.fetch_add(1, Ordering::Relaxed), names: Mutex::default() }))
    }

    pub(super) fn build_in(self, family: Arc<Family>) -> Result<Mapping, LoadError> {
        let texts = self.layers.iter().map(Layer::read).collect::<Result<_, _>>()?;
        self.build_from(texts, family)
    }

    /// With one text for each layer.
    pub(super) fn build_from(self, texts: Vec<Arc<str>>, family: Arc<Family>) -> Result<Mapping, LoadError> {
        let names: Vec<_> = self.layers.iter().map(Layer::name).collect();
        let layers: Vec<_> = names.iter().zip(&texts).map(|(name, text)| (&**name, &**text)).collect();
        let (def, warnings) = {
            // The table changes only when a load succeeds, so a poisoned lock still guards a whole one.
            let mut names = family.names.lock().unwrap_or_else(PoisonError::into_inner);
            let (def, warnings) = load(&layers, &self.registry, NameTable::clone(&names))?;
            names.clone_from(&def.names);
            (def, warnings)
        };
        let program = Arc::new(Program::compile(Arc::new(def), family.id, &Layout::US));
        Ok(Mapping(Arc::new(Loaded { program, warnings, recipe: self, texts, family })))
    }

    pub(super) fn registry(&self) -> &Registry {
        &self.registry
    }

    pub(super) fn stand_ins(mut self, inputs: &[(String, CustomInputKind)]) -> Self {
        self.registry.stand_ins = inputs.to_vec();
        self
    }

    pub(super) fn without_layers(&self) -> Self {
        Self { layers: Vec::new(), registry: self.registry.clone() }
    }

    /// For each layer, its path if it is a file.
    #[cfg(feature = "watch")]
    pub(super) fn paths(&self) -> impl Iterator<Item = Option<&Path>> {
        self.layers.iter().map(|layer| if let Layer::File(path) = layer { Some(path.as_path()) } else { None })
    }
}

impl Layer {
    fn name(&self) -> Cow<'_, str> {
        match self {
            Self::Text { name, .. } => name.into(),
            Self::File(path) => path.to_string_lossy(),
        }
    }

    fn read(&self) -> Result<Arc<str>, LoadError> {
        match self {
            Self::Text { name, text } => {
                LoadError::check_size(name, text.len(), limits::MAPPING_BYTES)?;
                Ok(text.clone())
            }
            Self::File(path) => Ok(read_limited(path, limits::MAPPING_BYTES)?.into()),
        }
    }
}

impl fmt::Debug for MappingBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let registered: Vec<_> = self.registry.names().collect();
        f.debug_struct("MappingBuilder").field("layers", &self.layers).field("registered", &registered).finish()
    }
}
