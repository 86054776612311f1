//! Looks ahead at the displacements that are still in the queue.

use super::{Command, Engine};
use crate::base::vector::Vector;
use crate::device::{Control, DeviceEvent, aim};
use crate::program::{ActionIndex, Program};

impl Engine {
    /// What they will add to the action, as things stand.
    pub fn pending_displacement(&self, program: &Program, index: ActionIndex) -> Vector {
        let action = &program.actions[index];
        let around = &self.world.around;
        let engine = self.with_liveness(program);
        let mut total = Vector::ZERO;
        for binding in program.bindings[action.bindings].iter().filter(|binding| binding.displacement.is_some()) {
            for (_, bound) in program.bound.within(binding.bound).filter(|&(bound, _)| engine.bound[bound].is_live()) {
                let raw = bound.probe.pick(self.queued(bound.probe.control), false);
                total += action.kind.truncate(binding.chain.shape(raw, around, !raw.is_zero()));
            }
        }
        action.chain.shape(total, around, true)
    }

    fn queued(&self, control: Control) -> Vector {
        let moves = self.world.queue.iter().filter_map(|&(_, command)| self.displacement_of(control, command));
        moves.fold(Vector::ZERO, |sum, by| sum + by).bounded()
    }

    /// How far the command moves the control.
    fn displacement_of(&self, control: Control, command: Command) -> Option<Vector> {
        if let (Control::AIM, Command::Device(DeviceEvent::Gyro(pad, turn))) = (control, command) {
            return Some(aim(Vector(turn), self.world.devices.pads.value(pad, Control::GRAVITY)));
        }
        command.displacement().filter(|&(moved, _)| moved == control).map(|(_, by)| by)
    }
}
