//! The character's rules, against real geometry. One program, so that it links once.

mod bad_input;
mod climbing_walls;
mod closed_rooms;
mod combat_states;
mod crouching;
mod exact_times;
mod falling;
mod forgiving_input;
mod frame_rates;
mod hard_places;
#[path = "../../../keyloom-motion/tests/inside_frames/mod.rs"]
mod inside_frames;
mod moving_solids;
mod other_modes;
mod pushes;
mod random_levels;
mod rig;
#[path = "../../../keyloom-motion/tests/rooms/mod.rs"]
mod rooms;
mod scripted_runs;
#[path = "../../../keyloom-motion/tests/seeded/mod.rs"]
mod seeded;
mod striking;
mod turning;
mod walking;

// The climbing source, compiled where it can reach only the public API.
#[path = "../../src/climbing/mod.rs"]
mod climbing_from_outside;
use keyloom_character::{Body, CustomMode, Mode, ModeInput};
