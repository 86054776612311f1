//! Where the touch areas, their sticks and the fingers are, for drawing them.

use super::Input;
use crate::device::{FingerId, TouchArea, TouchKind};

/// One touch area as the latest update ended, from [`Input::touch_areas`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AreaState<'a> {
    /// Its name, kind and bounds.
    pub area: &'a TouchArea,
    /// Whether a live binding reads it, so that a finger can land on it. Draw only these.
    pub is_live: bool,
    /// Whether it has a finger.
    pub is_touched: bool,
    /// For a stick that has a finger, where it is.
    pub stick: Option<StickState>,
}

/// Where to draw a touch stick, in window pixels from the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct StickState {
    /// Where its finger landed.
    pub base: [f32; 2],
    /// Toward the finger, and no further from the base than the stick's radius.
    pub knob: [f32; 2],
}

/// # Touch
impl Input {
    /// The mapping's touch areas, in file order.
    ///
    /// ```
    /// # use keyloom::{DeviceEvent, FingerId, Input, Mapping};
    /// # use std::time::Duration;
    /// let map = Mapping::from_toml(r#"
    ///     actions.move = "axis2d"
    ///     touch.steer = { kind = "stick", radius = 50 }
    ///     contexts.game = { active = true, bindings.move = "touch:steer" }
    /// "#)?;
    /// let mut input = Input::new(&map);
    ///
    /// input.handle(DeviceEvent::WindowSize([800.0, 600.0]));
    /// input.handle(DeviceEvent::Touch(FingerId(1), [100.0, 400.0]));
    /// input.handle(DeviceEvent::Touch(FingerId(1), [300.0, 400.0]));
    /// input.update(Duration::from_millis(16));
    ///
    /// let stick = input.touch_areas().find_map(|state| state.stick).unwrap();
    /// assert_eq!((stick.base, stick.knob), ([100.0, 400.0], [150.0, 400.0]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn touch_areas(&self) -> impl Iterator<Item = AreaState<'_>> {
        let program = self.program();
        let engine = self.engine.with_liveness(program);
        program.def.inputs.areas.iter().enumerate().map(move |(index, area)| {
            let first = engine.fingers().on(index).next();
            let base = first.filter(|_| area.kind() == TouchKind::Stick).and_then(|finger| finger.origin);
            let [right, up, _] = (engine.fingers().value(index, area).unwrap_or_default() * area.radius()).0;
            AreaState {
                area,
                is_live: engine.is_area_live(program, index),
                is_touched: first.is_some(),
                stick: base.map(|base| StickState { base, knob: [base[0] + right, base[1] - up] }),
            }
        })
    }

    /// The fingers that were down as the latest update ended, the earliest first, in window pixels from the top left.
    pub fn fingers(&self) -> impl Iterator<Item = (FingerId, [f32; 2])> {
        self.engine.fingers().iter().map(|finger| (finger.id, finger.at))
    }
}
