//! Looks ahead at the displacements that are still in the queue.

use super::{Command, Engine};
use crate::base::vector::Vector;
use crate::device::{Control, DeviceEvent, aim};
use crate::program::{ActionIndex, Origin, Program};

impl Engine {
    /// What they will add to the action, as things stand.
    pub fn pending_displacement(&self, program: &Program, index: ActionIndex) -> Vector {
        let action = &program.actions[index];
        let around = &self.world.around;
        let engine = self.with_liveness(program);
        let mut total = Vector::ZERO;
        for binding in program.bindings[action.bindings].iter().filter(|binding| binding.displacement.is_some()) {
            for (_, bound) in program.bound.within(binding.bound).filter(|&(bound, _)| engine.bound[bound].is_passing())
            {
                let raw = bound.probe.pick(engine.queued(program, bound.probe.control), false);
                total += action.kind.truncate(binding.chain.shape(raw, around, !raw.is_zero()));
            }
        }
        action.chain.shape(total, around, true)
    }

    fn queued(&self, program: &Program, control: Control) -> Vector {
        if let Some(area) = program.derived.area(control) {
            return self.queued_on_area(program, area);
        }
        let commands = self.world.queue.iter().map(|&(_, command)| command);
        let sum = |sum: Vector, by: Vector| (sum + by).bounded();
        let Some(&Origin::OnPad(place, plain)) = program.derived.origin(control) else {
            return commands.filter_map(|command| self.displacement_of(control, command)).fold(Vector::ZERO, sum);
        };
        let pad = self.world.devices.pads.at(place);
        let own = commands.filter(|command| matches!(command, Command::Device(event) if event.pad() == pad));
        own.filter_map(|command| self.displacement_of(plain, command)).fold(Vector::ZERO, sum)
    }

    /// How far the command moves the control.
    fn displacement_of(&self, control: Control, command: Command) -> Option<Vector> {
        if let (Control::AIM, Command::Device(DeviceEvent::Gyro(pad, turn))) = (control, command) {
            return Some(aim(Vector(turn), self.world.devices.pads.value(pad, Control::GRAVITY)));
        }
        command.displacement().filter(|&(moved, _)| moved == control).map(|(_, by)| by)
    }

    /// Plays the touches on a copy of the fingers.
    fn queued_on_area(&self, program: &Program, area: usize) -> Vector {
        let kind = program.def.inputs.areas[area].kind();
        let mut fingers = *self.fingers();
        let mut sum = Vector::ZERO;
        for &(_, command) in self.world.queue.iter() {
            let Command::Device(event) = command else { continue };
            if let DeviceEvent::Lift(id) | DeviceEvent::TouchCanceled(id) = event {
                fingers.lift(id);
            }
            let DeviceEvent::Touch(id, at) = event else { continue };
            if fingers.get(id).is_none() {
                fingers.land(id, at, self.areas_for(program, at), false);
            }
            sum += fingers.displacement(area, kind, id, at).unwrap_or_default();
            fingers.shift(id, at);
        }
        sum.bounded()
    }
}
