//! What the core costs in time and memory: `cargo bench --bench input`.

#[path = "common/frames.rs"]
mod frames;
#[path = "common/scenarios.rs"]
mod scenarios;

use std::hint::black_box;
use std::time::Duration;

use divan::{AllocProfiler, Bencher, Divan};
use frames::{FRAME, Frame};
use keyloom::{DeviceEvent, Input, InputState, Key, Mapping};
use scenarios::Scenario;

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

/// Enough for a player's buffers to reach their full size.
const WARM_UP_FRAMES: usize = 1000;

fn main() {
    // A shared machine needs a while to show its usual speed.
    Divan::default().min_time(Duration::from_secs(1)).config_with_args().main();
}

fn play(input: &mut Input, frame: &[(Duration, DeviceEvent)]) {
    for &(_, event) in frame {
        input.handle(event);
    }
    input.update(FRAME);
    black_box(input.events());
}

fn load(scenario: &Scenario) -> Mapping {
    Mapping::from_toml(&scenario.to_toml()).unwrap()
}

fn scenario(name: &str) -> Scenario {
    Scenario::all().into_iter().find(|scenario| scenario.name == name).unwrap()
}

/// A player in mid-game, with keys held and timers running.
fn busy_player(mapping: &Mapping, scenario: &Scenario) -> Input {
    let mut input = Input::new(mapping);
    for frame in scenario.busy_frames().take(WARM_UP_FRAMES) {
        play(&mut input, &frame);
    }
    input
}

/// What comes next for a [`busy_player`].
fn later_frames(scenario: &Scenario) -> impl FnMut() -> Frame {
    let mut frames = scenario.busy_frames().skip(WARM_UP_FRAMES);
    move || frames.next().expect("the load never ends")
}

fn game_player() -> Input {
    busy_player(&load(&Scenario::game()), &Scenario::game())
}

/// Frames differ in cost, so a sample is the mean of many.
#[divan::bench(args = ["drone", "game", "large", "moves"], sample_size = 100)]
fn busy_frame(bencher: Bencher, name: &str) {
    let scenario = scenario(name);
    let mut input = busy_player(&load(&scenario), &scenario);
    bencher.with_inputs(later_frames(&scenario)).bench_local_refs(|frame| play(&mut input, frame));
}

#[divan::bench(args = ["drone", "game", "large", "moves"], sample_size = 100)]
fn stamped_frame(bencher: Bencher, name: &str) {
    let scenario = scenario(name);
    let mut input = busy_player(&load(&scenario), &scenario);
    bencher.with_inputs(later_frames(&scenario)).bench_local_refs(|frame| {
        for &(time, event) in frame.iter() {
            input.handle_at(input.now() + time, event);
        }
        play(&mut input, &[]);
    });
}

/// An 8 kHz mouse at 60 frames a second.
#[divan::bench(args = ["unstamped", "stamped"])]
fn frame_with_133_mouse_events(bencher: Bencher, stamps: &str) {
    let mut input = Input::new(&load(&Scenario::game()));
    let gap = if stamps == "stamped" { FRAME / 133 } else { Duration::ZERO };
    bencher.bench_local(|| {
        let mut time = input.now();
        for _ in 0..133 {
            input.handle_at(time, black_box(DeviceEvent::MouseMotion([1.0, -1.0])));
            time += gap;
        }
        play(&mut input, &[]);
    });
}

/// An update in which one of `game`'s four contexts comes or goes, with eight keys held.
#[divan::bench]
fn context_switch(bencher: Bencher) {
    let mut input = game_player();
    let context = input.mapping().context("context_0").unwrap();
    bencher.bench_local(|| {
        if input.has_context(context) {
            input.remove_context(context)
        } else {
            input.add_context(context)
        }
        play(&mut input, &[]);
    });
}

#[divan::bench]
fn save_state(bencher: Bencher) {
    let (input, mut state) = (game_player(), InputState::default());
    input.save_state(&mut state);
    bencher.bench_local(|| input.save_state(black_box(&mut state)));
}

#[divan::bench]
fn restore_state(bencher: Bencher) {
    let (mut input, mut state) = (game_player(), InputState::default());
    input.save_state(&mut state);
    bencher.bench_local(|| input.restore_state(black_box(&state)));
}

/// Each player has input of their own.
#[divan::bench]
fn busy_frame_of_1000_players(bencher: Bencher) {
    const PLAYERS: usize = 1000;
    let scenario = Scenario::game();
    let mapping = load(&scenario);
    let mut players: Vec<_> = (0..PLAYERS).map(|_| busy_player(&mapping, &scenario)).collect();
    let mut loads: Vec<_> = (0..PLAYERS).map(|index| scenario.busy_frames().skip(WARM_UP_FRAMES + index)).collect();
    bencher.with_inputs(|| loads.iter_mut().flat_map(Iterator::next).collect::<Vec<_>>()).bench_local_refs(|frames| {
        for (input, frame) in players.iter_mut().zip(frames) {
            play(input, frame);
        }
    });
}

/// `max alloc` is the bytes for one player of `game` who has been busy, the `Input` itself included.
#[divan::bench]
fn bytes_for_a_player(bencher: Bencher) {
    let scenario = Scenario::game();
    let mapping = load(&scenario);
    let frames: Vec<_> = scenario.busy_frames().take(WARM_UP_FRAMES).collect();
    bencher.bench_local(|| {
        let mut input = Box::new(Input::new(&mapping));
        for frame in &frames {
            play(&mut input, frame);
        }
        input
    });
}

#[divan::bench]
fn load_game(bencher: Bencher) {
    let text = Scenario::game().to_toml();
    bencher.bench_local(|| Mapping::from_toml(&text).unwrap());
}

/// Two bindings an action, and a hundred a context. `max alloc` is the peak memory.
#[divan::bench(args = [1_000, 10_000], sample_count = 30)]
fn load_bindings(bencher: Bencher, count: usize) {
    let action = |index: usize| {
        let [first, second] = [0, 1].map(|side| Key::ALL[(2 * index + side) % 64].name());
        format!(
            "actions.a{index} = {{ type = 'axis1d', triggers = [{{ hold = '100ms' }}] }}\n\
             contexts.c{}.bindings.a{index} = ['{first}', {{ input = '{second}', modifiers = ['negate'] }}]\n",
            index / 50
        )
    };
    let text = (0..count / 2).map(action).collect::<String>() + "contexts.c0.active = true\n";
    bencher.bench_local(|| Mapping::from_toml(&text).unwrap());
}
