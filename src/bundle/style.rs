//! A pack's own cards, scoring numbers and scripts: which files are those, and whether they work.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rhai::{AST, Dynamic, Engine, Scope};
use serde_yaml::Value;

use crate::bundle::document::Document;
use crate::bundle::report::Report;
use crate::bundle::schema::pack::{Function, Promise, Restyling};
use crate::bundle::schema::scoring::{self, Scoring};

/// Where a pack keeps templates of its own, for its cards to include.
pub const OWN_PARTS: &str = "templates/parts/";
/// Before a template's name, this means the built-in one.
pub const BUILTIN: &str = "builtin/";

/// A built-in file, by its path.
pub type Base = fn(&str) -> Option<&'static str>;

/// What one pack replaces.
#[derive(Debug)]
pub struct Style {
    pub pack: String,
    /// Templates, scripts and the whole of its scoring numbers, by path.
    pub files: BTreeMap<String, String>,
    pub scoring: Option<Scoring>,
}

impl Style {
    /// `None` if a pack's compiled files replace nothing.
    pub fn of(pack: &str, files: &BTreeMap<String, String>) -> Option<Self> {
        let own = files.iter().filter(|(path, _)| is_style(path));
        let files: BTreeMap<_, _> = own.map(|(path, text)| (path.clone(), text.clone())).collect();
        let numbers = files.iter().find(|(path, _)| is_numbers(path));
        let scoring = numbers.and_then(|(_, json)| serde_json::from_str(json).ok());
        (!files.is_empty()).then(|| Self { pack: pack.to_owned(), files, scoring })
    }
}

fn is_numbers(path: &str) -> bool {
    path.to_lowercase().starts_with(Scoring::PLACE.trim_end_matches("yaml"))
}

pub fn is_style(path: &str) -> bool {
    path.starts_with("templates/") || path.ends_with(".rhai") || is_numbers(path)
}

pub fn restyling(base: Base) -> Option<Restyling> {
    serde_json::from_str(base(Restyling::PLACE)?).ok()
}

/// Whether a pack may have this template or script. If not, says why.
pub fn admits(base: Base, path: &str, report: &mut Report) -> bool {
    let Some(open) = restyling(base) else { return false };
    let scripts =
        open.functions.iter().filter_map(|it| Some(format!("rules/{}", it.name.split_once('#')?.0)));
    let templates = open.cards.keys().chain(&open.parts).map(|name| format!("templates/{name}"));
    if scripts.chain(templates).any(|it| it == path) || (path.starts_with(OWN_PARTS) && path.ends_with(".md"))
    {
        return true;
    }
    let message = match base(path) {
        Some(_) => "no pack may replace this file",
        None => "there is no such card or script to replace",
    };
    let remedy = "remove it; `miyagi pack builtin` lists what a pack may replace, and parts of your own go in `templates/parts/`";
    report.problem("", message, remedy);
    false
}

/// The built-in scoring numbers, with a pack's in place of those that it gives.
pub fn over_builtin(base: Base, mut own: Value, report: &mut Report) -> Option<Value> {
    fn lay(under: &mut Value, over: Value) {
        match (under, over) {
            (Value::Mapping(under), Value::Mapping(over)) => {
                over.into_iter().for_each(|(key, value)| lay(under.entry(key).or_insert(Value::Null), value));
            }
            (under, over) => *under = over,
        }
    }
    let open = restyling(base)?.numbers;
    if let Value::Mapping(sections) = &mut own {
        sections.retain(|key, _| {
            let key = key.as_str().unwrap_or_default();
            let is_open = open.iter().any(|it| it == key);
            let (message, remedy) =
                (format!("a pack cannot set `{key}`"), format!("use only {}", open.join(", ")));
            report.require(is_open, key, &message, &remedy);
            is_open
        });
    }
    let mut whole = serde_yaml::from_str(base(Scoring::PLACE)?).ok()?;
    lay(&mut whole, own);
    Some(whole)
}

static ENGINE: LazyLock<Engine> = LazyLock::new(scoring::engine);

/// Calls a function, and holds its result to what it promises. The error completes "it ...".
pub fn call(
    script: &AST,
    function: &str,
    arguments: (Dynamic, Dynamic),
    promise: &Promise,
) -> Result<Dynamic, String> {
    let facts = arguments.1.clone();
    let result: Dynamic = ENGINE
        .call_fn(&mut Scope::new(), script, function, arguments)
        .map_err(|error| format!("fails: {error}"))?;
    let mut scope = Scope::new();
    scope.push_dynamic("it", result.clone()).push_dynamic("facts", facts);
    match ENGINE.eval_with_scope::<bool>(&mut scope, &promise.holds) {
        Ok(true) => Ok(result),
        _ => Err(format!("gives {}", result.to_string().chars().take(200).collect::<String>())),
    }
}

pub fn defines(script: &AST, function: &str) -> bool {
    script.iter_functions().any(|it| it.name == function && it.params.len() == 2)
}

/// Tries each scoring function, the pack's or else the built-in one, on the pack's numbers.
pub fn try_out(base: Base, files: &BTreeMap<String, String>) -> Vec<Report> {
    let numbers = files.iter().find(|(path, _)| is_numbers(path));
    let is_scored = numbers.is_some() || files.keys().any(|path| path.ends_with(".rhai"));
    let Some(open) = is_scored.then(|| restyling(base)).flatten() else { return Vec::new() };
    let json = numbers.map(|(_, json)| json.as_str()).or(base(Scoring::PLACE)).unwrap_or_default();
    let whole: serde_json::Value = serde_json::from_str(json).unwrap_or_default();
    let trial = |Function { name, numbers: section, tries, gives }: &Function| {
        let ((file, function), promise) = (name.split_once('#')?, open.results.get(gives)?);
        let path = format!("rules/{file}");
        let own = files.get(&path).and_then(|it| ENGINE.compile(it).ok()).filter(|it| defines(it, function));
        let mut report = Report::new(if own.is_some() { &path } else { numbers?.0 });
        let script = own.or_else(|| ENGINE.compile(base(&path)?).ok())?;
        let (facts, trouble) = tries.iter().find_map(|facts| {
            let arguments =
                rhai::serde::to_dynamic(&whole[section]).ok().zip(rhai::serde::to_dynamic(facts).ok());
            Some((facts, call(&script, function, arguments?, promise).err()?))
        })?;
        let source = files.get(&report.file).filter(|_| report.file == path).map_or("", String::as_str);
        let line = source.lines().position(|line| line.contains(&format!("fn {function}")));
        let message = format!("with the numbers of `{section}` and {facts}, `{function}` {trouble}");
        report.problem_on(line.map_or(1, |at| at + 1), message, format!("have it give {}", promise.says));
        Some(report)
    };
    let unused = files.iter().filter(|(path, _)| path.ends_with(".rhai")).filter_map(|(path, source)| {
        let script = ENGINE.compile(source).ok()?;
        let prefix = format!("{}#", path.trim_start_matches("rules/"));
        let mut names: Vec<&str> =
            open.functions.iter().filter_map(|it| it.name.strip_prefix(&prefix)).collect();
        names.dedup();
        let (mut report, remedy) =
            (Report::new(path), format!("define one of {}, with two arguments", names.join(", ")));
        report.require(
            names.iter().any(|name| defines(&script, name)),
            "",
            "the script replaces nothing",
            &remedy,
        );
        Some(report)
    });
    open.functions.iter().filter_map(trial).chain(unused).collect()
}
