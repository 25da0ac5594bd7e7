//! Where things are on this machine.

use std::env;
use std::path::{Path, PathBuf};

use crate::bundle::schema::setup::Client;
use crate::fault::{Result, fault};
use crate::sys::paths::{USUAL_HOME, full_path, shown};

pub struct Machine {
    user_home: PathBuf,
    /// This program, by its absolute path.
    pub binary: String,
    /// The data directory, when it is not the usual one. Desktop clients do not see the shell's variables.
    pub chosen_home: Option<String>,
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute())
}

impl Machine {
    pub fn current(home: &Path) -> Result<Self> {
        let user_home = env::home_dir().ok_or_else(|| fault!("setup.no_home"))?;
        let binary =
            env::current_exe().ok().and_then(|path| Some(dunce::simplified(&path).to_str()?.to_owned()));
        let chosen = Some(home).filter(|home| full_path(USUAL_HOME).as_deref() != Some(home));
        let as_text = |home: &Path| {
            home.to_str().map(str::to_owned).ok_or_else(|| fault!("setup.home_not_text", home = shown(home)))
        };
        Ok(Self {
            binary: binary.ok_or_else(|| fault!("setup.no_binary"))?,
            chosen_home: chosen.map(as_text).transpose()?,
            user_home,
        })
    }

    /// Whether a server with this MIYAGI_HOME is known to keep its data apart from this process's.
    pub fn is_another_home(&self, setting: Option<&str>) -> bool {
        let real = |home: Option<&str>| {
            full_path(home.unwrap_or(USUAL_HOME)).map(|path| path.canonicalize().unwrap_or(path))
        };
        !setting.is_some_and(has_variable) && real(setting) != real(self.chosen_home.as_deref())
    }

    fn root(&self, name: &str) -> Option<PathBuf> {
        let xdg = variable("XDG_CONFIG_HOME").filter(|_| cfg!(all(unix, not(target_os = "macos"))));
        match name {
            "~" => Some(self.user_home.clone()),
            "$APP" if cfg!(target_os = "macos") => Some(self.user_home.join("Library/Application Support")),
            "$APP" if cfg!(windows) => variable("APPDATA").or(Some(self.user_home.join("AppData/Roaming"))),
            "$APP" | "$CONFIG" => xdg.or(Some(self.user_home.join(".config"))),
            "$XDG" => variable("XDG_CONFIG_HOME").or(Some(self.user_home.join(".config"))),
            "$APPDATA" | "$LOCALAPPDATA" if !cfg!(windows) => None,
            name => variable(name.strip_prefix('$')?),
        }
    }

    fn path(&self, written: &str) -> Option<PathBuf> {
        let mut parts = written.trim_start_matches('?').split('/');
        let root = self.root(parts.next()?)?;
        let path = parts.try_fold(root, |path, part| match part.strip_suffix('*') {
            None => Some(path.join(part)),
            Some(start) => {
                let entries = path.read_dir().ok()?.flatten();
                entries
                    .filter(|it| it.file_name().to_string_lossy().starts_with(start))
                    .map(|it| it.path())
                    .min()
            }
        })?;
        (!written.starts_with('?') || path.exists()).then_some(path)
    }

    /// The first of a place's paths that applies here.
    pub fn find(&self, place: &[String]) -> Option<PathBuf> {
        place.iter().find_map(|written| self.path(written))
    }

    pub fn has(&self, client: &Client) -> bool {
        let mut paths = client.signs.iter().chain(&client.config).filter_map(|written| self.path(written));
        paths.any(|path| path.exists())
            || client.program.as_ref().is_some_and(|name| which::which(name).is_ok())
    }

    /// It runs from a cache that its package manager may empty.
    pub fn is_fleeting(&self) -> bool {
        Path::new(&self.binary).iter().any(|part| part == "_npx" || part == "dlx")
    }
}

/// Clients expand these in a server's entry.
fn has_variable(path: &str) -> bool {
    path.starts_with('$') || path.contains("${")
}

/// A path from a server's entry, as one word of a shell's command line.
pub fn for_shell(path: &str) -> String {
    let path = if cfg!(windows) { path.replace('\\', "/") } else { path.to_owned() };
    if path.chars().all(|c| c.is_ascii_alphanumeric() || "/._-+:@".contains(c)) {
        path
    } else if cfg!(windows) || (has_variable(&path) && !path.contains(['"', '`', '\\', '('])) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
