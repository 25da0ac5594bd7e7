//! The process of a lasting shell, and the pipes by which it is told and heard.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use nix::sys::signal::Signal;

use crate::bundle::schema::common::Shell;
use crate::run::capture::Capture;
use crate::run::launch::Launch;
use crate::run::report::Report;
use crate::run::request::Request;
use crate::run::unix::pipes::{self, Pipes, Role};
use crate::run::unix::session::GRACE;
use crate::run::unix::shell::{self, out_of_the_way};
use crate::run::unix::start::Start;
use crate::run::unix::supervise::{Supervised, signal_name};
use crate::run::watch::{Ended, LINGER};
use crate::run::{Env, Io, Options};
use crate::sys::locked;

const DRIVER: &str = include_str!("../driver.bash");
const ANSWER_LIMIT: Duration = Duration::from_secs(30);
/// What bash says of every job that a signal ends, when it has job control and no terminal.
const NO_TERMINAL: &str = "tcsetattr: ";

pub struct Live {
    process: Supervised,
    pipes: Arc<Mutex<Pipes>>,
    requests: PipeWriter,
    bash: Option<Bash>,
    purpose: Purpose,
    turn: u64,
}

struct Bash {
    /// Its stdin, from which it reads commands, and our copy of the other end.
    commands: (PipeWriter, PipeReader),
    /// Its copies of what a command gets as stdin, stdout and stderr, then of the report and request pipes.
    fds: [RawFd; 5],
}

/// What cannot be changed once a shell has started: its program, terminal and confinement.
type Purpose = (PathBuf, bool, Option<Vec<(u64, u64)>>);

fn purpose(launch: &Launch, options: &Options) -> Purpose {
    (
        launch.program.clone(),
        matches!(options.io, Io::Terminal { .. } | Io::Keys),
        options.confinement.identity().ok(),
    )
}

impl Live {
    /// The shell and its first report, or `None` for a shell that cannot last.
    pub fn start(launch: &Launch, options: &Options) -> io::Result<Option<(Self, Vec<u8>)>> {
        let is_bash = shell::is_bash(launch);
        if launch.line.shell() == Shell::Posix && !is_bash {
            return Ok(None);
        }
        let (mut pipes, (reports, reporter), (listener, requests)) =
            (Pipes::default(), io::pipe()?, io::pipe()?);
        pipes.add(Role::State, reports);
        let channels = [out_of_the_way(&reporter)?, out_of_the_way(&listener)?];
        let paths = channels.each_ref().map(|fd| format!("/dev/fd/{}", fd.as_raw_fd()));
        let mut start = match is_bash {
            true => shell::posix(launch)?,
            false => Start::new(launch.powershell(Some(Path::new(&paths[0]))))?,
        };
        pipes.connect(&mut start, options.io, is_bash)?;
        start.inherited.extend(channels);
        let bash = is_bash.then(|| Bash::prepare(&mut start)).transpose()?;
        if !is_bash {
            start.command.env_remove("__miyagi_line").env("__miyagi_requests", &paths[1]);
        }
        drop((reporter, listener));
        let process = Supervised::start(start, &options.confinement)?;
        process.session.runs_no_traps();
        let pipes = Arc::new(Mutex::new(pipes));
        let mut live = Self { process, pipes, requests, bash, purpose: purpose(launch, options), turn: 0 };
        let state = live.answer().ok_or(io::ErrorKind::UnexpectedEof)?;
        pipes::read_between_lines(&live.pipes)?;
        Ok(Some((live, state)))
    }

    pub fn is_alive(&mut self) -> bool {
        self.process.status().is_none()
    }

    pub fn fits(&self, launch: &Launch, options: &Options) -> bool {
        self.purpose == purpose(launch, options)
    }

    /// The number that the last report bears.
    pub fn turn(&self) -> u64 {
        self.turn
    }

    /// Waits for this turn's report, and drops any output.
    fn answer(&mut self) -> Option<Vec<u8>> {
        let (options, turn) = (Options { timeout: ANSWER_LIMIT, ..Options::new(Env::new()) }, self.turn);
        let (pipes, mut dropped, session) =
            (&mut *locked(&self.pipes), Capture::default(), self.process.session);
        let is_done = |state: &[u8]| Report::read(state, turn).is_some();
        let ended =
            self.process.wait(pipes, &options, &mut dropped, is_done, |_| session.signal(Signal::SIGKILL));
        pipes.drain(Duration::ZERO, &mut dropped);
        Some(ended.state).filter(|state| is_done(state))
    }

