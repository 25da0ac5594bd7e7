//! The two programs that the dashboard's commands start: itself in the background, and a browser.

use std::env;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;

use crate::dashboard::lifecycle::{find, patiently};
use crate::dashboard::running::Running;
use crate::fault::{Result, fault};

/// Starts a dashboard that outlives this process, or finds one. The flag is true if it was already running.
pub fn start_detached(home: &Path, port: u16) -> Result<(Running, bool)> {
    if let Some(running) = find(home) {
        return Ok((running, true));
    }
    let failed = |error: io::Error| fault!("dashboard.start", cause = error.to_string());
    let mut command = Command::new(env::current_exe().map_err(failed)?);
    command.args(["ui", "--no-open", "--port", &port.to_string()]).env("MIYAGI_HOME", home);
    let mut child = apart(&mut command).stderr(Stdio::piped()).spawn().map_err(failed)?;
    let running = patiently(home, || match child.try_wait().map_err(failed)? {
        Some(status) if !status.success() => {
            let mut said = String::new();
            child.stderr.take().map(|mut stderr| stderr.read_to_string(&mut said));
            Err(fault!("dashboard.detached", said = said.trim().trim_start_matches("miyagi: ")))
        }
        _ => Ok(find(home)),
    });
    reap(child);
    Ok((running?, false))
}

/// Does nothing where there is no desktop: the address has been printed.
pub fn open_browser(address: &str) {
    let set = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    let chosen = set("BROWSER");
    let opener: &[&str] = match chosen.as_deref() {
        Some(browser) => &[browser],
        None if cfg!(windows) => &["rundll32", "url.dll,FileProtocolHandler"],
        None if cfg!(target_os = "macos") => &["open"],
        None if set("DISPLAY").or(set("WAYLAND_DISPLAY")).is_some() => &["xdg-open"],
        None => &[],
    };
    if let [program, arguments @ ..] = opener {
        apart(Command::new(program).args(arguments).arg(address)).spawn().map(reap).ok();
    }
}

/// In a process group of its own, so that what ends its parent does not end it.
fn apart(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    // DETACHED_PROCESS and CREATE_NEW_PROCESS_GROUP.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(command, 0x0008 | 0x0200);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null())
}

fn reap(mut child: Child) {
    thread::spawn(move || child.wait());
}
