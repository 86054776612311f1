//! Carries events to a game on another thread.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use keyloom::{DeviceEvent, EventClock, EventSink};

/// A channel to a game that runs on another thread than the event loop, which stamps each event as it arrives.
///
/// The event loop then never blocks, so an event's arrival is within a millisecond of its true time.
///
/// ```
/// use std::time::Instant;
/// use keyloom::{Input, Mapping};
/// use keyloom_winit::{KeyInput, WinitAdapter};
/// use winit::keyboard::KeyCode;
///
/// let map = Mapping::from_toml("actions.jump = 'bool'\ncontexts.game = { active = true, bindings.jump = 'space' }")?;
/// let jump = map.action::<bool>("jump")?;
/// let start = Instant::now();
/// let (mut sender, mut receiver) = keyloom_winit::stamping_channel();
///
/// // On the event loop's thread, the sender is the adapter's sink.
/// WinitAdapter::new().key_input(KeyInput::press(KeyCode::Space), &mut sender);
///
/// let game = std::thread::spawn(move || {
///     let mut input = Input::new(&map);
///     let now = start.elapsed();
///     receiver.poll_at(now, &mut input);
///     input.update(now - input.now());
///     input.fired(jump)
/// });
/// assert!(game.join().unwrap());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// On the web, where the standard library has no clock.
pub fn stamping_channel() -> (EventSender, EventReceiver) {
    let (sender, receiver) = mpsc::channel();
    let start = Instant::now();
    (EventSender { sender, start }, EventReceiver { receiver, start, clock: EventClock::new() })
}

/// The event loop's end of a [`stamping_channel`]. Once the other end is gone, it drops what it is given.
#[derive(Clone, Debug)]
pub struct EventSender {
    sender: Sender<(Duration, DeviceEvent)>,
    start: Instant,
}

impl EventSink for EventSender {
    fn handle(&mut self, event: DeviceEvent) {
        // It fails only when the game has ended.
        let _ = self.sender.send((self.start.elapsed(), event));
    }
}

/// The game's end of a [`stamping_channel`].
#[derive(Debug)]
pub struct EventReceiver {
    receiver: Receiver<(Duration, DeviceEvent)>,
    start: Instant,
    clock: EventClock,
}

impl EventReceiver {
    /// Passes on all that has arrived, as [`WindowDevices::poll_at`](crate::WindowDevices::poll_at) does.
    pub fn poll_at(&mut self, now: Duration, sink: &mut impl EventSink) {
        let reading = self.start.elapsed();
        for (arrival, event) in self.receiver.try_iter() {
            self.clock.handle_at(arrival, event);
        }
        self.clock.deliver(Some(reading), now, sink);
    }
}
