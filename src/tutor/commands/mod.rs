//! The one path that a command takes, for every front end: screen, confirm, run, check, record, view.

mod gate;
mod turn;
pub(super) mod view;

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::time::{Duration, Instant};

pub use gate::DryRuns;
use gate::Gate;
pub use gate::RunRequest;
use turn::Turn;
pub use view::RunView;
use view::{Execution, Screened};

use crate::bundle::builtin;
use crate::bundle::schema::common::Mode;
use crate::bundle::schema::tutoring::Tutoring;
use crate::disk::{self, Copies};
use crate::fault::{Result, fault};
use crate::learner::skills::Typist;
use crate::learner::{self, Action, CommandRun, StoredCommand};
use crate::run::{self, Io, Lasting, Options, Outcome, Platform, excerpt};
use crate::screen::Cleared;
use crate::sys::{clock, locked};
use crate::teach::diagnose::{self, Failure};
use crate::tutor::current_step::HINTS;
use crate::tutor::drills::Drills;
use crate::tutor::drills::open::Counts;
use crate::tutor::home::Home;
use crate::tutor::player::{News, Player};
use crate::tutor::quiz::{Picked, Quiz, Subject};
use crate::tutor::reviews::Reviews;
use crate::tutor::trial::{TrialView, Tried};
use crate::tutor::workspace::Workspace;
use crate::tutor::{Console, Host};
use crate::{cards, voice};

const SHELL_WAIT: Duration = Duration::from_secs(2);
const STDOUT_SHOWN: usize = 4000;
const STDERR_SHOWN: usize = 1500;
/// The bin of a line that names no program.
const NO_PROGRAM: &str = "shell";

/// Runs the learner's lines.
pub struct Commands {
    pub(super) home: Arc<Home>,
    pub(super) workspace: Arc<Workspace>,
    pub(super) quiz: Arc<Quiz>,
    pub(super) reviews: Arc<Reviews>,
    pub(super) drills: Arc<Drills>,
    pub(super) dry_runs: DryRuns,
    /// What each lesson has said on a card of this process.
    pub(super) taught: Mutex<BTreeSet<String>>,
    /// The ways out of editors and pagers that have been told.
    pub(super) heralded: Mutex<BTreeSet<&'static str>>,
}

impl Commands {
    pub fn run(&self, request: &RunRequest, host: &dyn Host) -> Result<RunView> {
        if request.practice == Some(false) {
            self.drills.leave()?;
        }
        let (library, profile) = (self.home.library(), self.home.store.profile()?);
        let (current, mut dir) = self.workspace.situation(&library, &profile, request.practice)?;
        let (seat, mut spare) = (dir.shell.clone(), Lasting::default());
        let is_scripted =
            host.console() == Console::Pipe && current.track.is_builtin() && dir.serves(&current);
        let keys = current.step().keys_for(&request.command).filter(|_| is_scripted);
        let mut own = keys.is_none().then(|| wait_for(&seat)).flatten();
        let is_spare = own.is_none() && keys.is_none();
        let lasting = own.as_deref_mut().unwrap_or(&mut spare);
        self.workspace.refresh(&mut dir);
        dir.surroundings.memory = lasting.memory();
        match request.directory() {
            Some(cwd) => dir.visit(cwd)?,
            None => self.workspace.require_directory(&dir)?,
        }
        let shell = if dir.serves(&current) { current.track.language() } else { Platform::current().shell };
        let command = lasting.recall(&request.command, host.console() == Console::Terminal)?;
        if command != request.command {
            host.recalled(&command);
        }
        let request = &RunRequest { command, ..request.clone() };
        lasting.remember(&request.command);
        let screening = disk::screen(&library, &request.command, shell, &dir.surroundings);
        let line = Screened {
            command: &request.command,
            shell,
            screening: &screening,
            surroundings: &dir.surroundings,
        };
        if !screening.read_only && self.workspace.is_stray_exercise(&dir, &current, &request.command) {
            return Err(fault!("tutor.stray_exercise", track = current.track.name));
        }
        let mut view = RunView::new(&library, &profile, &current, &line);
        view.in_practice = dir.practice.is_some();
        view.detail.concept =
            request.concept.as_ref().map(|concept| concept.trim().chars().take(200).collect());

        let is_the_step = dir.serves(&current)
            && request.command.trim() == current.track.line(current.step()).command.trim();
        let (home, dry_runs) = (self.home.path(), &self.dry_runs);
        let gate = Gate {
            request,
            screening: &screening,
            dir: &dir,
            host,
            home,
            dry_runs,
            is_the_step,
            is_drill: current.is_drill(),
            has_keys: keys.is_some(),
        };
        let turn = Turn {
            library: &library,
            profile: &profile,
            current: &current,
            dir: &dir,
            screening: &screening,
            host,
            keys,
        };
        let question = if current.is_drill() { None } else { self.question_for(&turn, &view)? };
        let cleared = gate.pass(&mut view)?;
        tracing::debug!(verdict = ?screening.verdict, held = ?view.detail.held, "screened");
        view.detail.is_repeat = view
            .detail
            .lesson
            .as_ref()
            .is_some_and(|lesson| !locked(&self.taught).insert(lesson.what.clone()));
        voice::move_on();
        let watched = dir.practice.as_ref().filter(|_| cleared.is_some() && !screening.read_only);
        let before =
            watched.and_then(|practice| locked(&dir.timeline).before(practice, &dir.surroundings.cwd));
        let outcome =
            cleared.map(|cleared| self.execute(&turn, request, cleared, lasting, &mut view)).transpose()?;
        if let Some(ran) = &mut view.detail.execution {
            ran.spare_shell = is_spare;
            if let Some((practice, before)) = watched.zip(before.as_ref()) {
                ran.effects =
                    locked(&dir.timeline).after(practice, &dir.surroundings.cwd, before, &view.command);
            }
        }
        let mut trial = outcome.as_ref().and_then(|outcome| turn.try_step(&view, outcome, before.as_ref()));
        if current.is_drill() {
            self.in_drill(&turn, &mut view, trial.take())?;
        }
        if locked(&self.workspace.drill).as_ref().is_none_or(|open| open.counts != Counts::Never) {
            self.save(&turn, &mut view, outcome.as_ref(), trial, question);
        }
        self.home.narrate("speech/run.md", &view);
        Ok(view)
    }

