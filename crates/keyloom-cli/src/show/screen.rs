//! Draws a phone's screen, with each bound touch area where it lies.

use keyloom::TouchArea;

use super::controls::Control;
use super::svg::{Anchor, BODY, Canvas, Font, Point};

const SIZE: Point = (720.0, 360.0);
const BEZEL: f32 = 10.0;
const LINE_HEIGHT: f32 = 15.0;

/// Returns the height drawn.
pub fn draw(canvas: &mut Canvas, areas: &[TouchArea], controls: &[Control]) -> f32 {
    let mut used: Vec<_> = areas.iter().filter(|area| !uses(area, controls).is_empty()).collect();
    if used.is_empty() {
        return 0.0;
    }
    // A small area lies on top of a large one, as it does for a finger.
    let size = |area: &TouchArea| extent(area).0 * extent(area).1;
    used.sort_by(|one, other| size(other).total_cmp(&size(one)));
    canvas.rounded((0.0, 0.0), (SIZE.0 + 2.0 * BEZEL, SIZE.1 + 2.0 * BEZEL), 18.0, BODY);
    for (index, area) in used.iter().enumerate() {
        if used[..index].iter().all(|earlier| earlier.bounds() != area.bounds()) {
            let alike: Vec<_> = used.iter().copied().filter(|other| other.bounds() == area.bounds()).collect();
            draw_alike(canvas, &alike, controls);
        }
    }
    SIZE.1 + 2.0 * BEZEL
}

/// Areas with the same bounds share one rectangle.
fn draw_alike(canvas: &mut Canvas, areas: &[&TouchArea], controls: &[Control]) {
    let [left, top, ..] = areas[0].bounds();
    let size = extent(areas[0]);
    let all: Vec<_> = areas.iter().flat_map(|area| uses(area, controls)).collect();
    let caption = |area: &TouchArea, control: &Control| format!("{}: {}", area.kind(), control.caption());
    let captions = areas.iter().flat_map(|area| uses(area, controls).into_iter().map(|control| caption(area, control)));
    canvas.group((BEZEL + left * SIZE.0, BEZEL + top * SIZE.1), &Control::tooltip(&all), |canvas| {
        canvas.rounded((0.0, 0.0), size, 8.0, all[0].color());
        let lines = (size.1 / LINE_HEIGHT) as usize;
        for (line, caption) in captions.take(lines).enumerate() {
            let y = (line + 1) as f32 * LINE_HEIGHT;
            canvas.text((size.0 / 2.0, y), Font::new(12.0, Anchor::Middle), size.0, &caption);
        }
    });
}

fn extent(area: &TouchArea) -> Point {
    let [left, top, right, bottom] = area.bounds();
    ((right - left) * SIZE.0, (bottom - top) * SIZE.1)
}

fn uses<'a>(area: &TouchArea, controls: &'a [Control]) -> Vec<&'a Control> {
    let whole = format!("touch:{}", area.name());
    let is_here = |control: &&Control| control.last_input().to_string().split('.').next() == Some(&whole);
    controls.iter().filter(is_here).collect()
}
