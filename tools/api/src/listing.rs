//! One crate's public API: its file, and what has changed since another.

use std::collections::HashSet;
use std::fmt;

/// One promise a line. In the file, `impl Clone for A` and `impl Send for A` share one: `impl Clone + Send for A`.
#[derive(Default)]
pub struct Listing {
    lines: Vec<String>,
}

pub struct Changes<'a> {
    pub removed: Vec<&'a str>,
    pub added: Vec<&'a str>,
}

/// `impl<T> Clone + Send for Action<T>` in its parts.
struct TraitImpl<'a> {
    opening: &'a str,
    traits: &'a str,
    target: &'a str,
}

impl<'a> TraitImpl<'a> {
    /// A trait with arguments, such as `From<T>`, keeps a line to itself.
    fn parse(line: &'a str) -> Option<Self> {
        let (before, target) = line.split_once(" for ").filter(|_| line.starts_with("impl"))?;
        let (opening, traits) = before.split_at(before.rfind('>').map_or("impl".len(), |at| at + 1));
        Some(Self { opening, traits: traits.strip_prefix(' ')?, target })
    }

    fn with_traits(&self, traits: &str) -> String {
        format!("{} {traits} for {}", self.opening, self.target)
    }
}

impl Listing {
    pub fn parse(text: &str) -> Self {
        let mut lines = Vec::new();
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            match TraitImpl::parse(line) {
                Some(group) => lines.extend(group.traits.split(" + ").map(|name| group.with_traits(name))),
                None => lines.push(line.to_owned()),
            }
        }
        lines.into_iter().collect()
    }

    pub fn changes_since<'a>(&'a self, old: &'a Self) -> Changes<'a> {
        let became_const = |line: &str| self.has(&line.replacen("pub fn ", "pub const fn ", 1));
        Changes {
            removed: old.lines().filter(|line| !self.has(line) && !became_const(line)).collect(),
            added: self.lines().filter(|line| !old.has(line)).collect(),
        }
    }

    pub fn has_trait(&self, name: &str) -> bool {
        let mut declared = self.lines().filter_map(|line| line.split_once("trait ")?.1.split([' ', ':', '<']).next());
        declared.any(|known| known == name)
    }

    pub fn without_impls_of(&self, is_unwanted: impl Fn(&str) -> bool) -> Self {
        let is_kept = |line: &&str| TraitImpl::parse(line).is_none_or(|found| !is_unwanted(found.traits));
        self.lines().filter(is_kept).map(str::to_owned).collect()
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().map(String::as_str)
    }

    fn has(&self, line: &str) -> bool {
        self.lines().any(|known| known == line)
    }
}

impl FromIterator<String> for Listing {
    fn from_iter<I: IntoIterator<Item = String>>(lines: I) -> Self {
        let mut seen = HashSet::new();
        Self { lines: lines.into_iter().filter(|line| seen.insert(line.clone())).collect() }
    }
}

/// A paragraph for each top-level item.
impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, paragraph) in self.lines.chunk_by(|_, next| !is_top_level(next)).enumerate() {
            if index > 0 {
                writeln!(f)?;
            }
            let mut lines: Vec<&str> = paragraph.iter().map(String::as_str).collect();
            // Rustdoc's order follows the `impl` blocks, so it would change when a method moves to another file.
            lines[1..]
                .sort_by_key(|line| (line.starts_with("impl"), line.contains(" fn "), line.replace("const ", "")));
            write_with_traits_joined(f, &lines)?;
        }
        Ok(())
    }
}

fn write_with_traits_joined(f: &mut fmt::Formatter<'_>, lines: &[&str]) -> fmt::Result {
    let impls: Vec<TraitImpl<'_>> = lines.iter().copied().filter_map(TraitImpl::parse).collect();
    let mut written = HashSet::new();
    for line in lines {
        let Some(first) = TraitImpl::parse(line) else {
            writeln!(f, "{line}")?;
            continue;
        };
        let group = (first.opening, first.target);
        if written.insert(group) {
            let members = impls.iter().filter(|other| (other.opening, other.target) == group);
            let traits: Vec<&str> = members.map(|member| member.traits).collect();
            writeln!(f, "{}", first.with_traits(&traits.join(" + ")))?;
        }
    }
    Ok(())
}

/// A type, a trait or a free item, as opposed to an impl or a `Type::member`.
fn is_top_level(line: &str) -> bool {
    let name_end = ["(", ": ", " where "].iter().filter_map(|mark| line.find(mark)).min().unwrap_or(line.len());
    line.contains("pub ") && !line[..name_end].contains("::")
}

impl Changes<'_> {
    pub fn is_empty(&self) -> bool {
        self.removed.is_empty() && self.added.is_empty()
    }
}

impl fmt::Display for Changes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.removed {
            writeln!(f, "- {line}")?;
        }
        for line in &self.added {
            writeln!(f, "+ {line}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Listing;

    fn changes(old: &str, new: &str) -> String {
        Listing::parse(new).changes_since(&Listing::parse(old)).to_string()
    }

    #[test]
    fn traits_share_a_line_and_read_back() {
        let apart = "pub struct A<T>\nimpl<T> Clone for A<T>\nimpl<T> From<T> for A<T>\nimpl<T> Send for A<T>\n";
        let file = Listing::parse(apart).to_string();
        assert_eq!(file, "pub struct A<T>\nimpl<T> Clone + Send for A<T>\nimpl<T> From<T> for A<T>\n");
        assert_eq!(changes(&file, apart), "");
    }

    #[test]
    fn members_are_sorted_under_their_type() {
        let listing = Listing::parse("pub struct A\npub fn A::z()\nimpl Eq for A\npub fn A::b()\npub fn f(A::B)");
        assert_eq!(
            listing.to_string(),
            "pub struct A\npub fn A::b()\npub fn A::z()\nimpl Eq for A\n\npub fn f(A::B)\n"
        );
    }

    #[test]
    fn impls_of_an_undeclared_trait_can_be_left_out() {
        let owner = Listing::parse("pub trait World: Send { sweep }");
        let user = Listing::parse("impl Setting + World for A");
        assert_eq!(user.without_impls_of(|name| !owner.has_trait(name)).to_string(), "impl World for A\n");
    }

    #[test]
    fn each_trait_counts_by_itself() {
        assert_eq!(changes("impl Clone for A", "impl Clone + Copy for A"), "+ impl Copy for A\n");
        assert_eq!(changes("impl Clone + Send for A", "impl Clone for A"), "- impl Send for A\n");
    }

    #[test]
    fn a_function_may_become_const_but_not_stop_being_so() {
        assert_eq!(changes("pub fn f()", "pub const fn f()"), "+ pub const fn f()\n");
        assert_eq!(changes("pub const fn f()", "pub fn f()"), "- pub const fn f()\n+ pub fn f()\n");
    }

    #[test]
    fn order_and_line_endings_do_not_count() {
        assert_eq!(changes("pub fn f()\r\n\r\npub fn g()\r\n", "pub fn g()\npub fn f()\n"), "");
    }
}
