//! What is timed, and how.

use std::hint::black_box;
use std::time::{Duration, Instant};

use keyloom::DeviceEvent;

use crate::allocations;
use crate::caches::OtherMemory;
use crate::frames::Frame;

/// Bevy runs 16 fixed steps in this many frames. A batch is a multiple of it, so that all have the same share of steps.
const STEP_CYCLE: usize = 25;
/// The least for a warm batch. It is short, so that most batches pass without the machine doing anything else.
const BATCH_TIME: Duration = Duration::from_millis(1);
const WARM_UP_TIME: Duration = Duration::from_millis(200);

/// A library, set up with a scenario.
pub trait Subject {
    /// An event as the library takes it in.
    type Event;

    /// How many frames it runs before any is timed, if [`WARM_UP_TIME`] is not enough.
    const WARM_UP_FRAMES: usize = 0;

    /// `time` counts from the start of the frame. This is not timed.
    fn translate(time: Duration, event: DeviceEvent) -> Self::Event;

    /// Takes in a frame's events, and updates.
    fn run_frame(&mut self, events: &[Self::Event]);

    /// For each action, whether it fired in the latest frame.
    fn firing(&self) -> Vec<bool>;
}

/// What a run of frames cost.
pub struct Batch {
    /// The mean.
    pub frame_ns: f64,
    /// In all of the frames together.
    pub allocations: u64,
}

/// Any subject, under its load.
pub trait Timed {
    fn warm_batch(&mut self) -> Batch;

    /// Touches `other_memory` before each frame.
    fn cold_batch(&mut self, other_memory: &mut OtherMemory) -> Batch;

    /// Runs one more frame, and says for each action whether it fired.
    fn next_firings(&mut self) -> Vec<bool>;
}

/// Warms the subject up, and finds how many frames fill a warm batch.
pub fn timed<S: Subject + 'static>(subject: S, frames: Box<dyn Iterator<Item = Frame>>) -> Box<dyn Timed> {
    let mut runner = Runner { subject, frames, batch_frames: STEP_CYCLE };
    for _ in 0..S::WARM_UP_FRAMES {
        runner.run(1);
    }
    let start = Instant::now();
    while start.elapsed() < WARM_UP_TIME {
        let batch_ns = runner.run(runner.batch_frames).frame_ns * runner.batch_frames as f64;
        if batch_ns < BATCH_TIME.as_nanos() as f64 {
            runner.batch_frames *= 2;
        }
    }
    Box::new(runner)
}

struct Runner<S> {
    subject: S,
    frames: Box<dyn Iterator<Item = Frame>>,
    batch_frames: usize,
}

impl<S: Subject> Runner<S> {
    fn next_frame(&mut self) -> Vec<S::Event> {
        let frame = self.frames.next().expect("a load never ends");
        frame.into_iter().map(|(time, event)| S::translate(time, event)).collect()
    }

    /// Times `count` frames as one span, in which the timer's own cost is too small to matter.
    fn run(&mut self, count: usize) -> Batch {
        let frames: Vec<_> = (0..count).map(|_| self.next_frame()).collect();
        let allocations_before = allocations::so_far();
        let start = Instant::now();
        for frame in &frames {
            self.subject.run_frame(frame);
        }
        let elapsed = start.elapsed();
        Batch {
            frame_ns: elapsed.as_nanos() as f64 / count as f64,
            allocations: allocations::so_far() - allocations_before,
        }
    }

    fn run_cold_frame(&mut self, other_memory: &mut OtherMemory) -> Batch {
        other_memory.touch();
        // The events are made last, as a game's have just come from the system.
        let frame = self.next_frame();
        let allocations_before = allocations::so_far();
        let frame_ns = time_once(|| self.subject.run_frame(&frame));
        Batch { frame_ns, allocations: allocations::so_far() - allocations_before }
    }
}

impl<S: Subject> Timed for Runner<S> {
    fn warm_batch(&mut self) -> Batch {
        // The other subjects have just had the caches.
        self.run(self.batch_frames / 2);
        self.run(self.batch_frames)
    }

    fn cold_batch(&mut self, other_memory: &mut OtherMemory) -> Batch {
        // Not counted, as it follows another subject, which left more than `other_memory` in the caches.
        self.run_cold_frame(other_memory);
        let mut batch = Batch { frame_ns: 0.0, allocations: 0 };
        for _ in 0..STEP_CYCLE {
            let frame = self.run_cold_frame(other_memory);
            batch.frame_ns += frame.frame_ns / STEP_CYCLE as f64;
            batch.allocations += frame.allocations;
        }
        batch
    }

    fn next_firings(&mut self) -> Vec<bool> {
        self.run(1);
        self.subject.firing()
    }
}

/// The nanoseconds that `work` takes, less those of an empty span just before it.
fn time_once(work: impl FnOnce()) -> f64 {
    // The first reading brings the timer itself into the caches.
    black_box(Instant::now());
    let before = Instant::now();
    let start = Instant::now();
    work();
    let end = Instant::now();
    (end - start).as_nanos() as f64 - (start - before).as_nanos() as f64
}
