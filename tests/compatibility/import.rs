use keyloom_import as api;

fn import(path: impl AsRef<std::path::Path>) -> Result<api::Import, api::ImportError> { api::import(path) }

has_traits!(api::Import: Clone, Send, Sync, std::fmt::Debug);
struct Import(api::Import);
impl Import {
    fn toml(&self) -> &str { api::Import::toml(&self.0) }
    fn mapping(&self) -> &keyloom::Mapping { api::Import::mapping(&self.0) }
    fn notes(&self) -> &[String] { api::Import::notes(&self.0) }
}

has_traits!(api::ImportError: Clone, Eq, Send, Sync, std::error::Error, std::fmt::Debug, std::fmt::Display);
