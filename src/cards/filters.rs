//! Template filters. `text`, `code` and `fence` keep a user's text from becoming Markdown or
//! terminal escapes.

use std::fmt::Write;

use chrono::{DateTime, Local, NaiveDate};
use minijinja::Environment;

use crate::sys::text::visible;

pub(super) fn install(environment: &mut Environment) {
    environment.add_filter("text", text);
    environment.add_filter("code", code);
    environment.add_filter("cell", |markdown: &str| markdown.replace('|', "\\|").replace('\n', " "));
    environment.add_filter("fence", fence);
    environment.add_filter("plural", plural);
    environment.add_filter("percent", |rate: f64| format!("{:.0}%", rate * 100.0));
    environment.add_filter("first_sentence", |prose: &str| first_sentence(prose).to_owned());
    environment.add_filter("sentence", sentence);
    environment.add_filter("bar", bar);
    environment.add_filter("date", date);
}

/// Plain text on one line of Markdown.
pub fn text(raw: &str) -> String {
    // Trim leading space, or Markdown would read the line as a code block.
    let chars: Vec<char> = visible(raw).replace('\n', " ").trim_start_matches([' ', '\t']).chars().collect();
    let is_word = |at: Option<usize>| at.and_then(|at| chars.get(at)).is_some_and(|c| c.is_alphanumeric());
    let is_blank = |at: usize| chars.get(at).is_none_or(|c| c.is_whitespace());
    let after = |at: usize, skipped: fn(&char) -> bool| chars.iter().skip(at + 1).find(|c| !skipped(c));
    let digits = chars.iter().take_while(|c| c.is_ascii_digit()).count();
    let first_tilde = chars.iter().position(|c| *c == '~');
    let mut escaped = String::new();
    for (at, &c) in chars.iter().enumerate() {
        let is_markup = match c {
            '\\' | '`' | '*' | '[' | ']' | '<' | '|' => true,
            '_' => !(is_word(at.checked_sub(1)) && is_word(Some(at + 1))),
            // Only `&name;` and `&#number;` are references, so `&&` stays as it is.
            '&' => after(at, |c| c.is_ascii_alphanumeric() || *c == '#') == Some(&';'),
            '~' => at == 0 || (first_tilde < Some(at) && !is_blank(at - 1)),
            '.' | ')' => at == digits && at > 0 && is_blank(at + 1),
            '#' | '>' | '-' | '+' | '=' => at == 0,
            _ => false,
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// More backticks than any run inside `content`.
fn ticks_around(content: &str, least: usize) -> String {
    let longest = content.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

/// An inline code span, on one line.
pub fn code(raw: &str) -> String {
    let content = visible(raw).replace('\n', " ⏎ ");
    let ticks = ticks_around(&content, 1);
    // Markdown drops one space from each end when both have one.
    let spaced = content.starts_with(' ') && content.ends_with(' ') && content.contains(|c| c != ' ');
    let padded = spaced || content.is_empty() || content.starts_with('`') || content.ends_with('`');
    let pad = if padded { " " } else { "" };
    format!("{ticks}{pad}{content}{pad}{ticks}")
}

/// A fenced block that nothing in `raw` can close.
pub fn fence(raw: &str, language: Option<&str>) -> String {
    let content = visible(&raw.replace("\r\n", "\n"));
    let ticks = ticks_around(&content, 3);
    format!("{ticks}{}\n{}\n{ticks}", language.unwrap_or("text"), content.trim_end_matches('\n'))
}

/// `3 | plural("day")` is "3 days". An irregular plural is the second argument.
fn plural(count: i64, one: &str, many: Option<&str>) -> String {
    match (count, many) {
        (1, _) => format!("1 {one}"),
        (_, Some(many)) => format!("{count} {many}"),
        (_, None) => format!("{count} {one}s"),
    }
}

/// Up to the first full stop that is outside inline code and followed by a space.
pub fn first_sentence(prose: &str) -> &str {
    let mut in_code = false;
    for (at, c) in prose.char_indices() {
        in_code ^= c == '`';
        if c == '.' && !in_code && prose[at + 1..].starts_with([' ', '\n']) {
            return &prose[..=at];
        }
    }
    prose.trim_end()
}

/// Ends a phrase with a full stop, unless it is already ended.
fn sentence(phrase: &str) -> String {
    let phrase = phrase.trim();
    if phrase.ends_with(['.', '!', '?']) { phrase.to_owned() } else { format!("{phrase}.") }
}

/// `done | bar(total, width)` is a progress bar.
fn bar(done: u64, total: u64, width: Option<u64>) -> String {
    let width = width.unwrap_or(10).min(200);
    let full = done.min(total).saturating_mul(width).checked_div(total).unwrap_or(0);
    (0..width).map(|at| if at < full { '█' } else { '░' }).collect()
}

/// A day, or an instant in local time, in a `strftime` format. Anything else is shown as it is.
fn date(text: &str, format: &str) -> String {
    let instant =
        DateTime::parse_from_rfc3339(text).ok().map(|time| time.with_timezone(&Local).naive_local());
    let time = instant.or_else(|| text.parse::<NaiveDate>().ok()?.and_hms_opt(0, 0, 0));
    let mut shown = String::new();
    match time.map(|time| write!(shown, "{}", time.format(format))) {
        Some(Ok(())) => shown,
        _ => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn output_cannot_close_its_fence() {
        assert_eq!(fence("a\n````\n# b", None), "`````text\na\n````\n# b\n`````");
    }

    #[test]
    fn escapes_and_markup_become_text() {
        assert_eq!(code("`x`\x1b[2J\ny"), "`` `x`␛[2J ⏎ y ``");
        assert_eq!(text("# [a](b) <i> ci_cd _x_"), "\\# \\[a\\](b) \\<i> ci_cd \\_x\\_");
    }

    #[test]
    fn what_is_escaped_reads_back_as_it_was() {
        use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
        let read = |markdown: String| -> Option<String> {
            let words = |event| match event {
                Event::Text(text) | Event::Code(text) => Some(text.to_string()),
                Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) => Some(String::new()),
                _ => None,
            };
            Parser::new_ext(&markdown, Options::ENABLE_STRIKETHROUGH).map(words).collect()
        };
        let pieces = ["&", "amp;", "#27;", "#", "~", "1", ".", ")", " ", "a", "_", "`", "-", "\\"];
        for n in 0..pieces.len().pow(4) {
            let raw: String =
                (0..4).map(|place| pieces[n / pieces.len().pow(place) % pieces.len()]).collect();
            assert_eq!(read(text(&raw)).as_deref(), Some(raw.trim()), "{raw:?}");
            assert_eq!(read(code(&raw)), Some(raw));
        }
        assert_eq!(text("a && b, HEAD~1 &lt;"), "a && b, HEAD~1 \\&lt;");
    }

    #[test]
    fn a_sentence_does_not_end_inside_code() {
        assert_eq!(first_sentence("Use `find . -name` here. Not there."), "Use `find . -name` here.");
    }
}
