//! What scripts may rely on. The file is kept with the other compatibility tests.

#[path = "../../../tests/compatibility/command.rs"]
mod command;
