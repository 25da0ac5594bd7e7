use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::support::{BINARY, Sandbox, finish};

const APP: &str = if cfg!(target_os = "macos") { "Library/Application Support" } else { ".config" };
const CURSOR: &str = "user/.cursor/mcp.json";
const CODEX: &str = "user/.codex/config.toml";

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

fn parsed(path: &Path) -> Value {
    jsonc_parser::cst::CstRootNode::parse(&read(path), &Default::default()).unwrap().to_serde_value().unwrap()
}

fn files(sandbox: &Sandbox) -> Vec<PathBuf> {
    let walk = walkdir::WalkDir::new(&sandbox.user_home).sort_by_file_name().into_iter().flatten();
    walk.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
}

#[test]
fn each_client_gets_its_entry_once_and_loses_it_again() {
    let (desktop, code) =
        (format!("{APP}/Claude/claude_desktop_config.json"), format!("{APP}/Code/User/mcp.json"));
    for (client, file, key) in [
        ("claude-code", ".claude.json", "mcpServers"),
        ("Claude Desktop", &desktop, "mcpServers"),
        ("cursor", ".cursor/mcp.json", "mcpServers"),
        ("vs-code", &code, "servers"),
        ("gemini-cli", ".gemini/settings.json", "mcpServers"),
        ("windsurf", ".codeium/windsurf/mcp_config.json", "mcpServers"),
        ("zed", ".config/zed/settings.json", "context_servers"),
        ("opencode", ".config/opencode/opencode.json", "mcp"),
    ] {
        let sandbox = Sandbox::new();
        let path = sandbox.user_home.join(file);
        sandbox.run(&["setup", client]).ok();
        let entry = &parsed(&path)[key]["miyagi"];
        if client == "opencode" {
            assert_eq!((&entry["command"], &entry["type"]), (&json!([BINARY, "mcp"]), &json!("local")));
        } else {
            assert_eq!((&entry["command"], &entry["args"]), (&json!(BINARY), &json!(["mcp"])), "{client}");
            assert_eq!(entry["env"], json!({ "MIYAGI_HOME": sandbox.home }));
        }
        assert!(sandbox.run(&["setup", client]).ok().contains("Nothing was changed"));
        assert_eq!(files(&sandbox), [path]);
        sandbox.run(&["setup", client, "--remove"]).ok();
        assert!(files(&sandbox).is_empty() && !sandbox.home.exists(), "{client}");
    }
}

const COMMENTED: &str = "// Mine\n{\n\t\"z\": 1.50, /* last */\n\t\"mcpServers\": {\n\t\t\"other\": {\"command\": \"x\", \
    \"env\": {\"KEY\": \"hush\"}}, // keep\n\t},\n\t\"a\": []\n}\n";

