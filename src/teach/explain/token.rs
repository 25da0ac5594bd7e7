//! What each word of a command turned out to be.

use crate::bundle::schema::diagnosis::syntax::Slots;
use crate::bundle::schema::lesson::Flag;

/// A word, or a flag or value cut from one.
#[derive(Clone, Debug)]
pub struct Token {
    /// Which word it comes from.
    pub word: usize,
    pub text: String,
    pub role: Role,
    /// The command so far, as a lesson would name it.
    pub owner: String,
    /// The index of its program's token.
    pub program: usize,
    pub origin: Origin,
}

/// Where the words for a token come from.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    pub lesson: Option<String>,
    /// A page, such as `ls(1)`.
    pub manual: Option<String>,
    /// For a program, the flags that its name stands for, as `egrep` does for `-E`.
    pub implied: &'static [String],
    /// For a program that another runs, the index of that one's token.
    pub runner: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum Role {
    Program {
        summary: Option<String>,
        runs_another: bool,
    },
    Subcommand {
        summary: Option<String>,
    },
    Flag(Option<Flag>),
    Value {
        flag: String,
        placeholder: Option<String>,
    },
    /// The line ended where a flag's value should be, or with no placeholder, the end of its command.
    MissingValue {
        placeholder: String,
    },
    EndOfFlags,
    Assignment,
    Argument {
        means: Option<String>,
        after_unknown_flag: bool,
    },
    Closer,
}

impl Token {
    /// Whether the token is in one of the positions that `slots` lists. `is_later`: an argument preceded it.
    pub fn fills(&self, slots: &Slots, is_later: bool) -> bool {
        match &self.role {
            Role::Value { placeholder: Some(placeholder), .. } => slots.values.contains(placeholder),
            Role::Argument { after_unknown_flag: false, .. } => {
                slots.arguments.contains(&self.owner)
                    || (is_later && slots.later_arguments.contains(&self.owner))
            }
            _ => false,
        }
    }
}
