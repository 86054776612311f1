//! Events over time: a scrolling lane for an action, and a log of edges.

use std::time::Duration;

use egui::{Rect, RichText, ScrollArea, Sense, TextStyle, Ui, vec2};
use keyloom::{AnyAction, EventKind, Mapping};

use crate::history::{History, WINDOW};
use crate::style::{CANCELED, ONGOING, TRIGGERED, state_color};

const LOG_ROWS: f32 = 4.0;

/// The present is at the right edge, and a line marks each second.
pub(crate) fn lane(ui: &mut Ui, history: &History, action: AnyAction, width: f32) {
    let (area, _) = ui.allocate_exact_size(vec2(width, 12.0), Sense::hover());
    let painter = ui.painter_at(area);
    let x = |time: Duration| area.right() - width * history.now.saturating_sub(time).div_duration_f32(WINDOW).min(1.1);
    painter.rect_filled(area, 2.0, ui.visuals().extreme_bg_color);
    for second in history.now.saturating_sub(WINDOW).as_secs()..=history.now.as_secs() {
        painter.vline(x(Duration::from_secs(second)), area.y_range(), ui.visuals().widgets.noninteractive.bg_stroke);
    }
    for span in history.spans().filter(|span| span.action == action) {
        // A momentary firing has no length, and must still show.
        let bar = Rect::from_x_y_ranges(x(span.from).min(x(span.to) - 2.0)..=x(span.to), area.y_range().shrink(2.0));
        painter.rect_filled(bar, 0.0, state_color(ui, span.state));
    }
    for edge in history.edges.iter().filter(|edge| edge.action() == action && edge.kind() == EventKind::Canceled) {
        painter.vline(x(edge.time()), area.y_range(), (2.0, CANCELED));
    }
}

/// The latest first.
pub(crate) fn log(ui: &mut Ui, history: &History, mapping: &Mapping) {
    let height = ui.text_style_height(&TextStyle::Monospace);
    let tallest = LOG_ROWS * (height + ui.spacing().item_spacing.y);
    let area = ScrollArea::vertical().id_salt("events").max_height(tallest).auto_shrink(false);
    area.show_rows(ui, height, history.edges.len(), |ui, rows| {
        for edge in history.edges.iter().rev().skip(rows.start).take(rows.len()) {
            let color = match edge.kind() {
                EventKind::Started => ONGOING,
                EventKind::Triggered => TRIGGERED,
                EventKind::Canceled => CANCELED,
                _ => ui.visuals().text_color(),
            };
            let (seconds, name) = (edge.time().as_secs_f64(), mapping.action_name(edge.action()));
            let line = RichText::new(format!("{seconds:8.3} s  {:<9}  {name}", edge.kind()));
            ui.add(egui::Label::new(line.monospace().color(color)).truncate());
        }
    });
}
