//! A game with `keyloom-bevy`'s plugin. It is a module of that crate's `tests/app`, as `bevy.rs` is.

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use keyloom_bevy::prelude::*;
use keyloom_bevy::{AppHarness, ContextAppExt};

#[keyloom_bevy::mapping("../../tests/compatibility/stored/bevy.toml")]
struct Controls;

#[derive(States, Clone, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Playing,
    Paused,
}

#[derive(Resource, Default)]
struct Jumps {
    in_frames: u32,
    in_steps: u32,
    observed: u32,
}

fn game() -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, StatesPlugin, KeyloomPlugin::new::<Controls>()));
    app.init_resource::<Jumps>();
    app.add_systems(Update, |input: Single<&PlayerInput>, mut jumps: ResMut<Jumps>| {
        jumps.in_frames += u32::from(input.fired(controls::Jump));
    });
    app.add_systems(FixedUpdate, |input: Single<&PlayerInput>, mut jumps: ResMut<Jumps>| {
        jumps.in_steps += u32::from(input.fired(controls::Jump));
    });
    app.add_observer(|_: On<Fired<controls::Jump>>, mut jumps: ResMut<Jumps>| jumps.observed += 1);
    app.world_mut().spawn(PlayerInput::default());
    app
}

fn jumps_in_a_tap(mut app: App, fps: u32) -> [u32; 3] {
    AppHarness::new("310ms press space\n312ms release space\n1s end").fps(fps).run(&mut app);
    let jumps = app.world().resource::<Jumps>();
    [jumps.in_frames, jumps.in_steps, jumps.observed]
}

#[test]
fn frames_steps_and_observers_each_see_a_tap_once() {
    for fps in [10, 240] {
        assert_eq!(jumps_in_a_tap(game(), fps), [1; 3], "at {fps} frames a second");
    }
}

#[test]
fn a_context_follows_a_state() {
    for (screen, jumps) in [(Screen::Playing, 1), (Screen::Paused, 0)] {
        let mut app = game();
        app.insert_state(screen);
        ContextAppExt::add_context_in_state(&mut app, controls::contexts::Menu, Screen::Paused);
        assert_eq!(jumps_in_a_tap(app, 10), [jumps; 3]);
    }
}

#[test]
fn a_ui_takes_the_keyboard() {
    let mut app = game();
    app.world_mut().resource_mut::<UiDevices>().keyboard = true;
    assert_eq!(jumps_in_a_tap(app, 10), [0; 3]);
}
