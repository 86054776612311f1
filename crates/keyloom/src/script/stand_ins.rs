//! Learns from a script what kinds of input a tool's stand-ins must be, which the mapping alone does not say.

use std::collections::HashMap;

use super::blocks::statements;
use crate::base::limits;
use crate::device::{CustomInputKind, shortcut_members};
use crate::mapping::Mapping;

/// The unregistered inputs that the script names, and one more than the limit at most.
pub(super) fn stand_ins(script: &str, mapping: &Mapping) -> Vec<(String, CustomInputKind)> {
    let mut kinds = HashMap::new();
    for mut words in statements(script) {
        if !words.skip_to_verb() {
            continue;
        }
        let Some(verb) = ["move", "set", "press", "release", "held"].into_iter().find(|verb| words.accept(verb)) else {
            continue;
        };
        let Some(names) = words.next() else { continue };
        let kind = match verb {
            "move" => CustomInputKind::Displacement,
            "set" if words.next().and_then(|_| words.next()).is_some() => CustomInputKind::Vector,
            _ => CustomInputKind::Button,
        };
        for name in shortcut_members(&names.text).filter(|name| mapping.assumes_input(name)) {
            let known = kinds.entry(name.to_owned()).or_insert(kind);
            // One number can also be a vector's x.
            if (*known, kind) == (CustomInputKind::Button, CustomInputKind::Vector) {
                *known = kind;
            }
        }
        if kinds.len() > limits::ASSUMED_INPUTS {
            break;
        }
    }
    let mut kinds: Vec<_> = kinds.into_iter().collect();
    kinds.sort_by(|(one, _), (other, _)| one.cmp(other));
    kinds
}
