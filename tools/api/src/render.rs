//! Turns rustdoc's JSON into lines that change only when a user's program could tell.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use public_api::PublicItem;
use public_api::tokens::Token;
use rustdoc_types::{Attribute, Crate, FORMAT_VERSION, Id, Item, ItemEnum, ItemSummary, StructKind, Use, VariantKind};
use serde::Deserialize;

/// A program on stable Rust cannot name these.
const UNSTABLE_TRAITS: [&str; 4] = ["Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"];

pub fn lines(json: &Path) -> Result<Vec<String>> {
    let mut krate = read(json)?;
    let mut second_paths = take_second_paths(&mut krate);
    for summary in krate.paths.values_mut() {
        summary.path = short_path(summary);
    }
    // `public-api` reads only from a file.
    let trimmed = json.with_extension("trimmed.json");
    fs::write(&trimmed, serde_json::to_vec(&krate)?)?;
    let api = public_api::Builder::from_rustdoc_json(trimmed).omit_blanket_impls(true).build()?;
    let exported: HashSet<Id> = api.items().map(PublicItem::id).collect();
    let mut lines = Vec::new();
    for item in api.items() {
        lines.extend(line(&krate, &exported, item));
        lines.extend(second_paths.remove(&item.id()).unwrap_or_default());
    }
    Ok(lines)
}

/// A prelude exports again what the root does. This takes those items out of each such module, so that their members
/// are listed once, and gives a `pub use` line for each, by module.
fn take_second_paths(krate: &mut Crate) -> HashMap<Id, Vec<String>> {
    let in_root: HashSet<Id> = uses(krate, krate.root).filter_map(|(_, found)| found.id).collect();
    let mut lines: HashMap<Id, Vec<String>> = HashMap::new();
    let mut taken = HashSet::new();
    for &module in members(krate, krate.root) {
        for (id, found) in uses(krate, module) {
            if found.id.is_some_and(|target| in_root.contains(&target)) {
                let module_name = krate.index[&module].name.as_deref().unwrap_or_default();
                lines.entry(module).or_default().push(format!("pub use {module_name}::{}", found.name));
                taken.insert(id);
            }
        }
    }
    for item in krate.index.values_mut() {
        if let ItemEnum::Module(module) = &mut item.inner {
            module.items.retain(|id| !taken.contains(id));
        }
    }
    lines
}

/// What is in this item, if it is a module.
fn members(krate: &Crate, module: Id) -> &[Id] {
    match krate.index.get(&module).map(|item| &item.inner) {
        Some(ItemEnum::Module(found)) => &found.items,
        _ => &[],
    }
}

fn uses(krate: &Crate, module: Id) -> impl Iterator<Item = (Id, &Use)> {
    members(krate, module).iter().filter_map(|id| match &krate.index.get(id)?.inner {
        ItemEnum::Use(found) => Some((*id, found)),
        _ => None,
    })
}

fn read(json: &Path) -> Result<Crate> {
    #[derive(Deserialize)]
    struct Header {
        format_version: u32,
    }

    let text = fs::read_to_string(json)?;
    let Header { format_version } = serde_json::from_str(&text)?;
    ensure!(
        format_version == FORMAT_VERSION,
        "this toolchain's rustdoc writes format {format_version}, not {FORMAT_VERSION}: \
         use the toolchain that tools/api/Cargo.toml names, or raise the versions there"
    );
    Ok(serde_json::from_str(&text)?)
}

/// Rustdoc names an item by where it is defined, which is often a private module. This leaves the modules out.
fn short_path(summary: &ItemSummary) -> Vec<String> {
    let path: Vec<&str> = summary.path.iter().map(String::as_str).collect();
    let short = match path[..] {
        ["std" | "core" | "alloc", module @ ("io" | "fmt"), .., name @ ("Error" | "Result")] => vec![module, name],
        ["std" | "core" | "alloc", .., name] => vec![name],
        ["serde_core", .., name] => vec!["serde", name],
        [krate, .., name] => vec![krate, name],
        _ => path,
    };
    short.into_iter().map(str::to_owned).collect()
}

