use keyloom as api;

has_traits!(api::CallbackEvent<'static, bool>: Send, Sync, std::fmt::Debug, std::ops::Deref);
struct CallbackEvent<'a, T>(api::CallbackEvent<'a, T>);
impl<T: api::ActionValue> CallbackEvent<'_, T> {
    fn value(&self) -> T { api::CallbackEvent::value(&self.0) }
    fn age(&self) -> std::time::Duration { api::CallbackEvent::age(&self.0) }
    fn value_age(&self) -> std::time::Duration { api::CallbackEvent::value_age(&self.0) }
    fn input(&self) -> &api::Input { api::CallbackEvent::input(&self.0) }
    fn add_context(&mut self, context: api::Context) { api::CallbackEvent::add_context(&mut self.0, context) }
    fn add_context_with_priority(&mut self, context: api::Context, priority: i32) { api::CallbackEvent::add_context_with_priority(&mut self.0, context, priority) }
    fn remove_context(&mut self, context: api::Context) { api::CallbackEvent::remove_context(&mut self.0, context) }
    fn reset_action(&mut self, action: impl Into<api::AnyAction>) { api::CallbackEvent::reset_action(&mut self.0, action) }
    fn set_paused(&mut self, paused: bool) { api::CallbackEvent::set_paused(&mut self.0, paused) }
}

has_traits!(api::CallbackId: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);

