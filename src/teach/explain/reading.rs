//! Reads one command's words as its program would, by the flag tables of the lessons and any other `Sources`.

use std::rc::Rc;

use crate::bundle::schema::common::Shell;
use crate::bundle::schema::diagnosis::glossary::Entry;
use crate::bundle::schema::diagnosis::syntax::Syntax;
use crate::bundle::schema::lesson::Lesson;
use crate::bundle::{Library, Loaded, builtin};
use crate::teach::explain::glossary;
use crate::teach::explain::manual::Manual;
use crate::teach::explain::page::Page;
use crate::teach::explain::scope::Scope;
pub use crate::teach::explain::token::{Origin, Role, Token};

/// What is consulted beside the lessons.
#[derive(Clone, Copy, Default)]
pub struct Sources<'a> {
    pub glossary: bool,
    /// The grammars of the small languages.
    pub languages: bool,
    pub manual: Option<&'a Manual>,
}

impl Sources<'_> {
    /// All of our own content.
    pub const OWN: Self = Self { glossary: true, languages: true, manual: None };
}

pub fn syntax() -> &'static Syntax {
    builtin::one()
}

/// `words` are unquoted. A wrapped command's tokens follow its wrapper's.
pub fn read(library: &Library, words: &[String], shell: Shell) -> Vec<Token> {
    read_from(Sources::default(), library, words, shell)
}

pub(super) fn read_from(sources: Sources, library: &Library, words: &[String], shell: Shell) -> Vec<Token> {
    let mut reader = Reader { library, sources, words, shell, at: 0, tokens: Vec::new() };
    reader.command(words.len(), 0, None);
    reader.tokens
}

/// The deepest nesting of wrappers such as `sudo`. Beyond it, words are plain arguments.
const DEEPEST: usize = 16;
/// As in `gh pr list`.
const DEEPEST_PAGE: usize = 3;

pub(super) struct Reader<'a> {
    library: &'a Library,
    sources: Sources<'a>,
    pub words: &'a [String],
    pub shell: Shell,
    pub at: usize,
    pub tokens: Vec<Token>,
}

