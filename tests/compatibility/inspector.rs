use keyloom_inspector as api;

has_traits!(api::Inspector: Clone, Default, Send, Sync, std::fmt::Debug);
struct Inspector(api::Inspector);
impl Inspector {
    fn new() -> api::Inspector { api::Inspector::new() }
    fn record(&mut self, input: &keyloom::Input) { api::Inspector::record(&mut self.0, input) }
    fn set_load_error(&mut self, error: Option<keyloom::LoadError>) { api::Inspector::set_load_error(&mut self.0, error) }
    fn select(&mut self, action: Option<keyloom::AnyAction>) { api::Inspector::select(&mut self.0, action) }
    fn ui(&mut self, ui: &mut egui::Ui, input: &keyloom::Input) { api::Inspector::ui(&mut self.0, ui, input) }
}
