//! The `combine` rules.

use crate::base::serial::Serial;
use crate::base::vector::Vector;
use crate::definition::Combine;

pub(crate) struct Mixer {
    rule: Combine,
    /// For `Balanced`, the strongest positive; otherwise the result so far.
    value: Vector,
    negative: Vector,
    recency: [Serial; 3],
}

impl Mixer {
    #[inline]
    pub fn new(rule: Combine) -> Self {
        Self { rule, value: Vector::ZERO, negative: Vector::ZERO, recency: Default::default() }
    }

    /// `recency` gives when each axis became non-zero, and is only asked under `Latest` and `First`.
    #[inline]
    pub fn add(&mut self, value: Vector, recency: impl FnOnce() -> [Serial; 3]) {
        match self.rule {
            Combine::Balanced => {
                self.value = self.value.zip(value, |best, next| if next > best { next } else { best });
                self.negative = self.negative.zip(value, |best, next| if next < best { next } else { best });
            }
            Combine::Sum => self.value = (self.value + value).bounded(),
            Combine::Highest => {
                self.value = self.value.zip(value, |best, next| if next.abs() >= best.abs() { next } else { best });
            }
            Combine::Latest | Combine::First => {
                for (axis, since) in recency().into_iter().enumerate() {
                    let wins = (since >= self.recency[axis]) == (self.rule == Combine::Latest);
                    if value.0[axis] != 0.0 && (wins || self.value.0[axis] == 0.0) {
                        self.value.0[axis] = value.0[axis];
                        self.recency[axis] = since;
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Each value is more recent than the one before it.
    fn mixed(rule: Combine, values: &[f32]) -> f32 {
        let mut mixer = Mixer::new(rule);
        let mut serial = Serial::default();
        for &value in values {
            mixer.add(Vector::x(value), || [serial.advance(); 3]);
        }
        mixer.result().0[0]
    }

    #[test]
    fn each_rule_makes_its_own_choice() {
        let rules = [Combine::Balanced, Combine::Sum, Combine::Highest, Combine::Latest, Combine::First];
        assert_eq!(rules.map(|rule| mixed(rule, &[1.0, 0.5, -0.25, 0.0])), [0.75, 1.25, 1.0, -0.25, 1.0]);
    }
}
