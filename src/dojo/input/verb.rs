//! What the learner says to the dojo, as opposed to the shell.

use crate::bundle::schema::common::{Named, named};

named! {
    Verb {
        Hint = "hint",
        Explain = "explain",
        Lesson = "lesson",
        Why = "why",
        Quiz = "quiz",
        Review = "review",
        Answer = "answer",
        Step = "step",
        Steps = "steps",
        Skip = "skip",
        Undo = "undo",
        Tree = "tree",
        Graph = "graph",
        Reset = "reset",
        Tracks = "tracks",
        Project = "project",
        Stats = "stats",
        Help = "help",
        Quit = "quit",
    }
}

impl Verb {
    /// The verb of a line that starts with a colon and a letter, and the rest of the line. For an
    /// unknown verb it gives the nearest, if one is near. `: > file` is the shell's.
    pub fn read(line: &str) -> Option<(Result<Self, Option<Self>>, &str)> {
        let line = line.trim().strip_prefix(':').filter(|rest| rest.starts_with(char::is_alphabetic))?;
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let word = word.to_lowercase();
        let verb = match word.as_str() {
            "q" | "exit" => Some(Self::Quit),
            "h" => Some(Self::Help),
            "next" => Some(Self::Skip),
            "track" => Some(Self::Tracks),
            name => Self::parse(name),
        };
        let distance = |verb: &Self| strsim::damerau_levenshtein(verb.name(), &word);
        let nearest = || Self::ALL.iter().copied().min_by_key(distance).filter(|verb| distance(verb) <= 2);
        Some((verb.ok_or_else(nearest), rest.trim()))
    }

    /// The words that a newcomer tries without the colon, and that would do no good in a shell of their own.
    pub fn of_bare(line: &str) -> Option<Self> {
        match line.trim() {
            "quit" => Some(Self::Quit),
            "help" | "?" => Some(Self::Help),
            _ => None,
        }
    }
}
