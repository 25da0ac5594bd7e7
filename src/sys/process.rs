//! Runs miyagi's own read-only helper commands. A learner's line is never run here.

use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

const MAX_OUTPUT: u64 = 2 << 20;

/// The command's stdout, if it succeeds within the deadline and the size limit.
pub fn output(command: &mut Command, deadline: Instant) -> Option<String> {
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?;
    let (stdout, (sender, receiver)) = (child.stdout.take(), mpsc::channel());
    std::thread::spawn(move || {
        let mut bytes = Vec::new();
        stdout?.take(MAX_OUTPUT).read_to_end(&mut bytes).ok()?;
        sender.send(bytes).ok()
    });
    let answer = receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
    let answer = answer.filter(|bytes| (bytes.len() as u64) < MAX_OUTPUT);
    if answer.is_none() {
        let _ = child.kill();
    }
    let succeeded = child.wait().is_ok_and(|status| status.success());
    Some(String::from_utf8_lossy(&answer.filter(|_| succeeded)?).into_owned())
}

/// The command lines of this process's parent, its parent and so on, where `ps` can tell.
pub fn ancestors() -> impl Iterator<Item = String> {
    let look_up = |pid: &str| {
        let said = output(
            Command::new("ps").args(["-ww", "-o", "ppid=", "-o", "args=", "-p", pid]),
            Instant::now() + Duration::from_secs(1),
        )?;
        said.trim().split_once(' ').map(|(parent, line)| (parent.to_owned(), line.to_owned()))
    };
    let own = look_up(&std::process::id().to_string());
    std::iter::successors(own, move |(parent, _)| look_up(parent)).skip(1).map(|(_, line)| line)
}
