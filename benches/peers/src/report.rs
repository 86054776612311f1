//! The results, for programs and for people.

use crate::behaviour;
use crate::estimate::Estimate;
use crate::load::Load;

pub struct Row {
    pub scenario: &'static str,
    pub load: Load,
    pub warm: Figures,
    pub cold: Figures,
}

/// The plugin's and the peers' have the empty app's time subtracted.
pub struct Figures {
    pub keyloom: Estimate,
    pub plugin: Estimate,
    pub enhanced: Estimate,
    pub leafwing: Estimate,
    pub empty_app: Estimate,
    /// In all of the timed frames together.
    pub keyloom_allocations: u64,
}

#[derive(Clone, Copy)]
enum Caches {
    Warm,
    Cold,
}

impl Row {
    fn figures(&self, caches: Caches) -> &Figures {
        match caches {
            Caches::Warm => &self.warm,
            Caches::Cold => &self.cold,
        }
    }

    fn keyloom_allocations(&self) -> u64 {
        self.warm.keyloom_allocations + self.cold.keyloom_allocations
    }

    fn target_speedup(&self, caches: Caches) -> Option<f64> {
        match (self.scenario, self.load, caches) {
            ("drone", Load::Busy, Caches::Warm) => Some(6.0),
            ("drone", Load::Busy, Caches::Cold) => Some(4.0),
            ("game" | "large", Load::Busy, Caches::Warm) => Some(20.0),
            ("game", Load::Busy, Caches::Cold) => Some(8.0),
            ("large", Load::Busy, Caches::Cold) => Some(10.0),
            (_, Load::Idle, _) => Some(100.0),
            _ => None,
        }
    }

    fn target_plugin_speedup(&self, caches: Caches) -> Option<f64> {
        matches!((self.scenario, self.load, caches), ("game", Load::Busy, Caches::Warm)).then_some(5.0)
    }
}

impl Figures {
    /// How many times faster `ours` is than the faster peer, and whether that meets `target`.
    fn speedup(&self, ours: Estimate, target: Option<f64>) -> String {
        let peer = if self.enhanced.ns < self.leafwing.ns { self.enhanced } else { self.leafwing };
        let times = peer.ns / ours.ns;
        let percent = 100.0 * peer.relative_margin().hypot(ours.relative_margin());
        let target = target.map_or(String::new(), |least| format!("({least}x {})", verdict(times >= least)));
        format!("{times:7.1}x ±{percent:2.0}% {target:13}")
    }
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

/// One object a row. A time is with warm caches, unless its name says `cold`.
pub fn print_json(rows: &[Row]) {
    for row @ Row { scenario, warm, cold, .. } in rows {
        let fields = [
            format!(r#""scenario":"{scenario}""#),
            format!(r#""load":"{}""#, row.load.name()),
            format!(r#""keyloom_ns":{:.1}"#, warm.keyloom.ns),
            format!(r#""bevy_enhanced_input_ns":{:.1}"#, warm.enhanced.ns),
            format!(r#""leafwing_ns":{:.1}"#, warm.leafwing.ns),
            format!(r#""keyloom_allocations":{}"#, row.keyloom_allocations()),
            format!(r#""keyloom_bevy_ns":{:.1}"#, warm.plugin.ns),
            format!(r#""keyloom_cold_ns":{:.1}"#, cold.keyloom.ns),
            format!(r#""bevy_enhanced_input_cold_ns":{:.1}"#, cold.enhanced.ns),
            format!(r#""leafwing_cold_ns":{:.1}"#, cold.leafwing.ns),
            format!(r#""keyloom_bevy_cold_ns":{:.1}"#, cold.plugin.ns),
        ];
        println!("{{{}}}", fields.join(","));
    }
}

pub fn print_table(rows: &[Row]) {
    println!("Median ns a frame, with the empty app subtracted from each plugin.");
    println!("Speedups are over the faster peer, with their 95% confidence intervals.");
    println!("In the stamped row only the core is given times, as Bevy's messages have none.");
    print_times("Warm caches", rows, Caches::Warm);
    print_times("Cold caches", rows, Caches::Cold);
    println!();
    let idle = |scenario| rows.iter().find(|row| row.scenario == scenario && row.load == Load::Idle);
    if let Some((large, game)) = idle("large").zip(idle("game")) {
        let growth = large.warm.keyloom.ns / game.warm.keyloom.ns;
        println!("Idle large takes {growth:.2} times idle game: at most 2 {}", verdict(growth <= 2.0));
    }
    let allocations: u64 = rows.iter().map(Row::keyloom_allocations).sum();
    println!("Keyloom allocated {allocations} times in the timed frames: 0 {}", verdict(allocations == 0));
    behaviour::print_table();
}

fn print_times(title: &str, rows: &[Row], caches: Caches) {
    println!("\n{title}");
    println!(
        "scenario  load      keyloom  keyloom-bevy  bevy_enhanced_input  leafwing  empty app  \
         keyloom's speedup            keyloom-bevy's"
    );
    for row in rows {
        let figures @ Figures { keyloom, plugin, enhanced, leafwing, empty_app, .. } = row.figures(caches);
        let line = format!(
            "{:8}  {:7}  {:8.1}  {:12.0}  {:19.0}  {:8.0}  {:9.0}  {}  {}",
            row.scenario,
            row.load.name(),
            keyloom.ns,
            plugin.ns,
            enhanced.ns,
            leafwing.ns,
            empty_app.ns,
            figures.speedup(*keyloom, row.target_speedup(caches)),
            figures.speedup(*plugin, row.target_plugin_speedup(caches)),
        );
        println!("{}", line.trim_end());
    }
}
