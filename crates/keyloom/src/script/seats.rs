//! The words of a script that are about one of several players.

use super::SeatChange;
use super::inputs::pad_of;
use super::words::{Fault, Words};
use crate::device::PlayerDevice;
use crate::text::Problem;

/// Reads `player 2`, if the line goes on so, as the seat 1.
pub(super) fn seat(words: &mut Words<'_>) -> Result<Option<u8>, Fault> {
    if !words.accept("player") {
        return Ok(None);
    }
    let number = words.expect("a player's number")?;
    match number.text.parse::<u16>().ok().and_then(|number| u8::try_from(number.checked_sub(1)?).ok()) {
        Some(seat) => Ok(Some(seat)),
        None => number.fault(Problem::new("expected a player's number, from 1 to 256")),
    }
}

/// Reads the rest of the line, if its verb is one that only follows `player N`.
pub(super) fn seat_change(words: &mut Words<'_>) -> Result<Option<SeatChange>, Fault> {
    Ok(Some(if words.accept("add") {
        SeatChange::Add
    } else if words.accept("remove") {
        SeatChange::Remove
    } else if words.accept("devices") {
        words.accept("none");
        let devices = std::iter::from_fn(|| words.peek().map(|_| device(words)));
        SeatChange::Devices(devices.collect::<Result<_, _>>()?)
    } else if words.accept("joined") {
        SeatChange::Joined(device(words)?)
    } else if words.accept("lost") {
        SeatChange::Lost(pad_of(words)?)
    } else if words.accept("returned") {
        SeatChange::Returned(pad_of(words)?)
    } else {
        return Ok(None);
    }))
}

fn device(words: &mut Words<'_>) -> Result<PlayerDevice, Fault> {
    if words.accept("keyboard") {
        Ok(PlayerDevice::Keyboard)
    } else if words.accept("mouse") {
        Ok(PlayerDevice::Mouse)
    } else if words.accept("touch") {
        Ok(PlayerDevice::Touch)
    } else {
        let expected = Problem::new("expected `keyboard`, `mouse`, `touch` or a gamepad, such as `pad` or `pad2`");
        pad_of(words).map(PlayerDevice::Pad).map_err(|(span, _)| (span, expected))
    }
}
