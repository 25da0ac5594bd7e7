//! The process that serves.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::task::JoinSet;

use crate::dashboard::app::App;
use crate::dashboard::routes;
use crate::dashboard::running::{Running, STATE};
use crate::fault::{Result, fault};
use crate::sys::files;

/// How long requests in flight are given to finish.
const GRACE: Duration = Duration::from_secs(2);

pub struct Server {
    app: Arc<App>,
    listeners: Vec<TcpListener>,
    state: PathBuf,
    _lock: File,
}

impl Server {
    pub(super) fn bind(home: &Path, port: u16, lock: File) -> Result<Self> {
        let failed = |error: io::Error| {
            fault!(
                "dashboard.port",
                port = port,
                kind = format!("{:?}", error.kind()),
                cause = error.to_string()
            )
        };
        let (port, listeners) = listen(port).map_err(failed)?;
        let mut secret = [0_u8; 24];
        getrandom::fill(&mut secret).map_err(|error| fault!("dashboard.start", cause = error.to_string()))?;
        let token = secret.iter().map(|byte| format!("{byte:02x}")).collect();
        let app = Arc::new(App::new(home, Running { port, token, pid: std::process::id() }));
        crate::voice::mute();
        app.tutor.home.catch_up();
        let state = home.join(STATE);
        files::write_atomic(&state, &serde_json::to_vec(&app.running).unwrap_or_default())?;
        Ok(Self { app, listeners, state, _lock: lock })
    }

    pub fn running(&self) -> &Running {
        &self.app.running
    }

    /// Serves until it is asked to stop, or interrupted.
    pub fn serve(mut self) -> Result<()> {
        let failed = |error: io::Error| fault!("dashboard.start", cause = error.to_string());
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        let runtime = runtime.enable_all().max_blocking_threads(8).build().map_err(failed)?;
        let served = runtime.block_on(self.until_stopped());
        fs::remove_file(&self.state).ok();
        served.map_err(failed)
    }

    async fn until_stopped(&mut self) -> io::Result<()> {
        let (end, ended) = watch::channel(());
        let mut serving = JoinSet::new();
        for listener in self.listeners.drain(..) {
            listener.set_nonblocking(true)?;
            let (listener, mut ended) = (tokio::net::TcpListener::from_std(listener)?, ended.clone());
            let server = axum::serve(listener, routes::router(Arc::clone(&self.app)));
            serving.spawn(
                server
                    .with_graceful_shutdown(async move { ended.changed().await.unwrap_or(()) })
                    .into_future(),
            );
        }
        tokio::select! {
            () = self.app.stopping.notified() => {}
            () = forgotten(&self.state) => {}
            Ok(()) = tokio::signal::ctrl_c() => {}
            Some(()) = terminated() => {}
        }
        drop(end);
        tokio::time::timeout(GRACE, serving.join_all()).await.ok();
        Ok(())
    }
}

/// Binds both loopback addresses where the machine has both. `localhost` may resolve to either, so a process
/// listening on the other one could otherwise be sent the token.
fn listen(port: u16) -> io::Result<(u16, Vec<TcpListener>)> {
    loop {
        let first = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let chosen = first.local_addr()?.port();
        match TcpListener::bind((Ipv6Addr::LOCALHOST, chosen)) {
            Err(error) if error.kind() == ErrorKind::AddrInUse && port != 0 => return Err(error),
            Err(error) if error.kind() == ErrorKind::AddrInUse => {}
            second => return Ok((chosen, std::iter::once(first).chain(second).collect())),
        }
    }
}

/// Completes once the state file is deleted. The server then exits, as nothing could find it to stop it.
async fn forgotten(state: &Path) {
    while !matches!(state.try_exists(), Ok(false)) {
        tokio::time::sleep(Duration::from_secs(2)).await;
    }
}

#[cfg(unix)]
async fn terminated() -> Option<()> {
    tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate()).ok()?.recv().await
}

#[cfg(not(unix))]
async fn terminated() -> Option<()> {
    std::future::pending().await
}
