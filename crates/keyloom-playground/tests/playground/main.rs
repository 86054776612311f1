//! Runs the program as a user would.

mod bad_files;
mod character_yard;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod event_times;
mod exact_times;
mod headless_flight;
#[cfg(target_os = "linux")]
mod real_window;
mod replaying;
mod run;
mod stored;
mod tuning;
