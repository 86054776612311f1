// Linking this needs SDL, so it is a module of `tests/platform/tests/sdl_pads.rs`.

use std::time::Duration;

use keyloom::{EventSink, Motors, PadId};
use keyloom_sdl3 as api;

const fn has_traits<T: Motors + std::fmt::Debug>() {}
const _: () = has_traits::<api::SdlDevices>();
const _: () = has_traits::<api::Gamepads>();

struct SdlDevices(api::SdlDevices);
impl SdlDevices {
    fn open(sdl: &api::sdl3::Sdl) -> Result<api::SdlDevices, api::sdl3::Error> { api::SdlDevices::new(sdl) }
    fn event(&mut self, event: &api::sdl3::event::Event) { self.0.event(event) }
    fn poll_at(&mut self, now: Duration, sink: &mut impl EventSink) { self.0.poll_at(now, sink) }
    fn has_event_times(&self) -> bool { self.0.has_event_times() }
    fn name(&self, pad: PadId) -> Option<String> { self.0.name(pad) }
}

struct Gamepads(api::Gamepads);
impl Gamepads {
    fn open() -> Result<api::Gamepads, api::sdl3::Error> { api::Gamepads::new() }
    fn poll_at(&mut self, now: Duration, sink: &mut impl EventSink) { self.0.poll_at(now, sink) }
    fn name(&self, pad: PadId) -> Option<String> { self.0.name(pad) }
}
