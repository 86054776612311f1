//! Works out in advance the values of a binding of a few buttons.

use super::{BoundControl, Mixer};
use crate::base::vector::Vector;
use crate::definition::ActionDef;
use crate::modifier::{Chain, Surroundings, Traits};

const MOST_BUTTONS: usize = 4;

/// See [`BindingPlan::values`](super::BindingPlan::values).
pub(super) fn value_table(
    action: &ActionDef,
    buttons: &[BoundControl],
    chain: &Chain,
    is_round: bool,
) -> Box<[Vector]> {
    let varies = chain.is_timed() || chain.has(Traits::READS_REPORT | Traits::READS_FOV);
    let is_simple = |button: &BoundControl| button.is_digital && !button.is_alternative && button.recency.is_none();
    if varies || buttons.len() > MOST_BUTTONS || !buttons.iter().all(is_simple) {
        return Box::default();
    }
    let value = |down: usize| {
        let mut mixer = Mixer::new(action.combine);
        for (_, button) in buttons.iter().enumerate().filter(|(place, _)| down >> place & 1 == 1) {
            mixer.add(Vector::along(button.direction, 1.0), Default::default);
        }
        let raw = if is_round { mixer.result().limit_length(1.0) } else { mixer.result() };
        action.kind.truncate(chain.shape(raw, &Surroundings::START, true))
    };
    (0..1 << buttons.len()).map(value).collect()
}
