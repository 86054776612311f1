//! Layers the two pawns' files and the playground's own keys into one mapping.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use keyloom::{ContextSpec, Mapping, MappingBuilder};

use crate::notices::say;
use crate::pawn::Pawn;

/// The playground's own actions and contexts start with this.
pub const OWN_PREFIX: &str = "playground";

const OWN_KEYS: &str = include_str!("../assets/playground.toml");

/// Under a pawn's file, so that a file may leave out what it does not use.
const DRONE_ACTIONS: &str = r#"actions = { move = "axis3d", look = "axis2d", roll = "axis1d" }"#;
const CHARACTER_ACTIONS: &str = r#"[actions]
move = "axis3d"
look = "axis2d"
jump = "bool"
dash = "bool"
dodge = "bool"
attack = "bool"
special = "bool"
climb = "bool"
let_go = "bool"
fly = "bool"

[contexts.climbing]
"#;

/// The loaded layers.
pub struct Controls {
    pub mapping: Mapping,
    pub first_pawn: Pawn,
    /// Whether the other pawn's context is there to swap to.
    pub can_swap: bool,
    /// The first pawn's file, unless that is the bundled copy.
    pub file: Option<PathBuf>,
}

impl Controls {
    /// `chosen` replaces the first pawn's shipped file.
    pub fn load(pawn: Pawn, chosen: Option<&Path>) -> anyhow::Result<Self> {
        let file = chosen.map(Path::to_owned).or_else(|| checkout_file(pawn));
        let alone = with_file(Mapping::builder(), pawn, file.as_deref()).build()?;
        if let (Err(error), Some(file)) = (alone.action::<[f32; 3]>("move"), &file) {
            return Err(anyhow!("{}:1:1: the {} needs `move = \"axis3d\"`: {error}", file.display(), pawn.name()));
        }
        let layered = |below: MappingBuilder| {
            with_file(with_actions(below, pawn), pawn, file.as_deref()).toml("playground.toml", OWN_KEYS)
        };
        let single = layered(Mapping::builder()).build()?;

        let other = pawn.other();
        let below = with_actions(Mapping::builder(), other);
        let below = match [other, pawn].map(|pawn| alone.context(pawn.name()).is_ok()) {
            [false, _] => Some(with_file(below, other, checkout_file(other).as_deref())),
            [true, true] => Some(below),
            // The only context there bears the other pawn's name, so it must stay on.
            [true, false] => None,
        };
        let both = below.and_then(|below| {
            let built = layered(below).context(ContextSpec::new(other.name()).active(false)).build();
            let reason =
                |error: &keyloom::LoadError| error.diagnostics().first().map(|first| first.message().to_owned());
            let explain = |error: &_| {
                say(format_args!("note: no swapping to the {}: {}", other.name(), reason(error).unwrap_or_default()));
            };
            built.inspect_err(explain).ok()
        });
        Ok(Self { can_swap: both.is_some(), mapping: both.unwrap_or(single), first_pawn: pawn, file })
    }
}

fn with_actions(builder: MappingBuilder, pawn: Pawn) -> MappingBuilder {
    match pawn {
        Pawn::Drone => builder.toml("<the drone's actions>", DRONE_ACTIONS),
        Pawn::Character => builder.toml("<the character's actions>", CHARACTER_ACTIONS),
    }
}

fn with_file(builder: MappingBuilder, pawn: Pawn, file: Option<&Path>) -> MappingBuilder {
    match (file, pawn) {
        (Some(file), _) => builder.file(file),
        (None, Pawn::Drone) => builder.toml("drone.toml", keyloom_drone::MAPPING),
        (None, Pawn::Character) => builder.toml("character.toml", keyloom_character::MAPPING),
    }
}

/// The shipped file, if this program is running in its checkout. An installed copy was built in a checkout too, which
/// may still exist, so being built there is not enough.
fn checkout_file(pawn: Pawn) -> Option<PathBuf> {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    let root = package.parent()?.parent()?;
    let is_run_by_cargo = env::var_os("CARGO_MANIFEST_DIR").is_some_and(|folder| folder == package);
    let lies_in_checkout = env::current_exe().is_ok_and(|program| program.starts_with(root.join("target")));
    let file = root.join("mappings").join(pawn.name()).with_extension("toml");
    let nearby = env::current_dir().ok().and_then(|here| Some(file.strip_prefix(here).ok()?.to_owned()));
    ((is_run_by_cargo || lies_in_checkout) && file.is_file()).then(|| nearby.unwrap_or(file))
}
