//! Claude Code's record of projects. Only paths and times are taken from it, never a prompt.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use chrono::DateTime;
use schemars::JsonSchema;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::coach::{Machine, time};
use crate::sys::text;

const LARGEST_CONFIG: u64 = 64 << 20;
const LONGEST_LINE: u64 = 8 << 20;
const LARGEST_MEMORY: u64 = 4 << 20;
const MEMORY_SHOWN: usize = 1200;

#[derive(Debug, Serialize, JsonSchema)]
pub struct Project {
    pub name: String,
    pub path: String,
    pub last_activity: Option<String>,
    pub prompt_count: u32,
}

pub struct History {
    config: Option<PathBuf>,
    folder: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Config {
    projects: BTreeMap<String, IgnoredAny>,
}

#[derive(Deserialize)]
struct Prompt {
    project: String,
    /// Milliseconds since 1970.
    timestamp: Option<f64>,
}

impl History {
    pub fn of(machine: &Machine) -> Self {
        let (moved, home) = (machine.claude.as_ref(), machine.user_home.as_ref());
        Self {
            config: moved.or(home).map(|folder| folder.join(".claude.json")),
            folder: moved.cloned().or_else(|| Some(home?.join(".claude"))),
        }
    }

    /// The latest first. These are another program's files, so what cannot be read is passed over.
    pub fn projects(&self) -> Vec<Project> {
        let config = self.config.as_ref().and_then(|path| text::read(path, LARGEST_CONFIG).ok());
        let config = config.and_then(|json| serde_json::from_str::<Config>(&json).ok());
        let known = config.into_iter().flat_map(|config| config.projects.into_keys());
        let mut activity: BTreeMap<String, (Option<i64>, u32)> =
            known.map(|path| (path, (None, 0))).collect();
        for prompt in self.prompts().into_iter().flatten().filter(|prompt| !prompt.project.is_empty()) {
            let (last, count) = activity.entry(prompt.project).or_default();
            *last = prompt.timestamp.map(|at| at as i64).max(*last);
            *count = count.saturating_add(1);
        }
        let mut activity = Vec::from_iter(activity);
        activity.sort_by_key(|(_, (last, _))| std::cmp::Reverse(*last));
        let describe = |(path, (last, prompt_count)): (String, (Option<i64>, u32))| Project {
            name: Path::new(&path)
                .file_name()
                .map_or(path.clone(), |name| name.to_string_lossy().into_owned()),
            path,
            last_activity: last.and_then(DateTime::from_timestamp_millis).map(time::stamp),
            prompt_count,
        };
        activity.into_iter().map(describe).collect()
    }

    /// Streamed, as the file grows for ever.
    fn prompts(&self) -> Option<impl Iterator<Item = Prompt>> {
        let path = Some(self.folder.as_ref()?.join("history.jsonl")).filter(|path| path.is_file())?;
        let mut reader = BufReader::new(File::open(path).ok()?);
        let lines = std::iter::from_fn(move || {
            let mut line = Vec::new();
            let length = (&mut reader).take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
            (length > 0).then_some(line)
        });
        let parse =
            |line: Vec<u8>| serde_json::from_slice(line.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&line)).ok();
        Some(lines.filter_map(parse))
    }

    /// The start of what Claude Code has noted about a project.
    pub fn memory(&self, project: &Project) -> Option<String> {
        // Claude Code replaces UTF-16 units, so a character outside the basic plane becomes two dashes.
        let plain =
            |unit: u16| u8::try_from(unit).ok().filter(u8::is_ascii_alphanumeric).map_or('-', char::from);
        let name: String = project.path.encode_utf16().map(plain).collect();
        let path = self.folder.as_ref()?.join("projects").join(name).join("memory/MEMORY.md");
        Some(text::read(&path, LARGEST_MEMORY).ok()?.chars().take(MEMORY_SHOWN).collect())
    }
}
