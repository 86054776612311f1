//! Works out in advance the values of a binding of a few buttons.

use std::collections::HashMap;

use super::{BoundControl, Mixer, ValueIndex};
use crate::base::index::{Span, Table};
use crate::base::vector::Vector;
use crate::definition::ActionDef;
use crate::modifier::{Chain, Surroundings, Traits};

const MOST_BUTTONS: usize = 4;

/// Bindings with the same values share them. Nearly all do, so they take a few cache lines in all.
#[derive(Default)]
pub(super) struct ValueTables {
    pub values: Table<ValueIndex, Vector>,
    by_bits: HashMap<Vec<[u32; 3]>, Span<ValueIndex>>,
}

impl ValueTables {
    /// See [`BindingPlan::values`](super::BindingPlan::values).
    pub fn add(
        &mut self,
        action: &ActionDef,
        buttons: &[BoundControl],
        chain: &Chain,
        is_round: bool,
    ) -> Option<Span<ValueIndex>> {
        let values = values_of(action, buttons, chain, is_round)?;
        let bits = values.iter().map(|value| value.0.map(f32::to_bits)).collect();
        let span = self.by_bits.entry(bits).or_insert_with(|| {
            let first = self.values.next_index();
            for value in values {
                self.values.push(value);
            }
            self.values.span_from(first)
        });
        Some(*span)
    }
}

fn values_of(action: &ActionDef, buttons: &[BoundControl], chain: &Chain, is_round: bool) -> Option<Vec<Vector>> {
    let varies = chain.is_timed() || chain.has(Traits::READS_REPORT | Traits::READS_FOV);
    let is_simple = |button: &BoundControl| button.is_digital && !button.is_alternative && button.recency.is_none();
    if varies || buttons.len() > MOST_BUTTONS || !buttons.iter().all(is_simple) {
        return None;
    }
    let value = |down: usize| {
        let mut mixer = Mixer::new(action.combine);
        for (_, button) in buttons.iter().enumerate().filter(|(place, _)| down >> place & 1 == 1) {
            mixer.add(Vector::along(button.direction, 1.0), Default::default);
        }
        let raw = if is_round { mixer.result().limit_length(1.0) } else { mixer.result() };
        action.kind.truncate(chain.shape(raw, &Surroundings::START, true))
    };
    Some((0..1 << buttons.len()).map(value).collect())
}
