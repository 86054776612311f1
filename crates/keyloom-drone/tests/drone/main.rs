//! The drone's rules, against real geometry. One program, so that it links once.

mod bad_input;
mod collisions;
mod flying;
mod frame_rates;
mod rig;
mod scripted_runs;
mod turning;
