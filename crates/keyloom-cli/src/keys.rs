//! `keyloom keys`: lists input names.

use std::io::Write;

use keyloom::{Device, InputName};

use crate::columns;
use crate::report::{Failure, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// Lists only the names, devices or notes that contain this. A winit or Unreal name finds its input
    filter: Option<String>,
}

/// The names that have a variable part.
const PATTERNS: [[&str; 3]; 3] = [
    ["char:C", "keyboard", "the key that types C in the player's layout"],
    [
        "pad.axis_N",
        "gamepad",
        "an axis with no standard name, -1 to 1; N is 0 to 255. Add .positive or .negative for half of it",
    ],
    ["pad.button_N", "gamepad", "a button with no standard name; N is 0 to 255"],
];

pub fn run(Args { filter }: Args, out: &mut impl Write) -> Outcome {
    let named = InputName::all().map(|input| [input.to_string(), device(&input).to_owned(), note(&input)]);
    let mut rows: Vec<_> = named.chain(PATTERNS.map(|row| row.map(str::to_owned))).collect();
    rows.sort_by_key(|[_, device, _]| ["keyboard", "mouse"].iter().position(|first| first == device).unwrap_or(2));
    if let Some(filter) = filter {
        let exact = filter.parse::<InputName>();
        let parts: Vec<_> = exact.iter().flat_map(InputName::parts).map(|part| listed_as(&part)).collect();
        let wanted = filter.to_lowercase();
        rows.retain(|row| parts.contains(&row[0]) || row.iter().any(|cell| cell.to_lowercase().contains(&wanted)));
        if let (Err(unknown), []) = (exact, &rows[..]) {
            return Err(Failure::Usage(unknown.to_string()));
        }
    }
    Ok(columns::write(out, "", &rows)?)
}

/// `pad.axis_N` for `pad.axis_3`.
fn listed_as(input: &InputName) -> String {
    let name = input.to_string();
    let pattern = PATTERNS.iter().map(|row| row[0]).find(|pattern| name.starts_with(&pattern[..pattern.len() - 1]));
    pattern.map_or(name, str::to_owned)
}

fn device(input: &InputName) -> &'static str {
    match input.device() {
        Device::Keyboard => "keyboard",
        Device::Mouse => "mouse",
        _ => "gamepad",
    }
}

fn note(input: &InputName) -> String {
    let name = input.to_string();
    let note = match name.as_str() {
        "shift" | "ctrl" | "alt" | "meta" => "either side",
        "primary" => "Cmd on macOS, Ctrl elsewhere",
        "mouse.motion" => "2D, the distance moved",
        "mouse.position" => "2D, window pixels from the top left",
        "mouse.scroll" => "2D, notches",
        "mouse.wheel" => "1D, notches",
        "pad.south" => "Xbox A, PlayStation Cross, Nintendo B",
        "pad.east" => "Xbox B, PlayStation Circle, Nintendo A",
        "pad.west" => "Xbox X, PlayStation Square, Nintendo Y",
        "pad.north" => "Xbox Y, PlayStation Triangle, Nintendo X",
        "pad.left_bumper" => "LB, L1, L",
        "pad.right_bumper" => "RB, R1, R",
        "pad.left_trigger" => "1D, 0 to 1: LT, L2, ZL",
        "pad.right_trigger" => "1D, 0 to 1: RT, R2, ZR",
        "pad.left_stick_press" => "LS, L3",
        "pad.right_stick_press" => "RS, R3",
        "pad.dpad" | "pad.left_stick" | "pad.right_stick" => "2D",
        _ if name.starts_with("mouse.wheel_") => "a press for each notch",
        _ if name.ends_with(".x") || name.ends_with(".y") => "1D",
        _ if name.contains("_stick.") => "half an axis, 0 to 1",
        _ => return input.keys().next().map(|key| key.code().to_owned()).unwrap_or_default(),
    };
    note.to_owned()
}
