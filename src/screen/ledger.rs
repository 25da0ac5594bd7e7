//! Applies the danger rules to each call, and keeps what they find.

use super::matching::{Aim, Subject};
use super::value::{GUESSED, UNCERTAIN, UNSET};
use super::{Disk, Finding, Stake};
use crate::bundle::schema::screen::{Dangers, Event, Loses, Pattern, Programs, Rule, Verdict};
use crate::bundle::{Library, builtin};
use crate::fault::fault;

pub struct Findings<'l> {
    library: &'l Library,
    pub disk: &'l dyn Disk,
    /// The name of the script on disk that is being followed.
    pub script: Option<String>,
    pub findings: Vec<Finding>,
    pub stakes: Vec<Stake>,
    /// Some finding that needs confirmation is not fully described by `stakes`.
    pub beyond_stakes: bool,
}

impl<'l> Findings<'l> {
    pub fn new(library: &'l Library, disk: &'l dyn Disk) -> Self {
        Self { library, disk, script: None, findings: Vec::new(), stakes: Vec::new(), beyond_stakes: false }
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
                let would_lose = |pattern: &&Pattern| {
                    local && stake(rule, pattern, subject).is_some_and(|stake| self.disk.holds(&stake))
                };
                let doubtful = || rule.if_lost.iter().filter(fits(Aim::Hold)).find(would_lose);
                if let Some(pattern) = rule.matches.iter().find(fits(Aim::Hold)).or_else(doubtful)
                    && (grave || !rehearsal)
                    && !(rule.endless && bounded)
                    && rule.unless.iter().find(fits(Aim::Permit)).is_none()
                {
                    self.record(rule);
                    let stake = stake(rule, pattern, subject).filter(|_| local);
                    let is_known = stake.as_ref().is_some_and(|stake| stake.complete);
                    self.beyond_stakes |= rule.verdict > Verdict::Interactive && !is_known;
                    self.stakes.extend(stake);
                }
            }
        }
    }

    pub fn note(&mut self, event: Event) {
        for family in self.library.find::<Dangers>(&event.key()) {
            for rule in family.rules.iter().filter(|rule| rule.event == Some(event)) {
                self.record(rule);
                self.beyond_stakes |= rule.verdict > Verdict::Interactive;
            }
        }
    }

    /// Unlike an over-long line, an over-long script can be confirmed, as the user may be unable to split it.
    pub fn note_unread_script(&mut self) {
        self.beyond_stakes = true;
        if !self.has("unread-script", Verdict::Opaque) {
            let finding = Finding::of("unread-script", Verdict::Opaque, &fault!("screen.unread_script"));
            self.findings.push(Finding { script: self.script.clone(), ..finding });
        }
    }

    /// Compares the verdict too, so that a pack's rule with the same id cannot hide a built-in verdict.
    fn has(&self, rule: &str, verdict: Verdict) -> bool {
        let is_alike = |found: &Finding| found.script.is_some() == self.script.is_some();
        self.findings.iter().any(|found| found.rule == rule && found.verdict >= verdict && is_alike(found))
    }

    fn record(&mut self, rule: &Rule) {
        // Ignore interactive findings in a script: they destroy nothing, and the branch may never run.
        let matters = self.script.is_none() || rule.verdict > Verdict::Interactive;
        if matters && !self.has(&rule.id, rule.verdict) {
            let (why, safer, script) = (rule.why.clone(), rule.safer.clone(), self.script.clone());
            self.findings.push(Finding { rule: rule.id.clone(), verdict: rule.verdict, why, safer, script });
        }
    }
}

/// What a call that fits `pattern` would destroy, if the rule says where to look.
fn stake(rule: &Rule, pattern: &Pattern, subject: &Subject) -> Option<Stake> {
    let loses = rule.loses?;
    let named = subject.call.operand_texts().skip(pattern.leading_operands());
    let named = named.filter(|path| path.chars().any(|c| c != UNSET));
    let (unknown, paths): (Vec<_>, Vec<_>) =
        named.map(|path| subject.bearings.resolve(path)).partition(|path| path.contains(UNCERTAIN));
    let recurses_with = subject.call.program.recurses_with.as_ref();
    Some(Stake {
        loses,
        directory: subject.bearings.cwd.to_owned(),
        shallow: recurses_with.is_some_and(|options| subject.call.flags_among(&options.0).next().is_none()),
        guessed: paths.iter().any(|path| path.contains(GUESSED)),
        paths: paths.iter().map(|path| path.replace(GUESSED, "")).collect(),
        complete: unknown.is_empty(),
    })
}
