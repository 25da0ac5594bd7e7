//! Runs miyagi's own read-only helper commands. A learner's line is never run here.

use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Instant;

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
