//! Leaves out the chords and combos that wait on their own action, which the loader would refuse.

use std::collections::HashSet;

use crate::draft::{Draft, Notes, Trigger};
use crate::text::quoted;

pub fn break_cycles(draft: &mut Draft) {
    let closing = closing_dependencies(draft);
    let closes_cycle = |action: &String, trigger: &Trigger, notes: &mut Notes| {
        let other = trigger.actions().into_iter().find(|&other| closing.contains(&(action.clone(), other.clone())));
        if let Some(other) = other {
            notes.left_out(&format!("what waits for {}", quoted(other)), "That action in turn waits for this one.");
        }
        other.is_some()
    };
    for (name, action) in &mut draft.actions {
        action.triggers.retain(|trigger| !closes_cycle(name, trigger, &mut action.notes));
    }
    for (name, entry) in draft.contexts.iter_mut().flat_map(|context| &mut context.entries) {
        let notes = &mut entry.notes;
        entry.bindings.retain(|binding| !binding.triggers.iter().any(|trigger| closes_cycle(name, trigger, notes)));
    }
}

/// For each action's index, those of the actions that it waits for.
fn dependencies(draft: &Draft) -> Vec<Vec<usize>> {
    let indices = |triggers: &[Trigger]| -> Vec<usize> {
        triggers.iter().flat_map(Trigger::actions).filter_map(|name| draft.actions.get_index_of(name)).collect()
    };
    let mut dependencies: Vec<_> = draft.actions.values().map(|action| indices(&action.triggers)).collect();
    for (name, entry) in draft.contexts.iter().flat_map(|context| &context.entries) {
        if let Some(index) = draft.actions.get_index_of(name) {
            dependencies[index].extend(entry.bindings.iter().flat_map(|binding| indices(&binding.triggers)));
        }
    }
    dependencies
}

/// The back edges of a depth-first search, as an action and the one that it waits for.
fn closing_dependencies(draft: &Draft) -> HashSet<(String, String)> {
    let names: Vec<_> = draft.actions.keys().collect();
    let mut unexplored = dependencies(draft);
    let mut is_on_path = vec![false; names.len()];
    let mut closing = HashSet::new();
    for start in 0..names.len() {
        let mut path = vec![start];
        while let Some(&action) = path.last() {
            is_on_path[action] = true;
            match unexplored[action].pop() {
                Some(other) if is_on_path[other] => _ = closing.insert((names[action].clone(), names[other].clone())),
                Some(other) => path.push(other),
                None => {
                    is_on_path[action] = false;
                    path.pop();
                }
            }
        }
    }
    closing
}
