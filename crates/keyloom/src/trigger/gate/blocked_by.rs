//! The `blocked_by` gate.

use super::rule::{GateRule, OTHER_ACTION, describe_other};
use super::{Closed, GateTraits};
use crate::base::handle::{ActionId, Names};
use crate::text::{Call, CallText, Kind, KindInfo};
use crate::trigger::Scene;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BlockedBy {
    action: ActionId,
}

impl Kind for BlockedBy {
    const INFO: &'static KindInfo =
        &KindInfo::new("blocked_by", "Works unless another action is Triggered.", &[&OTHER_ACTION]);

    fn read(call: &mut Call<'_, '_>) -> Option<Self> {
        Some(Self { action: OTHER_ACTION.read(call)? })
    }

    fn write(&self, call: &mut CallText<'_>) {
        OTHER_ACTION.write(call, &self.action);
    }
}

impl GateRule for BlockedBy {
    fn traits(&self) -> GateTraits {
        GateTraits::empty()
    }

    fn dependencies(&self) -> &[ActionId] {
        std::slice::from_ref(&self.action)
    }

    fn closed(&self, scene: &impl Scene) -> Closed {
        Closed::UNTIL_LIVE.when(scene.is_triggered(self.action))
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
    fn it_closes_when_the_other_action_fires() {
        let gate = BlockedBy { action: ActionId(1) };
        let mut scene = TestScene::new();
        assert_eq!(gate.closed(&scene), Closed::empty());
        scene.fire(ActionId(1));
        assert_eq!(gate.closed(&scene), Closed::UNTIL_LIVE);
    }
}
