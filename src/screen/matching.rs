//! Says whether a call fits a pattern.

use super::call::{Call, Flag};
use super::paths::PathContext;
use super::value::{UNSET, fits, fits_any};
use crate::bundle::builtin;
use crate::bundle::schema::screen::{Condition, Dangers, Pattern, Step, Style, Test, Text, Texts, Verdict};

/// Values that switch a flag off, as in `--dry-run=none`.
const OFF: [&str; 4] = ["false", "$false", "none", "0"];

/// No tool nests its subcommands deeper than this.
const MAX_SUBCOMMANDS: usize = 5;

/// Whether a match would hold the line or permit it. Ambiguity matches for `Hold`, and not for `Permit`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Hold,
    Permit,
}

/// A call, with the context that patterns can test.
#[derive(Clone, Copy)]
pub struct Subject<'s> {
    pub call: &'s Call,
    pub bearings: PathContext<'s>,
    pub input: Option<&'s str>,
    pub output_taken: bool,
    /// The contents of files that the call names and that the same line wrote earlier.
    pub attached: &'s [String],
}

impl Subject<'_> {
    pub fn fits(&self, pattern: &Pattern, texts: &Texts, aim: Aim) -> bool {
        fits_any(&pattern.programs, &self.call.name)
            && self.operands_fit(&pattern.steps, aim)
            && pattern.conditions.iter().all(|condition| self.meets(condition, texts, aim))
    }

    /// Whether it fits strictly, as for `Aim::Permit`. The pattern must not use a `%name` text.
    pub fn plainly_fits(&self, pattern: &Pattern) -> bool {
        self.fits(pattern, &Texts::new(), Aim::Permit)
    }

    /// Tracks every position that the steps so far can reach, so that the cost is linear.
    fn operands_fit(&self, steps: &[Step], aim: Aim) -> bool {
        let operands = &self.call.operands;
        let mut reached = vec![0];
        for step in steps {
            match step {
                Step::Skip => {
                    reached = (reached.first().copied().unwrap_or(usize::MAX)..=operands.len()).collect()
                }
                Step::End => reached.retain(|at| *at == operands.len()),
                Step::One(any) => {
                    let mut next: Vec<usize> = Vec::new();
                    for (at, operand) in operands.iter().enumerate() {
                        let skipped = next.last() != Some(&at) && at > 0 && self.may_skip(&reached, at, aim);
                        if (skipped || reached.binary_search(&at).is_ok())
                            && self.word_fits(any, &operand.text)
                        {
                            next.push(at + 1);
                        }
                    }
                    reached = next;
                }
            }
        }
        !reached.is_empty()
    }

    /// Whether only possible values of flags stand between a reached position and `at`.
    fn may_skip(&self, reached: &[usize], at: usize, aim: Aim) -> bool {
        let doubtful =
            |before: &usize| self.call.operands.get(*before).is_some_and(|operand| operand.doubtful);
        aim == Aim::Hold
            && (0..at).rev().take(16).take_while(doubtful).any(|from| reached.binary_search(&from).is_ok())
    }

    fn word_fits(&self, any: &[String], word: &str) -> bool {
        let lower = word.replace(UNSET, "").to_lowercase();
        any.iter().any(|glob| match Pattern::place_in(glob) {
            Some((prefix, place)) => {
                word.strip_prefix(prefix).is_some_and(|path| self.bearings.is_in(path, place))
            }
            None => fits(glob, &lower),
        })
    }

    fn meets(&self, condition: &Condition, texts: &Texts, aim: Aim) -> bool {
        let holds = match &condition.test {
            Test::Flag { any, leading } => {
                self.has_flag(any, *leading, (aim == Aim::Hold) != condition.negated)
            }
            Test::Operand(any) => self.call.operand_texts().any(|text| self.word_fits(any, text)),
            Test::Text(name) => texts.get(name).is_some_and(|text| self.holds(text)),
            Test::Input => self.input.is_some(),
            Test::Output => self.output_taken,
            Test::Held => self.is_held(),
        };
        holds != condition.negated
    }

    /// Whether a built-in rule holds the call. Packs are ignored, or one could switch a built-in rule off.
    fn is_held(&self) -> bool {
        let keys = [self.call.name.as_str(), Dangers::ANY_PROGRAM];
        keys.into_iter().flat_map(builtin::find::<Dangers>).any(|family| {
            let any_fits = |patterns: &[Pattern], aim| {
                patterns.iter().any(|pattern| !pattern.defers() && self.fits(pattern, &family.texts, aim))
            };
            let mut rules = family.rules.iter().filter(|rule| rule.verdict >= Verdict::Destructive);
            rules.any(|rule| any_fits(&rule.matches, Aim::Hold) && !any_fits(&rule.unless, Aim::Permit))
        })
    }

    /// With `alarms`, a match holds the line, so abbreviations and `=false` count. Otherwise they do not,
    /// except that a cmdlet's parameters may always be abbreviated.
    fn has_flag(&self, any: &[(String, Option<String>)], leading: bool, alarms: bool) -> bool {
        let call = self.call;
        let end = call.operands.first().filter(|_| leading).map_or(usize::MAX, |operand| operand.index);
        let may_shorten = alarms || call.program.style == Style::Cmdlet;
        let is = |flag: &Flag, (name, wanted): &(String, Option<String>)| {
            let value = flag.value.as_deref();
            (fits(name, &flag.name) || (may_shorten && call.shortens(&flag.name, name)))
                && match wanted {
                    Some(wanted) if wanted.is_empty() => value.is_none(),
                    Some(wanted) => {
                        let value = value.or_else(|| call.possible_value(flag, alarms));
                        value.is_some_and(|value| self.word_fits(std::slice::from_ref(wanted), value))
                    }
                    None => alarms || !is_off(flag),
                }
        };
        call.flags.iter().any(|flag| flag.index < end && any.iter().any(|choice| is(flag, choice)))
    }

    fn holds(&self, text: &Text) -> bool {
        let call = self.call;
        if let Some(plain) = &text.actions_unless {
            return !fits_any(&plain.0, &call.name) && finds(text, &actions(call));
        }
        let values = call.flags.iter().filter_map(|flag| flag.value.as_deref());
        if text.script_only {
            let is_operand = call.flags_among(&call.program.given_by.0).next().is_none();
            let script = call.operand_texts().take(usize::from(is_operand));
            return script.chain(values).any(|haystack| finds(text, haystack));
        }
        let attached = self.attached.iter().map(String::as_str);
        call.operand_texts()
            .chain(values)
            .chain(self.input)
            .chain(attached)
            .any(|haystack| finds(text, haystack))
    }
}

