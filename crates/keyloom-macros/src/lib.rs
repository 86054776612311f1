#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod bevy;
mod docs;
mod expand;
mod fields;
mod identifier;
mod layer;
mod load;
mod options;
mod stand_in;
mod target;

use proc_macro::TokenStream;
use syn::parse_macro_input;

use crate::options::Options;
use crate::target::Target;

/// Checks mapping files as the crate builds, and fills a unit struct with a handle for each action and context.
///
/// Paths start at the package's folder. Several files are layers, each over those before it.
///
/// ```
/// #[keyloom_macros::mapping("controls.toml", actions(walk = "move"))]
/// struct Controls;
///
/// let map = keyloom::Mapping::from_file("controls.toml")?;
/// let controls = Controls::new(&map)?;
/// let walk: keyloom::Action<[f32; 2]> = controls.walk;
/// let game: keyloom::Context = controls.contexts.game;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # What it makes
///
/// | Item | Meaning |
/// |---|---|
/// | `controls.NAME` | An [`Action`](keyloom::Action) of the action's type, with its description as the doc comment |
/// | `controls.contexts.NAME` | A [`Context`](keyloom::Context), in a struct named `ControlsContexts` |
/// | `Controls::new(&map)`, and `TryFrom<&Mapping>` | Looks them all up, or gives a [`LookupError`](keyloom::LookupError) |
/// | `Controls::embedded()` | A [`MappingBuilder`](keyloom::MappingBuilder) with the files' text as it was at the build |
/// | `Controls::on_disk()` | One with the files' paths on the machine that built it, for hot reload |
///
/// Both structs are `Clone`, `Copy`, `Debug`, `Eq` and `Hash`. Put the struct's other attributes below this one.
///
/// # Names
///
/// A name that is an identifier is kept, and a keyword is a raw identifier: `r#move`. In any other name each run of
/// other characters becomes `_`, so `open door` is `open_door`. A leading digit gets `_` before it. `self`, `Self`,
/// `super`, `crate` and an action named `contexts` get `_` after. Two names that come to one field are an error.
///
/// # Options
///
/// | Option | Meaning |
/// |---|---|
/// | `actions(door = "open door")`, `contexts(car = "in a car")` | Chooses a field's name |
/// | `modifiers("mygame.snap")`, `triggers("mygame.shake")` | The game's own, which it registers when it runs |
/// | `inputs("mygame.tiller" = Vector)` | Likewise, each with its [`CustomInputKind`](keyloom::CustomInputKind) |
/// | `crate = engine::keyloom` | The path to `keyloom`, if the game has it under another name |
///
/// # Errors
///
/// The build fails with each mistake in the files, at its line. A mapping's warning is shown as a warning of the lint
/// `deprecated`, which `#[allow(deprecated)]` on the struct turns off.
#[proc_macro_attribute]
pub fn mapping(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let target = parse_macro_input!(item as Target);
    let expanded =
        syn::parse::<Options>(arguments).and_then(|options| expand::expand(&options, &target, |plan| Ok(plan.code())));
    expanded.unwrap_or_else(|error| expand::failure(&target, error)).into()
}

// This is `keyloom_bevy::mapping`. It works only through that crate, which documents it and pins this one with `=`.
#[doc(hidden)]
#[proc_macro_attribute]
pub fn bevy_mapping(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let target = parse_macro_input!(item as Target);
    let expanded = syn::parse::<Options>(arguments).and_then(|options| bevy::expand(options, &target));
    expanded.unwrap_or_else(|error| bevy::failure(&target, error)).into()
}

/// Every error as one, if there is any.
fn all_errors(errors: impl IntoIterator<Item = syn::Error>) -> Option<syn::Error> {
    errors.into_iter().reduce(|mut all, next| {
        all.combine(next);
        all
    })
}
