//! The kinds of device by name, and sets of them.

use bitflags::bitflags;

use super::Device;

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Devices: u8 {
        const KEYBOARD = 1;
        const MOUSE = 1 << 1;
        const PAD = 1 << 2;
        const CUSTOM = 1 << 3;
        const TOUCH = 1 << 4;
    }
}

pub(crate) const DEVICE_COUNT: usize = Devices::all().bits().count_ones() as usize;

/// In the order of [`Device`].
pub(crate) const DEVICE_NAMES: [(&str, Device); DEVICE_COUNT] = [
    ("keyboard", Device::Keyboard),
    ("mouse", Device::Mouse),
    ("pad", Device::Pad),
    ("custom", Device::Custom),
    ("touch", Device::Touch),
];

impl From<Device> for Devices {
    fn from(device: Device) -> Self {
        match device {
            Device::Keyboard => Self::KEYBOARD,
            Device::Mouse => Self::MOUSE,
            Device::Pad => Self::PAD,
            Device::Custom => Self::CUSTOM,
            Device::Touch => Self::TOUCH,
        }
    }
}

impl Devices {
    pub fn of(devices: impl IntoIterator<Item = Device>) -> Self {
        devices.into_iter().map(Self::from).collect()
    }

    pub fn has(self, device: Device) -> bool {
        self.contains(device.into())
    }

    pub fn members(self) -> impl Iterator<Item = Device> {
        DEVICE_NAMES.into_iter().map(|(_, device)| device).filter(move |&device| self.has(device))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_device_finds_its_own_name() {
        assert!(DEVICE_NAMES.iter().enumerate().all(|(index, &(_, device))| device as usize == index));
        assert_eq!(Devices::of(Devices::all().members()), Devices::all());
    }
}
