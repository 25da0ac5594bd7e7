use super::*;

fn tools(client: &mut Client) -> Vec<Value> {
    client.request("tools/list", json!({}))["result"]["tools"].as_array().unwrap().clone()
}

#[test]
fn both_eras_list_the_same_flat_tools_within_the_budget() {
    let sandbox = Sandbox::new();
    let [legacy, modern] = ERAS.map(|era| tools(&mut era(server(&sandbox), json!({}))));
    assert_eq!(legacy, modern);
    for tool in &legacy {
        for property in tool["inputSchema"]["properties"].as_object().unwrap().values() {
            assert!(property["type"].is_string(), "{tool}");
        }
        for keyword in ["$ref", "$defs", "$schema", "\"format\"", "\"type\":["] {
            assert!(!tool.to_string().contains(keyword), "{keyword} in {tool}");
        }
        assert_eq!(tool["annotations"].as_object().unwrap().len(), 5, "{tool}");
    }
    let shown: Vec<Value> = legacy.iter().map(|tool| json!({"name": tool["name"], "description": tool["description"], "inputSchema": tool["inputSchema"]})).collect();
    let size = serde_json::to_string(&shown).unwrap().len();
    assert!(size <= 16_000, "{size} bytes");
    assert!(!sandbox.home.exists(), "starting must have no side effect");
}

#[test]
fn one_half_can_be_served_alone() {
    let sandbox = Sandbox::new();
    let mut tutor = Client::legacy(sandbox.command(&["mcp", "--tools", "tutor"]), json!({}));
    assert_eq!(tools(&mut tutor).len(), 15);
    assert_eq!(tutor.request("tools/call", json!({"name": "get_lessons"}))["error"]["code"], -32602);
    let mut coach = Client::legacy(sandbox.command(&["mcp", "--tools", "coach"]), json!({}));
    assert!(tools(&mut coach).iter().all(|tool| tool["name"] != "run_teaching_command"));
    assert_eq!(coach.request("resources/read", json!({"uri": "miyagi://profile"}))["error"]["code"], -32602);
}

#[test]
fn every_tutor_tool_returns_its_card_as_text_and_as_structure() {
    let sandbox = Sandbox::new();
    let mut client = Client::legacy(sandbox.command(&["mcp", "--tools", "tutor"]), json!({}));
    let arguments = json!({"category": "role based", "roadmap_name": BASICS, "command": "true", "answer": "a", "stderr": ""});
    for tool in tools(&mut client) {
        if tool["name"] == "undo" {
            run(&mut client, "touch new");
        }
        let result = client.call_raw(tool["name"].as_str().unwrap(), arguments.clone());
        let structure = result["structuredContent"].as_object().unwrap_or_else(|| panic!("{result}"));
        assert_eq!(structure["card"], result["content"][0]["text"]);
        let sorted = |keys: serde_json::map::Keys| keys.cloned().collect::<std::collections::BTreeSet<_>>();
        assert_eq!(
            sorted(structure.keys()),
            sorted(tool["outputSchema"]["properties"].as_object().unwrap().keys())
        );
    }
}

#[test]
fn a_bad_argument_is_an_error_result_that_says_what_to_send() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    assert!(client.refused("review_due_items", json!({"limit": "many"})).contains("from 1 to 10"));
    assert!(client.refused("run_teaching_command", json!({})).contains("`command`"));
    assert_eq!(
        client.call("quick_config", json!({"skill_level": "SENIOR", "words_per_minute": "200"}))["skill_level"],
        "Senior"
    );
}

