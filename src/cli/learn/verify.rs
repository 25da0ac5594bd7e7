//! `miyagi verify`, for a learner who works in their own shell.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

use serde_json::json;

use crate::dojo::input::Input;
use crate::dojo::line;
use crate::dojo::show::{Reader, gap, show, show_step};
use crate::fault::Result;
use crate::practice::Practice;
use crate::tutor::{RunRequest, StepRequest, StepView, Tutor, VerifyRequest};
use crate::{run, terminal};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// Run this in the step's folder as the dojo would, and check the step after it. Quote it as one word
    #[arg(group = "instead", conflicts_with = "json")]
    line: Option<String>,
    /// Check nothing, and reveal the challenge's next hint. It lowers the reward
    #[arg(long, group = "instead")]
    hint: bool,
    /// Check nothing, and open the next step
    #[arg(long, group = "instead")]
    skip: bool,
    /// Check nothing, and lay out the step's practice files again
    #[arg(long, group = "instead")]
    reset: bool,
    /// Stay behind, to keep the step's program running
    #[arg(long, group = "instead", hide = true)]
    keep: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(tutor: &Tutor, arguments: &Arguments) -> Result<ExitCode> {
    let Arguments { hint, skip, reset, keep, json, .. } = *arguments;
    if let Some(line) = &arguments.line {
        return run_line(tutor, line);
    }
    if keep {
        run::end_all_on_signal();
        let kept = tutor.steps.keep_step_running(|port| terminal::say(&json!(port).to_string()));
        run::end_all();
        return kept.map(|()| ExitCode::SUCCESS);
    }
    if hint || skip || reset {
        let step = open(tutor, &StepRequest { advance: skip, hint, reset })?;
        if json {
            terminal::json(&step)
        } else {
            show_open(tutor, &step)?
        }
        return Ok(ExitCode::SUCCESS);
    }
    let before = tutor.progress.today(1)?.step;
    let was_shown = was_shown(tutor, &before)?;
    let cwd = std::env::current_dir().ok().map(|cwd| cwd.display().to_string());
    let view = tutor.steps.verify(&VerifyRequest {
        is_in_cwd: cwd.is_some(),
        cwd,
        env: Some(run::startup_env().clone()),
    })?;
    // With nothing to check, the learner's word is enough, but only for a step that they have seen.
    let moves_on = !view.has_checkpoint && was_shown && !before.finished;
    let opened = open(tutor, &StepRequest { advance: moves_on, ..StepRequest::default() });
    let missed = view.has_checkpoint && !view.passed;
    let mut report = json!(view);
    report["step"] = json!(opened.as_ref().ok());
    report["moved_on"] = json!(moves_on);
    if json {
        terminal::json(&report);
        opened?;
    } else if missed {
        show_open(tutor, &opened?)?;
        gap();
        show("terminal/verify.md", &report)?;
    } else {
        show("terminal/verify.md", &report)?;
        gap();
        show_open(tutor, &opened?)?;
    }
    Ok(ExitCode::from(u8::from(missed)))
}

fn run_line(tutor: &Tutor, line: &str) -> Result<ExitCode> {
    let step = open(tutor, &StepRequest::default())?;
    if step.finished {
        return show_open(tutor, &step).map(|()| ExitCode::FAILURE);
    }
    let here = std::env::current_dir().ok().and_then(|cwd| dunce::canonicalize(cwd).ok());
    let here = here.filter(|cwd| step.detail.root.as_ref().is_some_and(|root| cwd.starts_with(root)));
    let request = RunRequest {
        command: line.to_owned(),
        cwd: here.map(|cwd| cwd.display().to_string()),
        ..RunRequest::default()
    };
    let view = line::send(tutor, &Input::new(), &request)?;
    gap();
    show("terminal/verify-line.md", &view)?;
    let passed = view.detail.trial.as_ref().is_some_and(|trial| trial.passed);
    if passed {
        gap();
        show_open(tutor, &open(tutor, &StepRequest::default())?)?;
    }
    Ok(ExitCode::from(u8::from(!passed)))
}

/// Opens a step. One with a program gets a process that stays behind, as ours is about to end.
fn open(tutor: &Tutor, request: &StepRequest) -> Result<StepView> {
    let mut step = tutor.steps.open(request)?;
    if step.detail.keeps_running && step.in_practice {
        Practice::leave(tutor.home.path());
        step.detail.port = start_keeper();
    }
    Ok(step)
}

/// The port that the keeper reports, once the program is up.
fn start_keeper() -> Option<u16> {
    let mut command = Command::new(std::env::current_exe().ok()?);
    command.args(["verify", "--keep"]).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    // Out of the terminal's foreground group, so that Ctrl-C at a later command does not reach it.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let report = command.spawn().ok()?.stdout?;
    BufReader::new(report).lines().next()?.ok()?.trim().parse().ok()
}

/// Whether the current step has been opened, as opposed to only chosen.
fn was_shown(tutor: &Tutor, step: &StepView) -> Result<bool> {
    let profile = tutor.home.profile()?;
    let open = profile.practice.as_ref().filter(|open| open.track == profile.roadmap.roadmap_name);
    let is_open = |id: &String| !step.in_practice || open.is_some_and(|open| open.step_id == *id);
    Ok(profile.roadmap.step_id.as_ref().is_some_and(is_open))
}

fn show_open(tutor: &Tutor, step: &StepView) -> Result<()> {
    let is_there = std::env::current_dir().is_ok_and(|cwd| cwd == Path::new(&step.cwd));
    show_step(tutor, step, Reader::OwnShell, !is_there)
}
