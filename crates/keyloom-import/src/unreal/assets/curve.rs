//! A `CurveFloat` asset, as straight lines.

use std::rc::Rc;

use super::properties::Object;
use crate::error::Fault;
use crate::limits;

const LINEAR: u8 = 0;
const CUBIC: u8 = 2;
const LINES_PER_CUBIC: usize = 16;
/// The width of a jump, which straight lines cannot make upright.
const STEP_WIDTH: f32 = 0.001;
const TOLERANCE: f32 = 0.001;

struct Key {
    interpolation: u8,
    input: f32,
    output: f32,
    arrive_slope: f32,
    leave_slope: f32,
}

/// What a curve does with a negative input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NegativeSide {
    Mirrored,
    Zero,
    Other,
}

#[derive(Clone, PartialEq)]
pub struct Curve {
    /// From `[0, 0]` on.
    pub points: Rc<[[f32; 2]]>,
    pub negative_side: NegativeSide,
    /// Unreal's does not give 0 for 0.
    pub moves_zero: bool,
    pub is_sampled: bool,
}

impl Curve {
    pub fn read(asset: &Object<'_>) -> Result<Self, Fault> {
        let keys = read_keys(asset)?;
        let cubic_count = keys.iter().rev().skip(1).filter(|key| key.interpolation == CUBIC).count();
        let lines_per_cubic = (limits::CURVE_POINTS / 2 / cubic_count.max(1)).clamp(1, LINES_PER_CUBIC);
        let inputs = corners(&keys, lines_per_cubic);

        let mut points = vec![[0.0, 0.0]];
        let moves_zero = value_at(&keys, 0.0).abs() > TOLERANCE;
        for input in moves_zero.then_some(STEP_WIDTH).into_iter().chain(inputs.iter().copied()) {
            if points.last().is_some_and(|last| input > last[0] + STEP_WIDTH / 2.0) {
                points.push([input, value_at(&keys, input)]);
            }
        }
        if points.len() == 1 {
            points.push([1.0, 0.0]);
        }
        let is_everywhere = |expected: &dyn Fn(f32) -> f32| {
            let mut sizes = inputs.iter().map(|input| input.abs()).chain([STEP_WIDTH]);
            sizes.all(|size| (value_at(&keys, -size) - expected(size)).abs() <= TOLERANCE)
        };
        let negative_side = if is_everywhere(&|size| -value_at(&keys, size)) {
            NegativeSide::Mirrored
        } else if is_everywhere(&|_| 0.0) {
            NegativeSide::Zero
        } else {
            NegativeSide::Other
        };
        Ok(Self { points: points.into(), negative_side, moves_zero, is_sampled: cubic_count > 0 })
    }
}

fn read_keys(asset: &Object<'_>) -> Result<Vec<Key>, Fault> {
    let Some(curve) = asset.structure("FloatCurve")? else { return Ok(Vec::new()) };
    let Some((count, mut reader)) = curve.packed_structures("Keys")? else { return Ok(Vec::new()) };
    limits::check_count(count, limits::CURVE_KEYS, "keys in a curve")?;
    let mut keys: Vec<Key> = Vec::new();
    for _ in 0..count {
        let start = reader;
        let interpolation = reader.u8()?;
        // How the editor sets the slopes, and whether they have weights.
        reader.skip(2)?;
        let mut numbers = [0.0; 6];
        for number in &mut numbers {
            *number = reader.f32()?;
        }
        let [input, output, arrive_slope, _arrive_weight, leave_slope, _leave_weight] = numbers;
        if !input.is_finite() || keys.last().is_some_and(|last| last.input > input) {
            return Err(start.corrupt("a curve's keys are out of order"));
        }
        keys.push(Key { interpolation, input, output, arrive_slope, leave_slope });
    }
    Ok(keys)
}

/// The inputs between which the curve is straight, or nearly.
fn corners(keys: &[Key], lines_per_cubic: usize) -> Vec<f32> {
    let mut inputs = Vec::new();
    for (key, next) in keys.iter().zip(keys.iter().skip(1)) {
        match key.interpolation {
            LINEAR => inputs.push(key.input),
            CUBIC => {
                let width = (next.input - key.input) / lines_per_cubic as f32;
                inputs.extend((0..lines_per_cubic).map(|line| key.input + width * line as f32));
            }
            _ => inputs.extend([key.input, next.input - STEP_WIDTH]),
        }
    }
    inputs.extend(keys.last().map(|last| last.input));
    inputs
}

/// Flat beyond the ends.
fn value_at(keys: &[Key], input: f32) -> f32 {
    let next_index = keys.partition_point(|key| key.input <= input);
    let before = next_index.checked_sub(1).and_then(|index| keys.get(index));
    let (Some(key), Some(next)) = (before, keys.get(next_index)) else {
        return before.or(keys.first()).map_or(0.0, |end| end.output);
    };
    let width = next.input - key.input;
    let along = (input - key.input) / width;
    let rise = next.output - key.output;
    match key.interpolation {
        LINEAR => key.output + rise * along,
        // A cubic Hermite spline: the straight line, bent by how far each end's slope is from it.
        CUBIC => {
            let bend = (1.0 - along) * (key.leave_slope * width - rise) - along * (next.arrive_slope * width - rise);
            key.output + rise * along + along * (1.0 - along) * bend
        }
        _ => key.output,
    }
}
