use std::fmt;

/// The surface that [`Mode::NavWalking`](crate::Mode::NavWalking) is held to, such as a navigation mesh. A closure is one.
pub trait NavSurface: Send + Sync {
    /// The surface's height under or over `feet`, or `None` off its edge. A height further from the feet than the
    /// character is tall counts as an edge too.
    fn height(&self, feet: [f32; 3]) -> Option<f32>;
}

impl<F: Fn([f32; 3]) -> Option<f32> + Send + Sync> NavSurface for F {
    fn height(&self, feet: [f32; 3]) -> Option<f32> {
        self(feet)
    }
}

impl fmt::Debug for dyn NavSurface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("NavSurface")
    }
}
