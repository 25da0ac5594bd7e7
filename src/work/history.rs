//! Reads the history of bash, zsh or fish. A file's format is told from its lines.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use crate::fault::{Fault, Result};
use crate::sys::{paths, text};
use crate::work::shells;

/// Only the end of a long history is read.
const MOST_BYTES: u64 = 4 << 20;
const MOST_COMMANDS: usize = 10_000;
const LONGEST_COMMAND: usize = 2000;
/// zsh writes this before a byte that it uses itself, and flips one of that byte's bits.
const META: u8 = 0x83;
const FISH: &str = "- cmd: ";

/// The usual history files that exist.
pub fn usual_files() -> Vec<PathBuf> {
    let path = |written: &String| {
        let (root, rest) = written.split_once('/').unwrap_or((written, ""));
        let root = root.strip_prefix('$').map_or_else(|| paths::full_path(root), paths::in_variable)?;
        Some(if rest.is_empty() { root } else { root.join(rest) })
    };
    let mut seen = BTreeSet::new();
    let files = shells::known().histories.iter().filter_map(path);
    files.filter(|path| path.is_file() && seen.insert(path.canonicalize().ok())).collect()
}

pub fn read(path: &Path) -> Result<Vec<String>> {
    let end = || -> io::Result<Vec<u8>> {
        // Opening a FIFO would wait for ever.
        if !path.metadata()?.is_file() {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, "it is not a regular file"));
        }
        let (mut file, mut bytes) = (File::open(path)?, Vec::new());
        let skipped = file.metadata()?.len().saturating_sub(MOST_BYTES);
        file.seek(SeekFrom::Start(skipped))?;
        file.take(MOST_BYTES).read_to_end(&mut bytes)?;
        let cut = bytes.iter().position(|byte| *byte == b'\n').filter(|_| skipped > 0);
        Ok(bytes.split_off(cut.unwrap_or(0)))
    };
    end().map(|bytes| commands(&bytes)).map_err(|error| Fault::reading(path, &error))
}

/// Oldest first, without those that start with a space.
pub fn commands(bytes: &[u8]) -> Vec<String> {
    let text = text::decode(bytes).unwrap_or_else(|_| text::lossy(&unmetafied(bytes)).replace("\r\n", "\n"));
    let mut commands: Vec<String> = if text.lines().any(|line| line.starts_with(FISH)) {
        let unescaped =
            |line: &str| line.split("\\\\").map(|it| it.replace("\\n", "\n")).collect::<Vec<_>>().join("\\");
        text.lines().filter_map(|line| line.strip_prefix(FISH)).map(unescaped).collect()
    } else {
        // In zsh's file a backslash stands before each line end inside a command.
        let joined = text.replace('\0', "").replace("\\\n", "\0");
        joined.lines().map(|line| without_time(line).replace('\0', "\n")).collect()
    };
    commands.retain(|it| !it.trim().is_empty() && !it.starts_with([' ', '#']) && it.len() <= LONGEST_COMMAND);
    commands.split_off(commands.len().saturating_sub(MOST_COMMANDS))
}

/// zsh's extended form is `: START:SECONDS;COMMAND`.
fn without_time(line: &str) -> &str {
    let is_time = |text: &str| text.contains(':') && text.chars().all(|c| c.is_ascii_digit() || c == ':');
    let parts = line.strip_prefix(": ").and_then(|rest| rest.split_once(';'));
    parts.filter(|(time, _)| is_time(time)).map_or(line, |(_, command)| command)
}

fn unmetafied(bytes: &[u8]) -> Vec<u8> {
    let mut rest = bytes.iter().copied();
    std::iter::from_fn(|| {
        rest.next().and_then(|byte| if byte == META { Some(rest.next()? ^ 0x20) } else { Some(byte) })
    })
    .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_format_gives_the_same_commands() {
        let wanted = ["ls -l", "echo — 'a\\b'", "git status"];
        let plain = "ls -l\n export KEY=x\n\necho — 'a\\b'\ngit status\n";
        let wide: Vec<u8> = format!("\u{FEFF}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let saved = format!("\u{FEFF}{}", plain.replace('\n', "\r\n"));
        let files: [&[u8]; 6] = [
            plain.as_bytes(),
            saved.as_bytes(),
            &wide,
            "#1700000000\nls -l\n#1700000001\necho — 'a\\b'\n#1700000002\ngit status".as_bytes(),
            b": 1700000000:0;ls -l\n: 1700000000:0; export KEY=x\n: 1700000001:12;echo \xE2\x80\x83\xB4 'a\\b'\n: 1700000002:0;git status\n",
            "- cmd: ls -l\n  when: 1\n- cmd: echo — 'a\\\\b'\n  when: 2\n  paths:\n    - a\n- cmd: git status\n  when: 3\n".as_bytes(),
        ];
        files.iter().for_each(|bytes| assert_eq!(commands(bytes), wanted));
    }

    #[test]
    fn a_command_of_several_lines_is_one() {
        for file in [": 1:0;for a in b\\\ndo c; done\n", "- cmd: for a in b\\ndo c; done\n  when: 1\n"] {
            assert_eq!(commands(file.as_bytes()), ["for a in b\ndo c; done"]);
        }
    }

    #[test]
    fn any_bytes_are_read_and_only_the_latest_commands_are_kept() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let bytes: Vec<u8> = (0..40).map(|_| b"\x83\xFF\xFE\0\n\\:;1 -a"[random.usize(..12)]).collect();
            assert!(commands(&bytes).iter().all(|command| !command.starts_with(' ')));
        }
        let many = commands(format!("{}last\n", "ls\n".repeat(MOST_COMMANDS)).as_bytes());
        assert_eq!((many.len(), many.last().unwrap().as_str()), (MOST_COMMANDS, "last"));
    }
}
