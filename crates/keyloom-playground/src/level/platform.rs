//! A solid box that goes round a route.

use std::time::Duration;

use glam::{DVec3, Vec3};
use serde::Deserialize;

use super::values::{Color, not_negative, positive, route, size};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Platform {
    /// The places of its centre. From the last it goes back to the first.
    #[serde(deserialize_with = "route")]
    route: Vec<Vec3>,
    #[serde(deserialize_with = "size")]
    pub size: Vec3,
    #[serde(deserialize_with = "positive")]
    speed: f32,
    /// Seconds at each place.
    #[serde(default, deserialize_with = "not_negative")]
    wait: f32,
    #[serde(default)]
    pub color: Color,
    pub climbable: Option<bool>,
}

impl Platform {
    /// In `f64`, so that the move over a very short time still gives a true velocity.
    pub fn center(&self, time: Duration) -> DVec3 {
        let wait = f64::from(self.wait);
        let places = || self.route.iter().map(|place| place.as_dvec3());
        let legs = || {
            let ends = places().zip(places().cycle().skip(1));
            ends.map(|(from, to)| (from, to, from.distance(to) / f64::from(self.speed)))
        };
        let lap: f64 = legs().map(|(_, _, travel)| wait + travel).sum();
        let mut seconds = if lap > 0.0 { time.as_secs_f64() % lap } else { 0.0 };
        for (from, to, travel) in legs() {
            if seconds <= wait {
                return from;
            }
            if seconds < wait + travel {
                return from.lerp(to, (seconds - wait) / travel);
            }
            seconds -= wait + travel;
        }
        self.route[0].as_dvec3()
    }

    /// The mean over the `span` that ends at `time`.
    pub fn velocity(&self, time: Duration, span: Duration) -> Vec3 {
        let span = span.max(Duration::from_micros(1));
        ((self.center(time) - self.center(time.saturating_sub(span))) / span.as_secs_f64()).as_vec3()
    }
}
