//! Measures how far each event's time is from the moment when it was sent, with and without stamps.

use std::thread::{self, sleep};
use std::time::Duration;

use anyhow::{anyhow, ensure};
use keyloom_platform::Command;

use crate::desktop::{Desktop, LEFT_BUTTON, W, WHEEL_UP};
use crate::remote_game::Report;
use crate::rig::Rig;

const FRAMES_MS: [u64; 3] = [100, 33, 16];
/// Of seven events each.
const ROUNDS: usize = 143;

pub fn run(rig: &mut Rig) -> anyhow::Result<()> {
    println!("Error of an event's time, in ms, over {} events for each row:\n", ROUNDS * 7);
    println!("| Frames block for | Stamped: median | 99th percentile | Unstamped: median | 99th percentile |");
    println!("|--:|--:|--:|--:|--:|");
    for frame in FRAMES_MS.map(Duration::from_millis) {
        rig.game.report = Report::default();
        let sent = play_with_frames_of(frame, rig)?;
        let [stamped_median, stamped_tail] = percentiles(&sent, &rig.game.report.stamped)?;
        let [median, tail] = percentiles(&sent, &rig.game.report.unstamped)?;
        println!("| {} ms | {stamped_median:.2} | {stamped_tail:.2} | {median:.1} | {tail:.1} |", frame.as_millis());
    }
    Ok(())
}

fn play_with_frames_of(frame: Duration, rig: &mut Rig) -> anyhow::Result<Vec<Duration>> {
    let Rig { desktop, game, .. } = rig;
    thread::scope(|scope| {
        let player = scope.spawn(|| play(desktop));
        let mut frames_to_go = 3;
        while frames_to_go > 0 {
            sleep(frame);
            game.run(Command::Frame)?;
            frames_to_go -= u32::from(player.is_finished());
        }
        player.join().map_err(|_| anyhow!("the player panicked"))?
    })
}

/// Keys, buttons, motion and the wheel, at random intervals. Gives the time at which each was sent.
fn play(desktop: &mut Desktop) -> anyhow::Result<Vec<Duration>> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut sent = Vec::new();
    for step in (0..7).cycle().take(ROUNDS * 7) {
        sleep(Duration::from_micros(random.u64(2_000..30_000)));
        let event = match step {
            0 => desktop.press(W),
            1 => desktop.move_by([4, 0]),
            2 => desktop.press(LEFT_BUTTON),
            3 => desktop.release(W),
            4 => desktop.move_by([-4, 0]),
            5 => desktop.release(LEFT_BUTTON),
            _ => desktop.click(WHEEL_UP),
        };
        sent.push(event?.earliest);
    }
    Ok(sent)
}

/// The median and the 99th percentile of the errors, in milliseconds.
fn percentiles(sent: &[Duration], seen: &[Duration]) -> anyhow::Result<[f64; 2]> {
    ensure!(sent.len() == seen.len(), "{} events were sent, but the game saw {}", sent.len(), seen.len());
    let mut errors: Vec<_> = sent.iter().zip(seen).map(|(sent, &seen)| sent.abs_diff(seen)).collect();
    errors.sort_unstable();
    Ok([50, 99].map(|percent| errors[errors.len() * percent / 100].as_secs_f64() * 1000.0))
}
