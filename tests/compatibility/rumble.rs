use std::time::Duration;

use keyloom as api;

has_traits!(api::Rumble: Clone, Default, Send, Sync, std::fmt::Debug);
struct Rumble(api::Rumble);
impl Rumble {
    fn new() -> api::Rumble { api::Rumble::new() }
    fn play(&mut self, input: &api::Input, strength: [f32; 2], length: Duration) { self.0.play(input, strength, length) }
    fn play_on(&mut self, input: &api::Input, pad: api::PadId, strength: [f32; 2], length: Duration) { self.0.play_on(input, pad, strength, length) }
    fn set_gain(&mut self, gain: f32) { self.0.set_gain(gain) }
    fn gain(&self) -> f32 { self.0.gain() }
    fn update(&mut self, input: &api::Input, motors: &mut impl api::Motors) { self.0.update(input, motors) }
}

struct WholeMotors;
impl api::Motors for WholeMotors {
    fn set_motors(&mut self, pad: api::PadId, strength: [f32; 2], length: Duration) { unreachable!() }
}

has_traits!(keyloom_gilrs::Gamepads: api::Motors);
