//! Waits for the player to show which input they want.

use std::time::Duration;

use super::Slot;
use super::slot::Shape;
use super::stroke::Stroke;
use crate::base::direction::Direction;
use crate::base::limits;
use crate::base::time::{NEVER, Nanos, nanos};
use crate::base::vector::Vector;
use crate::definition::Definition;
use crate::device::{
    Button, Component, Control, CustomInputKind, Device, DeviceEvent, Devices, InputKind, InputName, Key, PadAxis,
    PadButton, PadId, PadModel, Physical, SidedKey, Source, Stick, TouchKind, aim,
};
use crate::engine::{Command, Engine};

/// An analog control counts once it is pushed this far, and has moved this far from where it rested.
const PUSHED: f32 = 0.6;
/// A stick or trigger that was pushed when the capture began must first come back to this.
const LET_GO: f32 = 0.3;

/// What to listen for, for [`Input::begin_capture`](crate::Input::begin_capture).
#[derive(Clone, Debug)]
#[must_use]
pub struct Capture {
    shape: Shape,
    input_kind: Option<InputKind>,
    devices: Devices,
    timeout: Option<Duration>,
    cancel: Vec<InputName>,
    shortcuts: bool,
}

impl Default for Capture {
    fn default() -> Self {
        Self {
            shape: Shape::Button,
            input_kind: None,
            devices: Devices::all(),
            timeout: None,
            cancel: vec![Key::Escape.into()],
            shortcuts: true,
        }
    }
}

impl Capture {
    /// Listens for a button, a shortcut or one direction of a stick, on any device, until Escape cancels.
    pub fn new() -> Self {
        Self::default()
    }

    /// Like [`new`](Self::new), for the kind of input that suits a slot: a whole stick for a stick, an axis for an axis.
    pub fn for_slot(slot: &Slot) -> Self {
        Self { shape: slot.shape.unwrap_or(Shape::Button), input_kind: slot.input_kind, ..Self::default() }
    }

    /// Listens only to these devices. A cancel button works on any.
    pub fn devices(self, devices: &[Device]) -> Self {
        Self { devices: Devices::of(devices.iter().copied()), ..self }
    }

    /// Gives up after this long.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Sets the buttons that cancel, in place of Escape. A trigger, a stick or a shortcut does not count.
    pub fn cancel_on(self, buttons: impl IntoIterator<Item = InputName>) -> Self {
        Self { cancel: buttons.into_iter().collect(), ..self }
    }

    /// Sets whether Ctrl, Shift, Alt, Meta and the bumpers start a shortcut, as they do by default. Alone they are then
    /// captured on their release.
    pub fn shortcuts(self, shortcuts: bool) -> Self {
        Self { shortcuts, ..self }
    }
}

/// How a capture ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Captured {
    /// The player chose this.
    Input(InputName),
    /// The player pressed a cancel button, the window lost focus, or the game called [`Input::cancel_capture`](crate::Input::cancel_capture).
    Canceled,
    /// The timeout passed.
    TimedOut,
}

/// A capture that is under way.
#[derive(Clone)]
pub(crate) struct Capturing {
    options: Capture,
    pub deadline: Nanos,
    /// It starts listening at the last of these, its own.
    beginnings_queued: usize,
    /// Modifiers that went down during the capture, each with what it is called in a shortcut.
    held: Vec<(Button, Source)>,
    /// Where each analog control rests. A stick or trigger that is pushed "rests" there until it comes back.
    rests: Vec<(PadId, Control, Vector)>,
    mouse: Stroke,
    touchpad: Stroke,
    gyro: Stroke,
}

fn modifier_of(button: Button) -> Option<Source> {
    match button {
        Button::Key(key) => [SidedKey::Ctrl, SidedKey::Shift, SidedKey::Alt, SidedKey::Meta]
            .into_iter()
            .find(|sided| sided.keys().contains(&key))
            .map(Source::EitherSide),
        Button::Pad(_, PadButton::LeftBumper | PadButton::RightBumper) => Some(Source::from(button)),
        Button::Pad(..) | Button::Mouse(_) => None,
    }
}

/// Names the pad if the plain input would not hear it, or could mean another pad's control as well.
fn single_out(source: Source, pad: PadId, engine: &Engine, def: &Definition) -> Source {
    let pads = &engine.world.devices.pads;
    let Some(place) = pads.place(pad) else { return source };
    let is_named = def.named_pads.contains(&place);
    let is_rebound_to = def.sources().any(|other| other.named_pad() == Some(place));
    let is_one_of_several = pads.count() > 1 && place.model != PadModel::default();
    let needs_name = if source.is_numbered() {
        is_named || is_rebound_to || is_one_of_several
    } else {
        is_named && source.hat().is_some()
    };
    if needs_name { source.on_pad(place) } else { source }
}

fn main_direction(Vector([x, y, _]): Vector) -> Direction {
    let positive = if x.abs() > y.abs() { Direction::Right } else { Direction::Up };
    if [x, y][positive.axis()] > 0.0 { positive } else { positive.opposite() }
}

