//! What the learner probably meant: near names in the folder and on PATH.

use std::path::Path;

use crate::teach::diagnose::disk::Disk;
use crate::teach::diagnose::facts;

const LONGEST_NAME: usize = 255;
const MOST_FOLDERS: usize = 200;
const MOST_PIECES: usize = 8;
/// Up to this length, nearly every word is one letter from some command.
const SHORT_WORD: usize = 4;
const QUOTES: [char; 3] = ['\'', '"', '`'];
const KEY_ROWS: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/// The edit distance from `word` to `name`, if it is small enough for a typo. Swapped letters win a tie.
fn slip(word: &str, name: &str) -> Option<(usize, bool)> {
    let length = word.chars().count();
    if word == name || length > LONGEST_NAME || length.abs_diff(name.chars().count()) > 2 {
        return None;
    }
    let (word, name) = (word.to_lowercase(), name.to_lowercase());
    let sorted = |text: &str| {
        let mut letters: Vec<char> = text.chars().collect();
        letters.sort_unstable();
        letters
    };
    let is_swap = sorted(&word) == sorted(&name);
    let distance = strsim::osa_distance(&word, &name);
    // An extension is shared by unrelated files, and `day1` is no misspelling of `day2`.
    let stem = word.rsplit_once('.').filter(|(stem, _)| !stem.is_empty()).map_or(&*word, |(stem, _)| stem);
    let letters = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "");
    let is_sibling = letters(&word) == letters(&name) && word.len() == name.len() && distance > 0;
    let allowed = match stem.chars().count() {
        ..=1 => 0,
        2 => usize::from(is_swap || name.len() > word.len()),
        3..=5 => 1,
        _ => 2,
    };
    (distance <= allowed && !is_sibling).then_some((distance, !is_swap))
}

/// The name that `word` is most likely a typo for.
pub fn closest(word: &str, among: impl IntoIterator<Item = String>) -> Option<String> {
    let near = among.into_iter().filter_map(|name| Some((slip(word, &name)?, name)));
    near.min_by_key(|(distance, _)| *distance).map(|(_, name)| name)
}

/// Whether two words differ in one letter alone, on keys too far apart for a slip of the finger.
fn is_far_key(word: &str, name: &str) -> bool {
    let place = |key: char| KEY_ROWS.iter().enumerate().find_map(|(row, keys)| Some((row, keys.find(key)?)));
    let word = word.to_lowercase();
    let changed: Vec<(char, char)> = word.chars().zip(name.chars()).filter(|(a, b)| a != b).collect();
    let [(typed, meant)] = changed[..] else { return false };
    let touch =
        place(typed).zip(place(meant)).is_some_and(|(a, b)| a.0.abs_diff(b.0) < 2 && a.1.abs_diff(b.1) < 2);
    word.len() == name.len() && !touch
}

impl Disk {
    /// The argument that a message complains of: one that it quotes, or else the last typed that it names.
    pub fn named(&self, message: &str) -> Option<String> {
        let arguments = self.commands.iter().flat_map(|words| {
            // The first of several is often a subcommand, which a message repeats without blaming it.
            words.iter().enumerate().skip(1).map(|(n, word)| (word, n == 1 && words.len() > 2))
        });
        let values = arguments.filter_map(|(word, may_be_verb)| match word.starts_with('-') {
            true => Some((word.split_once('=')?.1, false)),
            false => Some((word.as_str(), may_be_verb)),
        });
        let weighed = values.filter(|(word, _)| !word.is_empty()).filter_map(|(word, may_be_verb)| {
            let weights = message.match_indices(word).filter_map(|(at, _)| {
                let (before, after) = (&message[..at], &message[at + word.len()..]);
                let is_quoted = before.ends_with(QUOTES) && after.starts_with(QUOTES);
                let starts = before.is_empty() || before.ends_with([' ', '(']);
                let rest = after.strip_prefix(['.', ',', ':', '!', ')']).unwrap_or(after);
                let is_bare = starts && (rest.is_empty() || rest.starts_with(' '));
                let is_subject = (before.is_empty() || before.ends_with(": ")) && after.starts_with(':');
                let is_prose = (may_be_verb || word.len() < 3) && !is_subject;
                (is_quoted || is_bare && !is_prose).then_some(is_quoted)
            });
            Some((weights.max()?, word))
        });
        weighed.max_by_key(|(is_quoted, _)| *is_quoted).map(|(_, word)| word.to_owned())
    }

