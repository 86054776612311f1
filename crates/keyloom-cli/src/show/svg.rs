//! Writes SVG elements. All text goes through here, so that a name from a file is never markup.

use std::fmt::Write;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub const INK: &str = "#1f2430";
pub const FAINT_INK: &str = "#7b8394";
pub const UNBOUND: &str = "#f4f5f8";
pub const BODY: &str = "#e3e6ec";
const OUTLINE: &str = "#b4bac6";
/// A generous guess at a sans-serif column's width, as a share of the font size.
const COLUMN_WIDTH: f32 = 0.58;

pub type Point = (f32, f32);

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f32,
    pub anchor: Anchor,
    pub color: &'static str,
}

impl Font {
    pub const fn new(size: f32, anchor: Anchor) -> Self {
        Self { size, anchor, color: INK }
    }

    pub const fn faint(self) -> Self {
        Self { color: FAINT_INK, ..self }
    }
}

#[derive(Default)]
pub struct Canvas {
    body: String,
}

impl Canvas {
    /// Draws with the origin moved, and with a tooltip unless that is empty.
    pub fn group<T>(&mut self, (x, y): Point, tooltip: &str, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.line(format_args!(r#"<g transform="translate({x:.1} {y:.1})">"#));
        if !tooltip.is_empty() {
            self.line(format_args!("<title>{}</title>", escape(tooltip)));
        }
        let result = draw(self);
        self.line(format_args!("</g>"));
        result
    }

    pub fn rounded(&mut self, (x, y): Point, (width, height): Point, radius: f32, fill: &str) {
        self.line(format_args!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius}" fill="{fill}" stroke="{OUTLINE}"/>"#
        ));
    }

    pub fn path(&mut self, outline: &str, fill: &str) {
        self.line(format_args!(r#"<path d="{outline}" fill="{fill}" stroke="{OUTLINE}"/>"#));
    }

    /// A thin line through the points, with a dot on the first.
    pub fn leader(&mut self, points: [Point; 3]) {
        let list = points.map(|(x, y)| format!("{x:.1},{y:.1}")).join(" ");
        self.line(format_args!(r#"<polyline points="{list}" fill="none" stroke="{FAINT_INK}"/>"#));
        self.line(format_args!(r#"<circle cx="{:.1}" cy="{:.1}" r="2" fill="{INK}"/>"#, points[0].0, points[0].1));
    }

    /// Text on this baseline, cut short to fit `room`.
    pub fn text(&mut self, (x, y): Point, Font { size, anchor, color }: Font, room: f32, text: &str) {
        let anchor = ["start", "middle", "end"][anchor as usize];
        let text = escape(&shorten(text, (room / (size * COLUMN_WIDTH)) as usize));
        self.line(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" text-anchor="{anchor}" fill="{color}">{text}</text>"#
        ));
    }

    pub fn finish(self, width: f32, height: f32) -> String {
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height:.0}\" \
             viewBox=\"0 0 {width} {height:.0}\" font-family=\"Helvetica, Arial, sans-serif\">\n\
             <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{}</svg>\n",
            self.body
        )
    }

    fn line(&mut self, element: std::fmt::Arguments<'_>) {
        writeln!(self.body, "{element}").expect("a String takes any text");
    }
}

fn shorten(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |character: &char| {
        used += character.width().unwrap_or(1);
        used <= columns
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            // XML has no way to write these.
            '\0'..='\t' | '\x0b'..='\x1f' | '\u{fffe}' | '\u{ffff}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ => escaped.push(character),
        }
    }
    escaped
}
