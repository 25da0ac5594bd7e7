//! Private files and atomic replacement.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::sys::clock::Now;

/// A write that failed, and where.
#[derive(Debug)]
pub struct WriteError(pub PathBuf, pub io::Error);

type Result<T> = std::result::Result<T, WriteError>;

/// Creates a folder, with its parents, that its owner alone can read.
pub fn private_dir(path: &Path) -> Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path).map_err(|error| WriteError(path.into(), error))?;
    restrict(path);
    Ok(())
}

/// Takes away others' access to a file or folder. It never grants any, and leaves a shared folder
/// such as `/tmp` alone.
#[cfg(unix)]
pub fn restrict(path: &Path) {
    use std::os::unix::fs::PermissionsExt;
    let Ok(metadata) = path.metadata() else { return };
    let mode = metadata.permissions().mode();
    if (metadata.is_file() || metadata.is_dir()) && mode & 0o077 != 0 && mode & 0o1000 == 0 {
        fs::set_permissions(path, fs::Permissions::from_mode(mode & !0o077)).ok();
    }
}

/// A Windows profile folder is already private, and its files inherit that.
#[cfg(not(unix))]
pub fn restrict(_: &Path) {}

/// Creates the file if need be, for its owner alone.
pub fn private_options() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true);
    options
}

/// Resolves a symlink, so that a write replaces its target and not the link.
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
    write().map_err(|error| WriteError(path.into(), error))
}

/// Replaces a rebuildable file atomically, with no sync. The caller must hold the lock, because the temporary
/// name is fixed so that killed processes do not pile up files.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let real = real_path(path);
    let temporary = real.with_extension("tmp");
    let write = || -> io::Result<()> {
        private_options().write(true).truncate(true).open(&temporary)?.write_all(bytes)?;
        fs::rename(&temporary, &real)
    };
    write().map_err(|error| {
        fs::remove_file(&temporary).ok();
        WriteError(path.into(), error)
    })
}

/// An unused name beside `path`, such as `profile.json.damaged-20260301T093000`.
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

/// Handles SIGXFSZ, so that a write past `ulimit -f` returns an error instead of killing the process.
pub fn survive_size_limits() {
    #[cfg(unix)]
    {
        static HANDLER: std::sync::Once = std::sync::Once::new();
        HANDLER.call_once(|| {
            drop(signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()))
        });
    }
}
