//! "Why didn't it fire?" Worked out on request from the present state, so it costs nothing otherwise.

mod action;
mod binding;
mod devices;
mod triggers;

use std::fmt;
use std::time::Duration;

use self::action::Explainer;
use crate::base::event::ActionState;
use crate::base::handle::ActionId;
use crate::base::time::nanos;
use crate::base::value::ValueKind;
use crate::base::vector::Vector;
use crate::definition::Definition;
use crate::device::InputName;
use crate::engine::Engine;
use crate::program::Program;
use crate::text::Exact;

/// One action followed from its raw inputs to its state, as the latest update ended. From [`Input::explain`](crate::Input::explain).
///
/// It displays as a report for a person. The wording of that, and of the texts in it, may improve between releases.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// The action's name.
    pub action: String,
    /// The type of its value.
    pub kind: ValueKind,
    /// The time on the input's clock.
    pub time: Duration,
    /// Its state, as polling gives it.
    pub state: ActionState,
    /// Its value, as polling gives it.
    pub value: [f32; 3],
    /// What keeps it from being Triggered, judged by the binding that got furthest.
    pub obstacle: Option<Obstacle>,
    /// Its bindings, in file order.
    pub bindings: Vec<BindingExplanation>,
    /// The bindings combined, and then each of the action's own modifiers. It is empty if there are none.
    pub steps: Vec<ValueStep>,
    /// Each of its own triggers and gates, with where it stands.
    pub triggers: Vec<String>,
}

/// One binding of an [`Explanation`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BindingExplanation {
    /// Its context's name.
    pub context: String,
    /// Its input, or those of a composite.
    pub inputs: Vec<InputName>,
    /// What the devices report, whether or not the binding is live. For mouse motion, its latest delivery.
    pub raw: [f32; 3],
    /// The value after each modifier, the default dead zone included.
    pub steps: Vec<ValueStep>,
    /// Each of its triggers and gates, with where it stands.
    pub triggers: Vec<String>,
    /// What stops it, if anything.
    pub obstacle: Option<Obstacle>,
}

/// A value after one modifier.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ValueStep {
    /// The modifier, as TOML.
    pub label: String,
    /// The result.
    pub value: [f32; 3],
}

/// What stops an action or a binding. It displays as a sentence that names the context, gate or modifier.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obstacle {
    kind: ObstacleKind,
    text: String,
}

impl Obstacle {
    /// Its kind.
    pub fn kind(&self) -> ObstacleKind {
        self.kind
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// The kinds of [`Obstacle`], in the order in which an input meets them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ObstacleKind {
    /// The action has no binding, or a reload has removed it.
    Unbound,
    /// The binding's context is not active.
    ContextInactive,
    /// The window has no focus.
    NoFocus,
    /// A capture or a UI has the device.
    DeviceTaken,
    /// The input is paused.
    Paused,
    /// A context of higher priority hides the input.
    HiddenByContext,
    /// A binding with an open chord has the input.
    HiddenByChord,
    /// A gate is closed.
    GateClosed,
    /// Nothing is pressed or moved.
    NoInput,
    /// A shortcut's other buttons were not held when its last went down.
    ShortcutNotMatched,
    /// A longer shortcut has this press.
    HiddenByShortcut,
    /// The input was held already when the binding became live.
    WaitingForFreshPress,
    /// The input is inside a dead zone.
    InsideDeadZone,
    /// A modifier, the action's type or an opposite input leaves nothing of the value.
    ValueIsZero,
    /// The value is short of the threshold.
    BelowThreshold,
    /// A trigger is not met yet, or no longer.
    TriggerNotMet,
}

impl ObstacleKind {
    fn because(self, text: impl Into<String>) -> Obstacle {
        Obstacle { kind: self, text: text.into() }
    }
}

impl Explanation {
    /// `def` names the action even if `program`, which is older or newer, lacks it.
    pub(crate) fn new(id: ActionId, def: &Definition, program: &Program, engine: &Engine) -> Self {
        let index = program.action_index(id);
        let mut explanation = Self {
            action: def.action_name(id).to_owned(),
            kind: def.names.kinds.get(id.0 as usize).copied().unwrap_or(ValueKind::Bool),
            time: Duration::from_nanos(engine.world.time.horizon),
            state: index.map_or(ActionState::None, |index| engine.polled_state(index)),
            value: index.map_or(Vector::ZERO, |index| engine.polled_value(program, index)).to_public(),
            obstacle: Some(ObstacleKind::Unbound.because("the mapping that is running lacks this action")),
            bindings: Vec::new(),
            steps: Vec::new(),
            triggers: Vec::new(),
        };
        if let Some(index) = index {
            Explainer { program, engine, index }.fill_in(&mut explanation);
        }
        explanation
    }
}

/// As few axes as show the whole value.
fn show(value: [f32; 3]) -> String {
    let kind = match value {
        [_, 0.0, 0.0] => ValueKind::Axis1D,
        [_, _, 0.0] => ValueKind::Axis2D,
        _ => ValueKind::Axis3D,
    };
    kind.show(Vector(value).to_public())
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (time, value) = (Exact(nanos(self.time)), self.kind.show(self.value));
        writeln!(f, "`{}` is {:?} at {time}, with the value {value}", self.action, self.state)?;
        self.obstacle.iter().try_for_each(|obstacle| writeln!(f, "because {obstacle}"))?;
        let details = |f: &mut fmt::Formatter<'_>, steps: &[ValueStep], triggers: &[String]| {
            steps.iter().try_for_each(|step| writeln!(f, "  {} -> {}", step.label, show(step.value)))?;
            triggers.iter().try_for_each(|trigger| writeln!(f, "  {trigger}"))
        };
        for binding in &self.bindings {
            let inputs: Vec<_> = binding.inputs.iter().map(InputName::to_string).collect();
            writeln!(f, "\n{} in `{}`\n  raw -> {}", inputs.join(", "), binding.context, show(binding.raw))?;
            details(f, &binding.steps, &binding.triggers)?;
            binding.obstacle.iter().try_for_each(|obstacle| writeln!(f, "  stopped: {obstacle}"))?;
        }
        if !self.steps.is_empty() || !self.triggers.is_empty() {
            writeln!(f, "\nthe action")?;
        }
        details(f, &self.steps, &self.triggers)
    }
}
