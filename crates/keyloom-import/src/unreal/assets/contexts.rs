//! An Input Mapping Context, and the mappings in it.

use super::modifiers::Chain;
use super::properties::Object;
use super::{Failure, Importer};
use crate::draft::{Action, Binding, Context, Entry, Kind, Notes, Pattern, Range, Trigger};
use crate::error::Fault;
use crate::limits;
use crate::text::quoted;
use crate::unreal::keys::Key;

impl Importer<'_> {
    pub(super) fn context(&mut self, name: &str, asset: &Object<'_>) -> Result<Context, Failure> {
        let mut context = Context { description: asset.text("ContextDescription")?, ..Context::new(name) };
        // Newer files keep the list inside a structure.
        let defaults = asset.structure("DefaultKeyMappings")?.filter(|defaults| defaults.has("Mappings"));
        for mapping in defaults.as_ref().unwrap_or(asset).structures("Mappings", limits::BINDINGS)? {
            let key_name = mapping.structure("Key")?.map(|key| key.name("KeyName")).transpose()?.flatten();
            let key_name = key_name.unwrap_or_default();
            if let Some(reference) = mapping.reference("Action")? {
                let action = self.action_name(&reference)?;
                self.add_mapping(&mapping, &key_name, &action, context.entries.entry(action.clone()).or_default())?;
            } else if !key_name.is_empty() {
                context.notes.left_out(&quoted(&key_name), "It is mapped to no action.");
            }
        }
        if asset.has("MappingProfileOverrides") {
            context.notes.left_out("the mappings of other key profiles", "They can be layers, or overrides.");
        }
        if asset.has("InputModeQueryOverride") {
            context.notes.left_out("the filter by input mode", "Add and remove the context instead.");
        }
        Ok(context)
    }

    fn add_mapping(
        &mut self,
        mapping: &Object<'_>,
        key_name: &str,
        action_name: &str,
        entry: &mut Entry,
    ) -> Result<(), Failure> {
        let notes = &mut entry.notes;
        let triggers = self.triggers(mapping, notes)?;
        let (combos, triggers): (Vec<_>, _) =
            triggers.into_iter().partition(|trigger| matches!(trigger, Trigger::Combo { .. }));
        if !combos.is_empty() {
            notes.add("The combo is now on the action, where it needs no key and works in every context.");
            self.mapped_combos.extend(combos.into_iter().map(|combo| (action_name.to_owned(), combo)));
            return Ok(());
        }
        let Some(key) = Key::named(key_name, notes) else { return Ok(()) };
        let modifiers = mapping.objects("Modifiers")?;
        let is_missing = self.missing.contains(action_name);
        let kind = if is_missing { Kind::Axis3D } else { self.draft.actions[action_name].kind };

        let mut binding = key.binding(kind);
        let axes = binding.raw_axes();
        let can_be_negative = key.input.range() > Range::Half;
        let mut chain = Chain { modifiers: std::mem::take(&mut binding.modifiers), axes, kind, can_be_negative };
        // Enhanced Input keeps `AxisConfig` for the mouse alone.
        if key.input.device() == "mouse" && kind != Kind::Bool {
            let mut properties = self.axis_config.of(key_name);
            let is_replaced = |class: &str| modifiers.iter().any(|modifier| modifier.class == class);
            properties.is_inverted &= !is_replaced("InputModifierNegate");
            if is_replaced("InputModifierResponseCurveExponential") {
                properties.exponent = 1.0;
            }
            chain.modifiers.extend(properties.modifiers(&key, notes));
        }
        self.add_modifiers(&modifiers, &mut chain, notes)?;
        if chain.axes == [false; 3] {
            notes.left_out(&quoted(key_name), "Its modifiers leave nothing of it, in Unreal too.");
            return Ok(());
        }

        if is_missing {
            let action = &mut self.draft.actions[action_name];
            action.kind = action.kind.max(guess_kind(&key, &chain));
        }
        let name = player_facing_name(mapping)?;
        let mut binding = Binding { modifiers: chain.modifiers, triggers, name, ..binding };
        self.finish_actions()?;
        fit_triggers(&mut binding, &key, &self.draft.actions[action_name], notes);
        entry.bindings.push(binding);
        Ok(())
    }
}

fn guess_kind(key: &Key, chain: &Chain) -> Kind {
    match chain.axes {
        [_, _, true] => Kind::Axis3D,
        [_, true, _] => Kind::Axis2D,
        _ if !chain.modifiers.is_empty() || !key.is_button() => Kind::Axis1D,
        _ => Kind::Bool,
    }
}

fn fit_triggers(binding: &mut Binding, key: &Key, action: &Action, notes: &mut Notes) {
    let is_explicit = |triggers: &[Trigger]| !triggers.iter().all(Trigger::is_gate);
    match (is_explicit(&binding.triggers), is_explicit(&action.triggers)) {
        (true, true) => {
            notes.add("The action's triggers watch the binding's result. Unreal takes the lower of the two.")
        }
        // With no trigger, Unreal's bool is on at anything but zero.
        (false, false) if action.kind == Kind::Bool && !key.is_button() => {
            binding.triggers.push(Trigger::input(Pattern::Down, Trigger::LOWEST_THRESHOLD));
        }
        _ => {}
    }
}

/// The name under which players' changes to a mapping are saved. Unreal 5.3 moved it to an object of its own.
fn player_facing_name(mapping: &Object<'_>) -> Result<Option<String>, Fault> {
    let settings = match mapping.object("PlayerMappableKeySettings")? {
        None if mapping.flag("bIsPlayerMappable", false)? => mapping.structure("PlayerMappableOptions")?,
        settings => settings,
    };
    Ok(settings.map(|settings| settings.name("Name")).transpose()?.flatten())
}
