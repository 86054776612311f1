//! Draws the mouse and the gamepad, with a line from each bound control to its captions.

use super::controls::Control;
use super::svg::{Anchor, BODY, Canvas, Font, Point, UNBOUND};

const LINE_HEIGHT: f32 = 15.0;
const CALLOUT_GAP: f32 = 7.0;
const LEADER_LENGTH: f32 = 30.0;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Left,
    Right,
}

struct Part {
    /// It shows the inputs whose names begin with one of these.
    inputs: &'static [&'static str],
    center: Point,
    size: Point,
    radius: f32,
    /// Where its captions go, in the order of the parts.
    side: Side,
}

pub struct Handheld {
    outline: &'static str,
    size: Point,
    caption_room: f32,
    parts: &'static [Part],
}

const fn part(side: Side, inputs: &'static [&'static str], center: Point, size: Point, radius: f32) -> Part {
    Part { inputs, center, size, radius, side }
}

const fn round(side: Side, inputs: &'static [&'static str], center: Point, radius: f32) -> Part {
    part(side, inputs, center, (2.0 * radius, 2.0 * radius), radius)
}

pub const MOUSE: Handheld = Handheld {
    outline: "M50 20H60Q110 20 110 70V145Q110 200 55 200Q0 200 0 145V70Q0 20 50 20Z",
    size: (110.0, 200.0),
    caption_room: 135.0,
    parts: &[
        part(Side::Left, &["mouse.left"], (27.0, 66.0), (34.0, 60.0), 14.0),
        part(Side::Left, &["mouse.forward"], (4.0, 112.0), (12.0, 22.0), 4.0),
        part(Side::Left, &["mouse.back"], (4.0, 138.0), (12.0, 22.0), 4.0),
        part(Side::Right, &["mouse.wheel", "mouse.scroll", "mouse.middle"], (55.0, 50.0), (14.0, 38.0), 7.0),
        part(Side::Right, &["mouse.right"], (83.0, 66.0), (34.0, 60.0), 14.0),
        round(Side::Right, &["mouse.motion", "mouse.position"], (55.0, 148.0), 22.0),
    ],
};

pub const PAD: Handheld = Handheld {
    outline: "M75 48H245Q288 48 299 95L318 190Q324 232 292 234Q274 234 260 214L238 188H82L60 214Q46 234 28 234\
              Q-4 232 2 190L21 95Q32 48 75 48Z",
    size: (320.0, 234.0),
    caption_room: 185.0,
    parts: &[
        part(Side::Left, &["pad.left_trigger"], (74.0, 14.0), (38.0, 24.0), 9.0),
        part(Side::Left, &["pad.left_bumper"], (74.0, 37.0), (62.0, 14.0), 6.0),
        round(Side::Left, &["pad.home"], (160.0, 68.0), 10.0),
        round(Side::Left, &["pad.select"], (134.0, 86.0), 7.0),
        round(Side::Left, &["pad.left_stick"], (72.0, 106.0), 24.0),
        part(Side::Left, &["pad.dpad"], (118.0, 154.0), (46.0, 46.0), 0.0),
        part(Side::Right, &["pad.right_trigger"], (246.0, 14.0), (38.0, 24.0), 9.0),
        part(Side::Right, &["pad.right_bumper"], (246.0, 37.0), (62.0, 14.0), 6.0),
        round(Side::Right, &["pad.start"], (186.0, 72.0), 7.0),
        round(Side::Right, &["pad.north"], (248.0, 80.0), 11.0),
        round(Side::Right, &["pad.west"], (225.0, 103.0), 11.0),
        round(Side::Right, &["pad.east"], (271.0, 103.0), 11.0),
        round(Side::Right, &["pad.south"], (248.0, 126.0), 11.0),
        round(Side::Right, &["pad.right_stick"], (202.0, 154.0), 24.0),
    ],
};

impl Handheld {
    pub fn width(&self) -> f32 {
        self.size.0 + 2.0 * (LEADER_LENGTH + self.caption_room)
    }

    pub fn is_used(&self, controls: &[Control]) -> bool {
        self.parts.iter().any(|part| !part.uses(controls).is_empty())
    }

    /// Returns the height drawn.
    pub fn draw(&self, canvas: &mut Canvas, controls: &[Control]) -> f32 {
        canvas.group((self.caption_room + LEADER_LENGTH, 0.0), "", |canvas| {
            canvas.path(self.outline, BODY);
            for part in self.parts {
                part.draw(canvas, &part.uses(controls));
            }
            let left = self.draw_captions(canvas, controls, Side::Left);
            self.draw_captions(canvas, controls, Side::Right).max(left).max(self.size.1)
        })
    }

    /// Each part's captions go level with it, or else below those of the part before. Returns where they end.
    fn draw_captions(&self, canvas: &mut Canvas, controls: &[Control], side: Side) -> f32 {
        let (edge, outward, anchor) = match side {
            Side::Left => (0.0, -1.0, Anchor::End),
            Side::Right => (self.size.0, 1.0, Anchor::Start),
        };
        let text_x = edge + outward * LEADER_LENGTH;
        let mut free = 0.0_f32;
        for part in self.parts.iter().filter(|part| part.side == side) {
            let uses = part.uses(controls);
            if uses.is_empty() {
                continue;
            }
            let start = part.leader_start();
            free = free.max(start.1);
            canvas.leader([start, (edge, start.1), (text_x - outward * 4.0, free)]);
            for control in uses {
                canvas.text((text_x, free + 4.0), Font::new(12.0, anchor), self.caption_room, &part.caption(control));
                free += LINE_HEIGHT;
            }
            free += CALLOUT_GAP;
        }
        free
    }
}

impl Part {
    fn uses<'a>(&self, controls: &'a [Control]) -> Vec<&'a Control> {
        let is_here = |name: String| self.inputs.iter().any(|input| name.starts_with(input));
        controls.iter().filter(|control| is_here(control.last_input().to_string())).collect()
    }

    fn draw(&self, canvas: &mut Canvas, uses: &[&Control]) {
        let fill = uses.first().map_or(UNBOUND, |first| first.color());
        canvas.group(self.center, &Control::tooltip(uses), |canvas| match self.inputs {
            ["pad.dpad"] => canvas.path("M-8 -23H8V-8H23V8H8V23H-8V8H-23V-8H-8Z", fill),
            _ => canvas.rounded((-self.size.0 / 2.0, -self.size.1 / 2.0), self.size, self.radius, fill),
        });
    }

    /// Off centre where a level line would run through another part's dot.
    fn leader_start(&self) -> Point {
        let (x, y) = self.center;
        match self.inputs[0] {
            "pad.west" => (x, y - 7.0),
            "pad.east" => (x, y + 5.0),
            "pad.start" | "pad.select" => (x, y - 5.0),
            "mouse.wheel" => (x, y - 15.0),
            _ => (x, y),
        }
    }

    /// Where a part has several inputs, the caption says which: "press: sprint" for `pad.left_stick_press`.
    fn caption(&self, control: &Control) -> String {
        let name = control.last_input().to_string();
        let detail = name.strip_prefix(self.inputs[0]).or_else(|| name.strip_prefix("mouse")).unwrap_or(&name);
        match (control.held_prefix(), detail.trim_start_matches(['.', '_'])) {
            (held, "") if held.is_empty() => control.caption(),
            (held, "") => format!("{held} {}", control.caption()),
            (held, detail) => format!("{held}{detail}: {}", control.caption()),
        }
    }
}
