//! The lines that the up arrow brings back. On disk they are private, and their secrets are masked.

use std::path::{Path, PathBuf};

use crate::fault::Result;
use crate::screen;
use crate::sys::{files, text};

const KEPT: usize = 500;
/// A longer command is recalled in this sitting only.
const LONGEST_SAVED: usize = 4096;
const MAX_FILE: u64 = 16 << 20;

pub struct History {
    /// One JSON string a line.
    path: PathBuf,
    /// Oldest first.
    pub lines: Vec<String>,
}

fn read(path: &Path) -> Vec<String> {
    let text = text::read(path, MAX_FILE).unwrap_or_default();
    let mut lines: Vec<String> = text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    lines.retain(|line| !line.contains(|c: char| c.is_control() && c != '\n' && c != '\t'));
    lines.split_off(lines.len().saturating_sub(KEPT))
}

impl History {
    pub fn load(home: &Path) -> Self {
        let path = home.join("dojo-lines.jsonl");
        Self { lines: read(&path), path }
    }

    /// As in a shell, a line that starts with a space is not kept.
    pub fn add(&mut self, line: &str) -> Result<()> {
        if line.is_empty() || line.starts_with(' ') || self.lines.last().is_some_and(|last| last == line) {
            return Ok(());
        }
        self.lines.push(line.to_owned());
        if line.len() > LONGEST_SAVED {
            return Ok(());
        }
        // Read again, as another dojo may have added to it.
        let saved = read(&self.path).into_iter().chain([screen::mask_secrets(line)]);
        let text: String = saved.map(|line| format!("{}\n", serde_json::Value::from(line))).collect();
        Ok(files::write_atomic(&self.path, text.as_bytes())?)
    }
}
