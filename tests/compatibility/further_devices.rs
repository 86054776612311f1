use std::time::Duration;

use keyloom as api;

const _: [u8; 2] = [api::MouseButton::Forward as u8, api::Device::Custom as u8];
fn numbered_mouse_button(number: u16) -> Option<api::MouseButton> { api::MouseButton::numbered(number) }
const _: [api::MouseButton; 27] = {
    use api::MouseButton::*;
    [Button6, Button7, Button8, Button9, Button10, Button11, Button12, Button13, Button14, Button15, Button16, Button17, Button18, Button19,
     Button20, Button21, Button22, Button23, Button24, Button25, Button26, Button27, Button28, Button29, Button30, Button31, Button32]
};

has_traits!(api::Hat: Clone, Copy, Eq, Ord, Send, Sync, std::fmt::Debug, std::hash::Hash);
const fn hat(number: u8) -> Option<api::Hat> { api::Hat::new(number) }
const fn hat_number(hat: api::Hat) -> u8 { hat.number() }
fn pad_buttons(hat: api::Hat) -> [api::PadButton; 10] {
    use api::PadButton::*;
    [Paddle1, Paddle2, Paddle3, Paddle4, Misc, TouchpadPress, HatUp(hat), HatDown(hat), HatLeft(hat), HatRight(hat)]
}

has_traits!(api::FingerId: Clone, Copy, Default, Eq, Ord, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn events(pad: api::PadId, finger: u64, two: [f32; 2], three: [f32; 3]) -> [api::DeviceEvent; 7] {
    use api::DeviceEvent::*;
    let finger = api::FingerId(finger);
    [TouchpadMotion(pad, two), Gyro(pad, three), Gravity(pad, three), WindowSize(two), Touch(finger, two), Lift(finger), TouchCanceled(finger)]
}
const _: (api::Device, api::PlayerDevice) = (api::Device::Touch, api::PlayerDevice::Touch);

has_traits!(api::Gyroscope: Clone, Send, Sync, std::fmt::Debug);
struct Gyroscope(api::Gyroscope);
impl Gyroscope {
    fn new(pad: api::PadId) -> api::Gyroscope { api::Gyroscope::new(pad) }
    fn report(&mut self, interval: Duration, rate: [f32; 3], acceleration: Option<[f32; 3]>, sink: &mut impl api::EventSink) { self.0.report(interval, rate, acceleration, sink) }
    fn drift(&self) -> [f32; 3] { self.0.drift() }
}

has_traits!(api::TouchKind: Clone, Copy, Eq, Send, Sync, std::fmt::Debug, std::fmt::Display, std::hash::Hash);
const _: [api::TouchKind; 4] = [api::TouchKind::Button, api::TouchKind::Stick, api::TouchKind::Drag, api::TouchKind::Pinch];

has_traits!(api::TouchArea: Clone, PartialEq, Send, Sync, std::fmt::Debug);
struct TouchArea(api::TouchArea);
impl TouchArea {
    fn new(name: &str, kind: api::TouchKind) -> api::TouchArea { api::TouchArea::new(name, kind) }
    fn with_bounds(self, bounds: [f32; 4]) -> api::TouchArea { self.0.with_bounds(bounds) }
    fn with_radius(self, radius: f32) -> api::TouchArea { self.0.with_radius(radius) }
    fn name(&self) -> &str { self.0.name() }
    fn kind(&self) -> api::TouchKind { self.0.kind() }
    fn bounds(&self) -> [f32; 4] { self.0.bounds() }
    fn radius(&self) -> f32 { self.0.radius() }
}
fn declare(builder: api::MappingBuilder, area: api::TouchArea) -> api::MappingBuilder { builder.touch_area(area) }
fn declared(mapping: &api::Mapping) -> &[api::TouchArea] { mapping.touch_areas() }

has_traits!(api::AreaState<'static>: Clone, Copy, PartialEq, Send, Sync, std::fmt::Debug);
has_traits!(api::StickState: Clone, Copy, PartialEq, Send, Sync, std::fmt::Debug);
fn touch_areas(input: &api::Input) -> impl Iterator<Item = api::AreaState<'_>> { input.touch_areas() }
fn fingers(input: &api::Input) -> impl Iterator<Item = (api::FingerId, [f32; 2])> { input.fingers() }
fn area_fields(it: api::AreaState<'_>) -> (&api::TouchArea, bool, bool, Option<api::StickState>) { (it.area, it.is_live, it.is_touched, it.stick) }
fn stick_fields(it: api::StickState) -> [[f32; 2]; 2] { [it.base, it.knob] }

fn set_window(adapter: &mut keyloom_winit::WinitAdapter, devices: &mut keyloom_winit::WindowDevices, size: winit::dpi::PhysicalSize<u32>, scale_factor: f64) {
    adapter.set_window(size, scale_factor);
    devices.set_window(size, scale_factor);
}
