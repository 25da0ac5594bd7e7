//! Private files, atomic replacement and the home's lock.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::aside;
use crate::fault::{Fault, Result, fault};
use crate::learner::Now;

const LOCK_WAIT: Duration = Duration::from_secs(30);

/// Creates a folder, with its parents, that its owner alone can read.
pub fn private_dir(path: &Path) -> Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path).map_err(|error| Fault::writing(path, &error))?;
    restrict(path);
    Ok(())
}

/// Takes away others' access to a file or folder. It never grants any, and leaves a shared folder
/// such as `/tmp` alone.
#[cfg(unix)]
pub(super) fn restrict(path: &Path) {
    use std::os::unix::fs::PermissionsExt;
    let Ok(metadata) = path.metadata() else { return };
    let mode = metadata.permissions().mode();
    if (metadata.is_file() || metadata.is_dir()) && mode & 0o077 != 0 && mode & 0o1000 == 0 {
        fs::set_permissions(path, fs::Permissions::from_mode(mode & !0o077)).ok();
    }
}

/// A Windows profile folder is already private, and its files inherit that.
#[cfg(not(unix))]
pub(super) fn restrict(_: &Path) {}

/// Creates the file if need be, for its owner alone.
pub fn private_options() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true);
    options
}

/// A file that is a link is replaced where it really lives.
fn real_path(path: &Path) -> PathBuf {
    path.is_symlink().then(|| path.canonicalize().ok()).flatten().unwrap_or_else(|| path.to_owned())
}

/// Replaces a file with a synced, private one. A reader sees all of the old or all of the new.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> Result<()> {
    survive_size_limits();
    let real = real_path(path);
    let write = || -> io::Result<()> {
        let folder = real.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(&real)?;
        Ok(())
    };
    write().map_err(|error| Fault::writing(path, &error))
}

/// Replaces, with no sync, a file that the log can rebuild. Hold the lock: the temporary name is
/// fixed, so that kills leave no litter.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let real = real_path(path);
    let temporary = real.with_extension("tmp");
    let write = || -> io::Result<()> {
        private_options().write(true).truncate(true).open(&temporary)?.write_all(bytes)?;
        // Whoever lets go of the old file last waits while its blocks are freed.
        let old = hold(&real);
        fs::rename(&temporary, &real)?;
        aside::start(move || drop(old));
        Ok(())
    };
    write().map_err(|error| {
        fs::remove_file(&temporary).ok();
        Fault::writing(path, &error)
    })
}

/// Keeps a file in being without opening it, which for a pipe would block.
#[cfg(target_os = "linux")]
fn hold(path: &Path) -> Option<File> {
    use std::os::unix::fs::OpenOptionsExt;
    OpenOptions::new().read(true).custom_flags(libc::O_PATH).open(path).ok()
}

#[cfg(not(target_os = "linux"))]
fn hold(_: &Path) -> Option<File> {
    None
}

/// A name beside `path` that nothing has, such as `profile.json.damaged-20260301T093000`.
pub fn spare_name(path: &Path, label: &str, now: Now) -> PathBuf {
    let numbered = |count: u32| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".{label}-{}", now.at.0.format("%Y%m%dT%H%M%S")));
        if count > 1 {
            name.push(format!("-{count}"));
        }
        PathBuf::from(name)
    };
    (1..u32::MAX).map(numbered).find(|name| name.symlink_metadata().is_err()).unwrap_or_else(|| numbered(1))
}

/// Past `ulimit -f` a write should fail like any other, not end the process.
pub fn survive_size_limits() {
    #[cfg(unix)]
    {
        static HANDLER: std::sync::Once = std::sync::Once::new();
        HANDLER.call_once(|| drop(signal_hook::flag::register(libc::SIGXFSZ, std::sync::Arc::default())));
    }
}

/// Keeps other processes from the learner's files until it is dropped, or its holder dies.
pub struct Lock(File);

impl Lock {
    pub const FILE: &str = ".lock";

    /// Creates the home if need be.
    pub fn take(home: &Path) -> Result<Self> {
        survive_size_limits();
        let path = home.join(Self::FILE);
        let file = OpenOptions::new().write(true).open(&path);
        let file = match file.or_else(|_| File::open(&path)) {
            Ok(file) => file,
            Err(_) => {
                private_dir(home)?;
                private_options().write(true).open(&path).map_err(|error| Fault::writing(home, &error))?
            }
        };
        let (start, mut pause) = (Instant::now(), Duration::from_micros(100));
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self(file)),
                Err(TryLockError::Error(error)) => return Err(Fault::writing(&path, &error)),
                Err(TryLockError::WouldBlock) if start.elapsed() > LOCK_WAIT => {
                    return Err(fault!("store.busy", home = home, seconds = LOCK_WAIT.as_secs()));
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(pause),
            }
            pause = (pause * 2).min(Duration::from_millis(2));
        }
    }
}

impl Drop for Lock {
    /// Closing is not enough: a child forked by another thread may share the descriptor.
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn replacing_waits_on_no_pipe_and_lets_go_of_each_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("summary.json");
        assert!(std::process::Command::new("mkfifo").arg(&path).status().unwrap().success());
        for text in ["first", "second", "third"] {
            replace(&path, text.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
        aside::start(|| ()).recv().unwrap();
        let held = fs::read_dir("/proc/self/fd").unwrap().filter_map(|fd| fd.ok()?.path().read_link().ok());
        assert_eq!(held.filter(|file| file.starts_with(folder.path())).count(), 0);
    }
}
