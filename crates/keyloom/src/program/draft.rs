//! Breaks bindings into the controls that they read, before anything has its place in the program.

use super::derived::{Derived, Origin};
use super::overlap::KeyMaker;
use super::{ContextIndex, OverlapKey, Probe};
use crate::base::direction::Direction;
use crate::base::index::TableIndex;
use crate::definition::{BindingDef, Definition, Part};
use crate::device::{Component, Devices, Layout, PadAxis, PadButton, Physical, Source};
use crate::trigger::GateTraits;

/// A [`BoundControl`](super::BoundControl) to be.
pub(super) struct ControlDraft {
    pub probe: Probe,
    pub held: Box<[[Probe; 2]]>,
    pub direction: Direction,
    pub part: u8,
    pub is_other_side: bool,
    pub is_digital: bool,
    pub is_stick: bool,
    pub devices: Devices,
    pub keys: Vec<OverlapKey>,
}

pub(super) struct BindingDraft<'a> {
    pub def: &'a BindingDef,
    pub context: ContextIndex,
    pub place_in_context: u32,
    pub gate_traits: GateTraits,
    pub controls: Vec<ControlDraft>,
}

impl BindingDraft<'_> {
    pub fn has_chord(&self) -> bool {
        self.gate_traits.contains(GateTraits::TAKES_INPUT)
    }

    pub fn keys(&self) -> impl Iterator<Item = OverlapKey> {
        self.controls.iter().flat_map(|control| &control.keys).copied()
    }
}

/// By action, in file order.
pub(super) fn draft_bindings<'a>(
    def: &'a Definition,
    layout: &Layout,
    keys: &mut KeyMaker,
) -> Vec<Vec<BindingDraft<'a>>> {
    let mut drafts: Vec<Vec<_>> = def.actions.iter().map(|_| Vec::new()).collect();
    for (context, context_def) in def.contexts.iter().enumerate() {
        for (binding, place_in_context) in context_def.bindings.iter().zip(0..) {
            let Some(action) = def.action_position(binding.action) else { continue };
            let parts = binding.parts.iter().zip(0..);
            drafts[action].push(BindingDraft {
                def: binding,
                context: ContextIndex::from_usize(context),
                place_in_context,
                gate_traits: binding.gate_traits(&def.actions[action]),
                controls: parts.flat_map(|(part, index)| draft_part(part, index, layout, keys)).collect(),
            });
        }
    }
    drafts
}

/// It is empty if the layout has no key for a character.
pub(super) fn draft_part(part: &Part, index: u8, layout: &Layout, keys: &mut KeyMaker) -> Vec<ControlDraft> {
    let sides = |source| {
        let probes = probes(source, layout, &mut keys.derived);
        Some([probes.first()?.0, probes.last()?.0])
    };
    let Some(held) = part.input.held.iter().map(sides).collect::<Option<Box<[_]>>>() else { return Vec::new() };
    let last = probes(&part.input.last, layout, &mut keys.derived);
    let draft = |(place, (probe, inner)): (usize, (Probe, Option<Direction>))| ControlDraft {
        probe,
        held: held.clone(),
        direction: match part.role.direction() {
            Some(outer) if inner == Some(Direction::Left) => outer.opposite(),
            outer => outer.or(inner).unwrap_or(Direction::Right),
        },
        part: index,
        is_other_side: place == 1 && inner.is_none(),
        is_digital: !part.input.last.facts().range.is_analog(),
        is_stick: matches!(part.input.last.plain(), Source::Stick(..)),
        devices: Devices::of(part.input.sources().map(Source::device)),
        keys: keys.keys_of(probe, &held),
    };
    last.into_iter().enumerate().map(draft).collect()
}

/// The probes of one source. The buttons of a hat also say which way they push.
fn probes(source: &Source, layout: &Layout, derived: &mut Derived) -> Vec<(Probe, Option<Direction>)> {
    let scalar = |physical: Physical| (Probe::scalar(physical.into()), None);
    let part = |physical: Physical, component| vec![(Probe { control: physical.into(), component }, None)];
    match *source {
        Source::Key(key) => vec![scalar(Physical::Key(key))],
        Source::EitherSide(sided) => sided.keys().map(Physical::Key).map(scalar).into(),
        Source::Character(character) => Vec::from_iter(layout.key_for(character).map(Physical::Key).map(scalar)),
        Source::MouseButton(button) => vec![scalar(Physical::MouseButton(button))],
        Source::Notch(direction) => vec![scalar(Physical::Notch(direction))],
        Source::Motion(component) => part(Physical::Motion, component),
        Source::Scroll(component) => part(Physical::Scroll, component),
        Source::Position(component) => part(Physical::Position, component),
        Source::PadButton(button) => vec![scalar(Physical::PadButton(button))],
        Source::PadAxis(axis) => vec![scalar(Physical::Axis(axis))],
        Source::AxisHalf(number, half) => part(Physical::Axis(PadAxis::Numbered(number)), Component::Half(half)),
        Source::Stick(stick, component) => part(Physical::Stick(stick), component),
        Source::Custom(ref custom) => part(Physical::Custom(custom.id), source.component().unwrap_or(Component::X)),
        Source::Area(ref area, _) => {
            let control = derived.number(Origin::Area(area.clone()));
            vec![(Probe { control, component: source.component().unwrap_or(Component::X) }, None)]
        }
        Source::OnPad(pad, ref plain) => {
            let mut probes = probes(plain, layout, derived);
            for (probe, _) in &mut probes {
                probe.control = derived.number(Origin::OnPad(pad, probe.control));
            }
            probes
        }
        Source::Touchpad(component) => part(Physical::Touchpad, component),
        Source::Gyro(component) => part(Physical::Gyro, component),
        Source::Aim(component) => part(Physical::Aim, component),
        Source::Hat(hat, component) => {
            let button = |direction: Direction| {
                let on_x = if direction.sign() > 0.0 { Direction::Right } else { Direction::Left };
                let pushes = if component == Component::Whole { direction } else { on_x };
                (Probe::scalar(Physical::PadButton(PadButton::toward(hat, direction)).into()), Some(pushes))
            };
            Direction::ALL.into_iter().filter(|&direction| component.covers(direction)).map(button).collect()
        }
    }
}
