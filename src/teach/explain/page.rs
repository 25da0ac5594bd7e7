//! Finds the summary and the flags in the text of a manual page. What is not plainly laid out is left unknown.

use std::collections::BTreeMap;

use crate::bundle::schema::diagnosis::syntax::ManualLayout;
use crate::bundle::schema::lesson::Flag;
use crate::cards::filters::{self, first_sentence};
use crate::sys::escapes;

const LONGEST_QUOTE: usize = 300;
const LONGEST_TAG: usize = 120;
/// A heading is indented by less than this.
const BODY: usize = 4;
/// A tag that is shorter than this shares its line with its paragraph, perhaps with one space between.
const TAG_WIDTH: usize = 7;
/// How many tags may stand over one paragraph.
const MOST_TAGS: usize = 4;
/// With this many flags such as `-name`, a word with one dash is not cut into letters.
const WORD_FLAGS: usize = 3;

pub struct Page {
    /// Such as `ls(1)`.
    pub title: String,
    /// Markdown.
    pub summary: String,
    /// Flags after an operand may belong to another command.
    pub passes_on: bool,
    /// `None` for a spelling that the page gives several meanings.
    flags: BTreeMap<String, Option<Flag>>,
}

struct Line {
    indent: usize,
    text: String,
    follows_blank: bool,
}

impl Page {
    /// `None` unless the page is about exactly this command: `man` is free to answer with a near one.
    pub fn of(text: &str, command: &str, layout: &ManualLayout) -> Option<Self> {
        let (lines, name) = (lines(text), command.replace(' ', "-"));
        let title = title(&lines, &name, layout)?;
        let about = joined(section(&lines, "NAME"));
        let (names, summary) = about.split_once(" - ").or_else(|| about.split_once(" -- "))?;
        let synopsis = joined(section(&lines, "SYNOPSIS"));
        let is_named = names.split(',').any(|listed| [&name, command].contains(&listed.trim()));
        // `ssh-add` is no subcommand of `ssh`.
        let is_meant = !command.contains(' ') || synopsis.contains(command);
        let mut words = synopsis.split(|c: char| !c.is_alphabetic());
        let passes_on = words.any(|word| layout.passes_on.iter().any(|it| it.eq_ignore_ascii_case(word)));
        (is_named && is_meant).then(|| Self {
            title,
            summary: quoted(summary),
            passes_on,
            flags: flags(&lines),
        })
    }

    /// One entry of the shell's own page.
    pub fn of_builtin(text: &str, name: &str, layout: &ManualLayout) -> Option<Self> {
        let lines = lines(text);
        let all = section(&lines, &layout.builtins_heading);
        let indent = all.first()?.indent;
        let at =
            all.iter().position(|line| line.indent == indent && line.text.split(' ').next() == Some(name))?;
        let beside = all[at].text.split_once("  ").map(|(_, beside)| beside);
        let start = at + all[at..].iter().take_while(|line| line.indent == indent).count();
        let start = if beside.is_some() { at + 1 } else { start };
        let body =
            &all[start..start + all[start..].iter().take_while(|line| line.indent > indent + 1).count()];
        let summary = quoted(first_sentence(beside.or(body.first().map(|line| line.text.as_str()))?));
        let title = title(&lines, &layout.builtins_page, layout)?;
        Some(Self { title, summary, passes_on: true, flags: flags(body) })
    }

    pub fn flag(&self, name: &str) -> Option<&Flag> {
        self.flags.get(name)?.as_ref()
    }

    pub fn has_word_flags(&self) -> bool {
        let is_word = |name: &&String| name.len() > 3 && !name.starts_with("--");
        self.flags.keys().filter(is_word).count() >= WORD_FLAGS
    }
}

