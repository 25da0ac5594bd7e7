//! Judges a checkpoint by the outcome, so that any right route passes.

mod again;
mod commands;
mod echo;
mod files;
mod miss;
mod script;
mod text;

use std::io;
use std::path::{Path, PathBuf};

pub use echo::typed_part;
pub use miss::{Found, Miss};
use serde::Serialize;

use crate::bundle::Library;
use crate::bundle::schema::checkpoint::Check;
use crate::bundle::schema::track::Step;
use crate::practice::folder::Isolation;
use crate::practice::loaded::checks;
use crate::practice::moves::Move;
use crate::practice::{LoadedTrack, Practice, consent, reach};
use crate::run::Env;
use crate::screen::{self, Surroundings};

/// The learner's current folder, environment and last command.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// `None` for a track that runs in the project, whose checks start from `cwd`.
    pub practice: Option<&'a Practice>,
    pub cwd: &'a Path,
    pub env: &'a Env,
    /// Their last command at this step.
    pub last: Option<Attempt<'a>>,
}

#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    /// `None` where only the output counts.
    pub command: Option<&'a str>,
    pub stdout: &'a str,
    pub past: Option<&'a Past<'a>>,
}

impl<'a> Attempt<'a> {
    pub fn printed(stdout: &'a str) -> Self {
        Self { command: None, stdout, past: None }
    }
}

/// How the learner came to their last command.
pub struct Past<'a> {
    /// Fills an empty folder with the files as the step opened.
    pub start: &'a dyn Fn(&Path) -> io::Result<()>,
    /// Up to and with that command.
    pub moves: &'a [Move],
    /// What they typed earlier into the files and variables that a line names, given its directory.
    pub typed_into: &'a dyn Fn(&str, &Path) -> String,
}

impl<'a> Past<'a> {
    /// For an answer that is played alone.
    pub fn of(start: &'a dyn Fn(&Path) -> io::Result<()>, moves: &'a [Move]) -> Self {
        Self { start, moves, typed_into: &|_, _| String::new() }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Judgement {
    pub passed: bool,
    pub miss: Option<Miss>,
}

/// Tries the step's checkpoint. A step that has none is not judged.
pub fn judge(library: &Library, track: &LoadedTrack, step: &Step, scene: &Scene) -> Option<Judgement> {
    let judge = Judge::new(library, track, step, scene);
    let miss = judge.all(&step.check.as_ref()?.all).and_then(|()| judge.worked_out()).err();
    Some(Judgement { passed: miss.is_none(), miss: miss.map(|miss| miss.discreet(step)) })
}

/// The text of one check's subject, as a drill's solution has left it.
pub fn observe(
    library: &Library,
    track: &LoadedTrack,
    step: &Step,
    scene: &Scene,
    check: &Check,
) -> Result<String, Miss> {
    let (judge, read) = (Judge::new(library, track, step, scene), Check { lines: Some(0), ..check.clone() });
    let text = match check.script {
        Some(_) => {
            judge.throwaway(check).and_then(|(_scratch, copy)| Ok(copy.anywhere(&copy.run_script(check)?)))
        }
        None => judge.subject(&read).map(|text| judge.anywhere(&text)),
    };
    text.map_err(|found| Miss::new(check, found))
}

struct Judge<'a> {
    library: &'a Library,
    track: &'a LoadedTrack,
    step: &'a Step,
    scene: &'a Scene<'a>,
    /// The practice folder, or a throwaway copy of it.
    isolation: Option<Isolation>,
    /// Where paths and commands start.
    dir: PathBuf,
}

impl<'a> Judge<'a> {
    fn new(library: &'a Library, track: &'a LoadedTrack, step: &'a Step, scene: &'a Scene) -> Self {
        let isolation = scene.practice.map(|practice| practice.isolation.clone());
        let top = isolation.as_ref().map_or(scene.cwd, |isolation| &isolation.root);
        let dir = step.dir.as_ref().map_or_else(|| top.to_owned(), |dir| top.join(dir));
        Self { library, track, step, scene, isolation, dir }
    }

    fn all(&self, checks: &[Check]) -> Result<(), Miss> {
        let root = self.isolation.as_ref().map(|isolation| isolation.root.as_path());
        checks.iter().try_for_each(|check| {
            self.allowed(check).map_err(|found| Miss::new(check, found))?;
            let judged = match check.script {
                Some(_) => self.script(check),
                None if check.again => self.again(check),
                None => self.one(check).map_err(|found| Miss::new(check, found)),
            };
            judged.map_err(|miss| match reach::is_private(self.track, self.step, check, root) {
                true => Miss { found: miss.found.withheld(), ..miss },
                false => miss,
            })
        })
    }

    fn allowed(&self, check: &Check) -> Result<(), Found> {
        if self.track.is_builtin() || reach::to_agree_to(self.track, self.step, check).is_empty() {
            return Ok(());
        }
        consent::awaited_by(self.track)
            .map_or(Ok(()), |path| Err(Found::NoConsent { path: path.to_string_lossy().into_owned() }))
    }

    fn one(&self, check: &Check) -> Result<(), Found> {
        let text = self.subject(check)?;
        self.compare(check, &text)
    }

