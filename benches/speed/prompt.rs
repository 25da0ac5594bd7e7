//! What the hook adds to a prompt after a command that succeeds, and after one that fails.

use std::process::Stdio;

use crate::measure::{Row, medians, time};
use crate::support::{BINARY, Sandbox, finish};

const PROMPTS: usize = 5000;
const LIMIT: f64 = 0.3;

/// A shell that reads `start`, and then `prompt` many times.
struct Shell {
    id: &'static str,
    command: &'static [&'static str],
    start: &'static str,
    load: &'static str,
    prompt: &'static str,
}

/// bash and zsh draw real prompts for lines on a pipe. The other two do not, so they call what a prompt calls.
const SHELLS: [Shell; 4] = [
    Shell {
        id: "bash",
        command: &["bash", "--norc", "--noediting", "-i"],
        start: "",
        load: "eval \"$(INIT)\"",
        prompt: "true",
    },
    Shell {
        id: "zsh",
        command: &["zsh", "-f", "+Z", "-i", "-s"],
        start: "",
        load: "eval \"$(INIT)\"",
        prompt: "true",
    },
    Shell {
        id: "fish",
        command: &["fish", "--no-config", "-i", "-c", "source"],
        start: "",
        load: "INIT | source",
        prompt: "true; emit fish_postexec true",
    },
    Shell {
        id: "powershell",
        command: &["pwsh", "-NoProfile", "-Command", "$input | Out-String | Invoke-Expression"],
        start: "function global:PSConsoleHostReadLine {}",
        load: "INIT | Out-String | Invoke-Expression",
        prompt: "prompt; PSConsoleHostReadLine",
    },
];

/// Milliseconds a prompt, with the loading of the hook shared among them.
fn added(shell: &Shell, init: &str, prompts: usize) -> f64 {
    let sandbox = Sandbox::new();
    let session = |load: &str| {
        let lines = format!("{}\n{load}\n{}", shell.start, format!("{}\n", shell.prompt).repeat(prompts));
        let mut command = sandbox.program(shell.command[0], &shell.command[1..]);
        command.stdin(std::fs::File::open(sandbox.write("lines", lines)).unwrap());
        time(|| assert!(command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success()))
    };
    let [with, without] = medians(5, || [session(&shell.load.replace("INIT", init)), session("")]);
    (with - without) / prompts as f64
}

pub fn rows() -> Vec<Row> {
    let installed = SHELLS.iter().filter(|shell| which::which(shell.command[0]).is_ok());
    let row = |shell: &Shell| {
        let cost = added(shell, &format!("{BINARY} init {}", shell.id), PROMPTS);
        let mut row = Row::under(&format!("The hook, at a prompt of {}", shell.id), cost, LIMIT, "ms");
        if shell.id == "bash" && which::which("zoxide").is_ok() {
            row.floor = format!("{:.2} ms, zoxide's hook", added(shell, "zoxide init bash", PROMPTS / 10));
        }
        row
    };
    installed.map(row).chain([failure()]).collect()
}

fn failure() -> Row {
    let sandbox = Sandbox::new();
    sandbox.write("project/notes.txt", "");
    let mut hook = sandbox.command(&["shell-hook", "1"]);
    hook.env("MIYAGI_SESSION", "bash-1-a");
    let [noting] = medians(21, || [time(|| finish(&mut hook, "cat ntoes.txt").ok())]);
    Row::under("Noting and diagnosing a command that failed", noting, 100.0, "ms")
}
