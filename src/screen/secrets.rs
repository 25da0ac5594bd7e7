//! Masks secrets before they are stored: first by their place in the shell's tree, then by their shape.

mod patterns;
#[cfg(test)]
mod tests;
mod tree;

use std::sync::OnceLock;

use regex::Regex;

use super::value::fits_any;
use crate::bundle::builtin;
use crate::bundle::schema::screen::Secrets;

const MASK: &str = "***";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Command,
    Prose,
}

/// Masks a command line. Whatever it assigns is a secret unless known to be harmless.
pub fn mask_secrets(line: &str) -> String {
    patterns::mask(&tree::mask(line, Kind::Command), Kind::Command)
}

/// Masks a line whose program may be mistyped, as the program that was meant would have it masked.
pub fn mask_mistyped(line: &str) -> String {
    let Secrets { variables, commands, patterns, .. } = rules();
    let programs = commands.iter().filter_map(|rule| rule.command.0.first()).flat_map(|it| it.split('|'));
    let others = patterns.iter().flat_map(|rule| &rule.hints).chain(&variables.setters.0);
    programs.chain(others.map(String::as_str)).fold(mask_secrets(line), |line, meant| {
        // The second word is the program after `sudo`, or a subcommand.
        let is_near = |word: &&str| strsim::damerau_levenshtein(word, meant) == 1;
        let as_meant = line.split(' ').take(2).find(is_near).and_then(|typed| {
            let (before, after) = line.split_once(typed)?;
            let masked = mask_secrets(&format!("{before}{meant}{after}"));
            Some(format!("{before}{typed}{}", masked.strip_prefix(before)?.strip_prefix(meant)?))
        });
        as_meant.unwrap_or(line)
    })
}

/// Masks prose, with any code in it. Whatever it exports is a secret unless known to be harmless.
pub fn mask_prose(text: &str) -> String {
    let piece = |piece: &str| {
        let content = piece.trim_end_matches(['\r', '\n', '`']);
        tree::mask(content, Kind::Prose) + piece.get(content.len()..).unwrap_or_default()
    };
    patterns::mask(&text.split_inclusive(['\n', '`']).map(piece).collect::<String>(), Kind::Prose)
}

/// Whether a variable must not be stored. It is secret unless known to be harmless, but an `expected` one is
/// secret only if its name or value looks like a secret.
pub fn is_secret_variable(name: &str, value: &str, expected: bool) -> bool {
    let by_name = if expected { is_telling(name) } else { is_secret(name, value) };
    by_name || patterns::mask(value, Kind::Command) != value
}

/// A server's arguments that may be secrets: all but option names and a leading operand.
pub fn secret_arguments<'a>(arguments: &[&'a str]) -> Vec<&'a str> {
    let (mut secret, mut is_value, mut has_operand) = (Vec::new(), false, false);
    for &argument in arguments {
        let is_harmless = fits_any(&rules().arguments.harmless.0, argument);
        let is_option = argument.starts_with('-')
            && (argument.starts_with("--") || argument.len() == 2)
            && !argument.contains(['=', ' ']);
        if !is_harmless && !is_option {
            let is_operand = !is_value && !argument.starts_with('-') && !argument.contains('=');
            secret.extend((has_operand || !is_operand).then_some(argument));
            has_operand = true;
        }
        is_value = is_option && !is_harmless;
    }
    secret
}

fn rules() -> &'static Secrets {
    builtin::one()
}

fn matches(compiled: &OnceLock<Option<Regex>>, pattern: &str, text: &str) -> bool {
    compiled.get_or_init(|| Regex::new(pattern).ok()).as_ref().is_some_and(|regex| regex.is_match(text))
}

fn is_harmless_name(name: &str) -> bool {
    fits_any(&rules().variables.harmless_names.0, &name.to_uppercase())
}

fn is_telling(name: &str) -> bool {
    static REGEX: OnceLock<Option<Regex>> = OnceLock::new();
    !is_harmless_name(name) && matches(&REGEX, &rules().variables.telling_names, name)
}

fn is_harmless_value(value: &str) -> bool {
    static REGEX: OnceLock<Option<Regex>> = OnceLock::new();
    value.is_empty() || matches(&REGEX, &rules().variables.harmless_values, value)
}

fn is_secret(name: &str, value: &str) -> bool {
    !is_harmless_name(name) && (is_telling(name) || !is_harmless_value(value))
}

fn is_placeholder(value: &str, kind: Kind) -> bool {
    static REGEX: OnceLock<Option<Regex>> = OnceLock::new();
    kind == Kind::Prose && matches(&REGEX, &rules().prose.placeholders, value)
}
