//! Relative links lead to a file, and to a heading in it.

use crate::page::{Page, pages};

/// The fragment that a Markdown viewer gives a heading.
fn anchor(heading: &str) -> String {
    let kept = heading.trim().chars().filter(|&c| c.is_alphanumeric() || " -_".contains(c));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

fn leads_somewhere(page: &Page, link: &str) -> bool {
    let (file, fragment) = link.split_once('#').map_or((link, None), |(file, fragment)| (file, Some(fragment)));
    let path = if file.is_empty() { page.path() } else { page.path().with_file_name(file) };
    let has_heading = |fragment| {
        let prose = Page::read(path.to_str().unwrap()).prose();
        prose.lines().any(|line| line.starts_with('#') && anchor(line.trim_start_matches('#')) == fragment)
    };
    path.exists() && fragment.is_none_or(has_heading)
}

#[test]
fn no_link_is_broken() {
    let mut broken = Vec::new();
    for page in pages() {
        let prose = page.prose();
        let links = prose.split("](").skip(1).filter_map(|rest| rest.split([')', ' ']).next());
        let bad = links.filter(|link| !link.contains("://") && !leads_somewhere(&page, link));
        broken.extend(bad.map(|link| format!("{}: {link}", page.name)));
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_readme_lists_every_page() {
    let readme = Page::read("README.md").text;
    for Page { name, .. } in pages().into_iter().filter(|page| page.name.starts_with("docs/")) {
        assert!(readme.contains(&format!("]({name})")), "link {name} from the README");
    }
}
