//! Short messages for the player, on screen and on standard error.

use std::fmt::Display;
use std::io::Write;
use std::time::{Duration, Instant};

const SHOWN_FOR: Duration = Duration::from_secs(4);
const MOST_SHOWN: usize = 3;

/// Like `eprintln!`, but a closed pipe is no reason to panic.
pub fn say(message: impl Display) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

#[derive(Default)]
pub struct Notices(Vec<(Instant, String)>);

impl Notices {
    pub fn post(&mut self, message: impl Into<String>) {
        let message = message.into();
        say(&message);
        if self.0.len() == MOST_SHOWN {
            self.0.remove(0);
        }
        self.0.push((Instant::now(), message));
    }

    pub fn recent(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|(posted, _)| posted.elapsed() < SHOWN_FOR).map(|(_, message)| message.as_str())
    }
}
