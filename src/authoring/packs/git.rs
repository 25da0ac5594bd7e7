//! Has the user's own git fetch a pack. This is miyagi's one use of the network.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::fault::{Fault, fault};
use crate::run;
use crate::sys::text;

const MAX_BYTES: u64 = 256 << 20;
const TIME_LIMIT: Duration = Duration::from_secs(300);
const LOOK_EVERY: Duration = Duration::from_millis(20);
/// `ext::` and its like run a program that the URL names.
const PROTOCOLS: &str = "file:git:http:https:ssh";
/// These would point git at a repository of the user's.
const DROPPED: [&str; 5] =
    ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR"];

pub enum Trouble {
    NoGit,
    OverLimit,
    Said(String),
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Said(error.to_string())
    }
}

pub fn failure(shown: &str, url: &str, trouble: Trouble) -> Fault {
    match trouble {
        Trouble::NoGit => fault!("pack.no_git"),
        Trouble::OverLimit => fault!(
            "pack.git_limit",
            source = shown,
            mebibytes = MAX_BYTES >> 20,
            minutes = TIME_LIMIT.as_secs() / 60
        ),
        Trouble::Said(said) => fault!(
            "pack.git_failed",
            source = shown,
            said = run::excerpt(said.replace(url, shown).trim(), 600).text
        ),
    }
}

/// A tarball in `scratch` of the newest commit. Nothing is checked out, so no hook or submodule comes into it.
pub fn export(url: &str, branch: Option<&str>, scratch: &Path) -> Result<PathBuf, Trouble> {
    let branch = branch.map(|name| format!("--branch={name}"));
    let options =
        ["clone", "--quiet", "--bare", "--depth=1", "--template="].into_iter().chain(branch.as_deref());
    git(options.chain(["--", url, "clone.git"]), scratch)?;
    git(["--git-dir=clone.git", "archive", "--format=tar", "--output=pack.tar", "HEAD"], scratch)?;
    Ok(scratch.join("pack.tar"))
}

fn git<'a>(arguments: impl IntoIterator<Item = &'a str>, scratch: &Path) -> Result<(), Trouble> {
    let (mut command, said) =
        (Command::new(run::find_program("git").ok_or(Trouble::NoGit)?), scratch.join("said"));
    DROPPED.iter().for_each(|name| _ = command.env_remove(name));
    command.args(arguments).current_dir(scratch).env("GIT_ALLOW_PROTOCOL", PROTOCOLS);
    let mut child =
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(File::create(&said)?).spawn()?;
    let size = || -> u64 {
        let entries = walkdir::WalkDir::new(scratch).into_iter().flatten();
        entries.filter_map(|entry| Some(entry.metadata().ok()?.len())).sum()
    };
    let deadline = Instant::now() + TIME_LIMIT;
    loop {
        match child.try_wait()? {
            Some(status) if status.success() => return Ok(()),
            Some(_) => return Err(Trouble::Said(text::lossy(&std::fs::read(said)?).into_owned())),
            None if Instant::now() > deadline || size() > MAX_BYTES => {
                let _ = (child.kill(), child.wait());
                return Err(Trouble::OverLimit);
            }
            None => std::thread::sleep(LOOK_EVERY),
        }
    }
}
