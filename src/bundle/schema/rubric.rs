//! The quality checks that every lesson and question must pass. A pack's lesson may leave parts out.

mod questions;
#[cfg(test)]
mod tests;
pub mod words;
mod written;

use std::collections::BTreeSet;

pub use questions::question;
pub use written::Written;

use crate::bundle::document::Document;
use crate::bundle::report::Report;
use crate::bundle::schema::lesson::{FlagStyle, Lesson, Teaching};

/// A sentence this long does not recur by chance.
const LONG_SENTENCE: usize = 9;
/// The share of their words that two levels may have in common.
const MOST_ALIKE: f64 = 0.75;
const LONGEST_LABEL: usize = 70;
/// Words that a plain question cannot do without, so they name a command only inside backticks.
const EVERYDAY: [&str; 16] = [
    "case", "command", "date", "exit", "file", "for", "free", "if", "less", "make", "read", "set", "test",
    "type", "which", "while",
];

impl Document for Lesson {
    const PLACE: &'static str = "content/lessons/";
    const IN_PACKS: bool = true;

    fn keys(&self) -> Vec<String> {
        self.names().chain(self.questions.iter().map(|question| Self::question_key(&question.id))).collect()
    }

    fn check(&self, report: &mut Report) {
        for name in self.names() {
            report.defines("command", "lesson", &name);
        }
        report.refers("command", "lesson", &self.program());
        for (n, question) in self.questions.iter().enumerate() {
            report.defines(&format!("questions.{n}.id"), "question", &question.id);
        }
        for (n, each) in self.uses.iter().enumerate() {
            let is_listed = |name: &String| self.flag(name).is_some() || self.subcommands.contains_key(name);
            report.require(
                each.with.iter().chain(&each.unless).all(is_listed),
                &format!("uses.{n}"),
                "it names a word that the lesson does not list",
                "add the word under `flags` or `subcommands`",
            );
        }
        lesson(self, report);
    }
}

fn lesson(lesson: &Lesson, report: &mut Report) {
    counts(lesson, report);
    report.filled("summary", &lesson.summary);
    for (at, text) in passages(lesson).into_iter().chain([("recall".to_owned(), &*lesson.recall)]) {
        if !(report.in_pack && text.is_empty()) {
            claim(lesson, &at, text, report);
        }
    }
    levels_differ(lesson, report);
    recall(lesson, report);
    diagram(lesson, report);
    flags(lesson, report);
    links(lesson, report);
    for (n, example) in lesson.examples.iter().enumerate() {
        report.filled(&format!("examples.{n}.command"), &example.command);
        report.filled(&format!("examples.{n}.does"), &example.does);
    }
    for (n, each) in lesson.questions.iter().enumerate() {
        let at = format!("questions.{n}");
        question(each, &at, report);
        questions::not_on_card(each, lesson, &at, report);
    }
}

fn counts(lesson: &Lesson, report: &mut Report) {
    for (key, count, least, most) in [
        ("diagram", lesson.diagram.len(), 2, 7),
        ("pitfalls", lesson.pitfalls.len(), 1, 5),
        ("links", lesson.links.len(), 1, 4),
        ("examples", lesson.examples.len(), 1, 8),
        ("questions", lesson.questions.len(), 2, 50),
    ] {
        let least = if report.in_pack { 0 } else { least };
        if !(least..=most).contains(&count) {
            report.problem(key, format!("`{key}` has {count} entries"), format!("give it {least} to {most}"));
        }
    }
}

