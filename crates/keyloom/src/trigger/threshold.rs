//! The `threshold` and `release` parameters, which every trigger that reads its input has.

use crate::base::threshold::Threshold;
use crate::text::{Call, CallText, Defaulted, Parameter, Problem, form};

pub(super) const THRESHOLD: Defaulted<f32> =
    Parameter::new("threshold", "Pressed from this length.", form::POSITIVE).or(Threshold::DEFAULT.press);
pub(super) const RELEASE: Parameter<f32> =
    Parameter::new("release", "Released below this length; 80% of `threshold` unless given.", form::POSITIVE);

pub(super) fn read_threshold(call: &mut Call<'_, '_>) -> Threshold {
    let errors = call.doc.report.error_count();
    let usual = Threshold::new(THRESHOLD.read(call));
    let Some(release) = RELEASE.read(call) else { return usual };
    if release <= usual.press {
        return Threshold { release, ..usual };
    }
    // A threshold with an error of its own is not known.
    if call.doc.report.error_count() == errors {
        let problem = Problem::new(format!("a `release` of {release} is above the `threshold` of {}", usual.press));
        RELEASE.fail(call, problem.help("a press ends below `release`, so it can be at most `threshold`"));
    }
    usual
}

pub(super) fn write_threshold(call: &mut CallText<'_>, threshold: Threshold) {
    THRESHOLD.write(call, threshold.press);
    RELEASE.write(call, (threshold != Threshold::new(threshold.press)).then_some(&threshold.release));
}
