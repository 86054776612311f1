//! The controls that a program has beyond the fixed ones, whose values are worked out from the devices' state.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::device::{AreaId, Control, PadPlace, Physical, Source, TouchArea};

/// What a derived control stands for, in terms that hold for every program.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    Area(Arc<AreaId>),
    OnPad(PadPlace, Control),
}

#[derive(Default)]
pub(crate) struct Derived {
    origins: Vec<Origin>,
    controls: HashMap<Origin, Control>,
    /// Every pad that a binding names.
    pads: Vec<PadPlace>,
}

impl Derived {
    /// The areas come first, so that [`Control::area`] finds them.
    pub(super) fn new<'a>(areas: &[TouchArea], sources: impl Iterator<Item = &'a Source>) -> Self {
        let mut seen = HashSet::new();
        let pads = sources.filter_map(Source::named_pad).filter(|&pad| seen.insert(pad)).collect();
        let mut derived = Self { pads, ..Self::default() };
        for area in areas {
            derived.number(Origin::Area(area.id.clone()));
        }
        derived
    }

    /// Gives it a control, unless it has one.
    pub(super) fn number(&mut self, origin: Origin) -> Control {
        *self.controls.entry(origin).or_insert_with_key(|origin| {
            self.origins.push(origin.clone());
            Physical::Derived(self.origins.len() as u32 - 1).into()
        })
    }

    #[inline]
    pub fn pads(&self) -> &[PadPlace] {
        &self.pads
    }

    pub fn control(&self, origin: &Origin) -> Option<Control> {
        self.controls.get(origin).copied()
    }

    /// `None` for a control that is not derived.
    pub fn origin(&self, control: Control) -> Option<&Origin> {
        if let Physical::Derived(index) = control.physical() { self.origins.get(index as usize) } else { None }
    }

    /// For the control of a touch area: its place in the definition.
    pub fn area(&self, control: Control) -> Option<usize> {
        let Physical::Derived(index) = control.physical() else { return None };
        matches!(self.origins[index as usize], Origin::Area(_)).then_some(index as usize)
    }

    pub fn controls(&self) -> impl Iterator<Item = Control> + use<> {
        (0..self.origins.len() as u32).map(|index| Physical::Derived(index).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::device::{PadModel, TouchKind};

    #[test]
    fn each_origin_has_one_control_and_the_areas_come_first() {
        let area = TouchArea::new("fire", TouchKind::Button);
        let mut derived = Derived::new(std::slice::from_ref(&area), [].into_iter());
        let gyro = Origin::OnPad(PadPlace { model: PadModel::new(1, 2), index: 0 }, Control::GYRO);
        let control = derived.number(gyro.clone());
        assert_eq!(derived.number(gyro.clone()), control);
        assert_eq!(derived.number(Origin::Area(area.id)), Control::area(0));
        assert_eq!(derived.origin(control), Some(&gyro));
        assert_eq!(
            [control, Control::area(0), Control::GYRO].map(|control| derived.area(control)),
            [None, Some(0), None]
        );
    }
}
