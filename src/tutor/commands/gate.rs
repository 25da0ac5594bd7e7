//! Decides whether a screened line runs. A caller can add caution here, and never remove it.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Mutex;

use serde_json::{Value, json};

use crate::disk::{self, AtRisk, Copies};
use crate::fault::{Fault, Result};
use crate::screen::{Clearance, Cleared, Finding, Screening, Verdict};
use crate::sys::locked;
use crate::tutor::commands::view::{Confirmer, Held, RunView};
use crate::tutor::workspace::WorkingDir;
use crate::tutor::{Confirmation, Consent, Console, Host};
use serde::Deserialize;

const MAX_DRY_RUNS: usize = 32;

/// The dry runs that this process has shown. Each lets `confirm_dangerous` count once.
#[derive(Default)]
pub struct DryRuns(Mutex<VecDeque<Value>>);

pub struct Gate<'g> {
    pub request: &'g RunRequest,
    pub screening: &'g Screening,
    pub dir: &'g WorkingDir,
    pub host: &'g dyn Host,
    pub home: &'g Path,
    pub dry_runs: &'g DryRuns,
    /// The line is the open step's own, to the letter.
    pub is_the_step: bool,
    pub is_drill: bool,
    /// The line comes with the keys to press for it.
    pub has_keys: bool,
}

impl Gate<'_> {
    /// The permit to run with the copies that were made first, or `None` with the reason in `view`.
    pub fn pass(&self, view: &mut RunView) -> Result<Option<(Cleared, Copies)>> {
        let Self { screening, dir, .. } = *self;
        let at_risk = AtRisk::of(screening, &dir.confinement());
        at_risk.obstacle.iter().for_each(|obstacle| warn(view, obstacle));
        if screening.needs_confirmation() {
            view.detail.losses = disk::losses(screening, &dir.surroundings);
        }
        let decision = match self.reason_to_hold() {
            Some(held) => Err(held),
            None => self.decide(at_risk, view)?,
        };
        if let Err(Held::DryRun | Held::MarkedDangerous | Held::Unconfirmed) = decision {
            self.dry_runs.add(view);
        }
        view.detail.held = decision.as_ref().err().copied();
        let clearance =
            Clearance { confirmed: view.confirmed_by.is_some(), may_interact: self.may_interact() };
        Ok(screening.clear(clearance).zip(decision.ok()))
    }

    fn may_interact(&self) -> bool {
        self.has_keys || self.host.console() == Console::Terminal
    }

    /// What holds the line whoever agrees to it.
    fn reason_to_hold(&self) -> Option<Held> {
        let Self { request, screening, dir, .. } = *self;
        match () {
            () if screening.verdict == Verdict::Catastrophic => Some(Held::Catastrophic),
            () if screening.never_runs() => Some(Held::Unreadable),
            () if request.directory().is_some() && dir.is_outside(&dir.surroundings.cwd) => {
                Some(Held::OutsidePractice)
            }
            () if request.dry_run => Some(Held::DryRun),
            () if request.is_dangerous => Some(Held::MarkedDangerous),
            () if screening.needs_terminal() && !self.may_interact() => Some(Held::Interactive),
            () => None,
        }
    }

    fn decide(&self, mut at_risk: AtRisk, view: &mut RunView) -> Result<Result<Copies, Held>> {
        if !self.screening.needs_confirmation() && at_risk.obstacle.is_none() {
            match self.copy(&at_risk, false) {
                Ok(copies) => return Ok(Ok(copies)),
                Err(obstacle) => warn(view, at_risk.obstacle.insert(obstacle)),
            }
        }
        let (findings, losses) = (&view.detail.findings, &view.detail.losses);
        let confirmation = Confirmation { command: &self.request.command, cwd: &view.cwd, findings, losses };
        let (confirmer, copies) = match self.host.confirm(&confirmation)? {
            Consent::Given => (Confirmer::Human, Ok(self.copy(&at_risk, true)?)),
            // A drill's files are made up for it, and are thrown away after it.
            Consent::CannotAsk
                if self.is_drill
                    && at_risk.obstacle.is_none()
                    && disk::is_contained(self.screening, &self.dir.confinement()) =>
            {
                (Confirmer::Drill, Ok(self.copy(&at_risk, false)?))
            }
            Consent::CannotAsk => (Confirmer::CallerFlag, self.trust_the_flag(at_risk, view)),
            Consent::Refused => return Ok(Err(Held::Declined)),
        };
        view.confirmed_by = copies.is_ok().then_some(confirmer);
        Ok(copies)
    }

    /// A model may have set the flag unasked, so it counts only for a line that was shown and can be undone.
    fn trust_the_flag(&self, mut at_risk: AtRisk, view: &mut RunView) -> Result<Copies, Held> {
        if !self.is_the_step && !disk::is_contained(self.screening, &self.dir.confinement()) {
            let doomed = disk::doomed(self.screening, &self.dir.surroundings, self.home);
            at_risk.add_doomed(doomed.ok_or(Held::HandedOver)?, self.screening);
        }
        if at_risk.obstacle.is_some() && !self.is_the_step {
            return Err(Held::HandedOver);
        }
        if !(self.request.confirm_dangerous && self.dry_runs.take(view)) {
            return Err(Held::Unconfirmed);
        }
        self.copy(&at_risk, self.is_the_step).map_err(|obstacle| {
            warn(view, &obstacle);
            Held::HandedOver
        })
    }

    fn copy(&self, at_risk: &AtRisk, agreed: bool) -> Result<Copies> {
        Copies::make(at_risk, self.home, &self.dir.surroundings.cwd, agreed)
    }
}

fn warn(view: &mut RunView, obstacle: &Fault) {
    let finding = Finding::of("no-copy", Verdict::Destructive, obstacle);
    view.flagged.push(finding.why.clone());
    view.detail.findings.push(finding);
}

impl DryRuns {
    /// A dry run stands for the line only while it would show the same findings and as many losses.
    fn key(view: &RunView) -> Value {
        let losses: Vec<usize> = view.detail.losses.iter().map(|loss| loss.count).collect();
        json!([view.command.trim(), view.cwd, view.detail.findings, losses])
    }

    fn add(&self, view: &RunView) {
        self.take(view);
        let mut shown = locked(&self.0);
        shown.push_front(Self::key(view));
        shown.truncate(MAX_DRY_RUNS);
    }

    fn take(&self, view: &RunView) -> bool {
        let (key, mut shown) = (Self::key(view), locked(&self.0));
        shown.iter().position(|known| *known == key).and_then(|at| shown.remove(at)).is_some()
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct RunRequest {
    pub command: String,
    pub concept: Option<String>,
    pub is_dangerous: bool,
    pub dry_run: bool,
    pub confirm_dangerous: bool,
    /// For this command alone. A `cd` in it still carries over.
    pub cwd: Option<String>,
    pub timeout_ms: Option<u64>,
    pub practice: Option<bool>,
}

impl RunRequest {
    pub(super) fn directory(&self) -> Option<&str> {
        self.cwd.as_deref().filter(|cwd| !cwd.trim().is_empty())
    }
}
