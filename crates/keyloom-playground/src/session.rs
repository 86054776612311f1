//! One run of the program: the game, the script that may drive it, and the files that it leaves.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use keyloom::{Overrides, Playback, Script, Trace};
use keyloom_drone::Style;

use crate::cli::{Options, PawnChoice};
use crate::game::Game;
use crate::level::Level;
use crate::mappings::Controls;
use crate::notices::say;
use crate::pawn::Pawn;
use crate::replay::{self, Setup};
use crate::report;
use crate::settings::{PawnSettings, SettingsFile};
use crate::shipped::Shipped;

pub struct Session<'a> {
    pub options: &'a Options,
    pub controls: Controls,
    pub game: Game,
    pub settings_files: Vec<SettingsFile>,
    /// A recording holds neither of these.
    pub settings_changed: bool,
    had_other_players: bool,
    playback: Option<Playback>,
    trace: Trace,
    setup: Setup,
    /// Those of the first player as the first frame began.
    first_overrides: Option<Overrides>,
}

impl<'a> Session<'a> {
    pub fn load(options: &'a Options, recorded: Option<&Setup>) -> anyhow::Result<Self> {
        let (pawn, style) = match options.pawn.unwrap_or_default() {
            PawnChoice::Drone => (Pawn::Drone, None),
            PawnChoice::TiltDrone => (Pawn::Drone, Some(Style::Tilt)),
            PawnChoice::Character => (Pawn::Character, None),
        };
        let shipped = if options.bundled { Shipped::Bundled } else { Shipped::Checkout };
        let controls = Controls::load(pawn, options.mapping.as_deref(), shipped)?;
        controls.mapping.warnings().iter().for_each(say);
        let (settings, settings_files) = PawnSettings::load(pawn, options.settings.as_deref(), shipped)?;
        let mut game = Game::new(Level::load(options.level.as_deref())?, &controls, settings, style)?;
        let script = options.script.as_ref().map(|path| Script::from_file(path, &controls.mapping)).transpose()?;
        if let Some(path) = &options.overrides {
            game.first_input_mut().set_overrides(Overrides::from_file(path)?).iter().for_each(say);
        }
        let loaded = [
            ("mapping", controls.mapping.to_toml()),
            ("settings", serde_json::to_string(&(settings.drone, settings.character))?),
            ("level", format!("{:?}", game.stage.level)),
            ("overrides", game.first_input().overrides().to_string()),
        ];
        let setup = Setup::new(options, &loaded);
        if let Some(recorded) = recorded {
            setup.report_differences(recorded);
        }
        // Better to learn now than after the flight. An old file stays whole until then.
        for path in options.record.iter().chain(&options.trace) {
            OpenOptions::new().create(true).append(true).open(path).with_context(|| cannot_write(path))?;
        }
        if options.record.is_some() {
            game.first_input_mut().start_recording();
        }
        if script.as_ref().is_some_and(Script::is_cut) {
            say("note: this recording reached a limit, and ends before its run did");
        }
        let playback = script.map(|script| Playback::new(&script, options.fps));
        Ok(Self {
            options,
            controls,
            game,
            settings_files,
            setup,
            settings_changed: false,
            had_other_players: false,
            playback,
            trace: Trace::new(),
            first_overrides: None,
        })
    }

    pub fn is_scripted(&self) -> bool {
        self.playback.is_some()
    }

    /// Plays a frame of the script, or else one of `dt`. Returns false once the script has ended.
    pub fn step(&mut self, dt: Duration) -> anyhow::Result<bool> {
        self.first_overrides.get_or_insert_with(|| self.game.first_input().overrides().clone());
        self.had_other_players |= self.game.players.len() > 1;
        let dt = match &mut self.playback {
            Some(playback) => match playback.step(self.game.first_input_mut()) {
                Some(frame) => frame.dt(),
                None => return Ok(false),
            },
            None => {
                self.game.inputs.update(dt);
                dt
            }
        };
        if self.options.trace.is_some() {
            self.trace.record(self.game.first_input());
        }
        self.game.advance(dt)?;
        Ok(true)
    }

    pub fn print_frame(&self, out: &mut impl Write) -> io::Result<()> {
        report::write_frame(out, self.game.first_input().now(), &self.game.players[0])
    }

    /// With no script of the user's, it plays the pawn's bundled one.
    pub fn play_headless(&mut self) -> anyhow::Result<()> {
        if self.playback.is_none() {
            let text = match self.controls.first_pawn {
                Pawn::Drone => include_str!("../assets/drone.script"),
                Pawn::Character => include_str!("../assets/character.script"),
            };
            self.playback = Some(Playback::new(&Script::parse(text, &self.controls.mapping)?, self.options.fps));
        }
        let mut out = io::BufWriter::new(io::stdout().lock());
        while self.step(Duration::ZERO)? {
            self.print_frame(&mut out)?;
        }
        Ok(out.flush()?)
    }

    /// Writes the recording and the trace.
    pub fn finish(mut self) -> anyhow::Result<()> {
        if let (Some(path), Some(script)) = (&self.options.record, self.game.first_input_mut().stop_recording()) {
            let mut notes = Vec::new();
            if let Some(overrides) = self.first_overrides.filter(|overrides| !overrides.is_empty()) {
                let beside = replay::overrides_beside(path);
                write(&beside, overrides.to_string())?;
                // The script holds them too, and its own replace any that a replay starts with.
                self.setup.forget("overrides");
            }
            for (applies, note) in [
                (
                    self.settings_changed,
                    "The settings changed during the recording, so a replay may differ from there on.",
                ),
                (
                    self.had_other_players,
                    "Other players are not recorded, so a replay may differ where they met the first.",
                ),
                (script.is_cut(), "The recording reached a limit, and ends before the run did."),
            ] {
                if applies {
                    notes.push(note);
                }
            }
            let header: String = notes.iter().map(|note| format!("# {note}\n")).collect();
            write(path, format!("{}\n{header}{script}", self.setup.to_comment()?))?;
            say(format_args!("Recorded {:.1} s to {}.", script.duration().as_secs_f32(), path.display()));
            notes.iter().for_each(say);
        }
        self.options.trace.as_ref().map_or(Ok(()), |path| write(path, self.trace.to_string()))
    }
}

fn write(path: &Path, text: String) -> anyhow::Result<()> {
    fs::write(path, text).with_context(|| cannot_write(path))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
