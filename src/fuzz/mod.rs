//! Feeds any bytes to each reader of outside input, and asserts what must hold of the result.
//!
//! `tests/fuzz/run` drives these with libFuzzer. None may start a program or write outside a temp folder.

mod archives;
mod content;
mod drawing;
mod files;
mod lines;
mod streams;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

type Seeds = Vec<Vec<u8>>;

pub struct Reader {
    pub name: &'static str,
    pub read: fn(&[u8]),
    pub seeds: fn() -> Seeds,
    /// The code that it tests.
    source: &'static str,
}

const fn reader(name: &'static str, read: fn(&[u8]), seeds: fn() -> Seeds, source: &'static str) -> Reader {
    Reader { name, read, seeds, source }
}

pub static READERS: [Reader; 20] = [
    reader("posix", lines::posix, lines::posix_seeds, "src/screen"),
    reader("powershell", lines::powershell, lines::powershell_seeds, "src/screen"),
    reader("cmd", lines::cmd, lines::cmd_seeds, "src/shell"),
    reader("explain", lines::explain, lines::explain_seeds, "src/shell"),
    reader("diagnose", lines::diagnose, lines::diagnose_seeds, "src/teach/diagnose"),
    reader("grading", lines::grading, lines::grading_seeds, "src/teach/grading"),
    reader("runner", streams::runner, streams::runner_seeds, "src/run"),
    reader("mcp", streams::mcp, streams::mcp_seeds, "src/mcp"),
    reader("profile", files::profile, files::profile_seeds, "src/learner"),
    reader("history", files::history, files::history_seeds, "src/learner"),
    reader("setup", files::setup, files::setup_seeds, "src/setup"),
    reader("pack", content::pack, content::pack_seeds, "src/bundle"),
    reader("roadmap", content::roadmap, content::roadmap_seeds, "src/practice/roadmap"),
    reader("backup", archives::backup, archives::backup_seeds, "src/backup"),
    reader("coach", archives::coach, archives::coach_seeds, "src/coach/transfer"),
    reader("merge", files::merge, files::merge_seeds, "src/learner"),
    reader("share", archives::share, archives::share_seeds, "src/coach/sharing"),
    reader("report", files::report, files::report_seeds, "src/class"),
    reader("markdown", drawing::markdown, drawing::markdown_seeds, "src/terminal"),
    reader("diagram", drawing::diagram, drawing::diagram_seeds, "src/dashboard/draw"),
];

/// Separates the parts of an input that has several.
const SEPARATOR: u8 = 0x1F;

impl Reader {
    /// The short strings in the reader's source, in libFuzzer's format.
    pub fn dictionary(&self) -> String {
        let literal = regex::Regex::new(r#""[ !#-\[\]-~]{1,24}""#).unwrap();
        let sources = texts(self.source);
        let words: BTreeSet<&str> =
            sources.iter().flat_map(|source| literal.find_iter(source)).map(|found| found.as_str()).collect();
        words.into_iter().map(|word| format!("{word}\n")).collect()
    }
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

#[test]
fn every_reader_takes_a_few_of_its_seeds() {
    for reader in &READERS {
        let seeds = (reader.seeds)();
        assert!(!seeds.is_empty() && !reader.dictionary().is_empty(), "{}", reader.name);
        (reader.read)(b"");
        seeds.iter().step_by(seeds.len().div_ceil(12)).for_each(|seed| (reader.read)(seed));
    }
}
