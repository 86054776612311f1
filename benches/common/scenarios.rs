//! The mappings and the input that benchmarks run, as plain data, so that every library is given the same work.

use std::time::Duration;

use keyloom::{DeviceEvent, Key};

/// The length of a frame.
pub const FRAME: Duration = Duration::from_millis(10);
/// The load repeats after this many frames.
pub const CYCLE_FRAMES: usize = 32;
/// A busy `game` keeps each key down for 40 ms, so a hold must be shorter than that to fire, and a tap longer.
pub const HOLD_TIME: Duration = Duration::from_millis(25);
pub const TAP_TIME: Duration = Duration::from_millis(200);
pub const DEAD_ZONE: f32 = 0.2;
pub const LOOK_SCALE: f32 = 0.1;

const KEYS: [Key; 64] = {
    use Key::*;
    [
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, Digit0, Digit1, Digit2, Digit3,
        Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, F13, F14,
        F15, F16, F17, F18, F19, F20, F21, F22, F23, F24, Up, Down, Left, Right,
    ]
};
/// The step between keys that are pressed in turn. It reaches every key, and keeps those of one action apart in time:
/// pressed together, opposite keys would cancel and leave nothing to do.
const KEY_STRIDE: usize = 11;

/// A set of contexts that are all active and hide nothing from each other.
pub struct Scenario {
    pub name: &'static str,
    /// Each context's actions.
    pub contexts: Vec<Vec<Action>>,
    keys: &'static [Key],
    held_keys: usize,
}

/// An action with its bindings.
pub enum Action {
    Move3d {
        forward: Key,
        back: Key,
        right: Key,
        left: Key,
        up: Key,
        down: Key,
    },
    /// With [`DEAD_ZONE`].
    Move2d {
        up: Key,
        down: Key,
        left: Key,
        right: Key,
    },
    /// Mouse motion, times [`LOOK_SCALE`].
    Look,
    Axis {
        positive: Key,
        negative: Key,
    },
    Button {
        keys: Vec<Key>,
        trigger: Trigger,
    },
}

#[derive(Clone, Copy)]
pub enum Trigger {
    Plain,
    Pressed,
    Hold,
    Tap,
}

impl Scenario {
    /// `drone`, `game` and `large`.
    pub fn all() -> [Self; 3] {
        [Self::drone(), Self::game(), Self::with_game_contexts("large", 40)]
    }

    fn drone() -> Self {
        let [forward, back, right, left, up, down, positive, negative, ..] = KEYS;
        let actions = vec![
            Action::Move3d { forward, back, right, left, up, down },
            Action::Look,
            Action::Axis { positive, negative },
        ];
        Self { name: "drone", contexts: vec![actions], keys: &KEYS[..8], held_keys: 4 }
    }

    pub fn game() -> Self {
        Self::with_game_contexts("game", 4)
    }

    fn with_game_contexts(name: &'static str, count: usize) -> Self {
        let mut deck = KEYS.into_iter().cycle();
        let mut deal = || deck.next().expect("the deck never ends");
        Self { name, contexts: (0..count).map(|_| game_context(&mut deal)).collect(), keys: &KEYS, held_keys: 8 }
    }

    /// One cycle of the busy load: two releases, two presses and one mouse motion a frame. The first few releases of
    /// the first cycle find their keys up.
    pub fn busy_frames(&self) -> [[DeviceEvent; 5]; CYCLE_FRAMES] {
        let key = |turn: usize| self.keys[turn * KEY_STRIDE % self.keys.len()];
        std::array::from_fn(|frame| {
            let (oldest, next) = (2 * frame, 2 * frame + self.held_keys);
            [
                DeviceEvent::release(key(oldest)),
                DeviceEvent::release(key(oldest + 1)),
                DeviceEvent::press(key(next)),
                DeviceEvent::press(key(next + 1)),
                DeviceEvent::MouseMotion([1.0 + (frame % 7) as f32, (frame % 5) as f32 - 2.0]),
            ]
        })
    }

