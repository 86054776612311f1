use std::time::Duration;

use keyloom as api;

has_traits!(api::EventClock: Clone, Default, Send, Sync, std::fmt::Debug, api::EventSink);
struct EventClock(api::EventClock);
impl EventClock {
    fn new() -> api::EventClock { api::EventClock::new() }
    fn wrapping(period: Duration) -> api::EventClock { api::EventClock::wrapping(period) }
    fn deliver(&mut self, reading: Option<Duration>, now: Duration, sink: &mut impl api::EventSink) { api::EventClock::deliver(&mut self.0, reading, now, sink) }
}

struct TimedEventSink;
impl api::EventSink for TimedEventSink {
    fn handle(&mut self, event: api::DeviceEvent) { unreachable!() }
    fn handle_at(&mut self, time: Duration, event: api::DeviceEvent) { unreachable!() }
}
