//! Matches names loosely, and finds the one that a misspelling meant.

fn folded(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, '_' | '-' | '.' | ' ')).map(|c| c.to_ascii_lowercase())
}

/// A built-in name without its letter case and separators: `DeadZone` and `dead-zone` give `deadzone`.
pub(crate) fn fold(name: &str) -> String {
    folded(name).collect()
}

pub(crate) fn same_name(written: &str, name: &str) -> bool {
    written == name || folded(written).eq(folded(name))
}

/// Words that people bring from other engines and languages, as `theirs=ours`.
const SYNONYMS: &str = "
    boolean=bool button=bool digital=bool float=axis1d f32=axis1d number=axis1d vec2=axis2d vector2=axis2d vec3=axis3d
    vector3=axis3d invert=negate scalar=scale sensitivity=scale multiply=scale normalize=limit_length
    swizzle_axis=swizzle double_tap=multi_tap repeated_tap=multi_tap long_press=hold repeat=pulse chord_action=chord
    gamepad=pad controller=pad key=input keys=input button=input duration=time enabled=active max=highest add=sum";

/// The known name that means the same as `name`.
pub(crate) fn synonym<'a>(name: &str, known: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let pairs = SYNONYMS.split_whitespace().filter_map(|pair| pair.split_once('='));
    pairs.filter(|(theirs, _)| same_name(name, theirs)).find_map(|(_, ours)| known.clone().find(|&name| name == ours))
}

/// The known name closest to `name`, if any is close enough to be a slip.
pub(crate) fn closest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST: usize = 100;
    if name.len() > LONGEST {
        return None;
    }
    let name = fold(name);
    let length = name.chars().count();
    let allowed = ((length + 1) / 3).min(3);
    let distance = |candidate: &str| {
        let candidate = fold(candidate);
        let gap = candidate.chars().count().abs_diff(length);
        let edits = if gap <= allowed { strsim::osa_distance(&name, &candidate) } else { usize::MAX };
        let shortened = length >= 3 && (candidate.starts_with(&name) || candidate.ends_with(&name));
        if edits <= allowed && edits < length { Some((edits, gap)) } else { shortened.then_some((allowed + 1, gap)) }
    };
    let scored = known.filter(|candidate| candidate.len() <= LONGEST).filter_map(|name| Some((distance(name)?, name)));
    scored.min_by_key(|&(distance, _)| distance).map(|(_, name)| name)
}
