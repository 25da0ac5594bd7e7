use std::fs;
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use super::{Dashboard, Visitor};
use crate::support::{Client, Sandbox};

fn text(client: &mut Client, tool: &str, arguments: serde_json::Value) -> String {
    let result = client.call_raw(tool, arguments);
    assert_ne!(result["isError"], true, "{result}");
    result["content"][0]["text"].as_str().unwrap().to_owned()
}

/// A loopback port that this test holds.
fn held_port() -> (TcpListener, u16) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    (listener, port)
}

#[test]
fn a_second_start_reuses_the_first_and_stop_ends_it() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run(&["ui", "--stop"]).ok().contains("No dashboard"));
    assert!(!sandbox.home.exists());
    let mut dashboard = Dashboard::start(&sandbox);
    for again in [&["ui", "--port", "0", "--no-open"][..], &["coach", "ui", "--port", "0", "--no-open"]] {
        assert_eq!(sandbox.run(again).ok().trim(), dashboard.address);
    }
    let state = sandbox.home.join("dashboard.json");
    assert_eq!(state.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(sandbox.run(&["ui", "--stop"]).ok().contains("has stopped"));
    assert!(dashboard.child.wait().unwrap().success());
    assert!(!state.exists());
}

#[test]
fn what_a_killed_dashboard_left_is_not_trusted() {
    let sandbox = Sandbox::new();
    let old_token = Dashboard::start(&sandbox).token.clone();
    let (stranger, port) = held_port();
    let state = json!({"port": port, "token": old_token, "pid": std::process::id()});
    fs::write(sandbox.home.join("dashboard.json"), state.to_string()).unwrap();
    assert!(sandbox.run(&["ui", "--stop"]).ok().contains("No dashboard"));
    assert_ne!(Dashboard::start(&sandbox).token, old_token);
    stranger.set_nonblocking(true).unwrap();
    assert!(stranger.accept().is_err(), "the program that now has the port was contacted");
}

#[test]
fn a_port_held_by_another_program_is_named() {
    let (sandbox, (_other, port)) = (Sandbox::new(), held_port());
    let ran = sandbox.run(&["ui", "--no-open", "--port", &port.to_string()]);
    let cause = format!("Port {port} is already in use");
    assert_eq!((ran.code, ran.stdout.as_str()), (1, ""));
    assert!(ran.stderr.contains(&cause) && ran.stderr.contains("--port 0"), "{}", ran.stderr);
    assert!(sandbox.mcp().refused("open_ui", json!({"port": port})).contains(&cause));
}

#[test]
fn open_ui_outlives_its_server_and_stop_ui_ends_it() {
    let (sandbox, port) = (Sandbox::new(), held_port().1);
    let mut client = sandbox.mcp();
    for wrong in [0, 1023, 65536, -1] {
        assert!(text(&mut client, "open_ui", json!({"port": wrong})).starts_with("error:"));
    }
    let visitor = Visitor::of(&text(&mut client, "open_ui", json!({"port": port})));
    assert_eq!(visitor.port, port);
    assert_eq!(Visitor::of(&text(&mut client, "open_ui", json!({"port": port}))).address, visitor.address);
    assert_eq!(client.close(), Some(0));
    visitor.page("/");
    assert!(text(&mut sandbox.mcp(), "stop_ui", json!({})).contains("has stopped"));
    assert!(TcpStream::connect(("127.0.0.1", port)).is_err());
}

#[test]
fn it_ends_when_its_home_is_deleted() {
    let sandbox = Sandbox::new();
    let mut dashboard = Dashboard::start(&sandbox);
    fs::remove_dir_all(&sandbox.home).unwrap();
    assert!(dashboard.child.wait().unwrap().success());
}
