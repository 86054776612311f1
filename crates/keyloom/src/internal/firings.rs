//! What the controllers' binders need to know of a firing that lasted no time.

use crate::base::event::{ActionEvent, ActionState, Remark};
use crate::base::handle::AnyAction;
use crate::input::Input;

/// The action's state as the update ended, whether or not it fired earlier in the update.
pub fn final_state(input: &Input, action: AnyAction) -> ActionState {
    input.final_state(action)
}

/// Whether this ends a firing that came from opposite keys going down, or up, at one instant, and not from a tap.
pub fn was_cancelled_out(completed: &ActionEvent) -> bool {
    completed.remark == Remark::CancelledOut
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::device::{DeviceEvent, Key};
    use crate::mapping::Mapping;

    #[test]
    fn opposite_keys_are_told_from_taps() {
        let text =
            "actions.x = 'axis1d'\ncontexts.a = { active = true, bindings.x = { positive = 'w', negative = 's' } }";
        let mut input = Input::new(&Mapping::from_toml(text).unwrap());
        let [w, s] = [Key::W, Key::S].map(DeviceEvent::press);
        let [no_w, no_s] = [Key::W, Key::S].map(DeviceEvent::release);
        for (events, count) in [(&[w, s][..], 1), (&[no_s, no_w], 1), (&[w, no_w, s, no_s], 0), (&[w], 0), (&[s], 0)] {
            for &event in events {
                input.handle(event);
            }
            input.update(Duration::from_millis(16));
            assert_eq!(input.events().iter().filter(|event| was_cancelled_out(event)).count(), count, "{events:?}");
        }
    }
}
