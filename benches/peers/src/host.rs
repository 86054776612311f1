//! The Bevy app that both peers and Keyloom's plugin run in.
//!
//! On its own it is the baseline that is subtracted from their times. It is sent the same events, so they are
//! charged neither for Bevy's schedules nor for taking events in. Without Bevy's `multi_threaded` feature, every
//! system runs on the calling thread.

use std::time::Duration;

use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput, NativeKey};
use bevy::input::mouse::MouseMotion;
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use bevy_asset::AssetPlugin;
use bevy_window::{CursorMoved, WindowEvent};
use keyloom::{Button, DeviceEvent, Key};
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use crate::frames::FRAME;
use crate::subject::Subject;

/// Says whether an action is firing.
type Probe = Box<dyn Fn(&World) -> bool>;

pub struct Host {
    app: App,
    probes: Vec<Probe>,
}

pub enum HostEvent {
    Key(KeyboardInput),
    Motion(MouseMotion),
    Cursor(CursorMoved),
}

impl HostEvent {
    /// Writes it twice, as `bevy_winit` does.
    pub fn send(&self, world: &mut World) {
        match self {
            Self::Key(key) => {
                world.write_message(key.clone());
                world.write_message(WindowEvent::from(key.clone()));
            }
            Self::Motion(motion) => {
                world.write_message(*motion);
                world.write_message(WindowEvent::from(*motion));
            }
            Self::Cursor(cursor) => {
                world.write_message(cursor.clone());
                world.write_message(WindowEvent::from(cursor.clone()));
            }
        }
    }
}

pub fn empty_app() -> App {
    let mut app = App::new();
    app.add_plugins((TaskPoolPlugin::default(), TimePlugin, InputPlugin, AssetPlugin::default()))
        .add_message::<WindowEvent>()
        .add_message::<CursorMoved>()
        .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    app
}

impl Host {
    pub fn new(add_plugins: impl FnOnce(&mut App)) -> Self {
        let mut app = empty_app();
        add_plugins(&mut app);
        app.finish();
        app.cleanup();
        Self { app, probes: Vec::new() }
    }

    pub fn world_mut(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn watch_action(&mut self, is_firing: impl Fn(&World) -> bool + 'static) {
        self.probes.push(Box::new(is_firing));
    }
}

impl Subject for Host {
    type Event = HostEvent;

    /// Bevy's messages have no times.
    fn translate(_time: Duration, event: DeviceEvent) -> HostEvent {
        translate(&event)
    }

    fn run_frame(&mut self, events: &[HostEvent]) {
        for event in events {
            event.send(self.app.world_mut());
        }
        self.app.update();
    }

    fn firing(&self) -> Vec<bool> {
        self.probes.iter().map(|is_firing| is_firing(self.app.world())).collect()
    }
}

pub fn key_code(key: &Key) -> KeyCode {
    KeyCode::deserialize(StrDeserializer::<Error>::new(key.code())).expect("Bevy names keys by their W3C codes")
}

pub fn translate(event: &DeviceEvent) -> HostEvent {
    let key_event = |key, state| {
        HostEvent::Key(KeyboardInput {
            key_code: key_code(key),
            logical_key: LogicalKey::Unidentified(NativeKey::Unidentified),
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        })
    };
    match event {
        DeviceEvent::Press(Button::Key(key)) => key_event(key, ButtonState::Pressed),
        DeviceEvent::Release(Button::Key(key)) => key_event(key, ButtonState::Released),
        DeviceEvent::MouseMotion([right, up]) => HostEvent::Motion(MouseMotion { delta: Vec2::new(*right, -up) }),
        DeviceEvent::MousePosition(position) => {
            HostEvent::Cursor(CursorMoved { window: Entity::PLACEHOLDER, position: (*position).into(), delta: None })
        }
        other => unreachable!("no load has {other:?}"),
    }
}
