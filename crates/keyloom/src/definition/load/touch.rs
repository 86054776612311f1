//! Reads the `[touch]` table.

use std::collections::HashSet;

use super::Loader;
use crate::base::limits;
use crate::device::{Source, TouchArea, TouchKind};
use crate::text::{Choice, Entry, Fields, Node, Problem};

const KEYS: &[&str] = &["kind", "area", "radius"];
const BOUNDS_HELP: &str =
    "give left, top, right and bottom as fractions of the window: `[0, 0, 0.5, 1]` is its left half";

impl Loader<'_> {
    /// An area that an earlier file declares keeps the keys that are not given here.
    pub(super) fn read_area(&mut self, entry: Entry<'_>) -> Option<()> {
        if entry.key.is_empty() || !entry.key.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-')) {
            let problem = Problem::new(format!("`{}` cannot be the name of a touch area", entry.key));
            self.doc.report.error(entry.place, problem.help("use letters, digits, `_` and `-`"));
            return Some(());
        }
        let areas = &self.def.inputs.areas;
        let index = areas.iter().position(|area| area.name() == entry.key).unwrap_or(areas.len());
        let earlier = areas.get(index).cloned();
        self.check_count(index, limits::TOUCH_AREAS, "touch areas", entry.place)?;
        let area = self.read_area_keys(entry, earlier.as_ref());
        if earlier.is_some() {
            self.def.inputs.areas[index] = area;
        } else {
            self.def.inputs.areas.push(area);
            self.area_places.push(entry.place);
        }
        Some(())
    }

    fn read_area_keys(&mut self, entry: Entry<'_>, earlier: Option<&TouchArea>) -> TouchArea {
        let fields = if entry.node.get_ref().is_table() {
            self.doc.fields(entry.node, "touch area key", KEYS)
        } else {
            Fields(vec![Entry { key: "kind", ..entry }])
        };
        let kind = fields.get("kind").and_then(|node| TouchKind::read(&mut self.doc, node));
        if fields.get("kind").is_none() && earlier.is_none() {
            let problem = Problem::new(format!("the touch area `{}` has no kind", entry.key));
            self.doc.report.error(entry.place, problem.help("add `kind = \"button\"`, or `stick`, `drag` or `pinch`"));
        }
        // A stick has every key and every part, so one mistake leads to no others.
        let kind = kind.or(earlier.map(TouchArea::kind)).unwrap_or(TouchKind::Stick);
        let bounds = fields.get("area").and_then(|node| self.read_bounds(node));
        let radius = fields.get("radius").and_then(|node| self.read_radius(node, kind));
        let radius = radius.or(earlier.filter(|_| kind == TouchKind::Stick).map(TouchArea::radius));
        TouchArea::new(entry.key, kind)
            .with_bounds(bounds.or(earlier.map(TouchArea::bounds)).unwrap_or(TouchArea::WHOLE_WINDOW))
            .with_radius(radius.unwrap_or(TouchArea::DEFAULT_RADIUS))
    }

    fn read_radius(&mut self, node: Node<'_>, kind: TouchKind) -> Option<f32> {
        if kind != TouchKind::Stick {
            return self.doc.fail(node, Problem::new(format!("a {kind} has no `radius`")).help("only a stick has one"));
        }
        self.doc.positive(node, "`radius`")
    }

    fn read_bounds(&mut self, node: Node<'_>) -> Option<[f32; 4]> {
        let Some([left, top, right, bottom]) = node.get_ref().as_array().map(|items| &items[..]) else {
            return self.doc.fail(node, Problem::new("`area` is a list of four numbers").help(BOUNDS_HELP));
        };
        let doc = &mut self.doc;
        let bounds = [doc.number(left)?, doc.number(top)?, doc.number(right)?, doc.number(bottom)?];
        let [left, top, right, bottom] = bounds;
        let fault = if bounds.iter().any(|edge| !(0.0..=1.0).contains(edge)) {
            "each edge of an area must be from 0 to 1"
        } else if right <= left {
            "this area's right edge must be beyond its left"
        } else if bottom <= top {
            "this area's bottom edge must be below its top"
        } else {
            return Some(bounds);
        };
        doc.fail(node, Problem::new(fault).help(BOUNDS_HELP))
    }

    /// After an error, the binding that was meant for an area may be missing.
    pub(super) fn warn_of_unbound_areas(&mut self) {
        if self.def.inputs.areas.is_empty() || self.doc.report.error_count() > 0 {
            return;
        }
        let area_of = |source: &Source| if let Source::Area(id, _) = source { Some(id.clone()) } else { None };
        let bound: HashSet<_> = self.def.sources().filter_map(area_of).collect();
        for (area, &place) in self.def.inputs.areas.iter().zip(&self.area_places) {
            if !bound.contains(&area.id) {
                let problem = Problem::new(format!("the touch area `{}` is never bound", area.name()));
                self.doc
                    .report
                    .warning(place, problem.help(format!("bind it as `touch:{}`, or remove it", area.name())));
            }
        }
    }
}
