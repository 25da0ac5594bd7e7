//! Notes a failure in the learner's own shell, and later says why it happened. The line is never run.

use serde::Serialize;

use crate::bundle::schema::common::Shell;
use crate::bundle::schema::diagnosis::Certainty;
use crate::fault::Result;
use crate::learner::Action;
use crate::run::find_program;
use crate::screen::{self, Surroundings};
use crate::sys::clock::{self, Now};
use crate::teach::diagnose::{self, Diagnosis, Failure};
use crate::tutor::real_work::{Offer, RealWork};
use crate::work::pane::Pane;
use crate::work::record::{Failed, Failures, Line};
use crate::work::shells::{self, Session};

/// How often a slip is made before it earns a line at the prompt.
const SLIPS: usize = 3;
const OWN_NAME: &str = env!("CARGO_PKG_NAME");

/// The line at the prompt.
#[derive(Debug, Serialize)]
pub struct Remark {
    pub skills: Vec<Offer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// A pipe or a paste.
    Given,
    /// PowerShell's own record of its errors.
    Shell,
    Tmux,
}

#[derive(Debug, Default, Serialize)]
pub struct Why {
    /// `None` when no failure has been noted in this shell, and no text was given.
    pub diagnosis: Option<Diagnosis>,
    /// `None` when the diagnosis is of the given text alone.
    pub minutes_ago: Option<i64>,
    pub text_from: Option<Source>,
    /// A later line whose exit code was an answer, and no failure.
    pub answered_since: Option<String>,
    /// The cause's skills, whose drills are brought forward.
    pub skills: Vec<Offer>,
    pub shell: Option<&'static str>,
    pub paused: bool,
}

impl RealWork {
    /// `text` is the error, if the shell itself has it.
    pub fn note(
        &self,
        session: &Session,
        typed: &str,
        exit_code: Option<i32>,
        text: &str,
    ) -> Result<Option<Remark>> {
        let language = session.language(typed, exit_code);
        let is_stopped = exit_code.is_some_and(|code| code == 0 || shells::known().stopped.contains(&code));
        let is_own = |words: &Vec<String>| words.first().is_some_and(|word| screen::bin(word) == OWN_NAME);
        if is_stopped || self.record.is_paused() || is_comment(typed) {
            return Ok(None);
        }
        let Some(line) = Line::of_failure(typed, exit_code)
            .filter(|_| !screen::commands(typed, language).iter().any(is_own))
        else {
            return Ok(None);
        };
        let (now, here, pane) = (clock::now(), Surroundings::of_process(), Pane::capture());
        let (output, mark) = pane.as_ref().and_then(|pane| pane.latest_output(typed)).unzip();
        let failed = Failed { mark, ..Failed::new(now.at, &session.id, line, exit_code, &here.cwd) };
        // Saved first, as the hook does not wait for a slow diagnosis.
        self.record.change_failures(now, |failures| failures.all.push(failed.clone()))?;
        let text = Some(text).filter(|text| !text.trim().is_empty()).or(output);
        let diagnosis = self.diagnose(typed, language, exit_code, text, &here);
        let speaks = self.record.change_failures(now, |failures| {
            let Some(entry) = find(failures, &failed) else { return false };
            (entry.is_answer, entry.slip) = (diagnosis.answer.is_some(), slip(&diagnosis));
            earns_remark(failures, slip(&diagnosis), now)
        })?;
        Ok(speaks.then(|| Remark { skills: self.bring_forward(&diagnosis.skills, true).unwrap_or_default() }))
    }

    /// `given` is error text from a pipe or a paste.
    pub fn why(&self, session: Option<&Session>, given: &str) -> Result<Why> {
        let (now, given) = (clock::now(), Some(given).filter(|text| !text.trim().is_empty()));
        let language = session.map_or(Shell::Posix, |session| session.shell.language);
        let mut own = self.record.failures(now).all;
        own.retain(|it| session.is_some_and(|session| session.id == it.session));
        let failed = own.iter().rfind(|it| !it.is_answer).or(own.last());
        let speaker = given.and_then(speaker);
        let failed = failed.filter(|it| !is_from_another(given, speaker, it.line.text()));
        let mut why = Why {
            shell: session.map(|it| it.shell.id.as_str()),
            paused: self.record.is_paused(),
            ..Why::default()
        };
        let mut here = Surroundings::of_process();
        let Some(failed) = failed else {
            if given.is_some() {
                let diagnosis = self.diagnose(speaker.unwrap_or_default(), language, None, given, &here);
                why.skills = self.home.despite(self.bring_forward(&diagnosis.skills, true));
                (why.diagnosis, why.text_from) = (Some(diagnosis), Some(Source::Given));
            }
            return Ok(why);
        };
        here.cwd = failed.cwd.clone().into();
        let (line, mark) = (failed.line.text(), failed.mark.as_ref().filter(|_| given.is_none()));
        let pane = mark.and_then(|_| Pane::capture());
        let shown = pane.as_ref().zip(mark).and_then(|(pane, mark)| pane.marked_output(line, mark));
        let is_it =
            |typed: &str| Line::of_failure(typed, failed.exit_code).is_some_and(|it| it.text() == line);
        let kept = session.and_then(Session::remembered).filter(|(typed, _)| is_it(typed));
        let texts = [
            (given, Source::Given),
            (kept.as_ref().map(|(_, text)| &**text), Source::Shell),
            (shown, Source::Tmux),
        ];
        let (text, text_from) = texts.into_iter().find_map(|(text, source)| Some((text?, source))).unzip();
        let language = session.map_or(language, |session| session.language(line, failed.exit_code));
        let diagnosis = self.diagnose(line, language, failed.exit_code, text, &here);
        why.skills = self.home.despite(self.bring_forward(&diagnosis.skills, !failed.is_followed_up));
        if !failed.is_followed_up && diagnosis.matched {
            self.home.despite(self.record.change_failures(now, |failures| {
                let is_counted = failures.spoke_on == Some(now.day);
                if let Some(entry) = find(failures, failed) {
                    entry.is_followed_up = !why.skills.is_empty();
                    entry.slip = entry.slip.take().or(slip(&diagnosis).filter(|_| !is_counted));
                }
            }));
        }
        Ok(Why {
            diagnosis: Some(diagnosis),
            minutes_ago: Some((now.at.0 - failed.at.0).num_minutes().max(0)),
            text_from,
            answered_since: own
                .last()
                .filter(|it| it.is_answer && !failed.is_answer)
                .map(|it| it.line.text().to_owned()),
            ..why
        })
    }

