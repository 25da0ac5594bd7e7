//! Tries a rule against one failure.

use std::collections::BTreeSet;
use std::sync::Arc;

use minijinja::{Environment, UndefinedBehavior, Value};
use regex::{Captures, Regex};

use crate::bundle::schema::diagnosis::{ErrorRule, ErrorRules};
use crate::bundle::schema::tutoring::Tutoring;
use crate::bundle::{Library, builtin};
use crate::screen::{self, Surroundings};
use crate::teach::diagnose::disk::Disk;
use crate::teach::diagnose::facts::{self, Facts, compiled, find_all};
use crate::teach::diagnose::{Failure, near, prose};

/// Messages tried for each regex, since one mistake can cause several.
const MOST_MATCHES: usize = 6;
const MOST_WORDS: usize = 200;
const FUEL: u64 = 50_000;

pub struct Inquiry<'a> {
    failure: &'a Failure<'a>,
    commands: Vec<Vec<String>>,
    stderr: String,
    both_streams: String,
    facts: Facts,
    disk: Arc<Disk>,
    environment: Environment<'static>,
}

impl<'a> Inquiry<'a> {
    pub fn new(library: &Library, failure: &'a Failure, surroundings: &Surroundings) -> Self {
        let mut commands = screen::commands(failure.command, failure.shell);
        if commands.is_empty() {
            commands.push(failure.command.split_whitespace().map(str::to_owned).collect());
        }
        commands.truncate(MOST_WORDS);
        commands.iter_mut().for_each(|words| words.truncate(MOST_WORDS));
        let stderr = facts::readable(failure.stderr);
        let both_streams = format!("{stderr}\n{}", facts::readable(failure.stdout));
        let mut facts = facts::of(library, failure, &commands, &stderr);
        facts.insert("cwd".to_owned(), surroundings.cwd.to_string_lossy().into());
        let disk = Arc::new(Disk::new(surroundings, &commands));
        let environment = environment(&disk);
        Self { failure, commands, stderr, both_streams, facts, disk, environment }
    }

    /// Whether stderr may be normal output, as `cmp`'s is: it comes from one command and has no error words.
    pub fn is_calm(&self) -> bool {
        let (said, complaints) = (self.stderr.to_lowercase(), &builtin::one::<Tutoring>().complaints);
        self.commands.len() == 1 && !complaints.iter().any(|word| said.contains(word))
    }

    pub fn output(&self) -> &str {
        &self.stderr
    }