has_traits!(api::Callbacks<bool>: Default, Send, std::fmt::Debug);
struct Callbacks<S: ?Sized>(api::Callbacks<S>);
impl<S: ?Sized> Callbacks<S> {
    fn new() -> api::Callbacks<S> { api::Callbacks::new() }
    fn on<T: api::ActionValue>(&mut self, action: api::Action<T>, on: api::On, callback: impl FnMut(&mut S, &mut api::CallbackEvent<'_, T>) + Send + 'static) -> api::CallbackId { api::Callbacks::on::<T>(&mut self.0, action, on, callback) }
    fn remove(&mut self, id: api::CallbackId) -> bool { api::Callbacks::remove(&mut self.0, id) }
    fn dispatch(&mut self, input: &mut api::Input, state: &mut S) { api::Callbacks::dispatch(&mut self.0, input, state) }
}

const _: api::On = api::Canceled;

const _: api::On = api::Completed;

const _: api::On = api::Ended;

const _: api::On = api::Fired;

has_traits!(api::On: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn on_variants(it: &api::On) {
    use api::On as It;
    match it {
        It::Started | It::Ongoing | It::Triggered | It::Fired | It::Completed | It::Canceled | It::Ended => {}
        _ => {}
    }
}

const _: api::On = api::Ongoing;

const _: api::On = api::Started;

const _: api::On = api::Triggered;

has_traits!(api::ActionEvent: Clone, Copy, PartialEq, Send, Sync, std::fmt::Debug);
struct ActionEvent(api::ActionEvent);
impl ActionEvent {
    fn action(&self) -> api::AnyAction { api::ActionEvent::action(&self.0) }
    fn kind(&self) -> api::EventKind { api::ActionEvent::kind(&self.0) }
    fn is_repeat(&self) -> bool { api::ActionEvent::is_repeat(&self.0) }
    fn is_fired(&self) -> bool { api::ActionEvent::is_fired(&self.0) }
    fn is_edge(&self) -> bool { api::ActionEvent::is_edge(&self.0) }
    fn time(&self) -> std::time::Duration { api::ActionEvent::time(&self.0) }
    fn axes(&self) -> [f32; 3] { api::ActionEvent::axes(&self.0) }
    fn elapsed(&self) -> std::time::Duration { api::ActionEvent::elapsed(&self.0) }
    fn triggered_for(&self) -> std::time::Duration { api::ActionEvent::triggered_for(&self.0) }
}

has_traits!(api::ActionState: Clone, Copy, Default, Eq, Ord, PartialEq, PartialOrd, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn action_state_variants(it: &api::ActionState) {
    use api::ActionState as It;
    match it {
        It::None | It::Ongoing | It::Triggered => {}
    }
}

has_traits!(api::EventKind: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::fmt::Display, std::hash::Hash);
fn event_kind_variants(it: &api::EventKind) {
    use api::EventKind as It;
    match it {
        It::Started | It::Ongoing | It::Triggered | It::Completed | It::Canceled => {}
    }
}

has_traits!(api::Input: Clone, Send, Sync, api::EventSink, std::fmt::Debug);
struct Input(api::Input);
impl Input {
    fn explain(&self, action: impl Into<api::AnyAction>) -> api::Explanation { api::Input::explain(&self.0, action) }
    fn add_context(&mut self, context: api::Context) { api::Input::add_context(&mut self.0, context) }
    fn add_context_with_priority(&mut self, context: api::Context, priority: i32) { api::Input::add_context_with_priority(&mut self.0, context, priority) }
    fn remove_context(&mut self, context: api::Context) { api::Input::remove_context(&mut self.0, context) }
    fn has_context(&self, context: api::Context) -> bool { api::Input::has_context(&self.0, context) }
    fn contexts(&self) -> Vec<(api::Context, i32)> { api::Input::contexts(&self.0) }
    fn inject<T: api::ActionValue>(&mut self, action: api::Action<T>, value: T) { api::Input::inject::<T>(&mut self.0, action, value) }
    fn inject_held<T: api::ActionValue>(&mut self, action: api::Action<T>, value: T) { api::Input::inject_held::<T>(&mut self.0, action, value) }
    fn stop_injecting(&mut self, action: impl Into<api::AnyAction>) { api::Input::stop_injecting(&mut self.0, action) }
    fn reset_action(&mut self, action: impl Into<api::AnyAction>) { api::Input::reset_action(&mut self.0, action) }
    fn set_paused(&mut self, paused: bool) { api::Input::set_paused(&mut self.0, paused) }
    fn is_paused(&self) -> bool { api::Input::is_paused(&self.0) }
    fn set_time_scale(&mut self, scale: f32) { api::Input::set_time_scale(&mut self.0, scale) }
    fn set_fov(&mut self, degrees: f32) { api::Input::set_fov(&mut self.0, degrees) }
    fn set_ui_devices(&mut self, devices: &[api::Device]) { api::Input::set_ui_devices(&mut self.0, devices) }
    fn events(&self) -> &[api::ActionEvent] { api::Input::events(&self.0) }
    fn value<T: api::ActionValue>(&self, action: api::Action<T>) -> T { api::Input::value::<T>(&self.0, action) }
    fn axes(&self, action: impl Into<api::AnyAction>) -> [f32; 3] { api::Input::axes(&self.0, action) }
    fn state(&self, action: impl Into<api::AnyAction>) -> api::ActionState { api::Input::state(&self.0, action) }
    fn fired(&self, action: impl Into<api::AnyAction>) -> bool { api::Input::fired(&self.0, action) }
    fn started(&self, action: impl Into<api::AnyAction>) -> bool { api::Input::started(&self.0, action) }
    fn completed(&self, action: impl Into<api::AnyAction>) -> bool { api::Input::completed(&self.0, action) }
    fn canceled(&self, action: impl Into<api::AnyAction>) -> bool { api::Input::canceled(&self.0, action) }
    fn progress(&self, action: impl Into<api::AnyAction>) -> Option<f32> { api::Input::progress(&self.0, action) }
    fn take_fired(&mut self, action: impl Into<api::AnyAction>, within: std::time::Duration) -> bool { api::Input::take_fired(&mut self.0, action, within) }
    fn pending_motion<T: api::ActionValue>(&self, action: api::Action<T>) -> T { api::Input::pending_motion::<T>(&self.0, action) }
    fn new(mapping: &api::Mapping) -> api::Input { api::Input::new(mapping) }
    fn handle(&mut self, event: api::DeviceEvent) { api::Input::handle(&mut self.0, event) }
    fn handle_at(&mut self, time: std::time::Duration, event: api::DeviceEvent) { api::Input::handle_at(&mut self.0, time, event) }
    fn update(&mut self, elapsed: std::time::Duration) { api::Input::update(&mut self.0, elapsed) }
    fn skip(&mut self, elapsed: std::time::Duration) { api::Input::skip(&mut self.0, elapsed) }
    fn now(&self) -> std::time::Duration { api::Input::now(&self.0) }
    fn mapping(&self) -> &api::Mapping { api::Input::mapping(&self.0) }
    fn reload(&mut self, mapping: &api::Mapping) { api::Input::reload(&mut self.0, mapping) }
    fn last_device(&self) -> Option<api::Device> { api::Input::last_device(&self.0) }
    fn prompt(&self, action: impl Into<api::AnyAction>) -> Option<api::Prompt> { api::Input::prompt(&self.0, action) }
    fn prompts(&self, action: impl Into<api::AnyAction>) -> Vec<api::Prompt> { api::Input::prompts(&self.0, action) }
    fn prompt_for(&self, input: &api::InputName) -> api::Prompt { api::Input::prompt_for(&self.0, input) }
    fn begin_capture(&mut self, options: api::Capture) { api::Input::begin_capture(&mut self.0, options) }
    fn cancel_capture(&mut self) { api::Input::cancel_capture(&mut self.0) }
    fn is_capturing(&self) -> bool { api::Input::is_capturing(&self.0) }
    fn take_capture(&mut self) -> Option<api::Captured> { api::Input::take_capture(&mut self.0) }
    fn overrides(&self) -> &api::Overrides { api::Input::overrides(&self.0) }
    fn set_overrides(&mut self, overrides: api::Overrides) -> Vec<api::Diagnostic> { api::Input::set_overrides(&mut self.0, overrides) }
    fn skipped_overrides(&self) -> Vec<api::Diagnostic> { api::Input::skipped_overrides(&self.0) }
    fn conflicts(&self, slot: &api::Slot, input: &api::InputName) -> Vec<api::Slot> { api::Input::conflicts(&self.0, slot, input) }
    fn rebind(&mut self, slot: &api::Slot, input: impl Into<api::InputName>, on_conflict: api::OnConflict) -> Result<(), api::RebindError> { api::Input::rebind(&mut self.0, slot, input, on_conflict) }
    fn unbind(&mut self, slot: &api::Slot) -> Result<(), api::RebindError> { api::Input::unbind(&mut self.0, slot) }
    fn reset_slot(&mut self, slot: &api::Slot) -> Result<(), api::RebindError> { api::Input::reset_slot(&mut self.0, slot) }
    fn tuning(&self, action: impl Into<api::AnyAction>, device: Option<api::Device>) -> api::Tuning { api::Input::tuning(&self.0, action, device) }
    fn set_tuning(&mut self, action: impl Into<api::AnyAction>, device: Option<api::Device>, tuning: api::Tuning) -> Result<(), api::RebindError> { api::Input::set_tuning(&mut self.0, action, device, tuning) }
    fn slots(&self) -> Vec<api::Slot> { api::Input::slots(&self.0) }
    fn new_slot(&self, context: api::Context, action: impl Into<api::AnyAction>) -> api::Slot { api::Input::new_slot(&self.0, context, action) }
    fn save_state(&self, state: &mut api::InputState) { api::Input::save_state(&self.0, state) }
    fn restore_state(&mut self, state: &api::InputState) { api::Input::restore_state(&mut self.0, state) }
    fn pack(&self, action: impl Into<api::AnyAction>) -> api::PackedAction { api::Input::pack(&self.0, action) }
    fn apply(&mut self, elapsed: std::time::Duration, actions: impl IntoIterator<Item = (api::AnyAction, api::PackedAction)>) { api::Input::apply(&mut self.0, elapsed, actions) }
    fn start_recording(&mut self) { api::Input::start_recording(&mut self.0) }
    fn stop_recording(&mut self) -> Option<api::Script> { api::Input::stop_recording(&mut self.0) }
}
