//! Unreal: the old mappings in `DefaultInput.ini`, and Enhanced Input's assets.

pub mod assets;
mod axis_config;
pub mod ini;
mod keys;

use crate::draft::Draft;

/// Explains what would otherwise look like the import's mistakes.
fn explain_keys(draft: &mut Draft) {
    if draft.inputs().any(|input| input.name().starts_with("char:")) {
        let sentence = "As in Unreal, `char:w` is whichever key types w. Plain `w` would be that place on any layout.";
        draft.preface.push(sentence.to_owned());
    }
    if draft.inputs().any(|input| matches!(input.name(), "pad.right_stick" | "pad.right_stick.y")) {
        let sentence = "Unreal's right stick is negative for up, so its y has one `negate` more or less than there.";
        draft.preface.push(sentence.to_owned());
    }
}
