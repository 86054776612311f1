//! While the cursor is confined, an X server sends each raw motion twice: once for the grab, once for the root window.
//!
//! Halving would be wrong for the events that are already queued when a grab begins or ends. But the two copies are
//! always adjacent, whereas two real motions have the pointer's own event between them, so copies can be told apart.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Stream {
    #[default]
    Single,
    Doubled,
    /// The grab is over, but pairs may be queued until a motion comes alone.
    Draining,
}

#[derive(Debug, Default)]
pub(crate) struct EchoFilter {
    stream: Stream,
    /// The last motion, while its copy may yet come.
    unpaired: Option<[f64; 2]>,
}

impl EchoFilter {
    pub(crate) fn set_doubled(&mut self, doubled: bool) {
        if doubled {
            self.stream = Stream::Doubled;
        } else if self.stream == Stream::Doubled {
            self.stream = Stream::Draining;
        }
    }

    pub(crate) fn is_echo(&mut self, motion: [f64; 2]) -> bool {
        if self.unpaired == Some(motion) {
            self.unpaired = None;
            return true;
        }
        self.pointer_moved();
        if self.stream != Stream::Single {
            self.unpaired = Some(motion);
        }
        false
    }

    /// Something came that never falls between the two copies.
    pub(crate) fn pointer_moved(&mut self) {
        if self.unpaired.take().is_some() && self.stream == Stream::Draining {
            self.stream = Stream::Single;
        }
    }
}
