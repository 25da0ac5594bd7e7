//! Lines of JSON on stdin and stdout, in bounded memory whatever the client sends.
//!
//! rmcp's own transport limits a line too. But it looks for a refused request's id only at the line's start,
//! where the TypeScript SDK does not put it, ignores a line that nests too deeply, and lets any number of
//! requests in. In the first two cases the client waits for ever.

mod budget;
pub mod line;
mod output;

use std::io::{self, BufRead};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use rmcp::RoleServer;
use rmcp::model::{ClientJsonRpcMessage, ClientNotification, JsonRpcMessage, ServerJsonRpcMessage};
use serde_json::{Value, json};
use tokio::sync::{mpsc, watch};

use crate::fault::{Fault, fault};
use budget::Budget;
use line::{MAX_DEPTH, MAX_LINE, Message};
pub use output::Output;

const PARSE_ERROR: i32 = -32700;
const INVALID_REQUEST: i32 = -32600;
/// Outside the range that JSON-RPC reserves, as the protocol asks of a server's own errors.
const BUSY: i32 = 429;

#[derive(Default)]
struct Shared {
    budget: Budget,
    /// Whether the server has sent a request. Until then a response is stray, and rmcp would stop on it.
    has_asked: AtomicBool,
}

pub struct Stdio {
    messages: mpsc::Receiver<ClientJsonRpcMessage>,
    output: Output,
    shared: Arc<Shared>,
    closing: watch::Sender<bool>,
}

/// Starts reading and writing. `closing` is set once every message has been handed over.
pub fn stdio(closing: watch::Sender<bool>) -> (Stdio, Output) {
    let (sender, messages) = mpsc::channel(1);
    let (output, shared) = (Output::start(), Arc::<Shared>::default());
    let (reader_output, reader_shared) = (output.clone(), Arc::clone(&shared));
    thread::spawn(move || read(&mut io::stdin().lock(), &sender, &reader_output, &reader_shared));
    (Stdio { messages, output: output.clone(), shared, closing }, output)
}

fn read(
    input: &mut impl BufRead,
    sender: &mpsc::Sender<ClientJsonRpcMessage>,
    output: &Output,
    shared: &Shared,
) {
    while let Some(line) = Message::read(input) {
        output.wait_for_room();
        match admit(&line, shared) {
            Ok(None) => {}
            Ok(Some(message)) => {
                if sender.blocking_send(message).is_err() {
                    return;
                }
            }
            Err((code, fault)) => refuse(&line, code, &fault, output),
        }
    }
}

fn admit(line: &Message, shared: &Shared) -> Result<Option<ClientJsonRpcMessage>, (i32, Fault)> {
    let bytes = line
        .bytes()
        .ok_or_else(|| (INVALID_REQUEST, fault!("mcp.too_large", mib = MAX_LINE >> 20, depth = MAX_DEPTH)))?;
    if bytes.is_empty() {
        return Ok(None);
    }
    let message = serde_json::from_slice(bytes).map_err(|error: serde_json::Error| {
        let code = if error.is_data() { INVALID_REQUEST } else { PARSE_ERROR };
        (code, fault!("mcp.malformed", cause = error.to_string()))
    })?;
    match &message {
        JsonRpcMessage::Request(request) if !shared.budget.take(&request.id, bytes.len()) => {
            return Err((BUSY, fault!("mcp.busy", limit = budget::SLOTS)));
        }
        JsonRpcMessage::Request(_) => {}
        JsonRpcMessage::Notification(sent) => {
            // A cancelled request is never answered.
            if let ClientNotification::CancelledNotification(cancelled) = &sent.notification {
                cancelled.params.request_id.iter().for_each(|id| shared.budget.give_back(id));
            }
        }
        _ if !shared.has_asked.load(Ordering::Acquire) => return Ok(None),
        _ => {}
    }
    Ok(Some(message))
}

fn refuse(line: &Message, code: i32, fault: &Fault, output: &Output) {
    let envelope = line.envelope();
    let id = envelope.get("id").filter(|id| id.is_string() || id.is_number());
    // A notification or a response takes no reply, even a bad one.
    let is_response = envelope.get("result").or(envelope.get("error")).is_some();
    if is_response || (envelope.get("id").is_none() && envelope.get("method").is_some_and(Value::is_string)) {
        return;
    }
    output.send(&json!({"jsonrpc": "2.0", "id": id, "error": {"code": code, "message": fault.to_string()}}));
}

impl rmcp::transport::Transport<RoleServer> for Stdio {
    type Error = io::Error;

    fn send(
        &mut self,
        message: ServerJsonRpcMessage,
    ) -> impl Future<Output = io::Result<()>> + Send + 'static {
        if matches!(message, JsonRpcMessage::Request(_)) {
            self.shared.has_asked.store(true, Ordering::Release);
        }
        self.output.send(&message);
        match &message {
            JsonRpcMessage::Response(response) => self.shared.budget.give_back(&response.id),
            JsonRpcMessage::Error(error) => error.id.iter().for_each(|id| self.shared.budget.give_back(id)),
            _ => {}
        }
        std::future::ready(Ok(()))
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        let message = self.messages.recv().await;
        if message.is_none() {
            self.closing.send_replace(true);
        }
        message
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}
