use glam::Vec3;

/// A tap that no step saw was shorter than one.
const TAP_STRENGTH: f32 = 0.25;

/// A held control of up to three axes, read once a step.
///
/// A tap that falls between two steps lasts for one, at a quarter of its strength, whatever the other axes do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Axes {
    held: Vec3,
    tap: Vec3,
}

impl Axes {
    /// Sets the value, limited to length 1. One with a NaN or an infinity counts as zero.
    pub fn set(&mut self, value: [f32; 3]) {
        let value = Vec3::from(value);
        // Dividing first keeps the squared length of a huge value finite.
        let value = if value.is_finite() {
            (value / value.abs().max_element().max(1.0)).clamp_length_max(1.0)
        } else {
            Vec3::ZERO
        };
        let pressed = self.held.cmpeq(Vec3::ZERO) & value.cmpne(Vec3::ZERO);
        self.tap = Vec3::select(pressed, value * TAP_STRENGTH, self.tap);
        self.held = value;
    }

    /// The value for one step.
    pub fn take(&mut self) -> [f32; 3] {
        let tap = std::mem::take(&mut self.tap);
        let tap = Vec3::select(self.held.cmpeq(Vec3::ZERO), tap, Vec3::ZERO);
        if tap == Vec3::ZERO { self.held } else { (self.held + tap).clamp_length_max(1.0) }.into()
    }
}
