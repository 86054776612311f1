//! Relates a back end's timestamps to an input's clock.

use std::time::Duration;

use super::{DeviceEvent, EventSink, PadId};

/// Signed, since a clock that jumps puts events in the future.
type SignedNanos = i128;

/// Holds one back end's events until the frame, and then passes them on at their true times.
///
/// This is for writing an adapter: the bundled ones have one inside. It is an [`EventSink`] that takes times on the
/// back end's clock, whatever that counts from. It reads no clock itself.
///
/// ```
/// use std::time::Duration;
/// use keyloom::{DeviceEvent, EventClock, EventSink, Input, Key, Mapping};
///
/// let map = Mapping::from_toml("actions.jump = 'bool'\ncontexts.game = { active = true, bindings.jump = 'space' }")?;
/// let mut input = Input::new(&map);
/// let mut clock = EventClock::new();
/// let ms = Duration::from_millis;
///
/// clock.handle_at(ms(5_070), DeviceEvent::press(Key::Space));
///
/// // The back end's clock reads 5,100 ms as the game's reads 100 ms, so the press was at 70 ms.
/// clock.deliver(Some(ms(5_100)), ms(100), &mut input);
/// input.update(ms(100));
/// assert_eq!(input.events()[0].time(), ms(70));
/// # Ok::<(), keyloom::LoadError>(())
/// ```
///
/// Whatever the timestamps say:
///
/// - Each event is passed on once, in the next delivery, with a time between the previous delivery and this one.
/// - The keyboard's, the mouse's and the window's events keep their order, and so do each pad's. Between those, the
///   timestamps decide.
/// - An event with no timestamp takes the time of those before it, or else the start of the frame.
#[derive(Clone, Debug, Default)]
pub struct EventClock {
    /// After how long the back end's clock starts again. Zero if it never does.
    period: SignedNanos,
    waiting: Vec<Waiting>,
    /// The time of each pad's latest event in this delivery, and under `None` that of the window's.
    latest: Vec<(Option<PadId>, SignedNanos)>,
    previous: Option<Moment>,
}

#[derive(Clone, Copy, Debug)]
struct Waiting {
    event: DeviceEvent,
    stamp: Option<SignedNanos>,
    arrival_order: usize,
    /// On the sink's clock, once a delivery has worked it out.
    time: SignedNanos,
}

/// The moment of a delivery, on both clocks.
#[derive(Clone, Copy, Debug)]
struct Moment {
    sink: SignedNanos,
    back_end: Option<SignedNanos>,
}

impl EventClock {
    /// For a back end whose clock does not wrap around.
    pub fn new() -> Self {
        Self::default()
    }

    /// For a back end whose clock starts again after `period`, as 32 bits of milliseconds do after 49.7 days.
    pub fn wrapping(period: Duration) -> Self {
        Self { period: signed(period), ..Self::default() }
    }

    /// Passes on every event that is waiting. Call it once a frame, also when there are none.
    ///
    /// `now` is the present on the sink's clock: the time up to which the game is about to update. `reading` is the
    /// same moment on the back end's clock. With `None`, that is estimated from the events themselves, which takes
    /// some tens of events to become exact.
    pub fn deliver(&mut self, reading: Option<Duration>, now: Duration, sink: &mut (impl EventSink + ?Sized)) {
        let end = signed(now);
        // A game that starts again with a new input has set its clock back.
        let start = self.previous.filter(|previous| previous.sink <= end).unwrap_or(Moment { sink: 0, back_end: None });
        let end = Moment { sink: end, back_end: reading.map(signed).or_else(|| self.estimate_reading(start, end)) };
        self.previous = Some(end);

        self.place_events(start, end);
        self.waiting.sort_unstable_by_key(|waiting| (waiting.time, waiting.arrival_order));
        for waiting in self.waiting.drain(..) {
            sink.handle_at(Duration::from_nanos_u128(waiting.time.unsigned_abs()), waiting.event);
        }
    }

    fn place_events(&mut self, start: Moment, end: Moment) {
        self.latest.clear();
        let mut latest_of_all = start.sink;
        for index in 0..self.waiting.len() {
            let Waiting { event, stamp, .. } = self.waiting[index];
            let time = stamp.and_then(|stamp| self.time_of(stamp, start, end)).unwrap_or(latest_of_all);
            let time = self.keep_order(event.pad(), time);
            latest_of_all = latest_of_all.max(time);
            self.waiting[index].time = time;
        }
    }

    /// Measures back from the frame's end, or forward from its start if that fits the frame better. The two disagree
    /// when the back end's clock has jumped, or when the game has dropped time after a stall.
    fn time_of(&self, stamp: SignedNanos, start: Moment, end: Moment) -> Option<SignedNanos> {
        let within_frame = |time: SignedNanos| time.clamp(start.sink, end.sink);
        [end, start]
            .into_iter()
            .filter_map(|moment| Some(moment.sink + self.difference(stamp, moment.back_end?)))
            .min_by_key(|&time| time.abs_diff(within_frame(time)))
            .map(within_frame)
    }

