//! Whose rules the adapter follows. It is a value, and no `cfg`, so that tests can feed it any platform's events.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Platform {
    /// X11 or Wayland. Their events differ enough that no rule for one is set off by the other.
    Unix,
    Windows,
    MacOs,
    Web,
    /// Android and iOS.
    Mobile,
}

impl Platform {
    pub(crate) const CURRENT: Self = if cfg!(target_family = "wasm") {
        Self::Web
    } else if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else if cfg!(any(target_os = "android", target_vendor = "apple")) {
        Self::Mobile
    } else {
        Self::Unix
    };
}
