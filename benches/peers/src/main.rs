//! One frame of input in Keyloom, its Bevy plugin, bevy_enhanced_input and leafwing-input-manager, with warm caches
//! and with cold ones.
//!
//! `cargo run --release --manifest-path benches/peers/Cargo.toml [-- [--json] [--scenario NAME]]`
//!
//! The tables are followed by what each of the three plugins makes of a short tap and of fixed steps.

mod allocations;
mod behaviour;
mod caches;
mod contest;
mod enhanced;
mod estimate;
#[path = "../../common/frames.rs"]
mod frames;
mod host;
mod leafwing;
mod load;
mod ours;
mod plugin;
mod report;
#[path = "../../common/scenarios.rs"]
mod scenarios;
mod subject;

use std::process::ExitCode;

use caches::OtherMemory;
use contest::Contest;
use load::Load;
use report::Row;
use scenarios::Scenario;

/// Each round times every library in every row, so a slow spell of the machine falls on all alike.
const ROUNDS: usize = 19;

struct Options {
    print: fn(&[Row]),
    scenarios: Vec<Scenario>,
}

impl Options {
    fn from_arguments() -> Option<Self> {
        let mut options = Self { print: report::print_table, scenarios: Scenario::all().into() };
        let mut arguments = std::env::args_os().skip(1);
        while let Some(flag) = arguments.next() {
            match flag.to_str()? {
                "--json" => options.print = report::print_json,
                "--scenario" => {
                    let name = arguments.next()?;
                    options.scenarios.retain(|scenario| name == scenario.name);
                }
                _ => return None,
            }
        }
        (!options.scenarios.is_empty()).then_some(options)
    }
}

fn measure(scenarios: &[Scenario]) -> Vec<Row> {
    let mut contests: Vec<_> = scenarios
        .iter()
        .flat_map(|scenario| Load::of(scenario).iter().map(|&load| Contest::new(scenario, load)))
        .collect();
    let mut other_memory = OtherMemory::new();
    contests.iter_mut().for_each(Contest::check_firings);
    for _ in 0..ROUNDS {
        for contest in &mut contests {
            contest.time_round(&mut other_memory);
        }
    }
    contests.iter_mut().for_each(Contest::check_firings);
    contests.iter().map(Contest::row).collect()
}

fn main() -> ExitCode {
    let Some(Options { print, scenarios }) = Options::from_arguments() else {
        let names = Scenario::all().map(|scenario| scenario.name);
        eprintln!("usage: keyloom-peers-bench [--json] [--scenario {}]", names.join("|"));
        return ExitCode::from(2);
    };
    print(&measure(&scenarios));
    ExitCode::SUCCESS
}
