//! Aligns text in columns.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

pub fn write<const N: usize>(out: &mut impl Write, indent: &str, rows: &[[String; N]]) -> io::Result<()> {
    let rows: Vec<_> = rows.iter().map(|row| row.each_ref().map(|cell| printable(cell))).collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    for row in &rows {
        let cells = row.iter().zip(widths).filter(|(_, width)| *width > 0);
        let line: String = cells.map(|(cell, width)| cell.clone() + &" ".repeat(width + 2 - cell.width())).collect();
        writeln!(out, "{indent}{}", line.trim_end())?;
    }
    Ok(())
}

/// A name from a file must not break its line, or give orders to the terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { c.escape_default().to_string() } else { c.to_string() }).collect()
}
