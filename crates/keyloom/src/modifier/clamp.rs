//! The `clamp` modifier.

use super::Traits;
use super::rule::{Reading, Reshape};
use crate::base::vector::Vector;
use crate::text::{Call, CallText, Defaulted, Document, Form, Kind, KindInfo, Node, Parameter, Problem, form};

const RANGE: Defaulted<[f32; 2]> = Parameter::new("range", "It must include 0.", AROUND_ZERO).or([-1.0, 1.0]);

const AROUND_ZERO: Form<[f32; 2]> = Form { read: |call, node, _| read_range(call.doc, node), ..form::PAIR };

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clamp {
    range: [f32; 2],
}

impl Kind for Clamp {
    const INFO: &'static KindInfo = &KindInfo::new("clamp", "Holds each axis in a range.", &[&RANGE]);

    fn read(call: &mut Call<'_, '_>) -> Option<Self> {
        Some(Self { range: RANGE.read(call) })
    }

    fn write(&self, call: &mut CallText<'_>) {
        RANGE.write_always(call, self.range);
    }
}

impl Reshape for Clamp {
    const TRAITS: Traits = Traits::empty();

    #[inline]
    fn reshape(&self, Reading { value, .. }: Reading<'_>) -> Vector {
        let [low, high] = self.range;
        value.map(|axis| axis.clamp(low, high))
    }
}

fn read_range(doc: &mut Document<'_>, node: Node<'_>) -> Option<[f32; 2]> {
    let [low, high] = doc.pair(node)?;
    let problem = if low > high {
        Problem::new("a range goes from low to high").help(format!("write `[{high}, {low}]`"))
    } else if low > 0.0 || high < 0.0 {
        Problem::new("this clamp moves zero, so its action could never end").help("the range must include 0")
    } else {
        return Some([low, high]);
    };
    doc.fail(node, problem)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modifier::rule::reshaped;

    #[test]
    fn it_holds_each_axis_alone() {
        assert_eq!(reshaped(&Clamp { range: [0.0, 1.0] }, [2.0, -2.0, 0.5]), [1.0, 0.0, 0.5]);
    }
}
