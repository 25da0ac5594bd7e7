//! Feeds any bytes to each reader of outside input, and asserts what must hold of the result.
//!
//! `fuzz/run` drives these with libFuzzer. None may start a program, or write outside a temporary folder.

mod archives;
mod content;
mod drawing;
mod files;
mod lines;
mod streams;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::learner::fingerprint;

type Seeds = Vec<Vec<u8>>;

pub struct Reader {
    pub name: &'static str,
    read: fn(&[u8]),
    pub seeds: fn() -> Seeds,
    /// The code that it tests.
    source: &'static str,
}

const fn reader(name: &'static str, read: fn(&[u8]), seeds: fn() -> Seeds, source: &'static str) -> Reader {
    Reader { name, read, seeds, source }
}

pub static READERS: [Reader; 17] = [
    reader("posix", lines::posix, lines::posix_seeds, "src/screen"),
    reader("powershell", lines::powershell, lines::powershell_seeds, "src/screen"),
    reader("cmd", lines::cmd, lines::cmd_seeds, "src/screen/syntax"),
    reader("explain", lines::explain, lines::explain_seeds, "src/screen/syntax"),
    reader("diagnose", lines::diagnose, lines::diagnose_seeds, "src/tutor/diagnose"),
    reader("grading", lines::grading, lines::grading_seeds, "src/tutor/grading"),
    reader("runner", streams::runner, streams::runner_seeds, "src/run"),
    reader("mcp", streams::mcp, streams::mcp_seeds, "src/mcp"),
    reader("profile", files::profile, files::profile_seeds, "src/learner"),
    reader("history", files::history, files::history_seeds, "src/learner"),
    reader("setup", files::setup, files::setup_seeds, "src/care/setup"),
    reader("pack", content::pack, content::pack_seeds, "src/bundle"),
    reader("roadmap", content::roadmap, content::roadmap_seeds, "src/tutor/tracks/roadmap.rs"),
    reader("backup", archives::backup, archives::backup_seeds, "src/care/backup"),
    reader("coach", archives::coach, archives::coach_seeds, "src/coach/transfer"),
    reader("markdown", drawing::markdown, drawing::markdown_seeds, "src/cli/out"),
    reader("diagram", drawing::diagram, drawing::diagram_seeds, "src/web/draw"),
];

/// Separates the parts of an input that has several.
const SEPARATOR: u8 = 0x1F;
/// Just under the longest line that the screen reads.
const STRETCHED_BYTES: usize = 60_000;

impl Reader {
    pub fn feed(&self, input: &[u8]) {
        (self.read)(input);
        stretched(input).iter().for_each(|longer| (self.read)(longer));
    }

    /// The short strings in the reader's source, in libFuzzer's format.
    pub fn dictionary(&self) -> String {
        let literal = regex::Regex::new(r#""[ !#-\[\]-~]{1,24}""#).unwrap();
        let sources = texts(self.source);
        let words: BTreeSet<&str> =
            sources.iter().flat_map(|source| literal.find_iter(source)).map(|found| found.as_str()).collect();
        words.into_iter().map(|word| format!("{word}\n")).collect()
    }
}

/// For one input in 256, the same with a few of its bytes repeated many times. Mutation alone hardly
/// ever builds the deep or long input that shows unbounded recursion or quadratic work.
fn stretched(input: &[u8]) -> Option<Vec<u8>> {
    let [chance, length, high, low, ..] = u64::from_str_radix(&fingerprint(input), 16).ok()?.to_le_bytes();
    let start =
        usize::from(u16::from_be_bytes([high, low])).checked_rem(input.len()).filter(|_| chance == 0)?;
    let (before, rest) = input.split_at(start);
    let piece = &rest[..rest.len().min(1 + usize::from(length % 16))];
    Some([before, &piece.repeat(STRETCHED_BYTES.saturating_sub(input.len()) / piece.len()), rest].concat())
}

/// The option that the first byte picks, counting from `0`, and the other bytes.
fn variant<'o, 'i, T>(options: &'o [T], input: &'i [u8]) -> (&'o T, &'i [u8]) {
    let (first, rest) = input.split_first().unwrap_or((&b'0', &[]));
    (&options[usize::from(first.wrapping_sub(b'0')) % options.len()], rest)
}

fn with_variant(index: usize, input: impl AsRef<[u8]>) -> Vec<u8> {
    [&[b'0' + index as u8], input.as_ref()].concat()
}

fn fields(input: &[u8]) -> Vec<String> {
    input.split(|byte| *byte == SEPARATOR).map(|field| String::from_utf8_lossy(field).into_owned()).collect()
}

fn joined<T: AsRef<[u8]>>(fields: impl IntoIterator<Item = T>) -> Vec<u8> {
    fields.into_iter().map(|field| field.as_ref().to_vec()).collect::<Vec<_>>().join(&SEPARATOR)
}

/// A temporary folder that holds one file.
fn folder_with(name: &str, content: &[u8]) -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, content).unwrap();
    (folder, path)
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The repository's files at or under `path`.
fn paths(path: &str) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(in_repository(path)).sort_by_file_name().into_iter();
    entries.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file()).collect()
}

fn texts(path: &str) -> Vec<String> {
    paths(path).iter().filter_map(|path| fs::read_to_string(path).ok()).collect()
}
