//! Applies the danger rules to each call, and keeps what they find.

use super::matching::{Aim, Subject};
use super::value::{GUESSED, UNCERTAIN, UNSET};
use super::{Finding, Stake};
use crate::bundle::schema::screen::{Dangers, Event, Loses, Pattern, Programs, Rule, Verdict};
use crate::bundle::{Library, builtin};

pub struct Ledger<'l> {
    library: &'l Library,
    pub findings: Vec<Finding>,
    pub stakes: Vec<Stake>,
    /// Something that needs confirmation is more than a deletion of known paths.
    pub beyond_files: bool,
}

impl<'l> Ledger<'l> {
    pub fn new(library: &'l Library) -> Self {
        Self { library, findings: Vec::new(), stakes: Vec::new(), beyond_files: false }
    }

    /// `bounded` says that the call is stopped after a time, or that nothing waits for it; `local`, that it
    /// runs on this machine.
    pub fn judge(&mut self, subject: &Subject, bounded: bool, local: bool) {
        let programs = builtin::one::<Programs>();
        let is_any = |patterns: &[Pattern]| patterns.iter().any(|pattern| subject.plainly_fits(pattern));
        if is_any(&programs.inert) {
            return;
        }
        let rehearsal = is_any(&programs.rehearsals);
        let keys = [subject.call.name.as_str(), Dangers::ANY_PROGRAM];
        for family in keys.iter().flat_map(|key| self.library.find::<Dangers>(key)) {
            for rule in &family.rules {
                let grave = rule.verdict == Verdict::Catastrophic || rule.loses == Some(Loses::Files);
                let fits = |aim| {
                    let texts = &family.texts;
                    move |pattern: &&Pattern| subject.fits(pattern, texts, aim)
                };
                if let Some(pattern) = rule.matches.iter().find(fits(Aim::Hold))
                    && (grave || !rehearsal)
                    && !(rule.endless && bounded)
                    && rule.unless.iter().find(fits(Aim::Permit)).is_none()
                {
                    self.record(rule);
                    self.stake(rule, pattern, subject, local);
                }
            }
        }
    }

    pub fn note(&mut self, event: Event) {
        for family in self.library.find::<Dangers>(&event.key()) {
            for rule in family.rules.iter().filter(|rule| rule.event == Some(event)) {
                self.record(rule);
                self.beyond_files |= rule.verdict > Verdict::Interactive;
            }
        }
    }

    fn record(&mut self, rule: &Rule) {
        // A pack may reuse an id, and must not thereby hide the built-in rule's verdict.
        if !self.findings.iter().any(|found| found.rule == rule.id && found.verdict >= rule.verdict) {
            let (why, safer) = (rule.why.clone(), rule.safer.clone());
            self.findings.push(Finding { rule: rule.id.clone(), verdict: rule.verdict, why, safer });
        }
    }

    fn stake(&mut self, rule: &Rule, pattern: &Pattern, subject: &Subject, local: bool) {
        let loses = rule.loses.filter(|_| local);
        self.beyond_files |= rule.verdict > Verdict::Interactive && loses != Some(Loses::Files);
        let Some(loses) = loses else {
            return;
        };
        let named = subject.call.operand_texts().skip(pattern.leading_operands());
        let named = named.filter(|path| path.chars().any(|c| c != UNSET));
        let (unknown, paths): (Vec<_>, Vec<_>) =
            named.map(|path| subject.bearings.resolve(path)).partition(|path| path.contains(UNCERTAIN));
        self.beyond_files |= !unknown.is_empty();
        let recurses_with = subject.call.program.recurses_with.as_ref();
        self.stakes.push(Stake {
            loses,
            directory: subject.bearings.cwd.to_owned(),
            shallow: recurses_with
                .is_some_and(|options| subject.call.flags_among(&options.0).next().is_none()),
            guessed: paths.iter().any(|path| path.contains(GUESSED)),
            paths: paths.iter().map(|path| path.replace(GUESSED, "")).collect(),
            complete: unknown.is_empty(),
        });
    }
}
