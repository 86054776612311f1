use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use keyloom::{
    CustomInputKind, CustomModifier, CustomTrigger, DeviceEvent, Harness, Input, InputState, Mapping, MappingBuilder,
    ModifierInput, TriggerInput, TriggerRole, TriggerState,
};
use serde::Deserialize;

use crate::{ms, play, text};

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Quantize {
    step: f32,
}

impl CustomModifier for Quantize {
    fn apply(&mut self, input: &ModifierInput) -> [f32; 3] {
        input.value.map(|axis| (axis / self.step).round() * self.step)
    }
}

/// Fires a while after the press, whether or not the button is still down.
#[derive(Clone, Deserialize)]
struct Fuse {
    ms: u64,
    #[serde(skip)]
    due: Option<Duration>,
}

impl CustomTrigger for Fuse {
    fn update(&mut self, input: &TriggerInput) -> TriggerState {
        if input.pressed {
            self.due.get_or_insert(input.now + ms(self.ms));
        }
        match self.due.take_if(|due| *due <= input.now) {
            Some(_) => TriggerState::FireAndEnd,
            None if self.due.is_some() => TriggerState::Ongoing,
            None => TriggerState::None,
        }
    }

    fn deadline(&self) -> Option<Duration> {
        self.due
    }
}

/// A gate that is Triggered while any of the named actions is.
#[derive(Clone, Deserialize)]
struct AnyOf {
    actions: Vec<String>,
    blocks: bool,
}

impl CustomTrigger for AnyOf {
    fn update(&mut self, input: &TriggerInput) -> TriggerState {
        let is_on = (0..self.actions.len()).any(|index| input.is_triggered(index));
        if is_on { TriggerState::Triggered } else { TriggerState::None }
    }

    fn role(&self) -> TriggerRole {
        if self.blocks { TriggerRole::Blocking } else { TriggerRole::Gating }
    }

    fn watches(&self) -> Vec<String> {
        self.actions.clone()
    }
}

/// A gate that opens at a time, or when the game raises its flag.
#[derive(Clone)]
struct Unlock(Duration, Arc<AtomicBool>);

impl CustomTrigger for Unlock {
    fn update(&mut self, input: &TriggerInput) -> TriggerState {
        if input.now >= self.0 || self.1.load(Ordering::Relaxed) { TriggerState::Triggered } else { TriggerState::None }
    }

    fn role(&self) -> TriggerRole {
        TriggerRole::Gating
    }

    fn deadline(&self) -> Option<Duration> {
        Some(self.0)
    }
}

/// Fires at every call, asks for a deadline in the past, and gives NaN.
#[derive(Clone, Deserialize)]
struct Unruly;

impl CustomTrigger for Unruly {
    fn update(&mut self, input: &TriggerInput) -> TriggerState {
        if input.actuated { TriggerState::FireAndContinue } else { TriggerState::None }
    }

    fn deadline(&self) -> Option<Duration> {
        Some(Duration::ZERO)
    }
}

impl CustomModifier for Unruly {
    fn apply(&mut self, input: &ModifierInput) -> [f32; 3] {
        [input.value[0], f32::NAN, 0.0]
    }
}

fn builder(actions: &str, bindings: &str) -> MappingBuilder {
    Mapping::builder()
        .modifier::<Quantize>("my.quantize")
        .modifier::<Unruly>("my.unruly")
        .trigger::<Unruly>("my.unruly")
        .trigger::<Fuse>("my.fuse")
        .trigger::<AnyOf>("my.any_of")
        .toml("game.toml", &text(actions, bindings))
}

#[test]
fn a_modifier_is_configured_from_toml_with_or_without_quotes() {
    let map = builder(
        "a = 'axis1d'\nb = { type = 'axis1d', modifiers = [{ 'my.quantize' = { step = 5 } }] }",
        "a = { input = 'pad.left_trigger', modifiers = [{ my.quantize = { step = 0.25 } }] }\nb = 'mouse.motion.x'",
    );
    let map = map.build().unwrap();
    let mut input = Input::new(&map.reload_toml(&map.to_toml()).unwrap());
    play(&mut input, "0ms set pad.left_trigger 0.7; 0ms move mouse.motion 12 0");
    assert_eq!(["a", "b"].map(|name| input.value(map.action::<f32>(name).unwrap())), [0.75, 10.0]);
}

#[test]
fn its_bad_parameter_is_an_error_at_its_place() {
    let error = builder("a = { type = 'axis1d', modifiers = [{ 'my.quantize' = { stpe = 1 } }, 'my.quantise'] }", "")
        .build()
        .unwrap_err();
    let found: Vec<_> = error.diagnostics().iter().map(|found| format!("{found:?}")).collect();
    assert_eq!(
        found,
        [
            "game.toml:2:57: `my.quantize`: unknown field `stpe`, expected `step`",
            "game.toml:2:71: unknown modifier `my.quantise`"
        ]
    );
    assert!(
        Mapping::builder().modifier::<Quantize>("quantize").build().unwrap_err().to_string().contains("dotted name")
    );
}

