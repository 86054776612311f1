//! The kinds of device by name, and sets of them.

use super::Device;

pub(crate) const DEVICE_NAMES: [(&str, Device); 4] =
    [("keyboard", Device::Keyboard), ("mouse", Device::Mouse), ("pad", Device::Pad), ("custom", Device::Custom)];

/// A set of devices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Devices(u8);

impl Devices {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b1111);

    pub fn contains(self, device: Device) -> bool {
        self.0 >> device as u8 & 1 == 1
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Device> {
        DEVICE_NAMES.into_iter().map(|(_, device)| device).filter(move |&device| self.contains(device))
    }
}

impl FromIterator<Device> for Devices {
    fn from_iter<I: IntoIterator<Item = Device>>(devices: I) -> Self {
        Self(devices.into_iter().fold(0, |bits, device| bits | 1 << device as u8))
    }
}
