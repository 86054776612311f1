//! The level file's values, each checked as it is read so that its error has a place.

use glam::Vec3;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// Beyond this, an `f32` is too coarse for collision.
const LARGEST: f32 = 100_000.0;
pub const SMALLEST: f32 = 0.001;
const MOST_STEPS: u16 = 1000;

/// sRGB, written `"#rrggbb"`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Color(pub u32);

impl Default for Color {
    fn default() -> Self {
        Self(0xa9b2bd)
    }
}

impl TryFrom<String> for Color {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        rgb.map(Self).ok_or_else(|| format!("expected a colour such as \"#ff8800\", found {text:?}"))
    }
}

pub fn number<'de, D: Deserializer<'de>>(source: D) -> Result<f32, D::Error> {
    in_range(f32::deserialize(source)?)
}

pub fn some_number<'de, D: Deserializer<'de>>(source: D) -> Result<Option<f32>, D::Error> {
    number(source).map(Some)
}

pub fn positive<'de, D: Deserializer<'de>>(source: D) -> Result<f32, D::Error> {
    let value = number(source)?;
    if value >= SMALLEST {
        Ok(value)
    } else {
        Err(Error::custom(format!("expected at least {SMALLEST}, found {value}")))
    }
}

pub fn not_negative<'de, D: Deserializer<'de>>(source: D) -> Result<f32, D::Error> {
    let value = number(source)?;
    if value >= 0.0 { Ok(value) } else { Err(Error::custom(format!("expected 0 or more, found {value}"))) }
}

pub fn point<'de, D: Deserializer<'de>>(source: D) -> Result<Vec3, D::Error> {
    match Vec::<f32>::deserialize(source)?[..] {
        [x, y, z] => Ok(Vec3::new(in_range(x)?, in_range(y)?, in_range(z)?)),
        ref other => Err(Error::custom(format!("expected three numbers, [x, y, z], found {}", other.len()))),
    }
}

pub fn size<'de, D: Deserializer<'de>>(source: D) -> Result<Vec3, D::Error> {
    let size = point(source)?;
    if size.min_element() >= SMALLEST {
        Ok(size)
    } else {
        Err(Error::custom(format!("every side of a size must be at least {SMALLEST}")))
    }
}

pub fn route<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Vec3>, D::Error> {
    #[derive(Deserialize)]
    #[serde(transparent)]
    struct Waypoint(#[serde(deserialize_with = "point")] Vec3);

    let waypoints = Vec::<Waypoint>::deserialize(source)?;
    if waypoints.is_empty() {
        return Err(Error::custom("a route needs at least one point"));
    }
    Ok(waypoints.into_iter().map(|waypoint| waypoint.0).collect())
}

pub fn step_count<'de, D: Deserializer<'de>>(source: D) -> Result<u16, D::Error> {
    let count = i64::deserialize(source)?;
    let steps = u16::try_from(count).ok().filter(|steps| (1..=MOST_STEPS).contains(steps));
    steps.ok_or_else(|| Error::custom(format!("expected from 1 to {MOST_STEPS} steps, found {count}")))
}

fn in_range<E: Error>(value: f32) -> Result<f32, E> {
    if value.abs() <= LARGEST {
        Ok(value)
    } else {
        Err(E::custom(format!("expected a number from -{LARGEST} to {LARGEST}, found {value}")))
    }
}