impl Capturing {
    /// To call once its `Command::Mute` is queued.
    pub fn new(options: Capture, engine: &Engine) -> Self {
        let world = &engine.world;
        Self {
            deadline: options.timeout.map_or(NEVER, |timeout| world.time.horizon + nanos(timeout)),
            options,
            beginnings_queued: world.queue.iter().filter(|(_, command)| *command == Command::Mute(true)).count(),
            held: Vec::new(),
            rests: Vec::new(),
            mouse: Stroke::MOUSE,
            touchpad: Stroke::TOUCHPAD,
            gyro: Stroke::GYRO,
        }
    }

    /// Looks at a command before the engine has, so that the engine still shows what was held before it.
    pub fn observe(&mut self, command: Command, engine: &Engine, def: &Definition) -> Option<Captured> {
        if let Command::Device(event) = command
            && self.beginnings_queued == 0
        {
            let mut captured = self.observe_event(event, engine, def)?;
            if let (Captured::Input(input), Some(pad)) = (&mut captured, event.pad()) {
                input.last = single_out(input.last.clone(), pad, engine, def);
            }
            return Some(captured);
        }
        if command == Command::Mute(true) {
            self.beginnings_queued = self.beginnings_queued.saturating_sub(1);
        }
        // The device has gone to another player, so no release will come.
        if let Command::Disconnect(device) = command {
            self.held.retain(|(_, modifier)| modifier.device() != device);
        }
        None
    }

    fn observe_event(&mut self, event: DeviceEvent, engine: &Engine, def: &Definition) -> Option<Captured> {
        let devices = &engine.world.devices;
        let shape = self.options.shape;
        let source = match event {
            DeviceEvent::FocusLost => return Some(Captured::Canceled),
            _ if !engine.world.switches.focused => return None,
            DeviceEvent::Press(button) if !devices.is_button_down(button) => {
                let model = event.pad().and_then(|pad| devices.pads.place(pad)).map(|place| place.model);
                return self.press(button, model);
            }
            DeviceEvent::Release(button) if self.held.iter().any(|(held, _)| *held == button) => {
                self.held.retain(|(held, _)| *held != button);
                Source::from(button)
            }
            DeviceEvent::PadDisconnected(pad) => {
                self.held.retain(|(held, _)| !matches!(held, Button::Pad(other, _) if *other == pad));
                self.rests.retain(|&(other, ..)| other != pad);
                return None;
            }
            DeviceEvent::Stick(pad, stick, at) => self.stick(engine, pad, stick, Vector::xy(at))?,
            DeviceEvent::Axis(pad, axis, at) => self.axis(engine, pad, axis, at)?,
            DeviceEvent::Scroll(by) if shape != Shape::Vector && by != [0.0; 2] => {
                match (shape, main_direction(Vector::xy(by))) {
                    (Shape::Button, direction) => Source::Notch(direction),
                    (_, direction) => Source::Scroll(self.component(direction)),
                }
            }
            DeviceEvent::MouseMotion(by) if shape != Shape::Button => {
                let stroke = self.mouse.add(Vector::xy(by))?;
                Source::Motion(self.component(main_direction(stroke)))
            }
            DeviceEvent::TouchpadMotion(_, by) if shape != Shape::Button => {
                let stroke = self.touchpad.add(Vector::xy(by))?;
                Source::Touchpad(self.component(main_direction(stroke)))
            }
            // A pad turns whatever else the player does with it, so only a slot that has a displacement listens.
            DeviceEvent::Gyro(pad, turn) if self.options.input_kind == Some(InputKind::Displacement) => {
                let stroke = self.gyro.add(aim(Vector(turn), devices.pads.value(pad, Control::GRAVITY)))?;
                Source::Aim(self.component(main_direction(stroke)))
            }
            DeviceEvent::Touch(finger, at) if engine.fingers().get(finger).is_none() => self.area(at, engine, def)?,
            DeviceEvent::Custom(input, value) => {
                let custom = def.inputs.customs.iter().find(|custom| custom.id == input.id)?;
                let was_let_go = devices
                    .read(Control::from(Physical::Custom(input.id)))
                    .is_none_or(|before| before.length() < PUSHED);
                let suits = (custom.kind == CustomInputKind::Vector) == (shape == Shape::Vector);
                (suits && was_let_go && Vector(value).length() >= PUSHED).then(|| Source::Custom(custom.clone()))?
            }
            DeviceEvent::Press(_)
            | DeviceEvent::Release(_)
            | DeviceEvent::Held(_)
            | DeviceEvent::KeyLabel(..)
            | DeviceEvent::MouseMotion(_)
            | DeviceEvent::Scroll(_)
            | DeviceEvent::MousePosition(_)
            | DeviceEvent::CursorLeft
            | DeviceEvent::PadConnected(..)
            | DeviceEvent::TouchpadMotion(..)
            | DeviceEvent::Gyro(..)
            | DeviceEvent::Gravity(..)
            | DeviceEvent::WindowSize(_)
            | DeviceEvent::Touch(..)
            | DeviceEvent::Lift(_)
            | DeviceEvent::TouchCanceled(_)
            | DeviceEvent::FocusGained => return None,
        };
        self.choose(source)
    }

