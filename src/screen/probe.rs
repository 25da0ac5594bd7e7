//! Decides whether a line only reads, by the allow-list.

use super::matching::{Aim, Subject};
use super::reach::Reach;
use super::value::{UNCERTAIN, fits_any};
use crate::bundle::builtin;
use crate::bundle::schema::screen::{Pattern, ReadOnly, Step, Test};
use crate::fault::{Fault, fault};

/// Holds the first reason that a line is not read-only.
#[derive(Default)]
pub struct Probe {
    pub refusal: Option<Fault>,
    /// How far its calls reach.
    pub reach: Reach,
}

impl Probe {
    pub fn refuse(&mut self, fault: Fault) {
        self.refusal.get_or_insert(fault);
    }

    /// `uncertain` says that some argument is not known until the line runs.
    pub fn call(&mut self, path: &str, subject: &Subject, uncertain: bool) {
        if self.reach != Reach::Outside {
            self.reach = self.reach.max(Reach::of(subject, uncertain));
        }
        if self.refusal.is_some() {
            return;
        }
        let list = builtin::one::<ReadOnly>();
        let folder = path.rsplit_once(['/', '\\']).map(|(folder, _)| folder);
        if folder.is_some_and(|folder| !list.folders.0.iter().any(|trusted| trusted == folder)) {
            return self.refuse(fault!("probe.path", program = shown(path)));
        }
        // A forbidden flag counts wherever it stands, in case `--` or a value was misread.
        let mut wary = subject.call.clone();
        let arguments = subject.call.arguments.iter().enumerate();
        wary.flags.extend(arguments.flat_map(|(index, argument)| subject.call.flags_in(argument, index)));
        let wary = Subject { call: &wary, ..*subject };
        let mut doubted = false;
        for entry in &list.uses {
            let fits = |pattern: &&Pattern| {
                subject.fits(pattern, &list.texts, Aim::Permit)
                    && wary.fits(pattern, &list.texts, Aim::Permit)
            };
            let Some(pattern) = entry.allow.iter().find(fits) else {
                continue;
            };
            if entry.unless.iter().any(|pattern| wary.fits(pattern, &list.texts, Aim::Hold)) {
                continue;
            }
            let guarded =
                is_guarded(pattern) || entry.unless.iter().any(|other| is_guarded_by(other, subject));
            doubted = (uncertain && guarded) || hides_its_subcommand(pattern, subject);
            if !doubted {
                return;
            }
        }
        let call = subject.call;
        let words: Vec<&str> = [path].into_iter().chain(call.arguments.iter().map(String::as_str)).collect();
        let command = shown(&words.join(" "));
        self.refuse(if doubted {
            fault!("probe.uncertain", command = command)
        } else {
            fault!("probe.unlisted", command = command)
        });
    }

    pub fn type_name(&mut self, name: &str) {
        if !fits_any(&builtin::one::<ReadOnly>().types.0, name.trim_end_matches("[]")) {
            self.refuse(fault!("probe.unlisted", command = shown(&format!("[{name}]"))));
        }
    }

    /// `inherited` says that programs already receive a variable of this name.
    pub fn variable(&mut self, name: &str, exported: bool, inherited: bool) {
        let list = builtin::one::<ReadOnly>();
        let matters = exported || inherited || fits_any(&list.reserved.0, name);
        if matters && !(fits_any(&list.exportable.0, name) && (exported || name != "IFS")) {
            self.refuse(fault!("probe.variable", name = shown(name)));
        }
    }
}

/// Whether an argument that nobody has read could be what the pattern forbids.
fn is_guarded(pattern: &Pattern) -> bool {
    let forbids = |test: &Test| !matches!(test, Test::Flag { leading: true, .. });
    pattern.steps.contains(&Step::End)
        || pattern.conditions.iter().any(|condition| condition.negated && forbids(&condition.test))
}

fn is_guarded_by(exception: &Pattern, subject: &Subject) -> bool {
    let anywhere = |test: &Test| !matches!(test, Test::Flag { leading: true, .. });
    fits_any(&exception.programs, &subject.call.name)
        && exception.conditions.iter().all(|condition| anywhere(&condition.test))
}

fn hides_its_subcommand(pattern: &Pattern, subject: &Subject) -> bool {
    let call = subject.call;
    let last = pattern.leading_operands().checked_sub(1).and_then(|last| call.operands.get(last));
    last.is_some_and(|last| {
        call.arguments.iter().take(last.index).any(|argument| argument.contains(UNCERTAIN))
    })
}

fn shown(text: &str) -> String {
    text.chars().take(80).map(|c| if ('\u{F8F0}'..='\u{F8FF}').contains(&c) { '…' } else { c }).collect()
}
