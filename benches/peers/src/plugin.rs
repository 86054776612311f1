//! Keyloom's Bevy plugin, with one player and no observers.

use keyloom::{ActionState, Mapping};
use keyloom_bevy::prelude::*;

use crate::host::Host;
use crate::scenarios::Scenario;

#[keyloom_bevy::mapping("assets/game.toml")]
struct Game;

/// `game` runs as most games would: with a type for each action, and its file as an asset.
fn plugin(scenario: &Scenario) -> KeyloomPlugin {
    if scenario.name != "game" {
        return KeyloomPlugin::default().with_builder(Mapping::builder().toml(scenario.name, &scenario.to_toml()));
    }
    let text = scenario.to_toml();
    assert!(include_str!("../assets/game.toml").lines().eq(text.lines()), "assets/game.toml should be:\n{text}");
    KeyloomPlugin::new::<Game>()
}

pub fn host(scenario: &Scenario) -> Host {
    let mut host = Host::new(|app| _ = app.add_plugins(plugin(scenario)));
    let player = host.world_mut().spawn(PlayerInput::default());
    let entity = player.id();
    let map = player.get::<PlayerInput>().expect("it has just been spawned").input().mapping().clone();
    for action in map.actions().map(|action| action.handle()) {
        host.watch_action(move |world| {
            world
                .get::<PlayerInput>(entity)
                .is_some_and(|player| player.input().state(action) == ActionState::Triggered)
        });
    }
    host
}
