//! A throwaway machine for the real binary, and a plain MCP client.

mod client;

use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, thread};

pub use client::Client;
use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_miyagi");

pub fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(path)
}

pub fn copy_tree(from: &Path, to: &Path) {
    for entry in walkdir::WalkDir::new(from) {
        let entry = entry.unwrap();
        let target = to.join(entry.path().strip_prefix(from).unwrap());
        if entry.file_type().is_dir() {
            fs::create_dir_all(target).unwrap();
        } else {
            fs::write(target, fs::read(entry.path()).unwrap()).unwrap();
        }
    }
}

/// A temporary HOME, MIYAGI_HOME (not yet created), project folder and private PATH entry.
pub struct Sandbox {
    _folder: tempfile::TempDir,
    pub root: PathBuf,
    pub user_home: PathBuf,
    pub home: PathBuf,
    pub project: PathBuf,
    pub bin: PathBuf,
}

pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{}{}", self.stdout, self.stderr))
    }
}

impl Sandbox {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        // Diagnosis looks three levels above the project, and must find nothing there that is not ours.
        let root = folder.path().canonicalize().unwrap().join("a/b");
        fs::create_dir_all(&root).unwrap();
        let [user_home, project, bin] = ["user", "project", "bin"].map(|name| {
            fs::create_dir(root.join(name)).unwrap();
            root.join(name)
        });
        Self { _folder: folder, home: root.join("miyagi"), root, user_home, project, bin }
    }

    /// The binary, with an empty environment but for the sandbox's own.
    pub fn command(&self, arguments: &[&str]) -> Command {
        self.program(BINARY, arguments)
    }

    /// Any program, in that same environment.
    pub fn program(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .current_dir(&self.project)
            .env_clear()
            .env("HOME", &self.user_home)
            .env("MIYAGI_HOME", &self.home)
            .env("PATH", format!("{}:{}", self.bin.display(), env::var("PATH").unwrap()))
            .env("TZ", "UTC");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        self.pipe(arguments, "")
    }

    pub fn pipe(&self, arguments: &[&str], input: &str) -> Ran {
        finish(&mut self.command(arguments), input)
    }

    /// A server, initialised by a client with no capabilities.
    pub fn mcp(&self) -> Client {
        Client::legacy(self.command(&["mcp"]), serde_json::json!({}))
    }

    /// Writes a file under the sandbox's root, with its folders.
    pub fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    /// Puts a shell script first on the PATH, in place of a real program.
    pub fn stand_in(&self, program: &str, script: &str) {
        let path = self.write(self.bin.join(program), format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// Replaces the sandbox's path, for snapshots.
    pub fn mask(&self, text: &str) -> String {
        text.replace(self.root.to_str().unwrap(), "/sandbox")
    }
}

pub fn finish(command: &mut Command, input: &str) -> Ran {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran {
        code: output.status.code().unwrap_or(-1),
        stdout: text(&output.stdout),
        stderr: text(&output.stderr),
    }
}
