//! Completes the word being typed: one of the dojo's, a name that the shell or a lesson knows, or a path.

use std::path::Path;
use std::sync::Arc;

use crate::bundle::Library;
use crate::bundle::schema::common::{Named, Shell};
use crate::dojo::input::{Verb, names};
use crate::run::Platform;
use crate::screen::Surroundings;
use crate::sys::paths::expand_home;
use crate::sys::text::visible;

const MAX_CANDIDATES: usize = 500;

#[derive(Clone)]
pub struct Paths {
    pub surroundings: Surroundings,
    pub library: Arc<Library>,
    pub shell: Shell,
}

pub struct Candidate {
    /// What replaces the word, quoted for the shell.
    pub word: String,
    /// What a list of candidates shows.
    pub name: String,
    pub meaning: Option<String>,
    /// Nothing can follow in the same word, as it can after a folder.
    pub is_final: bool,
}

impl Paths {
    /// Where the last word of `typed` starts, and what it could become.
    pub fn candidates(&self, typed: &str) -> (usize, Vec<Candidate>) {
        let (start, word) = last_word(typed, self.shell);
        if start == 0 && word.starts_with(':') {
            let verbs = Verb::names().into_iter().map(|name| format!(":{name}"));
            let verbs = verbs.filter(|verb| verb.starts_with(&word));
            return (
                0,
                verbs
                    .map(|word| Candidate { name: word.clone(), word, meaning: None, is_final: true })
                    .collect(),
            );
        }
        let (before, raw) = typed.split_at(start);
        let (offset, named) = names::completing(&self.library, &self.surroundings, self.shell, before, raw);
        if !named.is_empty() {
            let candidate = |(word, meaning): (String, Option<String>)| Candidate {
                name: word.clone(),
                word,
                meaning,
                is_final: true,
            };
            return (start + offset, named.into_iter().take(MAX_CANDIDATES).map(candidate).collect());
        }
        let (folder, stem) = word.split_at(word.rfind(std::path::is_separator).map_or(0, |at| at + 1));
        let real = self.surroundings.cwd.join(expand_home(folder));
        let candidate = |entry: std::fs::DirEntry| {
            let mut name = entry.file_name().into_string().ok().filter(|name| name.starts_with(stem))?;
            let is_final = !entry.path().is_dir();
            name.extend((!is_final).then_some('/'));
            let word = quoted(&format!("{folder}{name}"), self.shell, folder.starts_with("~/"));
            (!name.starts_with('.') || !stem.is_empty()).then(|| Candidate {
                word,
                name: visible(&name).replace(['\n', '\t'], "?"),
                meaning: None,
                is_final,
            })
        };
        let entries = real.read_dir().into_iter().flatten().flatten();
        let mut found: Vec<Candidate> = entries.filter_map(candidate).take(MAX_CANDIDATES).collect();
        found.sort_by(|a, b| a.name.cmp(&b.name));
        (start, found)
    }
}

/// Where the last word starts, and its text without quotes.
fn last_word(typed: &str, shell: Shell) -> (usize, String) {
    let escape = if shell == Shell::Powershell { '`' } else { '\\' };
    let (mut start, mut word, mut quote) = (0, String::new(), None);
    let mut chars = typed.char_indices();
    while let Some((at, c)) = chars.next() {
        match (quote, c) {
            (Some(open), _) if c == open => quote = None,
            (None, '\'' | '"') => quote = Some(c),
            (None, _) if c == escape => word.extend(chars.next().map(|(_, escaped)| escaped)),
            (None, ' ' | '\t' | '\n' | '|' | ';' | '&' | '<' | '>' | '(' | '=') => {
                (start, word) = (at + 1, String::new());
            }
            _ => word.push(c),
        }
    }
    (start, word)
}

/// A path as one word of this system's shell.
pub fn quoted_path(path: &Path) -> String {
    quoted(&path.to_string_lossy(), Platform::current().shell, false)
}

/// `path` as one word that holds no control character. With `from_home`, its `~` still expands.
fn quoted(path: &str, shell: Shell, from_home: bool) -> String {
    let escaped = |(at, c): (usize, char)| match shell {
        _ if c.is_alphanumeric() || "/._-+:".contains(c) || (from_home && at == 0) => c.to_string(),
        Shell::Powershell if c == '\\' => c.to_string(),
        _ if !c.is_control() && visible(&c.to_string()).starts_with(c) => {
            format!("{}{c}", if shell == Shell::Posix { '\\' } else { '`' })
        }
        Shell::Posix => {
            format!("$'{}'", c.to_string().bytes().map(|byte| format!("\\{byte:03o}")).collect::<String>())
        }
        Shell::Powershell => format!("$([char]{})", u32::from(c)),
    };
    path.char_indices().map(escaped).collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_last_word_is_completed_and_quoted() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("in box")).unwrap();
        for name in ["in box/it's $5", "in box/.hidden", "e\x1b[2J"] {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        let env =
            [("PATH", "/bin"), ("COLOUR", "red")].map(|(name, value)| (name.to_owned(), value.to_owned()));
        let mut surroundings = Surroundings::new(folder.path().to_owned(), env.into());
        surroundings.memory.aliases.insert("mkdirs".to_owned(), "mkdir -p".to_owned());
        let paths = Paths { surroundings, library: Arc::default(), shell: Shell::Posix };
        let completed = |typed: &str| {
            let (start, found) = paths.candidates(typed);
            found.iter().map(|candidate| format!("{}{}", &typed[..start], candidate.word)).collect::<Vec<_>>()
        };
        assert_eq!(completed("ls|cat <i"), [r"ls|cat <in\ box/"]);
        assert_eq!(completed("cat 'in box/"), [r"cat in\ box/it\'s\ \$5"]);
        assert_eq!(completed(r"cat in\ box/."), [r"cat in\ box/.hidden"]);
        assert_eq!(completed("cat e"), [r"cat e$'\033'\[2J"]);
        assert_eq!(completed(":h"), [":hint", ":help"]);
        assert_eq!(completed("ls | mkdi"), ["ls | mkdir", "ls | mkdirs"]);
        assert_eq!(completed("echo \"a$COL"), ["echo \"a$COLOUR"]);
        assert_eq!(completed("git reba"), ["git rebase"]);
        let (_, flags) = paths.candidates("git commit --ame");
        assert!(flags[0].word == "--amend" && flags[0].meaning.as_ref().unwrap().contains("commit"));
        assert!(completed("cat nowhere/").is_empty());
    }
}
