//! What the suite and the games that it plays say to each other, and the part that all the games share.
//!
//! A game blocks between frames until the suite writes a [`Command`] to its standard input. It answers with a
//! [`Line`] for each thing that happened. So the suite decides how long each frame blocks, and what falls inside it.

mod game;
mod protocol;

pub use game::Game;
pub use protocol::{ActionLine, Command, Line, wall_clock};
