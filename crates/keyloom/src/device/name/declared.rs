//! The inputs that only a mapping knows.

use std::sync::Arc;

use super::{Component, Source};
use crate::base::direction::Direction;
use crate::device::{CustomSource, TouchArea, TouchKind};
use crate::text::{Problem, closest, same_name};

#[derive(Clone, Debug, Default)]
pub(crate) struct Declared {
    pub customs: Vec<Arc<CustomSource>>,
    pub areas: Vec<TouchArea>,
}

/// What follows `touch:`, in any letter case.
pub(super) fn strip_area_prefix(name: &str) -> Option<&str> {
    name.split_at_checked(6).filter(|(prefix, _)| prefix.eq_ignore_ascii_case("touch:")).map(|(_, rest)| rest)
}

/// The parts that can be bound by themselves.
fn parts(kind: TouchKind) -> Vec<Component> {
    let axes = [Component::X, Component::Y];
    match kind {
        TouchKind::Button | TouchKind::Pinch => Vec::new(),
        TouchKind::Drag => axes.into(),
        TouchKind::Stick => axes.into_iter().chain(Direction::ALL.map(Component::Half)).collect(),
    }
}

impl Declared {
    pub const NOTHING: &Self = &Self { customs: Vec::new(), areas: Vec::new() };

    /// The area that `steer` or `steer.x` is about.
    fn area(&self, name: &str) -> Option<&TouchArea> {
        self.areas.iter().find(|area| name.split('.').next() == Some(area.name()))
    }

    /// For `steer` or `steer.x`.
    pub(super) fn find_on_area(&self, name: &str) -> Option<Source> {
        let area = self.area(name)?;
        let component = match name.split_once('.') {
            None => Component::Whole,
            Some((_, written)) => parts(area.kind()).into_iter().find(|part| same_name(written, &part.to_string()))?,
        };
        Some(Source::Area(area.id.clone(), component))
    }

    /// Says why `find_on_area` found nothing.
    pub(super) fn unknown_on_area(&self, name: &str) -> Problem {
        let Some(area) = self.area(name) else {
            let (name, part) = name.split_at(name.find('.').unwrap_or(name.len()));
            let problem = Problem::new(format!("unknown touch area `{name}`"));
            return match closest(name, self.areas.iter().map(TouchArea::name)) {
                Some(meant) => problem.suggest(&format!("touch:{meant}{part}")),
                None => problem.help(
                    "declare it under `[touch]`, as in `fire = { kind = \"button\" }`, and bind it as `touch:NAME`",
                ),
            };
        };
        let problem = Problem::new(format!("unknown input `touch:{name}`"));
        let parts: Vec<_> = parts(area.kind()).iter().map(|part| format!("`{part}`")).collect();
        if parts.is_empty() {
            problem.help(format!("a {} has no parts: write `touch:{}`", area.kind(), area.name()))
        } else {
            problem.help(format!("the parts of a {} are {}", area.kind(), parts.join(", ")))
        }
    }

    /// The input that `fire` or `touch.fire` was meant as.
    pub(super) fn meant_area(&self, name: &str) -> Option<Source> {
        self.find_on_area(name.strip_prefix("touch.").unwrap_or(name))
    }
}