    fn in_drill(&self, turn: &Turn, view: &mut RunView, trial: Option<TrialView>) -> Result<()> {
        let (Some(mut trial), Some(practice), Some(line)) = (trial, &turn.dir.practice, turn.line(view))
        else {
            return Ok(());
        };
        view.detail.drill = self.drills.judge(turn.library, practice, &line, &mut trial)?;
        if let Some(result) = &view.detail.drill {
            trial.award = result.award.clone().unwrap_or_default();
            view.set_trial(trial);
        }
        Ok(())
    }

    /// Pick the question first. A sampling request makes the client retry this call, which would run the
    /// command twice.
    fn question_for(&self, turn: &Turn, view: &RunView) -> Result<Option<Picked>> {
        let (bin, is_drill) = (&view.detail.bin, view.detail.mode == Mode::Drill);
        let lesson = turn.current.lesson(turn.library, &view.command, view.detail.shell);
        if lesson.is_none() && is_drill && turn.host.can_sample() && !view.blocked {
            self.quiz.commission_question(turn.host, turn.profile, bin)?;
        }
        Ok(self.quiz.pick_question(
            turn.library,
            turn.profile,
            bin,
            lesson.as_deref(),
            turn.dir.practice.is_some(),
        ))
    }

    fn execute(
        &self,
        turn: &Turn,
        request: &RunRequest,
        (cleared, copies): (Cleared, Copies),
        shell: &mut Lasting,
        view: &mut RunView,
    ) -> Result<Outcome> {
        let Turn { library, dir, host, screening, .. } = *turn;
        let herald = |programs: &[String]| self.way_out(programs);
        if screening.findings.iter().any(|finding| finding.rule == builtin::one::<Tutoring>().waits_for_input)
        {
            host.waits_for_input();
        }
        let progress = |progress| host.progress(progress);
        let options = Options {
            env: dir.surroundings.env.clone(),
            confinement: dir.confinement(),
            timeout: request.timeout_ms.map_or(run::DEFAULT_TIMEOUT, Duration::from_millis),
            cancel: host.cancel(),
            io: match host.console() {
                Console::None => Io::Captured,
                Console::Pipe => Io::Streamed,
                Console::Terminal => Io::Terminal { interactive: cleared.is_interactive() },
            },
            keys: "",
            on_progress: Some(&progress),
            before_full_screen: Some(&herald),
        }
        .pressing(turn.keys);
        let outcome = shell.run(&cleared, &options);
        let kept = copies.settle(&dir.surroundings.cwd);
        let outcome = outcome?;
        self.workspace.carry(dir, &outcome, shell.memory());
        let has_moved = outcome.cwd != dir.surroundings.cwd;
        let execution = Execution {
            stdout: excerpt(&outcome.stdout, STDOUT_SHOWN),
            stderr: excerpt(&outcome.stderr, STDERR_SHOWN),
            signal: outcome.signal.clone(),
            cancelled: outcome.cancelled,
            capped: outcome.truncated,
            limit_seconds: options.timeout.as_secs(),
            moved_to: has_moved.then(|| outcome.cwd.display().to_string()),
            left_folder: has_moved && dir.is_outside(&outcome.cwd),
            not_carried: outcome.not_carried.clone(),
            kept,
            new_shell: outcome.new_shell,
            spare_shell: false,
            effects: Default::default(),
            typed_ahead: outcome.typed_ahead.clone(),
        };
        (view.executed, view.exit_code, view.duration_ms) =
            (true, outcome.exit_code, Some(outcome.duration_ms));
        view.truncated = outcome.truncated || execution.stdout.omitted + execution.stderr.omitted > 0;
        view.timed_out = outcome.timed_out;
        view.detail.execution = Some(execution);
        if !outcome.succeeded() && !outcome.cancelled {
            let failure = Failure {
                command: &view.command,
                shell: view.detail.shell,
                stderr: &outcome.stderr,
                stdout: &outcome.stdout,
                exit_code: outcome.exit_code,
                signal: None,
                timed_out: outcome.timed_out,
                truncated: outcome.truncated,
                confined: options.confinement.is_enforced(),
                captured: true,
            };
            let diagnosis = diagnose::diagnose(library, &failure, &dir.surroundings);
            turn.keep_secret(view.detail.diagnosis.insert(diagnosis));
        }
        Ok(outcome)
    }

