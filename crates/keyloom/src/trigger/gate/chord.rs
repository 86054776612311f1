//! The `chord` gate.

use super::rule::{GateRule, OTHER_ACTION, describe_other};
use super::{Closed, GateTraits};
use crate::base::handle::{ActionId, Names};
use crate::text::{Call, CallText, Kind, KindInfo};
use crate::trigger::Scene;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chord {
    action: ActionId,
}

impl Kind for Chord {
    const INFO: &'static KindInfo = &KindInfo::new(
        "chord",
        "Works only while another action is Triggered, and then takes the input from plain bindings.",
        &[&OTHER_ACTION],
    );

    fn read(call: &mut Call<'_, '_>) -> Option<Self> {
        Some(Self { action: OTHER_ACTION.read(call)? })
    }

    fn write(&self, call: &mut CallText<'_>) {
        OTHER_ACTION.write(call, &self.action);
    }
}

impl GateRule for Chord {
    fn traits(&self) -> GateTraits {
        GateTraits::SHARES_INPUT | GateTraits::TAKES_INPUT
    }

    fn dependencies(&self) -> &[ActionId] {
        std::slice::from_ref(&self.action)
    }

    fn closed(&self, scene: &impl Scene) -> Closed {
        Closed::UNTIL_PRESSED.when(!scene.is_triggered(self.action))
    }

    fn describe(&self, scene: &impl Scene, actions: &Names) -> String {
        describe_other(Self::INFO, self.action, scene, actions)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trigger::scene::TestScene;

    #[test]
    fn it_opens_when_the_other_action_fires() {
        let gate = Chord { action: ActionId(1) };
        let mut scene = TestScene::new();
        assert_eq!(gate.closed(&scene), Closed::UNTIL_PRESSED);
        scene.fire(ActionId(1));
        assert_eq!(gate.closed(&scene), Closed::empty());
    }
}
