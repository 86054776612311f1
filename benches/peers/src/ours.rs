//! Keyloom.

use std::hint::black_box;

use keyloom::{ActionState, Input, Mapping};

use crate::scenarios::{FRAME, Scenario};
use crate::subject::{Cycle, Subject};

pub struct Keyloom {
    input: Input,
    cycle: Cycle,
}

impl Keyloom {
    pub fn new(scenario: &Scenario, cycle: &Cycle) -> Self {
        let mapping = Mapping::from_toml(&scenario.to_toml()).unwrap_or_else(|error| panic!("{error}"));
        Self { input: Input::new(&mapping), cycle: cycle.clone() }
    }
}

impl Subject for Keyloom {
    fn run_frame(&mut self, frame: usize) {
        // An update is inlined, and idle ones could otherwise be folded together.
        let input = black_box(&mut self.input);
        for &event in &self.cycle[frame] {
            input.handle(event);
        }
        input.update(black_box(FRAME));
        black_box(input.events());
    }

    fn firing(&self) -> Vec<bool> {
        let actions = self.input.mapping().actions();
        actions.map(|action| self.input.state(action.handle()) == ActionState::Triggered).collect()
    }
}
