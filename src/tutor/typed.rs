//! What a learner has typed into files and variables during a step. Printing that is no answer.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::bundle::schema::common::Shell;
use crate::practice::Practice;
use crate::practice::checkpoint::typed_part;
use crate::practice::tree::What;
use crate::sys::text;
use crate::tutor::trail::Line;

const LARGEST_TYPED: u64 = 64 << 10;
const MOST_LINES: usize = 200;
const MOST_FILES: usize = 50;
/// How many copies of a typed file are followed back to it.
const DEEPEST: usize = 3;

#[derive(Default)]
pub struct Typed {
    /// Oldest first.
    lines: Vec<Ran>,
}

struct Ran {
    line: String,
    cwd: PathBuf,
    /// The files and folders that it wrote, unless from an editor.
    wrote: Vec<PathBuf>,
    ended: SystemTime,
}

impl Typed {
    pub fn add(&mut self, practice: &Practice, cwd: &Path, line: &Line) {
        let written = line.differences.iter().filter(|_| !line.is_on_terminal).map(|it| match &it.what {
            What::Moved { to } => to,
            _ => &it.path,
        });
        let wrote: Vec<PathBuf> = written.map(|path| practice.root.join(path)).collect();
        if !wrote.is_empty() || line.text.contains('=') {
            self.lines.push(Ran {
                line: line.text.to_owned(),
                cwd: cwd.to_owned(),
                wrote,
                ended: SystemTime::now(),
            });
            self.lines.drain(..self.lines.len().saturating_sub(MOST_LINES));
        }
    }

    /// The typed text in what a line names.
    pub fn behind(&self, practice: &Practice, shell: Shell, line: &str, cwd: &Path) -> String {
        Search { practice, shell }.behind(&self.lines, line, cwd, DEEPEST)
    }
}

struct Search<'a> {
    practice: &'a Practice,
    shell: Shell,
}

impl Search<'_> {
    fn behind(&self, earlier: &[Ran], line: &str, cwd: &Path, depth: usize) -> String {
        let names =
            line.split(|c: char| c.is_whitespace() || "\"'<>|;&()=".contains(c)).filter(|it| !it.is_empty());
        let base = PathBuf::from(glob::Pattern::escape(&cwd.to_string_lossy()));
        let is_near = |name: &&str| {
            !name.contains("**") && (!name.starts_with('/') || self.practice.contains(name.as_ref()))
        };
        let paths =
            names.filter(is_near).filter_map(|name| glob::glob(&base.join(name).to_string_lossy()).ok());
        let files =
            paths.flatten().flatten().take(MOST_FILES).filter_map(|path| self.in_file(earlier, &path, depth));
        let variables =
            line.split('$').skip(1).filter_map(|rest| assigned(earlier, rest.trim_start_matches('{')));
        files.chain(variables).collect::<Vec<_>>().join("\n")
    }

    /// A new file that no line wrote was saved from an editor or another shell, so all of it counts.
    fn in_file(&self, earlier: &[Ran], path: &Path, depth: usize) -> Option<String> {
        let path = dunce::canonicalize(path).ok().filter(|path| path.starts_with(&self.practice.root))?;
        let modified = path.metadata().ok().filter(|found| found.is_file())?.modified().ok()?;
        self.practice.opened_at().filter(|opened| modified > *opened)?;
        let content = text::read(&path, LARGEST_TYPED).ok()?;
        let wrote = |ran: &Ran| modified <= ran.ended && ran.wrote.iter().any(|it| path.starts_with(it));
        let Some(at) = earlier.iter().rposition(wrote) else { return Some(content) };
        let Ran { line, cwd, .. } = &earlier[at];
        // The file itself is not a source of the line that wrote it.
        let name = path.file_name()?.to_string_lossy();
        let sources: Vec<&str> = line.split(' ').filter(|word| !word.ends_with(&*name)).collect();
        let given = self.behind(&earlier[..at], &sources.join(" "), cwd, depth.checked_sub(1)?);
        Some(typed_part(line, self.shell, cwd, &content, &given))
    }
}

/// The line that last set the variable at the start of `text`, unless a command worked the value out.
fn assigned(earlier: &[Ran], text: &str) -> Option<String> {
    let name =
        text.split(|c: char| !c.is_alphanumeric() && c != '_').next().filter(|name| !name.is_empty())?;
    let sets = |word: &str| word.strip_prefix(name).is_some_and(|rest| rest.starts_with('='));
    let line = &earlier.iter().rfind(|ran| ran.line.split([' ', ';']).any(sets))?.line;
    Some(line.clone()).filter(|line| !line.contains(['$', '`', '|']))
}
