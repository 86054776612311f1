//! Writes a script as text that reads back to the same thing, bit for bit.

use std::fmt;
use std::sync::Arc;

use super::{Change, Line, Script, SeatChange, Step};
use crate::base::handle::{ActionId, NameTable};
use crate::base::limits;
use crate::device::{Button, Component, CustomInputKind, DEVICE_NAMES, DeviceEvent, PadId, PlayerDevice, Source};
use crate::engine::{Command, Lasting};
use crate::mapping::Mapping;
use crate::text::{Exact, key, number, quote};

const CUT: &str = " cut # the run went on, but its recording could not";

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let writer = Writer::new(&self.mapping);
        for line in self.lines.iter() {
            f.write_str(&writer.line(line))?;
        }
        writeln!(f, "{:<7} end{}", Exact(self.end), if self.is_cut { CUT } else { "" })
    }
}

/// How many of the first lines make a file that is within the limits, with room for its end.
pub(super) fn lines_that_fit(lines: &[Line], mapping: &Mapping) -> usize {
    const END_BYTES: usize = CUT.len() + 32;
    let writer = Writer::new(mapping);
    let mut bytes = END_BYTES;
    let mut newlines = 1;
    let fits = |line: &&Line| {
        let text = writer.line(line);
        bytes += text.len();
        newlines += text.matches('\n').count();
        bytes <= limits::FILE_BYTES && newlines <= limits::SCRIPT_LINES
    };
    lines.iter().take_while(fits).count()
}

struct Writer<'a> {
    mapping: &'a Mapping,
    /// A line may name what only a reload has.
    names: Arc<NameTable>,
}

impl<'a> Writer<'a> {
    fn new(mapping: &'a Mapping) -> Self {
        Self { mapping, names: mapping.family_names() }
    }

    fn line(&self, line: &Line) -> String {
        let text = match &line.step {
            Step::Do(command) => command_text(self, *command),
            Step::Frame(None) => "frame".to_owned(),
            Step::Frame(Some(length)) => format!("frame {}", Exact(*length)),
            Step::Change(Change::Reload(mapping)) => with_block("reload", &mapping.to_toml()),
            Step::Change(Change::Overrides(overrides)) => with_block("overrides", &overrides.to_toml()),
            Step::Change(Change::Rebind(overrides)) => with_block("rebind", &overrides.to_toml()),
            Step::Seat(change) => seat_text(change),
        };
        let player = line.player.map(|seat| format!("player {} ", u16::from(seat) + 1)).unwrap_or_default();
        format!("{:<7} {player}{text}\n", Exact(line.time))
    }
}

fn with_block(verb: &str, file: &str) -> String {
    let lines = file.lines().filter(|line| !line.is_empty());
    lines.fold(verb.to_owned(), |text, line| text + "\n        | " + line)
}

fn seat_text(change: &SeatChange) -> String {
    let device_name = |device: &PlayerDevice| match *device {
        PlayerDevice::Keyboard => "keyboard".to_owned(),
        PlayerDevice::Mouse => "mouse".to_owned(),
        PlayerDevice::Touch => "touch".to_owned(),
        PlayerDevice::Pad(pad) => on_pad(pad, "pad"),
    };
    match change {
        SeatChange::Add => "add".to_owned(),
        SeatChange::Remove => "remove".to_owned(),
        SeatChange::Devices(devices) if devices.is_empty() => "devices none".to_owned(),
        SeatChange::Devices(devices) => {
            format!("devices {}", devices.iter().map(device_name).collect::<Vec<_>>().join(" "))
        }
        SeatChange::Joined(device) => format!("joined {}", device_name(device)),
        SeatChange::Lost(pad) => format!("lost {}", on_pad(*pad, "pad")),
        SeatChange::Returned(pad) => format!("returned {}", on_pad(*pad, "pad")),
    }
}

fn numbers(values: &[f32]) -> String {
    values.iter().map(|&value| number(value)).collect::<Vec<_>>().join(" ")
}

fn on_pad(pad: PadId, name: impl fmt::Display) -> String {
    let name = name.to_string();
    if pad.0 == 0 { name } else { name.replacen("pad", &format!("pad{}", u32::from(pad.0) + 1), 1) }
}

fn button_name(button: Button) -> String {
    on_pad(if let Button::Pad(pad, _) = button { pad } else { PadId(0) }, Source::from(button))
}

