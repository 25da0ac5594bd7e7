//! Cheap, read-only checks of the folder where a command failed.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::screen::{self, Surroundings};

const MOST_ENTRIES: usize = 5000;
const MOST_BYTES: u64 = 64 * 1024;

pub struct Disk {
    pub cwd: PathBuf,
    pub env: BTreeMap<String, String>,
    /// The words of each command of the line.
    pub commands: Vec<Vec<String>>,
}

impl Disk {
    pub fn new(surroundings: &Surroundings, commands: &[Vec<String>]) -> Self {
        Self { cwd: surroundings.cwd.clone(), env: surroundings.env.clone(), commands: commands.to_vec() }
    }

    pub fn resolve(&self, path: &str) -> PathBuf {
        match (path.strip_prefix("~/").or((path == "~").then_some("")), self.env.get("HOME")) {
            (Some(rest), Some(home)) => Path::new(home).join(rest),
            _ => self.cwd.join(path),
        }
    }

    /// The path inside a phrase such as `failed to open "a"`, since a message need not mark where one starts.
    pub fn narrowed<'a>(&self, text: &'a str) -> &'a str {
        let mut typed = self.commands.iter().flatten();
        if !text.contains(' ') || self.exists(text) || typed.clone().any(|word| word.ends_with(text)) {
            return text;
        }
        let last = typed.find_map(|word| text.get(text.strip_suffix(&format!(" {word}"))?.len() + 1..));
        let quoted =
            |mark: char| text.split_once(&format!(" {mark}"))?.1.split_once(mark).map(|(inner, _)| inner);
        quoted('"').or(quoted('\'')).or(last).unwrap_or(text)
    }

    /// A path as the learner typed it, where a program has made it absolute.
    pub fn shortened<'a>(&self, text: &'a str) -> &'a str {
        let was_typed = self.commands.iter().flatten().any(|word| word == text);
        let inside = Path::new(text).strip_prefix(&self.cwd).ok().and_then(Path::to_str);
        let has_depth = self.cwd.parent().is_some();
        inside.filter(|rest| !rest.is_empty() && !was_typed && has_depth).unwrap_or(text)
    }

    pub fn exists(&self, path: &str) -> bool {
        !path.is_empty() && self.resolve(path).exists()
    }

    pub fn is_dir(&self, path: &str) -> bool {
        !path.is_empty() && self.resolve(path).is_dir()
    }

    pub fn is_file(&self, path: &str) -> bool {
        self.resolve(path).is_file()
    }

    pub fn is_runnable(&self, path: &str) -> bool {
        self.is_file(path) && self.mode(path).is_none_or(|mode| mode.contains('x'))
    }

    /// Whether this user may not reach or read the path.
    pub fn is_denied(&self, path: &str) -> bool {
        let path = self.resolve(path);
        let tried = path.metadata().and_then(|found| match () {
            () if found.is_dir() => path.read_dir().map(drop),
            () if found.is_file() => File::open(&path).map(drop),
            () => Ok(()),
        });
        tried.is_err_and(|error| error.kind() == std::io::ErrorKind::PermissionDenied)
    }

    /// Permissions as `ls -l` shows them: `rw-r--r--`.
    #[cfg(unix)]
    pub fn mode(&self, path: &str) -> Option<String> {
        let bits = std::os::unix::fs::MetadataExt::mode(&self.resolve(path).metadata().ok()?);
        let letters = "rwxrwxrwx".chars().zip((0..9).rev());
        Some(letters.map(|(letter, bit)| if bits & (1 << bit) == 0 { '-' } else { letter }).collect())
    }

    #[cfg(not(unix))]
    pub fn mode(&self, _path: &str) -> Option<String> {
        None
    }

    pub fn link_target(&self, path: &str) -> Option<String> {
        Some(self.resolve(path).read_link().ok()?.to_string_lossy().into_owned())
    }

    pub fn entries(&self, folder: &str) -> Vec<String> {
        let entries = self.resolve(folder).read_dir().into_iter().flatten().flatten().take(MOST_ENTRIES);
        let mut names: Vec<String> =
            entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort();
        names
    }

    /// The start of a regular file, with its line ends as they are. Empty if it cannot be read.
    pub fn text_of(&self, path: &str) -> String {
        let mut bytes = Vec::new();
        if let Some(file) = self.is_file(path).then(|| File::open(self.resolve(path)).ok()).flatten() {
            // Whatever was read before an error is still evidence.
            let _ = file.take(MOST_BYTES).read_to_end(&mut bytes);
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// The interpreter that a script's first line names.
    pub fn shebang(&self, path: &str) -> Option<String> {
        let text = self.text_of(path);
        text.lines().next()?.strip_prefix("#!")?.split_whitespace().next().map(str::to_owned)
    }

    pub fn has_crlf(&self, path: &str) -> bool {
        let text = self.text_of(path);
        !text.contains('\0') && text.contains("\r\n")
    }

    /// The outermost folder on the way to `path` that is not there.
    pub fn missing_parent(&self, path: &str) -> Option<String> {
        let parents = Path::new(path).ancestors().skip(1).filter_map(Path::to_str);
        parents.take_while(|parent| !parent.is_empty() && !self.exists(parent)).last().map(str::to_owned)
    }

    /// Whether this folder or any above it holds `name`, as a tool looks for its project.
    pub fn upwards(&self, name: &str) -> bool {
        self.cwd.ancestors().any(|folder| folder.join(name).exists())
    }

    /// The program that was given `word` as an argument, behind any wrapper such as `sudo`.
    pub fn program_of(&self, word: &str) -> Option<String> {
        let words = self.commands.iter().find(|words| words.iter().skip(1).any(|typed| typed == word))?;
        Some(screen::bin(&words.join(" ")))
    }

    pub fn variable(&self, name: &str) -> Option<String> {
        self.env.get(name).cloned()
    }

    pub fn path_folders(&self) -> Vec<String> {
        let path = self.env.iter().find(|(name, _)| name.eq_ignore_ascii_case("PATH"));
        let folders = path.into_iter().flat_map(|(_, value)| std::env::split_paths(value));
        folders.map(|folder| folder.to_string_lossy().into_owned()).collect()
    }

    pub fn on_path(&self, program: &str) -> bool {
        let is_in = |folder: &String| {
            let path = format!("{folder}/{program}");
            self.is_runnable(&path)
                || self.is_file(&format!("{path}{}", std::env::consts::EXE_SUFFIX)) && cfg!(windows)
        };
        !program.is_empty() && self.path_folders().iter().any(is_in)
    }
}