    /// Whether an expression is true, given the facts of every rule and some `more`.
    pub fn holds<'n>(&self, expression: &str, more: impl IntoIterator<Item = (&'n str, Value)>) -> bool {
        self.value(expression, &self.with(more)).is_some()
    }

    /// The facts of every rule, and some `more`.
    pub fn with<'n>(&self, more: impl IntoIterator<Item = (&'n str, Value)>) -> Facts {
        let mut facts = self.facts.clone();
        facts.extend(more.into_iter().map(|(name, value)| (name.to_owned(), value)));
        facts
    }

    /// An expression's value, if it is true or non-empty.
    pub fn value(&self, expression: &str, facts: &Facts) -> Option<Value> {
        let compiled = self.environment.compile_expression_owned(expression.to_owned()).ok()?;
        compiled.eval(context(facts)).ok().filter(Value::is_true)
    }

    /// Index keys for the rules to try: programs in the line, programs named in stderr, and general rules.
    pub fn keys(&self) -> Vec<String> {
        let typed = self.commands.iter().filter_map(|words| words.first().cloned());
        let wrapped = self.commands.iter().map(|words| screen::bin(&words.join(" ")));
        let mut keys: Vec<String> = typed
            .chain([screen::bin(self.failure.command)])
            .chain(wrapped)
            .map(|word| facts::program_name(&word))
            .collect();
        for opener in self.stderr.lines().filter_map(|line| line.split_whitespace().next()) {
            keys.extend(opener.strip_suffix(':').map(facts::program_name));
            keys.push(ErrorRules::opener_key(opener));
        }
        keys.push(ErrorRules::ANY.to_owned());
        keys
    }

    /// If the rule matches, the facts that its templates can use.
    pub fn fit(&self, file: &ErrorRules, rule: &ErrorRule) -> Option<Facts> {
        let output = if rule.stdout { &self.both_streams } else { &self.stderr };
        let regexes: Vec<Regex> = file.patterns(rule).filter_map(|pattern| compiled(pattern)).collect();
        if regexes.is_empty() {
            return self.weigh(rule, self.facts.clone());
        }
        regexes.iter().find_map(|regex| {
            let mut matches = regex.captures_iter(output).take(MOST_MATCHES);
            matches.find_map(|groups| self.weigh(rule, self.with_groups(self.facts.clone(), regex, &groups)))
        })
    }

    fn weigh(&self, rule: &ErrorRule, mut facts: Facts) -> Option<Facts> {
        if let Some(pattern) = &rule.typed {
            let regex = compiled(pattern)?;
            facts = self.with_groups(facts, &regex, &regex.captures(self.failure.command.trim())?);
        }
        for (name, source) in &rule.evidence {
            let value = self.value(source, &facts)?;
            facts.insert(name.clone(), value);
        }
        Some(facts)
    }

    fn with_groups(&self, mut facts: Facts, regex: &Regex, groups: &Captures) -> Facts {
        for name in regex.capture_names().flatten() {
            if let Some(group) = groups.name(name) {
                let name = value_name(name);
                let text = if name == "path" { self.disk.narrowed(group.as_str()) } else { group.as_str() };
                facts.insert(name.to_owned(), self.disk.shortened(text).into());
            }
        }
        facts
    }

    /// A rule's text as Markdown, or nothing if its template fails.
    pub fn say(&self, template: &str, facts: &Facts) -> Option<String> {
        let marked = self.environment.render_str(template, context(facts)).ok()?;
        Some(prose::finish(&marked, self.failure.shell))
    }

    /// What a rule's text puts in backticks, as the learner would paste it.
    pub fn lines(&self, template: &str, facts: &Facts) -> Vec<String> {
        let marked = self.environment.render_str(template, context(facts)).unwrap_or_default();
        prose::lines(&marked, self.failure.shell)
    }

    /// The names in a template that are not among the facts and functions that every rule has.
    pub fn unknown_names(&self, template: &str) -> BTreeSet<String> {
        let used = self.environment.template_from_str(template).map(|it| it.undeclared_variables(false));
        let is_known = |name: &String| {
            self.facts.contains_key(name) || self.environment.globals().any(|(global, _)| global == name)
        };
        used.into_iter().flatten().filter(|name| !is_known(name)).collect()
    }

    pub fn say_plainly(&self, template: &str) -> String {
        self.say(template, &self.facts).unwrap_or_default()
    }
}

/// Group names in a regex must be unique, so `path_2` is a second capture for `path`.
pub fn value_name(group: &str) -> &str {
    group.strip_suffix("_2").unwrap_or(group)
}

fn context(facts: &Facts) -> Value {
    Value::from_pairs(facts.iter().map(|(name, value)| (name.clone(), value.clone())))
}

/// `line` with `old`, where it is no part of a longer word, changed to `new`.
fn swap(line: &str, old: &str, new: &str) -> String {
    let stands = |(at, _): &(usize, &str)| {
        !line[..*at].ends_with(char::is_alphanumeric)
            && !line[at + old.len()..].starts_with(char::is_alphanumeric)
    };
    match line.match_indices(old).find(stands) {
        Some((at, _)) => format!("{}{new}{}", &line[..at], &line[at + old.len()..]),
        None => line.to_owned(),
    }
}

fn parent(path: &str) -> String {
    let parent = std::path::Path::new(path).parent().and_then(|parent| parent.to_str());
    parent.filter(|parent| !parent.is_empty()).unwrap_or(".").to_owned()
}

/// The functions that a rule may call. None of them runs or writes anything.
fn environment(disk: &Arc<Disk>) -> Environment<'static> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    environment.set_fuel(Some(FUEL));
    environment.set_formatter(|output, _, value| Ok(output.write_str(&prose::mark(value))?));
    environment.add_function("find_all", find_all);
    environment.add_function("parent", parent);
    environment.add_function("swap", swap);
    environment.add_function("closest", |word: &str, among: Vec<String>| near::closest(word, among));
    environment.add_function("is_taught", |word: &str| facts::taught().any(|name| name == word));
    macro_rules! offer {
        ($($name:ident),+) => {$(
            let shared = Arc::clone(disk);
            environment.add_function(stringify!($name), move |word: &str| shared.$name(word));
        )+};
    }
    offer!(exists, is_dir, is_file, is_runnable, mode, link_target, entries, text_of, shebang, has_crlf);
    offer!(is_denied, missing_parent, variable, on_path, near_program);
    offer!(other_case, near_path, with_extension, spaced, above, below, upwards, program_of, named);
    environment
}
