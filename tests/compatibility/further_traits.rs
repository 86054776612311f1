use std::fmt::Debug;

use keyloom as api;
use keyloom_character as character;

has_traits!(keyloom_controls::ControlsScreen: Debug);
has_traits!(keyloom_web::StoreError: Eq);
has_traits!(api::FrameRate: std::str::FromStr<Err = api::LookupError>);
has_traits!(api::InputName: std::str::FromStr<Err = api::LookupError>);

fn cursor(event: &api::ActionEvent) -> Option<[f32; 2]> { api::ActionEvent::cursor(event) }

struct Input(api::Input);
impl Input {
    fn has_cursor(&self) -> bool { api::Input::has_cursor(&self.0) }
    fn motion_before<T: api::ActionValue>(&self, action: api::Action<T>, event: &api::ActionEvent) -> T { api::Input::motion_before::<T>(&self.0, action, event) }
    fn motions<T: api::ActionValue>(&self, action: api::Action<T>) -> impl Iterator<Item = (std::time::Duration, T)> { api::Input::motions::<T>(&self.0, action) }
    fn values<T: api::ActionValue>(&self, action: api::Action<T>) -> impl Iterator<Item = (std::time::Duration, T)> { api::Input::values::<T>(&self.0, action) }
}

fn climbing_fields(it: character::ClimbingSettings) -> (bool, f32) { (it.marked_only, it.jump_off_speed) }
fn combat_fields(it: character::CombatSettings) -> [f32; 4] { [it.attack_reach, it.attack_damage, it.special_reach, it.special_damage] }

// A program can cast these with `as`, and may have saved the numbers.
const _: () = {
    use api::MouseButton::*;
    assert!(Left as u8 == 0 && Right as u8 == 1 && Middle as u8 == 2 && Back as u8 == 3 && Forward as u8 == 4);
    assert!(Button6 as u8 == 5 && Button32 as u8 == 31);
};
const _: () = {
    use api::Device::*;
    assert!(Keyboard as u8 == 0 && Mouse as u8 == 1 && Pad as u8 == 2 && Custom as u8 == 3 && Touch as u8 == 4);
};
