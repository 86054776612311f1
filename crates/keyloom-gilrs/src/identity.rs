//! Telling pads apart.

use gilrs::Gamepad;
use keyloom::PadModel;

/// What stays the same when a pad is unplugged and comes back.
#[derive(Debug, PartialEq)]
pub(crate) struct Identity {
    pub(crate) model: PadModel,
    /// Its serial number or radio address, or else its USB port. Only Linux tells.
    unit: Option<String>,
}

impl Identity {
    pub(crate) fn of(gamepad: &Gamepad<'_>) -> Self {
        let model = PadModel::new(gamepad.vendor_id().unwrap_or(0), gamepad.product_id().unwrap_or(0));
        Self { model, unit: unit(gamepad) }
    }
}

#[cfg(target_os = "linux")]
fn unit(gamepad: &Gamepad<'_>) -> Option<String> {
    use gilrs::LinuxGamepadExt;
    let folder = std::path::Path::new("/sys/class/input").join(gamepad.devpath().file_name()?).join("device");
    ["uniq", "phys"]
        .iter()
        .find_map(|file| std::fs::read_to_string(folder.join(file)).ok().filter(|text| !text.trim().is_empty()))
}

#[cfg(not(target_os = "linux"))]
fn unit(_: &Gamepad<'_>) -> Option<String> {
    None
}

/// One stay of a pad, from plug to unplug. On Linux it is the same in every instance of gilrs, and sorts in the
/// order of the system's own numbers.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Connection {
    number: usize,
    /// A replugged pad often gets the same number, but never the same device file.
    inode: Option<u64>,
}

impl Connection {
    #[cfg(target_os = "linux")]
    pub(crate) fn of(gamepad: &Gamepad<'_>) -> Self {
        use gilrs::LinuxGamepadExt;
        use std::os::unix::fs::MetadataExt;
        let path = gamepad.devpath();
        let number = path.to_str().and_then(|path| path.rsplit("event").next()?.parse().ok());
        Self { number: number.unwrap_or(usize::MAX), inode: path.metadata().ok().map(|file| file.ino()) }
    }

    #[cfg(not(target_os = "linux"))]
    pub(crate) fn of(gamepad: &Gamepad<'_>) -> Self {
        Self { number: gamepad.id().into(), inode: None }
    }
}
