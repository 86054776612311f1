//! What is timed, and how.

use std::time::{Duration, Instant};

use keyloom::DeviceEvent;

use crate::allocations;
use crate::scenarios::CYCLE_FRAMES;

/// Short, so that most batches pass without the machine doing anything else.
const BATCH_TIME: Duration = Duration::from_millis(1);

/// The events of each frame in a cycle.
pub type Cycle = [Vec<DeviceEvent>; CYCLE_FRAMES];

/// A library, set up with a scenario and a load.
pub trait Subject {
    /// Takes in the events of this frame of the cycle, and updates.
    fn run_frame(&mut self, frame: usize);

    /// For each action, whether it fired in the latest frame.
    fn firing(&self) -> Vec<bool>;

    fn run_cycles(&mut self, cycles: u32) {
        for _ in 0..cycles {
            (0..CYCLE_FRAMES).for_each(|frame| self.run_frame(frame));
        }
    }
}

/// A subject and its timings so far.
pub struct Timed {
    subject: Box<dyn Subject>,
    cycles_per_batch: u32,
    frame_ns: Vec<f64>,
    /// In all timed batches together.
    pub allocations: u64,
}

impl Timed {
    /// Warms the subject up, and finds how many cycles fill a batch.
    pub fn new(subject: impl Subject + 'static) -> Self {
        let mut timed = Self { subject: Box::new(subject), cycles_per_batch: 1, frame_ns: Vec::new(), allocations: 0 };
        timed.subject.run_cycles(2);
        while (0..3).any(|_| timed.run_batch() < BATCH_TIME) {
            timed.cycles_per_batch *= 2;
        }
        timed
    }

    fn run_batch(&mut self) -> Duration {
        let start = Instant::now();
        self.subject.run_cycles(self.cycles_per_batch);
        start.elapsed()
    }

    pub fn time_batch(&mut self) {
        // The other subjects have just had the caches.
        self.subject.run_cycles(1);
        let mut elapsed = Duration::ZERO;
        self.allocations += allocations::during(|| elapsed = self.run_batch());
        self.frame_ns.push(elapsed.as_nanos() as f64 / f64::from(self.cycles_per_batch) / CYCLE_FRAMES as f64);
    }

    pub fn median_frame_ns(&self) -> f64 {
        let mut sorted = self.frame_ns.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[sorted.len() / 2]
    }

    /// Runs one more cycle, and gives each action's count of frames in which it fired.
    pub fn count_firings(&mut self) -> Vec<u32> {
        let mut counts = vec![0; self.subject.firing().len()];
        for frame in 0..CYCLE_FRAMES {
            self.subject.run_frame(frame);
            for (count, fired) in counts.iter_mut().zip(self.subject.firing()) {
                *count += u32::from(fired);
            }
        }
        counts
    }
}
