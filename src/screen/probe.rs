//! Decides whether a line only reads, by the allow-list.

use crate::bundle::builtin;
use crate::bundle::schema::screen::{Pattern, ReadOnly, Step, Test};
use crate::fault::{Fault, fault};
use crate::screen::matching::{Aim, Subject};
use crate::screen::value::{UNCERTAIN, fits, fits_any};

/// A fixed stand-in for the practice folder, so that the result is the same on every machine.
pub const TOP: &str = "/practice/track";
/// Holds the first reason that a line is not read-only.
#[derive(Default)]
pub struct Probe {
    pub refusal: Option<Fault>,
    /// Whether its calls read outside the practice folder.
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

/// Whether the pattern forbids some argument, which one unknown until run time could turn out to be.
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    #[default]
    Inside,
    /// It uses a variable, or a program that may read more than it is told to.
    Unknown,
    /// It names a place outside.
    Outside,
}

impl Reach {
    pub(super) fn of(subject: &Subject, uncertain: bool) -> Self {
        let below =
            subject.bearings.cwd.strip_prefix(TOP).filter(|rest| rest.is_empty() || rest.starts_with('/'));
        let Some(depth) = below.map(|rest| rest.split('/').filter(|part| !part.is_empty()).count()) else {
            return Self::Outside;
        };
        let arguments = &subject.call.arguments;
        if arguments.iter().flat_map(|argument| paths_in(argument)).any(|path| leaves(path, depth)) {
            return Self::Outside;
        }
        let list = builtin::one::<ReadOnly>();
        let is_listed = list.local.iter().any(|pattern| subject.fits(pattern, &list.texts, Aim::Permit));
        if is_listed && !uncertain { Self::Inside } else { Self::Unknown }
    }
}

/// An argument may be a path, or end in one, as `--file=PATH` and `-fPATH` do.
pub fn paths_in(argument: &str) -> impl Iterator<Item = &str> {
    let attached = argument.strip_prefix('-').map(|rest| rest.trim_start_matches(char::is_alphanumeric));
    [Some(argument), argument.split_once('=').map(|(_, value)| value), attached].into_iter().flatten()
}

/// Whether a path escapes the top folder, starting `depth` levels below it.
pub fn leaves(path: &str, depth: usize) -> bool {
    let has_drive =
        matches!(path.as_bytes(), [letter, b':', b'/' | b'\\', ..] if letter.is_ascii_alphabetic());
    let is_absolute = has_drive || path.starts_with(['/', '~']) || path.starts_with("\\\\");
    let step = |depth: usize, part: &str| match part {
        "" | "." | "**" => Some(depth),
        // In some shells `.*` matches `..`.
        _ if part.starts_with('.') && fits(part, "..") => depth.checked_sub(1),
        _ => Some(depth + 1),
    };
    (is_absolute && path != "/dev/null") || path.split(['/', '\\']).try_fold(depth, step).is_none()
}
