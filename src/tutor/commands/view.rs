//! What a command came to.

use schemars::JsonSchema;
use serde::Serialize;

use crate::bundle::Library;
use crate::bundle::schema::common::{Level, Mode, Shell};
use crate::disk::{Kept, Loss};
use crate::learner::{Award, Profile};
use crate::run::{Excerpt, excerpt};
use crate::screen::{self, Finding, Screening, Surroundings};
use crate::teach::diagnose::Diagnosis;
use crate::teach::explain::{self, Explanation};
use crate::teach::lesson::LessonView;
use crate::tutor::current_step::{CurrentStep, RoadmapView};
use crate::tutor::drills::open::DrillResult;
use crate::tutor::player::{News, Player};
use crate::tutor::quiz::QuestionView;
use crate::tutor::timeline::Effects;
use crate::tutor::trial::TrialView;

/// How much of a line that is too large to screen is repeated.
const UNREAD_SHOWN: usize = 400;

#[derive(Debug, Serialize, JsonSchema)]
pub struct RunView {
    pub command: String,
    pub executed: bool,
    pub exit_code: Option<i32>,
    pub duration_ms: Option<u64>,
    /// Some output is not on the card.
    pub truncated: bool,
    pub timed_out: bool,
    pub flagged: Vec<String>,
    pub blocked: bool,
    /// Empty if no question was asked.
    pub quiz_id: String,
    /// For the run and the checkpoint together.
    pub xp_awarded: u64,
    pub confirmed_by: Option<Confirmer>,
    pub checkpoint: Option<CheckpointView>,
    pub player: Player,
    /// Where it ran, or would have.
    pub cwd: String,
    pub in_practice: bool,
    #[schemars(skip)]
    pub detail: RunDetail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Confirmer {
    Human,
    CallerFlag,
    /// Nobody could be asked, and it could harm only the files of a drill.
    Drill,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct CheckpointView {
    pub criterion: String,
    pub passed: bool,
    pub first_pass: bool,
    pub advanced: bool,
    pub xp_awarded: u64,
}

/// Why a command was not run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Held {
    Catastrophic,
    Unreadable,
    DryRun,
    MarkedDangerous,
    Unconfirmed,
    Declined,
    /// Nobody can be asked, and what the line destroys cannot be kept.
    HandedOver,
    Interactive,
    OutsidePractice,
}

#[derive(Debug, Serialize)]
pub struct RunDetail {
    pub mode: Mode,
    pub level: Level,
    pub concept: Option<String>,
    pub shell: Shell,
    pub bin: String,
    pub roadmap: RoadmapView,
    pub findings: Vec<Finding>,
    pub held: Option<Held>,
    pub losses: Vec<Loss>,
    pub lesson: Option<LessonView>,
    /// An earlier card gave this lesson.
    pub is_repeat: bool,
    pub explanation: Option<Explanation>,
    pub execution: Option<Execution>,
    pub diagnosis: Option<Diagnosis>,
    /// `None` if nothing could be saved.
    pub attempt: Option<Award>,
    pub trial: Option<TrialView>,
    pub drill: Option<DrillResult>,
    pub question: Option<QuestionView>,
    pub news: News,
    pub review_due: usize,
}

#[derive(Debug, Serialize)]
pub struct Execution {
    pub stdout: Excerpt,
    pub stderr: Excerpt,
    pub signal: Option<String>,
    pub cancelled: bool,
    /// The output passed the runner's cap.
    pub capped: bool,
    pub limit_seconds: u64,
    /// The directory that the line left the shell in, if it is another.
    pub moved_to: Option<String>,
    pub left_folder: bool,
    pub not_carried: Vec<String>,
    pub kept: Option<Kept>,
    /// The shell ended, and the next line gets a new one.
    pub new_shell: bool,
    /// The shell was busy with another line, so this one had a shell to itself.
    pub spare_shell: bool,
    pub effects: Effects,
    #[serde(skip)]
    pub typed_ahead: String,
}

/// A line that has been screened at a step.
pub struct Screened<'a> {
    pub command: &'a str,
    pub shell: Shell,
    pub screening: &'a Screening,
    pub surroundings: &'a Surroundings,
}

impl RunView {
    /// What can be taught of a line before it runs.
    pub fn new(library: &Library, profile: &Profile, current: &CurrentStep, line: &Screened) -> Self {
        let Screened { command, shell, screening, surroundings } = *line;
        let (mode, level) = (profile.settings.mode, profile.settings.skill_level);
        let is_unread = screening.never_runs() && screening.verdict != screen::Verdict::Catastrophic;
        let teaches = !is_unread && (mode != Mode::Focus || !screening.findings.is_empty());
        let command = if is_unread { excerpt(command, UNREAD_SHOWN).text } else { command.to_owned() };
        let lesson = teaches.then(|| current.lesson(library, &command, shell)).flatten();
        Self {
            executed: false,
            exit_code: None,
            duration_ms: None,
            truncated: false,
            timed_out: false,
            flagged: screening.findings.iter().map(|finding| finding.why.clone()).collect(),
            blocked: screening.never_runs(),
            quiz_id: String::new(),
            xp_awarded: 0,
            confirmed_by: None,
            checkpoint: None,
            player: Player::of(library, profile),
            cwd: surroundings.cwd.display().to_string(),
            in_practice: false,
            detail: RunDetail {
                mode,
                level,
                concept: None,
                shell,
                bin: screen::bin(&command),
                roadmap: current.view(profile),
                findings: screening.findings.clone(),
                held: None,
                losses: Vec::new(),
                lesson: lesson.map(|lesson| LessonView::of_line(library, &lesson, level, &command, shell)),
                explanation: teaches.then(|| explain::explain_screened(library, &command, shell, screening)),
                is_repeat: false,
                execution: None,
                diagnosis: None,
                attempt: None,
                trial: None,
                drill: None,
                question: None,
                news: News::default(),
                review_due: 0,
            },
            command,
        }
    }

    /// Whether it ran and exited 0, or with a code that is an answer.
    pub fn worked(&self) -> bool {
        self.exit_code == Some(0)
            || self.detail.diagnosis.as_ref().is_some_and(|diagnosis| diagnosis.answer.is_some())
    }

    pub fn set_trial(&mut self, trial: TrialView) {
        self.checkpoint = trial.criterion.clone().map(|criterion| CheckpointView {
            criterion,
            passed: trial.passed,
            first_pass: trial.award.first_pass,
            advanced: trial.advanced(),
            xp_awarded: trial.award.xp,
        });
        self.detail.trial = Some(trial);
    }
}
