//! The formats of the command screen: danger rules, the probe allow-list and secrets.

mod pattern;
mod programs;
mod rules;
mod secrets;
mod writes;

pub use pattern::{Condition, Names, Pattern, Step, Test};
pub use programs::*;
pub use rules::*;
pub use secrets::*;
pub use writes::*;

use crate::bundle::document::Kind;
use crate::bundle::schema::common::named;

pub fn kinds() -> Vec<Kind> {
    vec![
        Kind::of::<Dangers>(),
        Kind::of::<ReadOnly>(),
        Kind::of::<Programs>(),
        Kind::of::<Places>(),
        Kind::of::<Writes>(),
        Kind::of::<Secrets>(),
    ]
}

named! {
    /// What may happen to a line, from the least severe to the most.
    Verdict {
        Safe = "safe",
        Interactive = "interactive",
        Opaque = "opaque",
        Destructive = "destructive",
        Catastrophic = "catastrophic",
    }
}

named! {
    /// What a dry run looks at to show the loss.
    Loses {
        /// The files and folders that the operands name.
        Files = "files",
        /// Edits to tracked files, staged or not.
        Uncommitted = "uncommitted",
        /// Edits to tracked files that are not staged.
        Unstaged = "unstaged",
        /// Files that git neither tracks nor ignores.
        Untracked = "untracked",
        /// The same, but not those in folders that are themselves untracked.
        Loose = "loose",
        /// Files that git ignores.
        Ignored = "ignored",
        /// Every stash.
        Stashes = "stashes",
    }
}
