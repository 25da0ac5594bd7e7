//! Works out each file's new text. Nothing is written here.

use std::path::PathBuf;

use crate::bundle::schema::setup::Client;
use crate::coach;
use crate::fault::{Result, fault};
use crate::setup::config::Config;
use crate::setup::file::File;
use crate::setup::programs::known;
use crate::setup::{Machine, hooks, servers};
use crate::sys::paths::shown;
use serde::Serialize;

pub const SKILL_FILE: &str = "SKILL.md";

pub struct Edit {
    pub file: File,
    /// `None` deletes it.
    pub text: Option<String>,
    /// It holds nothing of the user's, so it needs no backup.
    pub expendable: bool,
}

/// A client's files on this machine. The settings and the hooks may be one file.
pub struct Site<'a> {
    pub client: &'a Client,
    pub machine: &'a Machine,
    pub config: PathBuf,
    pub hooks: Option<PathBuf>,
    skills: Option<PathBuf>,
    /// The data directory that the server is given, and so the hooks too.
    home: Option<String>,
}

impl<'a> Site<'a> {
    pub fn of(client: &'a Client, machine: &'a Machine) -> Result<Self> {
        Ok(Self {
            config: machine.find(&client.config).ok_or_else(|| fault!("setup.no_home"))?,
            hooks: client.hooks.as_ref().and_then(|hooks| machine.find(&hooks.file)),
            skills: machine.find(&client.skills),
            home: None,
            client,
            machine,
        })
    }

    pub fn skill(&self) -> Option<PathBuf> {
        Some(self.skills.as_ref()?.join(&coach::instructions().name).join(SKILL_FILE))
    }

    /// Whether another client that is set up reads the same skill.
    fn shares_skill(&self) -> bool {
        let others = known().clients.iter().filter(|other| other.id != self.client.id);
        others.flat_map(|other| Site::of(other, self.machine)).any(|other| {
            let is_set_up = |config| servers::ours(&config, other.client, self.machine).is_some();
            other.skills == self.skills && Config::read(&other.config).is_ok_and(is_set_up)
        })
    }

    pub fn old_skills(&self) -> Vec<PathBuf> {
        let folders = [self.skills.clone(), self.machine.find(&self.client.other_skills)];
        let paths = folders
            .iter()
            .flatten()
            .flat_map(|folder| known().predecessors.iter().map(|name| folder.join(name)));
        paths.map(|folder| folder.join(SKILL_FILE)).filter(|path| path.is_file()).collect()
    }

    /// The files that would change. One that cannot be read stops them all, unless it is the hooks'
    /// file and nobody asked about hooks.
    pub fn edits(mut self, wish: Wish) -> Result<Vec<Edit>> {
        self.home = servers::home(&Config::read(&self.config)?, self.client, self.machine, wish.replace);
        let mut edits = vec![self.edit(self.config.clone(), wish)?];
        if let Some(path) = self.hooks.clone().filter(|path| *path != self.config) {
            match self.edit(path, wish) {
                Ok(edit) => edits.push(edit),
                Err(fault) if wish.hooks || wish.remove => return Err(fault),
                Err(_) => {}
            }
        }
        if let Some(file) = self.skill().map(File::read).transpose()? {
            let skill = Some(coach::skill()?);
            let text = if wish.remove && !self.shares_skill() {
                None
            } else if wish.skill && !wish.remove {
                skill.clone()
            } else {
                file.text.clone()
            };
            edits.push(Edit { expendable: file.text == skill, file, text });
        }
        let clashing = self.machine.find(&self.client.other_skills).filter(|_| wish.skill || wish.remove);
        if let Some(folder) = clashing {
            let file = File::read(folder.join(&coach::instructions().name).join(SKILL_FILE))?;
            edits.push(Edit { expendable: file.text == Some(coach::skill()?), file, text: None });
        }
        for path in self.old_skills().into_iter().filter(|_| wish.replace) {
            edits.push(Edit { file: File::read(path)?, text: None, expendable: false });
        }
        edits.retain(|edit| edit.text != edit.file.text);
        Ok(edits)
    }

    fn edit(&self, path: PathBuf, wish: Wish) -> Result<Edit> {
        let file = File::read(path)?;
        let before = file.text.as_deref().unwrap_or_default();
        let after = self.edited(&file, before, wish)?;
        let text = if after == before {
            file.text.clone()
        } else if !wish.remove {
            Some(after)
        } else if let Some(original) = file.backups().find(|backup| self.leads_to(&file, backup, before)) {
            Some(original)
        } else {
            (file.path.is_symlink() || !self.leads_to(&file, "", before)).then_some(after)
        };
        Ok(Edit { expendable: text.is_none(), file, text })
    }

    /// Whether setting up turns `original` into `current`. If so, going back to it undoes exactly that.
    fn leads_to(&self, file: &File, original: &str, current: &str) -> bool {
        let gives = |wish, text| self.edited(file, original, wish).is_ok_and(|edited| edited == text);
        gives(Wish { remove: true, ..Wish::default() }, original)
            && [false, true].into_iter().any(|hooks| gives(Wish { hooks, ..Wish::default() }, current))
    }

    pub fn edited(&self, file: &File, text: &str, wish: Wish) -> Result<String> {
        let mut config = Config::parse(&file.path, text)?;
        let untouched = config.to_string();
        self.change(file, &mut config, wish).map_err(|fault| fault.with("path", &shown(&file.path)))?;
        let edited = config.to_string();
        if edited == untouched {
            return Ok(text.to_owned());
        }
        Config::parse(&file.path, &edited).map_err(|_| fault!("setup.unedited", path = shown(&file.path)))?;
        Ok(edited)
    }

    fn change(&self, file: &File, config: &mut Config, wish: Wish) -> Result<()> {
        let (client, machine) = (self.client, self.machine);
        if file.path == self.config {
            if wish.remove {
                servers::remove(config, client, machine);
            } else if !wish.replace && servers::name_is_taken(config, client, machine) {
                return Err(fault!("setup.name_taken", client = client.id));
            } else {
                servers::install(config, client, machine, wish.replace)?;
            }
        }
        let Some(wanted) = client.hooks.as_ref().filter(|_| self.hooks.as_ref() == Some(&file.path)) else {
            return Ok(());
        };
        if wish.remove {
            let ours = hooks::ours(config, machine);
            hooks::remove(config, &ours);
            return Ok(());
        }
        if wish.replace {
            let old = hooks::old(config, machine);
            hooks::remove(config, &old);
        }
        hooks::install(config, wanted, machine, self.home.as_deref(), wish.hooks)
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Wish {
    pub hooks: bool,
    pub skill: bool,
    /// Take out what miyagi-mcp and devcoach left.
    pub replace: bool,
    /// Take out the server, the hooks and the skill.
    pub remove: bool,
    pub dry_run: bool,
}
