//! Whether commands run, the server answers, writes can be confined and speech is there.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::{Value, json};

use crate::bundle::Library;
use crate::doctor::{Findings, Status};
use crate::fault::{Result, fault};
use crate::run::{self, Options, Platform};
use crate::screen::{self, Clearance, Surroundings};
use crate::voice;

const PATIENCE: Duration = Duration::from_secs(15);

pub fn examine(library: &Library, findings: &mut Findings) {
    findings.judge("shell", run_a_command(library), Status::Fail);
    let handshake = handshake().map_err(|error| fault!("doctor.handshake", cause = error.to_string()));
    findings.judge("handshake", handshake, Status::Fail);
    let confined = run::can_confine().then_some(Value::Null);
    let linux = cfg!(target_os = "linux");
    findings.judge("confinement", confined.ok_or(fault!("doctor.unconfined", linux = linux)), Status::Warn);
    let engine =
        voice::installed().next().map(|(_, program)| json!({ "program": program.to_string_lossy() }));
    findings.judge("speech", engine.ok_or(fault!("doctor.no_speech", linux = linux)), Status::Warn);
}

fn run_a_command(library: &Library) -> Result<Value> {
    let shell = Platform::current().shell;
    let cwd = std::env::current_dir().unwrap_or_else(|_| std::env::temp_dir());
    let surroundings = Surroundings::new(cwd, run::startup_env().clone());
    let cleared = screen::screen(library, "echo miyagi", shell, &surroundings).clear(Clearance::default());
    let cleared = cleared.ok_or_else(|| fault!("doctor.shell", said = ""))?;
    let outcome = run::execute(&cleared, &Options { timeout: PATIENCE, ..Options::new(surroundings.env) })?;
    match outcome.succeeded() && outcome.stdout.contains("miyagi") {
        true => Ok(json!({ "shell": shell })),
        false => Err(fault!("doctor.shell", said = run::excerpt(outcome.stderr.trim(), 300).text)),
    }
}

/// Starts this program as a server, and talks to it as a client would.
fn handshake() -> io::Result<Value> {
    let mut command = Command::new(std::env::current_exe()?);
    let mut server =
        command.arg("mcp").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let facts = converse(&mut server);
    server.kill().ok();
    server.wait()?;
    facts
}

fn converse(server: &mut Child) -> io::Result<Value> {
    let (mut input, output) =
        server.stdin.take().zip(server.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || BufReader::new(output).lines().try_for_each(|line| sender.send(line)));
    let result = || -> io::Result<Value> {
        let reply: Value = serde_json::from_str(&lines.recv_timeout(PATIENCE).map_err(io::Error::other)??)?;
        reply.get("result").cloned().ok_or_else(|| io::Error::other(reply.to_string()))
    };
    let client = json!({ "name": "miyagi-doctor", "version": env!("CARGO_PKG_VERSION") });
    let hello = json!({ "protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client });
    writeln!(input, "{}", json!({ "jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello }))?;
    let protocol = result()?["protocolVersion"].take();
    writeln!(input, "{}", json!({ "jsonrpc": "2.0", "method": "notifications/initialized" }))?;
    writeln!(input, "{}", json!({ "jsonrpc": "2.0", "id": 2, "method": "tools/list" }))?;
    let tools = result()?["tools"].as_array().map(Vec::len).ok_or(io::ErrorKind::InvalidData)?;
    Ok(json!({ "protocol": protocol, "tools": tools }))
}
