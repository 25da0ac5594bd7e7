//! The MCP server. What it offers is declared in `content/mcp/`; an [`area::Area`] holds the
//! handlers of one part, and the other modules carry the protocol.

mod area;
pub mod arguments;
mod client;
mod coach;
mod dashboard;
mod declared;
mod output_schema;
mod server;
mod subscribers;
pub mod transport;
mod tutor;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use rmcp::ServiceExt;
use tokio::sync::watch;

use crate::bundle::schema::interface::Half;
use crate::fault::{Result, fault};

/// Every area. A tool is served when its half is, and an area has a handler for it.
const AREAS: &[&area::Area] = &[&tutor::AREA, &coach::AREA, &dashboard::AREA];

/// How long requests may still run once input has ended, before their commands are stopped.
const GRACE: Duration = Duration::from_millis(1500);

/// Serves stdin and stdout until input ends or a signal asks the process to stop.
pub fn serve(home: PathBuf, only: Option<Half>) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|error| fault!("mcp.start", cause = error.to_string()))?;
    let (closing, closed) = watch::channel(false);
    let (transport, output) = transport::stdio(closing);
    let server = server::Server::new(Arc::new(area::App::new(home, only)), closed);
    let signalled = runtime.block_on(async {
        let serving = async {
            // The only failure to start is input that ends before the first request.
            if let Ok(running) = server.serve(transport).await {
                let _ = running.waiting().await;
            }
        };
        tokio::select! {
            () = serving => false,
            () = stop_signal() => true,
        }
    });
    crate::tutor::wind_down();
    runtime.shutdown_background();
    if !signalled {
        output.drain();
    }
    Ok(())
}

#[cfg(unix)]
async fn stop_signal() {
    use tokio::signal::unix::{SignalKind, signal};
    let kinds = [SignalKind::terminate(), SignalKind::interrupt(), SignalKind::hangup()];
    let [Ok(mut terminate), Ok(mut interrupt), Ok(mut hangup)] = kinds.map(signal) else {
        return std::future::pending().await;
    };
    tokio::select! {
        _ = terminate.recv() => {}
        _ = interrupt.recv() => {}
        _ = hangup.recv() => {}
    }
}

#[cfg(not(unix))]
async fn stop_signal() {
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending().await
    }
}
