//! Running on Windows: each line gets a job object, and a thread for each pipe.

use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc::{RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

use crate::run::capture::{Capture, Echo, Stream};
use crate::run::launch::Launch;
use crate::run::request::Request;
use crate::run::watch::{Ended, LINGER, TICK, Watch};
use crate::run::{Confinement, Io, Options};

type Job = Arc<Mutex<Box<dyn ChildWrapper>>>;

/// Every job, as any may still hold a background child.
static JOBS: Mutex<Vec<(u32, Job)>> = Mutex::new(Vec::new());

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn start(command: Command) -> io::Result<Job> {
    let child = CommandWrap::from(command).wrap(JobObject).spawn()?;
    let id = child.id();
    let job = Arc::new(Mutex::new(child));
    lock(&JOBS).push((id, Arc::clone(&job)));
    Ok(job)
}

/// Ends every command that is running or was left in the background.
pub fn end_all() {
    for (_, job) in lock(&JOBS).drain(..) {
        let _ = lock(&job).start_kill();
    }
}

/// Whether the background command with this id is alive. Another process's is taken to be.
pub fn is_running(id: u32) -> bool {
    let jobs = lock(&JOBS);
    let job = jobs.iter().rfind(|(other, _)| *other == id);
    job.is_none_or(|(_, job)| matches!(lock(job).try_wait(), Ok(None)))
}

fn forward(stream: Stream, pipe: Option<impl Read + Send + 'static>, chunks: SyncSender<(Stream, Vec<u8>)>) {
    let Some(mut pipe) = pipe else {
        return;
    };
    let _ = thread::Builder::new().spawn(move || {
        let mut buffer = [0; 1 << 16];
        // Reading goes on when nobody listens, as closing the pipe would break a background child.
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            let _ = chunks.send((stream, buffer[..count].to_vec()));
        }
    });
}

pub(super) fn run(
    launch: &Launch,
    reports: bool,
    options: &Options,
    capture: &mut Capture,
) -> io::Result<Ended> {
    let state = tempfile::NamedTempFile::new()?.into_temp_path();
    let mut command = launch.powershell(reports.then_some(&*state));
    let output = || if launch.shares_one_terminal() { Stdio::inherit() } else { Stdio::piped() };
    command.stdin(Stdio::null()).stdout(output()).stderr(output());
    if matches!(options.io, Io::Terminal { .. }) {
        command.stdin(Stdio::inherit());
    }
    let mut watch = Watch::start(options);
    let job = start(command)?;
    let (sender, chunks) = sync_channel(4);
    forward(Stream::Out, lock(&job).stdout().take(), sender.clone());
    forward(Stream::Err, lock(&job).stderr().take(), sender);
    let mut echo = (options.io != Io::Captured).then(Echo::default);
    let mut read = |limit: Duration, capture: &mut Capture| {
        let (stream, bytes) = chunks.recv_timeout(limit)?;
        capture.push(stream, &bytes);
        echo.iter_mut().for_each(|echo| echo.show(stream, &bytes));
        Ok::<(), RecvTimeoutError>(())
    };
    let mut stop = None;
    let status = loop {
        if read(TICK, capture) == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(Duration::from_millis(5));
        }
        if let Some(status) = lock(&job).try_wait()? {
            break status;
        }
        stop = stop.or_else(|| watch.look(capture));
        if stop.is_some() {
            lock(&job).start_kill()?;
        }
    };
    let (elapsed, since) = (watch.started.elapsed(), Instant::now());
    while read(LINGER, capture).is_ok() && since.elapsed() < LINGER * 10 {}
    Ok(Ended {
        exit_code: status.code(),
        signal: None,
        stop,
        elapsed,
        state: std::fs::read(&state).unwrap_or_default(),
        typed_ahead: String::new(),
    })
}

/// No shell lasts on Windows, so there is never one of these.
pub enum Live {}

impl Live {
    pub fn start(_: &Launch, _: &Options) -> io::Result<Option<(Self, Vec<u8>)>> {
        Ok(None)
    }

    pub fn is_alive(&mut self) -> bool {
        match *self {}
    }

    pub fn fits(&self, _: &Launch, _: &Options) -> bool {
        match *self {}
    }

    pub fn turn(&self) -> u64 {
        match *self {}
    }

    pub fn ask(&mut self, _: &str, _: &str) -> Option<String> {
        match *self {}
    }

    pub fn run(
        &mut self,
        _: &Launch,
        _: &Request,
        _: &[i32],
        _: &Options,
        _: &mut Capture,
    ) -> io::Result<Ended> {
        match *self {}
    }
}

/// A command that keeps running while a step is open.
pub struct Background(Job);

impl Background {
    pub(super) fn start(launch: &Launch, _: &Confinement) -> io::Result<Self> {
        let mut command = launch.powershell(None);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        start(command).map(Self)
    }

    /// What `is_running` takes.
    pub fn id(&self) -> u32 {
        lock(&self.0).id()
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        let _ = lock(&self.0).kill();
    }
}
