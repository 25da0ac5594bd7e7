//! Formats: the MCP clients that `miyagi setup` knows.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::document::{Document, Kind};
use crate::bundle::report::Report;

pub fn kinds() -> Vec<Kind> {
    vec![Kind::of::<Clients>()]
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Clients {
    /// Packages that miyagi replaces.
    pub predecessors: Vec<String>,
    /// The words after which a bare name is a package or program to run.
    pub launchers: Vec<String>,
    /// How the name of a hook ends, ours or a predecessor's.
    pub hook_endings: Vec<String>,
    pub clients: Vec<Client>,
}

/// Paths in order of preference. Each starts with `~` or `$NAME`, and is passed over if that variable
/// is not set, if a `*` in it matches no folder, or if it starts with `?` and does not exist.
/// `$APP` is the system's folder for application settings; `$XDG` is XDG_CONFIG_HOME or else `~/.config`,
/// and `$CONFIG` is the same but ignores that variable on macOS and Windows.
pub type PathChoices = Vec<String>;

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Client {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    /// The client is taken to be installed if one of these paths exists, or `program` is on the PATH.
    pub signs: Vec<String>,
    #[serde(default)]
    pub program: Option<String>,
    /// TOML if its name ends so, and otherwise JSON, which may hold comments.
    pub config: PathChoices,
    /// A file in a project that holds servers too, and wins there.
    pub project_config: Option<String>,
    /// What the user must still do before the server runs.
    pub advice: Option<String>,
    /// The key that holds the servers.
    pub servers: String,
    /// Fields of a server's entry. Those that an entry has already are left as they are.
    #[serde(default)]
    pub fields: IndexMap<String, serde_json::Value>,
    /// `command` is a list that holds the arguments too.
    #[serde(default)]
    pub command_is_list: bool,
    /// The key of a server's variables.
    #[serde(default = "env")]
    pub env: String,
    #[serde(default)]
    pub hooks: Option<Hooks>,
    /// The folder that holds a folder for each skill.
    #[serde(default)]
    pub skills: PathChoices,
    /// Other folders that the client reads, where a copy of our skill would clash.
    #[serde(default)]
    pub other_skills: PathChoices,
}

fn env() -> String {
    "env".to_owned()
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hooks {
    pub file: PathChoices,
    pub events: Vec<Hook>,
    /// Arguments of the client, and `NAME=value` variables, that show a run with nobody at it.
    pub headless: Vec<String>,
    /// On Windows the client runs hooks in PowerShell.
    #[serde(default)]
    pub in_powershell: bool,
    /// What the user must still do before the hooks run.
    #[serde(default)]
    pub advice: Option<String>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hook {
    pub event: String,
    /// miyagi's subcommand.
    pub command: String,
    /// In the client's own unit.
    pub timeout: u32,
    #[serde(default)]
    pub ends_turn: bool,
    /// The decision that has the turn go on, where adding context does not.
    pub blocks_with: Option<String>,
    /// The tools whose calls it follows, in the client's own syntax.
    pub matcher: Option<String>,
    /// The client can run it without waiting for it.
    #[serde(default)]
    pub in_background: bool,
}

impl Document for Clients {
    const PLACE: &'static str = "content/clients.yaml";

    fn check(&self, report: &mut Report) {
        for (index, client) in self.clients.iter().enumerate() {
            let at = format!("clients.{index}");
            client.aliases.iter().chain([&client.id]).for_each(|name| report.defines(&at, "client", name));
            let hooks = client.hooks.iter().flat_map(|hooks| &hooks.file);
            let mut paths = client.config.iter().chain(&client.signs).chain(&client.skills).chain(hooks);
            let rooted = paths.all(|path| path.trim_start_matches('?').starts_with(['~', '$']));
            report.require(rooted, &at, "a path has no root", "start it with `~` or `$NAME`");
            report.require(!client.config.is_empty(), &at, "`config` is empty", "give the file's path");
        }
    }
}
