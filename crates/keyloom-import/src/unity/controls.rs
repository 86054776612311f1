//! From a control path, `<Device>{usage}/control/child`, to Keyloom's inputs.

use crate::draft::{Binding, Input, Kind, Modifier, Notes, Range, Role, Sign};
use crate::text::{look_up, quoted};

/// Unity's defaults. A project can change them, in another file.
pub const DEAD_ZONE: [f32; 2] = [0.125, 0.925];
pub const PRESS_POINT: f32 = 0.5;

#[derive(Clone)]
pub enum Control {
    Plain(Input),
    /// An axis that runs the other way in Keyloom.
    Flipped(Input),
    /// One side of the mouse's motion or wheel, as a positive amount.
    Side(Input, Sign),
    JoystickStick,
}

impl Control {
    pub fn range(&self) -> Range {
        match self {
            Self::Plain(input) | Self::Flipped(input) => input.range(),
            Self::Side(..) => Range::Half,
            Self::JoystickStick => Range::Plane,
        }
    }

    /// The type of the value that processors get.
    pub fn kind(&self) -> Kind {
        if self.range() == Range::Plane { Kind::Axis2D } else { Kind::Axis1D }
    }

    /// As something that can be held, in a shortcut or for a bool.
    pub fn button(&self) -> Option<Input> {
        match self {
            Self::Plain(input) if input.range() <= Range::Half => Some(input.clone()),
            Self::Side(input, sign) => {
                let [plus, minus] = match input.name() {
                    "mouse.wheel" => ["mouse.wheel_up", "mouse.wheel_down"],
                    "mouse.scroll.x" => ["mouse.wheel_right", "mouse.wheel_left"],
                    _ => return None,
                };
                Some(Input::new(if *sign == Sign::Plus { plus } else { minus }))
            }
            _ => None,
        }
    }

    /// The part of it that has this sign, as a positive amount.
    pub fn side(&self, sign: Sign) -> Option<Self> {
        let side = |input: &Input, sign| match input.half(sign) {
            Some(half) => Some(Self::Plain(half)),
            None => input.is_displacement().then(|| Self::Side(input.clone(), sign)),
        };
        match self {
            _ if self.range() <= Range::Half => (sign == Sign::Plus).then(|| self.clone()),
            Self::Plain(input) if input.range() == Range::Axis => side(input, sign),
            Self::Flipped(input) => side(input, sign * Sign::Minus),
            _ => None,
        }
    }

    /// Unity gives a stick a radial one, and each of its axes its own.
    pub fn dead_zone(&self) -> Option<Modifier> {
        let [lower, upper] = DEAD_ZONE;
        let is_stick = match self {
            Self::Plain(input) | Self::Flipped(input) => {
                input.is_stick() || matches!(input.control(), "pad.axis_0" | "pad.axis_1")
            }
            Self::Side(..) => false,
            Self::JoystickStick => true,
        };
        is_stick.then(|| match self.range() {
            Range::Plane => Modifier::radial_dead_zone(lower, upper),
            _ => Modifier::axial_dead_zone(lower, upper),
        })
    }

