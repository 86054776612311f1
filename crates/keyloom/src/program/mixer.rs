//! The `combine` rules.

use crate::base::vector::Vector;
use crate::definition::Combine;

pub(crate) struct Mixer {
    rule: Combine,
    /// For `Balanced`, the strongest positive; otherwise the result so far.
    value: Vector,
    negative: Vector,
    stamps: [u64; 3],
}

impl Mixer {
    #[inline]
    pub fn new(rule: Combine) -> Self {
        Self { rule, value: Vector::ZERO, negative: Vector::ZERO, stamps: [0; 3] }
    }

    /// `stamps` gives each axis's serial number of becoming non-zero, and is only asked under `Latest`.
    #[inline]
    pub fn add(&mut self, value: Vector, stamps: impl FnOnce() -> [u64; 3]) {
        match self.rule {
            Combine::Balanced => {
                self.value = self.value.zip(value, |best, next| if next > best { next } else { best });
                self.negative = self.negative.zip(value, |best, next| if next < best { next } else { best });
            }
            Combine::Sum => self.value = (self.value + value).bounded(),
            Combine::Highest => {
                self.value = self.value.zip(value, |best, next| if next.abs() >= best.abs() { next } else { best });
            }
            Combine::Latest => {
                for (axis, stamp) in stamps().into_iter().enumerate() {
                    if value.0[axis] != 0.0 && stamp >= self.stamps[axis] {
                        (self.value.0[axis], self.stamps[axis]) = (value.0[axis], stamp);
                    }
                }
            }
        }
    }

    #[inline]
    pub fn result(&self) -> Vector {
        self.value + self.negative
    }
}
