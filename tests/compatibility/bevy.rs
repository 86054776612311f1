//! Uses every public item of `keyloom-bevy`. It is a module of that crate's `tests/app`, so that the other files here
//! do not build Bevy.

#![allow(dead_code, unused_variables, clippy::all)]

use std::fmt::Debug;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;
use keyloom_bevy::keyloom::{
    Action, ActionEvent, ActionState, Context, DeviceEvent, EventSink, Input, InputName, Mapping, MappingBuilder,
    Prompt, Trace,
};
use keyloom_bevy::prelude::*;
use keyloom_bevy::{
    ActionType, AppHarness, CheckedMapping, DeviceEvents, InputAction, InputContext, MappingFile, MappingReloaded,
    RawValue, Value,
};

#[keyloom_bevy::mapping("tests/controls.toml", actions(door = "open door"), contexts(world = "game"))]
#[derive(Resource)]
struct GameControls;

macro_rules! has_traits {
    ($type:ty: $($bound:path),*) => {
        const _: () = {
            const fn check<T: $($bound +)*>() {}
            check::<$type>();
        };
    };
}

has_traits!(GameControls: CheckedMapping, Resource, Copy);
has_traits!(game_controls::Door: ActionType, InputAction<Raw = bool>, Copy, Debug, Default, Eq, Hash);
has_traits!(game_controls::contexts::World: InputContext, Copy, Debug, Default, Eq, Hash);
has_traits!(Action<[f32; 3]>: InputAction<Raw = [f32; 3]>);
has_traits!(Context: InputContext);
has_traits!(bool: RawValue<Value = bool>);
has_traits!(f32: RawValue<Value = f32>);
has_traits!([f32; 2]: RawValue<Value = Vec2>);
has_traits!([f32; 3]: RawValue<Value = Vec3>);
has_traits!(KeyloomPlugin: Plugin, Debug, Default);
has_traits!(KeyloomSystems: SystemSet, Copy, Eq, Hash);
has_traits!(PlayerInput: Component, Debug, Default);
has_traits!(Devices: Component, Clone, Debug, Default, Eq);
has_traits!(InputDevice: Copy, Debug, Eq, Hash);
has_traits!(Joining: Resource, Clone, Debug);
has_traits!(UiDevices: Resource, Copy, Debug, Default, Eq);
has_traits!(OverridesFile: Component, Debug);
has_traits!(DeviceEvents: Resource, EventSink, Debug, Default);
has_traits!(MappingFile: Asset, Clone, Debug);
has_traits!(MappingReloaded: Event, Clone, Debug);
has_traits!(PlayerJoined: EntityEvent, Copy, Debug, Eq);
has_traits!(PadLost: EntityEvent, Copy, Debug, Eq);
has_traits!(PadReturned: EntityEvent, Copy, Debug, Eq);
has_traits!(AppHarness: Clone, Debug, Send, Sync);

fn plugin(app: &mut App, builder: MappingBuilder, context: impl InputContext, state: impl States) {
    let _: KeyloomPlugin =
        KeyloomPlugin::new::<GameControls>().with_builder(builder).with_asset("a").with_asset(String::new());
    let _: &mut App = app.add_context_in_state(context, state);
    let _ = [KeyloomSystems::Collect, KeyloomSystems::Update, KeyloomSystems::Observe];
}

fn player<A: InputAction>(input: &mut PlayerInput, action: A, context: impl InputContext) {
    let value: Value<A> = input.value(action);
    let _: ActionState = input.state(action);
    let _: [bool; 3] = [input.triggered(action), input.fired(action), input.started(action)];
    let _: [bool; 3] = [input.completed(action), input.canceled(action), input.has_context(context)];
    let _: Option<&ActionEvent> = input.edges(action).next();
    let _: Option<f32> = input.progress(action);
    let _: bool = input.take_fired(action, Duration::ZERO);
    let _: Option<Prompt> = input.prompt(action);
    let _: PlayerInput = PlayerInput::default().with_context(context);
    let () = input.add_context(context);
    let () = input.remove_context(context);
    let () = input.inject(action, value);
    let () = input.rumble([0_f32; 2], Duration::ZERO);
    let () = input.set_rumble_gain(0_f32);
    let _: usize = input.number();
    let _: &Input = input.input();
    let _: &mut Input = input.input_mut();
    let _: Action<A::Raw> = input.action(action);
    let _: Context = input.context(context);
}

macro_rules! action_events {
    ($($name:ident)*) => {$(
        has_traits!($name<game_controls::Move>: EntityEvent, Copy, Debug);
        const _: fn(&$name<game_controls::Move>) -> (Entity, Vec2, &ActionEvent) = |event| (event.entity, event.value, event);
    )*};
}
action_events!(Started Ongoing Fired Triggered Completed Canceled Ended);

fn local_players(pad: Entity, name: InputName, joined: PlayerJoined, lost: PadLost, returned: PadReturned) {
    let _ = Devices(vec![InputDevice::Keyboard, InputDevice::Mouse, InputDevice::Touch, InputDevice::Gamepad(pad)]);
    let _: Joining = Joining::new(0_usize).on(name).on(keyloom_bevy::keyloom::Key::A);
    let _: (Entity, InputDevice) = (joined.entity, joined.device);
    let _: [Entity; 4] = [lost.entity, lost.gamepad, returned.entity, returned.gamepad];
}

fn data(ui: UiDevices, events: &DeviceEvents, file: MappingFile, reloaded: MappingReloaded) {
    let _: [bool; 5] = [ui.keyboard, ui.mouse, ui.touch, ui.gamepads, events.has_true_times()];
    let _: (Duration, Option<(Duration, DeviceEvent)>) = (events.now(), events.latest().next());
    let _: (String, Mapping) = (file.text, reloaded.mapping);
    let _: [&Path; 2] = [OverridesFile::new("a").path(), OverridesFile::new(PathBuf::new()).path()];
}

fn harness(app: &mut App) {
    let _: Trace = AppHarness::new("").fps(1_u32).run(app);
    let _: Trace = AppHarness::new(String::new()).run_with(app, |_: &mut World| {});
}
