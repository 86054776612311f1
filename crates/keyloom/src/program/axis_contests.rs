//! Finds the bound controls whose input a shortcut that ends in an axis takes.

use std::collections::HashMap;

use super::overlap::probes_overlap;
use super::{BoundControl, BoundIndex, Condition, Probe};
use crate::base::index::Table;

/// `(longer, shorter)` pairs.
pub(super) fn axis_contests(bound: &Table<BoundIndex, BoundControl>) -> Vec<(BoundIndex, BoundIndex)> {
    let mut longer: HashMap<Probe, Vec<BoundIndex>> = HashMap::new();
    for (index, control) in
        bound.iter().filter(|(_, control)| control.is_shortcut() && control.condition == Condition::Throughout)
    {
        longer.entry(control.probe).or_default().push(index);
    }
    let mut pairs = Vec::new();
    for (shorter, control) in bound.iter() {
        let rivals =
            longer.iter().filter(|&(&probe, _)| probes_overlap(probe, control.probe)).flat_map(|(_, rivals)| rivals);
        pairs.extend(
            rivals.filter(|&&rival| bound[rival].held.len() > control.held.len()).map(|&rival| (rival, shorter)),
        );
    }
    pairs
}