#[test]
fn everything_else_stays_and_remove_gives_back_the_same_bytes() {
    let utf16: Vec<u8> = format!("\u{FEFF}{COMMENTED}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = format!("\u{FEFF}{}", COMMENTED.replace('\n', "\r\n"));
    let originals: [&[u8]; 9] = [
        b"{\r\n  \"a\": 1,\n  \"b\": 2\r\n}\n",
        b"{\r  \"a\": 1\r}\r",
        COMMENTED.as_bytes(),
        windows.as_bytes(),
        &utf16,
        b"{\"a\":1}",
        b"{\"mcpServers\":{}}",
        b"",
        b"// None\n",
    ];
    for original in originals {
        let sandbox = Sandbox::new();
        let path = sandbox.write(CURSOR, original);
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        sandbox.run(&["setup", "cursor"]).ok();
        let (edited, backup) = (fs::read(&path).unwrap(), fs::read(&files(&sandbox)[1]).unwrap());
        let mut rest = edited.iter();
        assert!(
            original.iter().all(|byte| rest.any(|kept| kept == byte))
                && edited != original
                && backup == original
        );
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        assert!(sandbox.run(&["setup", "cursor"]).ok().contains("already set up"));
        sandbox.run(&["setup", "cursor", "--remove"]).ok();
        assert_eq!(fs::read(&path).unwrap(), original);
    }
}

#[test]
fn remove_keeps_what_was_added_since() {
    let sandbox = Sandbox::new();
    let path = sandbox.write(CURSOR, COMMENTED);
    sandbox.run(&["setup", "cursor"]).ok();
    sandbox.write(CURSOR, read(&path).replace("Mine", "Later"));
    sandbox.run(&["setup", "cursor", "--remove"]).ok();
    assert_eq!(read(&path), COMMENTED.replace("Mine", "Later"));
}

#[test]
fn codex_gets_toml() {
    let sandbox = Sandbox::new();
    let original =
        "# Mine\nmodel = \"m\"  # why\n\n[mcp_servers.other]\ncommand = \"x\"\n\n[tui]\nbell = true\n";
    let path = sandbox.write(CODEX, original);
    finish(sandbox.command(&["setup", "codex"]).env_remove("MIYAGI_HOME"), "").ok();
    let entry = format!("[mcp_servers.miyagi]\ncommand = \"{BINARY}\"\nargs = [\"mcp\"]\n\n[tui]");
    let written = read(&path);
    let passed_on = written.lines().find(|line| line.starts_with("env_vars = [\"SSH_AUTH_SOCK\"")).unwrap();
    assert_eq!(written.replace(&format!("{passed_on}\n"), ""), original.replace("[tui]", &entry));
    assert!(sandbox.run(&["setup", "codex"]).ok().contains("already set up"));
    sandbox.write(CODEX, read(&path).replace("true", "false"));
    sandbox.run(&["setup", "codex", "--remove"]).ok();
    assert_eq!(read(&path), original.replace("true", "false"));
    for other in ["", "mcp_servers = { other = { command = \"x\" } }\n", "mcp_servers.other.command = \"x\""]
    {
        sandbox.write(CODEX, other);
        sandbox.run(&["setup", "codex"]).ok();
        let document: toml_edit::DocumentMut = read(&path).parse().unwrap();
        assert_eq!(document["mcp_servers"]["miyagi"]["env"]["MIYAGI_HOME"].as_str(), sandbox.home.to_str());
    }
}

#[test]
fn a_file_that_cannot_be_parsed_is_left_untouched() {
    let deep = "[".repeat(100_000);
    for (client, file, text, why) in [
        ("cursor", CURSOR, "{\n\"a\": 1\n\"b\": 2}", "line 2"),
        ("cursor", CURSOR, "[]", "JSON object"),
        ("cursor", CURSOR, "{\"mcpServers\": []}", "wrong type"),
        ("cursor", CURSOR, "{\"mcpServers\": {}, \"mcpServers\": {}}", "repeated"),
        ("cursor", CURSOR, &deep, "nesting"),
        ("codex", CODEX, "a = 1\n[oops", "line 2"),
        ("claude-code", "user/.claude/settings.json", "{\"hooks\": 3}", "wrong type"),
    ] {
        let sandbox = Sandbox::new();
        let path = sandbox.write(file, text);
        let ran = sandbox.run(&["setup", client, "--coach"]);
        assert!(
            ran.code == 1 && ran.stderr.contains(why) && ran.stderr.contains("untouched"),
            "{}",
            ran.stderr
        );
        assert_eq!((read(&path).as_str(), files(&sandbox)), (text, vec![path]));
    }
}

#[test]
fn a_dry_run_shows_the_change_but_not_other_servers_keys() {
    let other = json!({ "command": "x", "env": { "KEY": "hush" }, "headers": { "X-Id": "hush \"too\"" } });
    let one_line = json!({ "mcpServers": { "other": other } }).to_string();
    for original in [COMMENTED, &one_line] {
        let sandbox = Sandbox::new();
        let path = sandbox.write(CURSOR, original);
        let shown = sandbox.run(&["setup", "cursor", "--dry-run"]).ok();
        assert!(shown.contains(&format!("\"command\": \"{BINARY}\"")) && !shown.contains("hush"), "{shown}");
        assert_eq!((read(&path).as_str(), files(&sandbox)), (original, vec![path]));
    }
}

#[test]
fn a_dry_run_shows_the_replacement_that_setup_would_have_to_ask_for() {
    let sandbox = Sandbox::new();
    let old = json!({ "mcpServers": { "miyagi": { "command": "npx", "args": ["miyagi-mcp"] } } });
    let path = sandbox.write(CURSOR, old.to_string());
    let shown = sandbox.run(&["setup", "cursor", "--dry-run"]).ok();
    assert!(shown.contains("Would ask to replace") && shown.contains(BINARY), "{shown}");
    assert_eq!(parsed(&path), old);
}

/// The commands of Claude Code's Stop hooks.
fn stop_hooks(sandbox: &Sandbox) -> Vec<String> {
    let groups = parsed(&sandbox.user_home.join(".claude/settings.json"))["hooks"]["Stop"].take();
    let hooks = groups.as_array().into_iter().flatten().flat_map(|group| group["hooks"].as_array().unwrap());
    hooks.map(|hook| hook["command"].as_str().unwrap().to_owned()).collect()
}

fn write_stop_hooks(sandbox: &Sandbox, commands: &[&str]) {
    let groups: Value = commands.iter().map(|command| json!({ "hooks": [{ "command": command }] })).collect();
    sandbox.write("user/.claude/settings.json", json!({ "hooks": { "Stop": groups } }).to_string());
}

#[test]
fn the_hooks_use_the_home_of_the_servers_entry() {
    let sandbox = Sandbox::new();
    let path = sandbox.user_home.join(".claude.json");
    let assert_uses = |home: &Path| {
        sandbox.run(&["setup", "claude-code", "--coach"]).ok();
        let mut shell = std::process::Command::new("/bin/sh");
        shell.args(["-c", &stop_hooks(&sandbox)[0]]).env_clear().env("HOME", &sandbox.user_home);
        finish(shell.current_dir(&sandbox.project), "{}").ok();
        assert!(home.join("hooks.json").is_file(), "{:?}", stop_hooks(&sandbox));
        assert!(sandbox.run(&["setup", "claude-code", "--coach"]).ok().contains("Nothing was changed"));
    };
    assert_uses(&sandbox.home);
    for (written, folder) in [("~/it's $mine", "it's $mine"), ("${HOME}/a b", "a b"), ("", ".miyagi")] {
        let mut config = parsed(&path);
        config["mcpServers"]["miyagi"]["env"]["MIYAGI_HOME"] = written.into();
        fs::write(&path, config.to_string()).unwrap();
        assert_uses(&sandbox.user_home.join(folder));
    }
}

#[test]
fn a_hook_keeps_what_the_user_put_around_it_and_runs_once() {
    let sandbox = Sandbox::new();
    let wrapped = "date && DEBUG=1 '/gone away/miyagi' coach onboard-hook --home=/old 2>/dev/null; true";
    let old = [r#"node "C:\my tools\devcoach\bin.js" stop-hook"#, "npx -y devcoach lesson-ready || true"];
    write_stop_hooks(&sandbox, &[wrapped, old[0], "miyagi lesson-ready", old[1], "/devcoach/say stop-hook"]);
    sandbox.run(&["setup", "claude-code", "--replace"]).ok();
    let ours =
        format!("date && DEBUG=1 {BINARY} stop-hook --home {} 2>/dev/null; true", sandbox.home.display());
    assert_eq!(stop_hooks(&sandbox), [&ours, "/devcoach/say stop-hook"]);
}

#[test]
fn the_help_names_every_client() {
    let sandbox = Sandbox::new();
    let help = sandbox.run(&["setup", "--help"]).ok();
    for client in sandbox.run(&["setup", "--json"]).json().as_array().unwrap() {
        assert!(help.contains(client["id"].as_str().unwrap()), "{client}");
    }
}

#[test]
fn the_coach_adds_hooks_and_a_skill() {
    for (client, file, event, hook, timeout, skills) in [
        ("claude-code", ".claude/settings.json", "Stop", "stop-hook", 60, ".claude"),
        ("codex", ".codex/hooks.json", "UserPromptSubmit", "codex-prompt-hook", 30, ".agents"),
        ("gemini", ".gemini/settings.json", "AfterAgent", "gemini-stop-hook", 60_000, ".agents"),
    ] {
        let sandbox = Sandbox::new();
        let mine = json!({ "hooks": [{ "type": "command", "command": "my stop-hook" }] });
        let path =
            sandbox.write(sandbox.user_home.join(file), json!({ "hooks": { event: [mine] } }).to_string());
        sandbox.run(&["setup", client, "--coach"]).ok();
        let ours = json!({ "hooks": [{ "type": "command", "command": format!("{BINARY} {hook} --home {}", sandbox.home.display()), "timeout": timeout }] });
        assert_eq!(parsed(&path)["hooks"][event], json!([mine, ours]));
        let skill = sandbox.user_home.join(skills).join("skills/miyagi-coach");
        assert!(read(&skill.join("SKILL.md")).starts_with("---\nname: miyagi-coach\n"));
        assert!(sandbox.run(&["setup", client, "--coach"]).ok().contains("Nothing was changed"));
        fs::write(&path, read(&path).replace("my stop", "our stop")).unwrap();
        sandbox.run(&["setup", client, "--remove"]).ok();
        assert_eq!(
            parsed(&path)["hooks"].to_string(),
            json!({ event: [mine] }).to_string().replace("my", "our")
        );
        assert!(!skill.exists());
    }
}

#[test]
fn a_moved_binary_is_repointed_and_keeps_its_options() {
    let sandbox = Sandbox::new();
    let entry =
        |command| json!({ "command": command, "args": ["mcp", "--tools", "tutor"], "disabled": false });
    let path =
        sandbox.write(CURSOR, json!({ "mcpServers": { "miyagi": entry("/gone/miyagi") } }).to_string());
    sandbox.run(&["setup", "cursor"]).ok();
    assert_eq!(parsed(&path)["mcpServers"]["miyagi"], entry(BINARY));
}

#[test]
fn a_command_that_is_a_list_gains_nothing_from_stray_arguments() {
    let sandbox = Sandbox::new();
    let settings = json!({ "mcp": { "miyagi": { "command": "miyagi", "args": ["mcp"] } } });
    let path = sandbox.write("user/.config/opencode/opencode.json", settings.to_string());
    for _ in 0..2 {
        sandbox.run(&["setup", "opencode"]).ok();
        assert_eq!(parsed(&path)["mcp"]["miyagi"]["command"], json!([BINARY, "mcp"]));
    }
}

#[test]
fn a_path_with_a_space_or_a_quote_still_runs_as_a_hook() {
    let sandbox = Sandbox::new();
    let binary = sandbox.write("it's here/miyagi", "");
    fs::remove_file(&binary).unwrap();
    std::process::Command::new("cp").arg(BINARY).arg(&binary).status().unwrap();
    let run = |program: &Path, arguments: &[&str]| {
        finish(
            std::process::Command::new(program).args(arguments).env_clear().env("HOME", &sandbox.user_home),
            "{}",
        )
        .ok()
    };
    run(&binary, &["setup", "claude-code", "--coach"]);
    let settings = parsed(&sandbox.user_home.join(".claude/settings.json"));
    let hook = settings["hooks"]["Stop"][0]["hooks"][0]["command"].as_str().unwrap();
    assert!(run(Path::new("/bin/sh"), &["-c", hook]).contains("additionalContext"));
}

#[test]
fn old_entries_are_replaced_only_by_consent() {
    let sandbox = Sandbox::new();
    let servers = json!({ "mcpServers": {
        "miyagi": { "command": "npx", "args": ["-y", "miyagi-mcp@latest"], "env": { "MIYAGI_HOME": "/data" } },
        "coach": { "command": "uvx", "args": ["devcoach", "mcp"] },
        "files": { "command": "serve", "args": ["/projects/devcoach", "--repo", "devcoach", "/devcoach/node_modules/x/index.js"] },
    } });
    let path = sandbox.write("user/.claude.json", servers.to_string());
    let hooks = json!({ "hooks": { "Stop": [{ "hooks": [{ "command": "npx -y devcoach stop-hook" }] }] } });
    let settings = sandbox.write("user/.claude/settings.json", hooks.to_string());
    let skill = sandbox.write("user/.claude/skills/devcoach/SKILL.md", "Old");
    let declined = sandbox.pipe(&["setup", "claude-code"], "n\n");
    assert!(declined.stdout.contains("uvx devcoach mcp") && declined.stderr.contains("--replace"));
    assert_eq!((declined.code, parsed(&path)), (1, servers));
    sandbox.pipe(&["setup", "claude-code"], "y\n").ok();
    let servers = parsed(&path)["mcpServers"].take();
    assert_eq!(servers.as_object().unwrap().keys().collect::<Vec<_>>(), ["miyagi", "files"]);
    assert_eq!(
        (&servers["miyagi"]["command"], &servers["miyagi"]["env"]["MIYAGI_HOME"]),
        (&json!(BINARY), &json!("/data"))
    );
    assert!(
        !read(&settings).contains("devcoach") && read(&settings).contains("prompt-hook") && !skill.exists()
    );
}

#[test]
fn with_no_name_it_lists_the_clients_found_and_asks() {
    let sandbox = Sandbox::new();
    let path = sandbox.write(CURSOR, "{}");
    let bare = |input| finish(sandbox.command(&["setup"]).env("PATH", &sandbox.bin), input).ok();
    assert!(bare("").starts_with("Clients found:\n  1. Cursor (cursor)\nNot found"));
    assert!(bare("").ends_with("nothing was changed.\n") && read(&path) == "{}");
    bare("1\n");
    assert!(bare("").contains("already set up"));
    assert_eq!(sandbox.run(&["setup", "emacs"]).code, 2);
}

#[test]
fn a_linked_file_stays_linked_even_before_it_exists() {
    for exists in [true, false] {
        let sandbox = Sandbox::new();
        let (real, link) =
            (sandbox.write("dotfiles/claude.json", "{}"), sandbox.user_home.join(".claude.json"));
        if !exists {
            fs::remove_file(&real).unwrap();
        }
        std::os::unix::fs::symlink("../dotfiles/claude.json", &link).unwrap();
        sandbox.run(&["setup", "claude"]).ok();
        assert!(link.is_symlink() && read(&real).contains(BINARY));
        sandbox.run(&["setup", "claude", "--remove"]).ok();
        assert!(link.is_symlink() && !read(&real).contains(BINARY));
    }
}

#[test]
fn a_long_history_among_the_settings_stays_byte_for_byte_and_hides_no_entry() {
    let sandbox = Sandbox::new();
    let history = json!(vec![json!({ "display": "a \"prompt\" é", "pasted": {} }); 50]);
    let project = |servers| json!({ "history": history, "mcpServers": servers });
    let old = json!({ "devcoach": { "command": "devcoach", "args": ["mcp"] } });
    let settings = json!({ "cache": history, "projects": { "/a": project(json!({})), "/b": project(old) } });
    let before = serde_json::to_string_pretty(&settings).unwrap();
    let path = sandbox.write("user/.claude.json", &before);
    sandbox.run(&["setup", "claude-code", "--replace"]).ok();
    let (after, untouched) = (parsed(&path), before.split("\"/b\"").next().unwrap());
    assert!(read(&path).starts_with(untouched) && after["mcpServers"]["miyagi"].is_object());
    assert_eq!(after["projects"]["/b"], project(json!({})));

    let (start, end) = before.rsplit_once("\"pasted\":").unwrap();
    sandbox.write("user/.claude.json", format!("{start}\"pasted\" {end}"));
    let refused = sandbox.run(&["setup", "claude-code"]).stderr;
    assert!(refused.contains(&format!("line {}", start.lines().count())), "{refused}");
}

#[test]
fn a_clients_own_variable_moves_its_files() {
    let sandbox = Sandbox::new();
    for (client, variable, made) in [
        ("gemini", "GEMINI_CLI_HOME", ".gemini/settings.json"),
        ("opencode", "XDG_CONFIG_HOME", "opencode/opencode.json"),
    ] {
        let moved = sandbox.root.join(client);
        crate::support::finish(sandbox.command(&["setup", client]).env(variable, &moved), "").ok();
        assert!(moved.join(made).is_file(), "{client}");
    }
}

#[test]
fn clients_share_one_skill_until_the_last_is_removed() {
    let sandbox = Sandbox::new();
    let clashing = sandbox.write("user/.gemini/skills/miyagi-coach/SKILL.md", "earlier");
    let shared = sandbox.user_home.join(".agents/skills/miyagi-coach/SKILL.md");
    assert!(sandbox.run(&["setup", "gemini", "--coach"]).ok().contains("trusted"));
    sandbox.run(&["setup", "codex", "--coach"]).ok();
    assert!(shared.exists() && !clashing.exists());
    let is_left = ["gemini", "codex"]
        .map(|client| (sandbox.run(&["setup", client, "--remove"]).ok(), shared.exists()).1);
    assert_eq!(is_left, [true, false]);
}

#[test]
fn doctor_reads_the_projects_own_servers() {
    let sandbox = Sandbox::new();
    let servers = json!({"miyagi": {"command": "/gone/miyagi"}, "coach": {"command": "npx", "args": ["devcoach", "mcp"]}});
    sandbox.write("project/.mcp.json", json!({"mcpServers": servers}).to_string());
    let said = sandbox.run(&["doctor"]).stdout;
    assert!(
        said.contains("/gone/miyagi") && said.contains(".mcp.json starts another server as `coach`"),
        "{said}"
    );
}
