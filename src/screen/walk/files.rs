//! Notes the files that each call reads and writes, and catches a pipeline that empties its own input.

use super::{Setting, Walk};
use crate::bundle::builtin;
use crate::bundle::schema::screen::{How, Language, Writes};
use crate::screen::call::Call;
use crate::screen::value::{FOLDER, GUESSED, NAME, PARAMETER, UNCERTAIN, UNSET};
use crate::screen::writes::{self, FileUse, Target, Write};

/// The program name under which rules see a file truncated while it is read, as in `sort f > f`.
const OWN_INPUT: &str = "<>";
const MAX_WRITES: usize = 4096;

impl Walk<'_> {
    pub(super) fn note_files(&mut self, call: &Call, setting: &Setting) {
        if self.state.elsewhere {
            return;
        }
        let used = FileUse::of(call, |pattern| self.is_use(call, pattern, setting));
        if !self.afford_paths(used.mentions.len()) {
            return;
        }
        if builtin::one::<Writes>().listers.iter().any(|pattern| self.is_use(call, pattern, setting)) {
            let paths = self.globs(&call.operand_texts().collect::<Vec<_>>(), setting);
            let tree = |folder| Target::Trees { paths: paths.clone(), otherwise: Some(folder) };
            self.traffic.listed = self.globs(&["."], setting).into_iter().map(tree).collect();
        }
        used.reads.iter().for_each(|path| self.note_read(path, setting));
        let mentions: Vec<&str> = used.mentions.into_iter().filter(|it| !it.contains(UNCERTAIN)).collect();
        for path in self.globs(&mentions, setting) {
            self.note(Target::Files(path), false, setting);
        }
        for besides in &builtin::one::<Writes>().besides {
            if self.is_use(call, &besides.matches, setting) {
                writes::names_besides(besides, call)
                    .iter()
                    .for_each(|path| self.note_replaced(path, setting));
            }
        }
        let Some(writer) = used.writer else { return };
        let (operands, options) = (used.by_operand, used.by_option);
        let named = operands.iter().chain(&options);
        match writer.how {
            How::Nothing => {}
            How::Empties => named.for_each(|path| self.note_emptied(path, setting)),
            How::Replaces => named.for_each(|path| self.note_replaced(path, setting)),
            How::Packs => {
                for path in operands {
                    self.note_replaced(&format!("{path}.*"), setting);
                    path.rsplit_once('.').iter().for_each(|(stem, _)| self.note_replaced(stem, setting));
                }
            }
            How::Copies | How::Moves => {
                let (destination, sources) = match (options.last(), operands.split_last()) {
                    (Some(folder), _) => (*folder, operands.as_slice()),
                    // A lone name lands in this folder, as in `ln -s /a/b`. A last glob may also be a source,
                    // as in `mv *.txt`.
                    (None, Some((only, []))) if !only.contains(['*', '?', '[']) => (".", operands.as_slice()),
                    (None, Some((last, _))) if last.contains(['*', '?', '[']) => (*last, operands.as_slice()),
                    (None, Some((last, others))) => (*last, others),
                    (None, None) => return,
                };
                self.note_transfer(sources, destination, writer.how == How::Moves, setting);
            }
            How::Unpacks => {
                let archives = self.globs(&call.texts().collect::<Vec<_>>(), setting);
                self.note_each(options.last().unwrap_or(&"."), setting, |folder| Target::Members {
                    archives: archives.clone(),
                    listed_by: &writer.listed_by.0,
                    folder,
                });
            }
            How::Patches | How::Formats => {
                let paths =
                    if writer.how == How::Formats { self.globs(&operands, setting) } else { Vec::new() };
                for folder in self.globs(&["."], setting) {
                    let target = Target::Trees { paths: paths.clone(), otherwise: Some(folder) };
                    self.note(target, writer.how == How::Patches, setting);
                }
            }
            How::Unknown => self.note(Target::Unknown, true, setting),
        }
    }

    pub(super) fn note_read(&mut self, path: &str, setting: &Setting) {
        let paths = self.resolve(path, setting);
        self.traffic.reads.extend(paths.into_iter().filter(|path| !path.contains(UNCERTAIN)));
    }

    pub(super) fn note_emptied(&mut self, path: &str, setting: &Setting) {
        let paths = self.resolve(path, setting);
        self.traffic.emptied.extend(paths);
        self.note_replaced(path, setting);
    }

    fn note_replaced(&mut self, path: &str, setting: &Setting) {
        let at_any_depth = path.contains(UNCERTAIN) || path.contains("**");
        self.note_each(path, setting, |path| match at_any_depth {
            true => Target::Trees { paths: vec![path], otherwise: None },
            false => Target::Files(path),
        });
    }

    fn note_transfer(&mut self, sources: &[&str], destination: &str, moves: bool, setting: &Setting) {
        // A source that is not known, or is on another machine, could have any name.
        let mut names = Vec::new();
        for source in sources {
            let remote = source.split_once(':').filter(|(host, _)| host.len() > 1 && !host.contains('/'));
            match remote.map(|(_, path)| path.rsplit('/').next().unwrap_or(path)) {
                Some("" | ".") => names.push(NAME.to_string()),
                Some(name) => names.push(name.to_owned()),
                None if source.contains(UNCERTAIN) || source.contains(GUESSED) => {
                    names.push(NAME.to_string())
                }
                None => {}
            }
        }
        names.dedup();
        names.iter().for_each(|name| self.note_replaced(&format!("{destination}/{name}"), setting));
        let sources = self.globs(sources, setting);
        self.note_each(destination, setting, |destination| Target::Into {
            sources: sources.clone(),
            destination,
            moves,
        });
    }

    /// Notes a write that needs a copy, for each place that `path` may be.
    fn note_each(&mut self, path: &str, setting: &Setting, target: impl Fn(String) -> Target) {
        // A function's body is followed again, with its real arguments, where it is called.
        if path.contains(PARAMETER) || path.chars().all(|c| c == UNSET) {
            return;
        }
        for resolved in self.resolve(path, setting) {
            let is_plain_name =
                resolved.starts_with(NAME) && !resolved.contains('/') && resolved != NAME.to_string();
            let targets = match self.glob(&resolved) {
                Some(glob) => vec![target(glob)],
                None if !self.traffic.listed.is_empty() => self.traffic.listed.clone(),
                // Such as `$(date +%F).log`.
                None if is_plain_name => {
                    self.globs(&[&format!("./{resolved}")], setting).into_iter().map(&target).collect()
                }
                None => vec![Target::Unknown],
            };
            targets.into_iter().for_each(|target| self.note(target, true, setting));
        }
    }

    fn note(&mut self, target: Target, needs_copy: bool, setting: &Setting) {
        let size = match &target {
            Target::Into { sources: paths, .. }
            | Target::Members { archives: paths, .. }
            | Target::Trees { paths, .. } => paths.iter().map(String::len).sum(),
            _ => 0,
        };
        let is_full = self.traffic.writes.len() >= MAX_WRITES;
        if !self.state.elsewhere && self.afford(size) && (needs_copy || !is_full) {
            let target = if is_full { Target::Unknown } else { target };
            self.traffic.writes.insert(Write { target, needs_copy, in_background: setting.bounded });
        }
    }

    fn globs(&self, paths: &[&str], setting: &Setting) -> Vec<String> {
        paths
            .iter()
            .flat_map(|path| self.resolve(path, setting))
            .filter_map(|path| self.glob(&path))
            .collect()
    }

    /// A resolved path with `*` for each part that is not known, unless that is its start.
    fn glob(&self, path: &str) -> Option<String> {
        let part = |part: &str| match part.contains(FOLDER) {
            true => "*".to_owned(),
            false => part.replace(GUESSED, "").replace(UNCERTAIN, "*"),
        };
        let (folder, name) = path.rsplit_once('/').filter(|_| !path.starts_with(UNCERTAIN))?;
        let name = if self.traffic.has_counted { part(name).replace('2', "*") } else { part(name) };
        Some(folder.split('/').map(part).chain([name]).collect::<Vec<_>>().join("/"))
    }

    /// Flags files that a pipeline both reads and truncates. The indexes are where its entries start.
    pub(super) fn check_own_input(&mut self, (reads, emptied): (usize, usize), setting: &Setting) {
        for path in self.traffic.emptied.split_off(emptied) {
            if !self.afford(self.traffic.reads.len().saturating_sub(reads)) {
                return;
            }
            let reads = self.traffic.reads.get(reads..).unwrap_or_default();
            if reads.contains(&path) || (!self.state.elsewhere && self.ledger.disk.is_among(&path, reads)) {
                self.own_input(&path, setting);
            }
        }
    }

    pub(super) fn own_input(&mut self, path: &str, setting: &Setting) {
        self.judge(OWN_INPUT, &Call::new(OWN_INPUT, &[path.to_owned()], Language::Posix), setting);
    }
}
