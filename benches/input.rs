//! What the core costs in time and memory: `cargo bench --bench input`.

#[path = "common/scenarios.rs"]
mod scenarios;

use std::hint::black_box;
use std::time::Duration;

use divan::{AllocProfiler, Bencher, Divan};
use keyloom::{DeviceEvent, Input, InputState, Key, Mapping};
use scenarios::{FRAME, Scenario};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    // A shared machine needs a while to show its usual speed.
    Divan::default().min_time(Duration::from_secs(1)).config_with_args().main();
}

fn play(input: &mut Input, events: &[DeviceEvent]) {
    events.iter().for_each(|&event| input.handle(event));
    input.update(FRAME);
    black_box(input.events());
}

fn load(scenario: &Scenario) -> Mapping {
    Mapping::from_toml(&scenario.to_toml()).unwrap()
}

/// A player in mid-game, with keys held and timers running.
fn busy_player(mapping: &Mapping, scenario: &Scenario) -> Input {
    let mut input = Input::new(mapping);
    scenario.busy_frames().iter().for_each(|events| play(&mut input, events));
    input
}

fn game_player() -> Input {
    busy_player(&load(&Scenario::game()), &Scenario::game())
}

#[divan::bench(args = ["drone", "game", "large"])]
fn busy_frame(bencher: Bencher, name: &str) {
    let scenario = Scenario::all().into_iter().find(|scenario| scenario.name == name).unwrap();
    let mut input = busy_player(&load(&scenario), &scenario);
    let frames = scenario.busy_frames();
    let mut frames = frames.iter().cycle();
    bencher.bench_local(|| play(&mut input, frames.next().unwrap()));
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

#[divan::bench]
fn busy_frame_of_1000_players(bencher: Bencher) {
    let (scenario, mapping) = (Scenario::game(), load(&Scenario::game()));
    let mut players: Vec<_> = (0..1000).map(|_| busy_player(&mapping, &scenario)).collect();
    let frames = scenario.busy_frames();
    let mut frames = frames.iter().cycle();
    bencher.bench_local(|| {
        let events = frames.next().unwrap();
        players.iter_mut().for_each(|input| play(input, events));
    });
}

/// `max alloc` is the bytes for one player of `game` who has been busy, the `Input` itself included.
#[divan::bench]
fn bytes_for_a_player(bencher: Bencher) {
    let (scenario, mapping) = (Scenario::game(), load(&Scenario::game()));
    bencher.bench_local(|| Box::new(busy_player(&mapping, &scenario)));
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