#[test]
fn a_trigger_fires_at_its_own_deadline_and_is_reset_by_a_forced_end() {
    let map =
        builder("bomb = 'bool'", "bomb = { input = 'b', triggers = [{ 'my.fuse' = { ms = 33 } }] }").build().unwrap();
    let lines = "1ms press b; 5ms release b; 50ms press b; 55ms release b; 60ms focus lost; 99ms focus gained";
    assert_eq!(
        play(&mut Input::new(&map), lines),
        "bomb:started@1 bomb:triggered@34 bomb:completed@34 bomb:started@50 bomb:canceled@60"
    );
    Harness::new(&map).script(&lines.replace(';', "\n")).assert_same_edges_at_any_frame_rate();
}

#[test]
fn its_state_is_saved_and_restored_with_the_player() {
    let map =
        builder("bomb = { type = 'bool', triggers = [{ 'my.fuse' = { ms = 33 } }] }", "bomb = 'b'").build().unwrap();
    let (mut input, mut state) = (Input::new(&map), InputState::default());
    play(&mut input, "0ms press b");
    for _ in 0..2 {
        input.save_state(&mut state);
        assert_eq!(play(&mut input, "40ms release b"), "bomb:triggered@33 bomb:completed@33");
        input.restore_state(&state);
    }
}

#[test]
fn gating_and_blocking_triggers_act_as_while_and_blocked_by() {
    let gate = |blocks| {
        format!("{{ type = 'bool', triggers = [{{ 'my.any_of' = {{ actions = ['x', 'y'], blocks = {blocks} }} }}] }}")
    };
    let actions = format!("gated = {}\nblocked = {}\nx = 'bool'\ny = 'bool'", gate(false), gate(true));
    let map = builder(&actions, "gated = 'e'\nblocked = 'e'\nx = 'x'\ny = 'y'").build().unwrap();
    assert_eq!(
        play(&mut Input::new(&map), "0ms press e; 12ms press y; 25ms release y"),
        "blocked:started@0 blocked:triggered@0 y:started@12 y:triggered@12 gated:started@12 gated:triggered@12 \
         blocked:completed@12 y:completed@25 gated:completed@25"
    );
}

#[test]
fn a_gate_can_have_a_deadline_and_see_the_game() {
    let flag = Arc::new(AtomicBool::new(false));
    let shared = flag.clone();
    let map = builder("a = { type = 'bool', triggers = [{ 'my.unlock' = 47 }] }", "a = 'a'");
    let map = map.trigger_with("my.unlock", move |time| Unlock(ms(time), shared.clone())).build().unwrap();
    assert_eq!(play(&mut Input::new(&map), "0ms press a; 60ms press b"), "a:started@47 a:triggered@47");
    let mut input = Input::new(&map);
    play(&mut input, "0ms press a");
    flag.store(true, Ordering::Relaxed);
    assert_eq!(play(&mut input, "0ms press b"), "a:started@20 a:triggered@20");
}

#[test]
fn unruly_ones_cannot_hang_or_poison_an_update() {
    let map = builder("a = { type = 'axis2d', modifiers = ['my.unruly'], triggers = ['my.unruly'] }", "a = 'a'")
        .build()
        .unwrap();
    let mut input = Input::new(&map);
    play(&mut input, "0ms press a");
    assert_eq!(input.value(map.action::<[f32; 2]>("a").unwrap()), [1.0, 0.0]);
    assert!(play(&mut input, "0ms release a").ends_with("a:completed@10"));
}

#[test]
fn a_games_own_inputs_bind_like_built_in_ones() {
    #[derive(Deserialize)]
    struct Knob {
        channel: u8,
    }
    let load = |settings: &str| {
        builder(
            "kick = 'bool'\nturn = 'axis1d'",
            &format!("kick = 'my.pedal+k'\nturn = 'my.knob'\n[inputs.my.knob]\n{settings}"),
        )
        .input("my.pedal", CustomInputKind::Button)
        .input_with_settings::<Knob>("my.knob", CustomInputKind::Displacement)
        .build()
    };
    assert_eq!(load("channel = 300").unwrap_err().diagnostics()[0].line(), 10);
    let map = load("channel = 3").unwrap();
    assert_eq!(map.input_settings::<Knob>("my.knob").unwrap().channel, 3);
    let mut input = Input::new(&map);
    assert_eq!(play(&mut input, "0ms press my.pedal; 5ms press k"), "kick:started@5 kick:triggered@5");
    let script = "0ms     move my.knob 3\n0ms     set my.pedal 0.5\n1ms     end\n";
    assert_eq!(keyloom::Script::parse(script, &map).unwrap().to_string(), script);
    for by in [2.0, f32::NAN, 3.0] {
        input.handle(DeviceEvent::Custom(map.custom_input("my.knob").unwrap(), [by, 0.0, 0.0]));
    }
    input.update(ms(10));
    assert_eq!(input.value(map.action::<f32>("turn").unwrap()), 5.0);
}

#[test]
fn a_tool_can_check_a_file_without_the_games_code() {
    let load = |modifier| {
        let binding = format!("a = {{ input = 'their.pedal', modifiers = [{modifier}], triggers = ['their.rhythm'] }}");
        Mapping::builder().toml("game.toml", &text("a = 'bool'", &binding)).assume_registered().build()
    };
    assert!(load("{ their.wobble = { speed = 2 } }").is_ok());
    assert_eq!(load("{ dead_zon = { lower = 0.1 } }").unwrap_err().diagnostics()[0].suggestion(), Some("dead_zone"));
}
