//! Fetches pages of the installed manual through the system's `man`. The program itself is never run.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::process::Command;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::bundle::schema::diagnosis::syntax::ManualLayout;
use crate::sys::process;
use crate::teach::explain::page::Page;

/// For all the pages of one line together.
const PATIENCE: Duration = Duration::from_secs(4);
const MOST_PAGES: usize = 24;
const LONGEST_NAME: usize = 64;
/// Plain English text, with a paragraph on one line.
const SETTINGS: [(&str, &str); 4] =
    [("LC_ALL", "C"), ("MANWIDTH", "2000"), ("MANPAGER", "cat"), ("PAGER", "cat")];

/// The manual, for as long as one line is being explained.
pub struct Manual {
    deadline: Instant,
    texts: RefCell<BTreeMap<String, Option<Rc<str>>>>,
    pages: RefCell<BTreeMap<String, Option<Rc<Page>>>>,
}

impl Manual {
    pub fn installed() -> Self {
        Self { deadline: Instant::now() + PATIENCE, texts: RefCell::default(), pages: RefCell::default() }
    }

    /// `command` is a program and any subcommands, with spaces between.
    pub fn page(&self, command: &str, layout: &ManualLayout) -> Option<Rc<Page>> {
        let read = || match layout.builtins.iter().any(|builtin| builtin == command) {
            true => Page::of_builtin(&self.text(&layout.builtins_page, layout)?, command, layout),
            false => Page::of(&self.text(&command.replace(' ', "-"), layout)?, command, layout),
        };
        self.pages.borrow_mut().entry(command.to_owned()).or_insert_with(|| read().map(Rc::new)).clone()
    }

    fn text(&self, name: &str, layout: &ManualLayout) -> Option<Rc<str>> {
        let mut texts = self.texts.borrow_mut();
        if !texts.contains_key(name) && texts.len() < MOST_PAGES && is_page_name(name) {
            texts.insert(name.to_owned(), self.format(name, layout).map(Rc::from));
        }
        texts.get(name)?.clone()
    }

    /// `man` gets miyagi's own search paths and nothing else: no `MANOPT`, no pager, nothing from the learner's
    /// shell, and no folder that depends on where the user stands.
    fn format(&self, name: &str, layout: &ManualLayout) -> Option<String> {
        let path = absolute("PATH", false).filter(|_| Instant::now() < self.deadline)?;
        let mut man = Command::new(which::which_in("man", Some(&path), "/").ok()?);
        man.env_clear().envs(SETTINGS).env("PATH", path).env("MANSECT", layout.sections.join(":"));
        man.envs(absolute("MANPATH", true).map(|folders| ("MANPATH", folders)));
        process::output(man.current_dir("/").arg(name), self.deadline)
    }
}

/// The absolute folders of a search path. In `MANPATH` an empty entry stands for the system's own.
fn absolute(variable: &str, keeps_empty: bool) -> Option<OsString> {
    let value = env::var_os(variable)?;
    let folders = env::split_paths(&value);
    env::join_paths(folders.filter(|it| it.is_absolute() || (keeps_empty && it.as_os_str().is_empty()))).ok()
}

/// What `man` can take for neither an option nor a path.
fn is_page_name(name: &str) -> bool {
    name.len() <= LONGEST_NAME
        && name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.+-".contains(c))
}
