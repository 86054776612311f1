//! Reads a `triggers` list.

use super::Loader;
use super::call::{Arguments, Call, Catalog, Vocabulary};
use super::modifiers::{MODIFIERS, Owner};
use crate::base::handle::ActionId;
use crate::base::limits;
use crate::base::time::{MILLISECOND, Nanos, SECOND};
use crate::text::{Document, Node, Problem};
use crate::trigger::{Combo, DEFAULT_THRESHOLD, Gate, InputTrigger, Pattern, TriggerPrototype, TriggerRule};

pub(super) const TRIGGERS: Catalog = &[
    ("down", &["threshold"]),
    ("pressed", &["threshold"]),
    ("released", &["threshold"]),
    ("toggle", &["threshold"]),
    ("hold", &["time", "once", "threshold", "scaled"]),
    ("hold_and_release", &["time", "threshold", "scaled"]),
    ("tap", &["time", "threshold", "scaled"]),
    ("multi_tap", &["count", "time", "gap", "then_hold", "threshold", "scaled"]),
    ("pulse", &["interval", "on_start", "delay", "limit", "threshold", "scaled"]),
    ("combo", &["steps", "gap", "within", "cancel", "scaled"]),
    ("chord", &["action"]),
    ("while", &["action"]),
    ("blocked_by", &["action"]),
    ("cooldown", &["time", "scaled"]),
];

impl Loader<'_> {
    pub(super) fn read_triggers(&mut self, node: Node<'_>, owner: Owner) -> Vec<TriggerRule> {
        let customs = &self.registry.triggers;
        let vocabulary = Vocabulary { what: "trigger", catalog: TRIGGERS, customs, sibling: ("modifier", MODIFIERS) };
        let items = self.doc.one_or_more(node, limits::LIST_ITEMS);
        let read = |item| match vocabulary.read(&mut self.doc, item)? {
            Call::BuiltIn(call) => self.built_in_trigger(&call, owner),
            Call::Custom(prototype) => self.custom_trigger(prototype, item),
        };
        items.iter().filter_map(read).collect()
    }

    fn built_in_trigger(&mut self, call: &Arguments<'_>, owner: Owner) -> Option<TriggerRule> {
        let scaled = call.or("scaled", false, |node| self.doc.boolean(node));
        let mut gate = |make: fn(ActionId) -> Gate| {
            let node = call.required(&mut self.doc, "action", "\"aim\"")?;
            Some(TriggerRule::Gate(make(self.read_action_name(node)?)))
        };
        match call.name {
            "chord" => gate(Gate::Chord),
            "while" => gate(Gate::While),
            "blocked_by" => gate(Gate::BlockedBy),
            "cooldown" => {
                let node = call.required(&mut self.doc, "time", "\"300ms\"")?;
                Some(TriggerRule::Gate(Gate::Cooldown { time: period(&mut self.doc, node, "a cooldown")?, scaled }))
            }
            "combo" => self.combo(call, owner, scaled).map(TriggerRule::Combo),
            _ => {
                let threshold = call.or("threshold", DEFAULT_THRESHOLD, |node| self.doc.positive(node, "`threshold`"));
                Some(TriggerRule::Input(InputTrigger { pattern: pattern(&mut self.doc, call), threshold, scaled }))
            }
        }
    }

    fn combo(&mut self, call: &Arguments<'_>, owner: Owner, scaled: bool) -> Option<Combo> {
        if owner == Owner::Binding {
            let help = "move it to the action's `triggers` in `[actions]`; the action then needs no binding";
            return self.doc.fail(call.node, Problem::new("`combo` goes on an action, not on a binding").help(help));
        }
        let gap = call.or("gap", SECOND / 2, |node| period(&mut self.doc, node, "a combo's `gap`"));
        let within = call.fields.get("within").and_then(|node| period(&mut self.doc, node, "`within`"));
        let cancel = call.or("cancel", Vec::new(), |node| self.read_action_names(node));
        let node = call.required(&mut self.doc, "steps", "[\"low\", \"punch\"]")?;
        let steps = self.read_action_names(node)?;
        if steps.is_empty() {
            return self.doc.fail(node, Problem::new("a combo needs at least one step"));
        }
        Some(Combo { steps, gap, within, cancel, scaled })
    }

    fn custom_trigger(&mut self, prototype: TriggerPrototype, node: Node<'_>) -> Option<TriggerRule> {
        let names = prototype.object.watches();
        if names.len() > limits::WATCHED_ACTIONS {
            let message = format!("a trigger watches at most {} actions", limits::WATCHED_ACTIONS);
            return self.doc.fail(node, Problem::new(message));
        }
        let place = self.doc.place(node);
        let watches = names.iter().map(|name| self.find_action(name, place)).collect::<Option<_>>()?;
        Some(TriggerRule::Custom { role: prototype.object.role(), prototype, watches })
    }

    fn read_action_name(&mut self, node: Node<'_>) -> Option<ActionId> {
        let name = self.doc.text(node)?;
        self.find_action(name, self.doc.place(node))
    }

    fn read_action_names(&mut self, node: Node<'_>) -> Option<Vec<ActionId>> {
        let errors = self.doc.report.error_count();
        let items = self.doc.one_or_more(node, limits::LIST_ITEMS);
        let actions = items.iter().filter_map(|item| self.read_action_name(item)).collect();
        (self.doc.report.error_count() == errors).then_some(actions)
    }
}

/// A time that something repeats or waits on, which must not be next to nothing.
fn period(doc: &mut Document<'_>, node: Node<'_>, what: &str) -> Option<Nanos> {
    let time = doc.duration(node)?;
    if time >= MILLISECOND { Some(time) } else { doc.fail(node, Problem::new(format!("{what} must be at least 1ms"))) }
}

fn pattern(doc: &mut Document<'_>, call: &Arguments<'_>) -> Pattern {
    let mut flag = |key, default| call.or(key, default, |node| doc.boolean(node));
    let (once, then_hold, on_start) = (flag("once", false), flag("then_hold", false), flag("on_start", true));
    let mut time = |key, default| call.or(key, default, |node| doc.duration(node));
    match call.name {
        "down" => Pattern::Down,
        "pressed" => Pattern::Pressed,
        "released" => Pattern::Released,
        "toggle" => Pattern::Toggle,
        "hold" => Pattern::Hold { time: time("time", SECOND), once },
        "hold_and_release" => Pattern::HoldAndRelease { time: time("time", SECOND / 2) },
        "tap" => Pattern::Tap { time: time("time", SECOND / 5) },
        "multi_tap" => {
            let (time, gap) = (time("time", SECOND / 5), time("gap", SECOND / 2));
            let count = call.or("count", 2, |node| match doc.integer(node)? {
                0 => doc.fail(node, Problem::new("`count` must be at least 1")),
                count => Some(count),
            });
            Pattern::MultiTap { count, time, gap, then_hold }
        }
        _ => {
            let interval = call.or("interval", SECOND, |node| period(doc, node, "a pulse's `interval`"));
            let delay = call.or("delay", interval, |node| doc.duration(node));
            Pattern::Pulse { interval, on_start, delay, limit: call.or("limit", 0, |node| doc.integer(node)) }
        }
    }
}