/// The words that say what a call does. A cmdlet says it all in its name.
fn actions(call: &Call) -> String {
    let mut words = vec![call.name.as_str()];
    if call.program.style != Style::Cmdlet {
        // A word after a flag is probably its value, so skip it. Keep the first operand, though, if it is the
        // only one or the next is certainly an operand.
        let leads = call.operands.get(1).is_none_or(|next| !next.doubtful);
        let operands = call.operands.iter().enumerate().filter(|(n, it)| !it.doubtful || (*n == 0 && leads));
        words.extend(operands.take(MAX_SUBCOMMANDS).map(|(_, operand)| operand.text.as_str()));
        let flags = call.flags.iter().filter(|flag| flag.name.starts_with("--") && !is_off(flag));
        words.extend(flags.map(|flag| flag.name.as_str()));
    }
    words.retain(|word| !word.contains(char::is_whitespace));
    words.join(" ").replace(UNSET, "").to_lowercase()
}

fn is_off(flag: &Flag) -> bool {
    flag.value.as_ref().is_some_and(|value| OFF.contains(&value.to_lowercase().as_str()))
}

fn finds(text: &Text, haystack: &str) -> bool {
    let haystack = match text.ignoring.as_ref().and_then(|regex| regex.get()) {
        Some(ignored) => ignored.replace_all(haystack.as_bytes(), b" "),
        None => haystack.as_bytes().into(),
    };
    let excepted = |found: &[u8]| {
        text.except.as_ref().and_then(|regex| regex.get()).is_some_and(|regex| regex.is_match(found))
    };
    text.finds.get().is_some_and(|regex| regex.find_iter(&haystack).any(|found| !excepted(found.as_bytes())))
}
