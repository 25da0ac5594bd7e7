//! Text that is only partly known before a line runs.
//!
//! Each unknown is a private-use character inside the text, so that it survives variables, pipes, files and
//! the parse of a nested script. A user who types one only makes the line more suspect.

/// Any text at all.
pub const UNKNOWN: char = '\u{F8F0}';
/// Text from the network.
pub const DOWNLOAD: char = '\u{F8F1}';
/// A variable that is not set.
pub const UNSET: char = '\u{F8F2}';
/// One word that is not empty, such as a file's name.
pub const NAME: char = '\u{F8F3}';
/// An argument of a function that has not been called yet.
pub const PARAMETER: char = '\u{F8F4}';
/// Stands after text that the screen worked out by imitating a program. A probe may not rely on it.
pub const IMITATED: char = '\u{F8F5}';
/// Separates the arguments that one word expands to.
pub const BREAK: char = '\u{F8F6}';
/// Keeps an argument that is empty but quoted.
pub const QUOTED: char = '\u{F8F7}';
/// Text from a table of running processes.
pub const PICKED: char = '\u{F8F8}';
/// Follows `NAME` for every entry of one folder, and stands for each `/` in that folder's path.
pub const FOLDER: char = '\u{F8F9}';
/// Follows a glob that only stands in for what a program would list.
pub const GUESSED: char = '\u{F8FA}';

pub const UNREAD: [char; 3] = [UNKNOWN, DOWNLOAD, PICKED];
pub const UNCERTAIN: [char; 5] = [UNKNOWN, DOWNLOAD, PICKED, NAME, PARAMETER];

/// The values that something may have, as branches and loops leave more than one.
pub type Choices = Vec<String>;

pub const MAX_CHOICES: usize = 64;

pub fn one(text: impl Into<String>) -> Choices {
    vec![text.into()]
}

/// Unknown text computed from `sources`. It inherits their `DOWNLOAD` or `PICKED` taint.
pub fn derived<'t>(sources: impl IntoIterator<Item = &'t str>) -> String {
    let marks = sources.into_iter().flat_map(|source| source.matches([DOWNLOAD, PICKED]));
    marks.min().map_or_else(|| UNKNOWN.to_string(), str::to_owned)
}

/// Whether `c` stands for text that may turn out to be empty.
pub fn may_vanish(c: char) -> bool {
    UNREAD.contains(&c) || [UNSET, PARAMETER, IMITATED].contains(&c)
}

/// The lines of a list, or its items between NULs.
pub fn items(list: &str) -> impl Iterator<Item = String> {
    list.split(['\n', '\0']).map(|item| item.replace(IMITATED, "")).filter(|item| !item.trim().is_empty())
}

/// Adds `more` to `choices`. Past the limit, the rest become one unknown.
pub fn widen(choices: &mut Choices, more: impl IntoIterator<Item = String>) {
    for choice in more {
        let choice = if choices.len() < MAX_CHOICES { choice } else { UNKNOWN.to_string() };
        if !choices.contains(&choice) {
            choices.push(choice);
        }
    }
}

/// Each of `heads` followed by each of `tails`.
pub fn join(mut heads: Choices, tails: &[String]) -> Choices {
    if let [tail] = tails {
        heads.iter_mut().for_each(|head| head.push_str(tail));
        return heads;
    }
    let pairs = heads.iter().flat_map(|head| tails.iter().map(move |tail| format!("{head}{tail}")));
    let mut joined = Vec::new();
    widen(&mut joined, pairs.take(MAX_CHOICES + 1));
    joined
}

/// The arguments in an expanded word.
pub fn fields(text: &str) -> impl Iterator<Item = String> {
    text.split(BREAK)
        .filter(|field| field.chars().any(|c| c != IMITATED))
        .map(|field| field.replace(QUOTED, ""))
}

/// Whether `text` fits `glob`, which may hold `*`, `?` and `[a-z]`.
pub fn fits(glob: &str, text: &str) -> bool {
    let (mut glob, mut text) = (glob.as_bytes(), text.as_bytes());
    let mut retry: Option<(&[u8], &[u8])> = None;
    loop {
        if let [b'*', rest @ ..] = glob {
            (glob, retry) = (rest, Some((rest, text)));
        } else if let Some((first, others)) = text.split_first()
            && let Some(rest) = step(glob, *first)
        {
            (glob, text) = (rest, others);
        } else if glob.is_empty() && text.is_empty() {
            return true;
        } else if let Some((after, [_, shorter @ ..])) = retry {
            (glob, text, retry) = (after, shorter, Some((after, shorter)));
        } else {
            return false;
        }
    }
}

/// The rest of `glob`, if its first element fits `byte`.
fn step(glob: &[u8], byte: u8) -> Option<&[u8]> {
    let (first, rest) = glob.split_first()?;
    let Some(end) = (*first == b'[').then(|| rest.iter().position(|b| *b == b']')).flatten() else {
        return (*first == b'?' || *first == byte).then_some(rest);
    };
    let (set, negated) = match rest.get(..end)? {
        [b'!' | b'^', set @ ..] => (set, true),
        set => (set, false),
    };
    let ranged =
        set.windows(3).any(|range| matches!(range, [low, b'-', high] if (*low..=*high).contains(&byte)));
    let listed = set.contains(&byte) && (byte != b'-' || set.last() == Some(&b'-'));
    ((ranged || listed) != negated).then(|| rest.get(end + 1..))?
}

pub fn fits_any(globs: &[String], text: &str) -> bool {
    globs.iter().any(|glob| fits(glob, text))
}

#[cfg(test)]
mod tests {
    use super::fits;

    #[test]
    fn globs_fit_as_a_shell_fits_them() {
        for (glob, text) in
            [("*", ""), ("a*c", "abbc"), ("sd[a-z]*", "sdb1"), ("[!.]*", "x"), ("[", "["), ("?[*]", "a*")]
        {
            assert!(fits(glob, text), "{glob} {text}");
        }
        for (glob, text) in [("a*c", "abcd"), ("sd[a-z]", "sd1"), ("[!.]*", ".x"), ("?", ""), ("[a-z]", "-")]
        {
            assert!(!fits(glob, text), "{glob} {text}");
        }
    }
}
