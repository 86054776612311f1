//! `keyloom keys`: lists input names.

use std::io::Write;

use keyloom::internal::catalogue;
use keyloom::{Device, InputName};

use crate::columns;
use crate::report::{Failure, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// Lists only the names, devices or notes that contain this. A winit or Unreal name finds its input
    filter: Option<String>,
}

pub fn run(Args { filter }: Args, out: &mut impl Write) -> Outcome {
    let mut inputs = Vec::from_iter(catalogue::inputs());
    inputs.sort_by_key(|input| input.device as usize);
    let mut rows: Vec<_> =
        inputs.into_iter().map(|input| [input.name, device_name(input.device), input.note.to_owned()]).collect();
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
    let mut families = catalogue::inputs().filter(|known| known.pattern.is_some()).map(|family| family.name);
    let is_its_family =
        |family: &String| family.split(char::is_uppercase).next().is_some_and(|fixed| name.starts_with(fixed));
    families.find(is_its_family).unwrap_or(name)
}

fn device_name(device: Device) -> String {
    if device == Device::Pad { "gamepad".to_owned() } else { format!("{device:?}").to_lowercase() }
}
