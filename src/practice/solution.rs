//! A step's solution, as it is typed on this platform.

use serde::Serialize;

use crate::bundle::schema::common::Shell;
use crate::bundle::schema::keys::{self, Key};
use crate::bundle::schema::track::{Step, TrackShell};
use crate::fault::fault;
use crate::practice::LoadedTrack;
use crate::run;

#[derive(Clone, Debug, Serialize)]
pub struct Solution {
    pub command: String,
    /// What to press once it has started, for a solution that needs a terminal.
    pub keys: Option<Vec<Press>>,
    /// The language of this line, and of whatever the learner types at this step.
    pub shell: Shell,
    /// It is the step's `windows` line, in place of its POSIX one.
    pub is_windows_line: bool,
    /// Why the line may not work here.
    pub shell_warning: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Press {
    Text(String),
    Key(String),
}

fn presses(keys: &str) -> Vec<Press> {
    let press = |key| match key {
        Key::Text(text) => Some(Press::Text(text)),
        Key::Named(name, _) => Some(Press::Key(name)),
        Key::Wait(_) => None,
    };
    keys::parse(keys).into_iter().flatten().filter_map(press).collect()
}

impl LoadedTrack {
    pub fn line(&self, step: &Step) -> Solution {
        let shell = self.language();
        let windows = step.windows.as_ref().filter(|_| self.platform.shell == Shell::Powershell);
        let bsd = step.bsd.as_ref().filter(|_| self.platform.bsd && shell == Shell::Posix);
        let warning = match (self.shell, self.platform.shell) {
            (TrackShell::Posix, Shell::Powershell) if windows.is_none() => Some(fault!("track.posix_line")),
            (TrackShell::Powershell, Shell::Posix) if run::find_program("pwsh").is_none() => {
                Some(fault!("track.powershell_line"))
            }
            _ => None,
        };
        let (command, keys) = keys::split(windows.or(bsd).unwrap_or(&step.command));
        Solution {
            command: command.to_owned(),
            keys: keys.map(presses),
            shell,
            is_windows_line: windows.is_some(),
            shell_warning: warning.map(|warning| warning.to_string()),
        }
    }
}
