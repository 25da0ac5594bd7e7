//! The files that a call reads and writes, as `rules/writes.yaml` describes them.

use super::call::Call;
use crate::bundle::builtin;
use crate::bundle::schema::screen::{Besides, How, Pattern, Writer, Writes};

/// Files that a line may replace, move over or delete without being held for it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Write {
    pub target: Target,
    /// The line must not run unless these have been copied. Otherwise a copy is only a precaution.
    pub needs_copy: bool,
    /// It may happen after the line has returned.
    pub in_background: bool,
}

/// Every path is absolute, and may be a glob.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Files(String),
    /// The files at any depth of these paths or, if none exists, of the folder `otherwise`.
    Trees {
        paths: Vec<String>,
        otherwise: Option<String>,
    },
    /// Whatever is in the way when `sources` are put at `destination`, or into it.
    Into {
        sources: Vec<String>,
        destination: String,
        moves: bool,
    },
    /// Whatever is in the way when one of `archives` is unpacked.
    Members {
        archives: Vec<String>,
        listed_by: &'static [String],
        folder: String,
    },
    /// The target is not known until the line runs.
    Unknown,
}

/// A call's arguments, sorted by what it does with the files that they name.
#[derive(Default)]
pub struct FileUse<'c> {
    pub writer: Option<&'static Writer>,
    /// What the writer's options name.
    pub by_option: Vec<&'c str>,
    /// The operands that the writer acts on.
    pub by_operand: Vec<&'c str>,
    pub reads: Vec<&'c str>,
    /// Arguments that an unfamiliar program might treat as files to write.
    pub mentions: Vec<&'c str>,
}

impl<'c> FileUse<'c> {
    pub fn of(call: &'c Call, fits: impl Fn(&Pattern) -> bool) -> Self {
        let known = builtin::one::<Writes>();
        let matched = |writer: &'static Writer| Some((writer, writer.matches.iter().find(|it| fits(it))?));
        let mut found = Self::default();
        let mut operands: Vec<&str> = call.operand_texts().collect();
        if let Some((writer, pattern)) = known.uses.iter().find_map(matched) {
            found.writer = Some(writer);
            found.by_option = option_values(call, &writer.options.0);
            let own = pattern.leading_operands().min(operands.len());
            if writer.options.0.is_empty() || !matches!(writer.how, How::Empties | How::Replaces) {
                let (named, others): (Vec<&str>, _) =
                    operands.split_off(own).into_iter().partition(|text| text.starts_with(&writer.prefix));
                found.by_operand = named.iter().filter_map(|text| text.get(writer.prefix.len()..)).collect();
                operands.extend(others.iter().filter_map(|text| Some(text.split_once('=')?.1)));
                if writer.how != How::Empties {
                    operands.extend(&found.by_operand);
                }
            }
            for value in &found.by_option {
                for list in [&mut operands, &mut found.by_operand] {
                    // An option that the parser does not know to take a value leaves it among the operands.
                    list.retain(|operand| !std::ptr::eq(*operand, *value));
                }
            }
        }
        let (is_filter, is_interpreter) = (known.filters.has(&call.name), known.interpreters.has(&call.name));
        if known.names_only.has(&call.name) {
            return found;
        }
        let skipped = usize::from(known.pattern_first.iter().any(&fits));
        // For an unknown program a bare word may be a subcommand and not a file, as in `git log > log`.
        let is_file = |text: &&str| is_filter || is_interpreter || text.contains(['.', '/']);
        found.reads = operands.into_iter().skip(skipped).filter(is_file).collect();
        if !is_filter && found.writer.is_none() {
            found.mentions = call.texts().flat_map(names_in).collect();
        }
        found
    }
}

pub fn names_besides(besides: &Besides, call: &Call) -> Vec<String> {
    let last = call.operand_texts().last().unwrap_or_default();
    let mut names: Vec<String> = besides.names.0.iter().map(|glob| glob.replace("{}", last)).collect();
    if let Some(regex) = besides.found_by.as_deref().and_then(|pattern| regex::Regex::new(pattern).ok()) {
        let found = call.texts().flat_map(|text| regex.captures_iter(text)).filter_map(|found| found.get(1));
        names.extend(found.map(|name| name.as_str().to_owned()));
    }
    names
}

/// The value of each option, whether it follows an `=`, a bundled letter or a space.
fn option_values<'c>(call: &'c Call, options: &'c [String]) -> Vec<&'c str> {
    let values = call.flags_among(options).filter_map(|flag| {
        let argument = call.arguments.get(flag.index)?;
        let letter = flag.name.strip_prefix('-').filter(|letter| letter.len() == 1);
        let attached = letter.and_then(|letter| Some(argument.split_once(letter)?.1));
        let next = call.operands.iter().find(|operand| operand.index == flag.index + 1);
        flag.value.as_deref().or(attached.filter(|rest| !rest.is_empty())).or(next.map(|it| it.text.as_str()))
    });
    values.collect()
}

/// An argument, its value after `=`, the strings in it if it is code, and its last part if it is a URL.
fn names_in(text: &str) -> impl Iterator<Item = &str> {
    let value = text.split_once('=').map(|(_, value)| value);
    let download = text.rsplit('/').next().filter(|_| text.contains("://"));
    let strings = text.split(['\'', '"']).skip(1);
    let names = [text].into_iter().chain(value).chain(download).chain(strings);
    names.filter(|name| (1..256).contains(&name.len()) && !name.contains('\n'))
}