fn levels(lesson: &Lesson) -> [(&'static str, &Teaching); 3] {
    [("junior", &lesson.levels.junior), ("mid", &lesson.levels.mid), ("senior", &lesson.levels.senior)]
}

fn fields(teaching: &Teaching) -> [(&'static str, &str); 3] {
    [("what", &teaching.what), ("how", &teaching.how), ("tradeoffs", &teaching.tradeoffs)]
}

/// The prose of a lesson's card, each passage with its place in the file.
fn passages(lesson: &Lesson) -> Vec<(String, &str)> {
    let mut passages = vec![("summary".to_owned(), lesson.summary.as_str())];
    for (level, teaching) in levels(lesson) {
        passages.extend(fields(teaching).map(|(key, text)| (format!("levels.{level}.{key}"), text)));
    }
    passages.extend(lesson.pitfalls.iter().enumerate().map(|(n, text)| (format!("pitfalls.{n}"), &**text)));
    passages.extend(lesson.portability.as_deref().map(|text| ("portability".to_owned(), text)));
    passages
}

/// Claims a passage sentence by sentence. The command's name is masked, so a form letter is caught.
fn claim(lesson: &Lesson, at: &str, text: &str, report: &mut Report) {
    let text = masked(lesson, text);
    let sentences = text.split(". ").map(|sentence| sentence.trim_end_matches('.'));
    let long: BTreeSet<&str> = sentences.filter(|text| text.split(' ').count() >= LONG_SENTENCE).collect();
    if long.is_empty() {
        report.own_words(at, &text);
    }
    for sentence in long {
        report.own_words(at, sentence);
    }
}

fn masked(lesson: &Lesson, text: &str) -> String {
    let text = text.replace('`', "").to_lowercase();
    let spaced = format!(" {} ", text.split_whitespace().collect::<Vec<_>>().join(" "));
    spaced.replace(&format!(" {} ", lesson.command.to_lowercase()), " … ").trim().to_owned()
}

fn levels_differ(lesson: &Lesson, report: &mut Report) {
    let [junior, mid, senior] = levels(lesson);
    for ((lower, easier), (higher, harder)) in [(junior, mid), (junior, senior), (mid, senior)] {
        for ((key, one), (_, other)) in fields(easier).into_iter().zip(fields(harder)) {
            if one != other && words::likeness(one, other) > MOST_ALIKE {
                report.problem(
                    &format!("levels.{higher}.{key}"),
                    format!("`{key}` says nearly the same at {higher} as at {lower}"),
                    "teach something that the lower level leaves out",
                );
            }
        }
    }
}

fn recall(lesson: &Lesson, report: &mut Report) {
    let asked = words::words(&lesson.recall);
    let name = lesson.command.to_lowercase();
    let in_code = words::code_spans(&lesson.recall).any(|code| words::words(code) == words::words(&name));
    let in_prose = !EVERYDAY.contains(&name.as_str()) && words::holds(&asked, &words::words(&name));
    let remedy = "describe what it does in other words";
    report.require(!in_code && !in_prose, "recall", "`recall` names the command that it asks for", remedy);
}

fn diagram(lesson: &Lesson, report: &mut Report) {
    let mut whole = String::new();
    for (n, arrow) in lesson.diagram.iter().enumerate() {
        for label in [Some(&arrow.from), arrow.via.as_ref(), Some(&arrow.to)].into_iter().flatten() {
            whole.push_str(&format!("{label} / "));
            if let Some(trouble) = label_trouble(label) {
                let message = format!("a diagram label {trouble}, which Mermaid cannot draw as written");
                report.problem(&format!("diagram.{n}"), message, "use a few plain words");
            }
        }
    }
    if !whole.is_empty() {
        report.own_words("diagram", &masked(lesson, &whole));
    }
}

/// Labels are drawn in double quotes, inside which Mermaid still reads Markdown, HTML and maths.
fn label_trouble(label: &str) -> Option<String> {
    if label.trim().is_empty() {
        return Some("is blank".to_owned());
    }
    if label.chars().count() > LONGEST_LABEL {
        return Some(format!("is over {LONGEST_LABEL} characters"));
    }
    if label.contains(char::is_control) {
        return Some("has a line break".to_owned());
    }
    if let Some(mark) = ["\"", "`", "%%", "$$"].into_iter().find(|mark| label.contains(mark)) {
        return Some(format!("has {mark}"));
    }
    let opens_tag = |rest: &str| rest.starts_with(|c: char| c.is_alphabetic() || c == '/' || c == '!');
    label.split('<').skip(1).any(opens_tag).then(|| "looks like HTML".to_owned())
}

fn flags(lesson: &Lesson, report: &mut Report) {
    let mut seen = BTreeSet::new();
    for (n, flag) in lesson.flags.iter().enumerate() {
        let at = format!("flags.{n}");
        report.filled(&format!("{at}.means"), &flag.means);
        report.require(!flag.names.is_empty(), &at, "a flag has no name", "list its spellings in `names`");
        for name in &flag.names {
            if !is_flag_name(name, lesson.flag_style) {
                let remedy = "write one spelling with its dashes, and put any placeholder in `value`";
                report.problem(&at, format!("`{name}` is not a flag's name"), remedy);
            } else if !seen.insert((name, &flag.after)) {
                report.problem(
                    &at,
                    format!("the flag `{name}` is listed twice"),
                    "merge the two entries, or give one an `after`",
                );
            }
        }
    }
}

fn is_flag_name(name: &str, style: FlagStyle) -> bool {
    let is_operator = name.chars().all(|c| c.is_ascii_punctuation());
    let is_dashless = style == FlagStyle::Dashless && name.chars().count() == 1;
    let is_dashed = name.starts_with(['-', '+']) && !name.contains(['=', ',']);
    !name.is_empty() && !name.contains(char::is_whitespace) && (is_operator || is_dashless || is_dashed)
}

fn links(lesson: &Lesson, report: &mut Report) {
    for (n, link) in lesson.links.iter().enumerate() {
        report.filled(&format!("links.{n}.title"), &link.title);
        // A team's own pages may be plain http, on a host with a bare name.
        let plain = link.url.strip_prefix("http://").filter(|_| report.in_pack);
        let host = link.url.strip_prefix("https://").or(plain).and_then(|rest| rest.split('/').next());
        let is_clean =
            !link.url.contains(|c: char| c.is_whitespace() || c.is_control() || "<>\"".contains(c));
        report.require(
            is_clean && host.is_some_and(|host| host.contains('.') || (report.in_pack && !host.is_empty())),
            &format!("links.{n}.url"),
            "a link is not an https address",
            "write it in full, starting `https://`, with no spaces",
        );
    }
}
