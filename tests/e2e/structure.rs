//! Nothing in the messages or the manual is left dangling.

use std::path::Path;

use regex::Regex;

/// Each file under `folder`, by its path from there.
pub fn files(folder: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let entries = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap);
    let read = |path: &Path| {
        Some((path.strip_prefix(&root).ok()?.to_str()?.to_owned(), std::fs::read_to_string(path).ok()?))
    };
    entries.filter_map(|entry| read(entry.path())).collect()
}

fn captured<'t>(pattern: &Regex, text: &'t str) -> Vec<&'t str> {
    pattern.captures_iter(text).filter_map(|found| found.get(1)).map(|group| group.as_str()).collect()
}

#[test]
fn every_error_message_is_used() {
    let (worded, sources) = (Regex::new(r"(?m)^([a-z_.]+):").unwrap(), files("src"));
    for (_, messages) in files("templates/faults") {
        for id in captured(&worded, &messages) {
            assert!(sources.iter().any(|(_, source)| source.contains(&format!("\"{id}\""))), "{id}");
        }
    }
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let link = Regex::new(r"\]\(([^):#]+)[#)]").unwrap();
    let readme = ("../README.md".to_owned(), std::fs::read_to_string(root.join("README.md")).unwrap());
    for (path, page) in files("docs").into_iter().filter(|(path, _)| path.ends_with(".md")).chain([readme]) {
        for target in captured(&link, &page) {
            assert!(
                root.join("docs").join(&path).with_file_name(target).exists(),
                "docs/{path} links to {target}"
            );
        }
    }
}
