//! Enhanced Input's modifiers.

use std::time::Duration;

use super::curve::{Curve, NegativeSide};
use super::properties::Object;
use super::{Failure, Importer};
use crate::draft::{Axes, DeadZoneShape, Kind, Modifier, Notes};
use crate::text::quoted;

const ORDERS: [(&str, [usize; 3]); 5] =
    [("YXZ", [1, 0, 2]), ("ZYX", [2, 1, 0]), ("XZY", [0, 2, 1]), ("YZX", [1, 2, 0]), ("ZXY", [2, 0, 1])];
const SHAPES: [(&str, DeadZoneShape); 3] =
    [("Radial", DeadZoneShape::Radial), ("Axial", DeadZoneShape::Axial), ("UnscaledRadial", DeadZoneShape::Unscaled)];
const NOT_FOR_BOOLS: [&str; 4] = ["Scalar", "DeadZone", "ResponseCurveExponential", "ScaleByDeltaTime"];

/// A list of modifiers under way, which keeps to the action's type after each, as Unreal does.
pub struct Chain {
    pub modifiers: Vec<Modifier>,
    /// The axes that can still be other than zero.
    pub axes: Axes,
    pub kind: Kind,
    pub can_be_negative: bool,
}

impl Chain {
    pub fn push(&mut self, modifier: Modifier) {
        self.axes = modifier.axes_after(self.axes);
        self.can_be_negative |= matches!(modifier, Modifier::Scale(factors) if factors.iter().any(|&by| by < 0.0));
        self.modifiers.push(modifier);
        if (0..3).any(|axis| self.axes[axis] && !self.kind.axes()[axis]) {
            self.push(Modifier::Scale(self.kind.axes().map(f32::from)));
        }
    }
}

impl Importer<'_> {
    pub(super) fn add_modifiers(
        &mut self,
        objects: &[Object<'_>],
        chain: &mut Chain,
        notes: &mut Notes,
    ) -> Result<(), Failure> {
        for object in objects {
            let class = object.class.strip_prefix("InputModifier").unwrap_or_default();
            match class {
                _ if chain.kind == Kind::Bool && NOT_FOR_BOOLS.contains(&class) => {
                    notes.left_out(&quoted(&object.class), "Unreal skips it on a Digital action too.");
                }
                // A bool has no sign, and two bindings with opposite ones must not cancel.
                "Negate" if chain.kind == Kind::Bool => {}
                "Negate" => {
                    let axes = [object.flag("bX", true)?, object.flag("bY", true)?, object.flag("bZ", true)?];
                    chain.push(Modifier::negate(axes));
                }
                "SwizzleAxis" => chain.push(Modifier::Swizzle(object.choice("Order", &ORDERS)?)),
                "Scalar" => chain.push(Modifier::Scale(object.vector("Scalar", [1.0; 3])?)),
                "DeadZone" => chain.push(Modifier::DeadZone {
                    lower: object.number("LowerThreshold", 0.2)?,
                    upper: object.number("UpperThreshold", 1.0)?,
                    shape: object.choice("Type", &SHAPES)?,
                }),
                "ResponseCurveExponential" => chain.push(Modifier::Exponent(object.vector("CurveExponent", [1.0; 3])?)),
                "ResponseCurveUser" => self.add_curves(object, chain, notes)?,
                "ScaleByDeltaTime" => chain.push(Modifier::DeltaTime),
                "FOVScaling" => add_fov_scaling(object, chain, notes)?,
                "ToWorldSpace" if chain.kind == Kind::Axis3D => chain.push(Modifier::Swizzle([2, 0, 1])),
                "ToWorldSpace" if chain.kind == Kind::Axis2D => chain.push(Modifier::x_to(1)),
                "ToWorldSpace" => {}
                "Smooth" => {
                    notes
                        .add("Unreal's Smooth evens out the samples of a frame or so. A short `smooth` stands for it.");
                    chain.push(Modifier::Smooth(Duration::from_millis(4)));
                }
                "SmoothDelta" => notes.left_out("Smooth Delta", "`smooth` and `ramp` do that job, by other formulas."),
                _ => notes.left_out(&format!("the modifier {}", quoted(&object.class)), "It needs a `CustomModifier`."),
            }
        }
        Ok(())
    }

    /// Unreal has a signed curve for each axis, and Keyloom one for the size of them all.
    fn add_curves(&mut self, object: &Object<'_>, chain: &mut Chain, notes: &mut Notes) -> Result<(), Failure> {
        let mut curves: Vec<Curve> = Vec::new();
        let mut kept_axes = [1.0; 3];
        for (axis, name) in ["ResponseX", "ResponseY", "ResponseZ"].into_iter().enumerate() {
            match object.reference(name)? {
                _ if !chain.axes[axis] => {}
                // An axis with no curve is zero.
                None => kept_axes[axis] = 0.0,
                Some(reference) => match self.curve(&reference)? {
                    Some(curve) => curves.push(curve),
                    None => {
                        notes.left_out(&format!("the curve {}", quoted(&reference.name)), "It is not in the folder.")
                    }
                },
            }
        }
        chain.push(Modifier::Scale(kept_axes));
        let Some(curve) = curves.first() else { return Ok(()) };
        if curves.iter().any(|other| other != curve) {
            notes.add("The first axis's response curve is used for every axis.");
        }
        if curve.moves_zero {
            notes.add("The response curve now gives 0 for 0, so that the action can end.");
        }
        if curve.is_sampled {
            notes.add("Straight lines stand for the response curve's bends.");
        }
        match curve.negative_side {
            NegativeSide::Zero if chain.can_be_negative => {
                notes.add(
                    "The response curve is 0 for negative values, as in Unreal. Without the `clamp`, it is mirrored.",
                );
                chain.push(Modifier::POSITIVE_ONLY);
            }
            NegativeSide::Other if chain.can_be_negative => {
                notes.left_out("the response curve's negative side", "It mirrors the positive one.");
            }
            _ => {}
        }
        chain.push(Modifier::Curve(curve.points.clone()));
        Ok(())
    }
}

fn add_fov_scaling(object: &Object<'_>, chain: &mut Chain, notes: &mut Notes) -> Result<(), Failure> {
    const USUAL_FOV: f32 = 90.0;
    let factor = object.number("FOVScale", 1.0)?;
    if object.choice("FOVScalingType", &[("Standard", true), ("UE4_BackCompat", false)])? {
        chain.push(Modifier::scale(factor));
        chain.push(Modifier::FovScale);
    } else {
        notes.add("The UE4 kind of FOV Scaling is a fixed `scale`, which is right at 90 degrees.");
        chain.push(Modifier::scale(factor * USUAL_FOV));
    }
    Ok(())
}
