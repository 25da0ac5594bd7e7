//! What arrives on a pipe: a command's output, a shell's report of its variables, and MCP requests.

use std::io::BufReader;

use rmcp::model::ClientJsonRpcMessage;
use serde_json::{Map, Value, json};

use super::Seeds;
use crate::bundle::builtin;
use crate::bundle::schema::interface::{Interface, Tool};
use crate::mcp::arguments;
use crate::mcp::transport::line::Message;
use crate::run::capture::{Capture, Stream};
use crate::run::report::Report;
use crate::run::{Env, excerpt, listing};

pub fn runner(input: &[u8]) {
    let framed = [b"\0B0\0", input, b"\0E\0"].concat();
    if let Some(report) = Report::read(&framed, 0) {
        let declared = report.declared();
        report.memory(&declared);
        report.changes(&declared, &Env::new());
    }

    let value = String::from_utf8_lossy(input);
    let as_bash =
        ["\\", "\"", "$", "`"].iter().fold(value.to_string(), |text, c| text.replace(c, &format!("\\{c}")));
    let listing = format!("declare -x A=\"{as_bash}\"\nexport B='{}'\n", value.replace('\'', r"'\''"));
    let read: Vec<_> =
        listing::assignments(listing.as_bytes()).into_iter().map(|it| it.values.concat()).collect();
    assert_eq!(read, [value.as_ref(); 2]);

    let mut capture = Capture::default();
    capture.push(Stream::Out, input);
    input.chunks(3).for_each(|read| capture.push(Stream::Err, read));
    let (whole, in_pieces) = capture.into_text();
    assert!(whole == in_pieces && !whole.contains('\x1b'));
    let limit = 5 + usize::from(input.first().copied().unwrap_or(0));
    assert!(excerpt(&whole, limit).text.chars().count() <= limit);
}

pub fn runner_seeds() -> Seeds {
    let seeds = [
        "Vdeclare -x A=\"é\\\"\\$\n\"\ndeclare -x BARE\ndeclare -ax LIST=([0]=\"a\")\n",
        "declare -x A=$'\\303\\251\\n\\e'\nexport BASH_ENV='a'\\''b'\nexport f='() { :; }'\n",
        "xA=a[$(b)]\0xGONE\0Ttrap -- 'ls' EXIT\n",
        "\x1b[1;31mred\x1b[0m\t\x1b]8;;http://x\x1b\\link\x1b]0;t\x07\x1b(B\r\n",
    ];
    seeds.map(Vec::from).into()
}

fn tools() -> impl Iterator<Item = (&'static String, &'static Tool)> {
    builtin::all::<Interface>().flat_map(|interface| &interface.tools)
}

/// Reads each request and checks its arguments. No tool is called.
pub fn mcp(input: &[u8]) {
    let (mut whole, mut in_pieces) = (input, BufReader::with_capacity(7, input));
    while let Some(line) = Message::read(&mut whole) {
        let again = Message::read(&mut in_pieces).unwrap();
        let envelope = line.envelope();
        assert!(line.bytes() == again.bytes() && envelope == again.envelope());
        let bytes = line.bytes().unwrap_or_default();
        let Ok(message) = serde_json::from_slice::<ClientJsonRpcMessage>(bytes) else { continue };
        let message = serde_json::to_value(message).unwrap();
        let has_id = envelope["id"].is_string() && message["id"].is_string();
        assert!(!has_id || envelope["id"] == message["id"], "a refusal would go to another request");
        let call = &message["params"];
        if let Some((_, tool)) = tools().find(|(name, _)| call["name"] == **name) {
            match arguments::check(tool, call["arguments"].as_object().cloned().unwrap_or_default()) {
                Ok(checked) => assert_eq!(arguments::check(tool, checked.clone()).unwrap(), checked),
                Err(fault) => assert!(fault.has_words(), "the refusal has no words"),
            }
        }
    }
}

pub fn mcp_seeds() -> Seeds {
    let calls = tools().map(|(name, tool)| {
        let sent = tool.arguments.iter().map(|(name, argument)| {
            (name.clone(), json!(argument.one_of.first().map_or("1", String::as_str)))
        });
        ("tools/call", json!({"name": name, "arguments": sent.collect::<Map<String, Value>>()}))
    });
    let client = json!({"name": "a\"\\", "version": "1"});
    let others = [
        ("initialize", json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client})),
        ("notifications/cancelled", json!({"requestId": 1})),
        ("resources/read", json!({"uri": "miyagi://profile", "_meta": {"progressToken": [[1.5]]}})),
    ];
    let line = |(method, params)| json!({"jsonrpc": "2.0", "id": "a", "method": method, "params": params});
    calls.chain(others).map(|request| format!("{}\r\n", line(request)).into()).collect()
}
