//! Generates the manual's two references from the program, and fails if the committed ones differ.

use std::fmt::Write;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::Sandbox;

const NOTE: &str =
    "This page is generated from the program: `INSTA_UPDATE=always cargo test reference` writes it again.";

fn lock(page: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(page);
    if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        std::fs::write(&path, text).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).is_ok_and(|committed| committed == text),
        "docs/{page} is stale. {NOTE}"
    );
}

fn describe_command(sandbox: &Sandbox, path: &[&str], page: &mut String) {
    let help = sandbox.run(&[path, &["--help"]].concat()).ok();
    let lines: Vec<&str> = help.lines().map(str::trim_end).collect();
    write!(page, "\n## {}\n\n```text\n{}\n```\n", [&["miyagi"], path].concat().join(" "), lines.join("\n"))
        .unwrap();
    let listed =
        lines.iter().skip_while(|line| **line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    for name in names.filter(|name| !["", "help"].contains(name)) {
        describe_command(sandbox, &[path, &[name]].concat(), page);
    }
}

#[test]
fn commands() {
    let mut page = format!(
        "# Commands\n\n{NOTE}\n\nA command exits 0 on success, 1 on a failure found and 2 on wrong usage. It prints plain text on a \
         pipe and colour on a terminal, unless `NO_COLOR` is set. With `--json`, a command that \
         is understood but cannot finish prints `{{\"ok\": false, \"error\": CAUSE, \"fix\": REMEDY}}`. The hooks are in [coach.md](coach.md).\n"
    );
    describe_command(&Sandbox::new(), &[], &mut page);
    lock("commands.md", &page);
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn describe_argument(name: &str, schema: &Value, required: bool) -> String {
    let mut kind = match schema["enum"].as_array() {
        Some(choices) => {
            choices.iter().map(|choice| format!("`{}`", text(choice))).collect::<Vec<_>>().join(", ")
        }
        None => text(&schema["type"]),
    };
    for (key, word) in [("minimum", "from"), ("maximum", "to")] {
        kind.extend(schema.get(key).map(|limit| format!(" {word} {limit}")));
    }
    let default = if required {
        "required".to_owned()
    } else {
        schema.get("default").map(|value| format!("`{}`", text(value))).unwrap_or_default()
    };
    format!("| `{name}` | {kind} | {default} | {} |\n", schema["description"].as_str().unwrap_or_default())
}

fn describe_tool(tool: &Value) -> String {
    let mut section = format!("\n### `{}`\n\n{}\n", text(&tool["name"]), text(&tool["description"]));
    let (arguments, required) =
        (tool["inputSchema"]["properties"].as_object().unwrap(), &tool["inputSchema"]["required"]);
    if !arguments.is_empty() {
        section += "\n| Argument | Type | Default | Meaning |\n| --- | --- | --- | --- |\n";
    }
    for (name, schema) in arguments {
        section += &describe_argument(
            name,
            schema,
            required.as_array().is_some_and(|names| names.contains(&json!(name))),
        );
    }
    let hints = tool["annotations"]
        .as_object()
        .unwrap()
        .iter()
        .filter(|(_, value)| **value == true)
        .map(|(name, _)| name);
    let results =
        tool["outputSchema"]["properties"].as_object().into_iter().flat_map(|properties| properties.keys());
    for (label, names) in [("Result keys", results.collect::<Vec<_>>()), ("Annotations", hints.collect())] {
        if !names.is_empty() {
            let names: Vec<String> = names.iter().map(|name| format!("`{name}`")).collect();
            write!(section, "\n{label}: {}.\n", names.join(", ")).unwrap();
        }
    }
    section
}

#[test]
fn tools() {
    let sandbox = Sandbox::new();
    let mut client = sandbox.mcp();
    let mut list = |method: &str, key: &str| {
        client.request(method, json!({}))["result"][key].as_array().unwrap().clone()
    };
    let mut page = format!(
        "# Tools, resources and prompts\n\n{NOTE} [mcp.md](mcp.md) says how they work together.\n\n## Tools\n"
    );
    page.extend(list("tools/list", "tools").iter().map(describe_tool));
    page += "\n## Resources\n\n| URI | Type | Holds |\n| --- | --- | --- |\n";
    let mut resources = list("resources/list", "resources");
    resources.retain(|resource| !text(&resource["uri"]).starts_with("miyagi://roadmaps/"));
    for resource in resources.iter().chain(&list("resources/templates/list", "resourceTemplates")) {
        let uri = resource.get("uri").unwrap_or(&resource["uriTemplate"]);
        writeln!(
            page,
            "| `{}` | {} | {} |",
            text(uri),
            text(&resource["mimeType"]),
            text(&resource["description"])
        )
        .unwrap();
    }
    page += "\n## Prompts\n\n| Name | Optional arguments | Does |\n| --- | --- | --- |\n";
    for prompt in list("prompts/list", "prompts") {
        let arguments: Vec<String> = prompt["arguments"]
            .as_array()
            .unwrap()
            .iter()
            .map(|argument| format!("`{}`", text(&argument["name"])))
            .collect();
        writeln!(
            page,
            "| `{}` | {} | {} |",
            text(&prompt["name"]),
            arguments.join(", "),
            text(&prompt["description"])
        )
        .unwrap();
    }
    lock("tools.md", &page);
}