    /// Holds an event back to its device's latest, so that a release can never overtake its press.
    fn keep_order(&mut self, pad: Option<PadId>, time: SignedNanos) -> SignedNanos {
        match self.latest.iter_mut().find(|(known, _)| *known == pad) {
            Some((_, latest)) => {
                *latest = time.max(*latest);
                *latest
            }
            None => {
                self.latest.push((pad, time));
                time
            }
        }
    }

    /// Runs the previous reading on, and corrects it by the least that makes the waiting events fit in the frame.
    fn estimate_reading(&self, start: Moment, end: SignedNanos) -> Option<SignedNanos> {
        let frame = end - start.sink;
        let expected = start.back_end.map(|reading| reading + frame);
        let mut stamps = self.waiting.iter().filter_map(|waiting| waiting.stamp);
        let Some(first) = stamps.next() else { return expected };
        let last = stamps.next_back().unwrap_or(first);
        let Some(expected) = expected else { return Some(last) };
        let room = frame - self.difference(last, first).clamp(0, frame);
        Some(last + self.difference(expected, last).clamp(0, room))
    }

    /// `later - earlier`, the short way round if the clock wraps.
    fn difference(&self, later: SignedNanos, earlier: SignedNanos) -> SignedNanos {
        if self.period == 0 {
            return later - earlier;
        }
        let half = self.period / 2;
        (later - earlier + half).rem_euclid(self.period) - half
    }

    fn push(&mut self, stamp: Option<SignedNanos>, event: DeviceEvent) {
        self.waiting.push(Waiting { event, stamp, arrival_order: self.waiting.len(), time: 0 });
    }
}

impl EventSink for EventClock {
    fn handle(&mut self, event: DeviceEvent) {
        self.push(None, event);
    }

    fn handle_at(&mut self, time: Duration, event: DeviceEvent) {
        self.push(Some(signed(time)), event);
    }
}

