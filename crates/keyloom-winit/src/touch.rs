//! Turns winit's touches into Keyloom's, in logical pixels.

use keyloom::{DeviceEvent, EventSink, FingerId};
use winit::dpi::PhysicalSize;
use winit::event::{Touch, TouchPhase};

#[derive(Debug)]
pub(crate) struct Touches {
    size: Option<PhysicalSize<u32>>,
    scale_factor: f64,
    /// It goes out with the next touch, so that a game with no touch screen never hears of it.
    sent_size: Option<[f32; 2]>,
    /// Each finger that has landed, and where it is.
    down: Vec<(FingerId, [f32; 2])>,
}

impl Default for Touches {
    fn default() -> Self {
        Self { size: None, scale_factor: 1.0, sent_size: None, down: Vec::new() }
    }
}

impl Touches {
    pub(crate) fn resize(&mut self, size: PhysicalSize<u32>) {
        self.size = Some(size);
    }

    /// One that winit would refuse is ignored.
    pub(crate) fn rescale(&mut self, scale_factor: f64) {
        if winit::dpi::validate_scale_factor(scale_factor) {
            self.scale_factor = scale_factor;
        }
    }

    /// The input has let go of these fingers, and one that moves on must not land again.
    pub(crate) fn forget(&mut self) {
        self.down.clear();
    }

    pub(crate) fn take(&mut self, touch: &Touch, sink: &mut impl EventSink) {
        let finger = FingerId(touch.id);
        let at = touch.location.to_logical::<f32>(self.scale_factor).into();
        let before = self.down.extract_if(.., |&mut (other, _)| other == finger).next().map(|(_, at)| at);
        match (touch.phase, before) {
            (TouchPhase::Started, _) => {
                // Its end never came.
                if before.is_some() {
                    sink.handle(DeviceEvent::TouchCanceled(finger));
                }
                self.send_size(sink);
                self.down.push((finger, at));
                sink.handle(DeviceEvent::Touch(finger, at));
            }
            (_, None) => {}
            (TouchPhase::Cancelled, Some(_)) => sink.handle(DeviceEvent::TouchCanceled(finger)),
            (TouchPhase::Moved | TouchPhase::Ended, Some(before)) => {
                // Android reports every finger when one moves, and an end can have the last of a swipe.
                if at != before {
                    sink.handle(DeviceEvent::Touch(finger, at));
                }
                if touch.phase == TouchPhase::Ended {
                    sink.handle(DeviceEvent::Lift(finger));
                } else {
                    self.down.push((finger, at));
                }
            }
        }
    }

    fn send_size(&mut self, sink: &mut impl EventSink) {
        let Some(size) = self.size.map(|size| size.to_logical::<f32>(self.scale_factor).into()) else { return };
        if self.sent_size.replace(size) != Some(size) {
            sink.handle(DeviceEvent::WindowSize(size));
        }
    }
}