/// Without blank lines, escapes, and the overstriking that some formatters use for bold.
fn lines(text: &str) -> Vec<Line> {
    let (mut lines, mut follows_blank) = (Vec::new(), true);
    for raw in escapes::strip(text).lines() {
        let mut line = String::new();
        for c in raw.chars() {
            match c {
                '\x08' => drop(line.pop()),
                _ => line.push(if c == '\t' { ' ' } else { c }),
            }
        }
        let text = line.trim();
        if !text.is_empty() {
            lines.push(Line {
                indent: line.len() - line.trim_start().len(),
                text: text.to_owned(),
                follows_blank,
            });
        }
        follows_blank = text.is_empty();
    }
    lines
}

fn title(lines: &[Line], name: &str, layout: &ManualLayout) -> Option<String> {
    let (number, _) = lines.first()?.text.split_once('(')?.1.split_once(')')?;
    let is_commands = layout.sections.iter().any(|section| number.starts_with(section));
    let is_plain = number.len() <= TAG_WIDTH && number.chars().all(|c| c.is_ascii_alphanumeric());
    (is_commands && is_plain).then(|| format!("{name}({})", number.to_lowercase()))
}

fn section<'l>(lines: &'l [Line], heading: &str) -> &'l [Line] {
    let at = lines.iter().position(|line| line.indent == 0 && line.text.eq_ignore_ascii_case(heading));
    let rest = at.map_or(&[][..], |at| &lines[at + 1..]);
    &rest[..rest.iter().take_while(|line| line.indent > 0).count()]
}

fn joined(lines: &[Line]) -> String {
    lines.iter().flat_map(|line| line.text.split_whitespace()).collect::<Vec<_>>().join(" ")
}

/// The whole sentences that fit, as Markdown.
fn quoted(text: &str) -> String {
    let mut text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if let Some((limit, _)) = text.char_indices().nth(LONGEST_QUOTE) {
        text = match text[..limit].rfind(". ") {
            Some(end) => text[..=end].to_owned(),
            None => format!("{}…", text[..limit].rsplit_once(' ').map_or(&text[..limit], |(start, _)| start)),
        };
    }
    if text.ends_with(|c: char| !".:;!?…".contains(c)) {
        text.push('.');
    }
    filters::text(&text)
}

fn flags(lines: &[Line]) -> BTreeMap<String, Option<Flag>> {
    let (mut flags, mut parents) = (BTreeMap::<String, Option<Flag>>::new(), Vec::<&Line>::new());
    let mut is_synopsis = false;
    for (at, line) in lines.iter().enumerate() {
        while parents.pop_if(|parent| parent.indent >= line.indent).is_some() {}
        if line.indent == 0 {
            is_synopsis = line.text.eq_ignore_ascii_case("SYNOPSIS");
        }
        // A list under another flag, or under a subcommand, is not the program's own.
        let is_own = |parent: &&Line| {
            parent.indent < BODY || (!parent.text.starts_with('-') && parent.text.ends_with([':', '.']))
        };
        let is_listed = !is_synopsis && parents.len() <= MOST_TAGS && parents.iter().all(is_own);
        for (name, flag) in is_listed.then(|| entry(&lines[at..])).flatten().into_iter().flatten() {
            // A summary of the flags and their details agree on the names. Two meanings of one letter do not.
            let agree = |one: &Flag, other: &Flag| {
                let is_long = |name: &&String| name.starts_with("--");
                let long = one.names.iter().find(is_long).is_some_and(|long| other.names.contains(long));
                one.value.is_some() == other.value.is_some() && (long || one.means == other.means)
            };
            let known = flags.entry(name).or_insert(flag.clone());
            *known = known.take().filter(|known| flag.is_some_and(|flag| agree(known, &flag)));
        }
        parents.push(line);
    }
    flags
}

