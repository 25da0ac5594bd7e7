//! Exports progress as Markdown, without ever destroying another file.

mod renewal;

use std::collections::VecDeque;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::builtin;
use crate::bundle::schema::common::named;
use crate::bundle::schema::tutoring::Tutoring;
use crate::cards;
use crate::fault::{Fault, Result, fault};
use crate::learner::Entry;
use crate::sys::clock::{self, Time};
use crate::sys::paths::expand_home;
use crate::sys::{files, text};
use crate::tutor::home::Home;
use crate::tutor::progress::{Progress, StatsView};
use crate::tutor::reviews::{QueueView, Reviews};
use crate::tutor::tracks::{RoadmapResource, Tracks};
use crate::tutor::workspace::Workspace;

/// Each log in the notes keeps this many of its newest entries.
const MAX_LOGGED: usize = 500;
const MAX_EXISTING: u64 = 32 << 20;

named! {
    #[derive(Default)]
    Scope { Session = "session", #[default] Lifetime = "lifetime" }
}

#[derive(Debug, Deserialize)]
pub struct NotesRequest {
    pub output_path: String,
    pub append: bool,
    pub scope: Scope,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct NotesView {
    pub path: String,
    pub appended: bool,
    pub scope: Scope,
    pub commands: u64,
    pub quizzes: u64,
}

#[derive(Default, Serialize)]
struct Log {
    count: u64,
    right: u64,
    entries: VecDeque<Entry>,
}

impl Log {
    fn add(&mut self, entry: Entry) {
        self.count += 1;
        self.right += u64::from(entry.correct == Some(true));
        if self.entries.len() == MAX_LOGGED {
            self.entries.pop_front();
        }
        self.entries.push_back(entry);
    }
}

#[derive(Serialize)]
struct Notes {
    at: Time,
    scope: Scope,
    stats: StatsView,
    roadmap: RoadmapResource,
    queue: QueueView,
    commands: Log,
    quizzes: Log,
}

/// Writes the notes.
pub struct Exporter {
    pub(super) home: Arc<Home>,
    pub(super) workspace: Arc<Workspace>,
    pub(super) reviews: Arc<Reviews>,
    pub(super) tracks: Arc<Tracks>,
    pub(super) progress: Arc<Progress>,
    /// When this session began.
    pub(super) started: Time,
}

impl Exporter {
    pub fn export(&self, request: &NotesRequest) -> Result<NotesView> {
        let path = self.workspace.project.join(expand_home(&request.output_path));
        let (mut commands, mut quizzes) = (Log::default(), Log::default());
        self.home.store.each_entry(|entry| match () {
            () if request.scope == Scope::Session && entry.time().is_none_or(|time| time < self.started) => {}
            () if entry.kind == "command" => commands.add(entry),
            () if entry.is_answer() => quizzes.add(entry),
            () => {}
        })?;
        let (stats, roadmap, queue) =
            (self.progress.stats(true)?, self.tracks.roadmap()?, self.reviews.queue()?);
        let notes =
            Notes { at: clock::now().at, scope: request.scope, stats, roadmap, queue, commands, quizzes };
        let appended = self.write_notes(&path, &cards::render("cards/notes.md", &notes)?, request.append)?;
        Ok(NotesView {
            path: path.display().to_string(),
            appended,
            scope: request.scope,
            commands: notes.commands.count,
            quizzes: notes.quizzes.count,
        })
    }

    /// Whether the notes were added to an existing file.
    fn write_notes(&self, path: &Path, notes: &str, append: bool) -> Result<bool> {
        let failed = |error: io::Error| Fault::writing(path, &error);
        files::survive_size_limits();
        let shown = path.to_string_lossy();
        let resolve = |known: &Path| Some((dunce::canonicalize(known).ok()?, path.strip_prefix(known).ok()?));
        let resolved = path.ancestors().find_map(resolve);
        let real =
            resolved.map_or_else(|| path.to_owned(), |(known, rest)| known.iter().chain(rest).collect());
        let is_data = dunce::canonicalize(self.home.path()).is_ok_and(|home| real.starts_with(home))
            && real.extension().is_none_or(|extension| extension != "md");
        if path.symlink_metadata().is_err() {
            if is_data || may_be_run(path) {
                return Err(fault!("notes.not_a_document", path = shown));
            }
            path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
            let mut file = OpenOptions::new().write(true).create_new(true).open(path).map_err(failed)?;
            let written = file.write_all(renewal::first(notes).as_bytes());
            drop(file);
            return written.map(|()| false).map_err(failed).inspect_err(|_| _ = fs::remove_file(path));
        }
        let existing = text::read(&real, MAX_EXISTING).ok();
        if !append {
            let is_document = !is_data && !may_be_run(path) && !may_be_run(&real);
            let export = match existing {
                Some(existing) if existing.trim().is_empty() && is_document => Some(renewal::first(notes)),
                existing => existing.and_then(|existing| renewal::over(&existing, notes)),
            };
            let export = export.ok_or_else(|| fault!("notes.exists", path = shown))?;
            let permissions = real.metadata().map_err(failed)?.permissions();
            files::write_atomic(&real, export.as_bytes())?;
            return fs::set_permissions(&real, permissions).map(|()| false).map_err(failed);
        }
        let is_utf8 = existing.is_some() && fs::read_to_string(&real).is_ok_and(|raw| !raw.contains('\0'));
        if !is_utf8
            || is_data
            || may_be_run(path)
            || may_be_run(&real)
            || existing.is_some_and(|text| text.starts_with("#!"))
        {
            return Err(fault!("notes.not_a_document", path = shown));
        }
        let mut file = OpenOptions::new().append(true).open(&real).map_err(failed)?;
        let length = file.metadata().map_err(failed)?.len();
        let cut_back =
            |_: &Fault| _ = OpenOptions::new().write(true).open(&real).and_then(|it| it.set_len(length));
        file.write_all(format!("\n\n{notes}").as_bytes()).map(|()| true).map_err(failed).inspect_err(cut_back)
    }
}

/// Notes quote commands in backticks, held-back ones too, so a shell must never read them.
fn may_be_run(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_script = builtin::one::<Tutoring>().script_names.iter().any(|ending| name.ends_with(ending));
    is_script || (name.starts_with('.') && !name.ends_with(".md"))
}
