//! Sums up noisy samples.

/// A median, in nanoseconds a frame.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub ns: f64,
    /// Half of the median's 95% confidence interval, as a box plot's notch gives it.
    pub margin_ns: f64,
}

impl Estimate {
    pub fn of(samples: impl Iterator<Item = f64>) -> Self {
        let mut sorted: Vec<_> = samples.collect();
        sorted.sort_by(f64::total_cmp);
        let [lower, median, upper] = [1, 2, 3].map(|quartile| sorted[sorted.len() * quartile / 4]);
        Self { ns: median, margin_ns: 1.58 * (upper - lower) / (sorted.len() as f64).sqrt() }
    }

    pub fn relative_margin(self) -> f64 {
        self.margin_ns / self.ns.abs()
    }
}
