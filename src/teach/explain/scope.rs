//! What is known of a command while its words are read.

use std::rc::Rc;

use crate::bundle::schema::diagnosis::glossary::Entry;
use crate::bundle::schema::diagnosis::syntax::{Manner, Syntax};
use crate::bundle::schema::lesson::{FlagStyle, Lesson};
use crate::bundle::{Loaded, builtin};
use crate::teach::explain::page::Page;

#[derive(Default)]
pub(super) struct Scope {
    pub name: String,
    /// The lessons whose flags apply, the most particular last.
    pub lessons: Vec<Loaded<Lesson>>,
    /// How many of the first `lessons` now supply only the flags that they allow `after` a subcommand.
    pub spent: usize,
    /// The glossary's entries whose flags apply, the most particular last.
    pub entries: Vec<&'static Entry>,
    /// The program and its subcommands as they were typed, which is how the manual names its pages.
    pub typed: Vec<String>,
    /// The manual's page, while a word is being read by it.
    pub page: Option<Rc<Page>>,
    pub program: usize,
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
        let own = self.lessons.last().map(|lesson| lesson.flag_style);
        own.or(self.entries.last().map(|entry| entry.flag_style)).unwrap_or_default()
    }

    pub fn enter(
        &mut self,
        name: String,
        lesson: Option<Loaded<Lesson>>,
        entry: impl Fn(&str) -> Option<&'static Entry>,
    ) {
        if self.manner.own_flags_first {
            self.spent = self.lessons.len();
            self.entries.clear();
            self.typed = vec![self.typed.join(" ")];
        }
        self.name = lesson.as_ref().map_or(name, |lesson| lesson.command.clone());
        let Manner { runs_at, word_flags, .. } = std::mem::take(&mut self.manner);
        let inherited = Manner { runs_at, word_flags, ..Manner::default() };
        self.manner = builtin::one::<Syntax>().manners.get(&self.name).cloned().unwrap_or(inherited);
        self.lessons.extend(lesson);
        self.entries.extend(entry(&self.name));
    }
}
