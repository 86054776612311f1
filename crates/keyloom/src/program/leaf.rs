//! Breaks a binding into leaves: one for each physical control that it reads.

use std::collections::HashMap;

use super::Probe;
use crate::base::direction::Direction;
use crate::definition::{Part, Role};
use crate::device::{Component, Control, Devices, InputName, Layout, PadAxis, PadButton, Source, Stick};

/// The unit of hiding and of waiting. `shift` has two leaves, and WASD has four.
#[derive(Debug)]
pub(crate) struct Leaf {
    pub binding: u32,
    pub action: u32,
    pub probe: Probe,
    /// A shortcut's other buttons, each with its two sides.
    pub held: Box<[[Probe; 2]]>,
    /// Where in the binding's value its one number goes.
    pub direction: Direction,
    /// Which of the binding's parts it comes from.
    pub part: u8,
    /// It is the right-hand key of the leaf before it.
    pub is_other_side: bool,
    pub is_digital: bool,
    pub has_default_dead_zone: bool,
    /// A binding with a chord has the same input, and can take it away.
    pub has_rivals: bool,
    /// Its action has a custom gate, which sees its input even while it is closed.
    pub is_watched: bool,
    /// A button that is no shortcut, has no stamp and is not watched.
    pub is_plain_button: bool,
    pub devices: Devices,
    /// Its binding's place in the table of displacements.
    pub flow: Option<u32>,
    /// For `combine = "latest"`: where its time of becoming non-zero is kept.
    pub stamp: Option<u32>,
}

impl Leaf {
    pub fn reads_like(&self, other: &Self) -> bool {
        (self.probe, &self.held) == (other.probe, &other.held)
    }
}

/// The probes of one source, each with whether it counts against the others.
fn probes(source: &Source, layout: &Layout) -> Vec<(Probe, Option<Direction>)> {
    let scalar = |control| (Probe::scalar(control), None);
    let part = |control, component| vec![(Probe { control, component }, None)];
    match *source {
        Source::Key(key) => vec![scalar(Control::key(key))],
        Source::EitherSide(twin) => twin.keys().map(Control::key).map(scalar).into(),
        Source::Character(character) => layout.key_for(character).map(Control::key).map(scalar).into_iter().collect(),
        Source::MouseButton(button) => vec![scalar(Control::mouse_button(button))],
        Source::Notch(direction) => vec![scalar(Control::notch(direction))],
        Source::Motion(component) => part(Control::MOTION, component),
        Source::Scroll(component) => part(Control::SCROLL, component),
        Source::Position(component) => part(Control::POSITION, component),
        Source::PadButton(button) => vec![scalar(Control::pad_button(button))],
        Source::PadAxis(axis) => vec![scalar(Control::axis(axis))],
        Source::AxisHalf(number, half) => part(Control::axis(PadAxis::Numbered(number)), Component::Half(half)),
        Source::Stick(stick, component) => part(Control::stick(stick), component),
        Source::Custom(ref custom) => part(Control::custom(custom.id), source.component().unwrap_or(Component::X)),
        Source::Dpad(component) => {
            let button = |direction: Direction| {
                let on_x = if direction.sign() > 0.0 { Direction::Right } else { Direction::Left };
                let place = if component == Component::Whole { direction } else { on_x };
                (Probe::scalar(Control::pad_button(PadButton::dpad(direction))), Some(place))
            };
            Direction::ALL.into_iter().filter(|&direction| component.covers(direction)).map(button).collect()
        }
    }
}

/// The leaves of one part, with nothing yet filled in about its binding.
pub(crate) fn leaves_of(part: &Part, layout: &Layout) -> Vec<Leaf> {
    let sides = |source| probes(source, layout).into_iter().map(|(probe, _)| [probe; 2]).reduce(|a, b| [a[0], b[0]]);
    let Some(held) = part.input.held.iter().map(sides).collect::<Option<Box<[_]>>>() else { return Vec::new() };
    let outer = part.role.direction();
    let leaf = |(index, (probe, inner)): (usize, (Probe, Option<Direction>))| Leaf {
        binding: 0,
        action: 0,
        probe,
        held: held.clone(),
        direction: match (outer, inner) {
            (Some(outer), Some(Direction::Left)) => outer.opposite(),
            _ => outer.or(inner).unwrap_or(Direction::Right),
        },
        part: 0,
        is_other_side: index == 1 && inner.is_none(),
        is_digital: probe.control.is_digital(),
        has_default_dead_zone: matches!(part.input.last, Source::Stick(..)),
        has_rivals: false,
        is_watched: false,
        devices: part.input.sources().map(Source::device).collect(),
        is_plain_button: false,
        flow: None,
        stamp: None,
    };
    probes(&part.input.last, layout).into_iter().enumerate().map(leaf).collect()
}

/// Numbers the smallest pieces of input, so that two inputs overlap exactly when they share an atom.
#[derive(Default)]
pub(crate) struct Atoms(HashMap<(Piece, Vec<Piece>), u32>);

/// A control, and for one with two dimensions, one direction of it.
type Piece = (Control, Option<u8>);

fn pieces(probe: Probe) -> impl Iterator<Item = Piece> {
    let is_planar = [Control::MOTION, Control::SCROLL, Control::POSITION].contains(&probe.control)
        || probe.control.is_numbered_axis()
        || [Stick::Left, Stick::Right].map(Control::stick).contains(&probe.control);
    let directions =
        Direction::ALL.into_iter().filter(move |&direction| is_planar && probe.component.covers(direction));
    let piece = move |direction: Direction| match probe.control {
        Control::SCROLL => (Control::notch(direction), None),
        control => (control, Some(direction as u8)),
    };
    directions.map(piece).chain((!is_planar).then_some((probe.control, None)))
}

impl Atoms {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// A shortcut has an atom for each choice of sides, whatever the order of its first buttons.
    pub fn of(&mut self, leaf: &Leaf, mut each: impl FnMut(u32)) {
        let two_sided = || leaf.held.iter().filter(|[left, right]| left != right);
        for choice in 0..1u32 << two_sided().count() {
            let one_sided = leaf.held.iter().filter(|[left, right]| left == right).map(|sides| sides[0]);
            let chosen = two_sided().enumerate().map(|(index, sides)| sides[(choice >> index & 1) as usize]);
            let mut held: Vec<_> = one_sided.chain(chosen).flat_map(pieces).collect();
            held.sort_unstable();
            for piece in pieces(leaf.probe) {
                let next = self.0.len() as u32;
                each(*self.0.entry((piece, held.clone())).or_insert(next));
            }
        }
    }
}

/// Whether one movement of the player's would drive both inputs.
pub(crate) fn overlap(first: &InputName, second: &InputName, layout: &Layout) -> bool {
    let mut atoms = Atoms::default();
    let mut atoms_of = |input: &InputName| {
        let mut found = Vec::new();
        for leaf in leaves_of(&Part { role: Role::Whole, input: input.clone() }, layout) {
            atoms.of(&leaf, |atom| found.push(atom));
        }
        found
    };
    let first_atoms = atoms_of(first);
    first == second || atoms_of(second).iter().any(|atom| first_atoms.contains(atom))
}