    /// How to leave the newest of these programs that has a way out, the first time that it opens.
    fn way_out(&self, programs: &[String]) -> Option<String> {
        let ways = &builtin::one::<Tutoring>().ways_out;
        let way = programs.iter().find_map(|program| ways.iter().find(|way| way.programs.has(program)))?;
        locked(&self.heralded).insert(&way.keys).then(|| way.keys.clone())
    }

    /// The command has run, so a failure to save is told on its card and does not hide its output.
    fn save(
        &self,
        turn: &Turn,
        view: &mut RunView,
        outcome: Option<&Outcome>,
        mut trial: Option<TrialView>,
        question: Option<Picked>,
    ) {
        let Turn { library, profile, current, dir, .. } = *turn;
        let can_ask = match turn.host.console() {
            Console::None => true,
            Console::Pipe => false,
            // A question would come between the learner and their second try.
            Console::Terminal => view.worked(),
        };
        let (now, asks) = (clock::now(), can_ask && view.detail.mode == Mode::Drill && !current.is_drill());
        let ask = question
            .as_ref()
            .filter(|_| asks)
            .map(|picked| Action::Ask { question_id: picked.question.id.clone() });
        let mut run = attempt(view, question.as_ref(), turn.host.typist());
        run.queue_line &= !current.is_drill();
        let looked_up = outcome.is_some() && turn.looks_up(&view.command) && !current.is_drill();
        let hints = (0..HINTS)
            .filter(|_| looked_up)
            .map(|_| Action::Hint { key: current.step_key(), available: HINTS });
        let actions: Vec<Action> = ask.into_iter().chain(hints).chain([Action::Run(run)]).collect();
        let receipt = match trial.as_mut().zip(outcome) {
            Some((view, outcome)) => {
                let tried =
                    Tried { view, current, dir, env: &outcome.env, logs_miss: dir.practice.is_none() };
                self.workspace.settle(library, profile, now, tried, actions)
            }
            None => self.home.record(library, now, &actions),
        };
        if let Some(trial) = trial {
            view.set_trial(trial);
        }
        let Some(receipt) = self.home.despite(receipt.map(Some)) else {
            return;
        };
        let for_drill = view.detail.drill.iter().flat_map(|it| &it.award).map(|award| award.xp).sum::<u64>();
        (view.xp_awarded, view.player) = (receipt.xp() + for_drill, Player::of(library, &receipt.profile));
        view.detail.attempt = receipt.awards.last().cloned();
        view.detail.news = News::of(&receipt, now);
        if asks {
            view.detail.review_due = self.reviews.backlog(library, &receipt.profile, now).counts.due;
            let subject = question
                .map(|picked| Subject::question(&picked.question, picked.bin, false, self.quiz.seed()));
            view.detail.question = subject.map(|subject| self.quiz.questions().ask(subject, now));
            view.quiz_id =
                view.detail.question.as_ref().map(|asked| asked.quiz_id.clone()).unwrap_or_default();
        }
    }
}

/// The place's shell, unless another line keeps it for long. This one then gets a spare.
fn wait_for(shell: &Mutex<Lasting>) -> Option<MutexGuard<'_, Lasting>> {
    let since = Instant::now();
    loop {
        match shell.try_lock() {
            Ok(free) => return Some(free),
            Err(TryLockError::Poisoned(free)) => return Some(free.into_inner()),
            Err(_) if since.elapsed() > SHELL_WAIT => return None,
            Err(_) => std::thread::sleep(Duration::from_millis(2)),
        }
    }
}

fn attempt(view: &RunView, question: Option<&Picked>, typed_by: Typist) -> CommandRun {
    let outcome = match view.duration_ms {
        None => learner::Outcome::HeldBack {
            why: cards::render("cards/held-log.txt", &view.detail).unwrap_or_default().trim().to_owned(),
        },
        Some(duration_ms) if view.worked() => {
            learner::Outcome::Succeeded { duration_ms, exit_code: view.exit_code.unwrap_or(0) }
        }
        Some(_) => learner::Outcome::Failed { exit_code: view.exit_code },
    };
    // `gti log | head` exits 0, and is still a typo that nobody should learn by heart.
    let complaint = format!("{}: ", view.detail.bin);
    let complained =
        view.detail.execution.as_ref().is_some_and(|ran| ran.stderr.text.to_lowercase().contains(&complaint));
    CommandRun {
        command: StoredCommand { line: view.command.clone(), bin: view.detail.bin.clone() },
        mode: view.detail.mode,
        outcome,
        queue_line: view.detail.bin != NO_PROGRAM && !complained,
        question: question.map(Picked::reference),
        typed_by,
    }
}
