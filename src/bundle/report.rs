//! Collects one file's mistakes, and the names that it defines and uses.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use serde::Serialize;

use crate::bundle::templates::{self, Use};

/// A mistake in a content file, for its author.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Problem {
    pub file: String,
    pub line: usize,
    pub message: String,
    pub remedy: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}. Fix: {}.", self.file, self.line, self.message, self.remedy)
    }
}

/// A name in a namespace (`lesson`, `question`, ...), and where it was written.
#[derive(Debug)]
pub struct Name {
    pub space: &'static str,
    pub id: String,
    pub file: String,
    pub line: usize,
}

/// The namespace of passages that must be unique across all content.
pub const PROSE: &str = "text";
/// The skills that have a drill. Several drills may each define one.
pub const DRILLED: &str = "drill of the skill";
/// The names that cards read from their views. Many cards may each define one.
pub const VALUE: &str = "value of a card";
pub const FAULT: &str = "error message";
pub const FUNCTION: &str = "script function";
pub const TEMPLATE: &str = "template";

/// Every `at` is a dotted path into the YAML, such as `steps.3.command`.
#[derive(Debug, Default)]
pub struct Report {
    pub file: String,
    /// The file is a pack's, and not built in.
    pub in_pack: bool,
    pub lines: HashMap<String, usize>,
    pub problems: Vec<Problem>,
    pub defined: Vec<Name>,
    pub used: Vec<Name>,
}

impl Report {
    pub fn new(file: &str) -> Self {
        Self { file: file.to_owned(), ..Self::default() }
    }

    /// The line of `at`, or of its nearest ancestor that the file has.
    pub fn line(&self, mut at: &str) -> usize {
        loop {
            if let Some(line) = self.lines.get(at) {
                return *line;
            }
            match at.rsplit_once('.') {
                Some((parent, _)) => at = parent,
                None => return 1,
            }
        }
    }

    pub fn problem(&mut self, at: &str, message: impl Into<String>, remedy: impl Into<String>) {
        self.problem_on(self.line(at), message, remedy);
    }

    pub fn problem_on(&mut self, line: usize, message: impl Into<String>, remedy: impl Into<String>) {
        let file = self.file.clone();
        self.problems.push(Problem { file, line, message: message.into(), remedy: remedy.into() });
    }

    /// Reports a problem unless `holds`.
    pub fn require(&mut self, holds: bool, at: &str, message: &str, remedy: &str) {
        if !holds {
            self.problem(at, message, remedy);
        }
    }

    pub fn filled(&mut self, at: &str, text: &str) {
        if text.trim().is_empty() {
            self.problem(at, format!("`{at}` is blank"), "write it");
        }
    }

    fn name(&self, at: &str, space: &'static str, id: &str) -> Name {
        Name { space, id: id.to_owned(), file: self.file.clone(), line: self.line(at) }
    }

    /// Claims an id, which no other place may claim.
    pub fn defines(&mut self, at: &str, space: &'static str, id: &str) {
        self.filled(at, id);
        self.defined.push(self.name(at, space, id));
    }

    /// Uses an id, which some file must define.
    pub fn refers(&mut self, at: &str, space: &'static str, id: &str) {
        self.used.push(self.name(at, space, id));
    }

    /// Registers a passage as unique, so that copied boilerplate is reported.
    pub fn own_words(&mut self, at: &str, text: &str) {
        let words: Vec<&str> = text.split_whitespace().collect();
        self.defines(at, PROSE, &words.join(" ").to_lowercase());
    }

    pub fn regex(&mut self, at: &str, pattern: &str) -> Option<regex::Regex> {
        let report = |error: regex::Error| {
            let text = error.to_string();
            let cause = text.lines().last().unwrap_or_default().trim_start_matches("error: ");
            let remedy = "correct it; the syntax is Rust's `regex`, with no look-around or back-references";
            self.problem(at, format!("the regex does not compile: {cause}"), remedy);
        };
        regex::Regex::new(pattern).map_err(report).ok()
    }

    /// Checks a template that may use only minijinja's built-in filters.
    pub fn template(&mut self, at: &str, source: &str) {
        self.template_with(at, source, "");
    }

    pub fn template_with(&mut self, at: &str, source: &str, filters: &str) {
        static PLAIN: LazyLock<minijinja::Environment> = LazyLock::new(minijinja::Environment::new);
        if let Err(error) = PLAIN.template_from_str(source) {
            let line = self.line(at) + error.line().unwrap_or(1).saturating_sub(1);
            let cause = error.detail().unwrap_or("syntax error");
            let message = format!("the template does not compile: {cause}");
            return self.problem_on(line, message, "correct the minijinja syntax");
        }
        let (mut line, mut counted) = (self.line(at), 0);
        for (kind, name, offset) in templates::uses(source) {
            line += source[std::mem::replace(&mut counted, offset)..offset].matches('\n').count();
            match kind {
                Use::Template => self
                    .used
                    .push(Name { line, ..self.name(at, TEMPLATE, name.trim_start_matches("builtin/")) }),
                _ if templates::has(&PLAIN, kind, name) => {}
                Use::Test => {
                    self.problem_on(line, format!("there is no test `{name}`"), "use one of minijinja's")
                }
                Use::Filter if filters.split(' ').any(|own| own == name) => {}
                Use::Filter => {
                    let own =
                        if filters.is_empty() { String::new() } else { format!(", or one of: {filters}") };
                    self.problem_on(
                        line,
                        format!("there is no filter `{name}`"),
                        format!("use one of minijinja's{own}"),
                    );
                }
            }
        }
    }

    /// A pack's card may read the values that built-in cards read, and those that it makes.
    pub fn card_values(&mut self, source: &str) {
        let (mut line, mut counted) = (1, 0);
        for (name, is_made, offset) in templates::values(source) {
            line += source[std::mem::replace(&mut counted, offset)..offset].matches('\n').count();
            let name = Name { line, ..self.name("", VALUE, name) };
            if is_made || !self.in_pack { self.defined.push(name) } else { self.used.push(name) }
        }
    }

    /// A script file. Rust calls each of its functions with two arguments.
    pub fn script(&mut self, source: &str) {
        let mut engine = rhai::Engine::new_raw();
        // rhai's default depths differ between debug and release builds.
        engine.set_max_expr_depths(SCRIPT_DEPTH, SCRIPT_DEPTH).set_strict_variables(true);
        match engine.compile(source) {
            Ok(script) => {
                for function in script.iter_functions().filter(|function| function.params.len() == 2) {
                    let id = format!("{}#{}", self.file.trim_start_matches("rules/"), function.name);
                    self.defines("", FUNCTION, &id);
                }
            }
            Err(error) => {
                let message = format!("the script does not compile: {}", error.err_type());
                self.problem_on(error.position().line().unwrap_or(1), message, "correct the rhai");
            }
        }
    }
}

/// How deeply a rhai expression may nest.
pub const SCRIPT_DEPTH: usize = 48;
