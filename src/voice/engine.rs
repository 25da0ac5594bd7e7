//! Drives one speech program at a time.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::bundle::builtin;
use crate::bundle::schema::voice::{Engine, Engines, Input};

const POLL: Duration = Duration::from_millis(20);
/// An engine is stuck once it has taken this long, plus twice the time that its text needs.
const SLACK: Duration = Duration::from_secs(8);
const STOP_WAIT: Duration = Duration::from_millis(500);

/// This system's engines that are on the PATH, best first.
pub fn installed() -> impl Iterator<Item = (&'static Engine, PathBuf)> {
    let system = match std::env::consts::OS {
        system @ ("macos" | "windows") => system,
        _ => "unix",
    };
    let engines = builtin::one::<Engines>().0.iter().filter(move |engine| engine.system == system);
    engines.filter_map(|engine| Some((engine, which::which(&engine.program).ok()?)))
}

/// An engine's process, ended with its children when dropped.
struct Process {
    child: Box<dyn ChildWrapper>,
    wpm: u32,
    /// One message for each passage that a long-lived engine has finished.
    finished: Option<Receiver<()>>,
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

impl Process {
    fn start(mut command: Command, wpm: u32) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        #[expect(unsafe_code, reason = "no safe call runs code between `fork` and `exec`")]
        // SAFETY: `prctl` is async-signal-safe. It stops the speech even when this process is killed.
        unsafe {
            let end_with_us = || Ok(nix::sys::prctl::set_pdeathsig(nix::sys::signal::Signal::SIGKILL)?);
            std::os::unix::process::CommandExt::pre_exec(&mut command, end_with_us);
        }
        command.stdin(Stdio::piped()).stderr(Stdio::null());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        let mut child = command.spawn()?;
        let finished = child.stdout().take().map(|stdout| {
            let (sender, finished) = mpsc::channel();
            thread::spawn(move || {
                BufReader::new(stdout).split(b'\n').map_while(Result::ok).try_for_each(|_| sender.send(()))
            });
            finished
        });
        Ok(Self { child, wpm, finished })
    }

    /// Whether the passage was spoken, or `None` if it was cut short.
    fn wait(&mut self, limit: Duration, is_stale: &dyn Fn() -> bool) -> Option<bool> {
        let started = Instant::now();
        while started.elapsed() < limit && !is_stale() {
            if self.finished.as_ref().is_some_and(|finished| finished.try_recv().is_ok()) {
                return Some(true);
            }
            if let Some(status) = self.child.try_wait().ok()? {
                return Some(status.success());
            }
            thread::sleep(POLL);
        }
        None
    }
}

#[derive(Default)]
pub struct Speaker {
    long_lived: Option<Process>,
}

impl Speaker {
    /// Returns when the text has been spoken or cut short. An engine that fails gives way to the next.
    pub fn speak(&mut self, text: &str, wpm: u32, is_stale: &dyn Fn() -> bool) {
        for (engine, path) in installed() {
            if self.speak_with(engine, &path, text, wpm, is_stale).unwrap_or(false) {
                return;
            }
        }
    }

    fn speak_with(
        &mut self,
        engine: &Engine,
        path: &Path,
        text: &str,
        wpm: u32,
        is_stale: &dyn Fn() -> bool,
    ) -> io::Result<bool> {
        let mut process = match self.long_lived.take().filter(|process| process.wpm == wpm) {
            Some(process) => process,
            None => Process::start(command(engine, path, text, wpm), wpm)?,
        };
        if let (Some(stdin), Input::Stdin | Input::Lines) = (process.child.stdin(), engine.input) {
            // An engine that has already failed shows in its exit status.
            let _ = stdin.write_all(format!("{text}\n").as_bytes());
        }
        if engine.input != Input::Lines {
            process.child.stdin().take();
        }
        // A word is about five characters.
        let needed =
            Duration::from_secs_f64(text.chars().count() as f64 / 5.0 / f64::from(wpm.max(1)) * 60.0);
        let Some(spoken) = process.wait(SLACK + 2 * needed, is_stale) else {
            drop(process);
            if let Some(arguments) = &engine.stop {
                let mut stop = Command::new(path);
                stop.args(arguments).stdout(Stdio::null());
                if let Ok(mut stop) = Process::start(stop, wpm) {
                    stop.wait(STOP_WAIT, &|| false);
                }
            }
            return Ok(true);
        };
        self.long_lived = (spoken && engine.input == Input::Lines).then_some(process);
        Ok(spoken)
    }
}

fn command(engine: &Engine, path: &Path, text: &str, wpm: u32) -> Command {
    let templates = minijinja::Environment::new();
    let mut command = Command::new(path);
    command.args(
        engine
            .arguments
            .iter()
            .filter_map(|argument| templates.render_str(argument, minijinja::context!(wpm)).ok()),
    );
    if engine.input == Input::Argument {
        command.arg(text);
    }
    command.stdout(if engine.input == Input::Lines { Stdio::piped() } else { Stdio::null() });
    command
}