    /// The scenario as a mapping file. Its contexts are `context_0` and up, and their actions `action_0_0` and up.
    pub fn to_toml(&self) -> String {
        let (mut actions, mut contexts) = (String::from("[actions]\n"), String::new());
        for (c, context) in self.contexts.iter().enumerate() {
            contexts += &format!("\n[contexts.context_{c}]\nactive = true\nblocks = \"none\"\n");
            contexts += &format!("\n[contexts.context_{c}.bindings]\n");
            for (a, action) in context.iter().enumerate() {
                actions += &format!("action_{c}_{a} = {}\n", action.declaration());
                contexts += &format!("action_{c}_{a} = {}\n", action.bindings());
            }
        }
        actions + &contexts
    }
}

/// 16 actions and 32 bindings, counting each key and the mouse as one binding. The move, the look and the two axes
/// take nine, which leaves 23 for twelve buttons: two keys each, and one for the last.
fn game_context(deal: &mut impl FnMut() -> Key) -> Vec<Action> {
    let mut actions = vec![
        Action::Move2d { up: deal(), down: deal(), left: deal(), right: deal() },
        Action::Look,
        Action::Axis { positive: deal(), negative: deal() },
        Action::Axis { positive: deal(), negative: deal() },
    ];
    for (index, trigger) in
        [Trigger::Plain, Trigger::Pressed, Trigger::Hold, Trigger::Tap].repeat(3).into_iter().enumerate()
    {
        let keys = if index < 11 { vec![deal(), deal()] } else { vec![deal()] };
        actions.push(Action::Button { keys, trigger });
    }
    actions
}

impl Action {
    fn declaration(&self) -> String {
        let button = |trigger: &str| format!(r#"{{ type = "bool", triggers = [{trigger}] }}"#);
        let timed = |name: &str, time: Duration| button(&format!(r#"{{ {name} = "{}ms" }}"#, time.as_millis()));
        match self {
            Self::Move3d { .. } => r#""axis3d""#.into(),
            Self::Move2d { .. } | Self::Look => r#""axis2d""#.into(),
            Self::Axis { .. } => r#""axis1d""#.into(),
            Self::Button { trigger: Trigger::Plain, .. } => r#""bool""#.into(),
            Self::Button { trigger: Trigger::Pressed, .. } => button(r#""pressed""#),
            Self::Button { trigger: Trigger::Hold, .. } => timed("hold", HOLD_TIME),
            Self::Button { trigger: Trigger::Tap, .. } => timed("tap", TAP_TIME),
        }
    }

    fn bindings(&self) -> String {
        let quoted = |key: &Key| format!("\"{}\"", key.name());
        let pair = |positive, negative| format!("positive = {}, negative = {}", quoted(positive), quoted(negative));
        match self {
            Self::Move3d { forward, back, right, left, up, down } => {
                let (x, y, z) = (pair(forward, back), pair(right, left), pair(up, down));
                let swizzle = |order: &str| format!(r#"modifiers = [{{ swizzle = "{order}" }}]"#);
                format!("[{{ {x} }}, {{ {y}, {} }}, {{ {z}, {} }}]", swizzle("yxz"), swizzle("zyx"))
            }
            Self::Move2d { up, down, left, right } => {
                let [up, down, left, right] = [up, down, left, right].map(quoted);
                let modifiers = format!("modifiers = [{{ dead_zone = {DEAD_ZONE} }}]");
                format!("{{ up = {up}, down = {down}, left = {left}, right = {right}, {modifiers} }}")
            }
            Self::Look => format!(r#"{{ input = "mouse.motion", modifiers = [{{ scale = {LOOK_SCALE} }}] }}"#),
            Self::Axis { positive, negative } => format!("{{ {} }}", pair(positive, negative)),
            Self::Button { keys, .. } => format!("[{}]", keys.iter().map(quoted).collect::<Vec<_>>().join(", ")),
        }
    }
}
