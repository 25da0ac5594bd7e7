//! A command that keeps running while a step is open.

use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::thread;

use super::session::Session;
use super::shell;
use crate::run::Confinement;
use crate::run::launch::Launch;

pub struct Background(Session);

impl Background {
    pub(in crate::run) fn start(launch: &Launch, confinement: &Confinement) -> io::Result<Self> {
        let (session, mut exit) = Session::start(shell::plain(launch)?, confinement)?;
        let background = Self(session);
        // Its input ends only when we do, so the command is ended even if we are killed outright.
        let mut guard = Command::new("/bin/sh")
            .args(["-c", r#"read -r line; kill -s KILL -- "-$group""#])
            .env_clear()
            .env("group", session.0.to_string())
            .current_dir("/")
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        thread::Builder::new().spawn(move || {
            let _ = exit.read(&mut [0; 4]);
            let _ = guard.kill().and_then(|()| guard.wait());
        })?;
        Ok(background)
    }

    /// What `is_running` takes.
    pub fn id(&self) -> u32 {
        self.0.0.cast_unsigned()
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.0.end();
    }
}