    /// A pane holds ordinary output too, which must not turn one command's answer into a failure.
    fn diagnose(
        &self,
        command: &str,
        shell: Shell,
        exit_code: Option<i32>,
        text: Option<&str>,
        here: &Surroundings,
    ) -> Diagnosis {
        let library = self.home.library();
        let unseen = Failure { command, shell, exit_code, ..Failure::default() };
        let seen = Failure { stderr: text.unwrap_or_default(), captured: text.is_some(), ..unseen.clone() };
        let diagnosis = diagnose::diagnose(&library, &seen, here);
        let is_doubtful =
            text.is_some() && !is_named(&diagnosis) && screen::commands(command, shell).len() == 1;
        let answer = is_doubtful.then(|| diagnose::diagnose(&library, &unseen, here));
        answer.filter(|it| it.answer.is_some()).unwrap_or(diagnosis)
    }

    /// With `is_new`, makes due whichever of the skills are not.
    fn bring_forward(&self, ids: &[String], is_new: bool) -> Result<Vec<Offer>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let map = self.skills()?;
        let views = || ids.iter().filter_map(|id| map.iter().find(|it| it.skill.id == *id));
        let skills: Vec<String> =
            views().filter(|it| is_new && !it.is_due).map(|it| it.skill.id.clone()).collect();
        if !skills.is_empty() {
            self.home.record(&self.home.library(), clock::now(), &[Action::BringBack { skills }])?;
        }
        Ok(views().filter(|it| is_new || it.is_due).map(Offer::from).collect())
    }
}

fn is_comment(line: &str) -> bool {
    line.lines().all(|line| line.trim_start().starts_with('#'))
}

fn is_named(diagnosis: &Diagnosis) -> bool {
    diagnosis.certainty.is_some_and(|certainty| certainty != Certainty::Clue)
}

/// The rule of a cause that lies with whoever typed the line.
fn slip(diagnosis: &Diagnosis) -> Option<String> {
    let is_routine =
        diagnosis.skills.is_empty() && shells::known().checkers.has(&screen::bin(&diagnosis.command));
    diagnosis.rule.clone().filter(|_| is_named(diagnosis) && !is_routine)
}

fn find<'f>(failures: &'f mut Failures, failed: &Failed) -> Option<&'f mut Failed> {
    let is_it = |it: &&mut Failed| {
        (it.at, &it.session, it.line.text()) == (failed.at, &failed.session, failed.line.text())
    };
    failures.all.iter_mut().rfind(is_it)
}

/// If it does, its count starts again.
fn earns_remark(failures: &mut Failures, slip: Option<String>, now: Now) -> bool {
    let same: Vec<&mut Failed> =
        failures.all.iter_mut().filter(|it| slip.is_some() && it.slip == slip).collect();
    let earns = same.len() >= SLIPS && failures.spoke_on != Some(now.day);
    if earns {
        same.into_iter().for_each(|it| it.slip = None);
        failures.spoke_on = Some(now.day);
    }
    earns
}

/// The installed program that signs an error, as in `cp: cannot stat`. A shell signs for any line, so it is none.
fn speaker(text: &str) -> Option<&str> {
    let (name, _) = text.trim_start().split_once(": ")?;
    let is_name = name.len() < 40 && name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c));
    (is_name && name != "sh" && shells::named(name).is_none() && find_program(name).is_some()).then_some(name)
}

/// Whether the text is plainly not this line's, as after `another 2>&1 | miyagi why`. A script may run anything.
fn is_from_another(text: Option<&str>, speaker: Option<&str>, line: &str) -> bool {
    let is_script = line.split_whitespace().next().is_some_and(|word| word.contains('/'));
    let names_it =
        |text: &str| text.split(|c: char| !c.is_alphanumeric()).any(|word| word == screen::bin(line));
    speaker.is_some_and(|name| !line.contains(name)) && !is_script && !text.is_some_and(names_it)
}