    /// A binding with the value that Unity reads from the control.
    pub fn binding(&self) -> Binding {
        let mut binding = match self.clone() {
            Self::Plain(input) => Binding::new(input, vec![]),
            Self::Flipped(input) => Binding::new(input, vec![Modifier::scale(-1.0)]),
            Self::Side(input, sign) => {
                Binding::new(input, vec![Modifier::scale(sign.factor()), Modifier::POSITIVE_ONLY])
            }
            Self::JoystickStick => {
                let parts = vec![(Role::Right, Input::new("pad.axis_0")), (Role::Down, Input::new("pad.axis_1"))];
                Binding::composite(parts, vec![])
            }
        };
        binding.modifiers.extend(self.dead_zone());
        binding
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Device {
    Keyboard,
    Mouse,
    Gamepad,
    Joystick,
}

/// Parts of the names of the layouts that are built on `Gamepad`.
const GAMEPAD_LAYOUTS: [&str; 9] =
    ["gamepad", "xinput", "xbox", "dualshock", "dualsense", "switchpro", "npad", "iosgamecontroller", "nimbus"];

/// Controls whose names Keyloom does not read as they are. A usage is in braces, and may have several.
const KEYBOARD: &str = "
    uparrow=up downarrow=down leftarrow=left rightarrow=right equals=equal numpadplus=numpad_add
    numpadminus=numpad_subtract numpadperiod=numpad_decimal numpadequals=numpad_equal leftwindows=left_meta
    rightwindows=right_meta leftapple=left_meta rightapple=right_meta oem1=intl_backslash
    mediarewind=media_track_previous mediaforward=media_track_next {submit}=enter {cancel}=escape {back}=escape
    {modifier}=shift {modifier}=ctrl {modifier}=alt {modifier}=meta";
const MOUSE: &str = "
    leftbutton=mouse.left press=mouse.left rightbutton=mouse.right middlebutton=mouse.middle backbutton=mouse.back
    forwardbutton=mouse.forward delta=mouse.motion scroll=mouse.scroll position=mouse.position
    {primaryaction}=mouse.left {secondaryaction}=mouse.right {back}=mouse.back {forward}=mouse.forward
    {point}=mouse.position {secondary2dmotion}=mouse.motion {scrollvertical}=mouse.wheel
    {scrollhorizontal}=mouse.scroll.x";
const GAMEPAD: &str = "
    buttonsouth=pad.south buttoneast=pad.east buttonwest=pad.west buttonnorth=pad.north a=pad.south b=pad.east
    x=pad.west y=pad.north cross=pad.south circle=pad.east square=pad.west triangle=pad.north
    leftshoulder=pad.left_bumper rightshoulder=pad.right_bumper lefttrigger=pad.left_trigger
    righttrigger=pad.right_trigger lefttriggerbutton=pad.left_trigger righttriggerbutton=pad.right_trigger
    leftstick=pad.left_stick rightstick=pad.right_stick leftstickpress=pad.left_stick_press
    rightstickpress=pad.right_stick_press dpad=pad.dpad start=pad.start select=pad.select menu=pad.start
    view=pad.select options=pad.start share=pad.select systembutton=pad.home home=pad.home
    {submit}=pad.south {primaryaction}=pad.south {cancel}=pad.east {back}=pad.east {secondaryaction}=pad.west
    {menu}=pad.start {hatswitch}=pad.dpad {primary2dmotion}=pad.left_stick {secondary2dmotion}=pad.right_stick
    {secondarytrigger}=pad.left_trigger {secondarytrigger}=pad.right_trigger";
const JOYSTICK: &str =
    "trigger=pad.button_0 {primarytrigger}=pad.button_0 {primaryaction}=pad.button_0 {submit}=pad.button_0";

/// Every control that the path matches. If there is none, a note says so.
pub fn resolve(path: &str, notes: &mut Notes) -> Vec<Control> {
    if path.is_empty() {
        return Vec::new();
    }
    let lower_case = path.trim().trim_start_matches('/').to_lowercase();
    let (device, control) = lower_case.split_once('/').unwrap_or((&lower_case, ""));
    let (layout, usage) = device.split_once('{').unwrap_or((device, ""));
    let layout = layout.trim_start_matches('<').trim_end_matches('>');
    let controls: Vec<_> = devices(layout, usage).iter().flat_map(|&device| on_device(device, control)).collect();
    if controls.is_empty() {
        notes.lacks_input(quoted(path));
    } else if !usage.is_empty() {
        notes.add(format!("{} reads any such device of the player's, whatever its usage.", quoted(path)));
    } else if layout != "gamepad" && devices(layout, usage) == [Device::Gamepad] {
        notes.add_for_whole_file("Bindings for one make of gamepad, such as `<XInputController>`, read every make.");
    }
    controls
}

fn devices(layout: &str, usage: &str) -> &'static [Device] {
    match layout {
        "*" if usage.is_empty() => &[Device::Keyboard, Device::Mouse, Device::Gamepad, Device::Joystick],
        "keyboard" => &[Device::Keyboard],
        "mouse" | "pointer" => &[Device::Mouse],
        "joystick" | "androidjoystick" | "webgljoystick" => &[Device::Joystick],
        // A `HID::` layout is made from one device's own report, whatever its name.
        _ if layout.contains("::") => &[],
        _ if GAMEPAD_LAYOUTS.iter().any(|name| layout.contains(name)) => &[Device::Gamepad],
        _ => &[],
    }
}

fn on_device(device: Device, path: &str) -> Vec<Control> {
    if let Some(label) = path.strip_prefix("#(").and_then(|rest| rest.strip_suffix(')')) {
        let key = label.trim_start_matches('\\').parse().ok().and_then(Input::character);
        return Vec::from_iter(key.filter(|_| device == Device::Keyboard).map(Control::Plain));
    }
    let (name, child) = path.split_once('/').unwrap_or((path, ""));
    let table = match device {
        Device::Keyboard => KEYBOARD,
        Device::Mouse => MOUSE,
        Device::Gamepad => GAMEPAD,
        Device::Joystick => JOYSTICK,
    };
    let listed = table.split_whitespace().filter_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    let mut controls: Vec<_> = listed.map(|ours| Control::Plain(Input::new(ours))).collect();
    if controls.is_empty() {
        controls.extend(unlisted(device, name));
    }
    controls
        .into_iter()
        .filter_map(|control| if child.is_empty() { Some(control) } else { part(&control, child) })
        .collect()
}

fn unlisted(device: Device, name: &str) -> Option<Control> {
    match (device, name) {
        (Device::Keyboard, _) if name.chars().all(|character| character.is_ascii_alphanumeric()) => {
            Input::parse(name).filter(|input| input.device() == "keyboard").map(Control::Plain)
        }
        (Device::Joystick, "stick" | "{primary2dmotion}") => Some(Control::JoystickStick),
        (Device::Joystick, "z") => Some(Control::Plain(Input::new("pad.axis_2"))),
        (Device::Joystick, "rx") => Some(Control::Plain(Input::new("pad.axis_3"))),
        (Device::Joystick, "ry") => Some(Control::Plain(Input::new("pad.axis_4"))),
        (Device::Joystick, "rz" | "twist") => Some(Control::Plain(Input::new("pad.axis_5"))),
        // The trigger is the first.
        (Device::Joystick, _) => {
            let number = name.strip_prefix("button")?.parse::<u8>().ok()?.checked_sub(1)?;
            Some(Control::Plain(Input::new(format!("pad.button_{number}"))))
        }
        _ => None,
    }
}

fn part(control: &Control, child: &str) -> Option<Control> {
    let sides = [("right", ("x", Sign::Plus)), ("left", ("x", Sign::Minus))];
    let sides = [sides, [("up", ("y", Sign::Plus)), ("down", ("y", Sign::Minus))]];
    if let Some((axis, sign)) = look_up(sides.as_flattened(), child) {
        return part(control, axis)?.side(sign);
    }
    match (control, child) {
        (Control::JoystickStick, "x") => Some(Control::Plain(Input::new("pad.axis_0"))),
        (Control::JoystickStick, "y") => Some(Control::Flipped(Input::new("pad.axis_1"))),
        (Control::Plain(input), "y") if input.name() == "mouse.scroll" => {
            Some(Control::Plain(Input::new("mouse.wheel")))
        }
        (Control::Plain(input), "x" | "y") if input.range() == Range::Plane => {
            Some(Control::Plain(input.with_child(child)))
        }
        _ => None,
    }
}
