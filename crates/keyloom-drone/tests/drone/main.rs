//! The drone's rules, against real geometry. One program, so that it links once.

mod bad_input;
mod closed_rooms;
mod collisions;
mod exact_times;
mod flying;
mod frame_rates;
#[path = "../../../keyloom-motion/tests/inside_frames/mod.rs"]
mod inside_frames;
mod moving_solids;
mod rig;
#[path = "../../../keyloom-motion/tests/rooms/mod.rs"]
mod rooms;
mod scripted_runs;
#[path = "../../../keyloom-motion/tests/seeded/mod.rs"]
mod seeded;
mod turning;
