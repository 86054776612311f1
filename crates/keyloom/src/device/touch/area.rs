//! A part of the window that acts as a control.

use std::fmt;
use std::sync::Arc;

use crate::text::Choice;

/// What a [`TouchArea`] makes of its fingers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TouchKind {
    /// Down while one of its fingers is.
    Button,
    /// Its first finger's offset from where it landed, over the radius: at most 1 long, with up positive.
    Stick,
    /// A displacement in pixels, with up positive: the motion of its fingers' midpoint.
    Drag,
    /// A displacement on x: 1 each time that the distance between its first two fingers doubles.
    Pinch,
}

impl Choice for TouchKind {
    const WHAT: &str = "kind of touch area";
    const WORDS: &[(&str, Self, &str)] = &[
        ("button", Self::Button, "Down while one of its fingers is."),
        ("stick", Self::Stick, "A stick that is centred where the finger lands."),
        ("drag", Self::Drag, "The motion of its fingers, in pixels."),
        ("pinch", Self::Pinch, "1 each time that the distance between two fingers doubles."),
    ];
}

/// The name used in mapping files.
impl fmt::Display for TouchKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// What an area must keep through a reload to be the same one.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct AreaId {
    pub name: String,
    pub kind: TouchKind,
}

/// A part of the window that bindings read as `touch:NAME`: one entry of a mapping's `[touch]` table.
///
/// ```
/// use keyloom::{ActionSpec, ContextSpec, Mapping, TouchArea, TouchKind, ValueKind};
///
/// let steer = TouchArea::new("steer", TouchKind::Stick).with_bounds([0.0, 0.0, 0.5, 1.0]).with_radius(80.0);
/// let map = Mapping::builder()
///     .touch_area(steer.clone())
///     .action(ActionSpec::new("move", ValueKind::Axis2D))
///     .context(ContextSpec::new("game").active(true).bind("move", "touch:steer"))
///     .build()?;
/// assert_eq!(map.touch_areas(), [steer]);
/// # Ok::<(), keyloom::LoadError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct TouchArea {
    pub(crate) id: Arc<AreaId>,
    bounds: [f32; 4],
    radius: f32,
}

impl TouchArea {
    pub(crate) const WHOLE_WINDOW: [f32; 4] = [0.0, 0.0, 1.0, 1.0];
    pub(crate) const DEFAULT_RADIUS: f32 = 60.0;

    /// An area that covers the whole window.
    pub fn new(name: &str, kind: TouchKind) -> Self {
        let id = Arc::new(AreaId { name: name.to_owned(), kind });
        Self { id, bounds: Self::WHOLE_WINDOW, radius: Self::DEFAULT_RADIUS }
    }

    /// Sets its [`bounds`](Self::bounds).
    pub fn with_bounds(self, bounds: [f32; 4]) -> Self {
        Self { bounds, ..self }
    }

    /// Sets a stick's [`radius`](Self::radius).
    pub fn with_radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    /// Its name, without `touch:`.
    pub fn name(&self) -> &str {
        &self.id.name
    }

    /// What it makes of its fingers.
    pub fn kind(&self) -> TouchKind {
        self.id.kind
    }

    /// Its left, top, right and bottom, as fractions of the window.
    pub fn bounds(&self) -> [f32; 4] {
        self.bounds
    }

    /// For a stick, how many pixels of offset are a full push: 60 unless set.
    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// With the window's size unknown, only an area that covers all of it is sure to hold the point.
    pub(crate) fn contains(&self, [x, y]: [f32; 2], window: Option<[f32; 2]>) -> bool {
        let Some([width, height]) = window else { return self.bounds == Self::WHOLE_WINDOW };
        let [left, top, right, bottom] = self.bounds;
        // Dividing rounds as the written fraction did, so a point on an edge is exactly on it.
        (left..right).contains(&(x / width)) && (top..bottom).contains(&(y / height))
    }

    /// Sizes that differ only through rounding are the same.
    pub(crate) fn is_smaller_than(&self, other: &Self) -> bool {
        const ROUNDING: f32 = 1e-6;
        let size = |[left, top, right, bottom]: [f32; 4]| (right - left) * (bottom - top);
        size(self.bounds) < size(other.bounds) - ROUNDING
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(bounds: [f32; 4]) -> TouchArea {
        TouchArea::new("area", TouchKind::Button).with_bounds(bounds)
    }

    #[test]
    fn it_includes_its_left_and_top_edges_only() {
        for tenths in 1..9u8 {
            let [near, far] = [tenths, tenths + 1].map(f32::from);
            let area = area([near / 10.0, near / 10.0, far / 10.0, far / 10.0]);
            let corners = [[near, near], [far, near], [near, far]].map(|[x, y]| [x * 108.0, y * 234.0]);
            assert_eq!(corners.map(|at| area.contains(at, Some([1080.0, 2340.0]))), [true, false, false]);
        }
    }

    #[test]
    fn only_the_whole_window_needs_no_size() {
        assert!(area(TouchArea::WHOLE_WINDOW).contains([5.0, 5.0], None));
        assert!(!area([0.0, 0.0, 0.5, 1.0]).contains([5.0, 5.0], None));
    }

    #[test]
    fn sizes_that_are_written_alike_tie() {
        let [first, second, narrow] =
            [[0.1, 0.4], [0.3, 0.6], [0.3, 0.599]].map(|[left, right]| area([left, 0.0, right, 1.0]));
        assert!(!first.is_smaller_than(&second) && !second.is_smaller_than(&first));
        assert!(narrow.is_smaller_than(&first));
    }
}
