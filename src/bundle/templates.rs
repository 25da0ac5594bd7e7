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

/// Each name, with its offset in the source.
pub fn uses(source: &str) -> Vec<(Use, &str, usize)> {
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        let tag = format!(
            r"(?s)\{{#.*?#\}}|\{{%[-\s]*raw.*?endraw|(\{{\{{(?:{STRING}|.)*?\}}\}}|\{{%(?:{STRING}|.)*?%\}})"
        );
        let name = format!(
            r#"\{{%[-\s]*(?:include|import|from|extends)\s+"([^"]+)"|(?:\|\s*map\(\s*"|\{{%[-\s]*filter\s+|\|\s*)(\w+)"?|\bis\s+(?:not\s+)?(\w+)|{STRING}"#
        );
        [tag, name].map(|pattern| Regex::new(&pattern).expect("the pattern is a constant"))
    });
    let [tag, name] = &*PATTERNS;
    let mut uses = Vec::new();
    for tag in tag.captures_iter(source).filter_map(|found| found.get(1)) {
        for found in name.captures_iter(tag.as_str()) {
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
