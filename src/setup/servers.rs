//! The server entries in a client's settings.

use std::path::Path;

use serde_json::{Map, Value, json};

use crate::bundle::schema::setup::Client;
use crate::fault::Result;
use crate::setup::Machine;
use crate::setup::config::Config;
use crate::setup::programs::{is_predecessor, program_name};

pub const NAME: &str = "miyagi";
pub const HOME: &str = "MIYAGI_HOME";

/// An entry, by the keys that lead to it.
pub struct Server {
    pub keys: Vec<String>,
    /// Its command and arguments.
    pub words: Vec<String>,
    env: Map<String, Value>,
}

impl Server {
    fn of(client: &Client, keys: Vec<String>, entry: &Value) -> Self {
        // Zed once nested the command.
        let entry = Some(&entry["command"]).filter(|command| command.is_object()).unwrap_or(entry);
        // A command that is a list holds its own arguments.
        let keys_read = if entry["command"].is_array() { 1 } else { 3 };
        let parts = ["command", "path", "args"].into_iter().take(keys_read).map(|key| &entry[key]);
        let words = parts.flat_map(|part| part.as_array().map_or(std::slice::from_ref(part), Vec::as_slice));
        let words = words.filter_map(Value::as_str).map(str::to_owned).collect();
        Self { keys, words, env: entry[&client.env].as_object().cloned().unwrap_or_default() }
    }

    fn keys(&self) -> Vec<&str> {
        self.keys.iter().map(String::as_str).collect()
    }

    fn is_ours(&self, machine: &Machine) -> bool {
        self.words.first().is_some_and(|program| {
            let beside = Path::new(program).parent() == Path::new(&machine.binary).parent();
            let name = program_name(program);
            *program == machine.binary || name == NAME || (beside && name.starts_with(NAME))
        })
    }

    fn has_our_name(&self, client: &Client) -> bool {
        self.keys == [&client.servers, NAME]
    }
}

/// The user's servers, and those that Claude Code keeps for each project.
fn all(config: &Config, client: &Client) -> Vec<Server> {
    let projects = config.outline(&["projects"]);
    let scopes = projects.as_object().into_iter().flatten();
    let scopes = scopes.map(|(name, it)| (vec!["projects", name.as_str()], it[&client.servers].clone()));
    let mut found = Vec::new();
    for (scope, servers) in [(Vec::new(), config.get(&[&client.servers]))].into_iter().chain(scopes) {
        for (name, entry) in servers.as_object().into_iter().flatten() {
            let keys = scope.iter().copied().chain([client.servers.as_str(), name]).map(str::to_owned);
            found.push(Server::of(client, keys.collect(), entry));
        }
    }
    found
}

pub fn ours(config: &Config, client: &Client, machine: &Machine) -> Option<Server> {
    all(config, client).into_iter().find(|server| server.has_our_name(client) && server.is_ours(machine))
}

/// Predecessors' entries, and whatever else has taken our name.
pub fn old(config: &Config, client: &Client, machine: &Machine) -> Vec<Server> {
    let mut servers = all(config, client);
    servers.retain(|it| !it.is_ours(machine) && (it.has_our_name(client) || is_predecessor(&it.words)));
    servers
}

pub fn name_is_taken(config: &Config, client: &Client, machine: &Machine) -> bool {
    old(config, client, machine).iter().any(|server| server.has_our_name(client))
}

/// The variables that our entry has after [`install`]: its own, then those of the entries that it replaces.
fn variables(config: &Config, client: &Client, machine: &Machine, replace: bool) -> Map<String, Value> {
    let replaced = if replace { old(config, client, machine) } else { Vec::new() };
    let mut env: Map<String, Value> = replaced.into_iter().flat_map(|server| server.env).collect();
    match (ours(config, client, machine), machine.chosen_home.as_deref()) {
        (Some(existing), _) => env.extend(existing.env),
        (None, Some(home)) => _ = env.entry(HOME).or_insert(home.into()),
        (None, None) => {}
    }
    env
}

/// The data directory that our entry names after [`install`], if any.
pub fn home(config: &Config, client: &Client, machine: &Machine, replace: bool) -> Option<String> {
    let env = variables(config, client, machine, replace);
    env.get(HOME)?.as_str().filter(|home| !home.is_empty()).map(str::to_owned)
}

/// An entry that is already ours keeps its variables, its choice of tools and any other field.
pub fn install(config: &mut Config, client: &Client, machine: &Machine, replace: bool) -> Result<()> {
    let (existing, env) = (ours(config, client, machine), variables(config, client, machine, replace));
    let replaced = if replace { old(config, client, machine) } else { Vec::new() };
    for server in replaced.iter().filter(|server| !server.has_our_name(client)) {
        config.remove(&server.keys());
    }
    let kept = existing.as_ref().and_then(|server| server.words.get(1..));
    let kept = kept.filter(|arguments| arguments.first().is_some_and(|first| first == "mcp"));
    let mut entry = entry(client, machine, kept.unwrap_or(&["mcp".to_owned()]));
    if existing.is_none() {
        entry.extend((!env.is_empty()).then(|| (client.env.clone(), env.into())));
        return config.set(&[&client.servers], NAME, &entry.into());
    }
    entry.retain(|key, _| {
        !client.fields.contains_key(key) || config.get(&[&client.servers, NAME, key]).is_null()
    });
    entry.iter().try_for_each(|(key, value)| config.set(&[&client.servers, NAME], key, value))?;
    env.iter().try_for_each(|(key, value)| config.set(&[&client.servers, NAME, &client.env], key, value))
}

fn entry(client: &Client, machine: &Machine, arguments: &[String]) -> Map<String, Value> {
    let mut entry = Map::new();
    if client.command_is_list {
        entry.insert("command".into(), [&machine.binary].into_iter().chain(arguments).cloned().collect());
    } else {
        entry.extend([("command".into(), json!(machine.binary)), ("args".into(), json!(arguments))]);
    }
    entry.extend(client.fields.iter().map(|(key, it)| (key.clone(), json!(it))));
    entry
}

/// Some clients refuse a file with no list of servers, so the list stays if it is all there is.
pub fn remove(config: &mut Config, client: &Client, machine: &Machine) {
    if let Some(server) = ours(config, client, machine) {
        config.remove(&server.keys());
        if config.outline(&[]).as_object().is_some_and(|top| top.len() > 1) {
            config.prune(&[&client.servers]);
        }
    }
}
