//! Reads Bevy's messages of the keyboard, the mouse, touch and focus.
//!
//! A back end writes each event twice: as a message of its own type, and as a `WindowEvent`. Only the latter keep their
//! order across types. A test, or a game that makes up input, often writes only the former.

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_input::keyboard::KeyboardInput;
use bevy_input::mouse::{MouseButtonInput, MouseMotion, MouseWheel};
use bevy_input::touch::TouchInput;
use bevy_time::{Real, Time};
use bevy_window::{CursorLeft, CursorMoved, Window, WindowEvent, WindowFocused};

use super::DeviceEvents;
use super::translate::Translator;

/// Each name is both a message and a variant of `WindowEvent`.
macro_rules! messages {
    ($($field:ident: $name:ident,)*) => {
        #[derive(SystemParam)]
        pub(crate) struct WindowMessages<'w, 's> {
            ordered: MessageReader<'w, 's, WindowEvent>,
            $($field: MessageReader<'w, 's, $name>,)*
        }

        /// An app with no window, or no `InputPlugin`, lacks some of these.
        pub(super) fn register(app: &mut App) {
            app.add_message::<WindowEvent>()$(.add_message::<$name>())*;
        }

        impl WindowMessages<'_, '_> {
            /// Gives the `WindowEvent`s, and then the messages that have none.
            pub fn read(&mut self, mut take: impl FnMut(&WindowEvent)) {
                $(let mut $field = 0;)*
                for event in self.ordered.read() {
                    match event {
                        $(WindowEvent::$name(_) => $field += 1,)*
                        _ => {}
                    }
                    take(event);
                }
                $(
                    if self.$field.len() > $field {
                        for message in self.$field.read().skip($field) {
                            take(&WindowEvent::$name(Clone::clone(message)));
                        }
                    }
                    self.$field.clear();
                )*
            }
        }
    };
}

messages! {
    focus: WindowFocused,
    cursor: CursorMoved,
    motion: MouseMotion,
    keys: KeyboardInput,
    buttons: MouseButtonInput,
    wheel: MouseWheel,
    touches: TouchInput,
    cursor_left: CursorLeft,
}

pub(super) fn collect(
    mut messages: WindowMessages,
    mut translator: Local<Translator>,
    windows: Query<&Window>,
    time: Res<Time<Real>>,
    mut events: ResMut<DeviceEvents>,
) {
    events.advance_to(time.elapsed());
    messages.read(|event| translator.take(event, &windows, &mut *events));
}