fn command_text(writer: &Writer<'_>, command: Command) -> String {
    let switch = |on| if on { "on" } else { "off" };
    let action = |id: ActionId| key(writer.names.actions.name(id.0));
    match command {
        Command::Device(event) => event_text(writer, event),
        Command::MoveCustom(id, by) => format!("move {} {}", writer.names.inputs.name(id), numbers(&by.0)),
        Command::AddContext(id, None) => format!("context add {}", key(writer.names.contexts.name(id.0))),
        Command::AddContext(id, Some(priority)) => {
            format!("context add {} {priority}", quote(writer.names.contexts.name(id.0)))
        }
        Command::RemoveContext(id) => format!("context remove {}", key(writer.names.contexts.name(id.0))),
        Command::Inject(id, value, lasting) => {
            let axes = writer.names.kinds.get(id.0 as usize).map_or(3, |kind| kind.axes());
            let once = if lasting == Lasting::OneUpdate { " once" } else { "" };
            format!("inject {} {}{once}", action(id), numbers(&value.0[..axes]))
        }
        Command::StopInjecting(id) => format!("inject {} stop", action(id)),
        Command::Disconnect(device) => format!("disconnect {}", DEVICE_NAMES[device as usize].0),
        Command::Reset(id) => format!("reset {}", action(id)),
        Command::Pause(on) => format!("pause {}", switch(on)),
        Command::Mute(on) => format!("capture {}", switch(on)),
        Command::TimeScale(scale) => format!("time_scale {}", number(scale)),
        Command::Fov(degrees) => format!("fov {}", number(degrees)),
        Command::Ui(devices) => {
            let names: Vec<_> = devices.members().map(|device| DEVICE_NAMES[device as usize].0).collect();
            format!("ui {}", if names.is_empty() { "none".to_owned() } else { names.join(" ") })
        }
    }
}

fn event_text(writer: &Writer<'_>, event: DeviceEvent) -> String {
    match event {
        DeviceEvent::Press(button) => format!("press {}", button_name(button)),
        DeviceEvent::Release(button) => format!("release {}", button_name(button)),
        DeviceEvent::Held(button) => format!("held {}", button_name(button)),
        DeviceEvent::KeyLabel(which, label) => format!("label {} {}", which.name(), key(&label.to_string())),
        DeviceEvent::MouseMotion(by) => format!("move mouse.motion {}", numbers(&by)),
        DeviceEvent::Scroll([0.0, by]) => format!("move mouse.wheel {}", number(by)),
        DeviceEvent::Scroll(by) => format!("move mouse.scroll {}", numbers(&by)),
        DeviceEvent::MousePosition(at) => format!("set mouse.position {}", numbers(&at)),
        DeviceEvent::Stick(pad, stick, at) => {
            format!("set {} {}", on_pad(pad, Source::Stick(stick, Component::Whole)), numbers(&at))
        }
        DeviceEvent::Axis(pad, axis, at) => format!("set {} {}", on_pad(pad, Source::PadAxis(axis)), number(at)),
        DeviceEvent::TouchpadMotion(pad, by) => format!("move {} {}", on_pad(pad, "pad.touchpad"), numbers(&by)),
        DeviceEvent::Gyro(pad, by) => format!("move {} {}", on_pad(pad, "pad.gyro"), numbers(&by)),
        DeviceEvent::Gravity(pad, down) => format!("gravity {} {}", on_pad(pad, "pad"), numbers(&down)),
        DeviceEvent::PadConnected(pad, model) => {
            format!("connect {} {:04x}:{:04x}", on_pad(pad, "pad"), model.vendor(), model.product())
        }
        DeviceEvent::PadDisconnected(pad) => format!("disconnect {}", on_pad(pad, "pad")),
        DeviceEvent::CursorLeft => "cursor left".to_owned(),
        DeviceEvent::WindowSize(size) => format!("window {}", numbers(&size)),
        DeviceEvent::Touch(finger, at) => format!("touch {} {}", finger.0, numbers(&at)),
        DeviceEvent::Lift(finger) => format!("lift {}", finger.0),
        DeviceEvent::TouchCanceled(finger) => format!("lift {} canceled", finger.0),
        DeviceEvent::FocusLost => "focus lost".to_owned(),
        DeviceEvent::FocusGained => "focus gained".to_owned(),
        DeviceEvent::Custom(input, value) => {
            let axes = if value[1..] == [0.0; 2] { 1 } else { 3 };
            let is_moved = writer
                .mapping
                .def()
                .inputs
                .customs
                .iter()
                .any(|known| known.id == input.id && known.kind == CustomInputKind::Displacement);
            format!(
                "{} {} {}",
                if is_moved { "move" } else { "set" },
                writer.names.inputs.name(input.id),
                numbers(&value[..axes])
            )
        }
    }
}
