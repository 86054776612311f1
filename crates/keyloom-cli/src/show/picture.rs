//! Lays the picture out: for each context a heading, the devices that it uses, and a legend.

use std::collections::HashMap;

use keyloom::{ContextInfo, Mapping};
use unicode_width::UnicodeWidthStr;

use super::handheld::{MOUSE, PAD};
use super::svg::{Anchor, Canvas, Font};
use super::{controls, inputs, keyboard, screen, traits};

const WIDTH: f32 = 1200.0;
const MARGIN: f32 = 24.0;
const LEGEND_LINE: f32 = 19.0;
const LEGEND_INDENT: f32 = 200.0;
const LEGEND_COLUMNS: usize = 140;

pub fn draw(mapping: &Mapping, contexts: &[ContextInfo<'_>]) -> String {
    let colors: HashMap<_, _> =
        mapping.actions().enumerate().map(|(index, action)| (action.name(), controls::color(index))).collect();
    let mut canvas = Canvas::default();
    let mut y = MARGIN;
    for &context in contexts {
        y += canvas.group((MARGIN, y), "", |canvas| draw_context(canvas, mapping, context, &colors)) + MARGIN;
    }
    canvas.finish(WIDTH + 2.0 * MARGIN, y)
}

fn draw_context(
    canvas: &mut Canvas,
    mapping: &Mapping,
    context: ContextInfo<'_>,
    colors: &HashMap<&str, &'static str>,
) -> f32 {
    let controls = controls::of_context(context, |action| colors[action]);
    canvas.text((0.0, 22.0), Font::new(24.0, Anchor::Start), WIDTH, context.name());
    canvas.text((0.0, 42.0), Font::new(13.0, Anchor::Start).faint(), WIDTH, &traits(context));
    let mut y = 54.0;
    let below = |height: f32| if height > 0.0 { height + MARGIN } else { 0.0 };
    y += below(canvas.group((0.0, y), "", |canvas| keyboard::draw(canvas, &controls, WIDTH)));

    let (mut x, mut height) = (0.0, 0.0_f32);
    for device in [MOUSE, PAD].iter().filter(|device| device.is_used(&controls)) {
        height = height.max(canvas.group((x, y), "", |canvas| device.draw(canvas, &controls)));
        x += device.width();
    }
    y += below(height);
    y += below(canvas.group((0.0, y), "", |canvas| screen::draw(canvas, mapping.touch_areas(), &controls)));
    y + canvas.group((0.0, y), "", |canvas| draw_legend(canvas, context, colors))
}

/// Every binding in full, including those that no drawn device has.
fn draw_legend(canvas: &mut Canvas, context: ContextInfo<'_>, colors: &HashMap<&str, &'static str>) -> f32 {
    let font = Font::new(12.0, Anchor::Start);
    let bindings: Vec<_> = context.bindings().collect();
    let mut y = 0.0;
    for group in bindings.chunk_by(|a, b| a.action().handle() == b.action().handle()) {
        let action = group[0].action().name();
        canvas.rounded((0.0, y), (13.0, 13.0), 3.0, colors[action]);
        canvas.group((20.0, y + 11.0), action, |canvas| canvas.text((0.0, 0.0), font, LEGEND_INDENT - 24.0, action));
        let mut lines: Vec<String> = Vec::new();
        for text in group.iter().map(|binding| inputs(*binding)) {
            match lines.last_mut() {
                Some(line) if line.width() + text.width() + 3 <= LEGEND_COLUMNS => *line += &format!(" | {text}"),
                _ => lines.push(text),
            }
        }
        for line in lines {
            canvas.text((LEGEND_INDENT, y + 11.0), font, WIDTH - LEGEND_INDENT, &line);
            y += LEGEND_LINE;
        }
    }
    y
}