    /// Tries taught commands first. PATH is tried only for long words, as a short one is near too many.
    pub fn near_program(&self, word: &str) -> Option<String> {
        if facts::taught().any(|name| name == word) {
            return None;
        }
        let installed = || {
            let names = self.path_folders().into_iter().flat_map(|folder| self.entries(&folder));
            let bare = names.map(|name| name.strip_suffix(".exe").unwrap_or(&name).to_owned());
            closest(word, bare)
                .filter(|name| word.len() > 4 && slip(word, name).is_some_and(|(far, _)| far < 2))
        };
        let is_likely = |name: &&String| word.len() > SHORT_WORD || !is_far_key(word, name);
        closest(word, facts::taught().filter(is_likely).cloned()).or_else(installed)
    }

    /// `path` with each missing part replaced by the entry that `pick` chooses, if that exists.
    fn repaired(&self, path: &str, pick: impl Fn(&str, Vec<String>) -> Option<String>) -> Option<String> {
        let mut built = String::new();
        for part in path.split_inclusive('/') {
            let name = part.trim_end_matches('/');
            if name.is_empty() || self.exists(&format!("{built}{part}")) {
                built.push_str(part);
            } else {
                built.push_str(&pick(name, self.entries(&built))?);
                built.push_str(if part.ends_with('/') { "/" } else { "" });
            }
        }
        (built != path && self.exists(&built)).then_some(built)
    }

    pub fn other_case(&self, path: &str) -> Option<String> {
        self.repaired(path, |name, entries| {
            entries.into_iter().find(|entry| entry.to_lowercase() == name.to_lowercase())
        })
    }

    pub fn near_path(&self, path: &str) -> Option<String> {
        self.repaired(path, closest)
    }

    /// The same name with another extension, an added one or a leading dot.
    pub fn with_extension(&self, path: &str) -> Option<String> {
        self.repaired(path, |name, entries| {
            let stem =
                |name: &str| Path::new(name).file_stem().map(|stem| stem.to_string_lossy().into_owned());
            let is_longer =
                |entry: &&String| stem(entry).as_deref() == Some(name) || **entry == format!(".{name}");
            let is_sibling = |entry: &&String| entry.contains('.') && stem(entry) == stem(name);
            entries.iter().find(is_longer).or_else(|| entries.iter().find(is_sibling)).cloned()
        })
    }

    /// An existing name with spaces that the line left unquoted. It must include `piece`, if given.
    pub fn spaced(&self, piece: &str) -> Option<String> {
        let runs = self
            .commands
            .iter()
            .flat_map(|words| (2..=MOST_PIECES).rev().flat_map(|size| words.windows(size)));
        let has_piece =
            |word: &String| piece.is_empty() || word == piece || self.resolve(word) == self.resolve(piece);
        let mut names = runs.filter(|run| run.iter().any(has_piece)).map(|run| run.join(" "));
        names.find(|name| self.exists(name))
    }

    /// `path` as found from a folder up to three levels above this one.
    pub fn above(&self, path: &str) -> Option<String> {
        let path = relative(path)?;
        (1..=3).map(|levels| format!("{}{path}", "../".repeat(levels))).find(|path| self.exists(path))
    }

    /// The folder, one or two levels down, from which `path` can be found.
    pub fn below(&self, path: &str) -> Option<String> {
        let path = relative(path)?;
        let folders = |parent: &str| -> Vec<String> {
            let visible = self.entries(parent).into_iter().filter(|name| !name.starts_with('.'));
            let paths = visible.map(|name| format!("{parent}{name}/"));
            paths.filter(|path| self.is_dir(path)).take(MOST_FOLDERS).collect()
        };
        let children = folders("");
        let grandchildren = children.iter().flat_map(|child| folders(child));
        let mut nearby = children.iter().cloned().chain(grandchildren).take(4 * MOST_FOLDERS);
        nearby
            .find(|folder| self.exists(&format!("{folder}{path}")))
            .map(|folder| folder.trim_end_matches('/').to_owned())
    }
}

fn relative(path: &str) -> Option<&str> {
    let path = path.strip_prefix("./").unwrap_or(path);
    (!path.is_empty() && !path.starts_with(['/', '~']) && !path.starts_with("..")).then_some(path)
}