    /// What a builtin prints, after some other requests. No line runs. `None` if the shell is not bash.
    pub fn ask(&mut self, requests: &str, builtin: &str) -> Option<String> {
        let report = self.bash.as_ref()?.fds[3];
        self.turn += 1;
        let (open, close) = (format!(r"\builtin printf '\0B{}\0H'", self.turn), r"\builtin printf '\0E\0'");
        write!(self.requests, "{requests}{{ {open}; {builtin}; {close}; }} >&{report}\0").ok()?;
        let state = self.answer()?;
        Some(Report::read(&state, self.turn)?.text(b'H'))
    }

    /// At its time limit the line is ended, and the shell and its earlier `jobs` are spared if they can be.
    pub fn run(
        &mut self,
        launch: &Launch,
        request: &Request,
        jobs: &[i32],
        options: &Options,
        capture: &mut Capture,
    ) -> io::Result<Ended> {
        let pipes = &mut *locked(&self.pipes);
        pipes.attach(options)?;
        self.turn += 1;
        let sent = match &mut self.bash {
            Some(bash) => bash.send(request, self.turn, launch.shares_one_terminal(), &mut self.requests),
            None => self.requests.write_all(request.for_powershell(self.turn).as_bytes()),
        };
        sent.inspect_err(|_| drop(pipes.detach()))?;
        let (session, turn, is_bash) = (self.process.session, self.turn, self.bash.is_some());
        let stop = |since: Duration| {
            if since > GRACE * 4 {
                return session.signal(Signal::SIGKILL);
            }
            // An interrupt has bash drop the rest of the line, and ends PowerShell.
            if is_bash {
                session.signal_leader(Signal::SIGINT);
            }
            session.signal_except(jobs, if since > GRACE { Signal::SIGKILL } else { Signal::SIGTERM });
        };
        let mut ended =
            self.process.wait(pipes, options, capture, |state| Report::read(state, turn).is_some(), stop);
        if ended.stop.is_some() {
            session.signal_except(jobs, Signal::SIGKILL);
        }
        // Nothing waits for what a process substitution prints.
        pipes.drain(if request.line.contains(">(") { LINGER } else { Duration::ZERO }, capture);
        ended.typed_ahead = pipes.detach();
        capture.drop_errors_with(NO_TERMINAL);
        if let Some(status) = Report::read(&ended.state, turn).and_then(|report| report.status()) {
            ended.exit_code = Some(status);
            ended.signal = (is_bash && (129..160).contains(&status)).then(|| signal_name(status - 128));
        }
        Ok(ended)
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        self.process.session.end();
    }
}

impl Bash {
    /// Makes an interactive bash that reads commands from us, and holds the standard streams for them.
    fn prepare(start: &mut Start) -> io::Result<Self> {
        let (unread, mut commands) = io::pipe()?;
        let streams = start.streams.iter().map(out_of_the_way).collect::<io::Result<Vec<_>>>()?;
        start.inherited.splice(..0, streams);
        let fds: Vec<RawFd> = start.inherited.iter().map(AsRawFd::as_raw_fd).collect();
        let fds: [RawFd; 5] = fds.try_into().map_err(|_| io::ErrorKind::InvalidInput)?;
        start.streams[0] = unread.try_clone()?.into();
        if start.on_terminal {
            // Bash takes its stderr as the terminal for job control.
            start.streams[2] = start.streams[1].try_clone()?;
        }
        let driver =
            DRIVER.replace("@REPORT@", &fds[3].to_string()).replace("@REQUESTS@", &fds[4].to_string());
        start.command.args(["--noediting", "+H", "-i"]).env("__miyagi_driver", driver);
        writeln!(commands, r#"eval "$__miyagi_driver"; exec 2>&{}; : bash"#, fds[2])?;
        Ok(Self { commands: (commands, unread), fds })
    }

    fn send(
        &mut self,
        request: &Request,
        turn: u64,
        one_terminal: bool,
        requests: &mut PipeWriter,
    ) -> io::Result<()> {
        // A line that an interrupt kept bash from reading must never run later.
        while pipes::is_ready(&self.commands.1) && self.commands.1.read(&mut [0; 4096])? > 0 {}
        let ([input, output, errors, ..], (asked, command)) = (self.fds, request.for_bash(turn));
        let errors = if one_terminal { output } else { errors };
        let closed: String = self.fds.iter().map(|fd| format!(" {fd}>&-")).collect();
        self.commands
            .0
            .write_all(format!("{{ {command} }} <&{input} >&{output} 2>&{errors}{closed}\n").as_bytes())?;
        requests.write_all(asked.as_bytes())
    }
}
