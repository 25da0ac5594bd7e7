//! Reads one command's words as its program would, by the flag tables of the lessons.

use crate::bundle::schema::common::Shell;
use crate::bundle::schema::diagnosis::syntax::{Manner, Slots, Syntax};
use crate::bundle::schema::lesson::{Flag, FlagStyle, Lesson};
use crate::bundle::{Library, Loaded, builtin};

/// A word, or a flag or value cut from one.
#[derive(Clone, Debug)]
pub struct Token {
    /// Which word it comes from.
    pub word: usize,
    pub text: String,
    pub role: Role,
    /// The command so far, as a lesson would name it.
    pub owner: String,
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
    /// The line ended where a flag's value should be.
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

pub fn syntax() -> &'static Syntax {
    builtin::one()
}

/// `words` are unquoted. A wrapped command's tokens follow its wrapper's.
pub fn read(library: &Library, words: &[String], shell: Shell) -> Vec<Token> {
    let mut reader = Reader { library, words, shell, at: 0, tokens: Vec::new() };
    reader.command(words.len(), 0);
    reader.tokens
}

/// The deepest nesting of wrappers such as `sudo`. Beyond it, words are plain arguments.
const DEEPEST: usize = 16;

pub(super) struct Reader<'a> {
    library: &'a Library,
    pub words: &'a [String],
    pub shell: Shell,
    pub at: usize,
    pub tokens: Vec<Token>,
}

/// What is known of the command being read.
#[derive(Default)]
pub(super) struct Scope {
    pub name: String,
    /// The lessons whose flags apply, the most particular last.
    pub lessons: Vec<Loaded<Lesson>>,
    /// How many of the first `lessons` now supply only the flags that they allow `after` a subcommand.
    pub spent: usize,
    pub manner: Manner,
    /// Subcommands typed that have no lesson of their own.
    pub subcommands: Vec<String>,
    pub arguments: usize,
    pub flags_ended: bool,
    /// A flag has said that the remaining words are neither its own arguments nor a command.
    pub passes_on: bool,
    pub end: usize,
}

impl Scope {
    pub fn style(&self) -> FlagStyle {
        self.lessons.last().map_or(FlagStyle::Bundled, |lesson| lesson.flag_style)
    }

    fn enter(&mut self, name: String, lesson: Option<Loaded<Lesson>>) {
        if self.manner.own_flags_first {
            self.spent = self.lessons.len();
        }
        self.name = lesson.as_ref().map_or(name, |lesson| lesson.command.clone());
        let Manner { runs_at, word_flags, .. } = std::mem::take(&mut self.manner);
        let inherited = Manner { runs_at, word_flags, ..Manner::default() };
        self.manner = syntax().manners.get(&self.name).cloned().unwrap_or(inherited);
        self.lessons.extend(lesson);
    }
}

