//! A dashboard that is serving, as `dashboard.json` records it.

use serde::Deserialize;
use serde::Serialize;
use sha2::{Digest, Sha256};
use std::io::{Read, Write};
use std::net::Ipv4Addr;
use std::net::TcpStream;
use std::time::Duration;

#[derive(Clone, Serialize, Deserialize)]
pub struct Running {
    pub port: u16,
    pub(super) token: String,
    pub(super) pid: u32,
}

impl Running {
    /// The address that lets a browser in.
    pub fn address(&self) -> String {
        format!("http://localhost:{}/?token={}", self.port, self.token)
    }

    /// Browsers share cookies between ports, so the cookie's name includes the port.
    pub(super) fn cookie(&self) -> String {
        format!("miyagi_{}={}", self.port, self.token)
    }

    /// The unguessable path that pages and the cookie live under. It does not give the token away.
    pub(super) fn root(&self) -> String {
        let digest = Sha256::digest(&self.token);
        digest.iter().take(16).fold("/~".to_owned(), |root, byte| format!("{root}{byte:02x}"))
    }

    pub(super) fn accepts(&self, method_and_path: &str) -> bool {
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

pub const STATE: &str = "dashboard.json";

pub const PATIENCE: Duration = Duration::from_secs(10);
