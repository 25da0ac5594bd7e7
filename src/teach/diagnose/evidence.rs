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
use crate::teach::diagnose::facts::{self, Facts, compiled};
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
    pub fn holds(&self, expression: &str, more: &[(&str, &str)]) -> bool {
        let mut facts = self.facts.clone();
        facts.extend(more.iter().map(|(name, value)| ((*name).to_owned(), Value::from(*value))));
        let compiled = self.environment.compile_expression_owned(expression.to_owned());
        compiled.and_then(|compiled| compiled.eval(context(&facts))).is_ok_and(|value| value.is_true())
    }

    /// Index keys for the rules to try: programs in the line, programs named in stderr, and general rules.
    pub fn keys(&self) -> Vec<String> {
        let typed = self.commands.iter().filter_map(|words| words.first().cloned());
        let wrapped = screen::bin(self.failure.command);
        let mut keys: Vec<String> = typed.chain([wrapped]).map(|word| facts::program_name(&word)).collect();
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
            let value = self.environment.compile_expression_owned(source.clone()).ok()?.eval(context(&facts));
            facts.insert(name.clone(), value.ok().filter(Value::is_true)?);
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

/// The first group of every match, or the whole match where the regex has no group.
fn find_all(text: &str, pattern: &str) -> Vec<String> {
    let Some(regex) = compiled(pattern) else {
        return Vec::new();
    };
    let groups = regex.captures_iter(text).filter_map(|groups| groups.get(1).or(groups.get(0)));
    groups.take(MOST_WORDS).map(|group| group.as_str().to_owned()).collect()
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
    offer!(other_case, near_path, with_extension, spaced, above, below);
    environment
}
