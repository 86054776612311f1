//! What each of a player's gamepads last said. Together they act as one.

use super::{Control, DeviceEvent, PadId, PadModel};
use crate::base::clone::clone_by_field;
use crate::base::vector::Vector;

pub(crate) struct Pads {
    /// The latest change last.
    values: Vec<PadValue>,
    /// In the order of plugging in.
    models: Vec<(PadId, PadModel)>,
}

clone_by_field!(Pads { values, models });

#[derive(Clone, Copy)]
pub(crate) struct PadValue {
    pub pad: PadId,
    pub control: Control,
    pub value: Vector,
}

/// A control that an unplugged pad had reported.
pub(crate) struct Forgotten {
    pub control: Control,
    /// No other pad has changed it since.
    pub was_latest: bool,
}

impl Default for Pads {
    fn default() -> Self {
        Self { values: Vec::with_capacity(8), models: Vec::with_capacity(2) }
    }
}

impl Pads {
    pub fn connect(&mut self, pad: PadId, model: PadModel) {
        self.disconnect(pad);
        self.models.push((pad, model));
    }

    /// Its values stay until `forget_one` has taken them all.
    pub fn disconnect(&mut self, pad: PadId) {
        self.models.retain(|&(known, _)| known != pad);
    }

    /// That pad's model, or else that of the pad that came last.
    pub fn model(&self, preferred: Option<PadId>) -> Option<PadModel> {
        let found = self.models.iter().find(|&&(pad, _)| Some(pad) == preferred);
        found.or(self.models.last()).map(|&(_, model)| model)
    }

    pub fn value(&self, pad: PadId, control: Control) -> Option<Vector> {
        self.position(pad, control).map(|index| self.values[index].value)
    }

    pub fn set(&mut self, pad: PadId, control: Control, value: Vector) {
        if let Some(index) = self.position(pad, control) {
            self.values.remove(index);
        }
        self.values.push(PadValue { pad, control, value });
    }

    pub fn forget_one(&mut self, pad: PadId) -> Option<Forgotten> {
        let index = self.values.iter().position(|entry| entry.pad == pad)?;
        let control = self.values.remove(index).control;
        Some(Forgotten { control, was_latest: self.values[index..].iter().all(|entry| entry.control != control) })
    }

    /// The strongest wins. A numbered axis may rest anywhere, so there the latest does.
    pub fn merged(&self, control: Control) -> Option<Vector> {
        let values = self.values.iter().filter(|entry| entry.control == control).map(|entry| entry.value);
        values
            .reduce(|best, next| if control.is_numbered_axis() || next.length() >= best.length() { next } else { best })
    }

    pub(super) fn connections(&self) -> impl Iterator<Item = DeviceEvent> {
        self.models.iter().map(|&(pad, model)| DeviceEvent::PadConnected(pad, model))
    }

    /// The values that differ from those of a pad that has said nothing.
    pub(super) fn off_rest(&self) -> impl Iterator<Item = &PadValue> {
        self.values.iter().filter(|entry| !entry.value.is_zero() || entry.control.is_numbered_axis())
    }

    #[inline]
    fn position(&self, pad: PadId, control: Control) -> Option<usize> {
        self.values.iter().position(|entry| entry.pad == pad && entry.control == control)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::device::{PadAxis, Physical};

    fn merged(axis: PadAxis) -> Option<Vector> {
        let control = Physical::Axis(axis).into();
        let mut pads = Pads::default();
        pads.set(PadId(0), control, Vector::x(1.0));
        pads.set(PadId(1), control, Vector::x(0.25));
        pads.merged(control)
    }

    #[test]
    fn the_strongest_trigger_and_the_latest_numbered_axis_win() {
        assert_eq!(merged(PadAxis::LeftTrigger), Some(Vector::x(1.0)));
        assert_eq!(merged(PadAxis::Numbered(0)), Some(Vector::x(0.25)));
    }
}
