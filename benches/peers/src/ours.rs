//! Keyloom.

use std::hint::black_box;
use std::time::Duration;

use keyloom::{ActionState, DeviceEvent, Input, Mapping};

use crate::frames::FRAME;
use crate::load::Load;
use crate::scenarios::Scenario;
use crate::subject::Subject;

pub struct Keyloom {
    input: Input,
    is_stamped: bool,
}

impl Keyloom {
    pub fn new(scenario: &Scenario, load: Load) -> Self {
        let mapping = Mapping::from_toml(&scenario.to_toml()).unwrap_or_else(|error| panic!("{error}"));
        Self { input: Input::new(&mapping), is_stamped: load == Load::Stamped }
    }
}

impl Subject for Keyloom {
    type Event = (Duration, DeviceEvent);

    /// Its buffers grow to the busiest update so far, and random input takes a long time to reach its busiest.
    const WARM_UP_FRAMES: usize = 50_000;

    fn translate(time: Duration, event: DeviceEvent) -> Self::Event {
        (time, event)
    }

    fn run_frame(&mut self, events: &[Self::Event]) {
        // An update is inlined, and idle ones could otherwise be folded together.
        let input = black_box(&mut self.input);
        for &(time, event) in events {
            if self.is_stamped {
                input.handle_at(input.now() + time, event);
            } else {
                input.handle(event);
            }
        }
        input.update(black_box(FRAME));
        black_box(input.events());
    }

    fn firing(&self) -> Vec<bool> {
        let actions = self.input.mapping().actions();
        actions.map(|action| self.input.state(action.handle()) == ActionState::Triggered).collect()
    }
}
