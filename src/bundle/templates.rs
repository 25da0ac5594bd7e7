//! Finds the filters, tests and templates that a template names, which minijinja checks only at run time.

use std::sync::LazyLock;

use regex::Regex;

pub const CARD_FILTERS: &str = "text code cell fence plural percent first_sentence sentence bar date";
/// The extra filters that dashboard pages have.
pub const PAGE_FILTERS: &str = "markdown inline link visible number";

const STRING: &str = r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"#;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Template,
    Filter,
    Test,
}

fn tags(source: &str) -> impl Iterator<Item = regex::Match<'_>> {
    static TAG: LazyLock<Regex> = LazyLock::new(|| {
        let tag = format!(
            r"(?s)\{{#.*?#\}}|\{{%[-\s]*raw.*?endraw|(\{{\{{(?:{STRING}|.)*?\}}\}}|\{{%(?:{STRING}|.)*?%\}})"
        );
        Regex::new(&tag).expect("the pattern is a constant")
    });
    TAG.captures_iter(source).filter_map(|found| found.get(1))
}

/// The variables and fields that a template reads, and the names that it makes (`true`), with their offsets.
pub fn values(source: &str) -> Vec<(&str, bool, usize)> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        let word = format!(r#""(\w+)"\s*:|{STRING}|(\bloop\.)?([A-Za-z_]\w*)(\s*=[^=])?"#);
        Regex::new(&word).expect("the pattern is a constant")
    });
    let environment = minijinja::Environment::new();
    let free =
        environment.template_from_str(source).map(|it| it.undeclared_variables(false)).unwrap_or_default();
    let is_free = |name: &str| free.contains(name) && environment.globals().all(|(global, _)| global != name);
    let mut values = Vec::new();
    for tag in tags(source) {
        for found in WORD.captures_iter(tag.as_str()).filter(|found| found.get(2).is_none()) {
            let Some(word) = found.get(1).or(found.get(3)) else { continue };
            let is_read = tag.as_str()[..word.start()].ends_with('.') || is_free(word.as_str());
            let is_made = found.get(1).or(found.get(4)).is_some() || !is_read;
            values.push((word.as_str(), is_made, tag.start() + word.start()));
        }
    }
    values
}

/// Each name, with its offset in the source.
pub fn uses(source: &str) -> Vec<(Use, &str, usize)> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        let name = format!(
            r#"\{{%[-\s]*(?:include|import|from|extends)\s+"([^"]+)"|(?:\|\s*map\(\s*"|\{{%[-\s]*filter\s+|\|\s*)(\w+)"?|\bis\s+(?:not\s+)?(\w+)|{STRING}"#
        );
        Regex::new(&name).expect("the pattern is a constant")
    });
    let mut uses = Vec::new();
    for tag in tags(source) {
        for found in NAME.captures_iter(tag.as_str()) {
            let kinds = [Use::Template, Use::Filter, Use::Test].into_iter().zip(found.iter().skip(1));
            uses.extend(
                kinds.filter_map(|(kind, name)| Some((kind, name?.as_str(), tag.start() + name?.start()))),
            );
        }
    }
    uses
}

/// Whether an environment has a filter or a test of this name.
pub fn has(environment: &minijinja::Environment, kind: Use, name: &str) -> bool {
    let question = if kind == Use::Test { "name is test" } else { "name is filter" };
    let answer = environment.compile_expression(question).and_then(|it| it.eval(minijinja::context!(name)));
    answer.is_ok_and(|answer| answer.is_true())
}
