//! The command line.

use std::fmt;
use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use keyloom::FrameRate;
use serde::{Deserialize, Serialize};

/// Fly a drone or run a character, with controls from a Keyloom mapping that reloads as you edit it.
#[derive(Parser)]
#[command(version)]
pub struct Options {
    /// What you start as [default: as a script was recorded, or drone]
    #[arg(long, value_enum)]
    pub pawn: Option<PawnChoice>,
    /// The mapping for that pawn, in place of the shipped one
    #[arg(long, value_name = "FILE")]
    pub mapping: Option<PathBuf>,
    /// The settings for that pawn and its camera, in place of the shipped ones
    #[arg(long, value_name = "FILE")]
    pub settings: Option<PathBuf>,
    /// Use the mappings and settings inside the program, even in a checkout
    #[arg(long)]
    pub bundled: bool,
    /// The level, in place of the bundled one
    #[arg(long, value_name = "FILE")]
    pub level: Option<PathBuf>,
    /// Play this input script instead of taking input, then exit
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Open no window, and print one JSON object a frame
    #[arg(long)]
    pub headless: bool,
    /// A script's frame rate [default: as it was recorded, or 60]; without a script, the most frames a second
    #[arg(long, value_name = "N")]
    pub fps: Option<FrameRate>,
    /// Write the first player's input to this file as a script, on exit
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// The first player's rebindings and settings, in place of those in the config folder
    #[arg(long, value_name = "FILE")]
    pub overrides: Option<PathBuf>,
    /// Print one JSON object a frame from the window too
    #[arg(long)]
    pub print_frames: bool,
    /// Write the first player's action events to this file as a trace, on exit
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PawnChoice {
    /// A drone that moves along its own axes
    #[default]
    Drone,
    /// A drone that leans into its movement and flies level. With no input it sinks, unless its settings turn that off
    TiltDrone,
    /// A character who walks, dashes, rolls, swims and climbs
    Character,
}

impl fmt::Display for PawnChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.to_possible_value().as_ref().map_or("", |value| value.get_name()))
    }
}