/// A method or a constant in a trait's `impl`. The trait's own lines say what it is.
fn repeats_its_trait(krate: &Crate, public: &PublicItem) -> bool {
    let inner = |id| Some(&krate.index.get(&id)?.inner);
    matches!(inner(public.id()), Some(ItemEnum::Function(_) | ItemEnum::AssocConst { .. }))
        && matches!(public.parent_id().and_then(inner), Some(ItemEnum::Impl(block)) if block.trait_.is_some())
}

fn line(krate: &Crate, exported: &HashSet<Id>, public: &PublicItem) -> Option<String> {
    let item = krate.index.get(&public.id())?;
    if item.id == krate.root || promises_nothing(krate, exported, item) || repeats_its_trait(krate, public) {
        return None;
    }
    let mut line = without_crate_name(public, krate.index[&krate.root].name.as_deref()?);
    if let Some(members) = members_that_users_list(krate, item) {
        let names: Vec<&str> = members.iter().filter_map(|id| krate.index.get(id)?.name.as_deref()).collect();
        line += &if names.is_empty() { " {}".to_owned() } else { format!(" {{ {} }}", names.join(", ")) };
    }
    Some(line)
}

fn promises_nothing(krate: &Crate, exported: &HashSet<Id>, item: &Item) -> bool {
    let ItemEnum::Impl(block) = &item.inner else { return false };
    let Some(implemented) = &block.trait_ else {
        // The methods have lines of their own, which lack only the block's bounds.
        return block.generics.params.is_empty();
    };
    let is_local = krate.index.get(&implemented.id).is_some_and(|found| found.crate_id == 0);
    let is_hidden = is_local && !exported.contains(&implemented.id);
    let is_unstable = implemented.path.rsplit("::").next().is_some_and(|name| UNSTABLE_TRAITS.contains(&name));
    block.is_negative || is_hidden || is_unstable
}

fn without_crate_name(public: &PublicItem, crate_name: &str) -> String {
    let mut text = String::new();
    let mut tokens = public.tokens().peekable();
    while let Some(token) = tokens.next() {
        let is_crate = matches!(token, Token::Identifier(name) if name == crate_name) && !text.ends_with("::");
        let starts_path = is_crate && tokens.next_if(|next| next.text() == "::").is_some();
        if !starts_path {
            text += token.text();
        }
    }
    text
}

/// What a user's `match`, struct literal or `impl` must name in full. One more of these is a break, so they go on
/// their parent's line, where one more changes that line.
fn members_that_users_list(krate: &Crate, item: &Item) -> Option<Vec<Id>> {
    if item.attrs.contains(&Attribute::NonExhaustive) {
        return None;
    }
    match &item.inner {
        ItemEnum::Enum(found) if !found.has_stripped_variants => Some(found.variants.clone()),
        ItemEnum::Struct(found) => match &found.kind {
            StructKind::Plain { fields, has_stripped_fields: false } => Some(fields.clone()),
            StructKind::Unit => Some(Vec::new()),
            _ => None,
        },
        ItemEnum::Variant(found) => match &found.kind {
            VariantKind::Struct { fields, has_stripped_fields: false } => Some(fields.clone()),
            _ => None,
        },
        ItemEnum::Trait(found) => {
            Some(found.items.iter().copied().filter(|id| krate.index.get(id).is_some_and(is_required)).collect())
        }
        _ => None,
    }
}

fn is_required(member: &Item) -> bool {
    match &member.inner {
        ItemEnum::Function(function) => !function.has_body,
        ItemEnum::AssocConst { value, .. } => value.is_none(),
        ItemEnum::AssocType { type_, .. } => type_.is_none(),
        _ => false,
    }
}
