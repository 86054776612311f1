//! Colours and number formats that the sections share.

use egui::{Color32, Ui};
use keyloom::{ActionState, ValueKind};

pub(crate) const TRIGGERED: Color32 = Color32::from_rgb(0x3c, 0xb8, 0x6a);
pub(crate) const ONGOING: Color32 = Color32::from_rgb(0xe0, 0xa0, 0x28);
pub(crate) const CANCELED: Color32 = Color32::from_rgb(0xe5, 0x58, 0x50);

pub(crate) fn state_color(ui: &Ui, state: ActionState) -> Color32 {
    match state {
        ActionState::None => ui.visuals().weak_text_color(),
        ActionState::Ongoing => ONGOING,
        ActionState::Triggered => TRIGGERED,
    }
}

/// With a sign and two decimals, so that a column of changing values holds still.
pub(crate) fn numbers(values: &[f32]) -> String {
    values.iter().map(|value| format!("{:+.2}", value + 0.0)).collect::<Vec<_>>().join(" ")
}

pub(crate) fn value_text(kind: ValueKind, value: [f32; 3]) -> String {
    if kind == ValueKind::Bool { (value[0] != 0.0).to_string() } else { numbers(&value[..kind.axes()]) }
}
