//! The hooks in a client's settings: `hooks.EVENT[].hooks[].command`.

use regex::{Match, Regex};
use serde_json::{Value, json};

use crate::bundle::schema::setup::Hooks;
use crate::fault::Result;
use crate::setup::config::Config;
use crate::setup::programs::{is_predecessor, known, program_name};
use crate::setup::servers::NAME;
use crate::setup::{Machine, for_shell};

/// A word of a shell's command line, with its quotes.
const WORD: &str = r#"(?:'[^']*'|"[^"]*"|\\.|[^\s'";&|])+"#;

pub struct Found {
    pub event: String,
    group: String,
    place: String,
    pub command: String,
    pub call: Call,
}

/// The part of a hook's command that calls a coach, as it is written, and what the user put around it.
pub struct Call {
    before: String,
    pub program: String,
    home: Option<String>,
    after: String,
}

impl Call {
    /// Reads `PROGRAM [coach] NAME [--home DIR]`.
    fn within(command: &str) -> Option<Self> {
        let words: Vec<Match> = Regex::new(WORD).ok()?.find_iter(command).collect();
        let is_name = |word: &str| {
            !word.contains(['/', '\\']) && known().hook_endings.iter().any(|end| word.ends_with(end))
        };
        let (earlier, rest) = words.split_at(words.iter().position(|word| is_name(word.as_str()))?);
        let program = earlier.iter().rfind(|word| !["coach", "--"].contains(&word.as_str()))?;
        let (home, last) = match rest {
            [_, flag, home, ..] if flag.as_str() == "--home" => (Some(home.as_str()), home),
            [_, flag, ..] if flag.as_str().starts_with("--home=") => {
                (flag.as_str().strip_prefix("--home="), flag)
            }
            _ => (None, rest.first()?),
        };
        Some(Self {
            before: command[..program.start()].to_owned(),
            program: program.as_str().to_owned(),
            home: home.map(str::to_owned),
            after: command[last.end()..].to_owned(),
        })
    }

    pub fn names_home(&self, home: Option<&str>) -> bool {
        self.home == home.map(for_shell)
    }
}

impl Found {
    fn keys(&self) -> [&str; 5] {
        ["hooks", &self.event, &self.group, "hooks", &self.place]
    }

    fn is_ours(&self, machine: &Machine) -> bool {
        self.call.program == for_shell(&machine.binary) || program_name(&self.call.program) == NAME
    }
}

/// Every hook that is named like a coach's.
fn all(config: &Config) -> Vec<Found> {
    fn items(value: &Value) -> impl Iterator<Item = (String, &Value)> {
        value.as_array().into_iter().flatten().enumerate().map(|(index, item)| (index.to_string(), item))
    }
    let mut found = Vec::new();
    for (event, groups) in config.get(&["hooks"]).as_object().into_iter().flatten() {
        for (group, hooks) in items(groups) {
            found.extend(items(&hooks["hooks"]).filter_map(|(place, hook)| {
                let command = hook["command"].as_str()?.to_owned();
                let call = Call::within(&command)?;
                Some(Found { event: event.clone(), group: group.clone(), place, command, call })
            }));
        }
    }
    found
}

pub fn ours(config: &Config, machine: &Machine) -> Vec<Found> {
    all(config).into_iter().filter(|hook| hook.is_ours(machine)).collect()
}

pub fn ours_on(config: &Config, machine: &Machine, event: &str) -> Vec<Found> {
    ours(config, machine).into_iter().filter(|hook| hook.event == event).collect()
}

pub fn old(config: &Config, machine: &Machine) -> Vec<Found> {
    let is_old = |hook: &Found| is_predecessor(std::slice::from_ref(&hook.call.program));
    all(config).into_iter().filter(|hook| !hook.is_ours(machine) && is_old(hook)).collect()
}

/// Points our hooks at this binary and the server's `home`. With `add`, each event ends up with
/// exactly one, as two would count every turn twice.
pub fn install(
    config: &mut Config,
    hooks: &Hooks,
    machine: &Machine,
    home: Option<&str>,
    add: bool,
) -> Result<()> {
    let option = home.map(|home| format!(" --home {}", for_shell(home))).unwrap_or_default();
    let operator = call_operator(&for_shell(&machine.binary), cfg!(windows) && hooks.in_powershell);
    for hook in &hooks.events {
        let command = format!("{} {}{option}", for_shell(&machine.binary), hook.command);
        match ours_on(config, machine, &hook.event).split_first() {
            Some((found, extra)) => {
                let Call { before, after, .. } = &found.call;
                let before = if before.is_empty() { operator } else { before };
                config.set(&found.keys(), "command", &json!(format!("{before}{command}{after}")))?;
                if add {
                    remove(config, extra);
                }
            }
            None if add => {
                let mut entry = json!({ "type": "command", "command": format!("{operator}{command}"), "timeout": hook.timeout });
                if hook.in_background {
                    entry["async"] = true.into();
                }
                let group = match &hook.matcher {
                    Some(matcher) => json!({ "matcher": matcher, "hooks": [entry] }),
                    None => json!({ "hooks": [entry] }),
                };
                config.push(&["hooks"], &hook.event, &group)?;
            }
            None => {}
        }
    }
    Ok(())
}

/// Last first, so that each keeps its place until its turn. What they leave empty goes too.
pub fn remove(config: &mut Config, found: &[Found]) {
    for hook in found.iter().rev() {
        let [top, event, group, list, _] = hook.keys();
        let alone = config.get(&[top, event, group, list]).as_array().is_some_and(|hooks| hooks.len() == 1);
        if alone {
            config.remove(&[top, event, group])
        } else {
            config.remove(&hook.keys())
        }
        config.prune(&[top, event]);
        config.prune(&[top]);
    }
}

/// To PowerShell a quoted path is a string, until `&` calls it.
fn call_operator(program: &str, in_powershell: bool) -> &'static str {
    if in_powershell && program.starts_with(['"', '\'']) { "& " } else { "" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quoted_program_is_called_in_powershell_and_is_still_known_as_ours() {
        let program = r#""C:/Program Files/miyagi.exe""#;
        assert_eq!(
            [(program, true), (program, false), ("C:/miyagi.exe", true)]
                .map(|(it, is)| call_operator(it, is)),
            ["& ", "", ""]
        );
        let call = Call::within(&format!("& {program} gemini-stop-hook")).unwrap();
        assert_eq!((call.before.as_str(), call.program.as_str()), ("& ", program));
    }
}
