//! Guesses topics from the files in a project, by the markers of `content/coach/stack.yaml`.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::Path;

use glob::Pattern;
use serde_json::Value;

use crate::bundle::builtin;
use crate::bundle::schema::coach::{Manifest, Stack};
use crate::coach::Machine;
use crate::sys::text;

const DEPTH: u8 = 2;
const FOLDERS_READ: usize = 40;
const ENTRIES_READ: usize = 5000;
const LARGEST_MANIFEST: u64 = 1 << 20;
/// A topic that is in this many projects gains a point, up to [`FAMILIAR_SCORE`].
const FAMILIAR_FROM: usize = 3;
const FAMILIAR_SCORE: u8 = 8;

pub type Scores = BTreeMap<String, u8>;

pub fn scan(project: &Path, machine: &Machine) -> Scores {
    let stack = builtin::one::<Stack>();
    // A client may start in `/` or the home directory. Their subfolders are unrelated, so do not descend.
    let is_project = project.parent().is_some() && Some(project) != machine.user_home.as_deref();
    let mut pending = VecDeque::from([(project.to_owned(), if is_project { DEPTH } else { 0 })]);
    let mut scores = Scores::new();
    for _ in 0..FOLDERS_READ {
        let Some((folder, depth)) = pending.pop_front() else {
            break;
        };
        let entries = folder.read_dir().into_iter().flatten().flatten().take(ENTRIES_READ);
        let names: BTreeSet<String> =
            entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        for (topic, score) in topics(stack, &folder, &names) {
            scores.entry(topic.to_owned()).and_modify(|best| *best = score.max(*best)).or_insert(score);
        }
        let own =
            names.iter().filter(|name| depth > 0 && !name.starts_with('.') && !stack.skipped.contains(name));
        let folders = own.map(|name| folder.join(name)).filter(|path| !path.is_symlink() && path.is_dir());
        pending.extend(folders.map(|path| (path, depth - 1)));
    }
    scores
}

fn topics<'a>(stack: &'a Stack, folder: &Path, names: &BTreeSet<String>) -> Vec<(&'a str, u8)> {
    let matching = |globs: &'a [String]| {
        let patterns: Vec<Pattern> = globs.iter().filter_map(|glob| Pattern::new(glob).ok()).collect();
        names.iter().filter(move |name| patterns.iter().any(|pattern| pattern.matches(name)))
    };
    let mut found = Vec::new();
    for (topic, marker) in &stack.markers {
        if matching(&marker.files).next().is_some()
            || marker.folders.iter().any(|path| folder.join(path).is_dir())
        {
            found.push((topic.as_str(), marker.score.unwrap_or(stack.score)));
        }
    }
    for manifest in &stack.manifests {
        for file in matching(&manifest.files) {
            let listed =
                packages(manifest, &text::read(&folder.join(file), LARGEST_MANIFEST).unwrap_or_default());
            let used = manifest.packages.iter().filter(|(package, _)| listed.contains(*package));
            found.extend(used.map(|(_, topic)| (topic.as_str(), stack.score)));
        }
    }
    found
}

/// The keys of a JSON manifest's sections, or the words of any other outside its comments.
fn packages(manifest: &Manifest, source: &str) -> BTreeSet<String> {
    if manifest.sections.is_empty() {
        let code = source.lines().filter_map(|line| line.split('#').next());
        let words = code.flat_map(|line| line.split(|c: char| !(c.is_alphanumeric() || "-_".contains(c))));
        return words.map(str::to_lowercase).collect();
    }
    let json: Value = serde_json::from_str(source).unwrap_or_default();
    let sections = manifest.sections.iter().filter_map(|section| json.get(section)?.as_object());
    sections.flat_map(|section| section.keys().cloned()).collect()
}

/// Each topic's best score, raised if it is in several projects.
pub fn combine(projects: impl Iterator<Item = Scores>) -> Scores {
    let mut seen = BTreeMap::<String, (u8, usize)>::new();
    for (topic, score) in projects.flatten() {
        let (best, count) = seen.entry(topic).or_default();
        (*best, *count) = (score.max(*best), *count + 1);
    }
    let raised = |best: u8, count| best + u8::from(count >= FAMILIAR_FROM && best < FAMILIAR_SCORE);
    seen.into_iter().map(|(topic, (best, count))| (topic, raised(best, count))).collect()
}

/// Whether a folder is under a temporary directory. Folders in a user home that is itself there are not.
pub fn is_temporary(folder: &Path, machine: &Machine) -> bool {
    let system = std::env::temp_dir();
    let listed = builtin::one::<Stack>().temporary.iter().map(Path::new);
    listed.chain([system.as_path()]).filter(|place| folder.starts_with(place)).any(|place| {
        let home = machine.user_home.as_ref();
        !home.is_some_and(|home| folder.starts_with(home) && home.starts_with(place) && home != place)
    })
}
