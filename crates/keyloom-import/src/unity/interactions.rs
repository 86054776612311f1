//! Interactions, as triggers.

use super::call::Call;
use super::controls::PRESS_POINT;
use crate::draft::{Notes, Pattern, seconds};
use crate::text::quoted;

#[derive(Clone, Copy)]
pub struct Interaction {
    pub pattern: Pattern,
    /// How far the control itself must move, before any processor.
    pub press_point: f32,
}

/// A time that is left out is Unity's default, which a project can change in another file.
pub fn translate(calls: &[Call<'_>], notes: &mut Notes) -> Vec<Interaction> {
    let mut interactions = Vec::new();
    for call in calls {
        let time = |name, default| seconds(call.positive(name, default));
        let patterns = match (call.name.as_str(), call.choice("behavior")) {
            ("press", 0) => vec![Pattern::Pressed],
            ("press", 1) => vec![Pattern::Released],
            ("press", _) => vec![Pattern::Pressed, Pattern::Released],
            ("hold", _) => vec![Pattern::Hold { time: time("duration", 0.4), once: false }],
            ("tap", _) => vec![Pattern::Tap { time: time("duration", 0.2) }],
            ("slowtap", _) => vec![Pattern::HoldAndRelease { time: time("duration", 0.5) }],
            ("multitap", _) => {
                let count = call.positive("tapCount", 2.0) as u16;
                vec![Pattern::MultiTap { count, time: time("tapTime", 0.2), gap: time("tapDelay", 0.75) }]
            }
            _ => {
                notes.left_out(&format!("the interaction {}", quoted(call.text)), "It needs a `CustomTrigger`.");
                continue;
            }
        };
        let press_point = call.positive("pressPoint", PRESS_POINT);
        interactions.extend(patterns.into_iter().map(|pattern| Interaction { pattern, press_point }));
    }
    interactions
}
