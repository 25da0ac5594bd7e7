//! A folder to work in, with configuration of its own and nothing else writable.

use std::path::{Path, PathBuf};

use crate::bundle::builtin;
use crate::bundle::schema::running::Privacy;
use crate::fault::{Fault, Result};
use crate::practice::tree;
use crate::run::{self, Confinement, Env, variables};

/// The private `XDG_DATA_HOME`.
const DATA: &str = "data";

#[derive(Clone, Debug)]
pub struct Isolation {
    pub root: PathBuf,
    pub private: PathBuf,
    pub port: Option<u16>,
    /// The track's and the step's own, as they are written.
    pub variables: Env,
    /// Folders under `root` that go first on the PATH.
    pub path: Vec<String>,
}

impl Isolation {
    /// The start-up environment, with the private configuration in place of the user's.
    pub fn env(&self) -> Env {
        let privacy = builtin::one::<Privacy>();
        let mut env = run::startup_env().clone();
        env.retain(|name, _| !privacy.drop.has(name) || privacy.keep.has(name));
        env.extend(privacy.set.iter().map(|(name, value)| (name.clone(), self.fill(value, |path| path))));
        env.extend(self.port.map(|port| ("PORT".to_owned(), port.to_string())));
        let own =
            self.variables.iter().map(|(name, value)| (variables::key(name), self.fill(value, |path| path)));
        env.extend(own.filter(|(name, value)| variables::may_last(name, value)));
        if !self.path.is_empty() {
            let rest = std::env::split_paths(env.get("PATH").map_or("", String::as_str));
            let path =
                std::env::join_paths(self.path.iter().map(|folder| self.root.join(folder)).chain(rest));
            env.extend(path.map(|path| ("PATH".to_owned(), path.to_string_lossy().into_owned())));
        }
        env
    }

    pub fn confinement(&self) -> Confinement {
        Confinement::Within(vec![self.root.clone(), self.private.clone()])
    }

    /// Writes whichever private files are not there. The learner may have changed the others.
    pub fn write_private_files(&self) -> Result<()> {
        let is_new = !self.private.join(DATA).exists();
        let files = builtin::one::<Privacy>().files.iter();
        let absent = files.filter(|(path, _)| self.private.join(path).symlink_metadata().is_err());
        let files = absent.map(|(path, text)| (path.clone(), self.fill(text, quoted))).collect();
        let written =
            tree::make_folder(&self.private).and_then(|()| tree::write_files(&self.private, &files));
        written.map_err(|error| Fault::writing(&self.private, &error))?;
        if is_new {
            self.link_users_data();
        }
        Ok(())
    }

    /// Version managers keep installed programs in the user's data folder, so its entries must still be found.
    fn link_users_data(&self) {
        let usual = || std::env::home_dir().unwrap_or_default().join(".local/share");
        let folder = run::startup_env().get("XDG_DATA_HOME").map_or_else(usual, PathBuf::from);
        for entry in folder.read_dir().into_iter().flatten().flatten() {
            #[cfg(unix)]
            let _ = std::os::unix::fs::symlink(entry.path(), self.private.join(DATA).join(entry.file_name()));
            #[cfg(not(unix))]
            drop(entry);
        }
    }

    fn fill(&self, text: &str, escape: impl Fn(String) -> String) -> String {
        let shown = |path: &Path| escape(path.to_string_lossy().into_owned());
        text.replace("{home}", &shown(&std::env::home_dir().unwrap_or_default()))
            .replace("{above}", &shown(self.root.parent().unwrap_or(&self.root)))
            .replace("{practice}", &shown(&self.root))
            .replace("{private}", &shown(&self.private))
    }
}

/// A path as it is written between double quotes in a private file.
pub(super) fn quoted(path: String) -> String {
    path.replace('\\', "\\\\").replace('"', "\\\"")
}
