//! Starting, finding and stopping the one dashboard of a home.
//!
//! The process that serves holds `dashboard.lock` and writes its port and token to `dashboard.json`.
//! A file that a killed one left behind counts for nothing, and no process is ever signalled.

mod launch;
mod server;

use std::fs::{File, TryLockError};
use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

pub use launch::{open_browser, start_detached};
use serde::{Deserialize, Serialize};
use server::Server;
use sha2::{Digest, Sha256};

use crate::fault::{Fault, Result, fault};
use crate::store;

pub const DEFAULT_PORT: u16 = 7860;
const LOCK: &str = "dashboard.lock";
const STATE: &str = "dashboard.json";
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Serialize, Deserialize)]
pub struct Running {
    pub port: u16,
    pub(super) token: String,
    pid: u32,
}

pub enum Start {
    Reused(Running),
    New(Box<Server>),
}

impl Running {
    /// The address that lets a browser in.
    pub fn address(&self) -> String {
        format!("http://localhost:{}/?token={}", self.port, self.token)
    }

    /// Browsers share cookies between ports, so the name holds ours.
    pub(super) fn cookie(&self) -> String {
        format!("miyagi_{}={}", self.port, self.token)
    }

    /// The unguessable path that pages and the cookie live under. It does not give the token away.
    pub(super) fn root(&self) -> String {
        let digest = Sha256::digest(&self.token);
        digest.iter().take(16).fold("/~".to_owned(), |root, byte| format!("{root}{byte:02x}"))
    }

    fn accepts(&self, method_and_path: &str) -> bool {
        let ask = || -> std::io::Result<bool> {
            let mut stream = TcpStream::connect_timeout(&(Ipv4Addr::LOCALHOST, self.port).into(), PATIENCE)?;
            stream.set_read_timeout(Some(PATIENCE))?;
            let headers = format!("Host: 127.0.0.1:{}\r\nCookie: {}\r\n", self.port, self.cookie());
            stream.write_all(
                format!("{method_and_path} HTTP/1.1\r\n{headers}Connection: close\r\n\r\n").as_bytes(),
            )?;
            let mut status = [0; 12];
            stream.read_exact(&mut status)?;
            Ok(&status == b"HTTP/1.1 200")
        };
        ask().unwrap_or(false)
    }
}

fn recorded(home: &Path) -> Option<Running> {
    serde_json::from_str(&crate::bundle::text::read(&home.join(STATE), 4096).ok()?).ok()
}

fn is_held(home: &Path) -> bool {
    File::open(home.join(LOCK))
        .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

fn find(home: &Path) -> Option<Running> {
    recorded(home).filter(|running| is_held(home) && running.accepts("GET /alive"))
}

/// Tries until there is an answer, for as long as another dashboard may take to start or to end.
fn patiently<T>(home: &Path, mut attempt: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match attempt()? {
            Some(answer) => return Ok(answer),
            None if Instant::now() < deadline => thread::sleep(Duration::from_millis(15)),
            None => return Err(fault!("web.stuck", pid = recorded(home).map(|running| running.pid))),
        }
    }
}

/// The dashboard that is running, on whichever port, or else a new one that is ready to serve.
pub fn start(home: &Path, port: u16) -> Result<Start> {
    store::private_dir(home)?;
    let path = home.join(LOCK);
    patiently(home, || {
        let lock = store::private_options()
            .write(true)
            .open(&path)
            .map_err(|error| Fault::writing(&path, &error))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Start::New(Box::new(Server::bind(home, port, lock)?)))),
            Err(TryLockError::WouldBlock) => Ok(find(home).map(Start::Reused)),
            Err(TryLockError::Error(error)) => Err(Fault::writing(&path, &error)),
        }
    })
}

/// Asks the dashboard to end, and waits until it has. False if none was running.
pub fn stop(home: &Path) -> Result<bool> {
    let mut asked = false;
    patiently(home, || {
        if !is_held(home) {
            return Ok(Some(asked));
        }
        asked = asked || recorded(home).is_some_and(|running| running.accepts("POST /stop"));
        Ok(None)
    })
}
