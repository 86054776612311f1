use keyloom as api;

has_traits!(api::CustomInputKind: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn custom_input_kind_variants(it: &api::CustomInputKind) {
    use api::CustomInputKind as It;
    match it {
        It::Button | It::Vector | It::Displacement => {}
        _ => {}
    }
}

#[derive(Clone, Debug)]
struct LeastCustomModifier;
impl api::CustomModifier for LeastCustomModifier {
    fn apply(&mut self, input: &api::ModifierInput) -> [f32; 3] { unreachable!() }
}
#[derive(Clone, Debug)]
struct WholeCustomModifier;
impl api::CustomModifier for WholeCustomModifier {
    fn apply(&mut self, input: &api::ModifierInput) -> [f32; 3] { unreachable!() }
    fn is_settled(&self) -> bool { unreachable!() }
}

#[derive(Clone, Debug)]
struct LeastCustomTrigger;
impl api::CustomTrigger for LeastCustomTrigger {
    fn update(&mut self, input: &api::TriggerInput) -> api::TriggerState { unreachable!() }
}
#[derive(Clone, Debug)]
struct WholeCustomTrigger;
impl api::CustomTrigger for WholeCustomTrigger {
    fn update(&mut self, input: &api::TriggerInput) -> api::TriggerState { unreachable!() }
    fn role(&self) -> api::TriggerRole { unreachable!() }
    fn deadline(&self) -> Option<std::time::Duration> { unreachable!() }
    fn watches(&self) -> Vec<String> { unreachable!() }
    fn progress(&self, now: std::time::Duration) -> Option<f32> { unreachable!() }
}

has_traits!(api::ModifierInput: Clone, Copy, Send, Sync, std::fmt::Debug);
fn modifier_input_fields(it: &api::ModifierInput) {
    let _: &[f32; 3] = &it.value;
    let _: &std::time::Duration = &it.now;
    let _: &std::time::Duration = &it.delta_time;
}

has_traits!(api::TriggerInput: Clone, Copy, Send, Sync, std::fmt::Debug);
struct TriggerInput(api::TriggerInput);
impl TriggerInput {
    fn is_triggered(&self, index: usize) -> bool { api::TriggerInput::is_triggered(&self.0, index) }
}
fn trigger_input_fields(it: &api::TriggerInput) {
    let _: &[f32; 3] = &it.value;
    let _: &std::time::Duration = &it.now;
    let _: &bool = &it.actuated;
    let _: &bool = &it.pressed;
    let _: &bool = &it.released;
}

has_traits!(api::TriggerRole: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn trigger_role_variants(it: &api::TriggerRole) {
    use api::TriggerRole as It;
    match it {
        It::Explicit | It::Gating | It::Blocking => {}
        _ => {}
    }
}

has_traits!(api::TriggerState: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn trigger_state_variants(it: &api::TriggerState) {
    use api::TriggerState as It;
    match it {
        It::None | It::Ongoing | It::Triggered | It::FireAndEnd | It::FireAndContinue => {}
        _ => {}
    }
}

has_traits!(api::Blocks: Clone, Default, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn blocks_variants(it: &api::Blocks) {
    use api::Blocks as It;
    match it {
        It::Devices(a) => { let _: &Vec<api::Device> = a; }
        It::Bound | It::All | It::None => {}
        _ => {}
    }
}

has_traits!(api::Combine: Clone, Copy, Default, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn combine_variants(it: &api::Combine) {
    use api::Combine as It;
    match it {
        It::Balanced | It::Sum | It::Highest | It::Latest => {}
        _ => {}
    }
}

has_traits!(api::WhenHeld: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn when_held_variants(it: &api::WhenHeld) {
    use api::WhenHeld as It;
    match it {
        It::Wait | It::Resume => {}
        _ => {}
    }
}

has_traits!(api::Diagnostic: Clone, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::fmt::Display);
struct Diagnostic(api::Diagnostic);
impl Diagnostic {
    fn severity(&self) -> api::Severity { api::Diagnostic::severity(&self.0) }
    fn message(&self) -> &str { api::Diagnostic::message(&self.0) }
    fn help(&self) -> Option<&str> { api::Diagnostic::help(&self.0) }
    fn suggestion(&self) -> Option<&str> { api::Diagnostic::suggestion(&self.0) }
    fn file(&self) -> &str { api::Diagnostic::file(&self.0) }
    fn line(&self) -> usize { api::Diagnostic::line(&self.0) }
    fn column(&self) -> usize { api::Diagnostic::column(&self.0) }
    fn span(&self) -> std::ops::Range<usize> { api::Diagnostic::span(&self.0) }
    fn to_colored_string(&self) -> String { api::Diagnostic::to_colored_string(&self.0) }
}

has_traits!(api::LoadError: Clone, Eq, PartialEq, Send, Sync, std::error::Error, std::fmt::Debug, std::fmt::Display);
struct LoadError(api::LoadError);
impl LoadError {
    fn diagnostics(&self) -> &[api::Diagnostic] { api::LoadError::diagnostics(&self.0) }
}

has_traits!(api::Severity: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);
fn severity_variants(it: &api::Severity) {
    use api::Severity as It;
    match it {
        It::Error | It::Warning => {}
        _ => {}
    }
}

fn read_text(path: impl AsRef<std::path::Path>) -> Result<String, api::LoadError> { api::read_text(path) }

has_traits!(api::Action<bool>: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::hash::Hash);

has_traits!(api::AnyAction: Clone, Copy, Eq, Ord, PartialEq, PartialOrd, Send, Sync, std::fmt::Debug, std::hash::Hash);

has_traits!(api::Context: Clone, Copy, Eq, Ord, PartialEq, PartialOrd, Send, Sync, std::fmt::Debug, std::hash::Hash);

has_traits!(api::MappingBuilder: Clone, Default, Send, Sync, std::fmt::Debug);
struct MappingBuilder(api::MappingBuilder);
impl MappingBuilder {
    fn toml(self, name: &str, text: &str) -> api::MappingBuilder { api::MappingBuilder::toml(self.0, name, text) }
    fn file(self, path: impl AsRef<std::path::Path>) -> api::MappingBuilder { api::MappingBuilder::file(self.0, path) }
    fn action(self, action: api::ActionSpec) -> api::MappingBuilder { api::MappingBuilder::action(self.0, action) }
    fn context(self, context: api::ContextSpec) -> api::MappingBuilder { api::MappingBuilder::context(self.0, context) }
    fn modifier<T: api::CustomModifier + Clone + serde::de::DeserializeOwned>(self, name: &str) -> api::MappingBuilder { api::MappingBuilder::modifier::<T>(self.0, name) }
    fn trigger<T: api::CustomTrigger + Clone + serde::de::DeserializeOwned>(self, name: &str) -> api::MappingBuilder { api::MappingBuilder::trigger::<T>(self.0, name) }
    fn trigger_with<P: serde::de::DeserializeOwned, T: api::CustomTrigger + Clone>(self, name: &str, make: impl Fn(P) -> T + Send + Sync + 'static) -> api::MappingBuilder { api::MappingBuilder::trigger_with::<P, T>(self.0, name, make) }
    fn input(self, name: &str, kind: api::CustomInputKind) -> api::MappingBuilder { api::MappingBuilder::input(self.0, name, kind) }
    fn input_with_settings<T: serde::de::DeserializeOwned>(self, name: &str, kind: api::CustomInputKind) -> api::MappingBuilder { api::MappingBuilder::input_with_settings::<T>(self.0, name, kind) }
    fn assume_registered(self) -> api::MappingBuilder { api::MappingBuilder::assume_registered(self.0) }
    fn build(self) -> Result<api::Mapping, api::LoadError> { api::MappingBuilder::build(self.0) }
}

has_traits!(api::ActionInfo<'static>: Clone, Copy, Send, Sync, std::fmt::Debug);
struct ActionInfo<'a>(api::ActionInfo<'a>);
impl<'a> ActionInfo<'a> {
    fn handle(&self) -> api::AnyAction { api::ActionInfo::handle(&self.0) }
    fn name(&self) -> &'a str { api::ActionInfo::name(&self.0) }
    fn kind(&self) -> api::ValueKind { api::ActionInfo::kind(&self.0) }
    fn description(&self) -> Option<&'a str> { api::ActionInfo::description(&self.0) }
    fn triggers(&self) -> Vec<String> { api::ActionInfo::triggers(&self.0) }
}

has_traits!(api::BindingInfo<'static>: Clone, Copy, Send, Sync, std::fmt::Debug);
struct BindingInfo<'a>(api::BindingInfo<'a>);
impl<'a> BindingInfo<'a> {
    fn action(&self) -> api::ActionInfo<'a> { api::BindingInfo::action(&self.0) }
    fn name(&self) -> Option<&'a str> { api::BindingInfo::name(&self.0) }
    fn inputs(&self) -> impl Iterator<Item = (Option<&'static str>, &'a api::InputName)> + use<'a> { api::BindingInfo::inputs(&self.0) }
    fn modifiers(&self) -> Vec<String> { api::BindingInfo::modifiers(&self.0) }
    fn triggers(&self) -> Vec<String> { api::BindingInfo::triggers(&self.0) }
}

has_traits!(api::ContextInfo<'static>: Clone, Copy, Send, Sync, std::fmt::Debug);
struct ContextInfo<'a>(api::ContextInfo<'a>);
impl<'a> ContextInfo<'a> {
    fn handle(&self) -> api::Context { api::ContextInfo::handle(&self.0) }
    fn name(&self) -> &'a str { api::ContextInfo::name(&self.0) }
    fn priority(&self) -> i32 { api::ContextInfo::priority(&self.0) }
    fn starts_active(&self) -> bool { api::ContextInfo::starts_active(&self.0) }
    fn blocks(&self) -> &'a api::Blocks { api::ContextInfo::blocks(&self.0) }
    fn bindings(&self) -> impl Iterator<Item = api::BindingInfo<'a>> + use<'a> { api::ContextInfo::bindings(&self.0) }
}

has_traits!(api::LookupError: Clone, Eq, PartialEq, Send, Sync, std::error::Error, std::fmt::Debug, std::fmt::Display);

has_traits!(api::Mapping: Clone, Send, Sync, std::fmt::Debug);
struct Mapping(api::Mapping);
impl Mapping {
    fn from_toml(text: &str) -> Result<api::Mapping, api::LoadError> { api::Mapping::from_toml(text) }
    fn from_file(path: impl AsRef<std::path::Path>) -> Result<api::Mapping, api::LoadError> { api::Mapping::from_file(path) }
    fn builder() -> api::MappingBuilder { api::Mapping::builder() }
    fn reload(&self) -> Result<api::Mapping, api::LoadError> { api::Mapping::reload(&self.0) }
    fn reload_toml(&self, text: &str) -> Result<api::Mapping, api::LoadError> { api::Mapping::reload_toml(&self.0, text) }
    fn reload_from(&self, builder: api::MappingBuilder) -> Result<api::Mapping, api::LoadError> { api::Mapping::reload_from(&self.0, builder) }
    fn action<T: api::ActionValue>(&self, name: &str) -> Result<api::Action<T>, api::LookupError> { api::Mapping::action::<T>(&self.0, name) }
    fn action_info(&self, name: &str) -> Result<api::ActionInfo<'_>, api::LookupError> { api::Mapping::action_info(&self.0, name) }
    fn context(&self, name: &str) -> Result<api::Context, api::LookupError> { api::Mapping::context(&self.0, name) }
    fn custom_input(&self, name: &str) -> Result<api::CustomInput, api::LookupError> { api::Mapping::custom_input(&self.0, name) }
    fn input_settings<T: serde::de::DeserializeOwned>(&self, name: &str) -> Option<T> { api::Mapping::input_settings::<T>(&self.0, name) }
    fn input_name(&self, name: &str) -> Result<api::InputName, api::LookupError> { api::Mapping::input_name(&self.0, name) }
    fn actions(&self) -> impl ExactSizeIterator<Item = api::ActionInfo<'_>> { api::Mapping::actions(&self.0) }
    fn contexts(&self) -> impl ExactSizeIterator<Item = api::ContextInfo<'_>> { api::Mapping::contexts(&self.0) }
    fn action_name(&self, action: impl Into<api::AnyAction>) -> &str { api::Mapping::action_name(&self.0, action) }
    fn context_name(&self, context: api::Context) -> &str { api::Mapping::context_name(&self.0, context) }
    fn warnings(&self) -> &[api::Diagnostic] { api::Mapping::warnings(&self.0) }
    fn to_toml(&self) -> String { api::Mapping::to_toml(&self.0) }
}

has_traits!(api::ActionSpec: Clone, PartialEq, Send, Sync, std::fmt::Debug);
struct ActionSpec(api::ActionSpec);
impl ActionSpec {
    fn new(name: &str, kind: api::ValueKind) -> api::ActionSpec { api::ActionSpec::new(name, kind) }
    fn modifier(self, modifier: api::Modifier) -> api::ActionSpec { api::ActionSpec::modifier(self.0, modifier) }
    fn trigger(self, trigger: api::Trigger) -> api::ActionSpec { api::ActionSpec::trigger(self.0, trigger) }
    fn combine(self, rule: api::Combine) -> api::ActionSpec { api::ActionSpec::combine(self.0, rule) }
    fn consume(self, consume: bool) -> api::ActionSpec { api::ActionSpec::consume(self.0, consume) }
    fn when_held(self, rule: api::WhenHeld) -> api::ActionSpec { api::ActionSpec::when_held(self.0, rule) }
    fn while_paused(self, works: bool) -> api::ActionSpec { api::ActionSpec::while_paused(self.0, works) }
    fn description(self, text: &str) -> api::ActionSpec { api::ActionSpec::description(self.0, text) }
}

has_traits!(api::BindingSpec: Clone, From<&'static str>, From<api::InputName>, From<api::Key>, From<api::MouseButton>, From<api::PadButton>, PartialEq, Send, Sync, std::fmt::Debug);
struct BindingSpec(api::BindingSpec);
impl BindingSpec {
    fn new(input: &str) -> api::BindingSpec { api::BindingSpec::new(input) }
    fn axis(positive: &str, negative: &str) -> api::BindingSpec { api::BindingSpec::axis(positive, negative) }
    fn directions(up: &str, down: &str, left: &str, right: &str) -> api::BindingSpec { api::BindingSpec::directions(up, down, left, right) }
    fn square(self) -> api::BindingSpec { api::BindingSpec::square(self.0) }
    fn modifier(self, modifier: api::Modifier) -> api::BindingSpec { api::BindingSpec::modifier(self.0, modifier) }
    fn trigger(self, trigger: api::Trigger) -> api::BindingSpec { api::BindingSpec::trigger(self.0, trigger) }
    fn name(self, name: &str) -> api::BindingSpec { api::BindingSpec::name(self.0, name) }
    fn locked(self, locked: bool) -> api::BindingSpec { api::BindingSpec::locked(self.0, locked) }
}

has_traits!(api::ContextSpec: Clone, PartialEq, Send, Sync, std::fmt::Debug);
struct ContextSpec(api::ContextSpec);
impl ContextSpec {
    fn new(name: &str) -> api::ContextSpec { api::ContextSpec::new(name) }
    fn priority(self, priority: i32) -> api::ContextSpec { api::ContextSpec::priority(self.0, priority) }
    fn active(self, active: bool) -> api::ContextSpec { api::ContextSpec::active(self.0, active) }
    fn blocks(self, blocks: api::Blocks) -> api::ContextSpec { api::ContextSpec::blocks(self.0, blocks) }
    fn bind(self, action: &str, binding: impl Into<api::BindingSpec>) -> api::ContextSpec { api::ContextSpec::bind(self.0, action, binding) }
}

has_traits!(api::Modifier: Clone, PartialEq, Send, Sync, std::fmt::Debug);
struct Modifier(api::Modifier);
impl Modifier {
    fn new(name: &str) -> api::Modifier { api::Modifier::new(name) }
    fn with(self, parameter: &str, value: impl Into<api::Parameter>) -> api::Modifier { api::Modifier::with(self.0, parameter, value) }
}

has_traits!(api::Parameter: Clone, From<&'static str>, From<bool>, From<f32>, From<f64>, From<i32>, From<std::time::Duration>, From<u32>, PartialEq, Send, Sync, std::fmt::Debug);

has_traits!(api::Trigger: Clone, PartialEq, Send, Sync, std::fmt::Debug);
struct Trigger(api::Trigger);
impl Trigger {
    fn new(name: &str) -> api::Trigger { api::Trigger::new(name) }
    fn with(self, parameter: &str, value: impl Into<api::Parameter>) -> api::Trigger { api::Trigger::with(self.0, parameter, value) }
}

has_traits!(api::Watcher: Send, Sync, std::fmt::Debug);
struct Watcher(api::Watcher);
impl Watcher {
    fn new(mapping: &api::Mapping) -> std::io::Result<api::Watcher> { api::Watcher::new(mapping) }
    fn poll(&mut self) -> Option<Result<api::Mapping, api::LoadError>> { api::Watcher::poll(&mut self.0) }
}

const _: [api::ValueKind; 4] = [<bool as api::ActionValue>::KIND, <f32 as api::ActionValue>::KIND, <[f32; 2] as api::ActionValue>::KIND, <[f32; 3] as api::ActionValue>::KIND];

has_traits!(api::ValueKind: Clone, Copy, Eq, PartialEq, Send, Sync, std::fmt::Debug, std::fmt::Display, std::hash::Hash);
struct ValueKind(api::ValueKind);
impl ValueKind {
    const fn axes(self) -> usize { api::ValueKind::axes(self.0) }
}
fn value_kind_variants(it: &api::ValueKind) {
    use api::ValueKind as It;
    match it {
        It::Bool | It::Axis1D | It::Axis2D | It::Axis3D => {}
        _ => {}
    }
}