impl Reader<'_> {
    pub fn push(&mut self, scope: &Scope, text: &str, role: Role) {
        self.tokens.push(Token { word: self.at, text: text.to_owned(), role, owner: scope.name.clone() });
    }

    /// Takes the current word whole.
    fn take(&mut self, scope: &Scope, role: Role) {
        let words = self.words;
        self.push(scope, words.get(self.at).map_or("", String::as_str), role);
        self.at += 1;
    }

    /// A POSIX shell would not find `LS`, and has its own meaning for PowerShell's short names.
    fn lesson(&self, name: &str) -> Option<Loaded<Lesson>> {
        let lesson = self.library.lesson(name)?;
        let is_spelt = std::iter::once(&lesson.command).chain(&lesson.aliases).any(|known| known == name);
        let fits = match lesson.shell {
            _ if self.shell == Shell::Powershell => true,
            Shell::Powershell => lesson.command.eq_ignore_ascii_case(name),
            Shell::Posix => is_spelt,
        };
        fits.then_some(lesson)
    }

    fn command(&mut self, end: usize, depth: usize) {
        let words = self.words;
        let Some(word) = words.get(self.at).filter(|_| self.at < end) else {
            return;
        };
        let mut scope = Scope { end, ..Scope::default() };
        let name = self.program_name(word);
        let lesson = self.lesson(&name);
        let summary = lesson.as_ref().map(|lesson| lesson.summary.clone());
        scope.enter(name, lesson);
        let (summary, program) = (summary.or(scope.manner.summary.clone()), self.tokens.len());
        self.take(&scope, Role::Program { summary, runs_another: false });
        while let Some(word) = words.get(self.at).filter(|_| self.at < end) {
            if depth >= DEEPEST {
                self.argument(&mut scope);
            } else if self.word(&mut scope, word) {
                let role = self.tokens.get_mut(program).map(|token| &mut token.role);
                if let Some(Role::Program { runs_another, .. }) = role {
                    *runs_another = scope.manner.runs_after.is_some() && !scope.name.contains(' ');
                }
                self.inner_command(&scope, depth);
            }
        }
    }

    fn program_name(&self, word: &str) -> String {
        let alias = syntax().powershell_aliases.get(&word.to_lowercase());
        if let Some(command) = alias.filter(|_| self.shell == Shell::Powershell) {
            return command.clone();
        }
        // `./test` is the learner's own script, while `/usr/bin/test` is the program that we teach.
        let installed = word.rsplit_once(['/', '\\']).filter(|(folder, _)| folder.ends_with("bin"));
        let name = installed.map_or(word, |(_, name)| name);
        name.strip_suffix(".exe").unwrap_or(name).to_owned()
    }

    fn inner_command(&mut self, scope: &Scope, depth: usize) {
        let closes =
            |at: &usize| self.words.get(*at).is_some_and(|word| scope.manner.runs_until.contains(word));
        let closer = (self.at..scope.end).find(closes);
        self.command(closer.unwrap_or(scope.end), depth + 1);
        if closer.is_some() {
            self.take(scope, Role::Closer);
        }
    }

    /// Reads the next word, and says whether another command starts now.
    fn word(&mut self, scope: &mut Scope, word: &str) -> bool {
        let is_last = self.at + 1 == scope.end;
        if scope.manner.runs_at.iter().any(|flag| flag == word) {
            let role = if word == "--" { Role::EndOfFlags } else { Role::Flag(self.known(scope, word)) };
            self.take(scope, role);
            return true;
        }
        if self.subcommand(scope, word) {
            return false;
        }
        if is_last && scope.manner.closer.as_deref() == Some(word) {
            self.take(scope, Role::Closer);
        } else if word == "--" && !scope.flags_ended {
            scope.flags_ended = true;
            self.take(scope, Role::EndOfFlags);
        } else if !scope.flags_ended && self.flags(scope, word) {
            scope.passes_on = scope.manner.flags_end_at.iter().any(|flag| flag == word);
            scope.flags_ended = scope.passes_on;
        } else if scope.manner.assigns && word.split_once('=').is_some_and(|(name, _)| is_name(name)) {
            self.take(scope, Role::Assignment);
        } else if scope.manner.runs_after == Some(scope.arguments) && !scope.passes_on {
            return true;
        } else {
            self.argument(scope);
        }
        false
    }

    fn subcommand(&mut self, scope: &mut Scope, word: &str) -> bool {
        if scope.arguments > 0 || scope.flags_ended {
            return false;
        }
        let one = format!("{} {word}", scope.name);
        let next = self.words.get(self.at + 1).filter(|_| self.at + 1 < scope.end);
        let two = next.and_then(|next| self.lesson(&format!("{one} {next}")));
        if two.is_some() {
            let role = if word.starts_with('-') {
                Role::Flag(self.known(scope, word))
            } else {
                Role::Subcommand { summary: None }
            };
            self.take(scope, role);
        }
        let lesson = two.or_else(|| self.lesson(&one));
        let listed = scope.lessons.last().and_then(|lesson| {
            let nested = format!("{} {word}", scope.subcommands.join(" "));
            lesson.subcommands.get(nested.trim_start()).cloned()
        });
        let is_due = scope.manner.own_flags_first && !word.starts_with('-') && !self.follows_unknown_flag();
        if lesson.is_none() && listed.is_none() && !is_due {
            return false;
        }
        let summary = lesson.as_ref().map(|lesson| lesson.summary.clone()).or(listed);
        self.take(scope, Role::Subcommand { summary });
        if lesson.is_none() {
            scope.subcommands.push(word.to_owned());
        }
        scope.enter(one, lesson);
        true
    }

    fn follows_unknown_flag(&self) -> bool {
        matches!(self.tokens.last(), Some(Token { role: Role::Flag(None), .. }))
    }

    fn argument(&mut self, scope: &mut Scope) {
        // A lesson's operands describe its own arguments, not those of a subcommand that it only lists.
        let lesson = scope.lessons.last().filter(|lesson| lesson.command == scope.name);
        let operands = lesson.map_or(&scope.manner.operands, |lesson| &lesson.operands);
        let after_unknown_flag = self.follows_unknown_flag();

        let means = operands.get(scope.arguments).or(operands.last()).filter(|_| !scope.passes_on).cloned();
        self.take(scope, Role::Argument { means, after_unknown_flag });
        scope.arguments += 1;
        scope.flags_ended |= scope.manner.flags_end_after == Some(scope.arguments);
    }
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}
