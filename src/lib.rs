//! Holds the examples, the end-to-end tests and the benchmarks, and runs the manual's Rust blocks as doctests.

macro_rules! pages {
    ($($name:ident: $path:literal,)*) => {
        $(
            #[cfg(doctest)]
            #[doc = include_str!($path)]
            mod $name {}
        )*
    };
}

pages! {
    readme: "../README.md",
    accessibility: "../docs/accessibility.md",
    adapters: "../docs/adapters.md",
    architecture: "../docs/architecture.md",
    bindings: "../docs/bindings.md",
    calibration: "../docs/calibration.md",
    callbacks: "../docs/callbacks.md",
    capture: "../docs/capture.md",
    character: "../docs/character.md",
    collision: "../docs/collision.md",
    command: "../docs/command.md",
    contexts: "../docs/contexts.md",
    controllers: "../docs/controllers.md",
    controls_screen: "../docs/controls-screen.md",
    custom: "../docs/custom.md",
    devices: "../docs/devices.md",
    drone: "../docs/drone.md",
    events: "../docs/events.md",
    flight_and_gyro: "../docs/flight-and-gyro.md",
    gamepads: "../docs/gamepads.md",
    getting_started: "../docs/getting-started.md",
    godot: "../docs/godot.md",
    lab: "../docs/lab.md",
    limits: "../docs/limits.md",
    loading: "../docs/loading.md",
    macros: "../docs/macros.md",
    mapping: "../docs/mapping.md",
    modifiers: "../docs/modifiers.md",
    overrides: "../docs/overrides.md",
    performance: "../docs/performance.md",
    platforms: "../docs/platforms.md",
    players: "../docs/players.md",
    playground: "../docs/playground.md",
    prompts: "../docs/prompts.md",
    rebinding: "../docs/rebinding.md",
    recipes: "../docs/recipes.md",
    recording: "../docs/recording.md",
    rollback: "../docs/rollback.md",
    rumble: "../docs/rumble.md",
    sdl: "../docs/sdl.md",
    settings: "../docs/settings.md",
    testing: "../docs/testing.md",
    time: "../docs/time.md",
    touch: "../docs/touch.md",
    triggers: "../docs/triggers.md",
    tutorial: "../docs/tutorial.md",
    unity: "../docs/unity.md",
    unreal: "../docs/unreal.md",
    web: "../docs/web.md",
}
