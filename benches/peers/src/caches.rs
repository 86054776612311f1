//! Stands in for the rest of a game, which has the processor's caches between two frames of input.

use std::hint::black_box;

const BYTES: usize = 8 << 20;
const CACHE_LINE: usize = 64;

pub struct OtherMemory(Vec<u8>);

impl OtherMemory {
    pub fn new() -> Self {
        Self(vec![1; BYTES])
    }

    /// Reads and writes every cache line of it.
    pub fn touch(&mut self) {
        for byte in self.0.iter_mut().step_by(CACHE_LINE) {
            *byte = byte.wrapping_add(1);
        }
        black_box(&mut self.0);
    }
}
