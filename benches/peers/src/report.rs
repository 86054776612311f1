//! The results, for programs and for people.

use crate::Load;

/// Median nanoseconds a frame. The peers' have the empty app's subtracted.
pub struct Row {
    pub scenario: &'static str,
    pub load: Load,
    pub keyloom_ns: f64,
    pub enhanced_ns: f64,
    pub leafwing_ns: f64,
    pub empty_app_ns: f64,
    /// In all of the timed frames together.
    pub keyloom_allocations: u64,
}

impl Row {
    /// Against whichever peer is faster.
    fn speedup(&self) -> f64 {
        self.enhanced_ns.min(self.leafwing_ns) / self.keyloom_ns
    }

    fn target_speedup(&self) -> Option<f64> {
        match (self.scenario, self.load) {
            ("drone", Load::Busy) => Some(5.0),
            (_, Load::Busy) => Some(10.0),
            ("game", Load::Idle) => Some(100.0),
            (_, Load::Idle) => None,
        }
    }
}

pub fn print_json(rows: &[Row]) {
    for Row { scenario, load, keyloom_ns, enhanced_ns, leafwing_ns, keyloom_allocations, .. } in rows {
        let load = load.name();
        println!(
            "{{\"scenario\":\"{scenario}\",\"load\":\"{load}\",\"keyloom_ns\":{keyloom_ns:.1},\
             \"bevy_enhanced_input_ns\":{enhanced_ns:.1},\"leafwing_ns\":{leafwing_ns:.1},\
             \"keyloom_allocations\":{keyloom_allocations}}}"
        );
    }
}

pub fn print_table(rows: &[Row]) {
    let verdict = |is_met| if is_met { "met" } else { "MISSED" };
    println!(
        "Median ns a frame. The empty app is already subtracted from the peers; speedup is over the faster one.\n"
    );
    println!("scenario  load   keyloom  bevy_enhanced_input  leafwing  empty app   speedup  target");
    for row @ Row { scenario, keyloom_ns, enhanced_ns, leafwing_ns, empty_app_ns, .. } in rows {
        let (load, speedup) = (row.load.name(), row.speedup());
        let target = row.target_speedup().map_or("-".into(), |least| format!("{least}x {}", verdict(speedup >= least)));
        println!(
            "{scenario:8}  {load}  {keyloom_ns:8.1}  {enhanced_ns:19.0}  {leafwing_ns:8.0}  {empty_app_ns:9.0}  \
             {speedup:7.1}x  {target}"
        );
    }
    let idle_ns = |scenario| {
        rows.iter().find(|row| row.scenario == scenario && row.load == Load::Idle).expect("an idle row").keyloom_ns
    };
    let growth = idle_ns("large") / idle_ns("game");
    println!("\nIdle large takes {growth:.2} times idle game: at most 2 {}", verdict(growth <= 2.0));
    let allocations: u64 = rows.iter().map(|row| row.keyloom_allocations).sum();
    println!("Keyloom allocated {allocations} times in the timed frames: 0 {}", verdict(allocations == 0));
}
