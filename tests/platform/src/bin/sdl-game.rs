//! The suite's game in an SDL window.

use keyloom_platform::{Command, Game};
use keyloom_sdl3::{SdlDevices, sdl3};

fn main() -> anyhow::Result<()> {
    let sdl = sdl3::init()?;
    let window = sdl.video()?.window("Game", 600, 400).position(0, 0).borderless().build()?;
    let mut events = sdl.event_pump()?;
    let mut devices = SdlDevices::new(&sdl)?;
    let mut game = Game::start()?;
    // A compositor shows no window that has not been painted.
    window.surface(&events)?.update_window()?;
    loop {
        for event in events.poll_iter() {
            devices.event(&event);
        }
        let now = game.now();
        devices.poll_at(now, &mut game);
        let time_source = if devices.has_event_times() { "SDL" } else { "none" };
        match game.finish_frame(now, time_source.to_owned(), sdl.mouse().relative_mouse_mode(&window)) {
            Some(Command::Frame) => {}
            Some(Command::GrabCursor) => sdl.mouse().set_relative_mouse_mode(&window, true),
            None => return Ok(()),
        }
    }
}
