//! The mappings that benchmarks run, as plain data, so that every library is given the same work.

use std::time::Duration;

use keyloom::Key;

use crate::frames::BusyFrames;

/// A busy `game` keeps a key down for 40 ms on average, so that both holds and taps often fire.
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

/// A set of contexts that are all active and hide nothing from each other.
pub struct Scenario {
    pub name: &'static str,
    /// Each context's actions.
    pub contexts: Vec<Vec<Action>>,
    keys: &'static [Key],
    held_keys: usize,
    reads_cursor: bool,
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
    /// A button with triggers that only Keyloom has. Other libraries get a plain button on `keys`, and so do less.
    Special {
        keys: Vec<Key>,
        /// The inside of the list, as TOML.
        triggers: String,
        reads: Reads,
    },
}

/// What Keyloom makes of a special action's keys.
#[derive(Clone, Copy)]
pub enum Reads {
    Buttons,
    /// Up, down, left and right.
    Directions,
    /// It has no bindings, as its triggers watch the actions that are on those keys.
    OtherActions,
}

#[derive(Clone, Copy)]
pub enum Trigger {
    Plain,
    Pressed,
    Hold,
    Tap,
}

impl Scenario {
    /// `drone`, `game`, `large` and `moves`.
    pub fn all() -> [Self; 4] {
        [Self::drone(), Self::game(), Self::with_game_contexts("large", 40), Self::moves()]
    }

    fn drone() -> Self {
        let [forward, back, right, left, up, down, positive, negative, ..] = KEYS;
        let actions = vec![
            Action::Move3d { forward, back, right, left, up, down },
            Action::Look,
            Action::Axis { positive, negative },
        ];
        Self { name: "drone", contexts: vec![actions], keys: &KEYS[..8], held_keys: 4, reads_cursor: false }
    }

    pub fn game() -> Self {
        Self::with_game_contexts("game", 4)
    }

    fn with_game_contexts(name: &'static str, count: usize) -> Self {
        let mut deck = KEYS.into_iter().cycle();
        let mut deal = || deck.next().expect("the deck never ends");
        let contexts = (0..count).map(|_| game_context(&mut deal)).collect();
        Self { name, contexts, keys: &KEYS, held_keys: 8, reads_cursor: false }
    }

    /// A fighter's special moves, a tap beside a double tap, a click beside a drag, and a menu's repeat.
    fn moves() -> Self {
        let [up, down, left, right, punch, kick, dodge, click, ..] = KEYS;
        let on_stick = |triggers: String| Action::Special {
            keys: vec![up, down, left, right],
            triggers,
            reads: Reads::Directions,
        };
        let on_key = |key: Key, triggers: String| Action::Special { keys: vec![key], triggers, reads: Reads::Buttons };
        // The actions that others name come first.
        let [p, k, dragon, fireball, throw, double_tap, drag] = std::array::from_fn(|index| action_name(0, index));
        let actions = vec![
            Action::Button { keys: vec![punch], trigger: Trigger::Plain },
            Action::Button { keys: vec![kick], trigger: Trigger::Plain },
            on_stick(format!("{{ motion = {{ path = '623', then = '{p}' }} }}")),
            on_stick(format!("{{ motion = {{ path = '236', then = '{p}' }} }}, {{ unless = '{dragon}' }}")),
            Action::Special {
                keys: vec![punch, kick],
                triggers: format!("{{ together = ['{p}', '{k}'] }}"),
                reads: Reads::OtherActions,
            },
            on_key(dodge, "{ multi_tap = { gap = '30ms', slop = 12 } }".into()),
            on_key(click, "'drag'".into()),
            on_key(punch, format!("'pressed', {{ unless = ['{dragon}', '{fireball}', '{throw}'] }}")),
            on_key(kick, format!("'pressed', {{ unless = '{throw}' }}")),
            on_key(dodge, format!("'tap', {{ unless = '{double_tap}' }}")),
            on_key(click, format!("'released', {{ unless = '{drag}' }}")),
            on_stick("{ pulse = { interval = '30ms', on_turn = true } }".into()),
            Action::Move2d { up, down, left, right },
            Action::Look,
        ];
        Self { name: "moves", contexts: vec![actions], keys: &KEYS[..8], held_keys: 4, reads_cursor: true }
    }

    /// The busy load, from its start.
    pub fn busy_frames(&self) -> BusyFrames {
        let frames = BusyFrames::new(self.keys, self.held_keys);
        if self.reads_cursor { frames.with_cursor() } else { frames }
    }

    /// The scenario as a mapping file. Its contexts are `context_0` and up, and their actions `action_0_0` and up.
    pub fn to_toml(&self) -> String {
        let (mut actions, mut contexts) = (String::from("[actions]\n"), String::new());
        for (c, context) in self.contexts.iter().enumerate() {
            contexts += &format!("\n[contexts.context_{c}]\nactive = true\nblocks = \"none\"\n");
            contexts += &format!("\n[contexts.context_{c}.bindings]\n");
            for (a, action) in context.iter().enumerate() {
                let name = action_name(c, a);
                actions += &format!("{name} = {}\n", action.declaration());
                if let Some(bindings) = action.bindings() {
                    contexts += &format!("{name} = {bindings}\n");
                }
            }
        }
        actions + &contexts
    }
}

fn action_name(context: usize, action: usize) -> String {
    format!("action_{context}_{action}")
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
            Self::Special { triggers, .. } => button(triggers),
        }
    }

    fn bindings(&self) -> Option<String> {
        let quoted = |key: &Key| format!("\"{}\"", key.name());
        let pair = |positive, negative| format!("positive = {}, negative = {}", quoted(positive), quoted(negative));
        Some(match self {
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
            Self::Button { keys, .. } | Self::Special { keys, reads: Reads::Buttons, .. } => {
                format!("[{}]", keys.iter().map(quoted).collect::<Vec<_>>().join(", "))
            }
            Self::Special { keys, reads: Reads::Directions, .. } => {
                Self::Move2d { up: keys[0], down: keys[1], left: keys[2], right: keys[3] }.bindings()?
            }
            Self::Special { reads: Reads::OtherActions, .. } => return None,
        })
    }
}
