//! The names that Tab offers: variables, programs, and a lesson's subcommands and flags.

use std::collections::BTreeMap;

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::run;
use crate::screen::{self, Surroundings};

/// Each with its meaning, if one is known.
type Names = BTreeMap<String, Option<String>>;

/// What `word` could become after the text `before` it, and from which of its bytes.
pub fn completing(
    library: &Library,
    surroundings: &Surroundings,
    shell: Shell,
    before: &str,
    word: &str,
) -> (usize, Names) {
    let is_first = before.trim_end().is_empty() || before.trim_end().ends_with(['|', ';', '&', '(']);
    let (offset, mut names) = match word.rfind('$') {
        Some(at) => {
            let known = surroundings.env.keys().chain(surroundings.memory.variables.keys());
            (at, known.map(|name| (format!("${name}"), None)).collect())
        }
        None if word.is_empty() && is_first => return (0, Names::new()),
        None if is_first => (0, programs(surroundings, word)),
        None => (0, taught(library, before, word, shell).unwrap_or_default()),
    };
    let is_plain = |name: &str| name.chars().all(|c| c.is_alphanumeric() || "$._+-".contains(c));
    names.retain(|name, _| name.starts_with(&word[offset..]) && is_plain(name));
    (offset, names)
}

fn programs(surroundings: &Surroundings, stem: &str) -> Names {
    let folders = surroundings.env.get("PATH").into_iter().flat_map(std::env::split_paths);
    let entries =
        folders.filter_map(|folder| surroundings.cwd.join(folder).read_dir().ok()).flatten().flatten();
    let installed = entries.filter_map(|entry| {
        entry
            .file_name()
            .into_string()
            .ok()
            .filter(|name| name.starts_with(stem) && which::which(entry.path()).is_ok())
    });
    let memory = &surroundings.memory;
    let own = memory.aliases.keys().chain(memory.functions.keys()).chain(run::rules().builtins.names());
    installed.chain(own.cloned()).map(|name| (name, None)).collect()
}

fn taught(library: &Library, before: &str, word: &str, shell: Shell) -> Option<Names> {
    let words = screen::commands(before, shell).pop()?;
    let lesson = library.lesson_for(&words)?;
    let plain = |text: &str| Some(text.replace('`', ""));
    if word.starts_with('-') {
        let names = lesson.flags.iter().flat_map(|flag| &flag.names).filter(|name| *name != "-NUM");
        return Some(
            names
                .filter_map(|name| Some((name.clone(), plain(&lesson.flag_after(name, &words)?.means))))
                .collect(),
        );
    }
    if words.len() > lesson.command.split(' ').count() || lesson.subcommands.is_empty() {
        return None;
    }
    let prefix = format!("{} ", lesson.command);
    let deeper = library
        .lessons()
        .into_iter()
        .filter_map(|it| Some((it.command.strip_prefix(&prefix)?.to_owned(), plain(&it.summary))));
    Some(lesson.subcommands.iter().map(|(name, does)| (name.clone(), plain(does))).chain(deeper).collect())
}
