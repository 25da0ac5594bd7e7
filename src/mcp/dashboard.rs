//! Starts and stops the dashboard.

use serde_json::{Value, json};

use crate::fault::{Result, fault};
use crate::mcp::area::{Area, Call, Reply, Tool};
use crate::{cards, dashboard};

pub const AREA: Area = Area {
    tools: &[
        Tool { name: "open_ui", output: None, call: open },
        Tool { name: "stop_ui", output: None, call: stop },
    ],
    read: |_, _| None,
    prompt: |_, _, _| None,
    choices: |_, _| Vec::new(),
};

fn open(call: &Call) -> Result<Reply> {
    let wanted = call.arguments.get("port").and_then(Value::as_i64);
    let Some(port) = wanted.and_then(|port| u16::try_from(port).ok()).filter(|port| *port >= 1024) else {
        // devcoach's callers expect this as plain text, and not as a failed call.
        return Ok(Reply::text(format!("error: {}", fault!("dashboard.port_range"))));
    };
    let (running, reused) = dashboard::start_detached(&call.app.home, port)?;
    let view = json!({"address": running.address(), "reused": reused});
    Ok(Reply::text(cards::render("pages/says/opened.txt", &view)?))
}

fn stop(call: &Call) -> Result<Reply> {
    let view = json!({"was_running": dashboard::stop(&call.app.home)?});
    Ok(Reply::text(cards::render("pages/says/stopped.txt", &view)?))
}