    fn press(&mut self, button: Button, model: Option<PadModel>) -> Option<Captured> {
        let source = Source::from(button);
        if self.options.cancel.iter().any(|cancel| cancel.is_button(button, model)) {
            return Some(Captured::Canceled);
        }
        if self.options.shape != Shape::Button {
            let Button::Pad(_, button) = button else { return None };
            let (hat, direction) = button.on_hat()?;
            return self.choose(Source::Hat(hat, self.component(direction)));
        }
        match modifier_of(button).filter(|_| self.options.shortcuts && self.options.devices.has(source.device())) {
            Some(modifier) => {
                self.held.push((button, modifier));
                None
            }
            None => self.choose(source),
        }
    }

    fn choose(&self, last: Source) -> Option<Captured> {
        let mut held = Vec::new();
        for (_, modifier) in self.held.iter().filter(|(_, modifier)| last.is_button() && *modifier != last) {
            if !held.contains(modifier) && held.len() + 1 < limits::SHORTCUT_BUTTONS {
                held.push(modifier.clone());
            }
        }
        let suits =
            last.is_button() || self.options.input_kind.is_none_or(|input_kind| input_kind == last.input_kind());
        (suits && self.options.devices.has(last.device())).then_some(Captured::Input(InputName { held, last }))
    }

    fn component(&self, direction: Direction) -> Component {
        match self.options.shape {
            Shape::Button => Component::Half(direction),
            Shape::Axis => [Component::X, Component::Y][direction.axis()],
            Shape::Vector => Component::Whole,
        }
    }

    /// The smallest area under a finger that suits the slot.
    fn area(&self, at: [f32; 2], engine: &Engine, def: &Definition) -> Option<Source> {
        let kinds: &[_] = match (self.options.shape, self.options.input_kind) {
            (Shape::Button, _) => &[TouchKind::Button],
            (Shape::Axis, _) => &[TouchKind::Pinch],
            (Shape::Vector, Some(InputKind::Displacement)) => &[TouchKind::Drag],
            (Shape::Vector, Some(InputKind::Steady | InputKind::Position)) => &[TouchKind::Stick],
            (Shape::Vector, None) => &[TouchKind::Stick, TouchKind::Drag],
        };
        let window = engine.world.devices.screen.size();
        let under = def.inputs.areas.iter().filter(|area| kinds.contains(&area.kind()) && area.contains(at, window));
        let smallest = under.reduce(|best, next| if next.is_smaller_than(best) { next } else { best })?;
        Some(Source::Area(smallest.id.clone(), Component::Whole))
    }

    /// Where a control was before the capture. One that has never reported rests at `otherwise`.
    fn rest(&mut self, engine: &Engine, pad: PadId, control: Control, otherwise: Vector) -> &mut Vector {
        let place =
            self.rests.iter().position(|&(other_pad, other, _)| (other_pad, other) == (pad, control)).unwrap_or_else(
                || {
                    self.rests.push((pad, control, engine.world.devices.pads.value(pad, control).unwrap_or(otherwise)));
                    self.rests.len() - 1
                },
            );
        &mut self.rests[place].2
    }

    /// For a control that springs back to zero.
    fn is_pushed_afresh(&mut self, engine: &Engine, pad: PadId, control: Control, at: Vector) -> bool {
        let rest = self.rest(engine, pad, control, Vector::ZERO);
        if at.length() < LET_GO {
            *rest = Vector::ZERO;
        }
        rest.length() < PUSHED - LET_GO / 2.0 && at.length() >= PUSHED
    }

    fn stick(&mut self, engine: &Engine, pad: PadId, stick: Stick, at: Vector) -> Option<Source> {
        self.is_pushed_afresh(engine, pad, Control::from(Physical::Stick(stick)), at)
            .then(|| Source::Stick(stick, self.component(main_direction(at))))
    }

    fn axis(&mut self, engine: &Engine, pad: PadId, axis: PadAxis, at: f32) -> Option<Source> {
        let control = Control::from(Physical::Axis(axis));
        let shape = self.options.shape;
        let PadAxis::Numbered(number) = axis else {
            let is_pulled = self.is_pushed_afresh(engine, pad, control, Vector::x(at.max(0.0)));
            return (is_pulled && shape != Shape::Vector).then_some(Source::PadAxis(axis));
        };
        // An unmapped trigger rests at -1, so only movement counts, and as a button only the half that it moves into.
        let has_moved = (at - self.rest(engine, pad, control, Vector::x(at)).0[0]).abs() >= PUSHED;
        match shape {
            Shape::Button if has_moved && at.abs() >= PUSHED => {
                Some(Source::AxisHalf(number, main_direction(Vector::x(at))))
            }
            Shape::Axis if has_moved => Some(Source::PadAxis(axis)),
            _ => None,
        }
    }
}
