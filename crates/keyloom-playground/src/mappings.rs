//! Layers the two pawns' files and the playground's own keys into one mapping.

use std::path::{Path, PathBuf};

use anyhow::anyhow;
use keyloom::{ContextSpec, Mapping, MappingBuilder};

use crate::data_file;
use crate::notices::say;
use crate::pawn::Pawn;
use crate::shipped::Shipped;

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
    /// The other pawn's, if that is one of the layers.
    other_file: Option<PathBuf>,
}

impl Controls {
    /// `chosen` replaces the first pawn's shipped file.
    pub fn load(pawn: Pawn, chosen: Option<&Path>, shipped: Shipped) -> anyhow::Result<Self> {
        let file = chosen.map(Path::to_owned).or_else(|| shipped.mapping(pawn));
        let alone = load_alone(pawn, file.as_deref())?;
        let layered = |below: MappingBuilder| {
            with_file(with_actions(below, pawn), pawn, file.as_deref()).toml("playground.toml", OWN_KEYS)
        };
        let single = layered(Mapping::builder()).build()?;

        let other = pawn.other();
        let has_context = |pawn: Pawn| alone.context(pawn.name()).is_ok();
        let other_file = shipped.mapping(other).filter(|_| !has_context(other));
        let load_both = || -> anyhow::Result<Mapping> {
            let mut below = with_actions(Mapping::builder(), other);
            if !has_context(other) {
                load_alone(other, other_file.as_deref())?;
                below = with_file(below, other, other_file.as_deref());
            }
            Ok(layered(below).context(ContextSpec::new(other.name()).active(false)).build()?)
        };
        let explain = |error: &anyhow::Error| {
            let reason = data_file::summaries(error).into_iter().next().unwrap_or_default();
            say(format_args!("note: no swapping to the {}: {reason}", other.name()));
        };
        // If the only context there bears the other pawn's name, it must stay on.
        let both = (has_context(pawn) || !has_context(other)).then(|| load_both().inspect_err(explain).ok()).flatten();
        let other_file = other_file.filter(|_| both.is_some());
        Ok(Self { can_swap: both.is_some(), mapping: both.unwrap_or(single), first_pawn: pawn, file, other_file })
    }

    /// Holds the files, as they are now, to the rules of start-up. A reload alone does not, as the layers under a
    /// file declare whatever it leaves out.
    pub fn check_files(&self) -> anyhow::Result<()> {
        load_alone(self.first_pawn, self.file.as_deref())?;
        load_alone(self.first_pawn.other(), self.other_file.as_deref())?;
        Ok(())
    }
}

/// A pawn's file must make sense with no other layer, and must declare `move`.
fn load_alone(pawn: Pawn, file: Option<&Path>) -> anyhow::Result<Mapping> {
    let alone = with_file(Mapping::builder(), pawn, file).build()?;
    if let (Err(error), Some(file)) = (alone.action::<[f32; 3]>("move"), file) {
        return Err(anyhow!("{}:1:1: the {} needs `move = \"axis3d\"`: {error}", file.display(), pawn.name()));
    }
    Ok(alone)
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
