//! Names that pick one pad: `pad[044f:b10a].axis_0`.

use super::{Declared, Source, find_source, unknown_source};
use crate::device::{PadModel, PadPlace};
use crate::text::Problem;

/// What follows `pad[`, in any letter case.
pub(super) fn strip_bracket(name: &str) -> Option<&str> {
    let (device, rest) = name.split_once('[')?;
    ["pad", "gamepad"].iter().any(|known| device.eq_ignore_ascii_case(known)).then_some(rest)
}

/// `044f:b10a].axis_0` gives the pad and `pad.axis_0`.
fn split(rest: &str) -> Result<(PadPlace, String), Problem> {
    let malformed = || {
        Problem::new(format!("`pad[{rest}` does not name a pad's control"))
            .help("give its USB ids in hexadecimal and then the control, as in `pad[044f:b10a].axis_0`")
    };
    let (pad, control) = rest.split_once("].").ok_or_else(malformed)?;
    let ids: Vec<_> = pad.splitn(3, ':').map(str::trim).collect();
    let id = |index: usize| u16::from_str_radix(ids.get(index)?, 16).ok();
    let model = id(0).zip(id(1)).map(|(vendor, product)| PadModel::new(vendor, product)).ok_or_else(malformed)?;
    let index = ids.get(2).map_or(Some(0), |number| u8::try_from(number.parse::<u16>().ok()?.checked_sub(1)?).ok());
    let first = PadPlace { model, index: 0 };
    let index = index.ok_or_else(|| {
        let second = PadPlace { index: 1, ..first };
        Problem::new("pads of one model are counted from 1 to 256")
            .help(format!("`{first}` is the first, and `{second}` the second"))
    })?;
    Ok((PadPlace { model, index }, format!("pad.{control}")))
}

/// For what follows `pad[`.
pub(super) fn find_on_pad(rest: &str) -> Option<Source> {
    let (pad, plain) = split(rest).ok()?;
    Some(find_source(&plain, Declared::NOTHING)?.on_pad(pad))
}

/// Says why `find_on_pad` found nothing.
pub(super) fn unknown_on_pad(rest: &str) -> Problem {
    match split(rest) {
        Ok((pad, plain)) => {
            let problem = unknown_source(&plain, Declared::NOTHING);
            let on_pad = |text: String| text.replace("`pad.", &format!("`{pad}."));
            let suggestion = problem.suggestion.map(|meant| meant.replacen("pad.", &format!("{pad}."), 1));
            Problem { message: on_pad(problem.message), help: problem.help.map(on_pad), suggestion }
        }
        Err(problem) => problem,
    }
}
