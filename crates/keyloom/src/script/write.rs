//! Writes a script as text that reads back to the same thing, bit for bit.

use std::fmt;

use super::{Script, Step};
use crate::definition::Definition;
use crate::device::{Button, Component, CustomInputKind, DEVICE_NAMES, DeviceEvent, PadId, Source};
use crate::engine::{Command, Lasting};
use crate::text::{Exact, key, number, quote};

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &(time, step) in self.lines.iter() {
            let text = match step {
                Step::Do(command) => command_text(self.mapping.def(), command),
                Step::Frame(None) => "frame".to_owned(),
                Step::Frame(Some(length)) => format!("frame {}", Exact(length)),
            };
            writeln!(f, "{:<7} {text}", Exact(time))?;
        }
        writeln!(f, "{:<7} end", Exact(self.end))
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

fn command_text(def: &Definition, command: Command) -> String {
    let switch = |on| if on { "on" } else { "off" };
    let action = |id| key(def.action_name(id));
    match command {
        Command::Device(event) => event_text(def, event),
        Command::MoveCustom(id, by) => format!("move {} {}", def.names.inputs.name(id), numbers(&by.0)),
        Command::AddContext(id, None) => format!("context add {}", key(def.context_name(id))),
        Command::AddContext(id, Some(priority)) => {
            format!("context add {} {priority}", quote(def.context_name(id)))
        }
        Command::RemoveContext(id) => format!("context remove {}", key(def.context_name(id))),
        Command::Inject(id, value, lasting) => {
            let axes = def.names.kinds.get(id.0 as usize).map_or(3, |kind| kind.axes());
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

fn event_text(def: &Definition, event: DeviceEvent) -> String {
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
        DeviceEvent::PadConnected(pad, model) => {
            format!("connect {} {:04x}:{:04x}", on_pad(pad, "pad"), model.vendor(), model.product())
        }
        DeviceEvent::PadDisconnected(pad) => format!("disconnect {}", on_pad(pad, "pad")),
        DeviceEvent::FocusLost => "focus lost".to_owned(),
        DeviceEvent::FocusGained => "focus gained".to_owned(),
        DeviceEvent::Custom(input, value) => {
            let axes = if value[1..] == [0.0; 2] { 1 } else { 3 };
            let is_moved =
                def.inputs.iter().any(|known| known.id == input.id && known.kind == CustomInputKind::Displacement);
            format!(
                "{} {} {}",
                if is_moved { "move" } else { "set" },
                def.names.inputs.name(input.id),
                numbers(&value[..axes])
            )
        }
    }
}