fn signed(duration: Duration) -> SignedNanos {
    // A `Duration` has 94 bits of nanoseconds.
    duration.as_nanos().cast_signed()
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::option;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::device::PadAxis;

    const HOUR: u64 = 3_600_000;
    const WRAP: u64 = 1 << 32;

    fn ms(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    #[derive(Default)]
    struct Log(Vec<(Duration, DeviceEvent)>);

    impl EventSink for Log {
        fn handle(&mut self, _: DeviceEvent) {
            panic!("a delivery gives every event a time");
        }

        fn handle_at(&mut self, time: Duration, event: DeviceEvent) {
            self.0.push((time, event));
        }
    }

    /// An event that can be told from the others.
    fn numbered(pad: Option<u8>, number: usize) -> DeviceEvent {
        match pad {
            Some(pad) => DeviceEvent::Axis(PadId(pad), PadAxis::LeftTrigger, number as f32),
            None => DeviceEvent::MouseMotion([number as f32, 0.0]),
        }
    }

    /// The times of one frame's events. All are in milliseconds.
    fn frame(clock: &mut EventClock, stamps: &[u64], reading: Option<u64>, now: u64) -> Vec<u64> {
        for (number, &stamp) in stamps.iter().enumerate() {
            clock.handle_at(ms(stamp), numbered(None, number));
        }
        let mut log = Log::default();
        clock.deliver(reading.map(ms), ms(now), &mut log);
        log.0.iter().map(|(time, _)| time.as_millis() as u64).collect()
    }

    fn clock_at(reading: u64, now: u64) -> EventClock {
        let mut clock = EventClock::new();
        frame(&mut clock, &[], Some(reading), now);
        clock
    }

    #[test]
    fn a_press_keeps_its_length_across_a_jump_either_way() {
        for jumped in [HOUR, 3 * HOUR] {
            let mut clock = clock_at(2 * HOUR, 100);
            assert_eq!(frame(&mut clock, &[2 * HOUR + 20, jumped + 70], Some(jumped + 100), 200), [120, 170]);
        }
    }

    #[test]
    fn a_stall_that_the_game_drops_delays_nothing() {
        let stalled = |stamps| frame(&mut clock_at(0, 0), stamps, Some(2_000), 250);
        assert_eq!(stalled(&[10, 60, 1_900, 1_950]), [10, 60, 150, 200]);
        assert_eq!(stalled(&[900, 950]), [250, 250]);
    }

    #[test]
    fn a_late_event_counts_from_the_start_of_the_frame() {
        assert_eq!(frame(&mut clock_at(1_000, 100), &[990, 1_030], Some(1_100), 200), [100, 130]);
    }

    #[test]
    fn an_event_with_no_stamp_follows_those_before_it() {
        let mut clock = clock_at(1_000, 100);
        clock.handle(DeviceEvent::FocusGained);
        clock.handle_at(ms(1_040), numbered(Some(0), 0));
        clock.handle(DeviceEvent::FocusLost);
        assert_eq!(frame(&mut clock, &[], Some(1_100), 200), [100, 140, 140]);
    }

    #[test]
    fn pads_that_are_read_one_after_the_other_are_interleaved() {
        let mut clock = EventClock::new();
        for (pad, stamp) in [(0, 10), (0, 30), (1, 20)] {
            clock.handle_at(ms(stamp), numbered(Some(pad), 0));
        }
        let mut log = Log::default();
        clock.deliver(Some(ms(100)), ms(100), &mut log);
        assert_eq!(log.0, [(10, 0), (20, 1), (30, 0)].map(|(time, pad)| (ms(time), numbered(Some(pad), 0))));
    }

    #[test]
    fn a_game_can_start_again_from_zero() {
        assert_eq!(frame(&mut clock_at(9_000, 8_000), &[9_010], Some(9_016), 16), [10]);
    }

    #[test]
    fn the_longest_durations_are_safe() {
        for mut clock in [EventClock::new(), EventClock::wrapping(Duration::MAX)] {
            let mut log = Log::default();
            for reading in [Some(Duration::MAX), None, Some(Duration::ZERO)] {
                clock.handle_at(Duration::MAX, DeviceEvent::FocusLost);
                clock.deliver(reading, Duration::MAX, &mut log);
            }
            assert_eq!(log.0, [(Duration::MAX, DeviceEvent::FocusLost); 3]);
        }
    }

    /// Frames: each one's length, and how far into it its events are.
    fn frames() -> impl Strategy<Value = Vec<(u64, Vec<u64>)>> {
        let one = (1..700_u64).prop_flat_map(|length| (Just(length), vec(0..=length, 0..6)));
        let sorted = one.prop_map(|(length, mut offsets)| {
            offsets.sort_unstable();
            (length, offsets)
        });
        vec(sorted, 1..20)
    }

    fn wild_time() -> impl Strategy<Value = Option<u64>> {
        option::of(prop_oneof![0..1_000_u64, any::<u64>()])
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..Default::default() })]

        #[test]
        fn times_are_exact_from_any_origin_and_across_a_wrap(frames in frames(), origin in WRAP - 5_000..WRAP) {
            let mut clock = EventClock::wrapping(ms(WRAP));
            let mut start = 0;
            for (length, offsets) in frames {
                let times: Vec<_> = offsets.iter().map(|offset| start + offset).collect();
                let stamps: Vec<_> = times.iter().map(|time| (origin + time) % WRAP).collect();
                start += length;
                prop_assert_eq!(frame(&mut clock, &stamps, Some(origin + start), start), times);
            }
        }

        #[test]
        fn drift_does_not_add_up(frames in frames(), percent in 99..=101_u64) {
            let mut clock = EventClock::new();
            let mut start = 100 * HOUR;
            for (length, offsets) in frames {
                let stamps: Vec<_> = offsets.iter().map(|offset| (start + offset) * percent / 100).collect();
                let end = start + length;
                for (time, offset) in frame(&mut clock, &stamps, Some(end * percent / 100), end).iter().zip(offsets) {
                    prop_assert!(time.abs_diff(start + offset) <= length / 100 + 1);
                }
                start = end;
            }
        }

        #[test]
        fn with_no_reading_the_error_is_that_of_the_promptest_event(frames in frames(), origin in 0..WRAP) {
            let mut clock = EventClock::wrapping(ms(WRAP));
            let mut start = 0;
            let mut least_wait = u64::MAX;
            for (length, offsets) in frames {
                let stamps: Vec<_> = offsets.iter().map(|offset| (origin + start + offset) % WRAP).collect();
                least_wait = offsets.last().map_or(least_wait, |last| least_wait.min(length - last));
                let expected: Vec<_> = offsets.iter().map(|offset| start + offset + least_wait).collect();
                start += length;
                prop_assert_eq!(frame(&mut clock, &stamps, None, start), expected);
            }
        }

        #[test]
        fn with_no_reading_a_jump_spoils_no_length_in_later_frames(before in 0..WRAP, after in 0..WRAP) {
            let mut clock = EventClock::new();
            frame(&mut clock, &[before], None, 100);
            let times = frame(&mut clock, &[after, after + 50], None, 200);
            prop_assert_eq!(times[1] - times[0], 50);
        }

        #[test]
        fn no_stamps_can_lose_delay_or_reorder_an_event(
            frames in vec((0..300_u64, wild_time(), vec((option::of(0..3_u8), wild_time()), 0..30)), 1..8),
            period in prop_oneof![Just(0), Just(1), Just(WRAP)],
        ) {
            let mut clock = EventClock::wrapping(ms(period));
            let mut start = 0;
            for (length, reading, events) in frames {
                let mut sent = Vec::new();
                for (number, &(pad, stamp)) in events.iter().enumerate() {
                    sent.push(numbered(pad, number));
                    clock.push(stamp.map(ms).map(signed), numbered(pad, number));
                }
                let mut log = Log::default();
                clock.deliver(reading.map(ms), ms(start + length), &mut log);
                let (times, mut seen): (Vec<_>, Vec<_>) = log.0.into_iter().unzip();
                prop_assert!(times.is_sorted());
                prop_assert!(times.iter().all(|time| (ms(start)..=ms(start + length)).contains(time)));
                for events in [&mut sent, &mut seen] {
                    events.sort_by_key(|&event| event.pad().map(|pad| pad.0));
                }
                prop_assert_eq!(seen, sent);
                start += length;
            }
        }
    }
}