/// Each spelling in the tag that starts `lines`, with the paragraph that follows.
fn entry(lines: &[Line]) -> Option<Vec<(String, Option<Flag>)>> {
    let (line, rest) = lines.split_first()?;
    let (spellings, beside) = split(&line.text)?;
    let mut paragraph = beside.to_owned();
    let is_tag = |next: &&Line| {
        next.indent == line.indent
            && !next.follows_blank
            && beside.is_empty()
            && split(&next.text).is_some_and(|(_, it)| it.is_empty())
    };
    let tags = rest.iter().take(MOST_TAGS).take_while(is_tag).count();
    for next in rest[tags..].iter().take_while(|next| next.indent > line.indent) {
        if paragraph.len() > LONGEST_QUOTE
            || (!paragraph.is_empty() && (next.follows_blank || split(&next.text).is_some()))
        {
            break;
        }
        paragraph.extend([" ", &next.text]);
    }
    let means = Some(quoted(&paragraph)).filter(|means| !means.is_empty())?;
    let names: Vec<String> = spellings.iter().map(|(name, _)| (*name).to_owned()).collect();
    let flag = |(name, _): &(&str, &str)| {
        let flag = value_of(name, &spellings).map(|value| Flag {
            names: names.clone(),
            value,
            means: means.clone(),
            after: Vec::new(),
        });
        ((*name).to_owned(), flag)
    };
    Some(spellings.iter().map(flag).collect())
}

/// Each name, and what is written after it.
type Spellings<'t> = Vec<(&'t str, &'t str)>;

/// A line's tag, and any text beside it.
fn split(line: &str) -> Option<(Spellings<'_>, &str)> {
    let (tag, beside) = line.split_once("  ").unwrap_or((line, ""));
    let tight = || {
        let (tag, beside) = line.split_at_checked(TAG_WIDTH)?;
        Some((spellings(tag.strip_suffix(' ').filter(|tag| !tag.ends_with(','))?)?, beside))
            .filter(|_| beside.contains(' ') && !beside.starts_with('-'))
    };
    spellings(tag).map(|spellings| (spellings, beside)).or_else(tight)
}

fn spellings(tag: &str) -> Option<Spellings<'_>> {
    if !tag.starts_with('-') || tag.len() > LONGEST_TAG {
        return None;
    }
    let starts = tag
        .match_indices('-')
        .map(|(at, _)| at)
        .filter(|at| tag[..*at].ends_with([' ', '|']) || tag[..*at].ends_with(',') || *at == 0);
    let starts: Vec<usize> = starts.chain([tag.len()]).collect();
    let spelling = |pair: &[usize]| {
        let written = tag[pair[0]..pair[1]].trim_end_matches([' ', ',', '|']);
        let (name, after) =
            written.split_at(written.find([' ', '=', '[', '<', '{']).unwrap_or(written.len()));
        let letters = name.trim_start_matches('-');
        let is_name = letters.len() == 1
            || (!letters.is_empty()
                && letters.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
                && !letters.ends_with('.'));
        // One word for one value. More is prose, or several values.
        (is_name && !after.trim().contains(' ')).then_some((name, after))
    };
    starts.windows(2).map(spelling).collect()
}

/// The placeholder, in brackets if it is optional and attached. `None` if the tag leaves it open whether there is one.
fn value_of(name: &str, spellings: &Spellings) -> Option<Option<String>> {
    let placeholder = |after: &str| {
        let word = after.trim_matches([' ', '=', '[', ']', '<', '>']);
        Some(if after.trim_start().starts_with('[') { format!("[{word}]") } else { word.to_owned() })
    };
    let own = spellings.iter().find(|(other, _)| *other == name)?.1;
    let is_long = |name: &str| name.starts_with("--");
    let mut valued = spellings.iter().filter(|(_, after)| !after.is_empty());
    match valued.next_back() {
        _ if !own.is_empty() => Some(placeholder(own)),
        None => Some(None),
        // `-u, -U NUM, --unified[=NUM]`
        Some((_, after)) if after.starts_with('[') => Some(None),
        // `-p, --indicator-style=slash` is one fixed value, and `-d, --delay=secs` is not.
        Some((_, after))
            if after.starts_with('=')
                && after[1..].starts_with(|c: char| c.is_lowercase() || c.is_ascii_digit()) =>
        {
            None
        }
        Some((other, after)) => {
            (is_long(other) || is_long(name) || valued.next().is_none()).then(|| placeholder(after))
        }
    }
}
