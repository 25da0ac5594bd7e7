//! `miyagi setup`.

use std::io::{IsTerminal, stdin};
use std::process::ExitCode;
use std::sync::{LazyLock, mpsc};
use std::time::Duration;

use serde_json::{Value, json};

use crate::bundle::schema::setup::Client;
use crate::bundle::schema::work::UserShell;
use crate::cli::home;
use crate::fault::Result;
use crate::setup::{self, Machine, Wiring, Wish};
use crate::terminal;
use crate::work::shells;

/// A script's answer is already in the pipe. An idle pipe must not hang the command.
const PIPE_WAIT: Duration = Duration::from_millis(300);

#[derive(clap::Args)]
pub struct Setup {
    /// claude-code, claude-desktop, cursor, vscode, codex, gemini, windsurf, zed or opencode.
    /// Or a shell, to add the line that `miyagi why` needs: bash, zsh, fish or powershell.
    /// With none, list the clients found and ask
    #[arg(value_name = "CLIENT")]
    clients: Vec<String>,
    /// Also add the coach's hooks and skill, where the client has them
    #[arg(long)]
    coach: bool,
    /// Replace miyagi-mcp and devcoach entries without asking
    #[arg(long, short = 'y', visible_alias = "yes")]
    replace: bool,
    /// Take out the server, hooks and skill, or the shell's line
    #[arg(long)]
    remove: bool,
    /// Show the change and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Print JSON and ask nothing
    #[arg(long)]
    json: bool,
}

impl Setup {
    pub fn run(self) -> Result<ExitCode> {
        let Self { clients, coach, replace, remove, dry_run, json } = self;
        let wish = Wish { hooks: coach, skill: coach, replace, remove, dry_run };
        if !clients.is_empty() {
            return install(&clients, wish, json);
        }
        let code = install(&choose(json)?, wish, json)?;
        match shells::users_own().filter(|_| !json) {
            Some(shell) if agrees_to_line(shell, remove)? => install(&[&shell.id], wish, json)
                .map(|own| if code == ExitCode::SUCCESS { own } else { code }),
            _ => Ok(code),
        }
    }
}

/// Sets up each named client and shell, going on past any that fails.
pub fn install(names: &[impl AsRef<str>], wish: Wish, json: bool) -> Result<ExitCode> {
    let machine = Machine::current(&home()?)?;
    let clients = names.iter().filter(|name| shells::named(name.as_ref()).is_none());
    let clients = clients.map(|name| setup::client(name.as_ref())).collect::<Result<Vec<_>>>()?;
    let (mut reports, mut code) = (Vec::new(), ExitCode::SUCCESS);
    let mut tell = |id: &str, name: &str, template: &str, outcome: Result<Value>| match outcome {
        Ok(report) if json => {
            reports.push(report);
            Ok(())
        }
        Ok(report) => terminal::report(template, &report, false),
        Err(fault) => {
            terminal::warn(&format!("{name}: {}\n{}", fault.cause(), fault.remedy()));
            reports.push(json!({ "id": id, "error": fault.cause(), "fix": fault.remedy() }));
            code = ExitCode::FAILURE;
            Ok(())
        }
    };
    for client in clients {
        let may_ask = !(json || wish.replace || wish.remove || wish.dry_run);
        let replace = wish.replace || (may_ask && agrees_to_replace(client, &machine)?);
        let outcome = setup::set_up(client, &machine, Wish { replace, ..wish });
        tell(&client.id, &client.name, "maintenance/setup.txt", outcome.map(|it| json!(it)))?;
    }
    for shell in names.iter().filter_map(|name| shells::named(name.as_ref())) {
        let outcome = setup::set_up_shell(shell, &machine, wish);
        tell(&shell.id, &shell.id, "maintenance/shell.txt", outcome.map(|it| json!(it)))?;
    }
    if json && !reports.is_empty() {
        terminal::json(&reports);
    }
    Ok(code)
}

fn agrees_to_replace(client: &'static Client, machine: &Machine) -> Result<bool> {
    let wiring = setup::wiring(client, machine)?;
    if wiring.old.is_empty() {
        return Ok(false);
    }
    terminal::report("maintenance/replace.txt", &wiring, false)?;
    Ok(agrees())
}

/// Offers to add the shell's line, or to take it out, unless that is done already or the file cannot be read.
fn agrees_to_line(shell: &'static UserShell, remove: bool) -> Result<bool> {
    let wish = Wish { remove, dry_run: true, ..Wish::default() };
    match setup::set_up_shell(shell, &Machine::current(&home()?)?, wish) {
        Ok(report) if !report.changes.is_empty() => {
            terminal::report("maintenance/shell-offer.txt", &report, false).map(|()| agrees())
        }
        _ => Ok(false),
    }
}

fn agrees() -> bool {
    matches!(answer().to_lowercase().as_str(), "y" | "yes")
}

/// Lists the clients, and reads a choice of numbers or names.
fn choose(json: bool) -> Result<Vec<String>> {
    let machine = Machine::current(&home()?)?;
    let all = setup::clients().iter().map(|client| setup::wiring(client, &machine));
    let all: Vec<Wiring> = all.collect::<Result<_>>()?;
    if json {
        terminal::json(&all);
        return Ok(Vec::new());
    }
    let (found, others): (Vec<_>, Vec<_>) = all.iter().partition(|wiring| wiring.found);
    terminal::report("maintenance/clients.txt", &json!({ "found": found, "others": others }), false)?;
    let answer = if found.is_empty() { String::new() } else { answer() };
    if answer.is_empty() {
        terminal::report("maintenance/unchosen.txt", &json!({}), false)?;
    }
    if answer.eq_ignore_ascii_case("all") {
        return Ok(found.iter().map(|wiring| wiring.id.to_owned()).collect());
    }
    if setup::client(&answer).is_ok() {
        return Ok(vec![answer]);
    }
    let numbered = |word: &str| Some(found.get(word.parse::<usize>().ok()?.checked_sub(1)?)?.id);
    let words = answer.split([' ', ',']).filter(|word| !word.is_empty());
    Ok(words.map(|word| numbered(word).unwrap_or(word).to_owned()).collect())
}

fn answer() -> String {
    static ON_TERMINAL: LazyLock<bool> = LazyLock::new(|| stdin().is_terminal());
    let (sender, receiver) = mpsc::channel();
    let wait = if *ON_TERMINAL { Duration::MAX } else { PIPE_WAIT };
    std::thread::spawn(move || {
        let mut line = String::new();
        stdin().read_line(&mut line).is_ok().then(|| sender.send(line))
    });
    receiver.recv_timeout(wait).unwrap_or_default().trim().to_owned()
}