impl Reader<'_> {
    pub fn push(&mut self, scope: &Scope, text: &str, role: Role) {
        let (text, owner, program) = (text.to_owned(), scope.name.clone(), scope.program);
        self.tokens.push(Token { word: self.at, text, role, owner, program, origin: Origin::default() });
    }

    /// Says where the words for the last token come from.
    pub fn credit(&mut self, origin: Origin) {
        if let Some(token) = self.tokens.last_mut() {
            token.origin = origin;
        }
    }

    /// PowerShell has commands of its own under many of these names, so there only a lesson leads to an entry.
    fn entry(&self, name: &str) -> Option<&'static Entry> {
        let applies = self.sources.glossary && (self.shell == Shell::Posix || self.lesson(name).is_some());
        applies.then(|| glossary::entry(name))?
    }

    /// The installed page on a command, such as `git shortlog`.
    fn page(&self, command: &str) -> Option<Rc<Page>> {
        self.sources.manual.filter(|_| self.shell == Shell::Posix)?.page(command, &syntax().manual)
    }

    /// The most particular page whose flags apply.
    pub fn page_of(&self, scope: &Scope) -> Option<Rc<Page>> {
        let page = (1..=scope.typed.len()).rev().find_map(|n| self.page(&scope.typed[..n].join(" ")))?;
        let is_passed_on = page.passes_on && scope.arguments > 0 && scope.lessons.is_empty();
        (!is_passed_on).then_some(page)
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

    fn command(&mut self, end: usize, depth: usize, runner: Option<usize>) {
        let words = self.words;
        let Some(word) = words.get(self.at).filter(|_| self.at < end) else {
            return;
        };
        let (typed, program) = (self.program_name(word), self.tokens.len());
        let mut scope = Scope { end, program, typed: vec![typed.clone()], ..Scope::default() };
        let (own, entry) = (self.lesson(&typed), self.entry(&typed));
        let summary =
            own.as_ref().map(|lesson| lesson.summary.clone()).or(entry.and_then(|it| it.summary.clone()));
        let name =
            entry.and_then(|entry| entry.like.clone()).filter(|_| own.is_none()).unwrap_or(typed.clone());
        let lesson = own.or_else(|| self.lesson(&name));
        let taught = lesson.as_ref().map(|lesson| lesson.command.clone());
        scope.enter(name, lesson, |name| self.entry(name));
        let summary = summary.or(scope.manner.summary.clone());
        let page = if summary.is_none() { self.page(&typed) } else { None };
        let summary = summary.or(page.as_ref().map(|page| page.summary.clone()));
        self.take(&scope, Role::Program { summary, runs_another: false });
        let implied = entry.map_or(&[][..], |entry| &entry.implies);
        self.credit(Origin { lesson: taught, manual: page.map(|page| page.title.clone()), implied, runner });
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
        let ends = |closer: &str, at: usize| {
            closer.rsplit(' ').zip(self.words[..=at].iter().rev()).all(|(a, b)| a == b)
        };
        let closes = |at: &usize| scope.manner.runs_until.iter().any(|closer| ends(closer, *at));
        let opener = self.tokens.last().map(|token| token.text.clone()).unwrap_or_default();
        let closer = (self.at..scope.end).find(closes);
        self.command(closer.unwrap_or(scope.end), depth + 1, Some(scope.program));
        if closer.is_some() {
            self.take(scope, Role::Closer);
        } else if self.sources.glossary && !scope.manner.runs_until.is_empty() {
            self.at -= 1;
            self.push(scope, &opener, Role::MissingValue { placeholder: String::new() });
            self.at += 1;
        }
    }

    /// Reads the next word, and says whether another command starts now.
    fn word(&mut self, scope: &mut Scope, word: &str) -> bool {
        let (is_last, first) = (self.at + 1 == scope.end, self.tokens.len());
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
            let ends = |token: &Token| {
                matches!(token.role, Role::Flag(_)) && scope.manner.flags_end_at.contains(&token.text)
            };
            scope.passes_on = self.tokens[first..].iter().any(ends);
            scope.flags_ended = scope.passes_on;
        } else if scope.manner.assigns && word.split_once('=').is_some_and(|(name, _)| is_name(name)) {
            self.take(scope, Role::Assignment);
        } else if scope.manner.runs_after == Some(scope.arguments) && !scope.passes_on {
            // Such words are joined and parsed again, so they are not the ones that the command gets.
            let is_line =
                self.words[self.at..scope.end].iter().any(|word| word.contains([' ', '\t', '\n', ';', '|']));
            if !(is_line && scope.entries.iter().any(|entry| entry.runs_text)) {
                return true;
            }
            self.argument(scope);
            scope.flags_ended = true;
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
        let in_glossary = || {
            let own = self.entry(&one).and_then(|entry| entry.summary.clone());
            own.or_else(|| self.entry(&scope.name)?.subcommands.get(word).cloned())
        };
        let summary = lesson.as_ref().map(|lesson| lesson.summary.clone()).or(listed).or_else(in_glossary);
        let may_be = !word.starts_with('-') && !self.follows_unknown_flag();
        let is_due = may_be
            && (scope.manner.own_flags_first
                || self.entry(&scope.name).is_some_and(|it| !it.subcommands.is_empty()));
        let is_foreign =
            scope.lessons.is_empty() && scope.entries.is_empty() && scope.manner.summary.is_none();
        let has_pages =
            is_due || is_foreign || scope.lessons.last().is_some_and(|it| !it.subcommands.is_empty());
        let page = match summary {
            None if may_be && has_pages && scope.typed.len() < DEEPEST_PAGE => {
                self.page(&format!("{} {word}", scope.typed.join(" ")))
            }
            _ => None,
        };
        let summary = summary.or(page.as_ref().map(|page| page.summary.clone()));
        if summary.is_none() && !is_due {
            return false;
        }
        self.take(scope, Role::Subcommand { summary });
        let taught = lesson.as_ref().map(|lesson| lesson.command.clone());
        self.credit(Origin {
            lesson: taught,
            manual: page.map(|page| page.title.clone()),
            ..Origin::default()
        });
        scope.typed.push(word.to_owned());
        if lesson.is_none() {
            scope.subcommands.push(word.to_owned());
        }
        scope.enter(one, lesson, |name| self.entry(name));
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
