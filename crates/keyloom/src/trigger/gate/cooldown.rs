//! The `cooldown` gate.

use super::rule::GateRule;
use super::{Closed, GateTraits};
use crate::base::handle::{ActionId, Names};
use crate::base::time::{NEVER, Nanos};
use crate::text::{Call, CallText, Kind, KindInfo, Parameter, Required, form};
use crate::trigger::outcome::milliseconds;
use crate::trigger::{SCALED, Scene};

const TIME: Required<Nanos> =
    Parameter::new("time", "How long.", form::PERIOD).called("a cooldown").required("\"300ms\"");

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cooldown {
    time: Nanos,
    scaled: bool,
}

impl Kind for Cooldown {
    const INFO: &'static KindInfo =
        &KindInfo::new("cooldown", "Blocks the action for a time after it completes.", &[&TIME, &SCALED]);

    fn read(call: &mut Call<'_, '_>) -> Option<Self> {
        let scaled = SCALED.read(call);
        Some(Self { time: TIME.read(call)?, scaled })
    }

    fn write(&self, call: &mut CallText<'_>) {
        TIME.write(call, &self.time);
        SCALED.write(call, self.scaled);
    }
}

impl Cooldown {
    /// When it ends, on its own clock, if it is running.
    fn end(&self, scene: &impl Scene) -> Option<Nanos> {
        let end = scene.completed()?.read(self.scaled) + self.time;
        (end > scene.clock().read(self.scaled)).then_some(end)
    }
}

impl GateRule for Cooldown {
    fn traits(&self) -> GateTraits {
        GateTraits::READS_COMPLETION
    }

    fn dependencies(&self) -> &[ActionId] {
        &[]
    }

    fn closed(&self, scene: &impl Scene) -> Closed {
        Closed::UNTIL_LIVE.when(self.end(scene).is_some())
    }

    fn deadline(&self, scene: &impl Scene) -> Nanos {
        self.end(scene).map_or(NEVER, |end| scene.clock().when(self.scaled, end))
    }

    fn describe(&self, scene: &impl Scene, _: &Names) -> String {
        let left = self.end(scene).map_or(0, |end| end - scene.clock().read(self.scaled));
        format!("its `cooldown` of {} has {} to go", milliseconds(self.time), milliseconds(left))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trigger::scene::TestScene;

    #[test]
    fn a_scaled_cooldown_lasts_longer_in_slow_motion() {
        let gate = Cooldown { time: 100, scaled: true };
        let mut scene = TestScene::new();
        assert_eq!(gate.closed(&scene), Closed::empty());
        scene.clock.set_scale(0.5);
        scene.completed = Some(scene.clock.instants());
        scene.clock.now = 199;
        assert_eq!(gate.closed(&scene), Closed::UNTIL_LIVE);
        assert_eq!(gate.deadline(&scene), 200);
        scene.clock.now = 200;
        assert_eq!(gate.closed(&scene), Closed::empty());
    }
}