    /// The text of a check's subject, if the subject is there at all.
    fn subject(&self, check: &Check) -> Result<String, Found> {
        match check {
            Check { file: Some(path), .. } => files::file(&self.dir.join(path), check),
            Check { dir: Some(path), .. } => files::folder(&self.dir.join(path), check),
            Check { tree: Some(path), .. } => files::whole_tree(&self.dir.join(path)),
            Check { absent: Some(path), .. } => files::absent(&self.dir.join(path)),
            Check { probe: Some(_), .. } => {
                self.probe(self.track.commands_of(check).0.unwrap_or_default(), check.exit.unwrap_or(0))
            }
            Check { cwd: Some(path), .. } => self.standing_in(path),
            Check { env: Some(name), .. } => self.scene.env.get(name).cloned().ok_or(Found::Unset),
            Check { output: true, .. } => {
                self.scene.last.map(|last| last.stdout.to_owned()).ok_or(Found::NoCommand)
            }
            Check { used, .. } if !used.is_empty() => self.used(used),
            _ if self.scene.practice.is_some_and(Practice::has_stopped) => Ok(String::new()),
            _ => Err(Found::Running),
        }
    }

    fn used(&self, programs: &[String]) -> Result<String, Found> {
        let calls = |line: &str| {
            let commands = screen::commands(line, self.track.language());
            commands
                .iter()
                .filter_map(|words| words.first())
                .any(|word| programs.contains(&screen::bin(word)))
        };
        self.scene
            .last
            .and_then(|last| last.command)
            .is_none_or(calls)
            .then(String::new)
            .ok_or(Found::OtherTool)
    }

    fn compare(&self, check: &Check, found: &str) -> Result<(), Found> {
        if let Some(wanted) = check.tree.as_ref().and(check.equals.as_ref()) {
            return files::difference(wanted, &self.anywhere(found)).map_or(Ok(()), Err);
        }
        let probed = self.track.commands_of(check).1.map(|probe| self.probe(probe, 0)).transpose();
        // A failed `equals_probe` may have printed part of the answer, so hide its output.
        let probed =
            probed.map_err(|found| if let Found::Exit { .. } = found { Found::NoAnswer } else { found })?;
        let holds = |text: &str| text::holds(check, text, probed.as_deref());
        // `wc -l notes` prints the file's name after its count.
        let count = || found.trim().split_once(' ').filter(|(_, name)| self.dir.join(name.trim()).is_file());
        let is_count = || {
            check.loose == Some(true) && count().is_some_and(|it| it.0.parse::<u64>().is_ok() && holds(it.0))
        };
        if holds(found) || holds(&self.anywhere(found)) || is_count() {
            Ok(())
        } else {
            Err(Found::text(found))
        }
    }

    /// With the top of the practice folder under a name that is the same in every copy of it.
    fn anywhere(&self, text: &str) -> String {
        let roots = self
            .isolation
            .iter()
            .map(|it| it.root.as_path())
            .chain(self.scene.practice.map(Practice::original));
        roots.fold(text.to_owned(), |text, root| text.replace(&*root.to_string_lossy(), "/practice"))
    }

    fn standing_in(&self, path: &str) -> Result<String, Found> {
        let top = self.scene.practice.map_or(self.scene.cwd, |practice| &practice.root);
        let here = dunce::canonicalize(self.scene.cwd).unwrap_or_else(|_| self.scene.cwd.to_owned());
        if dunce::canonicalize(top.join(path)).is_ok_and(|wanted| wanted == here) {
            return Ok(here.to_string_lossy().into_owned());
        }
        Err(Found::Elsewhere {
            folder: here.strip_prefix(top).unwrap_or(&here).to_string_lossy().into_owned(),
        })
    }

    /// Fails output that was merely typed in, unless the step's own solution types it in too.
    fn worked_out(&self) -> Result<(), Miss> {
        let mut on_output = checks(self.step);
        on_output.retain(|check| check.output);
        let (Some(first), Some(Attempt { command: Some(line), stdout, past })) =
            (on_output.first(), self.scene.last)
        else {
            return Ok(());
        };
        let passes_by_typing = |line: &str, cwd: &Path, past: Option<&Past>| {
            let earlier = past.map(|past| (past.typed_into)(line, cwd)).unwrap_or_default();
            let typed = typed_part(line, self.track.language(), cwd, stdout, &earlier);
            !typed.trim().is_empty() && on_output.iter().all(|check| self.compare(check, &typed).is_ok())
        };
        // Where the solution edits a file, so may the learner. Where it only reads one, that is no excuse.
        let solution_types = || {
            let solution = self.track.line(self.step).command;
            let surroundings = Surroundings::new(self.dir.clone(), self.scene.env.clone());
            let only_reads =
                screen::screen(self.library, &solution, self.track.language(), &surroundings).read_only;
            passes_by_typing(&solution, &self.dir, past.filter(|_| !only_reads))
        };
        if passes_by_typing(line, self.scene.cwd, past) && !solution_types() {
            return Err(Miss::new(first, Found::Typed));
        }
        Ok(())
    }
}
