//! Gates: conditions under which a binding is live. Each kind has a file, and is listed here.

mod blocked_by;
mod chord;
mod cooldown;
mod rule;
use self::blocked_by::BlockedBy;
use self::chord::Chord;
use self::cooldown::Cooldown;
use self::rule::GateRule;
use super::Scene;
use crate::base::handle::{ActionId, Names};
use crate::base::time::Nanos;
use crate::text::{Written, kinds};

mod r#while;

pub(crate) use rule::{Closed, GateTraits};

use self::r#while::While;

kinds! {
    #[derive(Clone, Debug, PartialEq)]
    enum Gate, match each {
        Chord,
        While,
        BlockedBy,
        Cooldown,
    }
}

impl Gate {
    pub fn text(&self, actions: &Names) -> String {
        each!(self, kind => kind.to_call(actions).finish())
    }

    pub fn traits(&self) -> GateTraits {
        each!(self, kind => kind.traits())
    }

    pub fn dependencies(&self) -> &[ActionId] {
        each!(self, kind => kind.dependencies())
    }

    pub(super) fn closed(&self, scene: &impl Scene) -> Closed {
        each!(self, kind => kind.closed(scene))
    }

    pub(super) fn deadline(&self, scene: &impl Scene) -> Nanos {
        each!(self, kind => kind.deadline(scene))
    }

    pub(super) fn describe(&self, scene: &impl Scene, actions: &Names) -> String {
        each!(self, kind => kind.describe(scene, actions))
    }
}
