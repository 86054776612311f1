//! Gives each finger to its areas, and turns what it does into changes of their controls.

use super::Engine;
use super::controls::Cause;
use crate::base::vector::Vector;
use crate::device::{AreaSet, Control, Device, Finger, FingerId, Fingers, Physical, TouchKind};
use crate::program::Program;

impl Engine {
    pub(super) fn touch(&mut self, program: &Program, id: FingerId, at: [f32; 2]) {
        self.world.log.cursor = at;
        let Some(finger) = self.fingers().get(id) else { return self.land(program, id, at) };
        for index in finger.areas.iter() {
            if let Some(by) = self.fingers().displacement(index, program.def.inputs.areas[index].kind(), id, at) {
                self.displace(program, Control::area(index), by);
            }
        }
        self.world.devices.screen.fingers_mut().shift(id, at);
        self.refresh_areas(program, finger.areas, Cause::Player);
    }

    fn land(&mut self, program: &Program, id: FingerId, at: [f32; 2]) {
        let areas = self.areas_for(program, at);
        let is_on_stick = areas.iter().any(|index| program.def.inputs.areas[index].kind() == TouchKind::Stick);
        let Some(finger) = self.world.devices.screen.fingers_mut().land(id, at, areas, is_on_stick) else { return };
        self.world.devices.last_used.note(Device::Touch);
        self.refresh_areas(program, finger.areas, Cause::Player);
        self.set_control(program, Physical::Finger(finger.number).into(), Vector::x(1.0), Cause::Player);
    }

    /// The smallest live areas under a point.
    pub(super) fn areas_for(&self, program: &Program, at: [f32; 2]) -> AreaSet {
        let all = &program.def.inputs.areas;
        let window = self.world.devices.screen.size();
        let is_candidate = |&index: &usize| all[index].contains(at, window) && self.is_area_live(program, index);
        let under: AreaSet = (0..all.len()).filter(is_candidate).collect();
        under.iter().filter(|&index| !under.iter().any(|other| all[other].is_smaller_than(&all[index]))).collect()
    }

    pub(super) fn lift(&mut self, program: &Program, id: FingerId, cause: Cause) {
        let Some(finger) = self.fingers().get(id) else { return };
        self.world.devices.screen.fingers_mut().lift(id);
        self.world.log.cursor = finger.at;
        self.refresh_areas(program, finger.areas, cause);
        self.set_control(program, Physical::Finger(finger.number).into(), Vector::ZERO, cause);
        if cause == Cause::Forced {
            self.end_gestures(program, finger.areas);
        }
    }

    pub(super) fn cancel_touches(&mut self, program: &Program) {
        while let Some(&Finger { id, .. }) = self.fingers().iter().last() {
            self.lift(program, id, Cause::Forced);
        }
    }

    fn refresh_areas(&mut self, program: &Program, areas: AreaSet, cause: Cause) {
        for index in areas.iter() {
            if let Some(value) = self.fingers().value(index, &program.def.inputs.areas[index]) {
                self.set_control(program, Control::area(index), value, cause);
            }
        }
        self.pointer_moved(program);
    }

    /// Ends by force each drag and pinch that now has too few fingers to go on.
    fn end_gestures(&mut self, program: &Program, areas: AreaSet) {
        for index in areas.iter() {
            let needed = match program.def.inputs.areas[index].kind() {
                TouchKind::Button | TouchKind::Stick => continue,
                TouchKind::Drag => 1,
                TouchKind::Pinch => 2,
            };
            if self.fingers().on(index).count() < needed {
                self.control_changed(program, Control::area(index), Vector::ZERO, Cause::Forced);
            }
        }
    }

    /// A finger stays with an area that the new program has too, wherever that is now.
    pub(super) fn renumber_areas(&mut self, old: &Program, new: &Program) {
        if self.fingers().iter().next().is_none() {
            return;
        }
        let renumber = |index| new.derived.area(old.derived.control_in(Control::area(index), &new.derived)?);
        for finger in self.world.devices.screen.fingers_mut().iter_mut() {
            finger.areas = finger.areas.iter().filter_map(renumber).collect();
        }
    }

    pub fn fingers(&self) -> &Fingers {
        self.world.devices.screen.fingers()
    }

    /// Whether a live binding reads the area, by itself or as one of a shortcut's buttons.
    pub fn is_area_live(&self, program: &Program, index: usize) -> bool {
        let control = Control::area(index);
        program
            .readers
            .row(control)
            .iter()
            .chain(program.holders.row(control))
            .any(|&bound| self.bound[bound].is_live())
    }
}
