//! What only a window's run has: gamepads, hot reload, saved controls and the real clock.

use std::time::{Duration, Instant};

use keyloom::{EventSink, Input, PlayerEvent, PlayerId, Watcher};
use keyloom_winit::WindowDevices;

use super::saved;
use crate::game::GameEvent;
use crate::notices::say;
use crate::session::Session;
use crate::ui::{ErrorSource, Ui};

/// What a frame is late by beyond this is dropped, so that a stall does not fling the pawn across the level.
const LONGEST_DELAY: Duration = Duration::from_millis(250);

pub struct GameLoop {
    watcher: Option<Watcher>,
    #[cfg(feature = "gamepad")]
    gamepads: Option<keyloom_gilrs::Gamepads>,
    #[cfg(feature = "gamepad")]
    rumble: super::rumble::HitRumble,
    /// Takes the real devices while a script plays, so that the inspector can be opened and the window closed.
    spectator: Option<Input>,
    last_frame: Option<Instant>,
    clock: Duration,
    pub wants_quit: bool,
    /// Whether the player would have the mouse steer, rather than point.
    pub wants_cursor_held: bool,
}

impl GameLoop {
    pub fn new(session: &mut Session, ui: &mut Ui) -> Self {
        let mapping = &session.controls.mapping;
        let watcher = session.controls.file.as_ref().and_then(|file| {
            let watcher = Watcher::new(mapping);
            ui.notices.post(match &watcher {
                Ok(_) => format!("Edit {} and save it: the controls change at once.", file.display()),
                Err(error) => format!("{} will not be reloaded: {error}", file.display()),
            });
            watcher.ok()
        });
        if let Some(file) = session.settings_files.iter().find(|file| file.pawn == session.controls.first_pawn) {
            ui.notices.post(format!(
                "Edit {} and save it: the {} changes at once.",
                file.path.display(),
                file.pawn.name()
            ));
        }
        let spectator = session.is_scripted().then(|| Input::new(mapping));
        if spectator.is_none() && session.options.overrides.is_none() {
            saved::load(session, session.game.players[0].id, &mut ui.notices);
        }
        Self {
            watcher,
            #[cfg(feature = "gamepad")]
            gamepads: keyloom_gilrs::Gamepads::new()
                .inspect_err(|error| say(format_args!("No gamepads: {error}")))
                .ok(),
            #[cfg(feature = "gamepad")]
            rumble: Default::default(),
            wants_cursor_held: spectator.is_none(),
            spectator,
            last_frame: None,
            clock: Duration::ZERO,
            wants_quit: false,
        }
    }

    /// Brings the game up to the present.
    pub fn advance(&mut self, devices: &mut WindowDevices, session: &mut Session, ui: &mut Ui) -> anyhow::Result<()> {
        let now = Instant::now();
        let elapsed = self.last_frame.replace(now).map_or(Duration::ZERO, |last| now - last);
        let pace = session.options.fps.map_or(Duration::ZERO, |fps| Duration::from_secs(1) / fps.get());
        let dt = elapsed.min(pace + LONGEST_DELAY);
        self.clock += dt;
        // The input's clock keeps the dropped time, so that a press keeps its length through a stall.
        if let Some(mut spectator) = self.spectator.take() {
            self.poll_devices(devices, spectator.now() + elapsed, &mut spectator);
            spectator.skip(elapsed - dt);
            self.spectator = Some(spectator);
        } else {
            let inputs = &mut session.game.inputs;
            self.poll_devices(devices, inputs.now() + elapsed, inputs);
            inputs.skip(elapsed - dt);
        }
        self.reload_mapping(session, ui);
        reload_settings(session, ui);
        let Some(spectator) = &mut self.spectator else { return self.step(session, ui, dt) };

        spectator.update(dt);
        ui.shows_inspector ^= spectator.fired(session.game.actions.inspector);
        self.wants_quit |= spectator.fired(session.game.actions.quit);
        while !self.wants_quit && session.game.first_input().now() < self.clock {
            self.step(session, ui, dt)?;
        }
        Ok(())
    }

    fn poll_devices(&mut self, devices: &mut WindowDevices, now: Duration, sink: &mut impl EventSink) {
        devices.poll_at(now, sink);
        #[cfg(feature = "gamepad")]
        if let Some(gamepads) = &mut self.gamepads {
            gamepads.poll_at(now, sink);
        }
    }

    fn step(&mut self, session: &mut Session, ui: &mut Ui, dt: Duration) -> anyhow::Result<()> {
        if !session.step(dt)? {
            self.wants_quit = true;
            return Ok(());
        }
        if session.options.print_frames {
            session.print_frame(&mut std::io::stdout().lock())?;
        }
        #[cfg(feature = "gamepad")]
        if let Some(gamepads) = self.gamepads.as_mut().filter(|_| !session.is_scripted()) {
            self.rumble.update(&session.game, gamepads);
        }
        let input = session.game.first_input();
        let actions = session.game.actions;
        ui.inspector.record(input);
        ui.shows_inspector ^= input.fired(actions.inspector);
        self.wants_cursor_held &= !input.fired(actions.cursor);
        self.wants_quit |= input.fired(actions.quit);

        let name = |player: PlayerId| format!("Player {}", player.index() + 1);
        for event in std::mem::take(&mut session.game.events) {
            ui.notices.post(match event {
                GameEvent::Finished(player, time) => {
                    format!("{} finished in {:.2} s.", name(player), time.as_secs_f32())
                }
                GameEvent::Left(player) => format!("{} left.", name(player)),
                GameEvent::Players(PlayerEvent::Joined(player, _)) => {
                    format!("{} joined. Hold Start to leave.", name(player))
                }
                GameEvent::Players(PlayerEvent::PadLost(player, _)) => {
                    format!("{}'s gamepad is unplugged.", name(player))
                }
                GameEvent::Players(PlayerEvent::PadReturned(player, _)) => {
                    format!("{} has a gamepad again.", name(player))
                }
                GameEvent::Players(_) => continue,
            });
            if let GameEvent::Players(PlayerEvent::Joined(player, _)) = event
                && session.game.inputs.get(player).is_some()
            {
                saved::load(session, player, &mut ui.notices);
            }
        }
        Ok(())
    }

    fn reload_mapping(&mut self, session: &mut Session, ui: &mut Ui) {
        let Some(result) = self.watcher.as_mut().and_then(Watcher::poll) else { return };
        let result = session.controls.check_files().and_then(|()| Ok(result?));
        match &result {
            Ok(mapping) => {
                mapping.warnings().iter().for_each(say);
                session.game.inputs.reload(mapping);
                ui.notices.post("Reloaded the mapping.");
            }
            Err(error) => {
                say(error);
                ui.notices.post("The mapping has errors, so the old one stays.");
            }
        }
        ui.set_error(ErrorSource::Mapping, result.err());
    }
}

fn reload_settings(session: &mut Session, ui: &mut Ui) {
    for file in &mut session.settings_files {
        if !file.poll() {
            continue;
        }
        let game = &mut session.game;
        let result = file.apply_to(game.settings()).and_then(|settings| Ok(game.set_settings(settings)?));
        match &result {
            Ok(()) => {
                session.settings_changed = true;
                ui.notices.post(format!("Reloaded the {}'s settings.", file.pawn.name()));
            }
            Err(error) => {
                say(error);
                ui.notices.post(format!("The {}'s settings have a mistake, so the old ones stay.", file.pawn.name()));
            }
        }
        ui.set_error(ErrorSource::Settings(file.pawn), result.err());
    }
}