#[test]
fn bad_lines_are_refused_and_only_the_end_of_input_stops_the_server() {
    let sandbox = Sandbox::new();
    let mut client = Client::raw(server(&sandbox));
    client.send(r#"{"jsonrpc":"2.0","id":9,"result":{}}"#);
    client.send("");
    let huge = format!(
        r#"{{"method":"ping","params":{{"x":"{}"}},"jsonrpc":"2.0","id":"huge"}}"#,
        "x".repeat(10 << 20)
    );
    let deep = format!(
        r#"{{"jsonrpc":"2.0","id":"deep","method":"ping","params":{{"x":{}{}}}}}"#,
        "[".repeat(50_000),
        "]".repeat(50_000)
    );
    for (line, id, code) in [
        ("{not json", Value::Null, -32700),
        ("[]", Value::Null, -32600),
        (&huge, json!("huge"), -32600),
        (&deep, json!("deep"), -32600),
    ] {
        client.send(line);
        let reply = client.receive().unwrap();
        assert_eq!((&reply["id"], &reply["error"]["code"]), (&id, &json!(code)), "{reply}");
    }
    let hello = json!({"protocolVersion": "2024-11-05", "capabilities": {}, "clientInfo": {"name": "old", "version": "1"}});
    assert_eq!(client.request("initialize", hello)["result"]["serverInfo"]["name"], "miyagi");
    assert_eq!(client.request("no/such", json!({}))["error"]["code"], -32601);
    assert_eq!(run(&mut client, "exit 3")["exit_code"], 3);
    assert_eq!(client.close(), Some(0));
}

#[test]
fn a_flood_is_answered_in_full_and_calls_keep_their_order() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    let pings: Vec<u64> = (0..3000).map(|_| client.start("ping", json!({}))).collect();
    for mode in ["drill", "focus"] {
        client.start("tools/call", json!({"name": "quick_config", "arguments": {"mode": mode}}));
    }
    assert!(pings.into_iter().all(|id| client.reply(id)["result"] == json!({})));
    eventually(|| client.read("miyagi://profile")["settings"]["mode"] == "focus");
}

#[test]
fn a_save_is_announced_to_subscribers_in_both_eras() {
    let sandbox = Sandbox::new();
    let updated = |client: &Client| -> Vec<Value> {
        let updates =
            client.seen.iter().filter(|message| message["method"] == "notifications/resources/updated");
        updates.map(|message| message["params"]["uri"].clone()).collect()
    };
    let mut legacy = start(&sandbox);
    legacy.request("resources/subscribe", json!({"uri": "miyagi://profile"}));
    legacy.call("quick_config", json!({}));
    assert!(updated(&legacy).is_empty());
    run(&mut legacy, "true");
    legacy.request("resources/unsubscribe", json!({"uri": "miyagi://profile"}));
    run(&mut legacy, "true");
    assert_eq!(updated(&legacy), ["miyagi://profile"]);

    let mut modern = Client::modern(server(&sandbox), json!({}));
    modern.start(
        "subscriptions/listen",
        json!({"notifications": {"resourceSubscriptions": ["miyagi://review"]}}),
    );
    assert_eq!(modern.receive().unwrap()["method"], "notifications/subscriptions/acknowledged");
    run(&mut modern, "true");
    assert_eq!(updated(&modern), ["miyagi://review"]);
    assert_eq!(modern.close(), Some(0));
}

#[test]
fn tracks_are_listed_as_resources_and_completed() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    assert!(
        client
            .request("resources/list", json!({}))
            .to_string()
            .contains("miyagi://roadmaps/Git%20and%20GitHub")
    );
    assert!(client.read_text("miyagi://roadmaps/git%20and%20github").starts_with("# Git and GitHub"));
    assert!(client.read_text("miyagi://roadmaps/nothing").contains("- DevOps"));
    let reference = json!({"type": "ref/resource", "uri": "miyagi://roadmaps/{name}"});
    let completed = client.request(
        "completion/complete",
        json!({"ref": reference, "argument": {"name": "name", "value": "git"}}),
    );
    assert_eq!(
        completed["result"]["completion"]["values"],
        json!(["Git and GitHub", "Git Rescue", "Git History"])
    );
}

#[test]
fn the_bare_program_serves_on_a_pipe_and_both_names_give_the_version() {
    let sandbox = Sandbox::new();
    assert!(!tools(&mut Client::legacy(sandbox.command(&[]), json!({}))).is_empty());
    let old_name = Command::new(env!("CARGO_BIN_EXE_miyagi-mcp")).arg("-v").output().unwrap().stdout;
    assert_eq!(sandbox.run(&["--version"]).ok().as_bytes(), old_name);
    assert_eq!(sandbox.run(&["mcp", "--tools", "all"]).code, 2);
}

#[test]
fn logging_goes_to_stderr_when_asked_for_and_holds_no_command() {
    let sandbox = Sandbox::new();
    let dojo = |level| {
        crate::support::finish(sandbox.command(&["dojo"]).env("MIYAGI_LOG", level), "echo opensesame\n")
    };
    assert_eq!(dojo("").stderr, "");
    let logged = dojo("debug");
    assert!(
        logged.stderr.contains("ran exit_code=0") && !logged.stderr.contains("opensesame"),
        "{}",
        logged.stderr
    );
    assert!(!logged.stdout.contains("exit_code=0"));
}
