//! The screen by keyboard, with no window.

use keyloom::DeviceEvent;

use super::*;
use crate::game::tests::{game_in, key, play};
use crate::pawn::Pawn;

struct Rig {
    game: Game,
    screen: ControlsScreen,
}

impl Rig {
    /// With the screen open, after starting as one pawn and pressing those keys.
    fn open(pawn: Pawn, keys: &[Key]) -> Self {
        let mut rig = Self { game: game_in("", pawn), screen: ControlsScreen::default() };
        rig.press(keys).press(&[Key::F2]);
        rig
    }

    fn press(&mut self, keys: &[Key]) -> &mut Self {
        for &pressed in keys {
            for events in [&key(pressed)[..], &[]] {
                for &event in events {
                    self.game.inputs.handle(event);
                }
                self.game.inputs.update(Duration::ZERO);
                self.game.advance(Duration::ZERO).unwrap();
                self.screen.update(&mut self.game, &mut Notices::default());
            }
        }
        self
    }

    fn rows(&self) -> Vec<Row> {
        rows::list(&self.game, &self.game.players[0], self.screen.page)
    }

    /// The first row with this label, and what it is bound to.
    fn find(&self, label: &str) -> (usize, String) {
        let input = self.game.first_input();
        let found = |(index, row): (usize, Row)| match row {
            Row::Binding(slot) if labels::slot(input.mapping(), &slot) == label => {
                Some((index, labels::binding(input, &slot)))
            }
            _ => None,
        };
        self.rows().into_iter().enumerate().find_map(found).unwrap()
    }

    fn on(&mut self, label: &str, keys: &[Key]) -> &mut Self {
        self.screen.selected = self.find(label).0;
        self.press(keys)
    }

    fn bindings<const N: usize>(&self, labels: [&str; N]) -> [String; N] {
        labels.map(|label| self.find(label).1)
    }

    /// The question and its answers, or nothing.
    fn asks(&self) -> String {
        let Step::Asking(dialog) = &self.screen.step else { return String::new() };
        let answers: Vec<_> = dialog.answers.iter().map(|(name, _)| *name).collect();
        format!("{} {}", dialog.question, answers.join("/"))
    }
}

#[test]
fn the_playgrounds_keys_are_conflicts_for_either_pawn_whichever_came_first() {
    for (first, keys) in [(Pawn::Drone, &[Key::Tab][..]), (Pawn::Character, &[])] {
        let mut rig = Rig::open(first, keys);
        let locked = rig.on("Jump", &[Key::Enter, Key::F2]).asks();
        assert_eq!(locked, "F2 is already used for Change controls. That cannot be changed. Cancel");
        // A swap would put Swap pawn on Space, which the drone has.
        let taken = rig.press(&[Key::Enter]).on("Jump", &[Key::Enter, Key::Tab]).asks();
        assert_eq!(taken, "Tab is already used for Swap pawn. Replace/Keep both/Cancel");
        assert!(rig.press(&[Key::Enter]).game.first_input().overrides().is_empty());
        rig.on("Jump", &[Key::Enter, Key::Tab, Key::Right, Key::Enter]);
        assert_eq!(rig.bindings(["Jump", "Swap pawn"]), ["Tab", "(none)"]);
    }
}

#[test]
fn a_key_of_the_playground_conflicts_with_the_pawn_that_is_not_steered() {
    let mut rig = Rig::open(Pawn::Drone, &[]);
    let question = rig.on("Pause", &[Key::Enter, Key::F]).asks();
    assert_eq!(question, "F is already used for the character's Fly. Swap/Replace/Keep both/Cancel");
}

#[test]
fn the_climbing_context_conflicts_with_the_characters_except_by_design() {
    let mut rig = Rig::open(Pawn::Character, &[]);
    assert!(rig.on("Let go", &[Key::Enter, Key::W]).asks().starts_with("W is already used for Move forward."));
    assert_eq!(rig.press(&[Key::Escape]).on("Let go", &[Key::Enter, Key::E, Key::Backspace]).asks(), "");
    assert!(rig.game.first_input().overrides().is_empty());
}

#[test]
fn a_reset_asks_if_the_default_is_in_use() {
    let mut rig = Rig::open(Pawn::Character, &[]);
    rig.on("Dash", &[Key::Enter, Key::F, Key::Enter]);
    assert_eq!(rig.bindings(["Dash", "Fly"]), ["F", "Left Shift"]);
    assert!(rig.on("Dash", &[Key::Backspace]).asks().starts_with("Left Shift is already used for Fly."));
    assert_eq!(rig.press(&[Key::Enter]).bindings(["Dash", "Fly"]), ["Left Shift", "F"]);
}

#[test]
fn resetting_all_takes_more_than_enter() {
    let mut rig = Rig::open(Pawn::Drone, &[]);
    rig.press(&[Key::Enter, Key::I, Key::Up, Key::Enter, Key::Enter]);
    assert_eq!(rig.bindings(["Move forward"]), ["I"]);
    assert_eq!(rig.press(&[Key::Enter, Key::Left, Key::Enter]).bindings(["Move forward"]), ["W"]);
}

#[test]
fn escape_goes_back_one_step() {
    for step in [&[Key::Enter][..], &[Key::Enter, Key::S], &[Key::Up, Key::Enter]] {
        let mut rig = Rig::open(Pawn::Drone, &[]);
        rig.press(step).press(&[Key::Escape]);
        assert!(matches!(rig.screen.step, Step::Browsing) && rig.game.menu_owner().is_some());
        assert!(rig.press(&[Key::Escape]).game.menu_owner().is_none());
    }
}

#[test]
fn the_shortcut_to_quit_works_on_the_screen() {
    let mut rig = Rig::open(Pawn::Drone, &[]);
    let primary = if cfg!(target_os = "macos") { Key::LeftMeta } else { Key::LeftCtrl };
    play(&mut rig.game, &[DeviceEvent::press(primary)], 0.0);
    rig.game.inputs.handle(DeviceEvent::press(Key::Q));
    rig.game.inputs.update(Duration::ZERO);
    assert!(rig.game.first_input().fired(rig.game.actions.quit));
}

#[test]
fn no_two_rows_of_different_devices_read_alike_and_only_held_actions_toggle() {
    let mut rig = Rig::open(Pawn::Character, &[]);
    let input = rig.game.first_input();
    let bound = |row: Row| if let Row::Binding(slot) = row { Some(labels::binding(input, &slot)) } else { None };
    let bindings: Vec<_> = rig.rows().into_iter().filter_map(bound).filter(|text| text.ends_with('A')).collect();
    assert_eq!(bindings, ["A", "Pad A"]);

    rig.press(&[Key::Tab]);
    let label =
        |row: Row| if let Row::Setting(setting) = row { Some(setting.label(rig.game.first_input())) } else { None };
    let toggles: Vec<_> = rig.rows().into_iter().filter_map(label).filter(|text| text.contains("toggle")).collect();
    assert_eq!(toggles, ["Dash: hold or toggle", "Crouch: hold or toggle"]);
}
