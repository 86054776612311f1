//! Plays a game with real input, through the X server that `DISPLAY` names.
//!
//! `suite check|measure PLATFORM PROGRAM [ARGUMENT...]`. `scripts/test-platform` starts the servers and runs it.

mod desktop;
mod measure;
mod platform;
mod remote_game;
mod rig;
mod scenarios;

use anyhow::{Context, bail, ensure};

use crate::platform::Platform;
use crate::rig::Rig;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [mode, platform, command @ ..] = arguments.as_slice() else {
        bail!("usage: suite check|measure PLATFORM PROGRAM [ARGUMENT...]");
    };
    let platform = Platform::named(platform).with_context(|| format!("there is no platform `{platform}`"))?;
    let open = || Rig::open(platform, command);
    match mode.as_str() {
        "check" => check(platform, open),
        "measure" => measure::run(&mut open()?),
        _ => bail!("the mode is `check` or `measure`, not `{mode}`"),
    }
}

/// Each scenario gets a game of its own, so that one that fails leaves nothing behind for the next.
fn check(platform: Platform, open: impl Fn() -> anyhow::Result<Rig>) -> anyhow::Result<()> {
    let mut failures = 0;
    let scenarios = scenarios::for_platform(platform);
    for (name, scenario) in &scenarios {
        match open().and_then(|mut rig| scenario(&mut rig).and_then(|()| rig.game.quit())) {
            Ok(()) => println!("ok      {name}"),
            Err(error) => {
                println!("FAILED  {name}: {error:#}");
                failures += 1;
            }
        }
    }
    ensure!(failures == 0, "{failures} of {} scenarios failed", scenarios.len());
    Ok(())
}
